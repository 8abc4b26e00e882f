"""Every way that a hand can go, as arrays, seen from place 0.

Any other player sees the same by trading place numbers with place 0. A player's *move* k is to point at
place k + 1 in its own numbering, so the last move is always the victim. Cards count from 0 here.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yomiai.games.culprit.rules.rulebook import CARDS, MAX_SEATS, Places, exchange, loser

Array = NDArray[Any]
TABLE_SIZES = tuple(range(2, MAX_SEATS + 1))
DECK = len(CARDS)


def target_of(place: int, move: int) -> int:
    return 0 if move + 1 == place else move + 1


class Space:
    """A *spread* is the cards of the players and the victim; a *pointing* is everyone's move at once."""

    def __init__(self, players: int) -> None:
        self.players = players
        spreads = list(permutations(CARDS, players + 1))
        moves = list(product(range(players), repeat=players))
        points = [tuple(target_of(place, move) for place, move in enumerate(row)) for row in moves]
        self._numbers = {row: number for number, row in enumerate(points)}
        self.spreads = np.array(spreads) - 1  # [spread, place]
        self.moves = np.array(moves)  # [pointing, player]
        self.points = np.array(points)  # [pointing, player]
        # [pointing, place]: where the card now there came from, and where the card that was there went
        self.came_from = np.array([exchange(row).apply(range(players + 1)) for row in points])
        self.went_to = self.came_from.argsort(axis=1)
        self.losers = self.after_exchange([loser(cards, players) for cards in spreads])

        # [player, pointing]: the same pointing in that player's numbering
        self.seen_from = np.array([self._renumbered(self._trade(place)) for place in range(players)])
        orders = [(0, *rivals, players) for rivals in permutations(range(1, players))]
        twins = np.array([self._renumbered(order) for order in orders])
        # Pointings that differ only in which rival is which are of one kind, named by the first of them.
        self.kind = twins.min(axis=0)
        # [pointing, move]: likewise for a second move after a pointing, as move * pointings + pointing
        self.move_kind = ((np.array(orders)[:, None, 1:] - 1) * len(points) + twins[:, :, None]).min(axis=0)

    def after_exchange(self, by_spread: Sequence[int] | Array) -> Array:
        """Looks up `by_spread` for the cards as each exchange leaves them. Shaped [spread, pointing]."""
        lookup = np.zeros((DECK,) * (self.players + 1), int)
        lookup[tuple(self.spreads.T)] = by_spread
        entries: Array = lookup[tuple(np.moveaxis(self.spreads[:, self.came_from], 2, 0))]
        return entries

    def pointing(self, place: int, points: Places) -> int:
        """Returns the index of this pointing, as seen by the player at `place`."""
        return int(self.seen_from[place, self._numbers[points]])

    def _trade(self, place: int) -> Places:
        return tuple({0: place, place: 0}.get(other, other) for other in range(self.players + 1))

    def _renumbered(self, new: Places) -> list[int]:
        old = [new.index(place) for place in range(self.players)]
        return [self._numbers[tuple(new[points[place]] for place in old)] for points in self._numbers]


@cache
def space_of(players: int) -> Space:
    return Space(players)
