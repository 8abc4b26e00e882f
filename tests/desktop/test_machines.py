"""Other systems' habits, and impatient fingers."""

import asyncio
import time

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication

from tests.desktop import audit
from tests.desktop.support import Key, asked, beat, in_qt, me, opened, tab_to, text_of
from tests.desktop.test_family_night import host_table
from tests.desktop.test_sumo import pick_file
from yomiai.core.text import text

SMALL = (640, 360)


async def double_click(robot, name):
    item = await robot.see(name)
    robot.lay_out()
    spot = item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()
    await robot.click_at(spot)
    robot.hasty = True
    await robot.click_at(spot)
    robot.hasty = False


@in_qt
async def test_tab_reaches_buttons_under_a_macs_default(tmp_path, monkeypatch):
    monkeypatch.setattr("yomiai.desktop.window.MAC", True)
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    async with opened(tmp_path, size=SMALL) as robot:
        await tab_to(robot, "settings")
        assert audit.focus(robot) == "settings"


@in_qt
async def test_quit_from_a_macs_dock_or_a_logout_lets_the_app_close_in_its_own_time(tmp_path):
    """Qt delivers both as a Quit event, and would stop the loop at once if the window let itself close."""
    async with opened(tmp_path, size=SMALL) as robot:
        QGuiApplication.postEvent(QGuiApplication.instance(), QEvent(QEvent.Type.Quit))
        await robot.until(lambda: robot.desktop.shell.leaving)
        await asyncio.sleep(0)
        assert robot.window.isVisible()


@in_qt
async def test_a_second_click_or_enter_does_nothing_but_a_stepper_takes_both(tmp_path):
    async with opened(tmp_path, size=SMALL, taught=["beauty"]) as robot:
        await robot.click("play.beauty")
        await asked(robot)
        await double_click(robot, "hint")
        assert robot.find("hint").property("selected")
        await double_click(robot, "more")
        assert robot.find("number.0").property("number") == 51
        await tab_to(robot, "menu")
        await robot.press(Key.Key_Return)
        robot.hasty = True
        await robot.press(Key.Key_Return)
        assert audit.canvas(robot).property("showing") == "Menu"
        taps = robot.desktop.engine.singletonInstance("Yomiai", "Taps")
        await robot.until(lambda: 1000 * time.time() > taps.property("pressedAt") + taps.property("pause"))
        await robot.press(Key.Key_Return)
        await robot.until(lambda: audit.canvas(robot).property("showing") == "Match")


@in_qt
async def test_a_right_to_left_name_leaves_its_sentence_in_order(tmp_path):
    async with opened(tmp_path, size=SMALL, name="דנה", language="en", taught=["beauty"]) as robot:
        await robot.click("play.beauty")
        await asked(robot)
        assert "\u2068דנה\u2069" in robot.texts() and not beat(robot)


@pytest.mark.qt_log_ignore("DelegateModel::cancel")
@in_qt
async def test_an_export_gets_its_suffix_and_asks_before_it_replaces(tmp_path):
    async with opened(tmp_path, size=SMALL) as robot:
        for name in ("careers.sumo", "create", "home", "careers.sumo", "manage.0"):
            await robot.click(name)
        await pick_file(robot, "exportTo", tmp_path / "v1.2")
        assert (tmp_path / "v1.2.yomiai").exists()
        (mine := tmp_path / "mine.yomiai").write_bytes(b"precious")
        for answer in ("no", "yes"):
            assert mine.read_bytes() == b"precious"
            await pick_file(robot, "exportTo", tmp_path / "mine")
            await robot.click(answer)
        assert mine.read_bytes() == (tmp_path / "v1.2.yomiai").read_bytes()


@in_qt
async def test_the_lobby_shows_the_hosts_advice(tmp_path):
    async with opened(tmp_path, language="en", name="Mum") as robot:
        await host_table(robot)
        robot.desktop.session.tables.room.advise(text("advice.public"))
        await robot.see("advice")
        await robot.snap("advice")
        assert "choose Private network" in text_of(robot, "advice")


@in_qt
async def test_a_click_meant_for_skip_does_not_send_in_the_entry_that_takes_its_place(tmp_path):
    async with opened(tmp_path, size=SMALL, taught=["sumo"]) as robot:
        await robot.click("play.sumo")
        skip = await robot.see("skip")
        spot = skip.mapToScene(QPointF(skip.width() / 2, skip.height() / 2)).toPoint()
        await asked(robot)
        robot.hasty = True
        await robot.click_at(spot)
        assert robot.find("confirm") and me(robot)["choice"] is None


@in_qt
async def test_a_click_on_home_counts_while_the_hosted_table_is_still_closing(tmp_path, monkeypatch):
    monkeypatch.setattr("yomiai.host.network.hosting.GOODBYE_SECONDS", 3)
    async with opened(tmp_path, size=SMALL, taught=["beauty"]) as robot:
        await host_table(robot)
        for name in ("leave", "play.beauty"):
            await robot.click(name)
        await asked(robot)
        assert robot.section("room")["solo"]


@in_qt
async def test_a_podium_with_nobody_ahead_has_no_crown_and_esc_leaves_it(tmp_path):
    async with opened(tmp_path, size=SMALL, language="en", taught=["beauty"]) as robot:
        await robot.click("play.beauty")
        await asked(robot)
        robot.desktop.table.send('{"type": "end"}')
        await robot.see("podium")
        assert "Nobody is ahead" in robot.texts() and not robot.find("cup")
        await robot.press(Key.Key_Escape)
        await robot.see("homeScreen")
