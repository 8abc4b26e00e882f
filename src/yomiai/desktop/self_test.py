"""`yomiai --self-test`: plays every game through the real screens, with a scratch data folder."""

import asyncio
import sys
import traceback
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from yomiai.catalog import GAMES, host_context
from yomiai.client.address import read_address
from yomiai.client.remote import RemoteConnection
from yomiai.core.text import LANGUAGES, catalogue
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.models.voice import Voice
from yomiai.desktop.robot import Robot
from yomiai.desktop.speech import QtSpeaker
from yomiai.desktop.window import Desktop
from yomiai.protocol import LOOPBACK

MOST_MOVES = 5000


def self_test(screenshots: Path | None) -> int:
    problems: list[str] = []
    usual_hook = sys.excepthook
    sys.excepthook = lambda *error: problems.append("".join(traceback.format_exception(*error)))
    try:
        if screenshots:
            screenshots.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="yomiai-") as folder:
            run_with_qt(_tour(Path(folder), screenshots, problems))
    except Exception:
        problems.append(traceback.format_exc())
    finally:
        sys.excepthook = usual_hook
    print("\n".join([*problems, "Self-test failed." if problems else "Self-test passed."]))
    return 1 if problems else 0


async def _tour(folder: Path, screenshots: Path | None, problems: list[str]) -> None:
    asyncio.get_running_loop().set_exception_handler(lambda _, context: problems.append(str(context)))
    desktop = Desktop(folder, LOOPBACK, replace(host_context(), random=Random(0)))
    try:
        async with desktop:
            robot = Robot(desktop, screenshots)
            for language in LANGUAGES:
                await _visit_menus(robot, language)
                for game in GAMES:
                    await _play(robot, game, f"{language}-{game}")
                await _host(robot, language)
                await _read_aloud(robot, language)
            await _practise(robot)
            problems += map(str, desktop.shell.pending)
    finally:
        problems += dict.fromkeys(desktop.warnings)


async def _visit_menus(robot: Robot, language: str) -> None:
    await robot.click("settings")
    await robot.click(f"language.{language}")
    await robot.snap(f"{language}-settings")
    await robot.click("back")
    await robot.snap(f"{language}-home")
    await robot.click("profile")
    if robot.find("add"):
        await robot.snap(f"{language}-household")
        await robot.click("add")
    await robot.click("face.rabbit")
    await robot.snap(f"{language}-profile")
    await robot.click("done")


async def _play(robot: Robot, game: str, prefix: str) -> None:
    await robot.click(f"rules.{game}")
    await robot.snap(f"{prefix}-rules")
    await robot.click("back")
    await robot.click(f"setup.{game}")
    await robot.see("start")
    await robot.click("level.mixed", wait=False)  # where the game lets the player choose the bots
    await robot.snap(f"{prefix}-setup")
    await robot.click("start")
    await robot.see("table")
    await robot.click("menu")
    await robot.snap(f"{prefix}-menu")
    await robot.click("leave")
    await robot.click("resume")
    await play_to_the_podium(robot, prefix)
    await robot.snap(f"{prefix}-podium", after=1.5)
    await robot.click("home")


async def _read_aloud(robot: Robot, language: str) -> None:
    """Speaks a line, and prints whether there was a voice for it. Having none is no failure."""
    voice = robot.desktop.engine.findChild(Voice)
    assert voice is not None
    spoke = await voice.speaker.say(catalogue(language)["home.tagline"], language)
    if spoke and isinstance(speaker := voice.speaker, QtSpeaker):
        await robot.until(lambda: speaker.speech.state().name == "Speaking", "the voice")
    print(f"Read aloud in {language}." if spoke else f"No voice for {language}.")


async def _practise(robot: Robot) -> None:
    await robot.click("ladder.culprit")
    await robot.snap("ladder")
    await robot.click("start")
    await play_to_the_podium(robot, "rival")
    await robot.click("review")
    await robot.see("reviewScreen")
    await robot.snap("review")
    for name in ("leave", "home", "daily", "menu", "leave"):
        await robot.click(name)
    await robot.see("homeScreen")


async def _host(robot: Robot, language: str) -> None:
    """Opens a table on loopback, and joins it from a second connection."""
    await robot.click("host")
    await robot.see("lobby")
    address, code = read_address(robot.desktop.address.url)
    guest = RemoteConnection([address], code, (), GAMES)
    try:
        await guest.open()
        guest.send({"type": "join", "name": "Guest", "face": "frog"})
        await robot.see("person.2")
        await robot.snap(f"{language}-lobby")
    finally:
        await guest.close()
    closed = asyncio.Event()
    robot.desktop.session.cameHome.connect(lambda: closed.set())
    await robot.click("leave")
    await robot.click("yes")
    await robot.until(closed.is_set, "the table to close")  # Home is shown sooner
    await robot.see("homeScreen")


async def play_to_the_podium(robot: Robot, prefix: str) -> None:
    """Plays a match to its end by mouse: it chooses on items named "pick…", and sends with "confirm"."""
    dice = Random(0)
    seen: set[str] = set()
    await robot.see("table")
    for _ in range(MOST_MOVES):
        await robot.until(lambda: _stage(robot), "a turn")
        stage = _stage(robot)
        if stage == "podium":
            return
        if stage == "choose":
            picks = [
                i.objectName() for i in robot.items() if i.objectName().startswith("pick") and i.isEnabled()
            ]
            await robot.click(dice.choice(picks), min(0.99, dice.uniform(0.1, dice.choice((0.5, 0.5, 1.2)))))
        if stage not in seen:
            seen.add(stage)
            beat = robot.section("turn")["beat"]
            await robot.snap(f"{prefix}-{stage}", after=min(1, 0.7 * beat["seconds"]) if beat else 0.4)
        if stage == "choose" and robot.find("confirm"):
            await robot.click("confirm")
        elif stage != "choose" and (onward := robot.find("skip") or robot.find("hurry")):
            await robot.click(onward.objectName(), wait=False)
    raise TimeoutError(f"{prefix}: the match didn't end")


def _stage(robot: Robot) -> str:
    if robot.find("podium"):
        return "podium"
    if beat := (robot.section("turn") or {}).get("beat"):
        return str(beat["kind"])
    asked = any(
        held["prompt"] is not None and held["choice"] is None for held in robot.section("you")["people"]
    )
    return "choose" if asked else "watch" if robot.find("hurry") or robot.find("skip") else ""
