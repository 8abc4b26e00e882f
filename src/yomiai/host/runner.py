"""Gives a room its timers, and its bots a thread."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from yomiai.core.bots import Decision
from yomiai.core.coach import EntryAdvisor
from yomiai.core.text import Refusal, text
from yomiai.host.advice_cache import Query
from yomiai.host.bot_jobs import BotJob, pending_bot_jobs
from yomiai.host.room import Room
from yomiai.host.threads import from_any_thread

HEARTBEAT_SECONDS = 1.0
GATHER_SECONDS = 0.05  # guests' requests that come this close together are planned for once

log = logging.getLogger(__name__)


def host_clock() -> float:
    """Seconds that never go back, and that go on while the machine sleeps, so that a sleep is noticed."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


class Runner:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._loop = asyncio.get_running_loop()
        self._worker = ThreadPoolExecutor(1, "bots")
        self._thinking: asyncio.Task[None] | None = None
        self._advising: asyncio.Task[None] | None = None
        self._timer = self._loop.call_later(0, self._tick)
        self._due = room.clock()
        self._stopped = False
        room.on_change = from_any_thread(self._plan, GATHER_SECONDS)

    def stop(self) -> None:
        self._stopped = True  # the sockets' thread may have queued a call to `_plan` already
        self.room.on_change = lambda: None
        self._timer.cancel()
        for task in filter(None, (self._thinking, self._advising)):
            task.cancel()
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _tick(self) -> None:
        self._due = float("inf")
        try:
            self.room.heartbeat()
        finally:
            self._plan()

    def _plan(self) -> None:
        """Sets the timer for the table's next move, and starts any bots or advice that it is waiting for."""
        if not self._stopped:
            with self.room.lock:
                self._plan_for(self.room)

    def _plan_for(self, room: Room) -> None:
        now = room.clock()
        due = room.next_due(now)
        due = min(now + HEARTBEAT_SECONDS, due or float("inf"))
        if due < self._due:
            self._timer.cancel()
            self._due, self._timer = due, self._loop.call_later(max(0, due - now), self._tick)
        if self._thinking is None and not room.trouble and (jobs := pending_bot_jobs(room.table)):
            self._thinking = self._loop.create_task(self._think(jobs))
        advisor = room.context.advisors.get(room.table.setup.game)
        if advisor and self._advising is None and (queries := room.advice_cache.wanted(room.table)):
            self._advising = self._loop.create_task(self._advise(advisor, queries))

    async def _advise(self, advisor: Callable[[], EntryAdvisor], queries: list[Query]) -> None:
        def ask(query: Query) -> object:
            try:
                return query.put_to(advisor())
            except Exception:  # advice is optional: the editor works without it
                log.exception("The advisor failed")
                return None

        answers = await self._loop.run_in_executor(self._worker, lambda: [(q, ask(q)) for q in queries])
        self._advising = None
        self.room.advisor_answered(answers)

    async def _think(self, jobs: list[BotJob]) -> None:
        def think_all() -> list[tuple[BotJob, Decision]]:
            return [(job, job.think(self.room.context.bots(job.game))) for job in jobs]

        try:
            self.room.bots_decided(await self._loop.run_in_executor(self._worker, think_all))
        except Refusal as refusal:
            self.room.report(refusal.reason)
        except Exception as error:
            log.exception("A bot failed")
            self.room.report(text("notice.bot_failed", detail=repr(error)))
        self._thinking = None
        self._plan()
