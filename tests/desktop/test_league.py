import json

import pytest
from PySide6.QtCore import Q_ARG, QMetaObject, QMimeData, QObject, QPoint, Qt, QUrl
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


def open_picker(robot):
    return next(each for each in robot.window.findChildren(QObject, "picker") if each.property("visible"))


def line_with(robot, words):
    posts = json.loads(robot.desktop.engine.findChild(LeagueDesk).inbox)["posts"]
    return next(
        n for n, line in enumerate(line for post in posts for line in post["lines"]) if words in line["text"]
    )


def entries(robot):
    rows = (row for row in status(robot).wrestlers if row.entry)
    return {row.name: "".join(map(str, row.entry.digits)) + row.entry.strategies for row in rows}


async def at_the_desk(robot):
    robot.desktop.workspace.leagues.found("Ours", read_roster(CASES / "roster.csv").lines)
    await press(robot, "leagues.sumo", "league.0")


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
        await robot.see("reading.1.0")
        await look("inbox")
        await press(robot, f"line.{line_with(robot, '高ノ海')}")
        await robot.type("1")
        await settled(robot)
        await retype(robot, "typed.0", "77762")
        await press(robot, "send.0")
        assert "29" in text_of(robot, "problem.0")
        await retype(robot, "typed.0", "77761")
        await robot.press(Key.Key_Return)
        await robot.see("allAnswered")
        await press(robot, "done", "paste", "fromClipboard", "take")
        assert robot.find("allAnswered")  # the thread is pasted again, and what was answered stays so
        await press(robot, "done", "remind")
        assert entries(robot) == ENTERED
        assert "\nLittle Oak (C) " in QGuiApplication.clipboard().text()
        await look("entries")
        await press(robot, "wrestler.Little Oak")
        await robot.type("55555")
        await press(robot, "save")
        assert "25" in text_of(robot, "problem")
        await look("one")
        await retype(robot, "digits", "55554")
        await press(robot, "save", "wrestler.<b>新", "correct", "age.veteran", "injured.true")
        await retype(robot, "points", "many")
        await press(robot, "save")
        await look("correction")
        await retype(robot, "points", "７")
        await retype(robot, "rank", "M9w")
        await press(robot, "save", "announce")
        own = next(row for row in status(robot).wrestlers if row.name == "<b>新")
        assert (own.age, own.injured, own.points, own.rank.args["number"]) == ("veteran", True, 7, 9)
        await robot.type("2099/01/09 21:00")
        await retype(robot, "notice", "Good luck")
        await look("announcement")
        await press(robot, "save", "copyBanzuke")
        assert all(said in QGuiApplication.clipboard().text() for said in ("2099", "Good luck"))
        await press(robot, "tab.masters", "receipt.0")
        receipt = QGuiApplication.clipboard().text()
        assert "11877 ddef" in receipt and "77761" not in receipt
        await press(robot, "fight")
        await look("closing")
        await press(robot, "no")
        assert (status(robot).entered, status(robot).open) == (6, True)
        await press(robot, "fight", "yes", "undo", "yes")
        assert (status(robot).entered, status(robot).open) == (6, True)
        await press(robot, "fight", "yes", "fight", "fight", "undo", "yes", "copyDay")
        assert status(robot).day == 2 and "○" in QGuiApplication.clipboard().text()
        await look("results")
        await press(robot, "dayBefore", "bout.0")
        assert not robot.find("ring")  # it would show both entries
        await press(robot, "publish")
        folders = robot.window.findChild(QObject, "folders")
        assert folders.property("visible")
        folders.setProperty("selectedFolder", QUrl.fromLocalFile(tmp_path))
        QMetaObject.invokeMethod(folders, "accept")
        await press(robot, "rest", "yes", "publish", "bout.0")
        await robot.see("ring")
        await press(robot, "skip")
        await robot.snap(f"league-bout-{language}")
        await press(robot, "back", "tab.masters")
        assert (tmp_path / "bouts.jsonl").stat().st_size and status(robot).played == 1
        await look("masters")
        await press(robot, "tab.entries")
        assert "Maplestorm" in text_of(robot, "news")
        await look("news")
        await press(robot, "back", "league.0")
        assert "Maplestorm" in text_of(robot, "news")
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
        key = desk.leagues.found("Ours", read_roster(CASES / "roster.csv").lines)
        desk.do(lambda: 1, done.append)
        desk.open(key)
        desk.do(lambda: desk.key, done.append)
        assert desk.busy and desk.key == ""
        await settled(robot)
        assert done == [1, key] and "Ours" in desk.status


