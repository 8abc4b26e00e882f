"""Puzzles: a later round against two bots with known habits, in which a few numbers nearly always win."""

from random import Random

from yomiai.core.bots import Observation
from yomiai.core.coach import Hint
from yomiai.core.puzzles import PuzzlePlan

# By how much working out it takes to tell the next number.
PLAIN = ("same", "winner", "least")
SUMS = ("down", "under", "mean", "ratio.100", "ratio.50")
TRICKY = ("ratio.80", "middle", "swing", "sulk")
HABITS = {1: PLAIN, 2: (*PLAIN, *SUMS[:2]), 3: (*PLAIN, *SUMS, *TRICKY), 4: SUMS, 5: (*SUMS[1:], *TRICKY)}
ANSWERS = {
    1: (8, 25),
    2: (5, 14),
    3: (2, 9),
    4: (2, 5),
    5: (1, 3),
}  # fewest and most good numbers


class BeautyPuzzles:
    def plan(self, difficulty: int, dice: Random) -> PuzzlePlan:
        return PuzzlePlan(tuple(dice.sample(sorted(HABITS[difficulty]), 2)), dice.choice((3, 5, 7)))

    def is_clear(self, difficulty: int, observation: Observation, hint: Hint) -> bool:
        readable = all(rival.high - rival.low <= 6 for rival in hint.expects) and len(hint.best) == 1
        best, good = max(hint.chances), sum(chance > 0.5 for chance in hint.chances)
        least, most = ANSWERS[difficulty]
        return readable and best >= 0.9 and hint.chances[hint.best[0]] == best and least <= good <= most
