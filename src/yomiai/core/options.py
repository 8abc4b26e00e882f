"""A game's settings, declared as data so that every lobby can draw them."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from yomiai.core.bots import LEVELS, Level
from yomiai.core.text import Refusal

Pace = Literal["normal", "fast", "brief", "slow"]  # of a reveal

Settings = Mapping[str, str]


class Option(Struct, frozen=True, omit_defaults=True):
    """One setting of a game. Its labels are the catalogue keys `option.KEY` and `option.KEY.VALUE`."""

    key: str
    values: tuple[str, ...]
    default: str
    solo_default: str | None = None
    only_with: tuple[str, str] | None = None  # shown only while another option has this (key, value)
    max_seats: dict[str, int] = {}  # by value, where a value changes the game's seat limit
    one_off: bool = False  # for one-off matches only, so hidden in a career


def clock_option(default: str) -> Option:
    return Option("clock", ("off", "30", "60", "90", "120", "180"), default, solo_default="off")


def rivals_option() -> Option:
    """Returns the option for the level of the bots that fill a game's spare seats."""
    return Option("rivals", LEVELS, "normal", solo_default="easy")


def rivals_level(settings: Settings) -> Level:
    return next(level for level in LEVELS if level == settings["rivals"])


def clock_seconds(settings: Settings) -> int | None:
    return None if settings["clock"] == "off" else int(settings["clock"])


def complete(options: Sequence[Option], given: Settings, *, solo: bool = False) -> dict[str, str]:
    """Check `given`, and fill in the defaults."""
    known = {option.key: option for option in options}
    for key, value in given.items():
        if key not in known or value not in known[key].values:
            raise Refusal("refuse.setting", name=key[:40], value=value[:40])
    return {o.key: given.get(o.key, (solo and o.solo_default) or o.default) for o in options}
