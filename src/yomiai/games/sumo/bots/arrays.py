"""Many entries at once. A strategy is its index in the alphabet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.strategies import LETTERS, ON_ONE_COLUMN, RETIRE
from yomiai.games.sumo.rules.terms import COLUMNS

Array = NDArray[Any]
BLANK = len(LETTERS)  # an empty slot
FIRST_COLUMN = LETTERS.index(ON_ONE_COLUMN[0])


def encoded(kits: Sequence[str], slots: int) -> Array:
    rows = [[LETTERS.index(letter) for letter in kit if letter != RETIRE] for kit in kits]
    return np.array([row + [BLANK] * (slots - len(row)) for row in rows], dtype=np.intp)


def decoded(letters: Sequence[int]) -> str:
    return "".join(LETTERS[letter] for letter in sorted(letters) if letter != BLANK)


@dataclass(frozen=True)
class Entries:
    digits: Array  # (..., column)
    letters: Array  # (..., slot)

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "Entries":
        kits = [entry.strategies for entry in entries]
        return cls(np.array([entry.digits for entry in entries]), encoded(kits, max(1, *map(len, kits))))

    def __getitem__(self, index: Any) -> "Entries":
        return Entries(self.digits[index], self.letters[index])

    def listed(self) -> list[Entry]:
        rows = zip(self.digits.tolist(), self.letters.tolist(), strict=True)
        return [Entry(tuple(digits), decoded(letters)) for digits, letters in rows]

    def rearranged(self, order: Array) -> "Entries":
        """Column `c` of row `r` moves to `order[r, c]`, and its own strategies go with it."""
        column = self.letters - FIRST_COLUMN
        moved = FIRST_COLUMN + np.take_along_axis(order, column.clip(0, COLUMNS - 1), axis=1)
        letters = np.where((column >= 0) & (column < COLUMNS), moved, self.letters)
        return Entries(np.take_along_axis(self.digits, order.argsort(axis=1), axis=1), letters)


def stacked(parts: Sequence[Entries], rows: int) -> Entries:
    """Stacks batches of entries along a new first axis. A batch of one entry is repeated to fit."""
    digits = np.empty((len(parts), rows, COLUMNS), dtype=np.intp)
    letters = np.full((len(parts), rows, max(part.letters.shape[-1] for part in parts)), BLANK)
    for index, part in enumerate(parts):
        digits[index] = part.digits
        letters[index, :, : part.letters.shape[-1]] = part.letters
    return Entries(digits, letters)


def picks(odds: Array, count: int, rng: Generator) -> Array:
    cumulative = odds.cumsum(dtype=np.float64)
    chosen: Array = cumulative.searchsorted(rng.random(count) * cumulative[-1], side="right")
    return chosen
