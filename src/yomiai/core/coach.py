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
GOOD, LOOSE = 0.35, 0.75  # the largest share of the stake that a Good, and a Loose, choice may give up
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
    """The coach's verdict on one choice. Chances are from 0 to 1, of whatever the step is played for.

    Every game marks a choice by its `gap` over its `stake`. If the best choice wins 50% of the time and a
    random one 10%, the stake is 0.4. A choice that wins 40% has a gap of 0.1, so it gave up a quarter.
    """

    chance: float
    best_chance: float
    gap: float  # 0 for a choice that is too close to the best to call
    stake: float
    skill: Text  # the verdict on the choice
    hint: Hint  # what the coach would have said
    counts: bool = True  # toward the match's quality; False if every choice would have been marked best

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
    """Scores a match: 100 for the coach's own choices, about 0 for random ones, None if none mattered."""
    grades = [grade for grade in grades if grade.counts]
    gaps, stakes = (
        sum(min(grade.gap, WORST * grade.stake) for grade in grades),
        sum(grade.stake for grade in grades),
    )
    return round(100 * max(1 - gaps / stakes, 0)) if grades else None


class Luck(Struct, frozen=True):
    """What a choice got against what it could expect, in rounds won, nights survived or bouts won."""

    got: int
    expected: float
    text: Text
    surprising: bool


def one_try(game: str, grade: Grade, *, came_off: bool) -> Luck:
    """Returns the luck of a choice that either succeeds or fails, such as a bid to win one round."""
    surprise = grade.chance < 1 / 4 if came_off else grade.chance > 2 / 3
    kind = ("won", "lucky")[surprise] if came_off else ("lost", "unlucky")[surprise]
    return Luck(int(came_off), grade.chance, Text(f"{game}.coach.luck.{kind}"), surprise)


@dataclass(frozen=True)
class Decided:
    """A choice that was made, with the situation in which it was made."""

    observation: Observation
    choice: Any


class Coach(Protocol):
    @property
    def pictured(self) -> tuple[str, ...]:
        """The kinds of beat that best show a choice in a review."""

    def hint(self, observation: Observation, rivals: Rivals, seed: int, draft: Any = None) -> Hint | None:
        """Suggests a choice. None if nothing is at stake. `draft` is the unfinished choice, as JSON."""

    def grade(self, decided: Decided, rivals: Rivals, seed: int) -> Grade | None: ...

    def luck(self, decided: Decided, grade: Grade, view: Any) -> Luck | None:
        """Compares what happened with its chance. None if this later `view` doesn't show the outcome."""

    def describe(self, decided: Decided) -> Text:
        """Names the moment and the choice, such as "Round 4: you wrote 61"."""

    def expected(self, bot: Observation, level: Level, seat: int, seed: int) -> Text | None:
        """Says what a bot expected the player in `seat` to choose."""

    def count(self, match: Sequence[Decided], end: Any) -> Counts:
        """Counts how often one seat's choices fitted each habit, using only what the view `end` shows."""

    def faults(self, matches: Sequence[Sequence[Decided]]) -> tuple[Text, ...]:
        """Lists the mistakes that a player has repeated in recent matches, more often than by chance."""

    def lesson(self) -> tuple[Any, int]:
        """Returns the opening state of a one-minute first match, and how many participants to seat."""


class EntryAdvisor(Protocol):
    """Works out advice that a game's editor shows to every player, and that needs the bots' model."""

    def aid(self, observation: Observation, rivals: Rivals, seed: int, draft: Any) -> Any:
        """Returns the advice for one seat. `draft` is a legal choice, or None."""
