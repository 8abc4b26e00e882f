"""Makes the pictures of Home and of practice in docs/images/, by playing a newcomer's first match."""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from yomiai.catalog import host_context
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.robot import Robot
from yomiai.desktop.window import Desktop
from yomiai.protocol import LOOPBACK

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
NAMES = {"en": "Hana", "ja": "はな"}
NUMBERS = (12, 45, 30, 44, 28)  # a beginner's, which beat Fugu with this seed
SEED = 1
SIZE = (960, 540)


async def skip_until(robot: Robot, *names: str) -> None:
    """Skips through a reveal until one of these controls is on screen."""
    while True:
        await robot.until(lambda: any(map(robot.find, ("skip", *names))))
        if any(map(robot.find, names)):
            return
        await robot.click("skip", wait=False)


async def first_match(robot: Robot, language: str) -> None:
    async def picture(name: str, *clicks: str, after: float = 1) -> None:
        for click in clicks:
            await robot.click(click)
        await robot.snap(name if language == "en" else f"{name}-{language}", after)

    await robot.click("profile")
    await robot.type(NAMES[language])
    await picture("who")
    await picture("home", "done")
    await robot.click("rival.beauty")
    for round_number, number in enumerate(NUMBERS, start=1):
        await skip_until(robot, "confirm")
        if round_number == 1:
            await picture("challenge")
        await robot.type(str(number))
        await robot.click("confirm")
        await robot.until(lambda: robot.section("turn")["beat"])
        if round_number == 3:
            await robot.see("coachSays")
            await picture("coach", after=2)
    await skip_until(robot, "podium")
    await robot.see("passed")
    await robot.see("nameHabit")
    await picture("star", after=4)
    await picture("notebook", "nameHabit")
    await picture("review", "habit.swing", "done", "review", after=2)
    await picture("rivals", "leave", "home", "ladder.beauty", "rung.fugu")
    await picture("train", "train.beauty")
    await picture("puzzle", "fresh", after=3)


async def main() -> None:
    for language in NAMES:
        with TemporaryDirectory() as folder:
            context = replace(host_context(), random=Random(SEED))
            async with Desktop(Path(folder), LOOPBACK, context) as desktop:
                desktop.workspace.settings.change(language=language, volume=0, music=0)
                desktop.window.resize(*SIZE)
                await first_match(Robot(desktop, IMAGES), language)


if __name__ == "__main__":
    run_with_qt(main())
