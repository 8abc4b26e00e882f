import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.table.party import Party
from yomiai.catalog import GAMES
from yomiai.core.text import Refusal
from yomiai.match.career import amend
from yomiai.store import career_files
from yomiai.store.database import FILE_NAME, Database
from yomiai.store.tables import TableStore
from yomiai.table import lobby


class Killed(BaseException):
    pass


def bring(party, career=None):
    career = career or party.context.new_career("sumo", "Ours")
    party.room.change(lambda table: lobby.bring_career(table, career))


def enter(party):
    party.tv.do("start")
    party.watch()
    party.play_step()


def play_basho(party):
    enter(party)
    party.tv.do("hurry")
    assert party.record.over


@pytest.fixture
def family(make_party):
    party = make_party()
    party.guest("Ann")
    bring(party)
    return party


def test_a_kill_at_any_commit_neither_loses_a_basho_nor_applies_it_twice(family, make_party, monkeypatch):
    whole = make_party()
    whole.guest("Ann")
    bring(whole)
    for party in (whole, family):
        enter(party)
    whole.tv.do("hurry")
    write, commits, kills = TableStore._write, [], 0

    def dying(store, *change):
        """Each change dies once before its commit, and once after it."""
        commits.append(change)
        if len(commits) % 2 == 0:
            write(store, *change)
        raise Killed

    while not family.record.over:
        with monkeypatch.context() as patch, pytest.raises(Killed):
            patch.setattr(TableStore, "_write", dying)
            family.tv.do("resume").do("hurry")
        kills += 1
        family.restart()
        assert family.room.table.career.played == family.record.over
    assert kills > 60
    assert family.room.table.career.record == whole.room.table.career.record


def test_the_end_of_a_match_and_the_career_are_one_transaction(family):
    enter(family)
    with family.database.transaction() as sql:
        sql.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON careers BEGIN SELECT RAISE(ABORT, 'disk full'); END"
        )
    family.tv.do("hurry")
    assert family.room.trouble.key == "refuse.save_failed"
    with family.database.transaction() as sql:
        assert sql.execute("SELECT finished FROM matches").fetchall() == [(None,)]
        sql.execute("DROP TRIGGER full")
    family.wait(1)
    assert family.store.careers.load(family.room.table.career.id).played == 1


def test_a_basho_cannot_be_abandoned(family):
    enter(family)
    assert [family.tv.refusal(kind) for kind in ("end", "lobby")] == ["refuse.career_running"] * 2
    assert [career.table for career in family.store.careers.listed()] == [family.room.table.id]


def test_members_who_join_by_name_find_their_stables_and_the_absent_keep_theirs(family):
    family.guest("Ben")
    play_basho(family)
    career = family.room.table.career
    later = Party(family.folder, seed=2)
    with closing(later.database):
        later.guest("Cy")
        later.guest("ＢＥＮ")
        bring(later, later.store.careers.take(career.id))
        later.tv.do("start")
        seats = {stable["member"]: stable["seat"] for stable in later.tv["match"]["view"]["stables"]}
        assert (seats[0], seats[1], seats[2]) == (None, 1, 0)
    assert family.tv.refusal("start") == "refuse.career_busy"


def test_backups_roll_and_each_can_be_imported(family, monkeypatch):
    monkeypatch.setattr("yomiai.store.files.BACKUPS_KEPT", 2)
    for _ in range(3):
        play_basho(family)
    backups = sorted(family.store.careers.backups.iterdir())
    restored = [career_files.import_career("new", path, GAMES) for path in backups]
    assert [career.played for career in restored] == [2, 3]
    assert restored[-1].record == family.room.table.career.record


