"""Reading past entries: who keeps to the same line-up, and what beats it."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from yomiai.games.sumo.bots.arrays import Array, Entries
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.kernel import Strengths, sure_strengths
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.lineups import repaired
from yomiai.games.sumo.rules.state import Wrestler

DOUBT = 0.5  # so that one repeat is not yet a certainty


def repeat_chance(wrestler: Wrestler, figures: Figures) -> float:
    """Estimates the chance that he enters his last line-up again, adjusted to any new sum."""
    repeats = [
        later.digits == repaired(earlier.digits, figures.total(later.title), figures)
        for earlier, later in pairwise(wrestler.past)
    ]
    return sum(repeats) / (len(repeats) + DOUBT)


class RepeatReport:
    """A division's wrestlers who have repeated themselves."""

    def __init__(self, field: Field) -> None:
        chances = np.array([repeat_chance(wrestler, field.figures) for wrestler in field.wrestlers])
        self._field, self.places = field, np.flatnonzero(chances)
        self._chances = chances[self.places]
        expected = Entries.of([field.last_entry(place) for place in range(field.size)])
        self._strengths = sure_strengths(field, expected, np.arange(field.size)).take(self.places[None])

    def gains(self, place: int, entries: Entries) -> Array:
        """The share of his bouts that each entry should win from them."""
        gains: Array = self.expected_wins(place, entries).sum(axis=1)
        return gains

    def expected_wins(self, place: int, entries: Entries) -> Array:
        """Returns the share of his bouts that each entry should win from each repeating rival."""
        own = sure_strengths(self._field, entries, place)
        won = Strengths(own.columns[..., None], own.tiebreak[:, None]).beats(
            self._strengths, place < self.places
        )
        shares: Array = won * (self._field.meetings[place, self.places] * self._chances)
        return shares


@lru_cache(maxsize=8)
def report_on(field: Field) -> RepeatReport:
    return RepeatReport(field)
