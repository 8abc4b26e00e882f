"""Home and the games' pages."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF

from tests.desktop import audit
from tests.desktop.support import asked, beat, in_qt, opened, text_of
from tests.desktop.test_family_night import write
from tests.services.learner import TODAY
from yomiai.catalog import GAMES
from yomiai.core.text import Text
from yomiai.services.practice import puzzles
from yomiai.store.database import FILE_NAME

SAMPLES = Path(__file__).parents[1] / "saves"


def box(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


@pytest.mark.parametrize("sample", [None, "format-3.sqlite3"])
@in_qt
async def test_home_has_at_most_twelve_controls_and_playing_together_comes_first(
    tmp_path, monkeypatch, sample
):
    if sample:  # with unfinished matches, a career and second chances
        shutil.copy(SAMPLES / sample, tmp_path / FILE_NAME)
        monkeypatch.setattr(puzzles, "today", lambda: TODAY + 1)
    async with opened(tmp_path, language="en") as robot:
        names = [control["name"] for control in audit.controls(robot)]
        assert names[0] == "together" and len(names) == (12 if sample else 11)
        assert ("Second chances (2)" in robot.texts()) == bool(sample)


@pytest.mark.parametrize("game", GAMES)
@in_qt
async def test_one_click_plays_the_next_rival_and_the_page_has_the_rest(tmp_path, game):
    async with opened(tmp_path) as robot:
        await robot.click(f"page.{game}")
        for tab in ("train", "setup", "progress", "rules", "ladder", *["careers"] * (game == "sumo")):
            await robot.click(f"{tab}.{game}")
            assert robot.find(f"{tab}.{game}").property("selected")
        await robot.click("back")
        await robot.click(f"rival.{game}")
        await robot.see("table")
        assert robot.section("match")["rival"] == robot.desktop.workspace.ladder.rungs(game)[0].rival


@in_qt
async def test_a_challenge_that_was_left_has_to_be_finished_or_given_up(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await robot.click("rival.beauty")
        await asked(robot)
        left = robot.section("match")["id"]
        await write(robot, 100)
        await robot.until(lambda: beat(robot))
        for name in ("menu", "leave"):
            await robot.click(name)
        await robot.until(lambda: "Finish your match" in robot.texts())
        assert "fugu-4" in [item.property("face") for item in robot.find("rival.beauty").childItems()]
        await robot.click("rival.beauty")
        await robot.see("table")
        assert robot.section("match")["id"] == left
        for name in ("menu", "leave", "setup.beauty", "saved"):
            await robot.click(name)
        assert text_of(robot, "about.0").startswith("Against Fugu")
        await robot.click("back")
        assert (await robot.see("owedFace")).property("face") == "fugu-4"
        for name in ("giveUp", "yes"):
            await robot.click(name)
        await robot.until(lambda: robot.desktop.workspace.ladder.rungs("beauty")[0].losses == 1)
        await robot.until(lambda: robot.find("start") and not robot.find("giveUp"))


@pytest.mark.parametrize("game", GAMES)
@in_qt
async def test_leaving_before_the_first_choice_gets_no_fresh_deal_and_leaves_no_pile(tmp_path, game):
    async with opened(tmp_path, reduced_motion=True) as robot:
        matches = []
        for start in (f"rival.{game}", f"rival.{game}", f"play.{game}"):
            await robot.click(start)
            await asked(robot)
            matches.append(robot.section("match")["id"])
            await robot.click("menu")
            await robot.see("leave")
            assert not robot.find("end")  # it would deal afresh, and make a head start a win
            await robot.click("leave")
        assert matches[0] == matches[1] != matches[2]
        assert len(robot.desktop.workspace.store.unfinished(pytest.fail)) == 1


@pytest.mark.parametrize("game", [None, *GAMES])
@in_qt
async def test_neither_the_coach_nor_a_notice_covers_anything(tmp_path, game):
    async with opened(tmp_path, reduced_motion=True) as robot:
        if game:
            await robot.click(f"rival.{game}")
            await asked(robot)
            assert not box(robot.find("coachDock")).intersects(box(robot.find("stageOfPlay")))
        robot.desktop.shell.toast(Text("career.exported"))
        covered = robot.find("stageOfPlay" if game else "homeScreen")
        toast = await robot.see("toast")
        assert not box(toast).intersects(box(covered))
        assert QRectF(0, 0, 1280, 720).contains(box(toast))


@in_qt
async def test_a_notice_on_a_sheet_moves_no_button_and_swallows_no_click(tmp_path):
    async with opened(tmp_path, reduced_motion=True) as robot:
        await robot.click("ladder.beauty")
        before = box(await robot.see("start"))
        robot.desktop.shell.toast(Text("career.exported"))
        toast = await robot.see("toast")
        assert box(robot.find("start")) == before
        assert box(toast).contains(box(robot.find("train.beauty")).center())
        await robot.click("train.beauty")
        await robot.until(lambda: not robot.find("toast") and not robot.find("rung.fugu"))
