"""The careers in the save file."""

import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

import msgspec
from msgspec import Struct, structs

from yomiai.core.game import AnyGame
from yomiai.core.names import LONGEST_NAME, name_key, unused_name
from yomiai.core.people import Profile, namesake
from yomiai.core.text import Refusal
from yomiai.match.career import Career, CareerMember
from yomiai.store.career_files import back_up, decode_career, encode_career
from yomiai.store.database import Database, next_in
from yomiai.store.profiles import Directory, read_directory, write_profiles


class Listed(Struct):
    """What a list of careers shows. It is stored apart from the record, which is slow to read."""

    id: str
    game: str
    title: str
    members: tuple[CareerMember, ...]
    played: int
    table: str | None = None  # where its match is unfinished


class CareerStore:
    def __init__(self, database: Database, games: Mapping[str, AnyGame], holder: str) -> None:
        self.backups = database.path.with_name("backups")
        self._database = database
        self._games = games
        self._holder = holder

    def listed(self) -> list[Listed]:
        """Lists the careers, the one last played first."""
        query = (
            "SELECT careers.id, CAST(summary AS BLOB), tables.id FROM careers"
            " LEFT JOIN tables ON tables.id = playing_at AND status = 'open'"
            " WHERE NOT put_away ORDER BY careers.sequence DESC"
        )
        with self._database.transaction() as sql:
            rows, directory = sql.execute(query).fetchall(), read_directory(sql)
        found = ((_summary(career, summary), table) for career, summary, table in rows)
        return [structs.replace(c, table=table, members=_as_now(c.members, directory)) for c, table in found]

    def load(self, career: str) -> Career:
        with self._database.transaction() as sql:
            return self.read(sql, career)

    def take(self, career: str) -> Career:
        """Load it to play on. Another copy of the app that has it open can then no longer save it."""
        with self._database.transaction() as sql:
            return self._take(sql, career)

    def change(self, career: str, operation: Callable[[Career], Career]) -> None:
        """Changes a career in one transaction. A table that has it between matches picks up the change."""
        with self._database.transaction() as sql:
            self.write(sql, changed := operation(self._take(sql, career)))
        self.back_up(changed)

    def latest(self, sql: sqlite3.Connection, career: Career, *, taking: bool) -> Career | None:
        """Returns a table's career as it is now stored, or None if it has been put away."""
        row = sql.execute("SELECT sequence, put_away FROM careers WHERE id = ?", (career.id,)).fetchone()
        if row is None:
            return career
        if row[1]:
            return None
        if taking:
            return self._take(sql, career.id)
        if row[0] != career.revision:
            with suppress(Refusal):  # the error is reported when a match is started
                return self.read(sql, career.id)
        return career

    def _take(self, sql: sqlite3.Connection, career: str) -> Career:
        self.hold(sql, career)
        running = "SELECT 1 FROM careers JOIN tables ON tables.id = playing_at AND status = 'open'"
        if sql.execute(f"{running} WHERE careers.id = ?", (career,)).fetchone():
            raise Refusal("refuse.career_busy")
        return replace(self.read(sql, career), match=None)  # any that it waited for can't be resumed

    def hold(self, sql: sqlite3.Connection, career: str) -> None:
        sql.execute("UPDATE careers SET holder = ? WHERE id = ?", (self._holder, career))

    def is_put_away(self, sql: sqlite3.Connection, career: str) -> bool:
        return bool(sql.execute("SELECT 1 FROM careers WHERE id = ? AND put_away", (career,)).fetchone())

    def add(self, career: Career) -> None:
        """Stores a new career. A title in use gets a number, to tell a restored backup from its original."""
        taken = {other.title for other in self.listed()}
        titles = chain([career.title], (f"{career.title[: LONGEST_NAME - 6]} ({n})" for n in count(2)))
        career = replace(career, title=next(title for title in titles if title not in taken))
        with self._database.transaction() as sql:
            career = replace(career, members=_with_local_profiles(sql, career.members))
            self.write(sql, career)
        self.back_up(career)

    def put_away(self, career: str) -> None:
        """Stop listing it, and offering its unfinished match. Its row and its backups stay."""
        with self._database.transaction() as sql:
            sql.execute("UPDATE careers SET put_away = 1 WHERE id = ?", (career,))
            playing_at = "SELECT playing_at FROM careers WHERE id = ?"
            sql.execute(f"UPDATE tables SET status = 'closed' WHERE id = ({playing_at})", (career,))

    def back_up(self, career: Career) -> None:
        if self._database.on_disk:
            back_up(career, self.backups)

    def read(self, sql: sqlite3.Connection, career: str) -> Career:
        query = "SELECT CAST(body AS BLOB), match, sequence FROM careers WHERE id = ?"
        body, match, revision = sql.execute(query, (career,)).fetchone() or (b"", None, 0)
        try:
            found = decode_career(career, body, self._games)
        except Refusal as refusal:
            if refusal.reason.key == "refuse.career_newer":
                raise
            raise Refusal("notice.career_damaged", path=str(self.backups)) from None
        return replace(
            found, members=_as_now(found.members, read_directory(sql)), match=match, revision=revision
        )

    def write(self, sql: sqlite3.Connection, career: Career, table: str | None = None) -> None:
        summary = Listed(career.id, career.game.id, career.title, career.members, career.played)
        written = sql.execute(
            "INSERT INTO careers (id, holder, updated, match, playing_at, summary, body, put_away, sequence)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, 0, {next_in('careers')}) ON CONFLICT (id) DO UPDATE"
            " SET updated = excluded.updated, sequence = excluded.sequence, match = excluded.match,"
            " summary = excluded.summary, body = excluded.body,"
            " playing_at = iif(excluded.match IS NULL, NULL,"
            " coalesce(excluded.playing_at, playing_at)) WHERE holder = excluded.holder",
            (
                *(career.id, self._holder, time.time(), career.match, table if career.match else None),
                *(msgspec.json.encode(summary).decode(), encode_career(career).decode()),
            ),
        )
        if not written.rowcount:
            raise Refusal("refuse.save_taken")


