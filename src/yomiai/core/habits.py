"""Habits: kinds of choice that someone keeps making, such as writing the same number again.

Each rival has one, and strong rivals look for the player's.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from yomiai.core.evidence import beyond_chance
from yomiai.core.text import Text, text

FEWEST_HITS = 3
MOSTLY = 0.5
MOST_NAMED = 3
FIRM = 0.6  # a rival exploits only habits followed this often: a weaker one is often a run of luck


class Habit(Struct, frozen=True):
    name: str  # a game's own; it may end in a dot and a number
    rate: float  # how often it is followed, where it arises


Habits = Mapping[int, tuple[Habit, ...]]  # by seat


class Count(Struct, frozen=True, array_like=True):
    hits: int = 0
    tries: int = 0
    expected: float = 0  # the hits of someone without the habit

    def __add__(self, other: "Count") -> "Count":
        return Count(self.hits + other.hits, self.tries + other.tries, self.expected + other.expected)

    def shows(self, doubt: float, fewest_hits: int = FEWEST_HITS) -> bool:
        """Whether the habit was mostly followed, and the chance of that by luck is below `doubt`."""
        often = self.hits >= max(fewest_hits, MOSTLY * self.tries)
        return often and beyond_chance(self.hits, self.tries, self.expected / self.tries, doubt)


Counts = Mapping[str, Count]


def summed(parts: Iterable[Counts]) -> dict[str, Count]:
    total: dict[str, Count] = {}
    for counts in parts:
        for name, count in counts.items():
            total[name] = total.get(name, Count()) + count
    return total


def clearest(counts: Counts, doubt: float) -> dict[str, Count]:
    """Picks the habits that the counts show beyond chance, clearest first, and one of each kind."""
    shown = sorted(
        (n for n in counts if counts[n].shows(doubt)), key=lambda n: counts[n].expected - counts[n].hits
    )
    kinds: dict[str, str] = {}
    for name in shown:
        kinds.setdefault(name.partition(".")[0], name)
    return {name: counts[name] for name in list(kinds.values())[:MOST_NAMED]}


def firmest(counts: Counts, doubt: float) -> dict[str, Count]:
    return clearest({name: count for name, count in counts.items() if _rate(count) >= FIRM}, doubt)


def remembered(counts: Counts) -> tuple[Habit, ...]:
    return tuple(Habit(name, _rate(count)) for name, count in counts.items())


def _rate(count: Count) -> float:
    """Estimates how often a habit is followed: a little low, since it was picked for standing out."""
    return round(count.hits / (count.tries + 1), 2)


def habit_text(game: str, name: str) -> Text:
    kind, _, number = name.partition(".")
    return text(f"{game}.habit.{kind}", number=number)


def trigger_text(game: str, name: str) -> Text:
    """Says when a rival's habit comes out, and what to do about it."""
    kind, _, number = name.partition(".")
    return text(f"{game}.habit.{kind}.trigger", number=number)


def evidence_text(game: str, name: str, count: Count) -> Text:
    return text("habit.seen", habit=habit_text(game, name), hits=count.hits, tries=count.tries)
