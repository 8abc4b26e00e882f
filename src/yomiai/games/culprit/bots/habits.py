"""The habits that a rival may have, or find in a person. None depends on how the seats are numbered."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from yomiai.core.habits import Habit
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.bots.space import DECK, Array, Space, space_of

CARD = np.arange(1, DECK + 1)[:, None]


def _victim(space: Space) -> Array:
    victim: Array = np.arange(space.players) == space.players - 1
    return victim


def _pointed_at(space: Space, places: Array) -> Array:
    """[pointing, 1, 1, move]: whether the move's target is one of that pointing's places."""
    found: Array = (places[:, :, None] == np.arange(1, space.players + 1)).any(axis=1)
    return found[:, None, None]


def _by_card(cards: Array) -> Callable[[Space], tuple[Array, Array]]:
    """Makes the habit of pointing at the victim when holding these cards, and otherwise at a player."""
    return lambda space: (cards == _victim(space), cards == _victim(space))


NEVER = np.zeros(1, bool)
# Each habit's moves, shaped to broadcast to a policy's `first` and `second`. Where none fits, it doesn't
# apply.
HABITS: dict[str, Callable[[Space], tuple[Array, Array]]] = {
    "victim": lambda space: (_victim(space), _victim(space)),
    "players": lambda space: (~_victim(space), ~_victim(space)),
    "switch": lambda space: (_victim(space), ~_victim(space)),
    "late": lambda space: (~_victim(space), _victim(space)),
    "low": _by_card(CARD <= 2),
    "high": _by_card(CARD >= 4),
    "odd": _by_card(CARD % 2 == 1),
    "again": lambda space: (NEVER, _pointed_at(space, space.points[:, :1])),
    "follow": lambda space: (NEVER, _pointed_at(space, space.points[:, 1:])),
    "untouched": lambda space: (NEVER, ~_pointed_at(space, space.points)),
    "old_card": lambda space: (NEVER, _pointed_at(space, space.went_to[:, :1])),
    "revenge": lambda space: (NEVER, _pointed_at(space, (space.points == 0) * np.arange(space.players))),
}


@cache
def fitting(name: str, players: int) -> Policy:
    """Returns a policy-shaped mask, with 1 for each move that fits the habit."""
    first, second = HABITS[name](space_of(players))
    shape = Policy.uniform(players)
    return Policy(first + np.zeros_like(shape.first), second + np.zeros_like(shape.second))


def leaned(policy: Policy, habits: Sequence[Habit]) -> Policy:
    """Makes a policy keep to each habit at its rate. Among moves that fit, it keeps its own preferences."""

    def lean(chances: Array, fits: Array, rate: float) -> Array:
        share = (chances * fits).sum(axis=-1, keepdims=True)
        kept = np.where(share > 0, chances * fits / np.maximum(share, 1e-300), chances)
        mixed: Array = rate * kept + (1 - rate) * chances
        return mixed

    for habit in reversed(habits):
        fits = fitting(habit.name, policy.players)
        policy = Policy(
            lean(policy.first, fits.first, habit.rate), lean(policy.second, fits.second, habit.rate)
        )
    return policy