def _as_now(members: Sequence[CareerMember], directory: Directory) -> tuple[CareerMember, ...]:
    """Updates members to their profiles' present names and faces.

    A removed profile gives up its place. If two members were merged, only one of the places is kept.
    """
    holders = {member.profile for member in members}
    now = []
    for member in members:
        heir = member.profile and directory.resolve(member.profile)
        if heir in directory.retired or (heir != member.profile and heir in holders):
            now.append(structs.replace(member, profile=None))
        else:
            holders.add(heir)
            now.append(
                CareerMember.of(directory.active[heir]) if heir and heir in directory.active else member
            )
    return tuple(now)


def _with_local_profiles(
    sql: sqlite3.Connection, members: Sequence[CareerMember]
) -> tuple[CareerMember, ...]:
    """Gives each member of an imported career a profile here: by id, or else by name, or else a new one."""
    directory = read_directory(sql)
    profiles = dict(directory.active)
    spoken_for = {directory.resolve(member.profile) for member in members if member.profile}
    found: list[CareerMember] = []
    for member in members:
        if member.profile is None:
            found.append(member)
            continue
        key = directory.resolve(member.profile)
        profile = profiles.get(key)
        if profile is None:
            profile = None if member.visitor else namesake(profiles.values(), member.name)
            if profile is None or profile.id in spoken_for:
                taken = {name_key(p.name) for p in profiles.values() if not (p.visitor or member.visitor)}
                profile = Profile(key, unused_name(member.name, taken), member.face, member.visitor)
                write_profiles(sql, [profiles.setdefault(key, profile)])
            spoken_for.add(profile.id)
        twice = any(earlier.profile == profile.id for earlier in found)
        found.append(structs.replace(member, profile=None) if twice else CareerMember.of(profile))
    return tuple(found)


def _summary(career: str, stored: bytes) -> Listed:
    try:
        return msgspec.json.decode(stored, type=Listed)
    except (ValueError, msgspec.DecodeError):
        return Listed(career, "", "?", (), 0)  # only the summary is damaged: the career may still open
