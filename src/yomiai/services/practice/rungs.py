"""A step of a ladder, with the stars that a player's matches have won on it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from yomiai.store.history import Finished


class Met(NamedTuple):
    match: str
    seat: int  # the rival's
    unnamed: bool  # the notebook didn't have its habit then


@dataclass
class Rung:
    """Finishing ahead of the rival wins a star. Until the step is passed, finishing behind loses one."""

    rival: str
    rating: int
    needed: int
    stars: int = 0
    wins: int = 0
    losses: int = 0
    met: list[Met] = field(default_factory=list)  # oldest first
    passed_in: str = ""  # the match that won the last star

    @property
    def passed(self) -> bool:
        return self.stars >= self.needed

    def note(self, match: Finished, rival: int) -> None:
        assert match.seat is not None
        self.met.append(Met(match.id, rival, match.players[rival].unnamed))
        lead = match.places[rival] - match.places[match.seat]
        lead = lead if match.rated and not match.hinted else min(lead, 0)  # a hint is no way out of a loss
        self.wins, self.losses = self.wins + (lead > 0), self.losses + (lead < 0)
        if not self.passed:
            self.stars = max(self.stars + (lead > 0) - (lead < 0), 0)
            self.passed_in = match.id if self.passed else ""


def next_rung(rungs: list[Rung]) -> Rung:
    """The one above the highest that is passed."""
    above = max((index + 1 for index, rung in enumerate(rungs) if rung.passed), default=0)
    return (
        rungs[above] if above < len(rungs) else next((r for r in reversed(rungs) if not r.passed), rungs[-1])
    )
