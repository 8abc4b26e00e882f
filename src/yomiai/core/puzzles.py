"""What a game supplies so that puzzles can be found for it: daily ones, and fresh ones on request."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from yomiai.core.bots import Observation
from yomiai.core.coach import Hint
from yomiai.core.options import Settings

EASIEST, DAILY_DIFFICULTY, HARDEST = 1, 3, 5


@dataclass(frozen=True)
class PuzzlePlan:
    """A match that bots play for `steps` steps. The player then takes over seat 0 for one choice."""

    # A hard bot always follows each, and the player is told so; "" for a bot with none.
    habits: tuple[str, ...]
    steps: int
    settings: Settings = field(default_factory=dict)
    state: Any = None  # the opening, if it isn't the game's usual one


class PuzzleSetter(Protocol):
    """Draws candidate puzzles for a game, and picks out the good ones.

    The question is the catalogue key `GAME.coach.puzzle`. A choice marked Best or Good answers it.
    """

    def plan(self, difficulty: int, dice: Random) -> PuzzlePlan:
        """Draws a candidate. It must depend only on its arguments, since daily puzzles ship as seeds."""

    def is_clear(self, difficulty: int, observation: Observation, hint: Hint) -> bool:
        """Whether the position has a clear answer, and is about this hard to see."""
