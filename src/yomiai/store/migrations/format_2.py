"""Format 2: names become profiles, and a match's record no longer needs its table.

It reads plain JSON, never today's classes. A row that it can't read is left as it was.
"""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from yomiai.core.text import catalogue

SCHEMA = """
CREATE TABLE profiles (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, face TEXT NOT NULL, visitor INTEGER NOT NULL,
    identity TEXT NOT NULL, sequence INTEGER NOT NULL, removed INTEGER NOT NULL DEFAULT 0, merged_into TEXT,
    help INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE lessons (profile TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (profile, game));
CREATE TABLE participants (
    match TEXT NOT NULL REFERENCES matches, seat INTEGER NOT NULL, profile TEXT NOT NULL, place INTEGER,
    PRIMARY KEY (match, seat)
);
CREATE INDEX matches_of_profile ON participants (profile);
CREATE TABLE leagues (
    id TEXT PRIMARY KEY, title TEXT NOT NULL, played INTEGER NOT NULL, day INTEGER NOT NULL,
    sequence INTEGER NOT NULL, put_away INTEGER NOT NULL DEFAULT 0, body BLOB NOT NULL
);
CREATE TABLE league_basho (
    league TEXT NOT NULL REFERENCES leagues, number INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (league, number)
);
ALTER TABLE matches ADD COLUMN sequence INTEGER;
ALTER TABLE matches ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN choices TEXT NOT NULL DEFAULT '{}';
ALTER TABLE matches ADD COLUMN stood_in TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN exercise TEXT;
ALTER TABLE steps ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE steps ADD COLUMN patch INTEGER NOT NULL DEFAULT 0;
ALTER TABLE steps ADD COLUMN answer TEXT NOT NULL DEFAULT 'null';
ALTER TABLE tables ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE careers ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET number = (SELECT coalesce(max(number), 0) FROM steps WHERE match = matches.id);
DROP INDEX finished_matches;
DROP INDEX open_tables;
CREATE INDEX finished_matches ON matches (game, sequence);
CREATE INDEX match_order ON matches (sequence);
CREATE INDEX table_order ON tables (sequence);
CREATE INDEX open_tables ON tables (sequence) WHERE status != 'closed';
"""
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
Json = Any


def migrate(sql: sqlite3.Connection) -> None:
    for statement in SCHEMA.split(";"):
        sql.execute(statement)
    for table, time in (("matches", "finished"), ("tables", "updated"), ("careers", "updated")):
        rows = sql.execute(f"SELECT id FROM {table} WHERE {time} IS NOT NULL ORDER BY {time}").fetchall()
        numbered = [(number, key) for number, (key,) in enumerate(rows, start=1)]
        sql.executemany(f"UPDATE {table} SET sequence = ? WHERE id = ?", numbered)
    migration = _Migration(sql)
    # Oldest first, so that a profile ends with the spelling and face that its name last had.
    migration.rewrite("careers", "body", "updated", migration.career)
    migration.rewrite("careers", "summary", "updated", migration.summary)
    migration.rewrite("matches", "players", "started", migration.players)
    migration.rewrite("tables", "body", "updated", migration.table)
    migration.preferences()
    migration.write_profiles()


