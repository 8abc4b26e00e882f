"""The window's speed and memory, each beside its baseline in the same run.

xvfb-run -s "-screen 0 1280x720x24" python -m tests.benchmarks.desktop \\
    [start] [memory] [frames] [still] [history]

Linux only, and `frames` needs PulseAudio installed.
Each measurement is a process of its own, and they take turns.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

RUNS = 21
SCENES = ("beauty", "culprit", "sumo", "bouts")


def probe(*args, folder=None, **settings):
    with tempfile.TemporaryDirectory() as scratch:
        env = os.environ | settings | {"YOMIAI_DATA": str(folder or scratch), "STARTED": repr(time.time())}
        env["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed app is compiled
        command = [sys.executable, "-m", "tests.benchmarks.probes", *args]
        return json.loads(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout)


def in_turns(*measures, turns=RUNS):
    runs = [[measure() for measure in measures] for _ in range(turns)]
    return [statistics.median(column) for column in zip(*runs, strict=True)]


def report(what, value, baseline, unit, limit=None):
    goal = f" (limit {limit}×)" if limit else ""
    print(f"{what}: {value:.1f} {unit} against {baseline:.1f}, {value / baseline:.2f}×{goal}", flush=True)


def start():
    for language in ("en", "ja"):
        with tempfile.TemporaryDirectory() as folder:
            run = partial(probe, LANGUAGE=language)
            run("visit", folder=folder)
            drawn, answers, first, empty = in_turns(
                partial(run, "home", folder=folder),
                partial(run, "home", "answers", folder=folder),
                partial(run, "home"),
                partial(run, "empty"),
            )
        report(f"Home is drawn, {language}", drawn, empty, "ms", 1.5)
        report(f"Home answers, {language}", answers, empty, "ms", 1.9)
        report(f"Home is drawn in a new data folder, {language}", first, empty, "ms", 1.5)


def memory():
    for language in ("en", "ja"):
        run = partial(probe, LANGUAGE=language)
        found = in_turns(partial(run, "home", "rest"), partial(run, "empty_still"), turns=3)
        report(f"Memory at home, {language}", *found, "MiB", 1.7)


@contextmanager
def silent_loudspeaker():
    """Runs a sound server that discards what it plays, and yields the settings that lead a program to it."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        modules = ("module-null-sink", f"module-native-protocol-unix socket={socket} auth-anonymous=1")
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={name}" for name in modules)]
        env = os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists():
                    assert server.poll() is None, "PulseAudio didn't start"
                    time.sleep(0.05)
                yield {"PULSE_SERVER": f"unix:{socket}"}
            finally:
                server.terminate()


def frames(turns=3):
    scenes = {"rectangle": ("rectangle",)} | {scene: ("reveal", scene) for scene in SCENES}
    with silent_loudspeaker() as sound:
        runs = [{scene: probe(*args, **sound) for scene, args in scenes.items()} for _ in range(turns)]

    def median(scene, figure):
        return statistics.median(run[scene][figure] for run in runs)

    for scene in scenes:
        if scene in SCENES:
            report(f"p99 frame, {scene}", median(scene, "gap"), median("rectangle", "gap"), "ms", 1.3)
        spent, worst = median(scene, "spent"), median(scene, "spent_p99")
        print(f"CPU time in each frame, {scene}: median {spent:.1f} ms, p99 {worst:.1f} ms", flush=True)


def still():
    app = probe("still")
    print(f"CPU on a still screen: {app['cpu']:.2f}% at home, {app['table_cpu']:.2f}% at a table (limit 1%)")
    report("Memory at match 100, over match 30", app["matches"][99], app["matches"][29], "MiB", 1.03)
    print(
        "Memory after 1, 10, 30 and 100 matches:",
        *(f"{app['matches'][n]:.1f}" for n in (0, 9, 29, 99)),
        "MiB",
    )


def copy_rows(sql, table, count, where="1", **changed):
    """Adds `count` copies of rows. Each changed column is an expression, in which `i` numbers the copy."""
    columns = [row[1] for row in sql.execute(f"PRAGMA table_info({table})")]
    sql.execute(
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < {count})"
        f" INSERT INTO {table} ({', '.join(columns)})"
        f" SELECT {', '.join(changed.get(column, column) for column in columns)} FROM n, {table}"
        f" WHERE {where}"
    )


def fill(folder, own, others=0):
    """Plays one real match, and stores copies of it: as the current profile's, and then as other people's."""
    from tests.table.party import Party
    from yomiai.store.preferences import Preferences, save_preferences

    party = Party(folder, solo=True)
    (ann,) = party.start(1, bots=4)
    party.play_out()
    save_preferences(party.database, Preferences(ann.profile))
    match, table = f"'{party.record.id}'", f"'{party.room.table.id}'"
    with closing(party.database), party.database.transaction() as sql:
        for count, mark, profile in (
            (own - 1, "'a' || i", "profile"),
            (others, "'b' || i", "'other' || i % 20"),
        ):
            if count:
                later = f"sequence + i + {own * (profile != 'profile')}"
                copy_rows(sql, "tables", count, f"id = {table}", id=mark, sequence=later)
                copy_rows(sql, "matches", count, f"id = {match}", id=mark, sequence=later)
                copy_rows(sql, "steps", count, f"match = {match}", match=mark)
                copy_rows(sql, "participants", count, f"match = {match}", match=mark, profile=profile)


def compare(what, name, larger, smaller, limit):
    measures = (lambda folder=folder: probe(*name.split(), folder=folder) for folder in (larger, smaller))
    report(what, *in_turns(*measures), "ms", limit)


def history():
    with tempfile.TemporaryDirectory() as scratch:
        few, many, crowded = (Path(scratch, name) for name in ("few", "many", "crowded"))
        fill(few, 100)
        fill(many, 10_000)
        fill(crowded, 100, others=10_000)
        for folder in (few, many):
            probe("visit", folder=folder)
        compare("Progress with 10,000 matches of other people", "progress", crowded, few, 1.2)
        compare("Start-up with 10,000 matches", "home answers", many, few, 1.5)
        compare("The history list with 10,000 matches", "history", many, few, 1.5)


PARTS = {part.__name__: part for part in (start, memory, frames, still, history)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
