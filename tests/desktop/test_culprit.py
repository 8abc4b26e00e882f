import pytest

from tests.desktop import audit
from tests.desktop.support import (
    Key,
    asked,
    beat,
    hold_every_beat,
    in_qt,
    me,
    next_beat,
    opened,
    save_match,
    text_of,
)
from yomiai.core.bots import Decision
from yomiai.desktop.self_test import play_to_the_podium
from yomiai.games.culprit.rules.state import Hand, State
from yomiai.host.bot_jobs import BotJob

# The player holds the Culprit, and the victim is the Suspect.
DEALT = State(4, None, hand=Hand((0, 1, 2, 3), (1, 2, 3, 4, 5)))


def faces_up(robot):
    """What the cards on the table show, by where they were dealt."""
    cards = {item.objectName(): item for item in robot.items() if item.objectName().startswith("card.")}
    return [max(part.property("face") or 0 for part in cards[f"card.{n}"].childItems()) for n in range(5)]


@in_qt
async def test_a_whole_match_by_clicks(tmp_path):
    async with opened(tmp_path) as robot:
        await robot.click("play.culprit")
        await play_to_the_podium(robot, "culprit")
        assert sorted(standing["place"] for standing in robot.section("match")["standings"]) == [1, 2, 3, 4]


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_cards_show_only_in_their_turn(tmp_path, monkeypatch, language):
    # First the player takes the Detective while two clash, then swaps it for the victim: a reversal.
    points = {1: (2, 0), 2: (4, 0), 3: (4, 0)}

    def think(job, _):
        hand = job.observation.view.hand
        return Decision(points[job.observation.seat][len(hand.points)] if len(hand.seats) == 4 else 3)

    monkeypatch.setattr(BotJob, "think", think)
    hold_every_beat(monkeypatch, "culprit")
    save_match(tmp_path, "culprit", DEALT, 4)
    async with opened(tmp_path, language=language) as robot:
        await robot.click("resume")
        await asked(robot)
        await robot.click("notebook")
        shown = []
        for exchange, target in ((1, 1), (2, 4)):
            await robot.click(f"pick.{target}")
            shown.append(("choose", faces_up(robot)))
            await robot.snap(f"culprit-{language}-{exchange}-choose", after=0.8)
            if exchange == 2:
                noted = [item.property("text") for item in robot.items() if item.objectName() == "noted"]
                assert [note.strip() for note in noted] == ["1"]  # on the card that was handed on
            await robot.click("confirm")
            await robot.until(lambda: beat(robot))
            while beat(robot) and beat(robot)["kind"] != "shuffle":
                shown.append((beat(robot)["kind"], faces_up(robot)))
                assert robot.find("order") and not audit.misfits(robot)
                await robot.snap(f"culprit-{language}-{exchange}-{shown[-1][0]}", after=0.9)
                await next_beat(robot)
        hidden = [0] * 5
        assert shown == [
            ("choose", [1, 0, 0, 0, 0]),
            *((kind, hidden) for kind in ("chant", "point", "clash", "take", "hand_back")),
            ("look", [0, 2, 0, 0, 0]),
            ("choose", [0, 2, 0, 0, 0]),
            *((kind, hidden) for kind in ("chant", "point", "clash", "take", "hand_back")),
            ("hands", [1, 0, 3, 4, 5]),
            *((kind, [1, 2, 3, 4, 5]) for kind in ("victim", "reversal", "verdict")),
        ]
        while beat(robot):
            await robot.click("skip", wait=False)
        await robot.click("predict.1")
        await robot.until(lambda: me(robot)["prediction"] == 1)


@in_qt
async def test_the_own_card_is_refused_and_the_keyboard_points(tmp_path):
    save_match(tmp_path, "culprit", DEALT, 4)
    async with opened(tmp_path, language="en") as robot:
        await robot.click("resume")
        await robot.click("ownCard")
        await robot.until(lambda: "You can't point at your own card." in robot.texts())
        for key in (Key.Key_Left, Key.Key_Right, Key.Key_Return):
            await robot.press(key)
        await robot.until(lambda: beat(robot))
        await asked(robot)
        assert robot.section("match")["view"]["hand"]["points"][0][0] == 4


@in_qt
async def test_a_shared_screen_shows_no_card_until_its_owner_asks(tmp_path):
    async with opened(tmp_path, name="Dad", language="en") as robot:
        for name in ("host", "game.culprit", *("addHere", "addBot", "level.easy") * 2, "start"):
            await robot.click(name)
        await asked(robot)
        assert (faces_up(robot), robot.find("held").property("face")) == ([0] * 5, 0)
        await robot.click("peek")
        assert faces_up(robot)[0] == me(robot)["private"]["seen"][0]
        await robot.snap("culprit-three", after=1)
        for name in ("menu", "end", "yes", "more", "toLobby", "addHere", "new", "done", "start"):
            await robot.click(name)
        for held in (0, 1):
            await robot.see("uncover")
            assert (faces_up(robot), robot.find("held")) == ([0] * 5, None)
            assert text_of(robot, "cover").startswith("Pass to")
            await robot.click("uncover")
            assert max(faces_up(robot)) == robot.section("you")["people"][held]["private"]["seen"][0]
            await robot.click("pick.4")
            await robot.click("confirm")
        await robot.until(lambda: not robot.find("confirm"))
        assert faces_up(robot) == [0] * 5
