"""An unexpected error goes to a log file, and the user is told where. It works even if Qt does not load."""

import logging
import platform
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from yomiai import __version__
from yomiai.core.text import LANGUAGES, Text, render, text

FILE_NAME = "errors.log"
MOST_BYTES = 500_000
OLDER_FILES = 2
WINDOWS_ERROR_ICON = 0x10

log = logging.getLogger(__name__)


class LogFile(logging.Handler):
    """The log file. It is open only during a write: Windows can't rotate a file that another app holds."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        build = f"Yomiai {__version__} {sys.platform} {platform.machine()}"
        self.setFormatter(logging.Formatter(f"%(asctime)s {build} %(name)s:%(lineno)d: %(message)s"))
        self.path = path
        self.failed = False

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler  # slow to import, and most runs log nothing

        self.failed = False
        with suppress(OSError):  # writing will then fail too, and say so
            self.path.parent.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(self.path, "a", MOST_BYTES, OLDER_FILES, "utf-8", True, "backslashreplace")
        file.setFormatter(self.formatter)
        file.handleError = self.handleError  # type: ignore[method-assign]
        file.emit(record)
        with suppress(OSError):
            file.close()

    def handleError(self, record: logging.LogRecord) -> None:
        self.failed = True


class Crashes:
    def __init__(self, folder: Path) -> None:
        self._file = LogFile(folder.absolute() / FILE_NAME)
        self._show: Callable[[Text], object] | None = None
        self._waiting: list[Text] = []
        self._seen: set[object] = set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Catches what escapes from slots and threads, and keeps every logged warning."""
        usual = sys.excepthook, threading.excepthook
        sys.excepthook = lambda _kind, error, _trace: self.report(error)
        threading.excepthook = lambda failure: self.report(failure.exc_value or failure.exc_type())
        handlers = (self._file, logging.StreamHandler())
        for handler in handlers:
            logging.root.addHandler(handler)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook = usual
            for handler in handlers:
                logging.root.removeHandler(handler)

    def show_with(self, notify: Callable[[Text], None]) -> None:
        """Shows errors through `notify` from now on, and catches the running event loop's errors too."""
        import asyncio  # Home is drawn without it

        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._report_from_loop)
        self._show = lambda notice: loop.is_closed() or loop.call_soon_threadsafe(notify, notice)
        while self._waiting:
            notify(self._waiting.pop())

    def report(self, error: BaseException, circumstance: str = "Unexpected error") -> None:
        """Logs an error and tells the user. Any thread may call it.

        An error that repeats is shown only once, or its dialog could never be closed.
        """
        log.error("%s", circumstance, exc_info=error)
        fault = (
            type(error),
            *((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)),
        )
        if fault not in self._seen:
            self._seen.add(fault)
            (self._show or self._waiting.append)(text("crash.running", where=self._where(error)))

    def give_up(self, error: BaseException) -> None:
        """Shows a fatal error when there is no window.

        It uses every language, as the settings may be unread.
        """
        log.error("Yomiai can't go on", exc_info=error)
        notice = text("crash.fatal", where=self._where(error))
        try:
            words = "\n\n".join(render(notice, language) for language in LANGUAGES)
        except (OSError, ValueError, KeyError):  # the catalogue itself is damaged
            words = f"{error!r}\n\n{self._file.path}"
        message_box(words)

    def _where(self, error: BaseException) -> Text:
        if self._file.failed:
            return text("crash.unlogged", path=str(self._file.path), detail=repr(error)[:120])
        return text("crash.logged", path=str(self._file.path))

    def _report_from_loop(self, _: object, context: dict[str, Any]) -> None:
        error = context.get("exception")
        # On Windows, a phone that merely drops its connection can end up here.
        if error is None or isinstance(error, ConnectionError):
            log.warning("%s", context["message"], exc_info=error)
        else:
            self.report(error, context["message"])


def message_box(words: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, words, "Yomiai", WINDOWS_ERROR_ICON)
        return
    try:
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QApplication, QMessageBox
    except ImportError:
        return
    if earlier := QApplication.instance():
        earlier.shutdown()  # a QGuiApplication, which can't show widgets
    app = QApplication(sys.argv[:1])
    if app.platformName() != "offscreen":  # where nobody could close it
        box = QMessageBox(QMessageBox.Icon.Critical, "Yomiai", words)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