def edited(change):
    def edit(packed):
        saved = json.loads(gzip.decompress(packed))
        change(saved)
        return gzip.compress(json.dumps(saved).encode())

    return edit


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda packed: b"", "foreign"),
        (lambda packed: b"SQLite format 3\0", "foreign"),
        (lambda packed: gzip.compress(b"[" * 100_000), "foreign"),
        (lambda packed: gzip.compress(b"\xff"), "foreign"),
        (lambda packed: packed[:-9], "damaged"),
        (lambda packed: packed[:900] + bytes([packed[900] ^ 1]) + packed[901:], "damaged"),
        (lambda packed: gzip.compress(bytes(career_files.LARGEST_FILE + 1), 1), "damaged"),
        (edited(lambda saved: saved.update(format=99)), "newer"),
        (edited(lambda saved: saved.update(version=99)), "newer"),
        (edited(lambda saved: saved.update(played=10**9)), "damaged"),
        (
            edited(lambda saved: saved.update(played=10**9, record=saved["record"] | {"played": 10**9})),
            "damaged",
        ),
        (edited(lambda saved: saved.update(game="beauty")), "damaged"),
        (edited(lambda saved: saved.update(members=[{"name": "Ann", "face": "cat"}])), "damaged"),
        (edited(lambda saved: saved["record"]["banzuke"].pop()), "damaged"),
    ],
)
def test_a_bad_file_is_refused(family, tmp_path, spoil, reason):
    file = tmp_path / "ours.yomiai"
    file.write_bytes(career_files.career_file(family.room.table.career))
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(Refusal) as refusal:
        career_files.import_career("new", file, GAMES)
    assert refusal.value.reason.key == f"refuse.career_{reason}"


def test_a_damaged_career_points_to_its_backups_and_spares_the_others(family):
    store, career = family.store.careers, family.room.table.career
    store.add(other := family.context.new_career("sumo", "Other"))
    with closing(sqlite3.connect(family.folder / FILE_NAME)) as sql, sql:
        sql.execute("UPDATE careers SET body = substr(body, 1, 500) WHERE id = ?", (career.id,))
    with closing(Database(family.folder)) as database:
        store = TableStore(database, GAMES).careers
        with pytest.raises(Refusal, match="backups"):
            store.load(career.id)
        assert store.load(other.id).record == other.record


@pytest.fixture
def second_copy(family):
    with closing(Database(family.folder)) as database:
        yield TableStore(database, GAMES)


def test_a_refused_figures_file_takes_the_career_from_nobody(family, second_copy):
    career = family.room.table.career.id
    with pytest.raises(Refusal, match="nonsense"):
        second_copy.careers.change(career, lambda c: amend(c, b"nonsense = 1"))
    enter(family)
    with pytest.raises(Refusal, match="middle of a basho"):
        second_copy.careers.change(career, lambda c: amend(c, b""))
    family.tv.do("hurry")
    assert second_copy.careers.load(career).played == 1


def test_an_old_evening_leaves_a_career_that_is_in_play_or_put_away(family, second_copy):
    play_basho(family)
    old, career = family.room.table.id, family.room.table.career.id
    family.devices.clear()
    family.run(family.context.new_table())
    family.guest("Ann")
    bring(family, family.store.careers.take(career))
    enter(family)
    assert second_copy.take(old).career is None
    family.tv.do("hurry")
    assert second_copy.take(old).career.played == 2
    second_copy.careers.put_away(career)
    assert second_copy.take(old).career is None


def test_a_ninth_name_sits_out_and_the_rest_play(family):
    for number in range(7):
        family.guest(f"Cousin {number}")
    play_basho(family)
    family.tv.do("remove", person=2)
    late = family.guest("Late")
    family.tv.do("start")
    assert late.me["seat"] is None and family.tv["match"]["view"]["people"] == 7


def test_a_damaged_career_is_told_of_once(family):
    play_basho(family)
    with family.database.transaction() as sql:
        sql.execute("UPDATE careers SET body = '{}'")
    told = []
    assert family.store.unfinished(told.append) == family.store.unfinished(told.append) == []
    assert [notice.key for notice in told] == ["notice.career_damaged"]
