"""`python -m tests.benchmarks.league`: a basho's commands, for 600 wrestlers beside 60, over 20 years."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.league.support import Organiser, roster_of

REPEATS = 3
MOST_RATIO, MOST_MB = 1.5, 325
TIMED = """
import atexit, runpy, sys, time
atexit.register(lambda: print(time.process_time(), file=sys.stderr))
runpy.run_module("yomiai", run_name="__main__")
"""


def timed_basho(own):
    """Returns the CPU seconds of a basho's three commands, with the site as the last basho left it."""
    own.leagues.publish(own.key, own.folder / "site", "en")
    (posts := own.folder / "posts.txt").write_text(own.posts(), encoding="utf-8")
    seconds = 0
    for verb, *rest in (("enter", posts), ("fight", "--days", "15"), ("publish", own.folder / "site")):
        command = [sys.executable, "-c", TIMED, "league", verb, own.key, *rest]
        done = subprocess.run(
            command, env=os.environ | {"YOMIAI_DATA": str(own.folder)}, check=True, capture_output=True
        )
        seconds += float(done.stderr.split()[-1])
    return seconds


def play_until(own, played):
    for _ in range(played - own.league.played):
        own.enter(own.posts())
        own.fight()
    return own


def main():
    with tempfile.TemporaryDirectory() as scratch:
        leagues = [
            play_until(Organiser(Path(scratch, f"{size}-{played}"), roster_of(size, size // 3)), played)
            for size, played in ((60, 6), (600, 6), (600, 114))
        ]
        rounds = [[timed_basho(own) for own in leagues] for _ in range(REPEATS)]
        small, young, old = map(median, zip(*rounds, strict=True))
        play_until(oldest := leagues[-1], 120).leagues.publish(oldest.key, oldest.folder / "site", "en")
        size = (
            sum(file.stat().st_size for file in (oldest.folder / "site").rglob("*") if file.is_file()) / 1e6
        )
    print(f"the site after 20 years: {size:.0f} MB")
    print(f"60 in year 2: {small:.2f} s")
    print(f"600 in year 2: {young:.2f} s, {young / small:.2f} times that")
    print(f"600 in year 20: {old:.2f} s, {old / young:.2f} times that")
    return young > 12 * small or old > MOST_RATIO * young or size > MOST_MB


if __name__ == "__main__":
    sys.exit(main())
