import pytest
from msgspec.structs import replace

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
from tests.games.beauty.support import GAME, just_arrived, midgame, play, position
from yomiai.core.bots import Decision
from yomiai.core.text import catalogue
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.host.bot_jobs import BotJob


async def resumed(robot):
    await robot.click("resume")
    await asked(robot)


async def write(robot, *numbers):
    for number in numbers:
        await robot.type(str(number))
        await robot.press(Key.Key_Return)


@pytest.mark.parametrize(
    ("rule", "number", "reason"),
    [
        (Rule.RATCHET, 12, "Only up! Write more than 40."),
        (Rule.OBSOLESCENCE, 40, "No repeats! You wrote 40 last round."),
        (Rule.OBSOLESCENCE, 101, "Write a whole number from 0 to 100."),
    ],
)
@in_qt
async def test_forbidden_numbers_are_marked_and_refused(tmp_path, rule, number, reason):
    save_match(tmp_path, "beauty", midgame(rule, previous=(40, 20, 30)), 3)
    async with opened(tmp_path, language="en") as robot:
        await resumed(robot)
        assert robot.find("forbidden")
        await robot.type(str(number))
        assert text_of(robot, "advice") == reason
        await robot.snap(f"forbidden-{rule}-{number}")
        await robot.press(Key.Key_Return)
        assert me(robot)["choice"] is None
        assert text_of(robot, "advice") == reason
        await robot.press(Key.Key_Backspace)
        await robot.press(Key.Key_Backspace)
        await robot.press(Key.Key_Backspace)
        await write(robot, "４２")
        await robot.until(lambda: beat(robot))
        await asked(robot)
        assert robot.section("match")["view"]["history"][-1]["sheet"]["numbers"]["0"] == [42]


@in_qt
async def test_a_bot_partner_proposes_and_answers(tmp_path):
    save_match(tmp_path, "beauty", midgame(Rule.PRISONERS_DILEMMA, seats=4, previous=(40, 20, 30, 25)), 4)
    async with opened(tmp_path, language="en") as robot:
        await resumed(robot)
        await robot.until(lambda: me(robot)["notes"])
        assert f"Write {me(robot)['notes'][0]['choice'][0]} for me!" in robot.texts()
        await robot.type("22")
        await robot.click("propose")
        await robot.until(lambda: len(me(robot)["notes"]) == 3)
        await robot.snap("talk")
        assert "Write 22 for me!" in robot.texts()
        assert me(robot)["notes"][2]["phrase"] in ("agree", "decline")


# What the bots write, so that the rule has work to do when the player writes 20.
BOTS_WRITE = {Rule.RED_OCEAN: (20, 35, 70), Rule.SHORT_SELLING: (0, 100, 30), Rule.ARBITRAGE: (10, 30, 40)}


