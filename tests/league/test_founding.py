from collections import Counter

import pytest

from tests.league.checker import LeagueChecker
from tests.league.support import CASES, read_roster, refusal, roster_of
from yomiai.core.text import render
from yomiai.league import people
from yomiai.league.enrolling import BadRoster
from yomiai.league.notation import read_rank
from yomiai.league.status import status_of


def test_a_running_league_keeps_its_ranks_ages_and_points(small):
    own = {row.name: (render(row.rank), row.age, row.points) for row in small.status.wrestlers if row.master}
    assert "Maegashira 1" in own.pop("Little Oak")[0]
    assert own == {
        "髙ノ海": ("East Yokozuna", "seasoned", 3),
        "北颯": ("East Ozeki", "prime", 1),
        "朝光": ("West Maegashira 3", "rookie", 4),
        "Maplestorm": ("East Maegashira 7", "veteran", 2),
        "雪ノ里": ("West Juryo 2", "young", 2),
    }


@pytest.mark.parametrize(
    ("typed", "rank"),
    [
        ("東前頭筆頭", ("maegashira", 1, "east")),
        ("西　前頭十六枚目", ("maegashira", 16, "west")),
        ("Ms12w", ("makushita", 12, "west")),
        ("S1e", ("sekiwake", 1, "east")),
        ("West Ōzeki", ("ozeki", None, "west")),
        ("序の口３", ("jonokuchi", 3, None)),
        ("Sekiwake", ("sekiwake", None, None)),
    ],
)
def test_ranks_as_they_are_written(typed, rank):
    wish = read_rank(typed)
    assert (wish.title, wish.number, wish.side) == rank


@pytest.mark.parametrize(
    ("count", "total"), [(1, 100), (93, 100), (94, 108), (102, 110), (154, 168), (214, 228)]
)
def test_bots_fill_the_top_and_only_what_pairing_needs_below(organiser, count, total):
    own, checker = organiser(roster_of(count, 9)), LeagueChecker()
    assert len(own.status.wrestlers) == total
    for _ in range(2):
        checker.check(own.fight())
    assert own.league.size == count


def test_a_roster_is_refused_whole_with_every_bad_row(organiser):
    rows = [
        "A,One,,M1e",
        "B,Two,,M1e",
        "B,ＯＮＥ",
        ",Three",
        "C,Four,,J15e",
        "C,Five,,M0",
        "C,Six,,,old",
        "C,Se,,,,x",
    ]
    with pytest.raises(BadRoster) as caught:
        organiser("master,wrestler,stable,rank,age,points\n" + "\n".join(rows))
    assert [(line.number, problem.key.rpartition(".")[2]) for line, problem in caught.value.problems] == list(
        enumerate(["rank_taken", "taken", "no_master", "no_room", "rank", "age", "points"], start=3)
    )
    assert refusal(organiser, roster_of(601, 9)) == "refuse.wrestlers"
    assert refusal(organiser, roster_of(201, 201)) == "refuse.masters"
    assert refusal(organiser, "master,wrestler\n") == "refuse.empty"


def test_recruits_start_at_the_bottom_of_the_next_banzuke_in_place_of_bots(small):
    roster = read_roster("親方,四股名,番付,強化ポイント\nA,朝光\nD,新星,東横綱,7\n")
    small.fight(1)
    assert [small.leagues.enrol(small.key, roster).args["count"] for _ in range(2)] == [1, 0]
    small.leagues.undo(small.key)
    assert "next basho" in small.enter("新星 55444")[1]
    small.fight()
    *_, last = rows = small.status.wrestlers
    assert (len(rows), last.name, last.master, last.title, last.points) == (100, "新星", "D", "makushita", 7)


def test_masters_are_renamed_replaced_and_removed(small, tmp_path):
    def change(operation, *args):
        small.leagues.change(small.key, lambda league: operation(league, *args))

    small.enter("北颯 77761")
    change(people.master_renamed, 0, "Aki", "")
    change(people.master_replaced, 1, "Ben", "南風部屋")
    change(people.master_removed, 2)
    change(people.wrestler_renamed, "北颯", "南颯", "みなみはやて")
    assert refusal(change, people.master_renamed, 0, "ＢＥＮ", "") == "refuse.master_taken"
    assert refusal(change, people.wrestler_renamed, "朝光", "南颯", "") == "bad.taken"
    assert Counter(row.master for row in small.status.wrestlers) == {"Aki": 2, "Ben": 2, None: 96}
    assert small.entries == {"南颯": "77761"} and "Bots" in small.enter("Maplestorm 55554")[1]
    small.fight()
    assert "先代：B" in small.publish(tmp_path / "site")["league/ja/stable17.html"].decode()
    old = (CASES / "roster.csv").read_text(encoding="utf-8") + "A,,新顔,,,,\n"
    assert small.leagues.enrol(small.key, read_roster(old)).args == {"count": 1, "names": "新顔"}
    assert small.status.masters[0].wrestlers[-1].kanji == "新顔"
    change(people.master_replaced, 2, "Cy", "")
    assert len(small.status.masters[2].missing) == 2


def test_wrestlers_with_no_age_start_young_and_equal(small):
    league = small.leagues.found(
        "Plain", read_roster("master,wrestler\n" + "".join(f"M{n},W{n}\n" for n in range(6)))
    )
    rows = status_of(small.leagues.load(league)).wrestlers
    assert {(row.age, row.points) for row in rows if row.master} == {("rookie", 2)}
