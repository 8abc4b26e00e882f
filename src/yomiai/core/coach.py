"""What a game's coach says. It is given a seat's `Observation`, so it knows only what that player could."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from msgspec import Struct

from yomiai.core.bots import Level, Observation
from yomiai.core.habits import Counts
from yomiai.core.text import Text

Rivals = Mapping[int, Level | None]  # by seat; None for a person
Mark = Literal["best", "good", "loose", "miss"]
GOOD, LOOSE = 0.35, 0.75  # the most loss that each of those marks allows
WORST = 1.5  # in stakes: the most that one choice can cost a match's quality


class Hint(Struct, frozen=True):
    chances: Any  # for the game's screen to draw
    best: Any  # a choice
    summary: Text
    why: Text
    assumes: Text  # about the opponents
    differs: bool = False  # `best` is an idea that the screen may offer to apply
    expects: Any = None  # of the opponents, for the game's screen to draw


class Grade(Struct, frozen=True):
    """Chances are from 0 to 1, and are of whatever the step is played for.

    Every game has the one standard: the `gap` to the coach's own choice, over the gap of choosing blindly.
    """

    chance: float
    best_chance: float
    gap: float  # 0 for a choice that is too close to the best to call
    stake: float
    skill: Text  # the verdict on the choice
    hint: Hint  # what the coach would have said
    counts: bool = True  # toward quality: not if every choice would have been marked best

    @property
    def loss(self) -> float:
        return min(self.gap / self.stake, 1)

    @property
    def mark(self) -> Mark:
        return mark_of(self.gap, self.stake)

    @property
    def sound(self) -> bool:
        return self.mark in ("best", "good")


def mark_of(gap: float, stake: float) -> Mark:
    return "best" if not gap else "good" if gap < GOOD * stake else "loose" if gap < LOOSE * stake else "miss"


def quality_of(grades: Sequence[Grade]) -> int | None:
    """100 for the coach's own choices, and about 0 for blind ones. None if no choice mattered."""
    grades = [grade for grade in grades if grade.counts]
    gaps, stakes = (
        sum(min(grade.gap, WORST * grade.stake) for grade in grades),
        sum(grade.stake for grade in grades),
    )
    return round(100 * max(1 - gaps / stakes, 0)) if grades else None


class Luck(Struct, frozen=True):
    """In rounds won, nights survived or bouts won."""

    got: int
    expected: float
    text: Text
    surprising: bool


def one_try(game: str, grade: Grade, *, came_off: bool) -> Luck:
    """For a choice that either comes off or doesn't."""
    surprise = grade.chance < 1 / 4 if came_off else grade.chance > 2 / 3
    kind = ("won", "lucky")[surprise] if came_off else ("lost", "unlucky")[surprise]
    return Luck(int(came_off), grade.chance, Text(f"{game}.coach.luck.{kind}"), surprise)


@dataclass(frozen=True)
class Decided:
    """A choice that was made, and how things stood for it."""

    observation: Observation
    choice: Any


class Coach(Protocol):
    pictured: str  # the kind of beat that best shows a choice in a review

    def hint(self, observation: Observation, rivals: Rivals, seed: int, draft: Any = None) -> Hint | None:
        """`draft` is the player's unfinished choice, as JSON. None if nothing is at stake."""

    def grade(self, decided: Decided, rivals: Rivals, seed: int) -> Grade | None: ...

    def luck(self, decided: Decided, grade: Grade, view: Any) -> Luck | None:
        """Sets what happened against the chance of it. None unless this later view tells."""

    def describe(self, decided: Decided) -> Text:
        """Names the moment and the choice, such as "Round 4: you wrote 61"."""

    def expected(self, bot: Observation, level: Level, seat: int, seed: int) -> Text | None:
        """What this bot thought that `seat` would choose."""

    def count(self, match: Sequence[Decided], end: Any) -> Counts:
        """How one seat's choices fitted each habit, as far as the match's last view has made that public."""

    def faults(self, matches: Sequence[Sequence[Decided]]) -> tuple[Text, ...]:
        """What a player keeps getting wrong, over their recent matches. Only what the numbers bear out."""

    def lesson(self) -> tuple[Any, int]:
        """The opening state of a one-minute first match, and the number of seats that the table brings."""


class EntryAdvisor(Protocol):
    """What an editor shows everyone, at any table, and only the bots' model can work out."""

    def aid(self, observation: Observation, rivals: Rivals, seed: int, draft: Any) -> Any:
        """`draft` is a legal choice, or None."""
