"""One measurement for `desktop.py`. Imports are inside each, so that none pays for another's."""

import gc
import json
import os
import sys
import time
from itertools import pairwise

EMPTY = "import QtQuick\nWindow { width: 1280; height: 720; visible: true; %s }"
MOVING = """Rectangle { width: 100; height: 100; color: "red"
    NumberAnimation on x { from: 0; to: 1000; duration: 2000; loops: -1 } }"""
# The room's reactions, as fast as a host passes them on.
REACTING = """import QtQuick; import Yomiai
Audience { Timer { interval: 250; running: true; repeat: true; property int sent: 0
    onTriggered: Table.show = { finale: null, closed: false, feed: [
        { id: ++sent, at: TableLink.hostTime(), kind: "reaction", people: [1], reaction: "heart" }] } } }"""
STILL_SECONDS, FRAME_SECONDS, REST_SECONDS = 10, 12, 3


def answer(value):
    print(json.dumps(value), flush=True)
    os._exit(0)


def since_start():
    return 1000 * (time.time() - float(os.environ["STARTED"]))


def resident():
    with open("/proc/self/statm") as statm:  # noqa: PTH123
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def now():
    return time.perf_counter(), time.process_time()


def frame_times(swaps):
    """In ms, from `now()` at each frame: the p99 gap, and the CPU time that all threads spent per frame."""
    gaps, spent = (sorted(1000 * (b - a) for a, b in pairwise(clock)) for clock in zip(*swaps, strict=True))
    p99 = int(0.99 * len(gaps))
    return {"gap": gaps[p99], "spent": spent[len(spent) // 2], "spent_p99": spent[p99]}


def bare_window(content, on_frame, seconds=60, at_end=lambda: None):
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQml import QQmlApplicationEngine
    from PySide6.QtQuick import QQuickWindow  # noqa: F401

    app, engine = QGuiApplication([]), QQmlApplicationEngine()
    engine.loadData((EMPTY % content).encode())
    engine.rootObjects()[0].frameSwapped.connect(on_frame)
    QTimer.singleShot(seconds * 1000, lambda: answer(at_end()))
    app.exec()


def empty():
    bare_window("", lambda: answer(since_start()))


def empty_still():
    bare_window("", lambda: None, REST_SECONDS, resident)


def rectangle():
    swaps = []
    bare_window(MOVING, lambda: swaps.append(now()), FRAME_SECONDS, lambda: frame_times(swaps[30:]))


def home(until="drawn"):
    """Starts the real command. Gives the time until Home is `drawn` or `answers`, or the memory at `rest`."""
    gc.disable()  # the command does so before it imports the window, which is imported early here
    from yomiai.cli.start import main
    from yomiai.desktop import app

    await_first_frame, frames = app._await_first_frame, []

    def awaiting(window, run):
        def finish(value):
            run.end(properly=True)  # or the next start would take this one for a crash
            answer(value)

        def swapped():
            frames.append(since_start())
            if until == "drawn":
                finish(frames[0])

        def listening(*_):  # the loop's first act, after which it delivers any click
            import asyncio

            assert frames
            if until == "answers":
                finish(since_start())
            asyncio.get_running_loop().call_later(REST_SECONDS, lambda: finish(resident()))

        await_first_frame(window, run)
        window.frameSwapped.connect(swapped)
        app.Crashes.show_with = listening

    app._await_first_frame = awaiting
    sys.argv[1:] = []  # it opens no socket until someone hosts or joins
    main()


def visit():
    """Leaves the data folder as a visit does."""
    import asyncio

    from yomiai.desktop.loop import run_with_qt
    from yomiai.desktop.window import Desktop
    from yomiai.store.database import data_folder

    async def run():
        async with Desktop(data_folder(), "127.0.0.1"):
            await asyncio.sleep(1)

    run_with_qt(run())
    answer(None)


def in_app(script, **preferences):
    from yomiai.desktop.loop import run_with_qt
    from yomiai.desktop.robot import Robot
    from yomiai.desktop.window import Desktop
    from yomiai.store.database import data_folder

    async def run():
        async with Desktop(data_folder(), "127.0.0.1") as desktop:
            for game in desktop.workspace.context.games:
                desktop.workspace.profiles.note_lesson(game)
            desktop.workspace.settings.change(**preferences)
            answer(await script(Robot(desktop)))

    run_with_qt(run())


def history(shown=lambda robot: robot.find("replay.5")):
    async def script(robot):
        await robot.click("page.beauty")
        await robot.see("progress.beauty")
        began = time.perf_counter()
        await robot.click("progress.beauty")
        await robot.until(lambda: shown(robot))
        return 1000 * (time.perf_counter() - began)

    in_app(script)


def progress():
    """Until the rating is on screen."""
    history(lambda robot: (trend := robot.find("rating")) and trend.property("note"))


def still():
    import asyncio

    async def idle():
        await asyncio.sleep(3)
        began = time.process_time()
        await asyncio.sleep(STILL_SECONDS)
        return 100 * (time.process_time() - began) / STILL_SECONDS

    async def script(robot):
        from yomiai.desktop.self_test import play_to_the_podium

        found = {"cpu": await idle(), "matches": []}
        await robot.click("play.beauty")
        found["table_cpu"] = await idle()
        for match in range(100):
            if match:
                await robot.click(f"play.{('beauty', 'culprit', 'sumo')[match % 3]}")
            await play_to_the_podium(robot, "")
            await robot.click("home")
            found["matches"].append(resident())
        return found

    in_app(script, pace="brief")


def reveal(game):
    """Times the frames of a game's reveal. "bouts" is sumo for 16, with eight bouts side by side.

    A small mark moves all the while, so that every frame is drawn and a late one shows.
    """
    import asyncio

    from PySide6.QtCore import QUrl
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtQml import QQmlComponent, qmlEngine

    from tests.desktop.support import asked, beat, me, save_match
    from tests.games.beauty.support import position
    from yomiai.desktop.models.sounds import Sounds
    from yomiai.desktop.startup_window import QML
    from yomiai.games.beauty.rules.rulebook import Rule
    from yomiai.store.database import data_folder

    setup = {"sumo": {"bots": 15, "settings": {"format": "family"}}} if game == "bouts" else {}
    if game == "beauty":
        rules = (Rule.ARBITRAGE, Rule.HEDGE, Rule.PRISONERS_DILEMMA, Rule.WINNER_TAKE_ALL)
        save_match(data_folder(), game, position(*rules, lives=(9,) * 16, previous=range(16)), 16)

    async def script(robot):
        await robot.click("resume" if game == "beauty" else "play.sumo" if setup else f"play.{game}")
        mark = QQmlComponent(qmlEngine(robot.window))
        mark.setData(f"import QtQuick\n{MOVING.replace('100;', '4;')}".encode(), "")
        moving = mark.create()
        moving.setParentItem(robot.window.contentItem())
        crowd = QQmlComponent(qmlEngine(robot.window))
        crowd.setData(REACTING.encode(), QUrl.fromLocalFile(QML / "screens" / "Reacting.qml"))
        audience = crowd.create()
        audience.setParentItem(robot.window.contentItem())
        await robot.see("reaction")
        for _ in range(2 if game == "culprit" else 1):
            await asked(robot)
            if game == "beauty":
                await robot.type("20")
                await robot.click("confirm")
                await robot.type("30")
            elif game == "culprit":
                await robot.click(f"pick.{me(robot)['prompt']['targets'][0]}")
            await asyncio.sleep(1)
            await robot.click("confirm")
            await robot.until(lambda: beat(robot))
        if setup:
            await robot.see("tile.7")
        effects = robot.desktop.engine.findChild(Sounds).findChildren(QSoundEffect)
        await robot.until(
            lambda: any(e.isPlaying() and "music" in e.source().path() for e in effects), "music"
        )
        swaps = []
        robot.window.frameSwapped.connect(lambda: swaps.append(now()))
        await asyncio.sleep(FRAME_SECONDS)
        return frame_times(swaps)

    in_app(script, solo=setup)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
