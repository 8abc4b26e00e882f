"""The family basho on the desktop, alone and as a family's TV."""

from itertools import count

import pytest

from tests.desktop.support import (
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
from tests.games.sumo.support import in_acts

WITH_POINTS = {"solo": {"sumo": {"bots": 1, "settings": {"points": "2"}}}}


def digits(robot):
    return [float(text_of(robot, f"digit.{column}")) for column in range(5)]


def own_row(robot):
    return next(row for row in robot.section("match")["view"]["banzuke"] if row["stable"] == 0)


async def fight(robot):
    await robot.click("confirm")
    await robot.until(lambda: beat(robot))


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_a_basho_alone_from_the_first_bar_to_any_star(tmp_path, monkeypatch, language):
    hold_every_beat(monkeypatch, "sumo")
    async with opened(tmp_path, language=language, name="Hana", taught=["sumo"]) as robot:
        await robot.click("play.sumo")
        await asked(robot)
        await robot.snap(f"duel-{language}-first")
        assert digits(robot) == [5, 5, 5, 5, 4] and not robot.find("seen.0")
        await robot.click("up.0")
        assert digits(robot) == [6, 5, 5, 5, 3]
        await robot.type("71718")
        await fight(robot)
        while beat(robot):
            await robot.snap(f"duel-{language}-{beat(robot)['kind']}")
            await next_beat(robot)
        assert own_row(robot)["past"][0][0] == [7, 1, 7, 1, 8] == digits(robot)
        monkeypatch.undo()
        for day in count(2):
            await robot.see(f"seen.{day - 2}")
            if day == 5:
                break
            await fight(robot)
            await asked(robot)
        await robot.click("hint")
        await robot.see("coachSays")
        await robot.until(lambda: "%" in text_of(robot, "coachSays"))
        await robot.snap(f"duel-{language}-editor")
        await robot.click("starChart")
        await robot.snap(f"duel-{language}-stars")
        await robot.click(f"star.{me(robot)['prompt']['wrestlers'][0]['wrestler']}.0")
        await robot.see("ring")
        await robot.snap(f"duel-{language}-past")
        for _ in range(2):
            await robot.click("back")
        while not robot.find("podium"):
            await robot.until(lambda: any(map(robot.find, ("confirm", "skip", "podium"))))
            if (beat(robot) or {}).get("kind") == "cup":
                await robot.snap(f"duel-{language}-cup")
            if name := next(filter(robot.find, ("confirm", "skip")), None):
                await robot.click(name, wait=False)
        await robot.snap(f"duel-{language}-podium", after=2)
        assert len(own_row(robot)["record"]) == 6
        await robot.click("review")
        await robot.until(lambda: any(item.objectName() == "lineups" for item in robot.items()), "the review")
        await robot.snap(f"duel-{language}-review")
        assert not any(item.objectName() == "ring" for item in robot.items())


@in_qt
async def test_skipping_a_bout_stops_at_the_coachs_remark_and_day_1_is_judged_on_no_evidence(tmp_path):
    async with opened(tmp_path, language="en", taught=["sumo"]) as robot:
        await robot.click("rival.sumo")
        await asked(robot)
        for name in ("hint", "yes"):
            await robot.click(name)
        await robot.until(lambda: robot.find("coachAdds") and "no numbers yet" in text_of(robot, "coachAdds"))
        await fight(robot)
        await robot.click("skip")
        await robot.until(lambda: robot.find("coachSays") and "%" in text_of(robot, "coachSays"), "a remark")
        assert beat(robot)["kind"] == "chart" and text_of(robot, "skip") == "Next"
        await asked(robot)
        assert robot.find("ownRecord").property("record") == own_row(robot)["record"] != ""


@in_qt
async def test_a_puzzles_review_marks_the_columns_that_each_of_the_three_took(tmp_path):
    async with opened(tmp_path, language="en", taught=["sumo"]) as robot:
        for name in ("train.sumo", "fresh"):
            await robot.click(name)
        await asked(robot)
        own = digits(robot)
        theirs = [row["past"][0][0] for row in robot.section("match")["view"]["banzuke"][1:]]
        await fight(robot)
        while not robot.find("reviewScreen"):
            await robot.click("skip", wait=False)
        await robot.snap("duel-puzzle-review")
        rows = {item.objectName(): item for item in robot.items()}
        assert [rows[f"lineup.{wrestler}"].property("taken").toVariant() for wrestler in (1, 2, 3)] == [
            [his > mine for his, mine in zip(entry, own, strict=True)] for entry in theirs
        ]


@in_qt
async def test_points_move_like_digits(tmp_path):
    async with opened(tmp_path, language="en", taught=["sumo"], **WITH_POINTS) as robot:
        await robot.click("play.sumo")
        await asked(robot)
        for name in ("boost.b", "boost.b", "boost.u"):
            await robot.click(name)
        assert digits(robot) == [5.8, 5.2, 5.2, 5.2, 4.2]
        await robot.snap("duel-points")
        await fight(robot)
        await asked(robot)
        assert own_row(robot)["past"][0][:2] == [[5, 5, 5, 5, 4], "bu"]


@in_qt
async def test_a_stored_basho_in_acts_resumes_under_its_own_rules(tmp_path):
    save_match(tmp_path, "sumo", in_acts(1), 1)
    async with opened(tmp_path, language="en", taught=["sumo"]) as robot:
        await robot.click("resume")
        await asked(robot)
        assert me(robot)["prompt"]["wrestlers"][0]["points"] == 4
        await robot.click("confirm")
        while not robot.find("featured"):
            await robot.click("skip", wait=False)
        await robot.click("predict.0")
        await robot.until(lambda: beat(robot))
        await robot.click("pace.end")
        await robot.see("confirm")
        assert robot.section("match")["view"]["day"] == 5
