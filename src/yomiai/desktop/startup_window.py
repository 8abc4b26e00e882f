"""The window with Home in it, which needs neither asyncio, the games nor the host in order to be drawn."""

import logging
from collections.abc import Callable
from pathlib import Path

import shiboken6
from msgspec import json, to_builtins
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtQml import QQmlApplicationEngine, QQmlError
from PySide6.QtQuick import QQuickWindow

from yomiai.core.paths import RESOURCES
from yomiai.desktop.models.overview import Overview
from yomiai.desktop.models.preferences import Preferences
from yomiai.desktop.models.shell import Shell, system_language
from yomiai.desktop.placement import Placement
from yomiai.desktop.preload import start_preloading
from yomiai.services.settings import UserSettings
from yomiai.store.database import Database
from yomiai.store.preferences import HomeSummary

QML = RESOURCES / "qml"
DRAWING_MILLISECONDS = 1000  # a window that opens out of sight is never drawn

log = logging.getLogger(__name__)


def first_home() -> HomeSummary:
    """Returns what Home shows on the very first start, when no earlier visit has stored a summary."""
    return json.decode((RESOURCES / "first-home.json").read_bytes(), type=HomeSummary)


class StartupWindow:
    def __init__(self, folder: Path, before_showing: Callable[[QQuickWindow], None] | None = None) -> None:
        self.warnings: list[str] = []
        self.engine = engine = QQmlApplicationEngine()
        self.shell = Shell(engine)
        self.settings = UserSettings(Database(folder), self.shell.notify, system_language)
        self.preferences = Preferences(engine, self.settings)
        left = self.settings.chosen.home
        self.overview = Overview(engine, left if left.cards else first_home())
        self.shell.set_language(self.settings.language)
        engine.warnings.connect(self._note_warnings)
        engine.addImportPath(str(QML))
        self._preloading = start_preloading(self.settings.language)
        engine.load(QML / "Main.qml")
        window = next(iter(engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise RuntimeError("The screens could not be loaded:\n" + "\n".join(self.warnings))
        self.window = window
        if before_showing:
            before_showing(window)
        self._placement = Placement(window, self.settings.chosen.window)
        window.setProperty("placed", True)
        self.shell.fullScreenToggled.connect(self._placement.toggle_full_screen)

    def _note_warnings(self, found: list[QQmlError]) -> None:
        """Logs each of the screens' errors once: one in a binding can repeat on every frame."""
        for warning in (each.toString() for each in found):
            if warning not in self.warnings:
                self.warnings.append(warning)
                log.warning("An error on a screen\n%s", warning)

    def draw(self) -> None:
        """Draws the first frame. Clicks and keys stay in Qt's queue until everything is loaded."""
        loop = QEventLoop()
        self.window.frameSwapped.connect(loop.quit)
        QTimer.singleShot(DRAWING_MILLISECONDS, loop, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._preloading.join()

    def remember(self) -> None:
        self.settings.change(
            **to_builtins({"window": self._placement.place(), "home": self.overview.summary})
        )

    def close(self) -> None:
        shiboken6.delete(self.engine)  # the screens first, and then the models, which their bindings read
