"""Starting and ending the app. Home is drawn first, and the rest is loaded behind it."""

import signal
from typing import TYPE_CHECKING

from yomiai.desktop.application import application
from yomiai.desktop.crashes import Crashes
from yomiai.desktop.startup_window import StartupWindow
from yomiai.store.database import data_folder

if TYPE_CHECKING:
    from yomiai.desktop.window import Desktop


def play(bind: str) -> int:
    crashes = Crashes(data_folder())
    with crashes.watching():
        try:
            application()
            startup = StartupWindow(data_folder())
            startup.draw()
            from yomiai.desktop.loop import run_with_qt
            from yomiai.desktop.window import Desktop

            # Made before the loop runs, and so before it delivers an early click.
            run_with_qt(_until_quit(Desktop(data_folder(), bind, startup=startup), crashes))
        except Exception as error:
            crashes.give_up(error)
            return 1
    return 0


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
