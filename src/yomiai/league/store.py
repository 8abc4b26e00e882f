"""The leagues in the save file. Their bodies are bytes here: the service knows what they hold."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from yomiai.core.text import Refusal
from yomiai.store.database import Database, next_in


@dataclass(frozen=True)
class ListedLeague:
    id: str
    title: str
    played: int
    day: int


@dataclass(frozen=True)
class SavedLeague:
    listed: ListedLeague
    body: bytes
    basho: Sequence[bytes] = ()  # the latest that it has finished, if they are new or have changed


class LeagueStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self) -> list[ListedLeague]:
        """Lists the leagues, with the one that changed last first."""
        query = "SELECT id, title, played, day FROM leagues WHERE NOT put_away ORDER BY sequence DESC"
        with self._database.transaction() as sql:
            return [ListedLeague(*row) for row in sql.execute(query)]

    def body(self, league: str) -> bytes:
        with self._database.transaction() as sql:
            return _body(sql, league)

    def basho(self, league: str, number: int) -> bytes:
        """Returns a finished basho's packed body. `number` counts from 1."""
        query = "SELECT CAST(body AS BLOB) FROM league_basho WHERE league = ? AND number = ?"
        with self._database.transaction() as sql:
            return bytes(next(iter(sql.execute(query, (league, number)).fetchone() or ()), b""))

    def add(self, saved: SavedLeague) -> None:
        with self._database.transaction() as sql:
            _write(sql, saved)

    def change(self, league: str, operation: Callable[[bytes], SavedLeague | None]) -> None:
        """Saves what `operation` makes of a league's body, or nothing if it returns None.

        It runs without the write lock, so a live table can go on saving. If another window changed the league
        meanwhile, it is run again on the newer body.
        """
        while saved := operation(body := self.body(league)):
            with self._database.transaction() as sql:
                sql.execute("BEGIN IMMEDIATE")
                if _body(sql, league) == body:
                    _write(sql, saved)
                    return

    def put_away(self, league: str) -> None:
        with self._database.transaction() as sql:
            sql.execute("UPDATE leagues SET put_away = 1 WHERE id = ?", (league,))


def _body(sql: sqlite3.Connection, league: str) -> bytes:
    query = "SELECT CAST(body AS BLOB) FROM leagues WHERE id = ? AND NOT put_away"
    if (row := sql.execute(query, (league,)).fetchone()) is None:
        raise Refusal("league.refuse.unknown", name=league)
    return bytes(row[0])


def _write(sql: sqlite3.Connection, saved: SavedLeague) -> None:
    own = saved.listed
    sql.execute(
        "INSERT OR REPLACE INTO leagues (id, title, played, day, sequence, body)"
        f" VALUES (?, ?, ?, ?, {next_in('leagues')}, ?)",
        (own.id, own.title, own.played, own.day, saved.body),
    )
    numbered = enumerate(saved.basho, start=own.played - len(saved.basho) + 1)
    sql.execute("DELETE FROM league_basho WHERE league = ? AND number > ?", (own.id, own.played))
    sql.executemany(
        "INSERT OR REPLACE INTO league_basho VALUES (?, ?, ?)", [(own.id, *each) for each in numbered]
    )
