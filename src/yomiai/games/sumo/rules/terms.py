"""Titles, divisions and ages, and a wrestler's rank on the banzuke."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

Title = Literal[
    "yokozuna", "ozeki", "sekiwake", "komusubi", "maegashira", "juryo", "makushita",
    "sandanme", "jonidan", "jonokuchi",
]  # fmt: skip
Division = Literal["makuuchi", "juryo", "makushita", "sandanme", "jonidan", "jonokuchi"]
Age = Literal["rookie", "young", "prime", "seasoned", "veteran", "sage"]
Side = Literal["east", "west"]

TITLES: tuple[Title, ...] = get_args(Title)  # highest first
EVERY_DIVISION: tuple[Division, ...] = get_args(Division)
DIVISIONS, LOWER_DIVISIONS = EVERY_DIVISION[:3], EVERY_DIVISION[3:]  # only a large league has the lower ones
SALARIED = EVERY_DIVISION[:2]
AGES: tuple[Age, ...] = get_args(Age)  # youngest first
SIDES: tuple[Side, ...] = get_args(Side)
COLUMNS = 5
MAX_PEOPLE = 8
_DIVISION_OF = dict(zip(TITLES, EVERY_DIVISION[:1] * 4 + EVERY_DIVISION, strict=True))


class Rank(Struct, frozen=True):
    title: Title
    number: int
    side: Side


def division_of(title: Title) -> Division:
    return _DIVISION_OF[title]


def lowest_title(division: Division) -> Title:
    return "maegashira" if division == "makuuchi" else division


def ranks_of(titles: Sequence[Title]) -> tuple[Rank, ...]:
    """Numbers a whole banzuke: given its titles from the top, returns ranks such as East Maegashira 3."""
    slots = (place - titles.index(title) for place, title in enumerate(titles))
    return tuple(Rank(t, slot // 2 + 1, SIDES[slot % 2]) for t, slot in zip(titles, slots, strict=True))