@pytest.mark.parametrize("rule", list(Rule))
@in_qt
async def test_each_rule_is_on_screen_and_has_its_moment(tmp_path, monkeypatch, rule):
    numbers = BOTS_WRITE.get(rule, (12, 31, 64))
    monkeypatch.setattr(
        BotJob,
        "think",
        lambda t, _: Decision((numbers[t.observation.seat - 1],) * t.observation.prompt.count),
    )
    hold_every_beat(monkeypatch, "beauty")
    lives = (9, 9, 9, 0 if rule is Rule.ZOMBIE else 9)
    save_match(tmp_path, "beauty", just_arrived(position(rule, lives=lives, previous=(15, 5, 25, 50))), 4)
    language = ("en", "ja")[list(Rule).index(rule) % 2]
    async with opened(tmp_path, language=language) as robot:
        await resumed(robot)
        assert catalogue(language)[f"beauty.rule.{rule}.short"] in robot.texts()
        scores = [text_of(robot, f"score.{seat}") for seat in range(4)]
        await write(robot, *(20, 45)[: me(robot)["prompt"]["count"]])
        await robot.until(lambda: beat(robot))
        moments = 0
        while not (shown := beat(robot))["settled"]:
            assert [text_of(robot, f"score.{seat}") for seat in range(4)] == scores
            if shown["scene"]["rule"] == rule:
                moments += bool(await robot.see(f"moment.{rule}"))
                await robot.snap(f"rule-{rule}", after=1)
            await next_beat(robot)
        await robot.until(lambda: text_of(robot, "score.0") != scores[0])
        assert moments


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_sixteen_seats_and_five_rules_fit(tmp_path, language):
    rules = (Rule.OBSOLESCENCE, Rule.HEDGE, Rule.RANDOM_WALK, Rule.PRISONERS_DILEMMA, Rule.WINNER_TAKE_ALL)
    state = position(*rules, lives=(3,) * 8 + (10,) * 8, previous=[(20 + s, 30 + 2 * s) for s in range(16)])
    save_match(tmp_path, "beauty", replace(state, starting_score=10), 16, name="Wolfeschlegelsteinha")
    async with opened(tmp_path, language=language, reduced_motion=True) as robot:
        await resumed(robot)
        await robot.snap(f"crowd-{language}-choose")
        await write(robot, 21, 33)
        await robot.click("skip")
        await robot.until(lambda: beat(robot)["settled"])
        robot.lay_out()
        await robot.snap(f"crowd-{language}-verdict")
        labels = [
            item for item in robot.items() if item.inherits("QQuickText") and item.property("truncated")
        ]
        assert {label.property("text") for label in labels} <= {"Wolfeschlegelsteinha"}
        for name in ("menu", "end", "yes"):
            await robot.click(name)
        await robot.see("podium")
        await robot.snap(f"crowd-{language}-podium", after=3)


@in_qt
async def test_past_numbers_are_in_sight_and_any_round_opens_with_what_it_paid(tmp_path):
    state = replace(GAME.start({"mode": "standard", "rounds": "13", "clock": "off"}, 3), script={})
    for number in range(10):
        state = play(state, [20 + number, 30, 70] if number else [30, 10, 70])
    save_match(tmp_path, "beauty", state, 3)
    async with opened(tmp_path, language="en") as robot:
        await resumed(robot)
        assert robot.find("trail.0").property("latest").toVariant()[-1] == {"text": "29", "won": False}
        for name in ("earlier", "earlier"):
            await robot.click(name)
        assert text_of(robot, "sum") == "Round 1: target 29.33"
        assert [robot.find(f"seat.{seat}").property("change") for seat in range(3)] == [1, -1, -1]


@in_qt
async def test_someone_who_is_out_can_skip_to_the_podium(tmp_path):
    save_match(tmp_path, "beauty", position(lives=(0, 3, 3, 3), previous=(9, 20, 30, 25)), 4)
    async with opened(tmp_path) as robot:
        await robot.click("resume")
        await robot.click("hurry")
        await robot.see("podium")
        assert robot.section("match")["standings"][0]["place"] == 4


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_the_rules_card_keeps_the_die_secret_until_it_is_rolled(tmp_path, monkeypatch, language):
    hold_every_beat(monkeypatch, "beauty")
    state = midgame(previous=(40, 20, 30))
    save_match(tmp_path, "beauty", replace(state, script={8: (Rule.RANDOM_WALK,)}), 3)
    async with opened(tmp_path, language=language) as robot:
        await resumed(robot)
        await write(robot, 20)
        await robot.until(lambda: beat(robot))
        while (beat(robot) or {}).get("kind") != "news":
            await next_beat(robot)
        await robot.see("rule.random_walk")
        die = robot.section("match")["view"]["round"]["die"]
        for kind, shown in (("news", False), ("die", True)):
            assert beat(robot)["kind"] == kind
            assert any(words.endswith(f" +{die}") for words in robot.texts()) == shown
            await next_beat(robot)