@in_qt
async def test_questions_are_answered_together_or_by_key_and_changed_afterwards(tmp_path):
    async with opened(tmp_path / "data") as robot:
        await at_the_desk(robot)
        QGuiApplication.clipboard().setText(
            "Hello\n朝光 11877 thx\n雪ノ里 55553 thx\nLittle Oak 55554 thx\n北颯 77761"
        )
        await press(robot, "paste", "fromClipboard", "take", "done", "fight")
        assert any("朝光" in words for words in robot.texts() if "still open" in words)
        await press(robot, "no", "openInbox", "allTaken.0")
        assert entries(robot) == {"朝光": "11877", "雪ノ里": "55553", "Little Oak": "55554", "北颯": "77761"}
        await press(robot, "takeBack", "allIgnored.0")
        assert list(entries(robot)) == ["北颯"] and not status(robot).questions
        await robot.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        await settled(robot)
        await press(robot, "typed.0")
        await robot.press(Key.Key_Down)
        await robot.type("11")  # the second doesn't wait for the first to be saved
        await settled(robot)
        assert set(entries(robot)) == {"雪ノ里", "Little Oak", "北颯"}
        await press(robot, f"line.{line_with(robot, '雪ノ里')}", "reopen.0", "line.0")
        assert "雪ノ里" not in entries(robot) and status(robot).questions == 2
        await retype(robot, "typed.0", "Maplestorm 99411")
        await press(robot, "send.0", "done", "fight", "yes")
        assert entries(robot)["Maplestorm"] == "99411" and status(robot).day == 1


