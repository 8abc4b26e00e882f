"""All the line-ups of a sum as arrays, and many bouts at once."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.shapes import DIGITS, ORDERINGS, shape_of
from yomiai.games.sumo.rules.figures import UNIT
from yomiai.games.sumo.rules.lineups import Digits, every_lineup
from yomiai.games.sumo.rules.terms import COLUMNS


class Lineups:
    """Every line-up with a given sum. A *mix* is an array with a chance for each of them."""

    def __init__(self, total: int) -> None:
        self.listed = every_lineup(total, DIGITS[0], DIGITS[-1])
        self.digits = np.array(self.listed, dtype=np.int16)
        self.shapes = np.array([shape_of(digits) for digits in self.listed])
        self.index = {digits: row for row, digits in enumerate(self.listed)}
        self.uniform = np.full(len(self.listed), 1 / len(self.listed))
        self.plain = Strengths.of(self.digits)

    def shuffled(self, by_shape: Array) -> Array:
        """The mix that draws a shape by these chances, and puts its digits in any order."""
        return normalised(by_shape[self.shapes] / ORDERINGS[self.shapes])

    def only(self, digits: Digits) -> Array:
        return normalised((self.digits == digits).all(axis=1))

    def sample(self, mix: Array, count: int) -> Array:
        """Line-ups in proportion to the mix, taken at even steps so that there is no luck in it."""
        rows = mix.cumsum().searchsorted((np.arange(count) + 0.5) / count)
        chosen: Array = self.digits[rows.clip(max=len(mix) - 1)]
        return chosen


@cache
def lineups_adding_to(total: int) -> Lineups:
    return Lineups(total)


def normalised(odds: Array) -> Array:
    """Scales odds into chances that add up to 1. If all are 0, the chances are equal."""
    chances: Array = odds / odds.sum() if odds.any() else np.full(len(odds), 1 / len(odds))
    return chances


@dataclass(frozen=True)
class Strengths:
    """Entries as they fight, a row for each, in hundredths."""

    columns: Array
    tiebreaks: Array

    @classmethod
    def of(cls, digits: Array, factor: int = UNIT, bonuses: Array | None = None) -> "Strengths":
        """Works out strengths from digits.

        `bonuses` is five columns and the tie-break, per row or for all.
        """
        added = np.zeros(COLUMNS + 1, dtype=np.int32) if bonuses is None else bonuses
        columns = (digits * UNIT + added[..., :COLUMNS]).astype(np.int16)
        return cls(columns, (digits.prod(axis=-1) * factor + added[..., COLUMNS]).astype(np.int32))

    def leads(self, rivals: "Strengths") -> Array:
        """Columns won less columns lost, for each of these against each rival."""
        leads = np.zeros((len(self.columns), len(rivals.columns)), dtype=np.int8)
        for own, theirs in zip(self.columns.T, np.ascontiguousarray(rivals.columns.T), strict=True):
            leads += (own[:, None] > theirs).view(np.int8)
            leads -= (own[:, None] < theirs).view(np.int8)
        return leads

    def chances(self, rivals: "Strengths", *, higher: bool = False) -> Array:
        """The share of the rivals that each of these beats. The `higher` on the banzuke wins a dead heat."""
        ahead = (self.tiebreaks + higher)[:, None] > rivals.tiebreaks
        won = self.leads(rivals) + ahead.view(np.int8) > 0
        shares: Array = np.count_nonzero(won, axis=1) / len(rivals.columns)
        return shares
