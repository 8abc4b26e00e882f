"""Guests are answered on a thread of their own, so that no animation in the window keeps them waiting."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

Entered = TypeVar("Entered")


def from_any_thread(callback: Callable[[], object], gather: float = 0) -> Callable[[], None]:
    """Returns a function that any thread may call, to run `callback` on the loop that is running now.

    Calls from other threads wait `gather` seconds, and all that come meanwhile run it once. Each waking of
    the window's thread takes Python's lock from the guests' thread, so a burst of choices should cause one.
    """
    loop, home, queued = asyncio.get_running_loop(), threading.get_ident(), threading.Event()

    def run() -> None:
        queued.clear()
        callback()

    def call() -> None:
        if threading.get_ident() == home:
            callback()
        elif not queued.is_set():
            queued.set()
            loop.call_soon_threadsafe(loop.call_later, gather, run)

    return call


@asynccontextmanager
async def on_own_thread(context: AbstractAsyncContextManager[Entered]) -> AsyncIterator[Entered]:
    """Enters `context` on a new thread with its own event loop, and leaves it there when the block ends."""
    entered: Future[Entered] = Future()
    leave: Future[None] = Future()
    entered.set_running_or_notify_cancel()

    async def hold() -> None:
        try:
            async with context as value:
                entered.set_result(value)
                await asyncio.wrap_future(leave)
        except Exception as error:
            if entered.done():
                raise
            entered.set_exception(error)

    def run() -> None:
        # Windows' default loop stops listening for good when a guest resets as it is being accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(hold())

    thread = threading.Thread(target=run, name="guests", daemon=True)
    thread.start()
    try:
        yield await asyncio.wrap_future(entered)
    finally:
        leave.set_result(None)
        await asyncio.to_thread(thread.join)
