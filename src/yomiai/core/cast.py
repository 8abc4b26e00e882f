"""The rivals: named bots that a solo player beats one by one to climb a game's ladder.

Each plays its level's fitted model, has one habit in each game, and sets the terms of its own match.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from yomiai.core.bots import Level
from yomiai.core.game import AnyGame
from yomiai.core.habits import Habit
from yomiai.core.options import Settings, complete
from yomiai.core.people import Participant
from yomiai.core.text import Text, catalogue, text

LOYALTY: dict[Level, float] = {"easy": 0.9, "normal": 0.85, "hard": 0.8, "master": 0.7}
TOP = "master"  # Owl, who has no habit and ends every ladder
# The stars needed to pass each step; more higher up, so that luck alone climbs slowly.
STARS = (1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3)


@dataclass(frozen=True)
class Rival:
    """One rival. Its name and lines are the catalogue keys `rival.ID` and `rival.ID.LINE`."""

    level: Level
    face: str
    remembers: bool = False  # people's habits and choices, from match to match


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
    TOP: Rival("master", "master-5", remembers=True),
}


@dataclass(frozen=True)
class RivalTable:
    """The match that a rival invites the player to. The player has seat 0, and the rival seat 1.

    For example, `RivalTable(("easy", "hard"), {"rounds": "10"})` is ten rounds at a table of four.
    """

    company: tuple[Level, ...] = ()  # the plain bots in the further seats
    settings: Settings = field(default_factory=dict)
    opening: Callable[[Settings, int], Any] | None = None  # in place of `Game.start`, for set rules


@dataclass(frozen=True)
class Ladder:
    """A game's rivals, and the match that each offers.

    A rival with no entry in `tables` uses `settings` and `seats`, with plain bots of its own level.
    All the bots are rated at that table too.
    """

    habits: Mapping[str, str]  # by rival, from the lowest step up. Owl comes after them.
    seats: int
    settings: Settings
    tables: Mapping[str, RivalTable] = field(default_factory=dict)

    @property
    def order(self) -> tuple[str, ...]:
        return (*self.habits, TOP)

    def table(self, rival: str) -> RivalTable:
        return self.tables.get(rival, RivalTable((CAST[rival].level,) * (self.seats - 2), self.settings))

    def terms(self, game: AnyGame, rival: str) -> dict[str, str]:
        """Returns the full settings of a rival's match. Extra bots are of the rival's level by default."""
        fills = {option.key: CAST[rival].level for option in game.options if option.key == "rivals"}
        return complete(game.options, {**fills, **self.table(rival).settings}, solo=True)

    def opening(self, game: AnyGame, rival: str) -> Any:
        table = self.table(rival)
        return (table.opening or game.start)(self.terms(game, rival), 2 + len(table.company))

    def announcement(self, game: AnyGame, rival: str) -> Text:
        """Describes the table: in the game's own words `GAME.rival.ID.table`, or else by its size."""
        if (key := f"{game.id}.rival.{rival}.table") in catalogue("en"):
            return Text(key)
        return text("rivals.table", count=len(game.standings(self.opening(game, rival))))

    def seat(self, rival: str, *, named: bool = True) -> Participant:
        """Returns the rival as a participant. `named` is whether the player has identified its habit."""
        who, alias = CAST[rival], f"rival.{rival}"
        habits = (Habit(self.habits[rival], LOYALTY[who.level]),) if rival in self.habits else ()
        name, unnamed = catalogue("en")[alias], bool(habits) and not named
        return Participant(name, who.face, who.level, alias, rival=rival, habits=habits, unnamed=unnamed)
