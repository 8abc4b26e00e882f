"""What a game's bots are given, and what they give back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol, get_args

from yomiai.core.habits import Habits

Level = Literal["easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Observation:
    """Everything that a bot is told before it chooses. A person in its seat would know the same."""

    seat: int
    view: Any
    private: Any
    prompt: Any
    heard: Any = None  # the choice that its partner last asked it to make
    habits: Habits = field(default_factory=dict)  # its own, and those that it knows of
    rival: int | None = None  # the seat of the ladder's rival, if there is one
    company: Mapping[int, Level] = field(default_factory=dict)  # at a rival's table: the other bots' levels
    # For a coach: the seats whose habit the player has not yet identified.
    unnamed: frozenset[int] = frozenset()
    # By a person's seat: `RivalMemory.recall` of their earlier matches, oldest first.
    past: Mapping[int, tuple[Any, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Decision:
    choice: Any
    proposal: Any = None  # the choice that it asks its partner to make
    agrees: bool | None = None  # what it says to the proposal that it heard, truthfully or not


class Bots(Protocol):
    def decide(self, level: Level, observation: Observation, seed: int) -> Decision: ...


class Progress(Protocol):
    def __call__(self, stage: str, done: int, total: int) -> None: ...


@dataclass(frozen=True)
class Training:
    folder: Path
    seed: int
    quick: bool  # a small, weak fit, for trying the pipeline
    progress: Progress
