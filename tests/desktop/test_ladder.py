"""A challenge's podium, the notebook's question, the ending, and Train."""

from contextlib import closing
from dataclasses import replace

import pytest

from tests.desktop import audit
from tests.desktop.support import asked, beat, in_qt, opened, text_of
from tests.desktop.test_family_night import write
from tests.services.learner import BEAUTY, TODAY, Learner, always
from tests.services.test_practice import until_asked
from yomiai.catalog import GAMES
from yomiai.core.text import catalogue
from yomiai.desktop.self_test import play_to_the_podium
from yomiai.services.practice import puzzles
from yomiai.services.solo_tables import rival_table
from yomiai.table import flow

QUICK = {"taught": GAMES, "reduced_motion": True, "pace": "brief"}


async def give_up_after_one_round(robot):
    await asked(robot)
    await write(robot, 100)
    await robot.until(lambda: beat(robot))
    for name in ("menu", "end", "yes"):
        await robot.click(name)
    await robot.see("podium")


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_the_notebook_asks_for_the_habit_and_then_says_what_triggers_it(tmp_path, language):
    with closing(Learner(tmp_path)) as learner:
        _, page = until_asked(learner, "kappa")
    wrong = next(name for name, _ in page.choices if name != "winner")
    async with opened(tmp_path, language=language, large_text=True, **QUICK) as robot:
        for name in ("ladder.beauty", "rung.kappa"):
            await robot.click(name)
        await robot.see("habit.winner")
        await robot.snap(f"notebook-asks-{language}")
        assert not audit.misfits(robot) and not audit.nameless(robot)
        await robot.click(f"habit.{wrong}")
        assert not robot.find("habit.winner") and not robot.find("trigger")
        await robot.click("start")
        await give_up_after_one_round(robot)
        await robot.until(lambda: (button := robot.find("nameHabit")) and button.property("main"))
        assert not robot.find("rematch").property("main")
        for name in ("nameHabit", "lastMatch", "leave"):
            await robot.click(name)
        await robot.see("nameHabit")
        await robot.snap(f"podium-asks-{language}")
        for name in ("nameHabit", "habit.winner"):
            await robot.click(name)
        assert text_of(robot, "trigger") == catalogue(language)["beauty.habit.winner.trigger"]
        await robot.snap(f"notebook-named-{language}")
        assert not audit.misfits(robot)
        await robot.click("done")
        assert not robot.find("nameHabit")
        assert catalogue(language)["beauty.habit.winner"] in text_of(robot, "notes")
        await robot.click("rematch")
        await asked(robot)
        await write(robot, 100)
        await robot.until(lambda: beat(robot))
        await asked(robot)
        assert catalogue(language)["beauty.habit.winner"] in text_of(robot, "coachReminds")


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_a_rival_who_has_read_the_player_says_so_at_the_table_and_on_the_podium(tmp_path, language):
    with closing(Learner(tmp_path)) as learner:
        for _ in range(3):
            learner.meet("daruma", always(22))
    async with opened(tmp_path, language=language, large_text=True, **QUICK) as robot:
        for name in ("ladder.beauty", "rung.master", "start"):
            await robot.click(name)
        await asked(robot)
        await write(robot, 22)
        await robot.until(lambda: robot.find("rivalSays") and "22" in text_of(robot, "rivalSays"), "a claim")
        await robot.snap(f"claim-{language}")
        assert not audit.misfits(robot)
        for name in ("menu", "end", "yes"):
            await robot.click(name)
        gave_away = catalogue(language)["rivals.gave_away"].partition("{")[0]
        await robot.until(lambda: robot.find("notes") and gave_away in text_of(robot, "notes"), "the habit")
        await robot.snap(f"claim-podium-{language}")
        assert not audit.misfits(robot)


def win(learner, rival, *, finished=True):
    """Stores a challenge in which the rival has resigned, which wins at any table."""
    workspace = learner.workspace
    meeting = learner.ladder.meeting("beauty", rival)
    table = rival_table(workspace.context, BEAUTY, meeting, workspace.profiles.playing())
    table = table.with_match(record=replace(table.match.record, resigned=1))
    workspace.store.save(flow.end(table) if finished else table, None)


@in_qt
async def test_the_third_star_against_owl_is_an_ending_and_a_later_loss_passes_nothing(tmp_path):
    with closing(Learner(tmp_path)) as learner:
        for finished in (True, True, False):
            win(learner, "master", finished=finished)
    async with opened(tmp_path, language="en", **QUICK) as robot:
        assert not robot.find("champion")
        await robot.click("resume")
        await robot.see("menu")
        robot.desktop.table.send('{"type": "end"}')
        await robot.see("passed")
        assert text_of(robot, "headline") == "You beat Owl, and win a star!"
        await robot.until(lambda: "(+" in text_of(robot, "debrief"))
        await robot.click("rematch")
        await robot.see("endingScreen")
        await robot.snap("ending")
        assert "won 3, lost 0" in text_of(robot, "journey") and not audit.misfits(robot)
        for name in ("done", "rematch"):
            await robot.click(name)
        await give_up_after_one_round(robot)
        await robot.until(lambda: "(−" in text_of(robot, "debrief"))
        assert not robot.find("passed") and text_of(robot, "headline") == "Owl beat you this time."
        assert robot.find("debrief").property("color").name() == "#ff9678"  # Theme.loss
        await robot.click("home")
        await robot.see("champion")


@in_qt
async def test_a_lesson_leads_back_to_the_challenge_that_it_was_taken_from(tmp_path):
    async with opened(tmp_path, reduced_motion=True, pace="brief") as robot:
        for name in ("ladder.culprit", "rung.kappa", "start"):
            await robot.click(name)
        await asked(robot)
        await robot.click("lesson")
        await robot.until(lambda: (robot.section("match") or {}).get("exercise") == "lesson")
        await play_to_the_podium(robot, "lesson")
        await robot.click("rematch")
        await robot.until(lambda: (robot.section("match") or {}).get("rival") == "kappa")


async def answer_a_puzzle(robot):
    await asked(robot)
    assert robot.section("match")["exercise"] == "puzzle"
    told = text_of(robot, "coachSays")
    await robot.snap("train-puzzle")
    await write(robot, 97)
    while not robot.find("reviewScreen"):
        await robot.click("skip", wait=False)
    return told


@in_qt
async def test_train_has_the_days_second_chances_and_fresh_puzzles_without_end(tmp_path, monkeypatch):
    with closing(Learner(tmp_path)) as learner:
        learner.told(learner.meet("fugu", always(100)))
    monkeypatch.setattr(puzzles, "today", lambda: TODAY + 1)
    async with opened(tmp_path, language="en", **QUICK) as robot:
        for name in ("page.beauty", "mistakes"):  # Home's "Second chances" leads straight to them
            await robot.click(name)
        for left in (1, 0):
            assert (await answer_a_puzzle(robot)).startswith("Last time: Round")
            await robot.click("onward" if left else "leave")
        await robot.click("train.beauty")
        assert not robot.find("mistakes")
        await robot.click("fresh")
        positions = []
        for _ in range(2):
            assert "habit" in await answer_a_puzzle(robot)
            positions.append(robot.section("match")["view"]["history"])
            await robot.click("onward")
        await asked(robot)
        assert positions[0] != positions[1]
