"""Format 4's practice: habits that the player names, every puzzle's result, and ratings kept as earned."""

import json
import sqlite3

SCHEMA = """
CREATE TABLE notebook (
    profile TEXT NOT NULL, game TEXT NOT NULL, rival TEXT NOT NULL, named INTEGER NOT NULL,
    matches INTEGER NOT NULL, PRIMARY KEY (profile, game, rival)
);
CREATE TABLE tries (match TEXT PRIMARY KEY REFERENCES matches, day INTEGER, solved INTEGER);
INSERT INTO tries (match) SELECT id FROM matches WHERE exercise = 'puzzle';
CREATE INDEX puzzles ON matches (id) WHERE exercise = 'puzzle';
ALTER TABLE dailies ADD COLUMN utc_offset INTEGER;
ALTER TABLE matches ADD COLUMN bot_ratings TEXT;
"""
GAMES = ("beauty", "culprit", "sumo")
RELEASED_RATINGS = {  # in those games
    "fugu": (863, 991, 1063),
    "onigiri": (983, 994, 888),
    "easy": (1000, 1000, 1000),
    "daruma": (1002, 993, 898),
    "normal": (1315, 1050, 1067),
    "maneki": (1317, 1009, 1118),
    "kuri": (1378, 997, 1242),
    "kappa": (1410, 1002, 1122),
    "chochin": (1411, 1002, 1173),
    "tengu": (1454, 1034, 1202),
    "oni": (1457, 1047, 1204),
    "snowball": (1483, 1045, 1203),
    "tsuru": (1492, 1011, 1245),
    "ninja": (1521, 1017, 1249),
    "hard": (1523, 1078, 1266),
    "master": (1650, 1091, 1335),
}


def migrate(sql: sqlite3.Connection) -> None:
    for statement in SCHEMA.split(";"):
        sql.execute(statement)
    for index, game in enumerate(GAMES):
        ratings = json.dumps({bot: figures[index] for bot, figures in RELEASED_RATINGS.items()})
        sql.execute(
            "UPDATE matches SET bot_ratings = ? WHERE game = ? AND finished IS NOT NULL", (ratings, game)
        )
