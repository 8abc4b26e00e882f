"""Films a reveal of each game for the READMEs, in both languages. It needs ImageMagick's `convert`.

It also saves the pictures at the top of Beauty Contest's and Dancing Culprit's rules.
"""

import asyncio
import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from yomiai.catalog import GAMES, host_context
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.robot import Robot
from yomiai.desktop.window import Desktop
from yomiai.protocol import LOOPBACK

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PLAYERS = {"en": ("Hana", ""), "ja": ("はな", "-ja")}  # a name, and the files' suffix
FRAMES_A_SECOND = 8
WIDTH = 720
AT_A_TIME = 45  # frames that fit in the memory that ImageMagick allows itself


async def wait_for_a_turn(robot: Robot) -> None:
    while not robot.find("confirm"):
        await robot.click("skip", wait=False)


async def film(robot: Robot, last: str, frames: list[QImage]) -> None:
    """Records frames until a little into the beat of the kind `last`."""
    lingering = 2 * FRAMES_A_SECOND
    loop = asyncio.get_running_loop()
    while lingering:
        due = loop.time() + 1 / FRAMES_A_SECOND
        frame = robot.window.grabWindow()
        frames.append(frame.scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation))
        beat = robot.section("turn")["beat"]
        if lingering < 2 * FRAMES_A_SECOND or (beat and beat["kind"] == last):
            lingering -= 1
        await asyncio.sleep(max(0.01, due - loop.time()))


async def go_home(robot: Robot) -> None:
    await robot.click("menu")
    await robot.click("leave")


async def record(folder: Path, language: str) -> list[QImage]:
    frames: list[QImage] = []
    player, suffix = PLAYERS[language]
    async with Desktop(folder, LOOPBACK, replace(host_context(), random=Random(4))) as desktop:
        desktop.workspace.profiles.add(player, "cat")
        for game in GAMES:
            desktop.workspace.profiles.note_lesson(game)
        desktop.window.resize(1280, 720)
        robot = Robot(desktop, IMAGES)
        desktop.workspace.settings.change(language=language, remarks=False, volume=0, music=0)
        for name in ("setup.beauty", "level.mixed", "start"):
            await robot.click(name)
        for number in ("36", "27"):
            await wait_for_a_turn(robot)
            await robot.type(number)
            await robot.click("confirm")
            await robot.until(lambda: not robot.find("confirm"))
        await wait_for_a_turn(robot)
        await robot.type("21")
        await robot.click("confirm")
        await film(robot, "verdict", frames)
        await robot.snap(f"beauty{suffix}")
        await go_home(robot)

        await robot.click("play.culprit")
        for target in (1, 4):
            await wait_for_a_turn(robot)
            await robot.click(f"pick.{target}")
            await robot.click("confirm")
            await robot.until(lambda: not robot.find("confirm"))
        await film(robot, "verdict", frames)
        await robot.snap(f"culprit{suffix}")
        await go_home(robot)

        await robot.click("play.sumo")
        await wait_for_a_turn(robot)
        await robot.type("77712")
        await robot.click("confirm")
        await robot.until(lambda: robot.section("turn")["beat"])
        await film(robot, "decided", frames)
    return frames


def make(language: str) -> None:
    with TemporaryDirectory() as scratch:
        files = []
        for number, frame in enumerate(run_with_qt(record(Path(scratch), language))):
            files.append(f"{scratch}/{number:04}.png")
            frame.save(files[-1])
        options = ["-delay", str(100 // FRAMES_A_SECOND), "+dither", "-fuzz", "3%"]
        parts = [f"{scratch}/{start}.gif" for start in range(0, len(files), AT_A_TIME)]
        for index, part in enumerate(parts):
            batch = files[index * AT_A_TIME : (index + 1) * AT_A_TIME]
            subprocess.run(["convert", *options, *batch, "-layers", "Optimize", part], check=True)
        subprocess.run(["convert", *parts, IMAGES / f"reveals{PLAYERS[language][1]}.gif"], check=True)


if __name__ == "__main__":
    for language in PLAYERS:
        make(language)
