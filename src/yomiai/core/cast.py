"""The rivals. Each plays its level's fitted model, and keeps to one habit in each game."""

from collections.abc import Mapping
from dataclasses import dataclass

from yomiai.core.bots import Level
from yomiai.core.game import AnyGame
from yomiai.core.habits import Habit
from yomiai.core.options import Settings
from yomiai.core.people import Participant
from yomiai.core.text import catalogue

LOYALTY: dict[Level, float] = {"easy": 0.9, "normal": 0.85, "hard": 0.8, "master": 0.7}
TOP = "master"  # the plain level, which ends every ladder


@dataclass(frozen=True)
class Rival:
    """Its name and lines are the catalogue keys `rival.ID` and `rival.ID.LINE`."""

    level: Level
    face: str
    remembers: bool = False  # people's habits, from match to match


CAST = {
    "daruma": Rival("easy", "daruma-2"),
    "onigiri": Rival("easy", "onigiri-7"),
    "fugu": Rival("easy", "fugu-4"),
    "kappa": Rival("normal", "kappa-6"),
    "maneki": Rival("normal", "maneki-7"),
    "chochin": Rival("normal", "chochin-4"),
    "kuri": Rival("hard", "kuri-4", remembers=True),
    "snowball": Rival("hard", "snowball-3", remembers=True),
    "oni": Rival("hard", "oni-1", remembers=True),
    "tsuru": Rival("master", "tsuru-2", remembers=True),
    "ninja": Rival("master", "ninja-5", remembers=True),
    "tengu": Rival("master", "tengu-2", remembers=True),
    TOP: Rival("master", "master-5"),
}


@dataclass(frozen=True)
class Ladder:
    """How a game is played against one rival. Plain bots of its level take the other seats."""

    habits: Mapping[str, str]  # by rival
    seats: int
    settings: Settings

    def terms(self, game: AnyGame, rival: str) -> dict[str, str]:
        fills = {option.key: CAST[rival].level for option in game.options if option.key == "rivals"}
        return {**self.settings, **fills}

    def seat(self, rival: str) -> Participant:
        who, alias = CAST[rival], f"rival.{rival}"
        habits = (Habit(self.habits[rival], LOYALTY[who.level]),) if rival in self.habits else ()
        return Participant(catalogue("en")[alias], who.face, who.level, alias, rival=rival, habits=habits)
