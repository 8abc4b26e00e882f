"""Format 3: the ladder, puzzles, and what rivals remember."""

import sqlite3

SCHEMA = """
CREATE TABLE counts (
    match TEXT NOT NULL REFERENCES matches, seat INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (match, seat)
);
CREATE TABLE mistakes (
    match TEXT NOT NULL REFERENCES matches, seat INTEGER NOT NULL, step INTEGER NOT NULL,
    solved INTEGER NOT NULL DEFAULT 0, due INTEGER, PRIMARY KEY (match, seat, step)
);
CREATE TABLE dailies (
    profile TEXT NOT NULL, day INTEGER NOT NULL, solved INTEGER NOT NULL, PRIMARY KEY (profile, day)
);
CREATE TABLE memories (profile TEXT PRIMARY KEY, kept INTEGER NOT NULL, since INTEGER NOT NULL);
ALTER TABLE matches ADD COLUMN topic TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN rival TEXT;
ALTER TABLE matches ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN resigned INTEGER;
"""


def migrate(sql: sqlite3.Connection) -> None:
    for statement in SCHEMA.split(";"):
        sql.execute(statement)
    sql.execute("DELETE FROM grades")  # they were on another scale, and are worked out again from the steps
