import json
import re
from itertools import pairwise

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QFontDatabase, QWindow
from PySide6.QtQml import QJSEngine, QQmlExpression, qmlContext

from tests.desktop import audit
from tests.desktop.support import Key, asked, in_qt, opened
from yomiai.catalog import GAMES
from yomiai.core.paths import RESOURCES
from yomiai.core.text import catalogue
from yomiai.desktop.phrases import JOINER, phrased
from yomiai.desktop.placement import on_screen

NAME = "Wolfeschlegelsteinha"
TIGHT_FONT = "IPAPGothic"  # lines of 1.0 em, as Qt finds in Hiragino
LAPTOP, MONITOR = QRect(0, 0, 1366, 728), QRect(1366, 0, 1920, 1080)


def use_font(robot, font):
    if font and font not in QFontDatabase.families():
        pytest.skip(f"{font} is not installed")
    if font:
        robot.desktop.engine.singletonInstance("Yomiai", "Theme").setProperty("font", font)


@pytest.mark.parametrize("font", ["M PLUS 1", TIGHT_FONT])
@in_qt
async def test_three_lines_take_the_same_height_in_any_font(tmp_path, font):
    async with opened(tmp_path, size=(640, 360)) as robot:
        use_font(robot, font)
        canvas = audit.canvas(robot)
        qml = 'import Yomiai; Label { text: ["一", "二", "三"].join(String.fromCharCode(10)) }'
        made = QQmlExpression(qmlContext(canvas), canvas, f"Qt.createQmlObject('{qml}', stage).height")
        assert made.evaluate()[0] == pytest.approx(87, abs=4)


async def tour(robot):
    """Stops at each main screen."""
    tabs = (f"{tab}.{game}" for tab in ("ladder", "train", "setup") for game in GAMES)
    for sheet in ("settings", "profile", "progress.beauty", "careers.sumo", *tabs):
        await robot.click(sheet)
        yield sheet
        await robot.click("back")
    for game in GAMES:
        await robot.click(f"rules.{game}")
        for page in [control["name"] for control in audit.controls(robot) if "page." in control["name"]]:
            await robot.click(page)
            yield f"{game} {page}"
        await robot.click("back")
        await robot.click(f"play.{game}")
        await asked(robot)
        yield game
        await robot.click("menu")
        await robot.click("leave")
    await robot.see("resume")
    yield "home"
    await robot.click("host")
    await robot.see("lobby")
    yield "lobby"


@pytest.mark.parametrize(("language", "font"), [("en", None), ("ja", None), ("ja", TIGHT_FONT)])
@in_qt
async def test_the_main_screens_fit_in_larger_text_and_name_their_controls(tmp_path, language, font):
    """Larger text shrinks back as far as normal text does, so what fits here fits there."""
    chosen = {"name": NAME, "language": language, "large_text": True, "reduced_motion": True}
    async with opened(tmp_path, size=(640, 360), **chosen) as robot:
        use_font(robot, font)
        faults = {stop: audit.misfits(robot, [NAME]) | audit.nameless(robot) async for stop in tour(robot)}
    assert not {stop: found for stop, found in faults.items() if found}


@in_qt
async def test_the_window_comes_back_as_it_was_left(tmp_path):
    box = QRect(40, 60, 700, 500)
    async with opened(tmp_path) as robot:
        robot.window.setGeometry(box)
        await robot.press(Key.Key_F11)
        assert robot.window.visibility() == QWindow.Visibility.FullScreen
    async with opened(tmp_path, size=None) as robot:
        assert robot.window.visibility() == QWindow.Visibility.FullScreen
        await robot.press(Key.Key_F11)
        await robot.until(lambda: robot.window.geometry() == box, "the old place")


@pytest.mark.parametrize(
    ("left", "screens", "back"),
    [
        (QRect(1500, 100, 1280, 720), [LAPTOP, MONITOR], QRect(1500, 100, 1280, 720)),
        (QRect(1500, 100, 1280, 720), [LAPTOP], QRect(43, 4, 1280, 720)),
        (QRect(1300, -50, 1800, 1000), [LAPTOP], LAPTOP),
    ],
)
def test_a_window_whose_monitor_has_gone_comes_back_on_screen(left, screens, back):
    assert on_screen(left, screens) == back


def test_winners_keep_their_place_in_a_crowd(qapp):
    engine = QJSEngine()
    crowd = engine.importModule(str(RESOURCES / "qml/games/beauty/crowd.mjs"))
    engine.globalObject().setProperty("crowd", crowd)
    numbers = [30, 30, *range(31, 45)]
    tokens = [{"id": i, "number": n, "look": "won" if n == 30 else "lost"} for i, n in enumerate(numbers)]
    places = engine.evaluate(f"crowd.arrange({json.dumps(tokens)}, n => 10 * n, 46, 3, 50, 1230)").toVariant()
    assert [round(places[winner]["x"]) for winner in "01"] == [300, 300]
    for row in range(3):
        xs = sorted(place["x"] for place in places.values() if place["row"] == row)
        assert all(right - left > 45.9 for left, right in pairwise(xs))


def test_japanese_lines_break_only_between_phrases():
    joined = phrased("{name}の数字をえらんで、ボタンを3回おします。")
    assert re.sub(f"(?<=[ぁ-ん])(?![{JOINER}、。])", "|", joined).replace(JOINER, "") == (
        "{name}の|数字を|えらんで、ボタンを|3回おします。"
    )


def test_both_languages_have_the_same_keys_and_placeholders():
    en, ja = (
        {
            key: set(re.findall(r"\{\w+\}", text))
            for key, text in catalogue(language).items()
            if "#" not in key
        }
        for language in ("en", "ja")
    )
    assert en.keys() == ja.keys()
    assert {key for key in en if en[key] != ja[key]} == {"sumo.shikona", "sumo.shikona.both"}  # by script


def test_every_key_that_a_screen_spells_out_is_in_the_catalogue():
    sections = {key.partition(".")[0] for key in catalogue("en")}
    lines = (line for file in RESOURCES.glob("qml/**/*.qml") for line in file.read_text("utf-8").splitlines())
    keys = {key for line in lines if ".tr(" in line for key in re.findall(r'"(\w+(?:\.\w+)+)"', line)}
    assert len(keys) > 100
    assert {key for key in keys if key.partition(".")[0] in sections} <= catalogue("en").keys()
