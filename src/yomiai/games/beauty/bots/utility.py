"""What the result of a round is worth to a seat, as a rough chance of finishing first."""

from math import sqrt

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.view import View

DECISIVENESS = 1.2  # log odds for a lead of one standard deviation of what is still to come
EDGE = 0.25  # what a bot expects to gain on the others each round, in standard deviations
POINT = 0.004  # points still count a little when first place is settled either way
LAST_ROUND_WEIGHT = 2


def first_place_worth(view: View, seat: int, deltas: Array) -> Array:
    """Values a round's result as a rough chance of finishing first. `deltas` is [living seat, ...]."""
    assert view.round is not None
    me = view.living.index(seat)
    before = np.array([view.scores[living] for living in view.living], np.float32)
    scores = before.reshape(-1, *(1,) * (deltas.ndim - 1)) + deltas
    swing = (len(before) + 2) / 2 if Rule.WINNER_TAKE_ALL in view.round.rules else 1
    if view.rounds is None:
        strength = np.maximum(scores, np.float32(0.01)) ** 2
        chance = strength[me] / strength.sum(axis=0)
    else:
        left = view.rounds - view.round.number
        spread = swing * sqrt(left - 1 + LAST_ROUND_WEIGHT**2) if left else 0.1
        edge = EDGE * swing * (left - 1 + LAST_ROUND_WEIGHT) if left else 0
        leads = (scores - (scores[me] + edge)) * (DECISIVENESS / spread)
        leads[me] = 0
        chance = 1 / np.exp(leads.clip(-30, 30)).sum(axis=0)
    worth: Array = chance + np.float32(POINT / swing / view.round.multiplier) * deltas[me]
    return worth


def points_worth(view: View, seat: int, deltas: Array) -> Array:
    """Values a round's result by the seat's own points alone: a win is worth 0.1 more than a loss."""
    assert view.round is not None
    swing = (len(view.living) + 2) / 2 if Rule.WINNER_TAKE_ALL in view.round.rules else 1
    worth: Array = np.float32(0.05 / swing / view.round.multiplier) * deltas[view.living.index(seat)]
    return worth
