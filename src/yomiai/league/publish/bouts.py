"""A finished bout taken apart for its page: both entries, each modifier, the columns and any tie-break."""

from dataclasses import dataclass
from functools import cache
from math import prod

from yomiai.games.sumo.rules import figures
from yomiai.games.sumo.rules.bout import Modifier, Strength, technique_of
from yomiai.games.sumo.rules.days import bout_again
from yomiai.games.sumo.rules.state import State
from yomiai.league.results import Meeting


@cache
def number(hundredths: int) -> str:
    """Formats hundredths for a page: 760 is "7.6", and -50 is "−0.5"."""
    return figures.decimal(hundredths).replace("-", "−")


@dataclass(frozen=True, slots=True)
class Corner:
    """One wrestler's part in a bout."""

    place: int
    columns: list[tuple[str, bool]]  # each with the modifiers applied, and whether he took it
    taken: int
    modifiers: tuple[Modifier, ...]
    tiebreak: str  # worked out, as "392 × 0.8 + 1000 = 1313.6"; empty if the columns decided


@dataclass(frozen=True, slots=True)
class Explained:
    technique: str
    by: str
    corners: tuple[Corner, Corner]


def explained(state: State, meeting: Meeting) -> Explained:
    """Explains a bout. Call it only for a basho that is over, since it reveals the entries."""
    outcome = bout_again(state, meeting.east, meeting.nth).outcome

    def corner(place: int, own: Strength, rival: Strength, taken: int) -> Corner:
        columns = [(number(mine), mine > his) for mine, his in zip(own.columns, rival.columns, strict=True)]
        working = "" if outcome.by == "columns" else _tiebreak(state, place, own)
        return Corner(place, columns, taken, own.modifiers, working)

    east = corner(meeting.east, outcome.east, outcome.west, outcome.columns[0])
    west = corner(meeting.west, outcome.west, outcome.east, outcome.columns[1])
    return Explained(technique_of(outcome), outcome.by, (east, west))


def _tiebreak(state: State, place: int, strength: Strength) -> str:
    factor = state.figures[f"title.{state.wrestlers[place].title}.factor"]
    steps = [f" × {number(factor)}"] * (factor != figures.UNIT)
    steps += [f" + {number(each.tiebreak)}" for each in strength.modifiers if each.tiebreak]
    product = prod(state.entries[place].digits)
    return f"{product}{''.join(steps)} = {number(strength.tiebreak)}" if steps else str(product)


def playoff_product(state: State, place: int) -> str:
    digits = state.entries[place].digits
    return f"{' × '.join(map(str, digits))} = {prod(digits)}"
