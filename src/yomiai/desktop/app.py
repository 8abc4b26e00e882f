"""Starting and ending the app. Home is drawn first, and the rest is loaded behind it."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

from yomiai.core.text import Text, text
from yomiai.desktop import graphics
from yomiai.desktop.application import application
from yomiai.desktop.crashes import Crashes
from yomiai.desktop.run_record import RunRecord, Stage
from yomiai.desktop.startup_window import StartupWindow
from yomiai.store.database import data_folder

if TYPE_CHECKING:
    from yomiai.desktop.window import Desktop


def play(bind: str) -> int:
    data = data_folder()
    crashes, run, failed = Crashes(data), RunRecord(data), False
    with crashes.watching():
        run.begin()
        try:
            _open(data, bind, crashes, run)
        except Exception as error:
            failed = True
            run.reach(Stage.FAILED)
            crashes.give_up(error)
        finally:
            run.end(properly=not failed)
    return 1 if failed else 0


def _open(data: Path, bind: str, crashes: Crashes, run: RunRecord) -> None:
    notice = _recover(data, run)
    app = application()
    if isinstance(app, QGuiApplication):
        app.commitDataRequest.connect(lambda _: run.reach(Stage.LOGGING_OUT))
    graphics.choose_renderer(data)
    startup = StartupWindow(data, before_showing=lambda window: _await_first_frame(window, run))
    startup.draw()
    from yomiai.desktop.loop import run_with_qt
    from yomiai.desktop.window import Desktop

    # Made before the loop runs, and so before it delivers an early click.
    desktop = Desktop(data, bind, startup=startup)
    if notice:
        desktop.shell.notify(notice)
    run_with_qt(_until_quit(desktop, crashes))


def _recover(data: Path, run: RunRecord) -> Text | None:
    """Returns what to say about an earlier crash. After one in the graphics driver, draws in software."""
    crashed_at = run.collect_crashes()
    if Stage.FIRST_FRAME in crashed_at and not graphics.driver_has_failed(data):
        graphics.note_driver_failure(data)
        return text("crash.graphics")
    return text("crash.earlier") if crashed_at else None


def _await_first_frame(window: QQuickWindow, run: RunRecord) -> None:
    """Holds the stage FIRST_FRAME until one is drawn, so the next start can tell if the driver failed."""

    def drawn() -> None:
        if run.stage is Stage.FIRST_FRAME:
            window.frameSwapped.disconnect(drawn)
            run.reach(Stage.RUNNING)

    run.reach(Stage.FIRST_FRAME)
    window.frameSwapped.connect(drawn)


async def _until_quit(desktop: "Desktop", crashes: Crashes) -> None:
    import asyncio

    async with desktop:
        crashes.show_with(desktop.shell.notify)
        loop, quitting = asyncio.get_running_loop(), asyncio.Event()
        desktop.shell.quitting.connect(lambda: quitting.set())
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, lambda *_: loop.call_soon_threadsafe(desktop.shell.quit))
        if not desktop.shell.leaving:
            await quitting.wait()
