"""The event loop that asyncio and Qt share."""

import asyncio
import gc
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import qasync
from PySide6.QtCore import QTimer

from yomiai.desktop.application import application

Result = TypeVar("Result")


class _Loop(qasync.QSelectorEventLoop):  # type: ignore[misc]
    """qasync's selector loop, accepting the `context` that Python 3.15 passes and qasync 0.28 doesn't take.

    It is the selector loop on Windows too: the proactor stops listening for good when one guest resets as it
    is being accepted.
    """

    def _add_reader(self, fd: int, callback: Callable[..., object], *args: object, **_: object) -> None:
        super()._add_reader(fd, callback, *args)

    def _add_writer(self, fd: int, callback: Callable[..., object], *args: object, **_: object) -> None:
        super()._add_writer(fd, callback, *args)


def run_with_qt(main: Coroutine[Any, Any, Result]) -> Result:
    """Run a coroutine on an event loop that is Qt's as well."""
    app = application()
    with _gc_on_ui_thread(), asyncio.Runner(loop_factory=lambda: _Loop(app)) as runner:
        return runner.run(main)


@contextmanager
def _gc_on_ui_thread() -> Iterator[None]:
    """Collects garbage only on the UI thread, by a timer: a Qt object freed on another thread crashes.

    The timer also gives Python's signal handlers a turn, which an idle Qt never would.
    """

    def collect() -> None:
        due = [age for age in range(3) if gc.get_count()[age] > gc.get_threshold()[age]]
        if due:
            gc.collect(max(due))

    timer = QTimer()  # PySide looks up keyword arguments in the user's locale, and fails in Turkish
    timer.timeout.connect(collect)
    timer.start(500)
    gc.disable()
    try:
        yield
    finally:
        timer.stop()
        gc.collect()
        gc.enable()