@in_qt
async def test_digits_typed_at_the_questions_by_mistake_are_all_taken_back(tmp_path):
    async with opened(tmp_path / "data") as robot:
        await at_the_desk(robot)
        QGuiApplication.clipboard().setText("朝光 11877 thx\n雪ノ里 55553 thx")
        await press(robot, "paste", "fromClipboard", "take")
        await robot.type("11877")
        await settled(robot)
        assert len(entries(robot)) == 2
        for _ in range(2):
            await robot.press(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        await settled(robot)
        assert (entries(robot), status(robot).questions) == ({}, 2) and not robot.find("takeBack")


@in_qt
async def test_a_refusal_leaves_what_was_typed(tmp_path):
    async with opened(tmp_path / "data") as robot:
        await at_the_desk(robot)
        await press(robot, "announce")
        typed = {"deadline": "next Friday", "address": "Our board", "notice": "Have fun"}
        for name, words in typed.items():
            await retype(robot, name, words)
        await press(robot, "save")
        assert "next Friday" in text_of(robot, "problem")
        assert {name: text_of(robot, name) for name in typed} == typed
        await press(robot, "back", "tab.masters", "master.0")
        await retype(robot, "name", "B")
        await retype(robot, "stable", "Oakwood")
        await press(robot, "save")
        assert text_of(robot, "problem") and text_of(robot, "stable") == "Oakwood"


@in_qt
async def test_a_roster_is_typed_with_enter_and_pasted_from_a_sheet(tmp_path):
    async with opened(tmp_path / "data") as robot:
        await press(robot, "leagues.sumo", "newLeague")
        for words, key in (("Ours", Key.Key_Return), ("Ann", Key.Key_Tab), ("Oak", Key.Key_Return)):
            await robot.type(words)
            await robot.press(key)
        many = "".join(f"Ben\tElm{letter}\r\n" for letter in "abcde")
        for cell, cells in (("", many), ("rank.0", "M3e\nM4e"), ("master.6", "四股名,親方\n朝光,佐藤")):
            if cell:
                await press(robot, cell)
            QGuiApplication.clipboard().setText(cells)
            await robot.press(Key.Key_V, Qt.KeyboardModifier.ControlModifier)
            await settled(robot)
        assert text_of(robot, "master.1") == "Ben"
        await press(robot, "submit")
        own = {row.name: row for row in status(robot).wrestlers if row.master}
        masters = {"Oak": "Ann", "朝光": "佐藤"} | {f"Elm{letter}": "Ben" for letter in "abcde"}
        assert {name: row.master for name, row in own.items()} == masters
        assert [own[name].rank.args["number"] for name in ("Oak", "Elma")] == [3, 4]


@in_qt
async def test_mending_a_cell_with_a_line_break_pastes_nothing(tmp_path):
    (file := tmp_path / "roster.csv").write_bytes(b'master,wrestler\nAnn,"Little\nOak"\n')
    async with opened(tmp_path / "data") as robot:
        await press(robot, "leagues.sumo", "newLeague")
        QGuiApplication.clipboard().setText("Elm")
        drop(robot, file)
        await press(robot, "wrestler.0")
        await robot.press(Key.Key_End)
        await robot.type("s")
        await settled(robot)
        assert text_of(robot, "wrestler.0").split() == ["Little", "Oaks"]


@in_qt
async def test_the_orange_button_has_masters_told_before_the_next_step(tmp_path):
    def orange():
        steps = ("paste", "fight", "publish", "copyBanzuke", "copyDay")
        shown = {name: item.property("fill") for name in steps if (item := robot.find(name))}
        return [name for name, fill in shown.items() if fill.red() > fill.blue()]

    async with opened(tmp_path / "data") as robot:
        await at_the_desk(robot)
        seen = [orange()]
        for names in ("copyBanzuke", "fight yes", "copyDay", "rest yes", "copyDay", "copyBanzuke"):
            await press(robot, *names.split())
            seen.append(orange())
        expected = "copyBanzuke paste copyDay fight copyDay copyBanzuke paste"
        assert seen == [[name] for name in expected.split()]
        leagues = robot.desktop.workspace.leagues
        state = leagues.finished(leagues.listed()[0].id, 1).state
        champion = state.wrestlers[state.championships[0].champion]
        assert all(said in text_of(robot, "leaders") for said in ("Champion", champion.name.kanji))


@in_qt
async def test_a_rosters_assumed_encoding_is_shown_and_a_league_brings_its_number(tmp_path):
    (file := tmp_path / "roster.csv").write_bytes("親方,四股名\n田中,朝光\n鈴木,雪ノ里\n".encode("cp932"))
    async with opened(tmp_path / "data", language="ja") as robot:
        await press(robot, "leagues.sumo", "newLeague")
        await robot.type("会")
        drop(robot, file)
        await settled(robot)
        assert all(said in text_of(robot, "note") for said in ("CP932", "田中", "雪ノ里"))
        await retype(robot, "number", "４８")
        await press(robot, "submit")
        assert status(robot).number == 48


@in_qt
async def test_an_export_is_offered_under_the_leagues_own_name(tmp_path):
    (figures := tmp_path / "figures.toml").write_text("title.ozeki.sum = 29")
    async with opened(tmp_path / "data") as robot:
        await at_the_desk(robot)
        await press(robot, "tab.more", "figuresNow.true")
        await press(robot, "loadFigures")
        QMetaObject.invokeMethod(picker := open_picker(robot), "close")
        QMetaObject.invokeMethod(picker, "take", Q_ARG(QUrl, QUrl.fromLocalFile(figures)))
        await press(robot, "export")
        assert picker.property("selectedFile").fileName() == "Ours.yomiai"
        QMetaObject.invokeMethod(picker, "reject")
        assert {row.sum for row in status(robot).wrestlers if row.title == "ozeki"} == {29}


# Each thread's roster, its questions, the clicks that answer them, and what its masters meant.
THREADS = {
    "5ch": (
        "ja",
        8,
        4,
        "狸ヶ嶽 77442bb, 信楽山 99222, 愛媛錦 11877ddef, 温州海 66633, 雷五郎 99411aq, 稲妻丸 88521h, "
        "桜ノ里 33666ef, 鉄之助 48444cc, 黒鋼 19194, 春一番 57453u, 若葉富士 57453u",
    ),
    "line": (
        "ja",
        8,
        3,
        "狸ヶ嶽 77442bb, 信楽山 66552q, 愛媛錦 11877ddef, 温州海 66633h, 雷五郎 44448aq, 稲妻丸 99411ff, "
        "鉄之助 48444cc, 黒鋼 91194, 春一番 57453u, 若葉富士 35754b",
    ),
    "discord": (
        "en",
        7,
        6,
        "Night Owl 11877ddef, Lampwick 36663q, Red Cedar 99222bb, Big Sur 44466, Billy Ridge 77442ab, "
        "Stonehorn 55554add, Monsoon 83832hq, Anvil 48444cc, Hammerfall 91194a",
    ),
}


@pytest.mark.parametrize("thread", THREADS)
@in_qt
async def test_a_realistic_thread_is_settled_in_a_few_clicks(tmp_path, thread):
    language, held, expected_clicks, meant = THREADS[thread]
    async with opened(tmp_path / "data", language=language) as robot:
        desk, folder, clicks = robot.desktop.engine.findChild(LeagueDesk), CASES / "threads", 0
        desk.leagues.found("Ours", read_roster(folder / f"roster-{language}.csv").lines)
        QGuiApplication.clipboard().setText((folder / f"{thread}.txt").read_text(encoding="utf-8"))
        await press(robot, "leagues.sumo", "league.0", "paste", "fromClipboard", "take")
        assert sum(len(group["ids"]) for group in json.loads(desk.inbox)["groups"]) == held
        while status(robot).questions:
            group = json.loads(desk.inbox)["groups"][0]
            together = "allIgnored.0" if group["kind"] == "chat" else "allTaken.0"
            await press(robot, together if len(group["ids"]) > 1 else "reading.0.0")
            clicks += 1
        assert entries(robot) == dict(each.rsplit(" ", 1) for each in meant.split(", "))
        assert clicks == expected_clicks
