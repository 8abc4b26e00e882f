"""The open round, imagined many times over, to try choices against."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from yomiai.games.beauty.bots.forecast import Forecast
from yomiai.games.beauty.bots.kernel import Rounds, Verdicts, judge_many
from yomiai.games.beauty.bots.ledger import NOTHING, Array
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import HIGHEST, Rule
from yomiai.games.beauty.rules.view import View

HANDS_IN_STEP = 0.7  # how often a hedger's two numbers are high or low together
PREDICTABLE = (0.55, 0.85)  # chances of naming a number to within 1, from hardly to fully predictable


@dataclass(frozen=True)
class Trials:
    living: tuple[int, ...]
    predictability: Array  # [living seat]: from 0 to 1, for a seat whose number is as good as known
    rounds: Rounds  # shaped [1, trial]

    @classmethod
    def draw(
        cls,
        view: View,
        forecast: Forecast,
        count: int,
        dice: np.random.Generator,
        known: Mapping[int, Array] | None = None,
    ) -> Self:
        """Imagines the round `count` times.

        `known` gives [trial, hand] numbers to use in place of forecasts.
        """
        terms, living = view.round, view.living
        assert terms is not None
        numbers = _draw_numbers(forecast, 2 if Rule.HEDGE in terms.rules else 1, count, dice)
        for seat, choices in (known or {}).items():
            numbers[:, seat] = choices.T
        outside = np.delete(numbers[0], living, axis=0)
        if Rule.INVISIBLE_HAND in terms.rules and view.history:
            written = view.history[-1].sheet.numbers
            if ghosts := [number for seat in living for number in written.get(seat, ())]:
                outside = np.vstack([outside, dice.choice(ghosts, count)])
        lot = dice.random((len(living), 1, count)).argsort(axis=0).astype(np.int16)
        rounds = Rounds(
            numbers=numbers[:, list(living), None],
            rules=terms.rules,
            multiplier=terms.multiplier,
            die=terms.die,
            pairs=tuple((living.index(a), living.index(b)) for a, b in terms.pairs),
            outside_sum=np.maximum(outside, 0).sum(axis=0, dtype=np.int16),
            outside_count=(outside >= 0).sum(axis=0, dtype=np.int16),
            lot=lot,
        )
        return cls(living, _predictability(forecast)[list(living)], rounds)

    def given(self, seat: int, choice: Numbers) -> Self:
        return replace(self, rounds=self._with(seat, np.array([choice])))

    def judge(self, seat: int, choices: Array) -> Verdicts:
        """Judges each of a living seat's [choice, hand] in every trial. Results are [choice, trial]."""
        return judge_many(self._with(seat, choices))

    def _with(self, seat: int, choices: Array) -> Rounds:
        numbers = self.rounds.numbers.repeat(len(choices), axis=2)
        numbers[:, self.living.index(seat)] = choices.T[..., None]
        return replace(self.rounds, numbers=numbers)


def _predictability(forecast: Forecast) -> Array:
    chances = forecast.numbers[0]
    within_one = (chances[:, :-2] + chances[:, 1:-1] + chances[:, 2:]).max(axis=1)
    grade: Array = np.interp(within_one, PREDICTABLE, (0, 1)).astype(np.float32)
    return grade


def _draw_numbers(forecast: Forecast, hands: int, count: int, dice: np.random.Generator) -> Array:
    seats = len(forecast.writes)
    # One draw from each slice of each distribution: steadier than independent draws.
    slices = dice.permuted(np.tile(np.arange(count), (hands, seats, 1)), axis=-1)
    quantiles = (slices + dice.random(slices.shape)) / count
    quantiles = np.where(dice.random((seats, count)) < HANDS_IN_STEP, quantiles[0], quantiles)
    cumulative = forecast.numbers.cumsum(axis=-1)
    numbers = np.empty(quantiles.shape, np.int16)
    for hand in np.ndindex(hands, seats):
        numbers[hand] = np.minimum(np.searchsorted(cumulative[hand], quantiles[hand], "right"), HIGHEST)
    numbers[:, dice.random((seats, count)) >= forecast.writes[:, None]] = NOTHING
    return numbers
