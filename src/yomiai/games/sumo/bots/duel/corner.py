"""One wrestler's side of a day of the family basho, worked out from what a seat may know."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from yomiai.core.bots import Observation
from yomiai.core.habits import Habit
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.lineups import Lineups, Strengths, lineups_adding_to
from yomiai.games.sumo.bots.duel.patterns import Situation
from yomiai.games.sumo.bots.habits import fits, whose_last
from yomiai.games.sumo.rules.bout import modifiers_of, strength
from yomiai.games.sumo.rules.entries import able_to_help
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.strategies import ON_ONE_COLUMN, ON_TIEBREAK, Fighter
from yomiai.games.sumo.rules.terms import COLUMNS
from yomiai.games.sumo.rules.view import Row, View

IMAGINED = 128  # entries that stand for a forecast


@dataclass(frozen=True)
class Corner:
    observation: Observation
    wrestler: int

    @classmethod
    def of(cls, observation: Observation) -> "Corner":
        return cls(observation, observation.prompt.wrestlers[0].wrestler)

    @property
    def view(self) -> View:
        view: View = self.observation.view
        return view

    @property
    def row(self) -> Row:
        return self.view.banzuke[self.wrestler]

    @property
    def seat(self) -> int | None:
        return self.view.stables[self.row.stable].seat

    @cached_property
    def figures(self) -> Figures:
        return figures_of(self.view.amendments)

    @property
    def exercise(self) -> str:
        return self.view.duel.exercise if self.view.duel else ""

    @property
    def lineups(self) -> Lineups:
        return lineups_adding_to(self.figures.total(self.row.rank.title))

    @property
    def last(self) -> Digits | None:
        return self.row.past[-1].digits if self.row.past else None

    @property
    def habits(self) -> tuple[Habit, ...]:
        """His owner's habits, as far as the observer knows them."""
        return () if self.seat is None else self.observation.habits.get(self.seat, ())

    @property
    def rivals(self) -> list["Corner"]:
        """Today's opponent, or all of them in a playoff."""
        pairs = self.view.duel.pairs if self.view.duel else ()
        return [replace(self, wrestler=sum(pair) - self.wrestler) for pair in pairs if self.wrestler in pair]

    def situations(self, rival: "Corner") -> list[Situation]:
        """Returns what he could see before each day's entry, ending with today's bout against `rival`."""
        row, total = self.row, self.figures.total(self.row.rank.title)
        pasts = [tuple(past.digits for past in own.past) for own in self.view.banzuke]
        return [
            Situation(total, pasts[self.wrestler][:day], pasts[met][:day], row.record[:day].endswith("W"))
            for day, met in enumerate((*row.opponents, rival.wrestler))
        ]

    def fitting(self, habit: str, digits: Array) -> Array:
        source = whose_last(habit, [row.record for row in self.view.banzuke], self.wrestler)
        return fits(habit, digits, replace(self, wrestler=source).last)

    def bonuses(self, rival: "Corner", kit: str) -> Array:
        """What these strategies add today to each column, and then to the tie-break."""
        final_day = self.view.day + 1 == self.view.days
        return _bonuses(self._fighter(kit), rival._fighter(""), final_day, self.figures)

    def kits(self, rival: "Corner") -> list[str]:
        """Lists the sets of strategies that are worth his points today. The first adds most to all five."""
        if not self.row.points:
            return [""]
        offered = able_to_help(self.figures, frozenset(row.rank.title for row in self.view.banzuke))
        lifts = {c: self.bonuses(rival, c)[:COLUMNS].min() for c in offered if c not in ON_TIEBREAK}
        best = max(lifts, key=lambda letter: lifts[letter])
        letters = best * bool(lifts[best] > 0) + ON_ONE_COLUMN
        return ["".join(sorted(kit)) for kit in combinations_with_replacement(letters, self.row.points)]

    def strengths(self, digits: Array, bonuses: Array | None = None) -> Strengths:
        return Strengths.of(digits, self.figures[f"title.{self.row.rank.title}.factor"], bonuses)

    def imagined(self, mix: Array, rival: "Corner") -> Strengths:
        """Draws a sample of his entries from this mix of line-ups, each with likely strategies."""
        digits = self.lineups.sample(mix, IMAGINED)
        if not self.row.points:
            return self.strengths(digits)
        kits, rng = self.kits(rival), np.random.default_rng(0)
        kept = self.row.past[-1].strategies if self.row.past else kits[0]
        chosen = [
            kept if tuple(own) == self.last else (kept, kits[0], kits[rng.integers(len(kits))])[n % 3]
            for n, own in enumerate(digits.tolist())
        ]
        return self.strengths(digits, np.array([self.bonuses(rival, kit) for kit in chosen]))

    def _fighter(self, kit: str) -> Fighter:
        row = self.row
        return Fighter((), row.rank.title, self.wrestler + 1, row.age, row.stable, False, kit, row.record)


@lru_cache(maxsize=2048)
def _bonuses(own: Fighter, rival: Fighter, final_day: bool, figures: Figures) -> Array:
    added = strength((0,) * COLUMNS, own.title, modifiers_of(own, rival, final_day, figures), figures)
    return np.array([*added.columns, added.tiebreak])
