"""Who's playing, by real clicks."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.desktop.support import Key, asked, in_qt, me, opened, text_of
from tests.desktop.test_family_night import add_bot, host_table, write

ROOT = Path(__file__).parents[2]
QMLLINT = shutil.which("pyside6-qmllint", path=sysconfig.get_path("scripts"))


async def clicks(robot, *names):
    for name in names:
        await robot.click(name)


def household(robot):
    return sorted(profile.name for profile in robot.desktop.workspace.profiles.household())


@in_qt
async def test_an_unfinished_match_waits_for_its_own_player_through_a_rename(tmp_path):
    async with opened(tmp_path, name="Hana", language="en", taught=["beauty"]) as robot:
        await robot.click("play.beauty")
        await asked(robot)
        await write(robot, 30)
        await clicks(robot, "menu", "leave", "profile", "add")
        await robot.type("hana")
        await robot.press(Key.Key_Return)
        assert "already someone called Hana" in text_of(robot, "problem")
        await robot.type("ko")
        await robot.press(Key.Key_Return)
        await robot.see("homeScreen")
        assert "hanako" in robot.texts() and not robot.find("resume")
        await robot.click("profile")
        await robot.snap("household")
        await clicks(robot, "manage", "profile.Hana")
        assert text_of(robot, "belongings") == "Finished matches: 0. Unfinished: 1. Stables: 0."
        await robot.snap("household-actions")
        await robot.click("rename")
        await robot.type("はな")
        await clicks(robot, "done", "back", "manage", "profile.はな", "resume")
        await asked(robot)
        assert len(robot.section("match")["view"]["history"]) == 1


@in_qt
async def test_a_slip_neither_merges_nor_removes_and_both_can_be_undone(tmp_path):
    async with opened(tmp_path, name="Ken", language="ja") as robot:
        await clicks(robot, "profile", "add")
        await robot.type("Kenn")
        await clicks(robot, "done", "profile", "manage", "profile.Kenn", "remove")
        assert household(robot) == ["Ken", "Kenn"]
        await robot.snap("household-remove-ja")
        await clicks(robot, "no", "profile.Kenn", "merge", "into.Ken", "yes")
        assert household(robot) == ["Ken"]
        await robot.snap("household-merged-ja")
        await clicks(robot, "retired.Kenn", "yes", "profile.Ken", "remove", "yes")
        assert household(robot) == ["Kenn"]


@in_qt
async def test_a_typed_number_is_promised_to_count_and_a_shared_screen_never_shows_it_again(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as robot:
        await host_table(robot)
        await clicks(robot, "addHere", "new", "guest")
        await robot.type("Visitor")
        await robot.snap("add-guest")
        await robot.click("done")
        await add_bot(robot)
        await clicks(robot, "options", "clock.60", "back", "start", "uncover")
        await robot.type("87")
        await robot.until(lambda: me(robot)["draft"] == [87])
        assert text_of(robot, "advice") == "Not sent. If time runs out, this counts."
        await robot.snap("draft-counts")
        await robot.press(Key.Key_Return)
        await robot.until(lambda: robot.section("you")["holder"]["person"] == 2)
        await robot.click("uncover")
        await robot.see("confirm")
        assert me(robot)["choice"] == [87] and "87" not in robot.texts()
        assert household(robot) == ["Dad"]


@pytest.mark.skipif(not QMLLINT, reason="PySide6 was installed without its commands")
def test_qmllint_sees_across_to_python(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "make_qml_types.py", tmp_path], check=True)
    lint = [QMLLINT, "-W", "0", "-I", tmp_path]
    for member, faults in (("name", False), ("nmae", True)):
        (screen := tmp_path / "Screen.qml").write_text(
            f"import QtQuick\nimport Backend\nText {{ text: Profiles.{member} }}\n"
        )
        assert bool(subprocess.run([*lint, screen], capture_output=True).returncode) == faults
