"""The habits that a rival may have, or find in a person: each is a set of numbers, given the past."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean

import numpy as np

from yomiai.core.habits import Habit
from yomiai.games.beauty.bots.ledger import Array, winning_number
from yomiai.games.beauty.bots.shapes import NUMBERS
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import Played

# Under these, a number isn't a free guess at the target.
DISTORTING = frozenset({Rule.CONTRARIAN, Rule.PRISONERS_DILEMMA, Rule.RATCHET, Rule.HEDGE})
HIGH = 90
MEMORY_WEIGHT = 5  # in rounds of the present match, which may show that someone has changed
NAMES = (
    *("same", "middle", "swing", "winner", "mean", "down", "sulk", "under", "least", "fives"),
    *(f"ratio.{percent}" for percent in range(50, 140, 10)),
    *(f"opens.{number}" for number in range(0, 101, 5)),
    *(f"likes.{number}" for number in NUMBERS),
)


@dataclass(frozen=True)
class Situation:
    """What one seat has to go by as a round opens."""

    history: Sequence[Played]
    rules: Sequence[Rule]
    seat: int

    def fitting(self, name: str) -> Array | None:
        """Marks the numbers from 0 to 100 that fit the habit. None if it doesn't apply in this round."""
        kind, _, figure = name.partition(".")
        if not DISTORTING.isdisjoint(self.rules):
            return None
        match kind:
            case "likes":
                return _near(int(figure), 0)
            case "opens":
                return None if self.history else _near(int(figure), 3)
            case "fives":
                return np.asarray(NUMBERS % 5 == 0)
            case "middle":
                return _near(50, 5)
            case "swing":
                return NUMBERS >= HIGH if len(self.history) % 2 else None
        return self._after_a_round(kind, figure)

    def _after_a_round(self, kind: str, figure: str) -> Array | None:
        last = self.history[-1] if self.history else None
        if last is None or last.target is None or not last.sheet.numbers.get(self.seat):
            return None
        target, own, numbers = (
            float(Fraction(last.target)),
            last.sheet.numbers[self.seat][0],
            self._last_numbers(),
        )
        winner = winning_number(last, target)
        if kind == "sulk":
            lost = sum(self.seat not in past.winners for past in self.history[-2:])
            return NUMBERS >= HIGH if lost == 2 and own < HIGH else None
        if kind == "ratio":
            return _near(int(figure) / 100 * target, 1 + 0.04 * target)
        cues = {"same": own, "down": own - 5, "winner": winner, "under": winner - 3}
        return _near((cues | {"mean": fmean(numbers), "least": min(numbers)})[kind], 1)

    def usual(self) -> Array:
        """Returns each number's chance from someone who has no habit, and only watches the last mean."""
        numbers = self._last_numbers()
        centre, spread = (0.8 * fmean(numbers) + 2, 0.35) if numbers else (40, 0.5)
        bump = np.exp(-(np.log((NUMBERS + 2) / centre) ** 2) / (2 * spread**2)) / (NUMBERS + 2)
        chances: Array = 0.8 * bump / bump.sum() + 0.2 / len(NUMBERS)
        return chances

    def rate(self, habit: Habit) -> float:
        """The remembered rate, moved by what this match has shown."""
        seen = [
            fits[past.sheet.numbers[self.seat][0]]
            for index, past in enumerate(self.history)
            if past.sheet.numbers.get(self.seat)
            and (fits := Situation(self.history[:index], past.sheet.rules, self.seat).fitting(habit.name))
            is not None
        ]
        return float((MEMORY_WEIGHT * habit.rate + sum(seen)) / (MEMORY_WEIGHT + len(seen)))

    def _last_numbers(self) -> list[int]:
        return [n for held in self.history[-1].sheet.numbers.values() for n in held] if self.history else []


def leaned(chances: Array, situation: Situation, habits: Sequence[Habit]) -> Array:
    """Raises a forecast until each habit's numbers are as likely as its rate. The first habit wins."""
    for habit in reversed(habits):
        if (fits := situation.fitting(habit.name)) is not None:
            rate, share = situation.rate(habit), chances[fits].sum()
            if 0 < share < rate:
                chances = chances * np.where(fits, rate / share, (1 - rate) / (1 - share))
    return chances


def _near(number: float, reach: float) -> Array:
    near: Array = np.abs(NUMBERS - min(max(number, 0), NUMBERS[-1])) <= reach
    return near
