"""Chromium for the phones, run beside a Qt window in one test."""

import asyncio
import threading
from contextlib import AsyncExitStack, asynccontextmanager

from tests.phone.driver import launch


@asynccontextmanager
async def phones_browser():
    """Starts Chromium, and yields `there` and the browser. Use `await there(coroutine)` to work it.

    Playwright needs an event loop that can run subprocesses, so it gets one on a thread of its own.
    """
    loop, chromium = asyncio.new_event_loop(), AsyncExitStack()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def there(coroutine):
        return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(coroutine, loop))

    try:
        browser = await there(chromium.enter_async_context(launch()))
        try:
            yield there, browser
        finally:
            await there(chromium.aclose())
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
