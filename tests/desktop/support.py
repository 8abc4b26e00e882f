"""Opens the real window for a test. Set YOMIAI_SCREENSHOTS to a folder to look at what the tests see."""

import functools
import inspect
import os
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from msgspec import structs
from PySide6.QtCore import Qt

from yomiai.catalog import GAMES, PACKAGES, host_context
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.phrases import JOINER
from yomiai.desktop.robot import Robot
from yomiai.desktop.window import Desktop
from yomiai.protocol import LOOPBACK
from yomiai.services.workspace import Workspace
from yomiai.table import lobby, membership

Key = Qt.Key
SCREENSHOTS = Path(folder) if (folder := os.environ.get("YOMIAI_SCREENSHOTS")) else None


def in_qt(test):
    """Runs an async test on Qt's event loop, with pytest-qt watching for warnings and exceptions."""

    @functools.wraps(test)
    def run(qapp, **fixtures):
        run_with_qt(test(**fixtures))

    signature = inspect.signature(test)
    qapp = inspect.Parameter("qapp", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    run.__signature__ = signature.replace(parameters=[qapp, *signature.parameters.values()])
    return run


def context(seed=0, **where):
    return replace(host_context(), bots=lambda game: PACKAGES[game].bots(**where), random=Random(seed))


def set_up(desktop, name=None, face="cat", taught=(), **preferences):
    """As if someone had been through the settings, said who they are, and turned these lessons down."""
    workspace = desktop.workspace
    workspace.settings.change(**preferences)
    if name:
        workspace.profiles.rename(workspace.profiles.current().id, name, face)
    for game in taught:
        workspace.profiles.note_lesson(game)
    workspace.settings.on_change()


@asynccontextmanager
async def opened(folder, seed=0, models=None, size=(1280, 720), **preferences):
    async with Desktop(folder, LOOPBACK, context(seed, **({"models": models} if models else {}))) as desktop:
        set_up(desktop, **preferences)
        if size:
            desktop.window.resize(*size)
        robot = Robot(desktop, SCREENSHOTS)
        await robot.until(lambda: desktop.window.contentItem().width() == desktop.window.width(), "its size")
        await robot.until(desktop.window.isActive, "the window")
        yield robot
    assert not desktop.warnings, sorted(set(desktop.warnings))


def save_match(folder, game, state, seats, name="Hana", seed=1, level="normal"):
    """Leaves a solo match in this position, for Resume to find."""
    home = context(seed)
    with closing(Workspace(folder, home, pytest.fail)) as workspace:
        workspace.profiles.rename(workspace.profiles.current().id, name, "cat")
        table = lobby.choose_game(home.new_table(solo=True), GAMES[game], {})
        table = membership.join(table, workspace.profiles.current(), home.token())
        for _ in range(seats - 1):
            table = membership.add_bot(table, level)
        table = home.start(table)
        workspace.store.save(table.with_match(record=replace(table.match.record, state=state)), None)


def me(robot):
    return robot.section("you")["people"][0]


def beat(robot):
    return (robot.section("turn") or {}).get("beat")


def text_of(robot, name):
    return robot.find(name).property("text").replace(JOINER, "")


async def asked(robot):
    """Skips any reveal until a choice is wanted."""
    while True:
        await robot.until(lambda: robot.find("skip") or robot.find("confirm"), "a turn")
        if robot.find("confirm"):
            return
        await robot.click("skip", wait=False)


async def tab_to(robot, name):
    await robot.see(name)
    for _ in range(80):
        if (item := robot.window.activeFocusItem()) and name in (
            item.objectName(),
            item.parentItem().objectName(),
        ):
            return
        await robot.press(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


def hold_every_beat(monkeypatch, game):
    """A lone player then steps through a reveal with `next_beat`, however slow the machine."""
    show = GAMES[game].show
    monkeypatch.setattr(
        GAMES[game], "show", lambda *step: tuple(structs.replace(b, hold=True) for b in show(*step))
    )


async def next_beat(robot):
    turn = robot.section("turn")
    await robot.click("skip")
    await robot.until(lambda: robot.section("turn") != turn, "the next beat")
