"""A division as everyone knows it before the entries. A wrestler is known by his place in it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.rules.acts import ACT_DAYS
from yomiai.games.sumo.rules.entries import letters_on_offer, stand_in
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.pairing import by_rank_alone
from yomiai.games.sumo.rules.round_robin import round_robin
from yomiai.games.sumo.rules.state import Entry, Wrestler
from yomiai.games.sumo.rules.terms import TITLES, division_of
from yomiai.games.sumo.rules.view import View

BY_RECORD = -1


class Field:
    def __init__(
        self,
        wrestlers: Sequence[Wrestler],
        figures: Figures,
        *,
        career: bool = False,
        records: Sequence[str] | None = None,
    ) -> None:
        """Describes a division. `records` is given only for a later act of a stored 15-day family basho."""
        self.wrestlers, self.figures, self.career, self.acts = (
            wrestlers,
            figures,
            career,
            records is not None,
        )
        self.size, self.division = len(wrestlers), division_of(wrestlers[0].title)
        self.records = records or [""] * self.size
        self.offered = letters_on_offer(party=not career, acts=self.acts)
        if self.acts:
            coming = range(len(self.records[0]), min(len(self.records[0]) + ACT_DAYS, figures.days))
            pairings = [dict(round_robin(self.size, day + 1)) for day in coming]
            days = tuple(pairs | {west: east for east, west in pairs.items()} for pairs in pairings)
        else:
            days = by_rank_alone(self.division, self.size, figures.bouts(wrestlers[0].title))
        self.schedule = np.array([[day.get(place, BY_RECORD) for place in range(self.size)] for day in days])
        self.bouts = len(days)
        self.titles = np.array([TITLES.index(w.title) for w in wrestlers])
        self.factors = np.array([figures[f"title.{w.title}.factor"] for w in wrestlers])
        self.injured = np.array([w.injured for w in wrestlers])
        self.late_change = np.array(
            [figures["injured.change" if w.injured else f"age.{w.age}.change"] for w in wrestlers]
        )
        stables = np.array([w.stable for w in wrestlers])
        rookies = np.array([w.age == "rookie" and not w.injured for w in wrestlers])
        # By strategy: whether it applies for the wrestler of the row against that of the column.
        self.against = {
            "k": self.titles < self.titles[:, None],
            "l": self.titles > self.titles[:, None],
            "r": stables == stables[:, None],
            "w": np.tile(rookies, (self.size, 1)),
        }
        self.scheduled = (self.schedule[:, :, None] == np.arange(self.size)).any(axis=0)
        self.unscheduled = ~self.scheduled & ~np.eye(self.size, dtype=bool)
        spread = (self.schedule == BY_RECORD).sum(axis=0) / self.unscheduled.sum(axis=1).clip(1)
        # Roughly what share of the row's bouts are against the column.
        times = (self.schedule[:, :, None] == np.arange(self.size)).sum(axis=0)
        self.meetings: Array = (times + self.unscheduled * spread[:, None]) / self.bouts

    def last_entry(self, place: int) -> Entry:
        """What he fights with if he changes nothing."""
        return stand_in(self.wrestlers[place], self.figures, keep=self.acts)


def fields_of(view: View, wrestlers: Sequence[int]) -> list[tuple[Field, int]]:
    """Each of these wrestlers' division, and his place in it."""
    found: dict[int, tuple[Field, int]] = {}
    for division in view.divisions:
        members = range(division.first, division.first + division.size)
        if any(wrestler in members for wrestler in wrestlers):
            rows = view.banzuke[members.start : members.stop]
            own = tuple(
                Wrestler(r.serial, r.name, r.stable, r.rank.title, r.age, r.injured, r.points, r.past)
                for r in rows
            )
            records = tuple(row.record for row in rows) if view.family else None
            field = _field(own, figures_of(view.amendments), not view.party, records)
            found |= {wrestler: (field, place) for place, wrestler in enumerate(members)}
    return [found[wrestler] for wrestler in wrestlers]


@lru_cache(maxsize=6)
def _field(
    wrestlers: tuple[Wrestler, ...], figures: Figures, career: bool, records: tuple[str, ...] | None
) -> Field:
    """Builds a division's `Field`. It is cached, so that all the bots share its calculations."""
    return Field(wrestlers, figures, career=career, records=records)
