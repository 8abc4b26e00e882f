"""What Settings offers when something has gone wrong."""

from pathlib import Path

from PySide6.QtCore import Property, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine
from PySide6.QtQuick import QQuickWindow

from yomiai.core.text import Refusal, text
from yomiai.desktop import graphics
from yomiai.desktop.models.base import ViewModel, local_path
from yomiai.desktop.models.shell import Shell
from yomiai.desktop.report import report
from yomiai.store.files import write_file

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Troubleshooting(ViewModel):
    changed = Signal()

    def __init__(self, engine: QQmlEngine, data: Path, window: QQuickWindow, shell: Shell) -> None:
        super().__init__(engine)
        self._data, self._window, self._shell = data, window, shell

    @Property(bool, notify=changed)
    def driverFailed(self) -> bool:
        return graphics.driver_has_failed(self._data)

    @Slot()
    def retryDriver(self) -> None:
        graphics.forget_driver_failure(self._data)
        self.changed.emit()
        self._shell.toast(text("crash.retry.done"))

    @Slot(QUrl)
    def saveReport(self, file: QUrl) -> None:
        content, path = report(self._data, self._window).encode(), local_path(file)
        try:
            # The dialog has asked before replacing a file.
            write_file(path, content, data=self._data, subject="report", force=True)
        except Refusal as refusal:
            self._shell.notify(refusal.reason)
        else:
            self._shell.toast(text("crash.report.saved", name=path.name))
