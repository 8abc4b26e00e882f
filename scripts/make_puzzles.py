"""Find each game's share of a year of daily puzzles: python scripts/make_puzzles.py [GAME ...]"""

import sys
from itertools import count, islice

import msgspec

from yomiai.catalog import PACKAGES
from yomiai.core.puzzles import DAILY_DIFFICULTY
from yomiai.services.practice.daily import daily_file, find_puzzles

DAYS = 366

if __name__ == "__main__":
    games = [game for game, package in PACKAGES.items() if package.puzzles]
    for game in sys.argv[1:] or games:
        found = islice(find_puzzles(game, DAILY_DIFFICULTY, count()), -(-DAYS // len(games)))
        daily_file(game).write_bytes(msgspec.json.Encoder().encode_lines(found))
