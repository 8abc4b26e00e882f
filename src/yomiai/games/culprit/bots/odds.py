"""The exact odds of place 0 against rivals who follow one policy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.bots.space import DECK, Array, Space, space_of


@dataclass(frozen=True)
class Odds:
    """A *world* is [spread, pointing]: the first pointing, and the cards as it left them."""

    openings: Array  # [rival, *world]: the chance of its first move
    reach: Array  # [*world]: the chance of the deal and of all those moves
    replies: Array  # [rival, *world, move]: the chances of its second move
    survival: Array  # [*world, move]
    likelihood: (
        Array  # [pointing, dealt card, held card]: reach, over the worlds that place 0 can't tell apart
    )
    chances: Array  # [pointing, dealt card, held card, move]: survival, averaged over the same


class Worlds:
    """Every deal, under each of some first pointings."""

    def __init__(self, space: Space, pointings: Array) -> None:
        self.space, self.pointings = space, pointings
        players = space.players
        dealt = np.moveaxis(space.spreads[:, space.went_to[pointings, :players]], 2, 0)
        seen = dealt * DECK + space.spreads.T[:players, :, None]
        # [player, *world]: where its first move and its second choice are in a flattened Policy
        self.opening = dealt * players + space.moves[pointings].T[:, None]
        self.situation = space.seen_from[:, None, pointings] * DECK**2 + seen
        self.knowledge = np.arange(len(pointings)) * DECK**2 + seen[0]  # [*world]: what place 0 can tell
        self.survives = survival_table(space, space.losers)
        # [pointing, move]: how many pointings of its kind begin with that move of place 0
        self.twins = (space.kind == pointings[:, None]) @ np.eye(players)[space.moves[:, 0]]

    def odds(self, rivals: Policy, survives: Array | None = None) -> Odds:
        """Works out place 0's odds against these rivals. `survives` replaces the real showdown rule."""
        players = self.space.players
        openings = rivals.first.take(self.opening[1:])
        reach = openings.prod(axis=0) / len(self.space.spreads)
        replies = rivals.second.reshape(-1, players).take(self.situation[1:], axis=0)
        survival = together(list(replies)) @ (self.survives if survives is None else survives)
        likelihood = self._known(reach)
        totals = np.stack([self._known(reach * survival[..., move]) for move in range(players)], axis=-1)
        chances = totals / np.where(likelihood > 0, likelihood, 1)[..., None]
        return Odds(openings, reach, replies, survival, likelihood, chances)

    def first_chances(self, odds: Odds, later: Array) -> Array:
        """Values each [dealt card, first move], given `later`: each [pointing, dealt, held]'s value."""
        chances: Array = DECK * (odds.likelihood * later).sum(axis=2).T @ self.twins
        return chances

    def _known(self, by_world: Array) -> Array:
        totals = np.bincount(self.knowledge.ravel(), by_world.ravel(), len(self.pointings) * DECK**2)
        return totals.reshape(-1, DECK, DECK)


@cache
def worlds_of(players: int) -> Worlds:
    """Returns the worlds for a table size, with one pointing of each kind: 52 of 256 for four players."""
    space = space_of(players)
    return Worlds(space, np.unique(space.kind))


def survival_table(space: Space, losers: Array) -> Array:
    """[spread, the rivals' moves, the move of place 0]: 1 if it survives."""
    survives: Array = (losers != 0).reshape(len(losers), space.players, -1).transpose(0, 2, 1)
    return survives.astype(float, order="C")


def together(chances: Sequence[Array]) -> Array:
    """The chance of each combination of independent moves, which are on the last axis."""
    joint = chances[-1]
    for other in reversed(chances[:-1]):
        joint = np.einsum("...a,...b->...ab", other, joint).reshape(*joint.shape[:-1], -1)
    return joint
