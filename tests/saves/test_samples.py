"""A save from every format that has been released opens whole, and plays on."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.saves.make_sample import OWNER, PREFERENCES
from tests.table.party import Device
from yomiai.catalog import GAMES, host_context
from yomiai.services.replay import Replay
from yomiai.services.workspace import Workspace
from yomiai.store import career_files
from yomiai.store.database import FILE_NAME, FORMAT
from yomiai.store.preferences import load_preferences
from yomiai.table import lobby


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_sample_opens_whole_and_plays_to_its_end(tmp_path, make_party, version):
    shutil.copy(Path(__file__).with_name(f"format-{version}.sqlite3"), tmp_path / FILE_NAME)
    party = make_party(folder=tmp_path, seed=99)
    assert party.database.notice is None and load_preferences(party.database) == PREFERENCES
    with party.database.transaction() as sql:
        everything = [party.store.take(table) for (table,) in sql.execute("SELECT id FROM tables").fetchall()]
    practised = version >= 3  # a ladder match and a puzzle
    assert sorted(table.match.record.over for table in everything) == [False] * 4 + [True] * (
        1 + 2 * practised
    )

    stables, cards, evening, solo = (table for _, table in party.store.unfinished(pytest.fail))
    assert solo.solo and solo.match.reveal and len(solo.match.record.state.history) == 3
    assert (evening.matches, len(evening.tallies), evening.match.record.state.round.number) == (1, 4, 7)
    assert list(evening.match.record.choices) == [0] and evening.match.predictions == {5: 1}
    assert len(cards.match.record.state.hand.points) == 1
    assert (stables.career.played, [member.name for member in stables.career.members]) == (1, ["Ann", "Ben"])
    assert [match.rated for match in party.store.history.finished("beauty", 9)[0]][practised:] == [
        False,
        True,
    ]

    for table in (evening, solo, cards, stables):
        party.run(table)
        party.devices = [Device(party)]
        party.devices[0].tokens = [person.token for person in table.people.values()]
        party.devices[0].connect()
        party.tv.do("resume")
        party.play_out()
        assert party.store.take(table.id).match.record.over
    assert party.store.careers.load(stables.career.id).played == 2


def test_a_released_evening_of_three_keeps_its_champions_replays_and_resumes_in_any_game(
    tmp_path, make_party
):
    """Made by 0.2.0: one whole evening, and three that were cut off, one in each game."""
    shutil.copy(Path(__file__).with_name("evenings-3.sqlite3"), tmp_path / FILE_NAME)
    party = make_party(folder=tmp_path, seed=99)
    whole = party.store.evenings.played()[-1]
    assert [(who.name, row.points) for who, row in whole.scores] == [("Ann", 13), ("Ben", 13), ("Cy", 12)]
    assert [who.name for who in whole.champions] == ["Ann", "Ben"]
    for game, places in {"beauty": [1, 2, 3], "culprit": [3, 2, 1], "sumo": [1, 3, 4, 2]}.items():
        match = party.store.history.finished(game, 9)[0][-1]
        replay = Replay(party.store.history.load(match.id), seat=0)
        replay.seek(len(replay.frames))
        assert [standing["place"] for standing in replay.sections["match"]["standings"]] == places

    cut_off = [table for _, table in party.store.unfinished(pytest.fail) if table.playing]
    assert [table.setup.game for table in cut_off] == ["sumo", "culprit", "beauty"]
    for table in cut_off:
        party.run(party.store.take(table.id))
        phone = Device(party)
        phone.tokens, party.devices = [person.token for person in table.humans], [phone]
        assert len(phone.connect()["you"]["people"]) == 3
        party.tv.do("resume")
        party.play_out()
        while phone["room"]["playlist"]:
            party.tv.do("start").do("end")
        party.tv.do("finish")
        party.wait(200)
        assert phone["show"]["finale"]["kind"] == "goodbye" and phone["show"]["finale"]["people"]


@pytest.mark.parametrize("version", range(1, career_files.FORMAT + 1))
def test_a_career_file_opens_whole_and_plays_on(party, version):
    career = career_files.import_career("ours", Path(__file__).with_name(f"career-{version}.yomiai"), GAMES)
    assert (career.title, career.played, len(career.members)) == ("うちの部屋", 1, 2)
    party.room.change(lambda table: lobby.bring_career(table, career))
    party.start(2)
    party.play_out()
    assert party.room.table.career.played == 2


def released(folder):
    return Path(shutil.copy(Path(__file__).with_name("format-1.sqlite3"), folder / FILE_NAME))


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("PRAGMA user_version").fetchone()[0], list(sql.iterdump())


def test_names_become_profiles_that_keep_all_they_had_through_a_rename(tmp_path):
    before = contents(released(tmp_path))
    with closing(Workspace(tmp_path, host_context(), pytest.fail)) as workspace:
        profiles, progress = workspace.profiles, workspace.progress
        assert profiles.current() == OWNER
        known = {profile.name: profile.id for profile in profiles.household()}
        assert known.keys() == {OWNER.name, "Ann", "Ben", "Cy", "Gran"}
        profiles.rename(known["Ann"], "Annie", "lion")
        found = {}
        for name in ("Ann", "Ben", "Cy"):
            profiles.switch(known[name])
            rated = [(game, m.places[m.seat]) for game in GAMES for m in progress.rated(game)]
            kept = profiles.belongings(known[name])
            found[name] = (rated, kept.matches, kept.unfinished, kept.stables)
        assert found == {
            "Ann": ([("beauty", 2), ("sumo", 3)], 3, 4, 1),
            "Ben": ([("sumo", 5)], 2, 2, 1),
            "Cy": ([], 1, 1, 0),
        }
        (career,) = workspace.careers.listed()
        assert [member.name for member in career.members] == ["Annie", "Ben"]
        imported = workspace.careers.import_file(Path(__file__).with_name("career-1.yomiai"))
        members = workspace.store.careers.load(imported).members
        assert [member.profile for member in members] == [known["Ann"], known["Ben"]]
    assert contents(tmp_path / "yomiai-format-1.sqlite3") == before


KILLED_AFTER = """
import os, sqlite3, sys
from pathlib import Path
from yomiai.store import database

left, connect = int(sys.argv[2]), sqlite3.connect

def count(_):
    global left
    left -= 1
    if not left:
        os._exit(9)

def doomed(*args, **options):
    connection = connect(*args, **options)
    connection.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the disk
    connection.set_trace_callback(count)
    return connection

sqlite3.connect = doomed
database.Database(Path(sys.argv[1])).close()
"""


def test_a_kill_at_any_point_of_the_migration_leaves_one_whole_file_or_the_other(tmp_path):
    formats = set()
    for statements in range(1, 1000, 9):
        (folder := tmp_path / str(statements)).mkdir()
        before = contents(path := released(folder))
        killed = subprocess.call([sys.executable, "-c", KILLED_AFTER, folder, str(statements)])
        formats.add((after := contents(path))[0])
        assert after == before or after[0] == FORMAT
        with closing(Workspace(folder, host_context(), pytest.fail)) as workspace:
            assert (len(workspace.profiles.household()), len(workspace.store.unfinished(pytest.fail))) == (
                5,
                4,
            )
        if not killed:
            break
    assert formats == {1, FORMAT} and statements > 50
