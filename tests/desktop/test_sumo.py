import gzip

import pytest
from PySide6.QtCore import Q_ARG, QMetaObject, QObject, QUrl

from tests.desktop.support import (
    Key,
    asked,
    beat,
    hold_every_beat,
    in_qt,
    me,
    next_beat,
    opened,
    tab_to,
    text_of,
)


def digits(robot):
    return [int(text_of(robot, f"digit.{column}")) for column in range(5)]


async def to_the_podium(robot):
    """The ceremony isn't skipped with the days."""
    await robot.click("pace.end")
    await robot.until(lambda: (beat(robot) or {}).get("kind") == "results", "the ceremony")
    while not robot.find("podium"):
        await robot.click("skip", wait=False)


async def finish_the_basho(robot):
    await robot.click("confirm")
    await to_the_podium(robot)


async def forecast(robot):
    await robot.until(lambda: "…" not in text_of(robot, "forecast"), "the forecast")
    return text_of(robot, "forecast")


CLASSIC = {"solo": {"sumo": {"bots": 0, "settings": {"format": "classic"}}}}


async def start_a_career(robot):
    for name in ("careers.sumo", "create"):
        await robot.click(name)
    await robot.see("careerHome")


@in_qt
async def test_enter_opens_the_career_that_there_is_and_founds_no_other(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await start_a_career(robot)
        for name in ("home", "careers.sumo"):
            await robot.click(name)
        await robot.see("career.0")
        await robot.press(Key.Key_Return)
        await robot.see("careerHome")
        for name in ("home", "careers.sumo"):
            await robot.click(name)
        await robot.see("career.0")
        assert not robot.find("career.1")


async def pick_file(robot, button, path):
    """The system's dialog isn't ours to click, so its answer is given for it."""
    await robot.click(button)
    sheet = robot.find("back").parentItem().parentItem()
    picker = sheet.findChild(QObject, "picker")
    assert picker.property("visible")
    QMetaObject.invokeMethod(picker, "close")
    QMetaObject.invokeMethod(picker, "take", Q_ARG(QUrl, QUrl.fromLocalFile(path)))


@in_qt
async def test_the_editor_keeps_the_sum_and_sends_what_it_shows(tmp_path):
    async with opened(tmp_path, language="en", taught=["sumo"], **CLASSIC) as robot:
        await robot.click("play.sumo")
        await asked(robot)
        await robot.until(lambda: me(robot)["aid"])
        assert digits(robot) == [5, 5, 5, 5, 4] and not robot.find("pick.build.bold")
        assert "lose" not in text_of(robot, "sparring")
        await robot.click("pick.ideas")
        await robot.click("pick.build.bold")
        bold = await forecast(robot)
        await robot.type("9９411")
        assert digits(robot) == [9, 9, 4, 1, 1]
        await robot.click("up.4")
        await robot.click("pick.build.even")
        await robot.click("undo")
        assert digits(robot) == [8, 9, 4, 1, 2]
        await robot.click(f"suggested.{me(robot)['aid'][0]['suggested'][0]}")
        await robot.until(lambda: any("4 strategies at most" in text for text in robot.texts()))
        for _ in range(4):
            await robot.click("taken.0")
        await robot.click("allStrategies")
        await tab_to(robot, "strategy.q")
        await robot.press(Key.Key_Return)
        assert await forecast(robot) != bold
        await robot.snap("sumo-editor")
        wrestler = me(robot)["prompt"]["wrestlers"][0]["wrestler"]
        await finish_the_basho(robot)
        await robot.snap("sumo-podium", after=2)
        row = robot.section("match")["view"]["banzuke"][wrestler]
        assert (row["entry"], len(row["record"])) == ({"digits": [8, 9, 4, 1, 2], "strategies": "q"}, 15)
        await robot.click("starChart")
        await robot.snap("sumo-star-chart")
        await robot.click(f"line.{wrestler}", 0.1)
        await robot.click("bout.3")
        assert any(text.startswith("Day 4: ") for text in robot.texts())
        await robot.snap("sumo-past-bout")


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_a_bout_shows_each_modifier_and_shove_and_days_can_go_by_in_brief(
    tmp_path, monkeypatch, language
):
    hold_every_beat(monkeypatch, "sumo")
    async with opened(tmp_path, language=language, taught=["sumo"], **CLASSIC) as robot:
        await robot.click("play.sumo")
        await robot.see("board")
        await robot.snap(f"sumo-{language}-board")
        await asked(robot)
        await robot.click("pick.ideas")
        for wrestler in range(3):
            await robot.click(f"pick.wrestler.{wrestler}")
            await robot.click("pick.build.bold")
        await robot.snap(f"sumo-{language}-editor")
        await tab_to(robot, "confirm")
        await robot.press(Key.Key_Return)
        await robot.until(lambda: beat(robot))
        kinds = []
        while "result" not in kinds:
            await next_beat(robot)
            kinds.append(beat(robot)["kind"])
            lit = sum(item.objectName() == "modifier" for item in robot.items())
            assert lit == kinds.count("modifier")
            await robot.snap(f"sumo-{language}-{kinds[-1]}")
        assert kinds.count("shove") == 5 and "modifier" in kinds
        await robot.click("pace.brief")
        for day in range(1, 16):
            await robot.until(lambda: beat(robot)["kind"] == "summary")
            assert robot.section("match")["view"]["day"] == day
            if day == 9:
                await robot.snap(f"sumo-{language}-day")
                await robot.click("bout.0")
                await robot.see("ring")
                await robot.click("back")
            await next_beat(robot)
        while beat(robot):
            await robot.snap(f"sumo-{language}-{beat(robot)['kind']}", after=0.8)
            await next_beat(robot)
        await robot.see("podium")


@in_qt
async def test_a_career_goes_on_across_restarts_with_a_recap(tmp_path):
    async with opened(tmp_path, name="Hana", language="ja") as robot:
        await start_a_career(robot)
        await robot.see("banzuke")
        await robot.snap("career-banzuke-ja")
        await robot.click("start")
        await asked(robot)
        assert [own["division"] for own in me(robot)["prompt"]["wrestlers"]] == [
            "makuuchi",
            "juryo",
            "makushita",
        ]
        await robot.click("confirm")
        await robot.until(lambda: beat(robot))
    async with opened(tmp_path, seed=1, language="en") as robot:
        await robot.click("resume")
        await to_the_podium(robot)
        await robot.click("rematch")
        await robot.click("tab.recap")
        await robot.see("annal")
        assert robot.section("career")["played"] == 1
        await robot.click("home")
        for name in ("careers.sumo", "career.0", "start"):
            await robot.click(name)
        await robot.until(lambda: beat(robot))
        await robot.snap("career-news")
        await asked(robot)
        await robot.click("starChart")
        await robot.snap("career-scout")
        await robot.click("back")
        await finish_the_basho(robot)
        await robot.click("rematch")
        await robot.see("rankChart")
        await robot.snap("career-recap")
        assert (robot.section("career")["played"], len(robot.section("career")["members"])) == (2, 1)
        for tab in ("roll", "hall", "banzuke"):
            await robot.click(f"tab.{tab}")
            await robot.snap(f"career-{tab}")
    assert len(list((tmp_path / "backups").iterdir())) == 3


@in_qt
async def test_a_family_comes_back_to_their_own_stables(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as robot:
        for name in ("host", "game.sumo", "careers", "create", "addHere", "new"):
            await robot.click(name)
        await robot.type("Ren")
        await robot.press(Key.Key_Return)
        await robot.click("start")
        for _ in range(2):
            while not robot.find("uncover"):
                await robot.click("skip", wait=False)
            await robot.click("uncover")
            await robot.click("confirm")
        await to_the_podium(robot)
    async with opened(tmp_path, seed=1, name="Papa") as robot:
        for name in ("careers.sumo", "manage.0", "share"):
            await robot.click(name)
        await robot.see("lobby")
        await robot.until(lambda: robot.section("room")["members"] == {"1": 0, "2": 1})
        for name in ("addHere", "new"):
            await robot.click(name)
        await robot.type("Yui")
        for name in ("done", "careerSheet", "member.1", "heir.0", "yes"):
            await robot.click(name)
        await robot.until(lambda: robot.section("room")["members"] == {"1": 0, "3": 1})
        assert [member["name"] for member in robot.section("career")["members"]] == ["Papa", "Yui"]
        await robot.snap("career-family")


@pytest.mark.qt_log_ignore("DelegateModel::cancel")  # Qt 6.12's own file dialog, closed as it opens
@in_qt
async def test_files_go_out_and_come_back_and_bad_ones_change_nothing(tmp_path):
    exported, figures = tmp_path / "旅 1.yomiai", tmp_path / "figures.toml"
    async with opened(tmp_path / "data", language="en") as robot:
        for name in ("careers.sumo", "create", "home", "careers.sumo", "manage.0"):
            await robot.click(name)
        await robot.snap("career-manage")
        await pick_file(robot, "exportTo", exported)
        figures.write_text("[title.maegashira]\nsum = 99\n")
        await pick_file(robot, "loadFigures", figures)
        await robot.see("notice")
        assert "title.maegashira.sum" in text_of(robot, "notice")
        await robot.click("dismiss")
        figures.write_bytes(b"\xef\xbb\xbf[title.maegashira]\r\nsum = 25\r\n")
        await pick_file(robot, "loadFigures", figures)
        await robot.click("back")

        (tmp_path / "other.yomiai").write_bytes(gzip.compress(b'{"kind": "shopping list"}'))
        await pick_file(robot, "import", tmp_path / "other.yomiai")
        await robot.see("notice")
        assert "not a Yomiai career" in text_of(robot, "notice")
        await robot.click("dismiss")
        await pick_file(robot, "import", exported)
        await robot.see("career.1")
        assert "Career 1 (2)" in robot.texts()
        await robot.click("career.1")
        await robot.click("start")
        await robot.until(lambda: beat(robot))
        assert beat(robot)["kind"] == "figures"
        await asked(robot)
        assert me(robot)["prompt"]["wrestlers"][0]["sum"] == 25
