"""The bots' turn to think, packed up so that it can be done on another thread."""

from dataclasses import dataclass

from yomiai.core.bots import Bots, Decision, Level, Observation
from yomiai.match.bots import seed_for
from yomiai.table import turns
from yomiai.table.model import Table


@dataclass(frozen=True)
class BotJob:
    game: str
    turn: str
    level: Level
    observation: Observation
    seed: int

    def think(self, bots: Bots) -> Decision:
        return bots.decide(self.level, self.observation, self.seed)


def pending_bot_jobs(table: Table) -> list[BotJob]:
    jobs = []
    for seat, observation in turns.undecided_bots(table).items():
        match = table.running()
        level = table.bot_level(seat)
        assert level is not None
        jobs.append(
            BotJob(match.record.game.id, match.turn, level, observation, seed_for(match.record, seat))
        )
    return jobs


def apply_bot_decisions(table: Table, decided: list[tuple[BotJob, Decision]]) -> Table:
    """Submits the bots' choices, except any for a step or a proposal that changed while they thought."""
    asked = {job.observation.seat: job for job in pending_bot_jobs(table)}
    for job, decision in decided:
        seat = job.observation.seat
        # Another bot's answer, just now, may have been a proposal to this one.
        if job == asked.get(seat) and job.observation.heard == turns.heard(table.running(), seat):
            table = turns.decide(table, seat, decision)
    return table