class _Migration:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql
        self._profiles: dict[str, tuple[str, str]] = {}

    def rewrite(self, table: str, column: str, order: str, change: Callable[[str, Json], None]) -> None:
        for (key,) in self._sql.execute(f"SELECT id FROM {table} ORDER BY {order}").fetchall():
            query = f"SELECT CAST({column} AS BLOB) FROM {table} WHERE id = ?"
            with suppress(*UNREADABLE):
                value = json.loads(self._sql.execute(query, (key,)).fetchone()[0])
                change(key, value)
                self._sql.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", (_json(value), key))

    def career(self, key: str, body: Json) -> None:
        if body["format"] == 1:
            self.summary(key, body)
            body |= {"format": 2, "version": 1}

    def summary(self, _: str, body: Json) -> None:
        for member in body["members"]:
            self._identify(member)

    def players(self, match: str, players: Json) -> None:
        for player in players:
            self._identify(player)
        query = "SELECT CAST(places AS BLOB) FROM matches WHERE id = ?"
        places: dict[int, int] = {}
        with suppress(*UNREADABLE):
            places = dict(enumerate(map(int, json.loads(self._sql.execute(query, (match,)).fetchone()[0]))))
        self._sql.executemany(
            "INSERT INTO participants (match, seat, profile, place) VALUES (?, ?, ?, ?)",
            [(match, s, p["profile"], places.get(s)) for s, p in enumerate(players) if not p.get("level")],
        )
        stood_in = [seat for seat, player in enumerate(players) if player.get("lent")]
        self._sql.execute("UPDATE matches SET stood_in = ? WHERE id = ?", (_json(stood_in), match))

    def table(self, _: str, body: Json) -> None:
        for person in body["people"]:
            self._identify(person)
        if not (old := body["progress"]):
            return
        match, number = old["match"], int(old["number"])
        query = "SELECT CAST(players AS BLOB) FROM matches WHERE id = ?"
        seats = [player["id"] for player in json.loads(self._sql.execute(query, (match,)).fetchone()[0])]
        kept = {key: old[key] for key in ("match", "attempt", "notes", "predictions", "revealing")}
        choices, stood_in, answer = (
            _json(old["choices"]),
            _json(old.get("stood_in", [])),
            _json(old["answer"]),
        )
        self._sql.execute(
            "UPDATE matches SET number = ?, choices = ?, stood_in = ?, exercise = ? WHERE id = ?",
            (number, choices, stood_in, old.get("exercise") and str(old["exercise"]), match),
        )
        self._sql.execute(
            "UPDATE steps SET answer = ? WHERE match = ? AND number = ?", (answer, match, number)
        )
        body["progress"] = kept | {"seats": seats}

    def preferences(self) -> None:
        """Turns the name, face and lessons in the old preferences into the current profile."""
        found: dict[str, Json] = {}
        for key, value in self._sql.execute("SELECT key, CAST(value AS BLOB) FROM preferences").fetchall():
            with suppress(*UNREADABLE):
                found[key] = json.loads(value)
        face, words = found.get("face"), catalogue("ja" if found.get("language") == "ja" else "en")
        face = face if f"face.{face}" in words else "cat"
        if not (found.get("name") or found.get("taught") or face != "cat"):
            return
        with suppress(*UNREADABLE):
            user = {"name": found.get("name") or words[f"face.{face}"], "face": face}
            self._identify(user)
            self._sql.execute(
                "INSERT OR REPLACE INTO preferences (key, value) VALUES ('profile', ?)",
                (_json(user["profile"]),),
            )
            lessons = [(user["profile"], str(game)) for game in found.get("taught", ())]
            self._sql.executemany("INSERT OR IGNORE INTO lessons (profile, game) VALUES (?, ?)", lessons)
            self._sql.execute("DELETE FROM preferences WHERE key IN ('name', 'face', 'taught')")

    def write_profiles(self) -> None:
        self._sql.executemany(
            "INSERT INTO profiles (id, name, face, visitor, identity, sequence) VALUES (?, ?, ?, 0, ?, ?)",
            [
                (profile, name, face, os.urandom(16).hex(), number)
                for number, (profile, (name, face)) in enumerate(self._profiles.items(), start=1)
            ],
        )

    def _identify(self, person: Json) -> None:
        from yomiai.core.people import id_from_name  # hashlib would slow every start

        if not person.get("level"):
            person["profile"] = profile = id_from_name(person["name"])
            known = (person["name"], str(person["face"]))
            self._profiles.pop(profile, None)
            self._profiles[profile] = known


def _json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
