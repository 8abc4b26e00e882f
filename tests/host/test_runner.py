"""A room's timers and its bots' thread."""

import asyncio
import threading
from dataclasses import dataclass, field

from tests.host.wire import in_loop, until
from yomiai.core.bots import Decision
from yomiai.host.bot_jobs import pending_bot_jobs
from yomiai.host.runner import GATHER_SECONDS, Runner
from yomiai.host.threads import from_any_thread


@dataclass
class Fifties:
    broken: bool = False
    threads: set = field(default_factory=set)

    def decide(self, level, observation, seed):
        self.threads.add(threading.current_thread())
        if self.broken:
            raise ZeroDivisionError
        return Decision((50,))


@in_loop
async def test_bots_think_off_the_loop_and_a_failing_one_pauses_the_match(make_party):
    bots = Fifties(broken=True)
    party = make_party(bots=bots)
    party.start(1, bots=2)
    runner = Runner(party.room)
    await until(lambda: party.room.trouble)
    assert party.tv["room"]["trouble"]["key"] == "notice.bot_failed" and party.tv["turn"]["pause"]
    bots.broken = False
    party.tv.do("resume")
    await until(lambda: len(party.record.choices) == 2)
    runner.stop()
    assert threading.current_thread() not in bots.threads


@in_loop
async def test_a_stopped_match_stays_stopped_though_the_sockets_thread_had_work_queued(make_party):
    party = make_party(bots=Fifties())
    party.start(1, bots=2)
    runner = Runner(party.room)
    sockets = threading.Thread(target=party.room.on_change)
    sockets.start()
    sockets.join()
    runner.stop()
    tasks, later = asyncio.all_tasks(), asyncio.Event()
    await asyncio.to_thread(from_any_thread(later.set, GATHER_SECONDS))  # queued behind the runner's own call
    await later.wait()
    assert asyncio.all_tasks() == tasks and party.room.trouble is None and party.record.choices == {}


def test_a_bots_late_answer_is_dropped(party):
    party.start(1, bots=2)
    stale = [(job, Decision((50,))) for job in pending_bot_jobs(party.room.table)]
    party.play_step()
    party.watch()
    party.room.bots_decided(stale)
    assert stale and party.record.choices == {}
