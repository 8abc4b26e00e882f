"""Runs slow work off the UI thread."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from yomiai.core.text import Refusal, Text

Result = TypeVar("Result")


class Worker:
    """Runs named jobs. A new job replaces the last one of the same name, whose answer is dropped."""

    def __init__(self, notify: Callable[[Text], None]) -> None:
        self._notify = notify
        self._thread = ThreadPoolExecutor(1, "coach")
        self._jobs: dict[str, asyncio.Task[None]] = {}

    def run(self, name: str, work: Callable[[], Result], then: Callable[[Result], None]) -> None:
        async def job() -> None:
            then(await self.think(work))

        self.start(name, job)

    def start(self, name: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def guarded() -> None:
            try:
                await job()
            except Refusal as refusal:
                self._notify(refusal.reason)

        if name in self._jobs:
            self._jobs[name].cancel()
        self._jobs[name] = asyncio.create_task(guarded())

    async def think(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._thread.shutdown(cancel_futures=True)
