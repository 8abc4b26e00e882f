"""Judges an entry against the best of a few that the master bot would make, not a perfect reply."""

from dataclasses import dataclass

from yomiai.games.sumo.bots.arrays import Entries
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.player import make_rng
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.coach.forecast import RUNS, Forecast
from yomiai.games.sumo.rules.state import Entry

TOLERANCE = 0.06  # of his bouts: a smaller gap may be the simulation's own luck
SMALLEST_STAKE = 0.15
IDEAS = 12


@dataclass(frozen=True)
class Verdict:
    """How an entry compares with the coach's best idea, in shares of the wrestler's bouts."""

    share: float | None  # None without an entry
    best: Entry
    best_share: float
    gap: float
    stake: float


def verdict_on(entry: Entry | None, forecast: Forecast, seed: int) -> Verdict:
    """Compares an entry with a few of master's. In a career, those save points when it pays to."""
    rng = make_rng(seed)
    best_share, best = forecast.ideas(IDEAS, rng, entry)[0]
    blind = Policy(forecast.model, SKILLS["easy"], forecast.field, forecast.place).draw_unread(RUNS, rng)
    share, blind_share = forecast.shares(Entries.of([entry or best]), blind)
    stake = max(best_share - blind_share, SMALLEST_STAKE)
    if entry is None:
        return Verdict(None, best, best_share, stake, stake)
    if best_share - share <= TOLERANCE:
        return Verdict(share, entry.plain, share, 0, stake)
    return Verdict(share, best, best_share, best_share - share, stake)
