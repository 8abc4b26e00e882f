"""One bout: the columns, then the tie-break value, then the banzuke."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from typing import Literal

from msgspec import Struct

from yomiai.games.sumo.rules.figures import UNIT, Figures
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.strategies import (
    ON_ONE_COLUMN,
    ON_TIEBREAK,
    RETIRE,
    UNCONDITIONAL,
    Fighter,
    effect,
)
from yomiai.games.sumo.rules.terms import COLUMNS, Side, Title

Decision = Literal["columns", "tiebreak", "rank"]


class Modifier(Struct, frozen=True):
    source: str  # a strategy's letter, an age, or "injured"
    amount: int  # hundredths, for all its copies
    copies: int = 1

    @property
    def tiebreak(self) -> int:
        return self.amount if self.source in tuple(ON_TIEBREAK) else 0

    @property
    def columns(self) -> tuple[int, ...]:
        if self.source in tuple(ON_ONE_COLUMN):
            return tuple(self.amount * (letter == self.source) for letter in ON_ONE_COLUMN)
        return (0 if self.tiebreak else self.amount,) * COLUMNS


class Strength(Struct, frozen=True):
    """A wrestler's columns and tie-break value in one bout, in hundredths, with the modifiers applied."""

    columns: tuple[int, ...]
    tiebreak: int
    modifiers: tuple[Modifier, ...] = ()


def plain_digits(own: Strength) -> Digits:
    """The digits that were entered, before any modifier."""
    added = [sum(modifier.columns[column] for modifier in own.modifiers) for column in range(COLUMNS)]
    return tuple((value - extra) // UNIT for value, extra in zip(own.columns, added, strict=True))


class Outcome(Struct, frozen=True):
    east: Strength
    west: Strength
    winner: Side
    by: Decision
    columns: tuple[int, int]  # won by east, by west


def strength(digits: Digits, title: Title, modifiers: Sequence[Modifier], figures: Figures) -> Strength:
    columns = zip((digit * UNIT for digit in digits), *(m.columns for m in modifiers), strict=True)
    tiebreak = prod(digits) * figures[f"title.{title}.factor"] + sum(m.tiebreak for m in modifiers)
    return Strength(tuple(map(sum, columns)), tiebreak, tuple(modifiers))


def modifiers_of(own: Fighter, rival: Fighter, final_day: bool, figures: Figures) -> list[Modifier]:
    found = []
    if own.injured:
        found.append(Modifier("injured", figures["injured.change"]))
    elif len(own.record) + 1 >= figures["basho.age_bout"]:
        found.append(Modifier(own.age, figures[f"age.{own.age}.change"]))
    for letter in sorted(set(own.strategies) - {RETIRE}):
        copies = own.strategies.count(letter)
        found.append(Modifier(letter, copies * effect(letter, own, rival, final_day, figures), copies))
    return [modifier for modifier in found if modifier.amount]


def sure_modifiers(strategies: str, figures: Figures) -> list[Modifier]:
    """Returns the modifiers of those strategies that apply in every bout, whoever the rival is."""
    kept = "".join(letter for letter in strategies if letter in UNCONDITIONAL)
    anyone = Fighter((), "maegashira", 1, "prime", 0)
    return [Modifier(letter, effect(letter, anyone, anyone, False, figures)) for letter in kept]


def fight(east: Fighter, west: Fighter, figures: Figures, *, final_day: bool = False) -> Outcome:
    left = strength(east.digits, east.title, modifiers_of(east, west, final_day, figures), figures)
    right = strength(west.digits, west.title, modifiers_of(west, east, final_day, figures), figures)
    return _decide(left, right, columns_won(left.columns, right.columns), east.position < west.position)


def playoff(east: Fighter, west: Fighter) -> Outcome:
    left, right = (Strength(tuple(d * UNIT for d in f.digits), prod(f.digits) * UNIT) for f in (east, west))
    return _decide(left, right, (0, 0), east.position < west.position)


def columns_won(east: Sequence[int], west: Sequence[int]) -> tuple[int, int]:
    pairs = list(zip(east, west, strict=True))
    return sum(e > w for e, w in pairs), sum(w > e for e, w in pairs)


def margins_of(outcome: Outcome) -> tuple[int, ...]:
    """The winner's lead in each column."""
    sign = 1 if outcome.winner == "east" else -1
    return tuple(sign * (e - w) for e, w in zip(outcome.east.columns, outcome.west.columns, strict=True))


def technique_of(outcome: Outcome) -> str:
    """The winning technique (kimarite), from how the columns fell. Worded by `sumo.technique.KEY`."""
    margins = margins_of(outcome)
    leads = list(accumulate((margin > 0) - (margin < 0) for margin in margins))
    if outcome.by != "columns":
        return "yoritaoshi" if outcome.by == "tiebreak" else "isamiashi"
    if min(leads) < -1:
        return "utchari"
    if min(leads) < 0:
        return "uwatenage" if margins[-1] > 0 else "hatakikomi"
    if leads[2] == 3:
        return "tsukidashi"
    if min(margins) >= 0:
        return "oshidashi"
    return "tsuridashi" if max(margins) >= 6 * UNIT else "yorikiri"


def _decide(east: Strength, west: Strength, columns: tuple[int, int], east_is_higher: bool) -> Outcome:
    by: Decision
    if columns[0] != columns[1]:
        by, east_wins = "columns", columns[0] > columns[1]
    elif east.tiebreak != west.tiebreak:
        by, east_wins = "tiebreak", east.tiebreak > west.tiebreak
    else:
        by, east_wins = "rank", east_is_higher
    return Outcome(east, west, "east" if east_wins else "west", by, columns)
