"""This computer's settings."""

import sqlite3
from collections.abc import Collection
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from yomiai.core.bots import Level
from yomiai.core.options import Pace
from yomiai.store.database import Damaged, Database


class SoloSetup(Struct, frozen=True):
    bots: int
    level: Level | Literal["mixed"] = "easy"
    settings: dict[str, str] = {}


Pixels = Annotated[int, Meta(ge=-100_000, le=100_000)]


class WindowPlace(Struct, frozen=True):
    """Where the window was. The box is its ordinary size and position, even while it fills the screen."""

    x: Pixels
    y: Pixels
    width: Pixels
    height: Pixels
    maximised: bool = False
    full_screen: bool = False


class NextRival(Struct, frozen=True):
    rival: str
    face: str
    step: int
    steps: int
    stars: int
    needed: int


class GameCard(Struct, frozen=True):
    game: str
    next: NextRival | None
    owed: str = ""  # the table of a rated match that has to be finished before another begins
    due: int = 0  # how many second chances are due
    champion: bool = False  # the top of the ladder has been passed
    owed_face: str = ""  # of the first opponent in the match that has to be finished


class HomeSummary(Struct, frozen=True):
    """All that Home shows. The last is kept, so that Home can be drawn before the games are loaded."""

    cards: tuple[GameCard, ...] = ()
    name: str = ""
    face: str = ""
    help: bool = False
    saved: int = 0  # tables that wait to be resumed
    latest_game: str = ""  # of the newest of them, if it is played alone
    daily: Literal["open", "solved", "missed"] = "open"
    streak: int = 0


class Preferences(Struct, frozen=True):
    profile: str = ""  # who is playing
    language: Literal["system", "en", "ja"] = "system"
    volume: Annotated[int, Meta(ge=0, le=100)] = 75
    music: Annotated[int, Meta(ge=0, le=100)] = 75
    pace: Pace = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    read_aloud: bool = False
    window: WindowPlace | None = None
    home: HomeSummary = HomeSummary()
    notebook: bool = False  # games with hidden cards keep track of those that were seen
    remarks: bool = True  # the coach speaks after each choice
    solo: dict[str, SoloSetup] = {}  # by game
    stage: bool = False  # a hosting desktop takes no seat
    host_tokens: tuple[str, ...] = ()  # this desktop's seats at its own tables
    guest_tokens: tuple[str, ...] = ()  # and at other people's
    address: str = ""  # the one last typed
    sites: dict[str, str] = {}  # by league, the folder that it was last published in


def load_preferences(database: Database) -> Preferences:
    """Reads the settings. Each has its own row, so an unreadable one doesn't lose the others."""
    try:
        with database.transaction() as sql:
            return _read(sql)
    except Damaged:
        return Preferences()


def _read(sql: sqlite3.Connection) -> Preferences:
    stored = dict(sql.execute("SELECT key, CAST(value AS BLOB) FROM preferences").fetchall())
    values: dict[str, Any] = {}
    for field in structs.fields(Preferences):
        try:
            values[field.name] = msgspec.json.decode(stored[field.name], type=field.type)
        except (KeyError, msgspec.DecodeError, UnicodeDecodeError):
            continue
    return Preferences(**values)


def save_preferences(
    database: Database,
    preferences: Preferences,
    changed: Collection[str] | None = None,
    before: Preferences | None = None,
) -> None:
    """Saves the `changed` settings, or all. The rest stay as stored, where another window may have put them.

    In a setting with an entry for each game or league, only the entries that differ from `before` are saved.
    """
    values = structs.asdict(preferences)
    with database.transaction() as sql:
        sql.executemany("INSERT OR IGNORE INTO preferences (key, value) VALUES (?, ?)", _rows(values))
        values = {key: value for key, value in values.items() if changed is None or key in changed}
        for key, value in values.items():
            if before and isinstance(value, dict):
                old, stored = getattr(before, key), getattr(_read(sql), key)
                kept = {name: own for name, own in stored.items() if name in value or name not in old}
                values[key] = (
                    value | kept | {name: own for name, own in value.items() if own != old.get(name)}
                )
        sql.executemany("INSERT OR REPLACE INTO preferences (key, value) VALUES (?, ?)", _rows(values))


def _rows(values: dict[str, Any]) -> list[tuple[str, str]]:
    return [(key, msgspec.json.encode(value).decode()) for key, value in values.items()]
