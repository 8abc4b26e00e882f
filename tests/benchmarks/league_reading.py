"""`python -m tests.benchmarks.league_reading`: reading entries at the limits, beside a quarter as many."""

import subprocess
import sys
import time
from random import Random

import psutil

from tests.league.support import read_roster, roster_of
from yomiai.league.founding import founded
from yomiai.league.inbox.intake import arrivals_of, received

ROWS = 20_000
MOST_RATIO, MOST_MB = 6, 500


def source(kind, rows, names):
    dice = Random(1)

    def entry(n):
        return f"{names[n % 600]} {dice.choice(('55554', '11877', '99411'))} b"

    def time_of(n):
        return f"2027/01/{1 + n // 1440:02} {n // 60 % 24:02}:{n % 60:02}:00"

    return {
        "a thread": lambda: "\n".join(
            f"{n + 1} ：M{n % 200} ：{time_of(n)}\n{entry(n)}" for n in range(rows // 2)
        ),
        "a form": lambda: (
            "timestamp,wrestler,digits,strategies\n"
            + "\n".join(f"{time_of(n)},{entry(n).replace(' ', ',')}" for n in range(rows))
        ),
        "unknown names": lambda: "\n".join(
            f"{chr(0x4E00 + n)}{names[n % 600][1:]} 55554" for n in range(rows)
        ),
        "10 MB of long lines": lambda: "\n".join(f"{names[n % 600]}{'を変更' * 55}" for n in range(rows)),
        "10 MB in one line": lambda: "".join(f"{names[n % 600]}{'を変更' * 55}" for n in range(rows)),
    }[kind]().encode()


def measured(kind):
    """Returns the CPU seconds for a quarter and for all, and this process's memory in MB."""
    league, seconds = founded("Big", read_roster(roster_of(600, 200)), seed=1), []
    names = [line.wrestler for line in read_roster(roster_of(600, 200))]
    for rows in (100, ROWS // 4, ROWS):
        content, start = source(kind, rows, names), time.process_time()
        received(league, arrivals_of(league, content, "ja", 1.8e9), set())
        seconds.append(time.process_time() - start)
    if sys.platform == "win32":
        return *seconds[1:], psutil.Process().memory_info().peak_wset / 2**20
    import resource

    return *seconds[1:], resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (
        20 if sys.platform == "darwin" else 10
    )


def main():
    if sys.argv[1:]:
        quarter, whole, memory = measured(sys.argv[1])
        print(f"{sys.argv[1]}: {whole:.1f} s, {whole / quarter:.1f} times a quarter of it, {memory:.0f} MB")
        return whole > MOST_RATIO * quarter or memory > MOST_MB
    kinds = ("a thread", "a form", "unknown names", "10 MB of long lines", "10 MB in one line")
    return max(subprocess.run([sys.executable, "-m", __spec__.name, kind]).returncode for kind in kinds)


if __name__ == "__main__":
    sys.exit(main())
