"""What practice keeps besides its matches: counted habits, the notebook, puzzles, and rivals' memory."""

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


class Try(NamedTuple):
    topic: str
    day: int
    solved: bool


class DailyResult(NamedTuple):
    solved: bool
    utc_offset: int | None  # in seconds, where it was tried


class Memory(NamedTuple):
    kept: bool = True
    since: int = 0  # the first match that rivals may remember, in the order of finishing


class PracticeStore:
    """Reads and writes the practice tables. A `day` is a `date.toordinal()`."""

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

    def due(self, profile: ProfileId, game: str, day: int) -> list[Mistake]:
        """Returns the past mistakes that are due to be tried again as "second chances".

        Those from matches already begun come first, then the newest match's, each match in the order of play.
        """
        with self._database.transaction() as sql:
            query = (
                "SELECT match, seat, step FROM participants JOIN mistakes USING (match, seat)"
                f" JOIN matches ON id = match WHERE {_OWN} AND game = ? AND due <= ?"
                " ORDER BY max(solved) OVER (PARTITION BY match) DESC, sequence DESC, step"
            )
            return [Mistake(*row) for row in sql.execute(query, (_own(sql, profile), game, day))]

    def solved(self, mistake: Mistake) -> int:
        """Returns how many times in a row this second chance has been solved."""
        with self._database.transaction() as sql:
            query = "SELECT solved FROM mistakes WHERE match = ? AND seat = ? AND step = ?"
            return int((sql.execute(query, mistake).fetchone() or (0,))[0])

    def put_off(self, mistake: Mistake, solved: int, due: int | None) -> None:
        with self._database.transaction() as sql:
            query = "UPDATE mistakes SET solved = ?, due = ? WHERE match = ? AND seat = ? AND step = ?"
            sql.execute(query, (solved, due, *mistake))

    def ungraded_puzzles(self) -> list[tuple[str, int]]:
        """The puzzles that have a saved answer but no result, oldest first, each with the player's seat."""
        query = (
            "SELECT id, seat FROM matches INDEXED BY puzzles CROSS JOIN participants ON match = id"
            " WHERE exercise = 'puzzle' AND id NOT IN (SELECT match FROM tries)"
            " AND (number > 0 OR instr(choices, '\"' || seat || '\":')) ORDER BY started"
        )
        with self._database.transaction() as sql:
            return list(sql.execute(query))

    def keep_try(self, match: str, day: int, *, solved: bool) -> bool:
        """Stores a puzzle's result. Returns False if it had one already."""
        with self._database.transaction() as sql:
            query = "INSERT OR IGNORE INTO tries (match, day, solved) VALUES (?, ?, ?)"
            return sql.execute(query, (match, day, solved)).rowcount > 0

    def tries(self, profile: ProfileId, game: str, kind: str, most: int) -> list[Try]:
        """The latest results of puzzles whose topic begins with `kind`, newest first."""
        with self._database.transaction() as sql:
            query = (
                "SELECT topic, day, solved FROM participants JOIN tries USING (match)"
                f" JOIN matches ON id = match WHERE {_OWN} AND game = ? AND topic LIKE ? AND day IS NOT NULL"
                " ORDER BY tries.rowid DESC LIMIT ?"
            )
            rows = sql.execute(query, (_own(sql, profile), game, f"{kind} %", most))
            return [Try(topic, day, bool(solved)) for topic, day, solved in rows]

    def dailies(self, profile: ProfileId) -> dict[int, DailyResult]:
        """Returns the result of each daily puzzle that was tried, by day."""
        with self._database.transaction() as sql:
            query = f"SELECT day, max(solved), utc_offset FROM dailies WHERE {_OWN} GROUP BY day"
            rows = sql.execute(query, (_own(sql, profile),))
            return {day: DailyResult(bool(solved), offset) for day, solved, offset in rows}

    def keep_daily(self, profile: ProfileId, day: int, utc_offset: int, *, solved: bool) -> None:
        """Stores a day's result unless it has one: the first try gives the answer away."""
        with self._database.transaction() as sql:
            query = "INSERT OR IGNORE INTO dailies (profile, day, solved, utc_offset) VALUES (?, ?, ?, ?)"
            sql.execute(query, (profile, day, solved, utc_offset))

    def notebook(self, profile: ProfileId, game: str, rival: str) -> tuple[bool, int]:
        """Returns whether the rival's habit has been named, and the matches played at the last guess."""
        with self._database.transaction() as sql:
            query = f"SELECT max(named), max(matches) FROM notebook WHERE {_OWN} AND game = ? AND rival = ?"
            named, matches = sql.execute(query, (_own(sql, profile), game, rival)).fetchone()
        return bool(named), matches or 0

    def keep_answer(self, profile: ProfileId, game: str, rival: str, matches: int, *, right: bool) -> None:
        with self._database.transaction() as sql:
            query = "REPLACE INTO notebook (profile, game, rival, named, matches) VALUES (?, ?, ?, ?, ?)"
            sql.execute(query, (profile, game, rival, right, matches))


def _own(sql: sqlite3.Connection, profile: ProfileId) -> str:
    return as_json(read_directory(sql).with_merged(profile))
