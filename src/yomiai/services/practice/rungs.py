"""A step of a ladder, with the stars that a player's matches have won on it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from yomiai.store.history import Finished

Outcome = Literal["", "star_won", "star_lost", "ahead", "behind", "level", "uncounted"]


class Met(NamedTuple):
    """One match against a rival."""

    match: str
    seat: int  # the rival's
    unnamed: bool  # the notebook didn't have its habit then


@dataclass
class Rung:
    """One step of a ladder. Beating the rival wins a star; until the step is passed, losing costs one."""

    rival: str
    rating: int
    needed: int
    stars: int = 0
    wins: int = 0
    losses: int = 0
    met: list[Met] = field(default_factory=list)  # oldest first
    passed_in: str = ""  # the match that won the last star
    outcome: Outcome = ""  # of the latest match

    @property
    def passed(self) -> bool:
        return self.stars >= self.needed

    def note(self, match: Finished, rival: int) -> None:
        """Adds a finished match, in which the rival had this seat. A win after a hint doesn't count."""
        assert match.seat is not None
        self.met.append(Met(match.id, rival, match.players[rival].unnamed))
        lead = match.places[rival] - match.places[match.seat]
        if lead == 0 or (lead > 0 and (match.hinted or not match.rated)):
            self.outcome = "uncounted" if lead else "level"
        elif lead > 0:
            self.wins += 1
            self.outcome = "ahead" if self.passed else "star_won"
            if not self.passed:
                self.stars += 1
                self.passed_in = match.id if self.passed else ""
        else:
            self.losses += 1
            self.outcome = "behind" if self.passed or not self.stars else "star_lost"
            self.stars -= self.outcome == "star_lost"


def next_rung(rungs: list[Rung]) -> Rung:
    """Returns the step above the highest one passed. Once the top is passed, the highest one skipped."""
    above = max((index + 1 for index, rung in enumerate(rungs) if rung.passed), default=0)
    return (
        rungs[above] if above < len(rungs) else next((r for r in reversed(rungs) if not r.passed), rungs[-1])
    )
