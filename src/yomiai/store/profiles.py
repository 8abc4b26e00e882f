"""The profiles in the save file. Removing or merging one only marks its row, so either can be undone."""

import secrets
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.people import Participant, Profile, ProfileId
from yomiai.store.database import Database, next_in


@dataclass(frozen=True)
class Directory:
    """Every profile, read at one moment. Each mapping has the most recently played first."""

    active: Mapping[ProfileId, Profile]
    retired: Mapping[ProfileId, Profile]  # removed, or merged into another
    merged: Mapping[ProfileId, ProfileId]

    def resolve(self, profile: ProfileId) -> ProfileId:
        """Follows merges, and returns the profile that now has this one's results."""
        for _ in self.merged:
            profile = self.merged.get(profile, profile)
        return profile

    def as_now(self, players: tuple[Participant, ...]) -> tuple[Participant, ...]:
        """A match's players under their present names, unless two would then read alike."""
        own = (self.active.get(self.resolve(who.profile)) if who.profile else None for who in players)
        renamed = tuple(
            replace(who, name=now.name, face=now.face) if now else who
            for who, now in zip(players, own, strict=True)
        )
        clash = renamed != players and len({name_key(who.name) for who in renamed}) < len(renamed)
        return players if clash else renamed

    def with_merged(self, profile: ProfileId) -> list[ProfileId]:
        """This profile, and all that were merged into it."""
        return [profile, *(other for other in self.merged if self.resolve(other) == profile)]


def read_directory(sql: sqlite3.Connection) -> Directory:
    active: dict[ProfileId, Profile] = {}
    retired: dict[ProfileId, Profile] = {}
    merged: dict[ProfileId, ProfileId] = {}
    query = (
        "SELECT id, name, face, visitor, help, language, device, removed, merged_into,"
        " (SELECT group_concat(game) FROM lessons WHERE profile = id) FROM profiles ORDER BY sequence DESC"
    )
    for key, name, face, visitor, helped, language, device, removed, into, taught in sql.execute(query):
        lessons = tuple(sorted(taught.split(","))) if taught else ()
        profile = Profile(key, name, face, bool(visitor), bool(helped), lessons, language, device)
        (retired if removed or into else active)[key] = profile
        if into:
            merged[key] = into
    return Directory(active, retired, merged)


def write_profiles(sql: sqlite3.Connection, profiles: Sequence[Profile], *, replacing: bool = True) -> None:
    update = (
        "UPDATE SET name = excluded.name, face = excluded.face, help = excluded.help,"
        " language = excluded.language, device = excluded.device, removed = 0, merged_into = NULL"
    )
    sql.executemany(
        "INSERT INTO profiles (id, name, face, visitor, help, language, device, identity, sequence)"
        f" VALUES (?, ?, ?, ?, ?, ?, ?, ?, {next_in('profiles')})"
        f" ON CONFLICT (id) DO {update if replacing else 'NOTHING'}",
        [
            (p.id, p.name, p.face, p.visitor, p.help, p.language, p.device, secrets.token_hex(16))
            for p in profiles
        ],
    )
    taught = [(profile.id, game) for profile in profiles for game in profile.lessons]
    sql.executemany("INSERT OR IGNORE INTO lessons (profile, game) VALUES (?, ?)", taught)


def forget_unused(sql: sqlite3.Connection, profiles: Iterable[ProfileId]) -> None:
    """Deletes those of them that have played nothing, and that no career or evening has a use for."""
    query = """
        DELETE FROM profiles WHERE id = :id
        AND NOT EXISTS (SELECT 1 FROM participants WHERE profile = :id)
        AND NOT EXISTS (SELECT 1 FROM lessons WHERE profile = :id)
        AND NOT EXISTS (SELECT 1 FROM dailies WHERE profile = :id)
        AND NOT EXISTS (SELECT 1 FROM profiles WHERE merged_into = :id)
        AND NOT EXISTS (SELECT 1 FROM careers WHERE instr(summary, :id))
        AND NOT EXISTS (SELECT 1 FROM tables WHERE json_valid(body) AND instr(
            CASE status WHEN 'closed' THEN json_extract(body, '$.result') ELSE body END, :id
        ))
    """
    sql.executemany(query, [{"id": profile} for profile in profiles])


class ProfileStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def directory(self) -> Directory:
        with self._database.transaction() as sql:
            return read_directory(sql)

    def write(self, profile: Profile) -> None:
        """Adds a profile, updates it, or restores it if it was removed."""
        with self._database.transaction() as sql:
            write_profiles(sql, [profile])

    def retire(self, profile: ProfileId, merged_into: ProfileId | None = None) -> None:
        with self._database.transaction() as sql:
            query = "UPDATE profiles SET removed = ?, merged_into = ? WHERE id = ?"
            sql.execute(query, (merged_into is None, merged_into, profile))

    def identity(self, profile: ProfileId) -> str:
        """The secret by which other computers know it."""
        with self._database.transaction() as sql:
            row = sql.execute("SELECT identity FROM profiles WHERE id = ?", (profile,)).fetchone()
        return str(row[0]) if row else ""

    def lessons(self, profile: ProfileId) -> tuple[str, ...]:
        """The games whose lesson it has taken or turned down."""
        with self._database.transaction() as sql:
            own = read_directory(sql).with_merged(profile)
            rows = sql.execute("SELECT profile, game FROM lessons").fetchall()
        return tuple(sorted({game for learner, game in rows if learner in own}))

    def add_lesson(self, profile: ProfileId, game: str) -> None:
        with self._database.transaction() as sql:
            sql.execute("INSERT OR IGNORE INTO lessons (profile, game) VALUES (?, ?)", (profile, game))
