"""Random clicks and keys in the real window: `python -m tests.benchmarks.monkey [STEPS] [SEED]`.

A seed fixes the monkey's dice and the games' chance. Bots and reveals run on the real clock, so runs differ.
"""

import logging
import os
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from tests.desktop.monkey import Monkey, fenced
from tests.desktop.support import opened
from yomiai.desktop.loop import run_with_qt

SITTING = 1000  # steps between restarts of the app, on the same saves


def screens(places):
    return {place.partition(" (")[0] for place in places if place}


async def main(folder, steps, seed):
    faults, places = set(), Counter()

    def note(fault, where=""):
        if fault not in faults:
            faults.add(fault)
            print(f"  {fault} [{where or f'after step {places.total()}'}]", flush=True)

    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: note(handler.format(record))
    logging.getLogger().addHandler(handler)
    sys.excepthook = lambda *error: logging.error("uncaught", exc_info=error)
    qInstallMessageHandler(lambda level, _, text: level == QtMsgType.QtDebugMsg or note(text))
    for done in range(0, steps, SITTING):
        with fenced(folder):
            async with opened(folder, seed + done, size=(640, 360)) as robot:
                monkey = Monkey(robot, seed + done, note)
                await monkey.run(min(SITTING, steps - done))
                robot.desktop.warnings.clear()  # they are among the faults
        new = screens(monkey.places) - screens(places)
        places += monkey.places
        print(f"{places.total()} steps, {len(faults)} faults. Reached: {', '.join(sorted(new))}", flush=True)
    return bool(faults)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    given = [int(argument) for argument in sys.argv[1:]]
    with TemporaryDirectory() as scratch:
        sys.exit(run_with_qt(main(Path(scratch), *given, *(20_000, 0)[len(given) :])))
