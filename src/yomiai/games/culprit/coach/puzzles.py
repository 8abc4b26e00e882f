"""Puzzles: a hand's last exchange against two bots with known habits, in which one card is clearly best."""

from random import Random

from yomiai.core.bots import Observation
from yomiai.core.coach import Hint
from yomiai.core.puzzles import PuzzlePlan

PLAIN = ("victim", "again", "switch", "late")  # each says where the finger goes
TRACED = ("players", "follow", "untouched", "old_card", "revenge")  # the first exchange has to be followed
BY_CARD = ("low", "high", "odd")  # the first pointing gives away a card
HABITS = {1: PLAIN, 2: (*PLAIN, *TRACED), 3: (*PLAIN, *TRACED, *BY_CARD), 4: (*TRACED, *BY_CARD), 5: BY_CARD}
LEAD = {1: 0.4, 2: 0.3, 3: 0.25, 4: 0.2, 5: 0.2}  # of the best card's chance over the next


class CulpritPuzzles:
    def plan(self, difficulty: int, dice: Random) -> PuzzlePlan:
        return PuzzlePlan(tuple(dice.sample(sorted(HABITS[difficulty]), 2)), 2)

    def is_clear(self, difficulty: int, observation: Observation, hint: Hint) -> bool:
        *_, second, best = sorted(hint.chances.values())
        return bool(best >= 0.75 and best - second >= LEAD[difficulty])
