import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QLocale

from tests.desktop.support import Key, asked, beat, in_qt, me, opened, tab_to, text_of
from yomiai.desktop.self_test import play_to_the_podium
from yomiai.store.database import FILE_NAME, Database


@in_qt
async def test_one_click_starts_a_match_that_the_mouse_alone_finishes(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await robot.click("play.beauty")
        await play_to_the_podium(robot, "mouse")
        places = [standing["place"] for standing in robot.section("match")["standings"]]
        assert bool(robot.find("cup")) == (max(places) > 1)
        match = robot.section("match")
        assert [len(played["sheet"]["numbers"]["0"]) > 0 for played in match["view"]["history"]] == [
            True
        ] * 12
        assert robot.find("chart")
        await robot.click("rematch")
        await robot.see("table")
        assert robot.section("match")["id"] != match["id"]
        assert text_of(robot, "round") == "Round 1 of 12"


@pytest.mark.slow
@in_qt
async def test_the_keyboard_alone_sets_up_and_plays_a_survival_match(tmp_path):
    async with opened(tmp_path, language="ja") as robot:
        for name in ("page.beauty", "setup.beauty", "mode.survival", "lives.5", "start"):
            await tab_to(robot, name)
            await robot.press(Key.Key_Return)
        await robot.see("table")
        typed = []
        while not robot.find("podium"):
            await robot.until(lambda: any(map(robot.find, ("skip", "confirm", "hurry", "podium"))))
            if robot.find("confirm"):
                prompt = me(robot)["prompt"]
                legal = [
                    n for n in (*range(30, 101), 0) if n >= prompt["lowest"] and n not in prompt["banned"]
                ]
                typed.append(legal[: prompt["count"]])
                for number in typed[-1]:
                    await robot.type(str(number))
                    await robot.press(Key.Key_Return)
                await robot.until(lambda: not robot.find("confirm"))
            elif not robot.find("podium"):
                await robot.press(Key.Key_Space)
        view = robot.section("match")["view"]
        written = [played["sheet"]["numbers"].get("0") for played in view["history"]]
        assert view["starting_score"] == 5
        assert [numbers for numbers in written if numbers] == typed[: sum(map(bool, written))] != []
        await tab_to(robot, "home")
        await robot.press(Key.Key_Return)
        await robot.see("homeScreen")


@in_qt
async def test_arrows_move_between_controls_and_escape_goes_back(tmp_path):
    async with opened(tmp_path) as robot:
        assert robot.window.activeFocusItem().objectName() == "together"
        await robot.click("settings")
        await robot.press(Key.Key_Escape)
        await robot.see("homeScreen")
        for below in ("page.culprit", "rival.culprit"):
            await robot.press(Key.Key_Down)
            assert robot.window.activeFocusItem().objectName() == below


@in_qt
async def test_resume_brings_back_the_round_and_the_scores(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await robot.click("play.beauty")
        await asked(robot)
        await robot.type("33")
        await robot.press(Key.Key_Return)
        await robot.until(lambda: beat(robot))
    async with opened(tmp_path, seed=1) as robot:
        await robot.click("resume")
        await asked(robot)
        assert text_of(robot, "round") == "Round 2 of 12"
        assert robot.section("match")["view"]["history"][0]["sheet"]["numbers"]["0"] == [33]


@in_qt
async def test_a_new_match_leaves_the_unfinished_one_to_resume(tmp_path):
    async with opened(tmp_path) as robot:
        matches = []
        for game in ("beauty", "culprit"):
            await robot.click(f"play.{game}")
            await robot.click("menu")
            matches.append(robot.section("match")["id"])
            await robot.click("leave")
        await robot.click("setup.beauty")
        await robot.click("saved")
        await robot.snap("saved")
        await robot.click("discard.0")
        await robot.click("yes")
        await robot.until(lambda: robot.find("resume.0") and not robot.find("resume.1"))
        await robot.click("resume.0")
        await robot.see("table")
        assert robot.section("match")["id"] == matches[0]


@in_qt
async def test_the_menu_stops_the_clock(tmp_path):
    async with opened(tmp_path) as robot:
        for name in ("setup.beauty", "clock.90", "start"):
            await robot.click(name)
        await asked(robot)
        assert robot.section("turn")["seconds"] == 90
        assert text_of(robot, "clock").startswith("1:")
        await robot.press(Key.Key_Escape)
        await robot.until(lambda: robot.section("turn")["deadline"] is None)
        await robot.click("goOn")
        await robot.until(lambda: robot.section("turn")["deadline"])


@in_qt
async def test_the_language_switches_at_once_in_a_match_and_is_kept(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        for name in ("play.beauty", "menu", "settings", "language.ja", "back", "goOn"):
            await robot.click(name)
        await asked(robot)
        assert text_of(robot, "round") == "ラウンド 1/12"
        assert "もち" in robot.texts()
    async with opened(tmp_path) as robot:
        assert "美人投票" in robot.texts()


@pytest.mark.parametrize(
    ("system", "name"), [("ja_JP", "美人投票"), ("en_GB", "Beauty Contest"), ("de_DE", "Beauty Contest")]
)
@in_qt
async def test_the_language_follows_the_system(tmp_path, monkeypatch, system, name):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    async with opened(tmp_path) as robot:
        assert name in robot.texts()


@in_qt
async def test_a_name_is_checked_and_then_shown_literally(tmp_path):
    name = "<b>𠮷'{x}🦊"
    async with opened(tmp_path, language="en") as robot:
        await robot.click("profile")
        await robot.type("   ")
        await robot.press(Key.Key_Return)
        assert text_of(robot, "problem") == "Type a name first."
        await robot.type("n" * 21)
        await robot.press(Key.Key_Return)
        assert "20 letters" in text_of(robot, "problem")
        await robot.click("back")
        await robot.click("profile")
        await robot.type(name)
        for item in ("face.dragon", "done", "play.beauty"):
            await robot.click(item)
        await asked(robot)
        await robot.snap("literal-name")
    async with opened(tmp_path, seed=1) as robot:
        await robot.click("resume")
        await asked(robot)
        assert name in robot.texts()
        assert robot.section("match")["players"][0]["face"] == "dragon"


@in_qt
async def test_a_damaged_save_is_set_aside_with_a_message(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    async with opened(tmp_path, language="en") as robot:
        (aside,) = tmp_path.glob("damaged-*.sqlite3")
        assert aside.name in text_of(robot, "notice")
        await robot.snap("damaged")
        await robot.press(Key.Key_Return)
        await robot.click("play.beauty")
        await asked(robot)
    assert aside.read_bytes() == b"not a database" * 100


@in_qt
async def test_a_newer_save_is_left_untouched_and_play_goes_on(tmp_path):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.executescript("CREATE TABLE future (x); PRAGMA user_version = 999;")
    before = (tmp_path / FILE_NAME).read_bytes()
    async with opened(tmp_path, language="en") as robot:
        assert "newer Yomiai" in text_of(robot, "notice")
        await robot.click("dismiss")
        await robot.click("play.beauty")
        await asked(robot)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {FILE_NAME: before}


@in_qt
async def test_a_missing_model_is_a_message(tmp_path):
    async with opened(tmp_path, models=tmp_path / "nowhere", language="en") as robot:
        await robot.click("play.beauty")
        await robot.see("notice")
        assert "model is missing" in text_of(robot, "notice")
        await robot.click("dismiss")
        await robot.click("back")
        await robot.see("homeScreen")
        assert not robot.find("resume")
