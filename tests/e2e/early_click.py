"""Starts the app as its command does, and clicks Play through X before the games are loaded."""

import json
import subprocess
import sys

from yomiai.desktop import app, preload

draw, until_quit = app.StartupWindow.draw, app._until_quit
found = {}


def items(below):
    for item in below.childItems():
        yield item
        yield from items(item)


def drawn(startup):
    draw(startup)
    found["loaded"] = sorted({"asyncio", "qasync", "yomiai.games", "yomiai.host"} & sys.modules.keys())
    shown = list(items(startup.window.contentItem()))
    found["texts"] = [item.property("text") for item in shown if item.inherits("QQuickText")]
    play = next(item for item in shown if item.objectName() == "rival.culprit")
    spot = play.mapToGlobal(play.boundingRect().center()).toPoint()
    subprocess.run(["xdotool", "mousemove", str(spot.x()), str(spot.y()), "click", "1"], check=True)


async def watched(desktop, crashes):
    import asyncio

    from yomiai.desktop.robot import Robot

    running, robot = asyncio.create_task(until_quit(desktop, crashes)), Robot(desktop)
    try:
        await robot.see("table")
        found.update(game=robot.section("match")["game"], warnings=desktop.warnings)
    finally:
        desktop.shell.quit()
        await running


app.StartupWindow.draw, app._until_quit = drawn, watched
preload.MODULES = ()  # Home must not depend on how far that thread has got
app.play("127.0.0.1")
print(json.dumps(found))
