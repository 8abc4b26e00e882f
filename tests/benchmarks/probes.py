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
STILL_SECONDS = 10


def answer(value):
    print(json.dumps(value), flush=True)
    os._exit(0)


def since_start():
    return 1000 * (time.time() - float(os.environ["STARTED"]))


def resident():
    with open("/proc/self/statm") as statm:  # noqa: PTH123
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def p99(gaps):
    return 1000 * sorted(gaps)[int(0.99 * len(gaps))]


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
    bare_window("", lambda: None, 2, resident)


def rectangle():
    times = []

    def gaps():
        return p99([b - a for a, b in pairwise(times[30:])])

    bare_window(MOVING, lambda: times.append(time.perf_counter()), 12, gaps)


def home(until="drawn"):
    """Through the real command, as a user starts it: until Home is `drawn`, or until it `answers` as well."""
    gc.disable()  # the command does so before it imports the window, which is imported early here
    from yomiai.cli.start import main
    from yomiai.desktop import app

    make, frames = app.StartupWindow, []

    def made(folder):
        startup = make(folder)

        def swapped():
            frames.append(since_start())
            if until == "drawn" or startup.shell.ready:
                answer(frames[-1])

        def ready():
            if frames:
                app.Crashes.show_with = lambda *_: answer(since_start())  # the loop's first act

        startup.window.frameSwapped.connect(swapped)
        startup.shell.readyChanged.connect(ready)
        return startup

    app.StartupWindow = made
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

        found = {"cpu": await idle(), "home": resident(), "matches": []}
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
    """A small mark moves all the while, so that every frame is drawn and a late one shows."""
    import asyncio

    from PySide6.QtCore import QUrl
    from PySide6.QtQml import QQmlComponent, qmlEngine

    from tests.desktop.support import asked, beat, me, save_match
    from tests.games.beauty.support import position
    from yomiai.desktop.startup_window import QML
    from yomiai.games.beauty.rules.rulebook import Rule
    from yomiai.store.database import data_folder

    if game == "beauty":
        rules = (Rule.ARBITRAGE, Rule.HEDGE, Rule.PRISONERS_DILEMMA, Rule.WINNER_TAKE_ALL)
        save_match(data_folder(), game, position(*rules, lives=(9,) * 16, previous=range(16)), 16)

    async def script(robot):
        await robot.click("resume" if game == "beauty" else f"play.{game}")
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
        times = []
        robot.window.frameSwapped.connect(lambda: times.append(time.perf_counter()))
        await asyncio.sleep(12)
        return p99([b - a for a, b in pairwise(times)])

    in_app(script)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
