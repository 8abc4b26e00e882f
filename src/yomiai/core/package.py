"""All that a game hands the catalogue. Its loaders import on first use, since numpy is slow to load."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from yomiai.core.bots import Bots, Training
from yomiai.core.cast import Ladder
from yomiai.core.coach import Coach, EntryAdvisor
from yomiai.core.game import AnyGame
from yomiai.core.memory import RivalMemory
from yomiai.core.paths import MODELS
from yomiai.core.puzzles import PuzzleSetter
from yomiai.core.text import Refusal, Text

OwnBots = TypeVar("OwnBots", bound=Bots)
Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Drill:
    state: Any
    seats: int  # how many participants to seat
    habit: str = ""  # the habit that all the drill's bots have


class Drills(Protocol):
    """A game's drills: short practice matches, each on a topic such as one rule.

    A topic has the catalogue keys `GAME.drill.TOPIC.tip`, and a name under `GAME.drill` or `GAME.rule`.
    """

    @property
    def topics(self) -> Sequence[str]: ...

    @property
    def combine(self) -> bool:
        """Whether several topics may be taken at once."""

    def opening(self, topics: Sequence[str], seats: int) -> Drill:
        """Sets up a short match on these topics. Raises a Refusal if they don't go together."""


def only_topic(drills: Drills, topics: Sequence[str]) -> str:
    if len(topics) != 1 or topics[0] not in drills.topics:
        raise Refusal("drill.refuse.one")
    return topics[0]


@dataclass(frozen=True, eq=False)
class GamePackage(Generic[OwnBots]):
    """One game and its parts. The parts after `train` are optional, as is the game's own `careers`."""

    game: AnyGame
    load_bots: Callable[[Path], OwnBots]
    make_coach: Callable[[OwnBots], Coach]
    judge: Callable[[Fields], dict[str, Any]]
    answer_advice: Callable[[Fields, OwnBots], dict[str, Any]]
    train: Callable[[Training], None]
    make_advisor: Callable[[OwnBots], EntryAdvisor] | None = None
    drills: Callable[[], Drills] | None = None
    glossary: Callable[[], Sequence[tuple[Text, Text]]] | None = None  # terms, each with its explanation
    ladder: Ladder | None = None
    make_memory: Callable[[OwnBots], RivalMemory] | None = None
    puzzles: Callable[[], PuzzleSetter] | None = None
    lesson_habit: str = ""  # the lesson's bots always follow it, so that they do what its tips say
    _bots: dict[Path, OwnBots] = field(default_factory=dict, init=False)
    _coaches: dict[Path, Coach] = field(default_factory=dict, init=False)

    def bots(self, models: Path = MODELS) -> OwnBots:
        if models not in self._bots:
            self._bots[models] = self.load_bots(models)
        return self._bots[models]

    def coach(self, models: Path = MODELS) -> Coach:
        if models not in self._coaches:
            self._coaches[models] = self.make_coach(self.bots(models))
        return self._coaches[models]

    def advisor(self, models: Path = MODELS) -> EntryAdvisor:
        assert self.make_advisor is not None
        return self.make_advisor(self.bots(models))

    def memory(self, models: Path = MODELS) -> RivalMemory | None:
        return self.make_memory(self.bots(models)) if self.make_memory else None

    def advise(self, fields: Fields, models: Path = MODELS) -> dict[str, Any]:
        return self.answer_advice(fields, self.bots(models))


AnyPackage = GamePackage[Any]
