import pytest
from PySide6.QtCore import QMetaObject, QMimeData, QObject, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from tests.desktop import audit
from tests.desktop.support import Key, in_qt, opened, text_of
from tests.league.support import CASES, ENTERED
from yomiai.desktop.models.league_desk import LeagueDesk
from yomiai.league.service import read_roster
from yomiai.league.status import status_of

NAMES = {"Little Oak", "Maplestorm"}


def drop(robot, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QGuiApplication.sendEvent(robot.window, kind(QPoint(400, 400), Qt.DropAction.CopyAction, data, *keys))


async def settled(robot):
    await robot.until(lambda: not robot.desktop.engine.findChild(LeagueDesk).busy, "the desk")


def digits_of(robot, name):
    return "".join(map(str, next(row.entry.digits for row in status(robot).wrestlers if row.name == name)))


async def press(robot, *names):
    for name in names:
        await settled(robot)
        await robot.click(name)
    await settled(robot)


async def retype(robot, name, words):
    await robot.click(name)
    await robot.press(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    await robot.type(words)


def status(robot):
    leagues = robot.desktop.workspace.leagues
    return status_of(leagues.load(leagues.listed()[0].id))


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_an_organiser_gets_through_a_basho(tmp_path, language):
    async def look(name):
        await robot.snap(f"league-{name}-{language}")
        assert not audit.nameless(robot) | audit.misfits(robot, NAMES)

    async with opened(tmp_path / "data", language=language) as robot:
        await press(robot, "leagues.sumo")
        await look("none")
        await press(robot, "newLeague")
        await robot.type("初ノ会")
        drop(robot, CASES / "roster.csv")
        await settled(robot)
        for column, typed in (("master", "D"), ("wrestler", "<b>新"), ("rank", "M7e")):
            await retype(robot, f"{column}.6", typed)
        await robot.press(Key.Key_Escape)
        await press(robot, "newLeague", "submit")
        await robot.see("problem.6")
        await look("roster")
        await retype(robot, "rank.6", "M8e")
        await press(robot, "submit", "paste")
        posts = (
            (CASES / "board.txt").read_text(encoding="utf-8").replace("髙", "高").replace("7,6,1", "7,6,2")
        )
        QGuiApplication.clipboard().setText(posts)
        await press(robot, "fromClipboard")
        await look("posts")
        await press(robot, "take")
        await robot.see("problem.1")
        await look("understood")
        await press(robot, "nearest.0")
        await retype(robot, "digits.1", "77761")
        await press(robot, "done", "done", "paste", "fromClipboard", "take")  # with Enter forgotten
        assert not robot.find("problem.1")  # the thread is pasted again, and what was mended stays so
        await press(robot, "done", "remind")
        rows = (row for row in status(robot).wrestlers if row.entry)
        assert {
            row.name: "".join(map(str, row.entry.digits)) + row.entry.strategies for row in rows
        } == ENTERED
        assert "\nLittle Oak (C) " in QGuiApplication.clipboard().text()
        await look("entries")
        await press(robot, "wrestler.Little Oak")
        await robot.type("55555")
        await press(robot, "save")
        assert "25" in text_of(robot, "problem")
        await look("one")
        await retype(robot, "digits", "55554")
        await press(robot, "save", "wrestler.朝光")
        await retype(robot, "digits", "99222")
        QGuiApplication.clipboard().setText(posts)
        await press(robot, "save", "paste", "fromClipboard", "take")
        await robot.see("insist.0")
        await look("repeated")
        assert digits_of(robot, "朝光") == "99222"
        await press(robot, "insist.0", "done")
        assert ENTERED["朝光"].startswith(digits_of(robot, "朝光"))
        await press(robot, "fight")
        await look("closing")
        await press(robot, "no")
        assert (status(robot).entered, status(robot).open) == (6, True)
        await press(robot, "fight", "yes", "fight", "copyDay")
        assert status(robot).day == 2 and "○" in QGuiApplication.clipboard().text()
        await look("results")
        await press(robot, "dayBefore", "bout.0")
        await robot.see("ring")
        await press(robot, "skip")
        await robot.snap(f"league-bout-{language}")
        await press(robot, "back", "publish")
        folders = robot.window.findChild(QObject, "folders")
        assert folders.property("visible")
        folders.setProperty("selectedFolder", QUrl.fromLocalFile(tmp_path))
        QMetaObject.invokeMethod(folders, "accept")
        await press(robot, "rest", "yes", "publish", "tab.masters")
        assert (tmp_path / "bouts.jsonl").stat().st_size and status(robot).played == 1
        await look("masters")
        await press(robot, "tab.entries")
        assert "Maplestorm" in text_of(robot, "news")
        await look("news")
        await press(robot, "tab.masters")
        await press(robot, "master.1", "heir.true")
        await robot.type("Ben")
        await look("master")
        await press(robot, f"rename.{status(robot).masters[1].wrestlers[0].kanji}")
        await retype(robot, "written", "南颯")
        await press(robot, "save", "save", "master.2", "remove", "yes", "tab.more")
        assert [(each.name, each.gone) for each in status(robot).masters[1:3]] == [
            ("Ben", False),
            ("C", True),
        ]
        await look("more")
        await press(robot, "putAway", "yes")
        await robot.see("newLeague")
        assert not robot.desktop.workspace.leagues.listed()


@in_qt
async def test_the_desk_queues_what_is_asked_while_it_is_busy(tmp_path):
    async with opened(tmp_path / "data", name="Ann") as robot:
        desk, done = robot.desktop.engine.findChild(LeagueDesk), []
        key = desk.leagues.found("Ours", read_roster(CASES / "roster.csv"))
        desk.do(lambda: 1, done.append)
        desk.open(key)
        desk.do(lambda: desk.key, done.append)
        assert desk.busy and desk.key == ""
        await settled(robot)
        assert done == [1, key] and "Ours" in desk.status
