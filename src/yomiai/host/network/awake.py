"""Keeps the computer awake while it hosts. Nobody touches it while phones play, so it would go to sleep."""

import asyncio
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager

from wakepy import keep


@asynccontextmanager
async def staying_awake() -> AsyncIterator[None]:
    """Holds off the screen saver, sleep and a Mac's App Nap. Hosting goes on if the system refuses.

    One thread takes and releases the holds, and lives until they are released. Asking a Linux desktop can
    take seconds. On a Mac, appnope doesn't retain its hold, so the hold is freed with its thread's
    autorelease pool: on Qt's thread at the next event, but on this one only when the thread ends.
    """
    holds = ExitStack()
    thread = ThreadPoolExecutor(1, "awake")
    thread.submit(_prevent_app_nap, holds)
    thread.submit(lambda: holds.enter_context(keep.presenting(on_fail="pass")))
    try:
        yield
    finally:
        await asyncio.get_running_loop().run_in_executor(thread, holds.close)
        thread.shutdown()


def _prevent_app_nap(holds: ExitStack) -> None:
    """A Mac slows the timers of an app whose window is hidden, which the room would take for sleep."""
    if sys.platform == "darwin":
        import appnope

        holds.enter_context(appnope.nope_scope(reason="Hosting a table"))
