"""Players who follow one simple pattern exactly, as someone trying to farm the bots would."""

from collections.abc import Callable
from random import Random

import numpy as np

from yomiai.core.bots import Observation
from yomiai.games.beauty.bots.ledger import OPENING_GUESS, winning_number
from yomiai.games.beauty.bots.search import nearest_legal
from yomiai.games.beauty.rules.rulebook import RATIO
from yomiai.games.beauty.rules.view import View
from yomiai.games.beauty.training.matches import Player


def cycle(*numbers: int) -> Player:
    """Makes a player who writes these numbers in turn. Given one number, it always writes that."""
    return _following(lambda view: numbers[len(view.history) % len(numbers)])


def times_target(ratio: float, offset: float = 0) -> Player:
    return _following(lambda view: ratio * _last_target(view) + offset)


def times_winner(ratio: float, offset: float = 0) -> Player:
    def wish(view: View) -> float:
        target = _last_target(view)
        return ratio * (winning_number(view.history[-1], target) if view.history else target) + offset

    return _following(wish)


def farmer(dice: Random) -> Player:
    return dice.choice(
        (
            cycle(dice.choice((0, 100, dice.randint(0, 45), dice.randint(0, 45)))),
            cycle(*(dice.choice((0, 100, dice.randint(0, 50))) for _ in range(dice.randint(2, 3)))),
            times_target(dice.uniform(0.3, 1.1)),
            times_target(1, -dice.uniform(0, 12)),
            times_winner(dice.uniform(0.4, 1.1)),
        )
    )


def _following(wish: Callable[[View], float]) -> Player:
    def play(observation: Observation, dice: Random) -> tuple[int, ...]:
        return nearest_legal(observation.prompt, np.full(observation.prompt.count, wish(observation.view)))

    return play


def _last_target(view: View) -> float:
    known = (
        float(shown)
        for past, shown in zip(view.history[::-1], view.targets[::-1], strict=True)
        if past.target
    )
    return next(known, float(RATIO) * OPENING_GUESS)
