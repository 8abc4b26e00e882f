import asyncio
import json
from itertools import count

import pytest

from tests.desktop import audit
from tests.desktop.support import Key, asked, beat, in_qt, me, opened, set_up, text_of
from tests.desktop.test_family_night import add_bot, host_table, write
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.desktop.models.coaching import Coaching
from yomiai.desktop.phrases import JOINER
from yomiai.desktop.self_test import play_to_the_podium
from yomiai.services.practice import puzzles
from yomiai.services.practice.commentary import line_of
from yomiai.services.practice.daily import daily_of

# As many rules as go together, those with the longest names first.
FULLEST_DRILL = """
    winner_take_all prisoners_dilemma random_walk invisible_hand anti_dumping short_selling
    zombie red_ocean obsolescence arbitrage ratchet bubble
"""


async def short_match(robot, *numbers):
    await robot.click("play.beauty")
    for number in numbers:
        await asked(robot)
        await write(robot, number)
        await robot.until(lambda: beat(robot))
    for name in ("menu", "end", "yes"):
        await robot.click(name)
    await robot.see("podium")


@in_qt
async def test_a_hint_draws_every_number_and_a_remark_waits_for_the_result(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await robot.click("play.beauty")
        await asked(robot)
        assert not robot.find("chances")
        await robot.snap("coach-offer")
        await robot.press(Key.Key_H)
        assert len((await robot.see("chances")).childItems()) == 101 + 1
        assert sum(item.objectName() == "range" for item in robot.items()) == 4
        await robot.type("99")
        await robot.snap("coach-hint-beauty")
        await robot.press(Key.Key_Return)
        await robot.until(lambda: beat(robot))
        assert not robot.find("coachSays")
        await robot.click("skip")
        await robot.see("coachSays")
        await robot.snap("coach-remark")
        assert not robot.find("coachMark")  # a newcomer is spared the bad ones
        set_up(robot.desktop, taught=["beauty"])
        assert robot.find("coachMark").property("word") == "Miss"
        assert beat(robot)["settled"] and robot.section("match")["hinted"]
        for name in ("menu", "leave", "play.sumo"):  # the remark mustn't follow the player to another game
            await robot.click(name)
        await robot.until(lambda: beat(robot))
        assert not robot.find("coachSays")


@in_qt
async def test_a_hint_gives_each_card_its_chance(tmp_path):
    async with opened(tmp_path, language="ja") as robot:
        await robot.click("play.culprit")
        await asked(robot)
        await robot.click("hint")
        await robot.until(lambda: sum(item.objectName() == "chance" for item in robot.items()) == 4)
        await robot.snap("coach-hint-culprit")


@in_qt
async def test_the_coach_is_silent_on_a_family_night(tmp_path):
    async with opened(tmp_path, name="Hana") as robot:
        await host_table(robot)
        await add_bot(robot)
        await add_bot(robot)
        await robot.click("start")
        await asked(robot)
        coach = robot.desktop.engine.findChild(Coaching)
        coach.ask("null")
        assert not robot.find("hint")
        await write(robot, 99)
        await robot.click("skip")
        await robot.until(lambda: beat(robot)["settled"])
        assert (coach.hint, coach.hasRemark, robot.find("coachDock")) == ("null", False, None)


@pytest.mark.parametrize("game", GAMES)
@in_qt
async def test_the_lesson_is_offered_once_and_can_be_played_through(tmp_path, game):
    async with opened(tmp_path, language="ja", reduced_motion=True) as robot:
        await robot.click(f"play.{game}")
        await asked(robot)
        await robot.click("lesson")
        await robot.until(lambda: (robot.section("match") or {}).get("exercise") == "lesson")
        assert len(robot.desktop.workspace.store.unfinished(pytest.fail)) == 1
        await asked(robot)
        await robot.see("coachSays")
        await robot.snap(f"lesson-{game}")
        await play_to_the_podium(robot, f"lesson-{game}")
        await robot.click("rematch")
        await asked(robot)
        assert (robot.section("match")["exercise"], robot.find("lesson")) == (None, None)


@in_qt
async def test_the_lesson_is_no_longer_offered_after_a_whole_match(tmp_path):
    async with opened(tmp_path, reduced_motion=True) as robot:
        await robot.click("play.culprit")
        await robot.see("lesson")
        await play_to_the_podium(robot, "untaught")
        await robot.click("rematch")
        await asked(robot)
        assert not robot.find("lesson")


@in_qt
async def test_a_drill_starts_with_its_rules_or_says_why_not(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        for name in ("train.beauty", "drills", "topic.hedge", "topic.ratchet", "start"):
            await robot.click(name)
        assert "Two tries" in text_of(robot, "problem") and "Only up" in text_of(robot, "problem")
        await robot.snap("drills")
        for name in ("topic.ratchet", "topic.contrarian", "start"):
            await robot.click(name)
        await asked(robot)
        assert robot.section("match")["view"]["round"]["rules"] == ["hedge", "contrarian"]


@pytest.mark.parametrize("many", [5, 6, 12])
@in_qt
async def test_a_drill_of_many_rules_names_them_all_and_explains_them(tmp_path, many):
    rules = FULLEST_DRILL.split()[:many]
    async with opened(tmp_path, large_text=True, reduced_motion=True) as robot:
        for name in ("train.beauty", "drills", *(f"topic.{rule}" for rule in rules), "start"):
            await robot.click(name)
        await asked(robot)
        for language in LANGUAGES:
            robot.desktop.workspace.settings.change(language=language)
            words = catalogue(language)
            for rule in rules:
                await robot.click(f"rule.{rule}")
                shown = "\n".join(label["text"] for label in audit.labels(robot))
                assert words[f"beauty.rule.{rule}"] in shown
                assert words[f"beauty.rule.{rule}.short"] in shown
            assert words["beauty.past"].format(number=0, target="").strip() not in shown
            assert not audit.misfits(robot)
            await robot.snap(f"drill-{many}-{language}")
        await write(robot, 30)
        await robot.until(lambda: beat(robot))
        while beat(robot):
            assert not audit.misfits(robot)
            await robot.snap(f"drill-{many}-{beat(robot)['index']:02}")
            await robot.click("skip", wait=False)


@in_qt
async def test_a_review_grades_every_choice_on_the_board_and_a_retry_comes_back_to_it(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await short_match(robot, 35, 100)
        assert "Gave up" in text_of(robot, "unit")
        history = robot.section("match")["view"]["history"]
        await robot.click("review")
        await robot.see("moment.1")
        await robot.snap("review-beauty")
        assert any(item.objectName() == "chances" for item in robot.items())
        assert "Round 2 of 12" in robot.texts() and text_of(robot, "why")
        await robot.press(Key.Key_Up)
        assert "Round 1 of 12" in robot.texts()
        await robot.click("moment.1")
        await robot.click("again")
        await asked(robot)
        assert robot.section("match")["view"]["history"] == history[:1]
        assert me(robot)["choice"] is None
        for name in ("menu", "leave", "replay", "replayBar"):
            await (robot.see if name == "replayBar" else robot.click)(name)
        await robot.press(Key.Key_Escape)
        await robot.see("reviewScreen")
        assert "Round 2 of 12" in robot.texts()
        await robot.click("again")
        await play_to_the_podium(robot, "retry")
        await robot.press(Key.Key_Escape)
        await robot.see("reviewScreen")
        await robot.click("leave")
        await robot.see("homeScreen")


@in_qt
async def test_a_review_on_a_family_night_leaves_the_table_running(tmp_path):
    async with opened(tmp_path, name="Hana", language="en") as robot:
        await host_table(robot)
        await add_bot(robot)
        await add_bot(robot)
        await robot.click("start")
        await asked(robot)
        await write(robot, 99)
        await robot.until(lambda: beat(robot))
        for name in ("menu", "end", "yes", "more", "review"):
            await robot.click(name)
        await robot.see("reviewScreen")
        assert not robot.find("again")
        await robot.click("leave")
        await robot.see("podium")
        assert not robot.section("room")["solo"]


@pytest.mark.parametrize(("game", "language"), [("beauty", "en"), ("culprit", "ja"), ("sumo", "en")])
@in_qt
async def test_a_rival_is_met_from_home_rated_on_the_podium_and_reviewed(tmp_path, game, language):
    async with opened(tmp_path, language=language, taught=GAMES, reduced_motion=True, pace="brief") as robot:
        await robot.snap(f"home-{language}")
        await robot.click(f"rival.{game}")
        await asked(robot)
        rival = robot.section("match")["rival"]
        announcement = PACKAGES[game].ladder.announcement(GAMES[game], rival)
        assert text_of(robot, "coachSays") == render(announcement, language)
        assert text_of(robot, "rivalSays") == render(line_of(game, rival, "hello"), language)
        await robot.snap(f"rival-hello-{game}")
        await robot.click("hint")
        await robot.click("no")
        await play_to_the_podium(robot, f"rival-{game}")
        await robot.until(
            lambda: "100" in text_of(robot, "debrief").partition(")" if language == "en" else "）")[2]
        )
        await robot.snap(f"rival-podium-{game}", 1.5)
        assert robot.find("rivalNote") and not audit.misfits(robot)
        for row in robot.section("match")["result"]["rows"][:3]:
            assert catalogue(language)[f"place.{row['place']}"] in robot.texts()
        await robot.click("review")
        await robot.see("reviewScreen")
        await robot.snap(f"review-{game}-{language}")
        assert not audit.misfits(robot) and not audit.nameless(robot)
        for name in ("leave", "setup", f"rung.{rival}"):
            await robot.click(name)
        await robot.snap(f"ladder-{game}")
        assert not audit.misfits(robot) and not audit.nameless(robot)
        for name in ("rung.tengu", "memories", "remember"):
            await robot.click(name)
        assert (await robot.see("yes")).property("text").replace(JOINER, "") == catalogue(language)[
            "rivals.off"
        ]
        for name in ("yes", "back", "start"):
            await robot.click(name)
        await robot.until(lambda: (robot.section("match") or {}).get("rival") == "tengu")
        assert not robot.desktop.workspace.ladder.remembers
        for name in ("menu", "leave", f"progress.{game}"):
            await robot.click(name)
        await robot.until(lambda: robot.find("quality").property("values").toVariant())
        assert len(robot.find("rating").property("values").toVariant()) == 2
        await robot.snap(f"progress-{game}")
        await robot.click("replay.0")
        for across in (0.999, 0.5, 0.03, 0.9, 0.001):
            await robot.click("scrub", across=across)
        await robot.click("leave")
        await robot.see("replay.0")


@pytest.mark.parametrize("day", [740_000, 740_001, 740_002])
@in_qt
async def test_the_daily_puzzle_takes_one_answer_and_explains_it(tmp_path, day):
    async with opened(tmp_path, language="en", reduced_motion=True) as robot:
        robot.desktop.workspace.puzzles.today = lambda: day
        game, answer = daily_of(day).game, daily_of(day).answer
        await robot.click("daily")
        await asked(robot)
        await robot.snap(f"puzzle-{day}")
        assert ("Puzzle" if game == "sumo" else "habit") in text_of(robot, "coachSays")
        assert robot.find("lesson") and not robot.find("hint")
        if game == "beauty":
            await write(robot, *answer)
        elif game == "sumo":
            audit.evaluate(robot, f"Table.choose({json.dumps(answer)});")
        else:
            assert robot.find("noted")  # the cards that were seen before the puzzle began
            await robot.click(f"pick.{answer}")
            await robot.click("confirm")
        await robot.until(lambda: robot.desktop.workspace.puzzles.daily_solved())  # before the reveal is over
        while not robot.find("reviewScreen"):
            await robot.click("skip", wait=False)
        await robot.snap(f"puzzle-solved-{day}")
        assert text_of(robot, "quality") == "Solved!" and text_of(robot, "why")
        assert text_of(robot, "onward") == "More puzzles"
        await robot.click("leave")
        await robot.see("homeScreen")
        assert "Puzzle solved" in robot.texts() and not robot.find("resume")


@pytest.mark.parametrize(("game", "topic"), [("culprit", "duel"), ("sumo", "first")])
@in_qt
async def test_a_drill_has_a_tip_a_goal_and_a_result(tmp_path, game, topic):
    async with opened(tmp_path, language="en", reduced_motion=True, pace="brief") as robot:
        for name in (f"train.{game}", "drills", f"topic.{topic}"):
            await robot.click(name)
        await robot.snap(f"drills-{game}")
        await robot.click("start")
        await asked(robot)
        await robot.snap(f"drill-{game}")
        assert text_of(robot, "coachSays") == catalogue("en")[f"{game}.drill.{topic}.tip"]
        assert any(text.startswith("Goal: 60") for text in robot.texts())
        await play_to_the_podium(robot, f"drill-{game}")
        await robot.until(lambda: "scored" in text_of(robot, "debrief"))
        await robot.snap(f"drill-result-{game}")
        await robot.click("rematch")
        await asked(robot)
        assert robot.section("match")["topic"] == topic


@in_qt
async def test_putting_a_match_away_is_giving_it_up(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await robot.click("rival.beauty")
        await asked(robot)
        await write(robot, 30)
        await robot.until(lambda: beat(robot))
        for name in ("menu", "leave", "setup.beauty", "saved", "discard.0"):
            await robot.click(name)
        assert any("counts as a loss" in text for text in robot.texts())
        await robot.click("yes")
        await robot.until(lambda: robot.desktop.workspace.ladder.rungs("beauty")[0].losses == 1)


@in_qt
async def test_a_replay_steps_and_scrubs(tmp_path):
    async with opened(tmp_path, language="en") as robot:
        await short_match(robot, 35, 20)
        scores = [standing["score"] for standing in robot.section("match")["standings"]]
        for name in ("home", "progress.beauty", "replay.0", "playPause"):
            await robot.click(name)
        await robot.click("scrub", across=0.001)
        assert (beat(robot)["kind"], text_of(robot, "round")) == ("drop", "Round 1 of 12")
        await robot.click("stepOn")
        assert beat(robot)["kind"] == "mean"
        await robot.press(Key.Key_Left)
        assert beat(robot)["kind"] == "drop"
        await robot.click("scrub", across=0.999)
        await robot.snap("replay")
        assert [standing["score"] for standing in robot.section("match")["standings"]] == scores
        await robot.press(Key.Key_Escape)
        await robot.see("replay.0")


@pytest.mark.parametrize("right", [True, False])
@in_qt
async def test_a_daily_answer_stands_if_the_app_is_closed_before_it_is_graded(tmp_path, monkeypatch, right):
    day = next(day for day in count(740_000) if daily_of(day).game == "beauty")
    monkeypatch.setattr(puzzles, "today", lambda: day)
    async with opened(tmp_path, language="en") as robot:
        await robot.click("daily")
        await asked(robot)
        monkeypatch.setattr(robot.desktop._worker, "think", lambda work: asyncio.Future())  # still thinking
        await write(robot, *(daily_of(day).answer if right else [100]))
        await robot.until(lambda: beat(robot))
    async with opened(tmp_path) as robot:
        assert robot.desktop.workspace.puzzles.daily_solved() is right
        assert robot.desktop.workspace.puzzles.streak() == right
