"""Makes the pictures of Banzuke Sumo in docs/images/: a family basho, and a career a few basho in."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.desktop.test_career_story import store_a_career
from yomiai.catalog import host_context
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.robot import Robot
from yomiai.desktop.window import Desktop
from yomiai.protocol import LOOPBACK

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
NAMES = {"en": "Hana", "ja": "はな"}
SIZE = (960, 540)
ENTRIES = ("77712", "18843", "66633")


async def take_pictures(robot: Robot, suffix: str) -> None:
    for name in ("careers.sumo", "career.0"):
        await robot.click(name)
    await robot.see("banzuke")
    await robot.snap(f"sumo-career{suffix}", after=4)
    await robot.click("home")
    await robot.click("play.sumo")
    for day, digits in enumerate(ENTRIES, start=1):
        while not robot.find("confirm"):
            await robot.click("skip", wait=False)
        await robot.type(digits)
        if day == len(ENTRIES):
            await robot.snap(f"sumo-choose{suffix}")
        await robot.click("confirm")
        await robot.until(lambda: robot.section("turn")["beat"])
        if day == 1:
            await robot.until(lambda: robot.section("turn")["beat"]["kind"] == "decided")
            await robot.snap(f"sumo-bout{suffix}", after=0.8)


async def main() -> None:
    for language, name in NAMES.items():
        with TemporaryDirectory() as folder:
            store_a_career(Path(folder))
            async with Desktop(Path(folder), LOOPBACK, replace(host_context(), random=Random(2))) as desktop:
                profiles = desktop.workspace.profiles
                profiles.rename(profiles.current().id, name, "cat")
                profiles.note_lesson("sumo")
                desktop.workspace.settings.change(language=language, volume=0, music=0)
                desktop.window.resize(*SIZE)
                await take_pictures(Robot(desktop, IMAGES), "" if language == "en" else f"-{language}")


if __name__ == "__main__":
    run_with_qt(main())
