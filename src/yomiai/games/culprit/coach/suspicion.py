"""How the coach expects a rival to point while the player has yet to name its habit.

It knows only that the rival has one of the habits. Each is weighed by how well it explains the finished
hands of this match, which the player has seen too.
"""

import numpy as np

from yomiai.core.bots import Level
from yomiai.core.cast import LOYALTY
from yomiai.core.habits import Habit
from yomiai.games.culprit.bots import CulpritBots
from yomiai.games.culprit.bots.habits import HABITS, leaned
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.rules.view import View


def suspected(bots: CulpritBots, level: Level, view: View, seat: int) -> Policy:
    assert view.hand is not None
    sizes = {len(view.hand.seats), *(len(past.seats) for past in view.history)}
    policies = {
        size: [leaned(bots.policies[level, size], [Habit(name, LOYALTY[level])]) for name in HABITS]
        for size in sizes
    }
    weights = np.ones(len(HABITS))
    for past in filter(lambda past: seat in past.seats, view.history):
        place = past.seats.index(seat)
        for number, points in enumerate(past.points):
            seen = [held[place] for held in past.held[: number + 1]]
            weights *= [
                policy.chances(place, seen, past.points[:number])[points[place]]
                for policy in policies[len(past.seats)]
            ]
    weights /= weights.sum()
    candidates = policies[len(view.hand.seats)]
    return Policy(
        np.tensordot(weights, [policy.first for policy in candidates], 1),
        np.tensordot(weights, [policy.second for policy in candidates], 1),
    )
