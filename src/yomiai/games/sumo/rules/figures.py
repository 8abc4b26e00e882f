"""The figures of the rules, by dotted key. Those that may have decimals are held in hundredths."""

import tomllib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from typing import Any

from yomiai.core.paths import RESOURCES
from yomiai.games.sumo.rules.terms import COLUMNS, DIVISIONS, LOWER_DIVISIONS, Title, division_of

UNIT = 100
Rulebook = tuple[tuple[str, int], ...]  # every figure
Amendments = Rulebook  # only those that differ from the shipped ones


@cache
def shipped_text() -> str:
    return (RESOURCES / "sumo" / "figures.toml").read_text(encoding="utf-8")


def read_figures(source: str) -> dict[str, Any]:
    def flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for key, value in table.items():
            if isinstance(value, dict):
                yield from flatten(value, f"{prefix}{key}.")
            else:
                yield prefix + key, value

    return dict(flatten(tomllib.loads(source, parse_float=Decimal), ""))


@cache
def scales() -> dict[str, int]:
    """What each figure is multiplied by to be held as an integer."""
    return {key: UNIT if isinstance(v, Decimal) else 1 for key, v in read_figures(shipped_text()).items()}


@cache
def shipped() -> dict[str, int]:
    return {key: int(value * scales()[key]) for key, value in read_figures(shipped_text()).items()}


def decimal(hundredths: int) -> str:
    return f"{Decimal(hundredths) / UNIT:f}"


def spelled(key: str, value: int) -> str:
    return decimal(value) if scales()[key] == UNIT else str(value)


class Figures:
    def __init__(self, amendments: Amendments) -> None:
        self.values = shipped() | dict(amendments)
        self.strategies: dict[str, dict[str, int]] = {}
        for key, value in self.values.items():
            if key.startswith("strategy."):
                _, letter, name = key.split(".")
                self.strategies.setdefault(letter, {})[name] = value
        self.days = max(self[f"division.{division}.bouts"] for division in DIVISIONS)

    @cached_property
    def rulebook(self) -> Rulebook:
        return tuple(self.values.items())

    @cached_property
    def amendments(self) -> Amendments:
        return tuple((key, value) for key, value in self.values.items() if value != shipped().get(key))

    def __getitem__(self, key: str) -> int:
        return self.values[key]

    def total(self, title: Title) -> int:
        """Returns the sum of a title's digits.

        A lower division's sum is kept within what five digits can make, which an older file may limit.
        """
        total = self[f"title.{title}.sum"]
        if title not in LOWER_DIVISIONS:
            return total
        return max(COLUMNS * self["entry.lowest"], min(total, COLUMNS * self["entry.highest"]))

    def bouts(self, title: Title) -> int:
        return min(self[f"division.{division_of(title)}.bouts"], self.days)

    def majority(self, title: Title) -> int:
        """The wins that secure a winning record."""
        return self.bouts(title) // 2 + 1


@lru_cache(maxsize=16)
def figures_of(amendments: Amendments = ()) -> Figures:
    return Figures(amendments)
