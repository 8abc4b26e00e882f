"""The organiser's file of figures: reading it, refusing what can't be played, and writing it out."""

import tomllib
from collections.abc import Mapping
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from yomiai.core.decoding import decode_text
from yomiai.core.text import Refusal
from yomiai.games.sumo.rules.figures import (
    UNIT,
    Amendments,
    Figures,
    read_figures,
    scales,
    shipped,
    shipped_text,
    spelled,
)
from yomiai.games.sumo.rules.pairing import fewest_wrestlers
from yomiai.games.sumo.rules.terms import AGES, COLUMNS, EVERY_DIVISION, TITLES

MOST_BYTES = 100_000
# By the last part of the key, as written in the file.
LIMITS = {
    name: limits
    for names, limits in (
        ("lowest highest", (1, 9)),
        ("strategies", (0, 8)),
        ("sum", (5, 45)),
        ("factor gain drop share injury retirement cost points bonus", (0, 100)),
        ("change", (-100, 100)),
        ("tiebreak", (0, 100_000)),
        ("size", (16, 60)),
        ("bouts", (3, 15)),
        ("step", (1, 10)),
        ("wins losses bout age_bout", (1, 15)),
        ("sekiwake komusubi", (1, 4)),
        ("ozeki_wins", (1, 90)),
        ("per_year ozeki_basho ozeki_losing yokozuna_cups yokozuna_losing", (1, 6)),
    )
    for name in names.split()
}


def amended(current: Amendments, file: bytes) -> Amendments:
    return with_values(current, _parse(file))


def with_values(current: Amendments, given: Mapping[str, object]) -> Amendments:
    values = shipped() | dict(current)
    for key, value in given.items():
        values[key] = _held(key, value)
    amendments = tuple((key, value) for key, value in values.items() if value != shipped()[key])
    check_playable(amendments)
    return amendments


def _parse(file: bytes) -> dict[str, object]:
    if len(file) > MOST_BYTES:
        raise Refusal("sumo.figures.large", most=MOST_BYTES // 1000)
    try:
        return read_figures(decode_text(file).text)
    except tomllib.TOMLDecodeError as error:
        raise Refusal("sumo.figures.syntax", cause=str(error)[:200]) from None
    except (ValueError, ArithmeticError, RecursionError):
        raise Refusal("sumo.figures.unreadable") from None


def _held(key: str, value: object) -> int:
    if key not in scales():
        if meant := get_close_matches(key[:80], scales(), 1, cutoff=0.8):
            raise Refusal("sumo.figures.misspelt", name=key[:80], meant=meant[0])
        raise Refusal("sumo.figures.unknown", name=key[:80])
    if isinstance(value, bool) or not isinstance(value, int | Decimal) or not Decimal(value).is_finite():
        raise Refusal("sumo.figures.number", name=key)
    _within(key, value, *LIMITS[key.rpartition(".")[2]])
    scale = scales()[key]
    if Decimal(int(value * scale)) / scale != value:
        raise Refusal("sumo.figures.decimals" if scale == UNIT else "sumo.figures.whole", name=key)
    return int(value * scale)


def _within(key: str, value: int | Decimal, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refusal("sumo.figures.range", name=key, least=least, most=most)


def check_playable(amendments: Amendments) -> None:
    for key, value in amendments:
        _held(key, Decimal(value) / scales().get(key, 1))
    figures = Figures(amendments)
    lowest, highest = figures["entry.lowest"], figures["entry.highest"]
    _within("entry.lowest", lowest, 1, highest)
    for title in TITLES:
        if not COLUMNS * lowest <= figures.total(title) <= COLUMNS * highest:
            raise Refusal("sumo.figures.sum", name=f"title.{title}.sum", lowest=lowest, highest=highest)
    for division in EVERY_DIVISION[:-1]:
        key, bouts = f"division.{division}.size", figures[f"division.{division}.bouts"]
        least = fewest_wrestlers(division, bouts)
        if figures[key] % 2 or figures[key] < least:
            raise Refusal("sumo.figures.size", name=key, least=least, bouts=bouts)
    if (shares := sum(figures[f"age.{age}.share"] for age in AGES)) != 100:
        raise Refusal("sumo.figures.shares", name="age.*.share", total=shares)
    possible = figures["promotion.ozeki_basho"] * figures.bouts("sekiwake")
    _within("promotion.ozeki_wins", figures["promotion.ozeki_wins"], 1, possible)


def written(amendments: Amendments) -> bytes:
    """Writes these figures as a copy of the shipped file, with its comments."""
    import tomlkit  # only an organiser needs it

    document = tomlkit.parse(shipped_text())
    for key, value in amendments:
        *sections, name = key.split(".")
        table: Any = document
        for section in sections:
            table = table[section]
        table[name] = tomlkit.value(spelled(key, value))
    return tomlkit.dumps(document).encode()
