"""The career's own screens, a few basho in."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.desktop import audit
from tests.desktop.support import beat, context, hold_every_beat, in_qt, next_beat, opened, text_of
from tests.games.sumo.support import founded, next_basho
from yomiai.catalog import GAMES
from yomiai.core.text import render
from yomiai.games.sumo.career.overview import Overview, WrestlerRow, overview_of
from yomiai.match.career import admit
from yomiai.services.practice.labels import labels_of
from yomiai.services.workspace import Workspace


def store_a_career(folder: Path) -> tuple[Overview, WrestlerRow]:
    """Plays on until the player's top wrestler has moved and has a nemesis. Returns the overview and him."""
    record = founded(members=1)
    for _ in range(24):
        _, record = next_basho(record)
        overview = overview_of(record)
        top = next(row for row in overview.banzuke if overview.stables[row.stable].member == 0)
        if top.nemesis and top.was and (top.was.side != top.rank.side or abs(top.climb) > 2):
            break
    with closing(Workspace(folder, context(), pytest.fail)) as workspace:
        career = admit(workspace.context.new_career("sumo", "Ours"), workspace.profiles.playing())
        workspace.store.careers.add(replace(career, record=record, played=record.played))
    return overview, top


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_names_move_on_the_banzuke_and_the_news_leads_with_what_matters(
    tmp_path, monkeypatch, language
):
    overview, top = store_a_career(tmp_path)
    hold_every_beat(monkeypatch, "sumo")
    async with opened(tmp_path, language=language) as robot:
        for name in ("careers.sumo", "career.0"):
            await robot.click(name)
        plate, sheet = await robot.see(f"wrestler.{top.serial}"), robot.find("banzuke")
        assert plate.property("from") != plate.property("to")
        await robot.snap(f"story-before-{language}", after=1.8)
        await robot.until(lambda: sheet.property("moved") == 1)
        assert plate.x() == pytest.approx(plate.property("to").x())
        await robot.snap(f"story-banzuke-{language}")
        assert not audit.misfits(robot) and not audit.nameless(robot)
        await robot.click("nemesis")
        assert robot.find(f"wrestler.{overview.banzuke[top.nemesis.place].serial}").property("selected")
        await robot.click("tab.recap")
        await robot.snap(f"story-recap-{language}")
        await robot.click("start")
        await robot.until(lambda: beat(robot))
        while beat(robot)["kind"] != "news":
            await next_beat(robot)
        await robot.snap(f"story-news-{language}")
        assert text_of(robot, "lead") in [render(story.text, language) for story in overview.stories[:3]]
        assert not audit.misfits(robot)
        while beat(robot):
            await robot.snap(f"story-{beat(robot)['kind']}-beat-{language}")
            await next_beat(robot)
        record = robot.desktop.session.tables.room.table.match.record
        labels = labels_of(GAMES["sumo"], record.participants, record.settings, record.state, None)
        assert [render(label) for label in labels] == ["Career", render(overview.heading)]
