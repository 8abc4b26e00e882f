"""Qt's application object, set up once."""

import os
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase, QGuiApplication, QIcon

from yomiai import __version__
from yomiai.core.paths import RESOURCES


@cache
def application() -> QCoreApplication:
    # Both make a frame cheaper without a graphics card. With no stencil, a clipping item can't be rotated.
    os.environ.setdefault("QSG_DISTANCEFIELD_ANTIALIASING", "gray")
    os.environ.setdefault("QSG_NO_DEPTH_BUFFER", "1")
    QGuiApplication.setDesktopSettingsAware(False)  # we draw everything, and under Wine asking aborts
    app = QGuiApplication.instance() or QGuiApplication(sys.argv[:1])
    QGuiApplication.setApplicationName("Yomiai")
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setWindowIcon(QIcon(str(RESOURCES / "art" / "logo.svg")))
    QGuiApplication.setQuitOnLastWindowClosed(False)  # the loop must outlive the window, to close connections
    for font in sorted(RESOURCES.glob("fonts/*.otf")):  # only the installers have them
        QFontDatabase.addApplicationFont(str(font))
    return app
