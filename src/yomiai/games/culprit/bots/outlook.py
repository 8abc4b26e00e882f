"""The exact chance of surviving a hand, for each card that a player may point at."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from yomiai.games.culprit.bots.odds import Worlds, survival_table, together
from yomiai.games.culprit.bots.policy import Policy, by_target
from yomiai.games.culprit.bots.space import DECK, Array, Space, space_of, target_of
from yomiai.games.culprit.rules.rulebook import Places
from yomiai.games.culprit.rules.view import Private


def survival_among(
    policies: Mapping[int, Policy],
    private: Private,
    points: Sequence[Places],
    *,
    reversal: bool = True,
    blind: bool = False,
) -> dict[int, float]:
    """For each target, the exact chance of surviving the hand, given a policy for each rival's place.

    It weighs what the rivals' first pointing says about their cards. Before the first exchange, it takes the
    player's second choice to be the best one. For the coach's explanations, it can pretend that there is no
    `reversal`, or that the player is `blind` to their own cards.
    """
    space = space_of(len(policies) + 1)
    worlds = (
        Worlds(space, np.array([space.pointing(private.place, points[0])])) if points else _all_worlds(space)
    )
    rivals = [(move + 1, policies[target_of(private.place, move)]) for move in range(len(policies))]
    dealt, held = np.divmod(worlds.knowledge % DECK**2, DECK)
    possible = (dealt == private.seen[0] - 1) & (held == private.seen[-1] - 1 if points else True) | blind
    table = worlds.survives if reversal else unreversed(space)
    reach = np.prod([policy.first.take(worlds.opening[n][possible]) for n, policy in rivals], axis=0)
    replies = [
        policy.second.reshape(-1, space.players)[worlds.situation[n][possible]] for n, policy in rivals
    ]
    spread, pointing = np.nonzero(possible)
    survives = np.einsum("wr,wrm->wm", together(replies), table[spread])
    totals = np.zeros((len(worlds.pointings), DECK, space.players))  # [pointing, held card, second move]
    np.add.at(totals, (pointing, held[possible]), reach[:, None] * survives)
    if points:
        return by_target(private.place, totals.sum(axis=(0, 1)) / reach.sum())
    first_move = space.moves[:, 0]
    survived = np.bincount(first_move, totals.max(axis=2).sum(axis=1))
    return by_target(private.place, survived / np.bincount(first_move[pointing], reach))


@cache
def _all_worlds(space: Space) -> Worlds:
    return Worlds(space, np.arange(len(space.moves)))


@cache
def unreversed(space: Space) -> Array:
    """The survival table if the lowest card were always out."""
    return survival_table(space, space.after_exchange(space.spreads[:, : space.players].argmin(axis=1)))
