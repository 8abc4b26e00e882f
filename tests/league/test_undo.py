"""The organiser's say: taking days back, corrections, late recruits, and moving in with a past."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.league.checker import LeagueChecker
from tests.league.support import CASES, ENTERED, read_roster, refusal, roster_of
from yomiai.core.text import render
from yomiai.league import people
from yomiai.league.corrections import announced, corrected
from yomiai.league.format_1 import Bookkeeping, migrated
from yomiai.league.inbox.resolve import resolve
from yomiai.league.verifying import verify_league

SAVES = Path(__file__).parents[1] / "saves"


def undo(organiser, days=1):
    for _ in range(days):
        organiser.leagues.undo(organiser.key)


def log(organiser):
    return [render(item.text) for item in organiser.league.log]


def row_of(organiser, name):
    return next(row for row in organiser.status.wrestlers if row.name == name)


def test_every_day_can_be_taken_back_and_comes_out_the_same_again(organiser):
    own = organiser(roster_of(110, 30))
    own.fight()
    own.enter(own.posts())
    days = [own.league]
    for _ in range(15):
        last = own.fight(1)
        days.append(own.league)
    for day in days[-2::-1]:
        undo(own)
        assert replace(own.league, revisions=0, postponed=None, handles={}) == replace(
            day, before_last_day=b""
        )
    assert refusal(undo, own) == "refuse.undo_older"
    assert own.fight() == last and (own.league.state, own.league.record) == (days[-1].state, days[-1].record)


def test_entries_closed_too_early_are_reopened_as_they_were(small):
    assert refusal(undo, small) == "refuse.undo_nothing"
    small.enter(CASES / "board.txt")
    small.enter("朝光 55554 thx")
    before = small.league
    small.fight(1, force=True)
    undo(small)
    assert small.league == before and small.entries == ENTERED and log(small) == []


def test_what_was_done_for_the_next_basho_comes_back_after_its_last_day_is_fought_again(small, tmp_path):
    small.enter("Maplestorm 99411 1")
    small.fight()
    (recruit,) = (
        row.name for row in small.status.wrestlers if row.master == "C" and row.name != "Little Oak"
    )
    small.change(people.wrestler_renamed, recruit, "Sapling", "")
    small.change(people.wrestler_renamed, "朝光", "夕光", "")
    small.leagues.enrol(small.key, read_roster("master,wrestler,points\nD,新星,7\n"))
    small.change(announced, "2099/01/01")
    small.enter(small.posts())
    entries, deadline = small.entries, small.league.deadline
    undo(small, 2)
    verify_league(small.league)
    assert (small.status.day, row_of(small, "夕光").master, len(small.league.recruits)) == (13, "A", 1)
    small.fight()
    assert (small.entries, small.league.deadline, row_of(small, "新星").points) == (entries, deadline, 7)
    small.leagues.export(small.key, file := tmp_path / "ours.yomiai")
    assert small.leagues.load(small.leagues.import_file(file)).state == small.league.state


def test_only_days_that_were_published_are_listed_when_taken_back_and_the_site_follows(small, tmp_path):
    small.fight()
    small.publish(site := tmp_path / "site")
    small.fight(1)
    undo(small, 3)
    assert [item.text.args["day"] for item in small.league.log] == [15, 14]
    undo(small, 13)
    small.enter(CASES / "board.txt")
    small.fight()
    again, fresh = small.publish(site), small.publish(tmp_path / "fresh")
    assert {name: again[name] for name in fresh if "manif" not in name} == {
        n: c for n, c in fresh.items() if "manif" not in n
    }


@pytest.mark.parametrize(
    ("rank", "shown"),
    [
        ("M1e", "East Maegashira 1"),
        ("西大関", "West Ozeki"),
        ("J3w", "West Juryo 3"),
        ("Ms1e", "East Makushita 1"),
    ],
)
def test_a_corrected_rank_is_listed_and_an_entry_that_no_longer_fits_is_asked_about(small, rank, shown):
    small.enter("朝光 11877")
    small.change(corrected, "朝光", rank)
    verify_league(small.league)
    assert render(row_of(small, "朝光").rank) == shown and f"West Maegashira 3 to {shown}" in log(small)[0]
    assert [question.kind for question in small.questions] == ["illegal"] * (rank != "M1e")
    small.fight(force=True)
    verify_league(small.league)


def test_age_injury_and_points_are_corrected_while_entries_are_open(small):
    small.enter("北颯 77761 ab")
    small.change(corrected, "北颯", age="古参", injured=True, points=2)
    row = row_of(small, "北颯")
    assert (row.age, row.injured, small.entries, len(log(small))) == ("veteran", True, {"北颯": "77761ab"}, 3)
    assert refusal(small.change, corrected, "北颯", "J99") == "bad.no_room"
    small.fight(1)
    assert refusal(small.change, corrected, "北颯", "M1") == "refuse.correct_closed"


@pytest.mark.parametrize(("size", "count"), [(6, 1), (6, 45), (93, 1), (110, 9), (150, 80)])
@pytest.mark.parametrize("played", [0, 1])
def test_recruits_join_the_open_basho_and_nobody_elses_entry_is_touched(organiser, size, count, played):
    own = organiser(roster_of(size, 5))
    for _ in range(played):
        own.fight()
    own.enter(own.posts())
    entries, serials = own.entries, {row.serial for row in own.status.wrestlers if row.last}
    own.leagues.enrol(own.key, read_roster(roster_of(count, 6, start=size)))
    verify_league(own.league)
    assert (own.entries, own.status.expected, own.league.recruits) == (entries, size + count, ())
    if played:
        retired = {life.wrestler.serial for life in own.leagues.finished(own.key, 1).retired}
        assert serials - {row.serial for row in own.status.wrestlers} <= retired
    assert own.enter(own.posts()) == {}
    LeagueChecker().check(own.fight()) if not played else own.fight()
    verify_league(own.league)


def test_new_figures_count_at_once_only_until_the_first_entry(small):
    small.amend("title.maegashira.sum = 25\nage.rookie.points = 3", now=True)
    assert (row_of(small, "朝光").sum, row_of(small, "朝光").points, small.status.coming) == (25, 5, ())
    assert {change.key for change in small.league.state.changes} == {
        "title.maegashira.sum",
        "age.rookie.points",
    }
    assert refusal(small.amend, "division.juryo.size = 30", True) == "refuse.figures_sizes"
    small.enter("朝光 55555")
    assert refusal(small.amend, "title.maegashira.sum = 24", True) == "refuse.figures_entered"


def test_a_league_moves_in_with_its_number_last_digits_and_records(organiser, tmp_path):
    own = organiser(None)
    roster = read_roster(
        "親方,四股名,番付,前回の数字,通算成績\nA,朝光,M1,99411,298勝150敗\nB,北颯,M2,,12-3\n"
    )
    own.key = own.leagues.found("たぬき杯", roster, number=48)
    assert own.enter("北颯 55554 (第48場所)") == {}
    state = own.fight()
    (place,) = (n for n, wrestler in enumerate(state.wrestlers) if wrestler.name.kanji == "朝光")
    (life,) = (life for life in own.league.record.banzuke if life.wrestler.name.kanji == "朝光")
    assert (state.entries[place].digits, life.totals.wins) == ((9, 9, 4, 1, 1), 298 + state.wins(place))
    assert (own.league.number, own.league.state.date.year) == (49, 9) and own.publish(tmp_path / "site")


def test_a_finished_basho_keeps_its_masters_and_a_stable_its_former_name(small):
    small.fight()
    small.change(people.master_replaced, 1, "Ben", "南風部屋")
    assert small.leagues.finished(small.key, 1).masters == ("A", "B", "C")
    assert small.league.masters[1].stables == ("北風",)


# What release 0.2.0 had taken when it wrote these samples, from this thread, a form and the organiser's hand.
THREAD = "朝光 84482 b\n髙ノ海 44976 dgqr\n髙ノ海 99999\n雪ノ華 19355 aa\nMaplestorm 49416 dq\n"
TAKEN = {"髙ノ海": "44976dgqr", "北颯": "74584", "朝光": "97622pqz", "雪ノ花": "19355aa"}


def test_a_league_of_format_1_keeps_its_entries_mends_and_refusals(organiser):
    own = organiser(None)
    own.key = own.leagues.import_file(SAVES / "league-1-open.yomiai")
    assert (own.entries, [row.name for row in own.status.wrestlers if row.unread]) == (TAKEN, ["髙ノ海"])
    rows = "2026/11/04 21:12:01,朝光,11877\n2026/12/20 10:00:00,北颯,74584\n"
    assert list(own.enter(THREAD)) == [3] and own.enter("timestamp,wrestler,digits\n" + rows) == {}
    assert (own.entries, len(own.questions)) == (TAKEN, 1)
    own.enter("雪ノ里 19355")
    assert "雪ノ花" in own.questions[-1].wrestlers and refusal(undo, own) == "refuse.undo_older"


def test_a_line_that_format_1_refused_is_asked_about_even_if_it_can_now_be_read(small):
    serial = next(row.serial for row in small.status.wrestlers if row.name == "朝光")
    old = Bookkeeping(unread=(serial,), refused=("朝光\t11877\tbc、北颯 77761",))
    found = resolve(migrated(small.league, old))
    assert (found.entries, [question.kind for question in found.questions]) == ({}, ["carried"] * 2)


def test_a_league_of_format_1_goes_on_from_mid_basho_and_can_be_reopened(organiser):
    own = organiser(None)
    own.key = own.leagues.import_file(SAVES / "league-1-day-6.yomiai")
    state = own.fight()
    records = {
        wrestler.name.kanji: record for wrestler, record in zip(state.wrestlers, state.records, strict=True)
    }
    assert (records["朝光"], records["Maplestorm"]) == ("LWWWWWWWWWWLLWW", "LWLWWWWWLLWLLLL")
    undo(own, 15)
    assert (own.status.open, own.entries) == (True, TAKEN)
