"""What practice keeps besides its matches: counted habits, puzzles, and whether rivals may remember."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import msgspec

from yomiai.core.habits import Count, Counts
from yomiai.core.people import ProfileId
from yomiai.store.database import Database, next_in
from yomiai.store.matches import UNREADABLE, as_json
from yomiai.store.profiles import read_directory

_OWN = "profile IN (SELECT value FROM json_each(?))"


class Mistake(NamedTuple):
    match: str
    seat: int
    step: int


class Memory(NamedTuple):
    kept: bool = True
    since: int = 0  # the first match that rivals may remember, in the order of finishing


class PracticeStore:
    """Days are `date.toordinal`s."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def counts(self, match: str, seat: int) -> Counts | None:
        with self._database.transaction() as sql:
            query = "SELECT CAST(body AS BLOB) FROM counts WHERE match = ? AND seat = ?"
            row = sql.execute(query, (match, seat)).fetchone()
        with suppress(*UNREADABLE):  # it can be counted again
            return msgspec.json.decode(row[0], type=dict[str, Count])
        return None

    def keep_counts(self, match: str, seat: int, counts: Counts) -> None:
        with self._database.transaction() as sql:
            query = "INSERT OR REPLACE INTO counts (match, seat, body) VALUES (?, ?, ?)"
            sql.execute(query, (match, seat, as_json(counts)))

    def memory(self, profile: ProfileId) -> Memory:
        with self._database.transaction() as sql:
            query = f"SELECT min(kept), max(since) FROM memories WHERE {_OWN}"
            kept, since = sql.execute(query, (_own(sql, profile),)).fetchone()
        return Memory() if kept is None else Memory(bool(kept), since)

    def forget(self, profile: ProfileId, *, keep_new: bool) -> None:
        with self._database.transaction() as sql:
            sql.execute(f"UPDATE memories SET kept = ? WHERE {_OWN}", (keep_new, _own(sql, profile)))
            query = (
                f"INSERT OR REPLACE INTO memories (profile, kept, since) VALUES (?, ?, {next_in('matches')})"
            )
            sql.execute(query, (profile, keep_new))

    def add_mistakes(self, mistakes: Iterable[Mistake], due: int) -> None:
        with self._database.transaction() as sql:
            query = "INSERT OR IGNORE INTO mistakes (match, seat, step, due) VALUES (?, ?, ?, ?)"
            sql.executemany(query, [(*mistake, due) for mistake in mistakes])

    def due(self, profile: ProfileId, day: int) -> list[Mistake]:
        """Those being learned first, and then the latest."""
        with self._database.transaction() as sql:
            query = (
                "SELECT match, seat, step FROM participants JOIN mistakes USING (match, seat)"
                f" WHERE {_OWN} AND due <= ? ORDER BY solved DESC, mistakes.rowid DESC"
            )
            return [Mistake(*row) for row in sql.execute(query, (_own(sql, profile), day))]

    def solved(self, mistake: Mistake) -> int:
        """How many times running."""
        with self._database.transaction() as sql:
            query = "SELECT solved FROM mistakes WHERE match = ? AND seat = ? AND step = ?"
            return int((sql.execute(query, mistake).fetchone() or (0,))[0])

    def put_off(self, mistake: Mistake, solved: int, due: int | None) -> None:
        with self._database.transaction() as sql:
            query = "UPDATE mistakes SET solved = ?, due = ? WHERE match = ? AND seat = ? AND step = ?"
            sql.execute(query, (solved, due, *mistake))

    def dailies(self, profile: ProfileId) -> dict[int, bool]:
        """Whether each day's was solved."""
        with self._database.transaction() as sql:
            query = f"SELECT day, max(solved) FROM dailies WHERE {_OWN} GROUP BY day"
            return {day: bool(solved) for day, solved in sql.execute(query, (_own(sql, profile),))}

    def ungraded_dailies(self) -> list[tuple[str, int, ProfileId, int]]:
        """Saved answers to daily puzzles with no result yet, oldest first: match, seat, profile, day."""
        query = (
            "SELECT match, seat, profile, CAST(substr(topic, 7) AS INTEGER) AS asked"
            " FROM matches JOIN participants ON match = id WHERE exercise = 'puzzle' AND topic LIKE 'daily %'"
            " AND (number > 0 OR instr(choices, '\"' || seat || '\":'))"
            " AND NOT EXISTS (SELECT 1 FROM dailies WHERE profile = participants.profile AND day = asked)"
            " ORDER BY matches.rowid"
        )
        with self._database.transaction() as sql:
            return list(sql.execute(query))

    def keep_daily(self, profile: ProfileId, day: int, *, solved: bool) -> None:
        """The first try stands, since it shows the answer."""
        with self._database.transaction() as sql:
            query = "INSERT OR IGNORE INTO dailies (profile, day, solved) VALUES (?, ?, ?)"
            sql.execute(query, (profile, day, solved))


def _own(sql: sqlite3.Connection, profile: ProfileId) -> str:
    return as_json(read_directory(sql).with_merged(profile))
