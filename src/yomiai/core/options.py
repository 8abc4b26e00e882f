"""A game's settings, declared as data so that every lobby can draw them."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from yomiai.core.bots import LEVELS, Level
from yomiai.core.text import Refusal

Pace = Literal["normal", "fast", "brief", "slow"]  # of a reveal

Settings = Mapping[str, str]


class Option(Struct, frozen=True, omit_defaults=True):
    """Labelled by the catalogue keys `option.KEY` and `option.KEY.VALUE`."""

    key: str
    values: tuple[str, ...]
    default: str
    solo_default: str | None = None
    only_with: tuple[str, str] | None = None  # another option's key and value
    max_seats: dict[str, int] = {}  # for those values that change the game's
    one_off: bool = False  # it has no bearing on a career


def clock_option(default: str) -> Option:
    return Option("clock", ("off", "30", "60", "90", "120", "180"), default, solo_default="off")


def rivals_option() -> Option:
    """For a game that has more seats than the table brings."""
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
