"""Saving tables with their matches, careers and profiles, and bringing them back."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

import msgspec
from msgspec import structs

from yomiai.core.game import AnyGame
from yomiai.core.options import complete
from yomiai.core.text import Refusal, Text
from yomiai.match.career import Career
from yomiai.match.record import MatchRecord
from yomiai.store.careers import CareerStore
from yomiai.store.database import Damaged, Database, next_in
from yomiai.store.evenings import EveningStore
from yomiai.store.history import History
from yomiai.store.matches import MatchStore, as_json
from yomiai.store.profiles import Directory, ProfileStore, forget_unused, read_directory, write_profiles
from yomiai.store.saved_tables import SavedTable, saved_shape, table_of, with_result
from yomiai.table.membership import profile_of
from yomiai.table.model import Table

IDLE_EVENINGS = 3  # Resume offers at most this many tables that are between matches


class TableStore:
    def __init__(self, database: Database, games: Mapping[str, AnyGame]) -> None:
        self._database = database
        self._holder = secrets.token_hex(8)  # tells this process from a second copy of the app
        self.matches = MatchStore(database, games)
        self.careers = CareerStore(database, games, self._holder)
        self.history = History(database, games)
        self.profiles = ProfileStore(database)
        self.evenings = EveningStore(database)
        self._last_row: tuple[str, str, SavedTable] | None = None  # the id, status and body last written

    @property
    def unsaved(self) -> Text | None:
        return self._database.unsaved

    def save(self, table: Table, before: Table | None) -> Text | None:
        """Saves what has changed since `before`, in one transaction. Returns any warning about the file."""
        saved = saved_shape(table)
        if before and _same_parts(table, before) and saved == saved_shape(before):
            return None
        known = self._database.notice
        try:
            self._write(table, saved, before)
        except Damaged:
            self._write(table, saved, None)
        if table.career and not table.career.match and not (before and table.career is before.career):
            self.careers.back_up(table.career)
        return None if self._database.notice is known else self._database.notice

    def _write(self, table: Table, saved: SavedTable, before: Table | None) -> None:
        status = "open" if table.worth_resuming else "closed"
        row = (table.id, status, saved)
        with self._database.transaction() as sql:
            sql.execute("BEGIN IMMEDIATE")
            holder = sql.execute("SELECT holder FROM tables WHERE id = ?", (table.id,)).fetchone()
            first = holder is None  # the file may be a new one, whatever was saved before
            if not first and holder[0] != self._holder:
                raise Refusal("refuse.save_taken")
            if first or row != self._last_row:  # a choice changes only the match's row
                sql.execute(
                    "INSERT INTO tables (id, holder, status, updated, body, sequence)"
                    f" VALUES (?, ?, ?, ?, ?, {next_in('tables')}) ON CONFLICT (id) DO UPDATE"
                    " SET status = excluded.status, updated = excluded.updated, body = excluded.body,"
                    " sequence = excluded.sequence",
                    (table.id, self._holder, status, time.time(), as_json(with_result(saved, table))),
                )
            if first:
                kept = [profile_of(table, person) for person in table.humans if not person.guest]
                write_profiles(sql, kept, replacing=False)
            if before and table.profiles is not before.profiles:
                write_profiles(sql, [p for p in table.profiles.values() if p != before.profiles.get(p.id)])
                forget_unused(sql, before.profiles.keys() - table.profiles.keys())
            if table.match:
                self.matches.write(sql, table.match.record)
            # In the same transaction as the match's end, so that it is applied exactly once.
            if table.career and (first or before is None or table.career is not before.career):
                self.careers.write(sql, table.career, table.id)
        self._last_row = row

    def refreshed(self, table: Table, *, taking: bool = False) -> Table:
        """Reloads the table's profiles, and between matches its career: another window may have changed them.

        Pass `taking` before changing the career. It refuses if another table is playing it.
        """
        with self._database.transaction() as sql:
            table = _with_profiles(table, read_directory(sql))
            if table.career is None or table.playing:
                return table
            career = self.careers.latest(sql, table.career, taking=taking)
        return table if career is table.career else replace(table, career=career)

    def unfinished(self, notify: Callable[[Text], None]) -> list[tuple[float, Table]]:
        """The tables that can be resumed, newest first, each with when it was last played."""
        rows, found = [], []
        try:
            with self._database.transaction() as sql:
                query = (
                    "SELECT id, status, updated FROM tables WHERE status != 'closed' ORDER BY sequence DESC"
                )
                rows = sql.execute(query).fetchall()
        except Refusal as refusal:
            notify(refusal.reason)
        for table, status, updated in rows:
            try:
                found.append((updated, self._read(table)))
                if not found[-1][1].playing and sum(not other.playing for _, other in found) > IDLE_EVENINGS:
                    self.put_away(found.pop()[1].id)
            except Damaged as damage:
                notify(damage.reason)
                return []
            except Refusal as refusal:
                # Report a damaged table only once, but keep trying it: a later version may read it.
                if status == "open":
                    notify(refusal.reason)
        return found

    def take(self, table: str) -> Table:
        """Load a table to play on. Another copy of the app that has it open can then no longer save it."""
        self._last_row = None
        return self._read(table, taking=True)

    def put_away(self, table: str, status: str = "closed") -> None:
        """Stop offering to resume it. Nothing is deleted."""
        self._last_row = None
        with self._database.transaction() as sql:
            sql.execute("UPDATE tables SET status = ? WHERE id = ?", (status, table))

    def _read(self, table: str, *, taking: bool = False) -> Table:
        try:
            with self._database.transaction() as sql:
                if taking:
                    sql.execute("UPDATE tables SET holder = ? WHERE id = ?", (self._holder, table))
                query = "SELECT CAST(body AS BLOB) FROM tables WHERE id = ?"
                saved = msgspec.json.decode(sql.execute(query, (table,)).fetchone()[0], type=SavedTable)
                game = self.matches.known_game(saved.setup.game, saved.setup.settings)
                # A table from an earlier release lacks the settings that have been added since.
                settings = complete(game.options, saved.setup.settings, solo=saved.solo)
                saved = structs.replace(saved, setup=structs.replace(saved.setup, settings=settings))
                record = self.matches.read(sql, saved.progress.match) if saved.progress else None
                career = self._career_of(sql, saved.career, record) if saved.career else None
                if career and taking:
                    self.careers.hold(sql, career.id)
                return _with_profiles(table_of(table, saved, record, career), read_directory(sql))
        except Refusal as refusal:
            if refusal.reason.key == "notice.career_damaged":
                self.put_away(table, "damaged")
            raise
        except Exception:  # a game's rules may fail in any way on a state that they never made
            with suppress(Refusal):
                self.put_away(table, "damaged")
            raise Refusal("notice.match_damaged", path=str(self._database.path)) from None

    def _career_of(self, sql: sqlite3.Connection, career: str, match: MatchRecord | None) -> Career | None:
        """Loads a table's career. Between matches, None if it was put away or is being played elsewhere."""
        found = self.careers.read(sql, career)
        idle = match is None or match.over
        return None if idle and (found.match or self.careers.is_put_away(sql, career)) else found


def _same_parts(table: Table, before: Table) -> bool:
    """Whether the parts that have rows of their own are unchanged."""
    same_record = (table.match and table.match.record) is (before.match and before.match.record)
    return same_record and table.career is before.career and table.profiles is before.profiles


def _with_profiles(table: Table, directory: Directory) -> Table:
    if list(directory.active.items()) != list(table.profiles.items()):
        table = replace(table, profiles=directory.active)
    merged = {profile: directory.resolve(profile) for profile in directory.merged}
    if merged != table.merged:
        table = replace(table, merged=merged)
    for person in table.humans:  # follows a merge, and goes back if it is undone
        own = person.joined_as or person.profile
        now = merged.get(own, own) if own else None
        if now != person.profile:
            table = table.with_person(
                structs.replace(person, profile=now, joined_as=None if now == own else own)
            )
    return table
