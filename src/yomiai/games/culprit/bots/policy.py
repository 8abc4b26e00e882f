"""How one level plays at one size of table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from yomiai.games.culprit.bots.space import DECK, Array, space_of, target_of
from yomiai.games.culprit.rules.rulebook import Places


@dataclass(frozen=True)
class Policy:
    first: Array  # [dealt card, move]
    second: Array  # [pointing, dealt card, held card, move]

    @classmethod
    def uniform(cls, players: int) -> Self:
        shape = (players**players, DECK, DECK, players)
        return cls(np.full(shape[2:], 1 / players), np.full(shape, 1 / players))

    @property
    def players(self) -> int:
        return int(self.first.shape[1])

    def chances(self, place: int, seen: Sequence[int], points: Sequence[Places]) -> dict[int, float]:
        """The probability of pointing at each legal target."""
        if not points:
            return by_target(place, self.first[seen[0] - 1])
        pointing = space_of(self.players).pointing(place, points[0])
        return by_target(place, self.second[pointing, seen[0] - 1, seen[1] - 1])


def by_target(place: int, by_move: Array) -> dict[int, float]:
    return dict(sorted((target_of(place, move), float(value)) for move, value in enumerate(by_move)))


def normalised(weights: Array) -> Array:
    """Scales weights to add up to 1. It sums in order of size, so seat order can't change a bit."""
    shares: Array = weights / np.sort(weights, axis=-1).sum(axis=-1, keepdims=True)
    return shares
