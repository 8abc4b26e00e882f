"""Stored family basho in three acts, and what a master makes their own: names, recruits, goals and prizes."""

from collections import Counter
from math import prod

import pytest
from msgspec.structs import replace

from tests.games.sumo.support import (
    CAREERS,
    GAME,
    SETTINGS,
    at_entries,
    finished,
    founded,
    in_acts,
    next_basho,
    steps,
)
from yomiai.core.chance import Chance
from yomiai.core.text import Refusal
from yomiai.games.sumo.rules.bout import fight, technique_of
from yomiai.games.sumo.rules.days import bout_again
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.names import Name, typed_name
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.strategies import Fighter
from yomiai.games.sumo.rules.terms import TITLES
from yomiai.games.sumo.rules.upgrade import upgraded_record


@pytest.mark.parametrize(("people", "field"), [(1, 4), (4, 4), (5, 6), (13, 14)])
def test_a_round_robin_in_three_acts_ranked_by_wins_then_product(people, field):
    played = list(steps(in_acts(people), people))
    end = played[-1][2].state
    assert [before.day for before, choices, _ in played if choices] == [0, 5, 10]
    assert {(w.title, w.age, w.points) for w in end.wrestlers} == {("maegashira", "prime", 4)}
    assert len(end.wrestlers) == field
    for index, met in enumerate(end.opponents):
        assert len(met) == 15 and set(met[: field - 1]) == set(range(field)) - {index}
        assert met[field - 1 :] == met[: 16 - field]
        assert (
            "".join("WL"[bout_again(end, index, n).loser == index] for n in range(15)) == end.records[index]
        )
    order = sorted(range(field), key=lambda w: (-end.wins(w), -prod(end.entries[w].digits), w))
    assert [GAME.standings(end)[end.seat_of(w)].place for w in order] == list(range(1, field + 1))
    assert end.championships[0].champion == order[0]


def test_the_bout_to_be_predicted_is_shown_with_its_bonuses():
    shown = [
        (GAME.view(before), result.events[0]) for before, _, result in steps(in_acts(4)) if before.day % 5
    ]
    for view, fought in shown:
        (bout,) = [bout for bout in fought.bouts if (bout.east, bout.west) == view.featured]
        assert view.featured_columns == (bout.outcome.east.columns, bout.outcome.west.columns)
    assert any(value % 100 for view, _ in shown for value in view.featured_columns[0])


def test_useless_strategies_are_not_offered():
    offers = GAME.step(at_entries(in_acts(2))).prompts[0].strategies
    assert set("klmrwz1").isdisjoint(offer.letter for offer in offers) and len(offers) == 20


def test_an_entry_is_secret_until_it_has_fought_and_stands_if_nobody_enters_again():
    state = None
    for before, choices, result in steps(in_acts(4)):
        if choices:
            assert all(row.entry is None for row in GAME.view(result.state).banzuke)
            state = before
    kept = GAME.resolve(state, {}, frozenset(), Chance(0, 0)).state
    assert [(e.digits, e.strategies) for e in kept.entries] == [
        (w.past[-1].digits, w.past[-1].strategies) for w in state.wrestlers
    ]


def test_everyone_is_featured_and_the_answer_is_that_bouts_winner():
    featured = Counter()
    for before, _, result in steps(in_acts(6), 3):
        if before.phase == "days":
            seats = GAME.step(before).question.seats
            featured.update(seats)
            (bout,) = [b for b in result.events[0].bouts if before.seat_of(b.east) in seats]
            assert result.answer == (before.seat_of(bout.winner),)
    assert len(featured) == 6 and min(featured.values()) >= 3


@pytest.mark.parametrize(
    ("typed", "reading", "name"),
    [
        ("Big Oak", "", Name("Big Oak", "Big Oak")),
        ("髙ノ海", "ﾀｶﾉｳﾐ", Name("髙ノ海", "Takanoumi", "たかのうみ")),
        ("さくら", "", Name("さくら", "Sakura", "さくら")),
        ("Медведь", "Medved", Name("Медведь", "Medved")),
        (" \u3164", "x", None),
    ],
)
def test_a_name_may_be_in_any_script(typed, reading, name):
    assert typed_name(typed, reading) == name


def test_names_and_recruits_last_and_change_no_bout():
    record = founded()
    state = at_entries(CAREERS.begin(record, SETTINGS, (0, 1)))
    prompts = GAME.step(state).prompts
    plain = {seat: tuple(sheet.opening for sheet in prompts[seat].wrestlers) for seat in (0, 1)}
    wished = {
        seat: (replace(first, name="Big Oak", stable="森部屋"), replace(second, recruit=2), third)
        for seat, (first, second, third) in plain.items()
    }
    with pytest.raises(Refusal, match="recruit"):
        GAME.check(state, 0, (replace(plain[0][0], recruit=3), *plain[0][1:]))
    ends = [finished(GAME.resolve(state, made, frozenset(), Chance(0, 1)).state) for made in (plain, wished)]
    assert ends[0].records == ends[1].records
    after = CAREERS.advance(record, ends[1], Chance(0, 9))
    CAREERS.verify(after, 2, 1)
    known = {life.wrestler.name: life.wrestler.look for life in after.banzuke}
    recruit = prompts[0].wrestlers[1].candidates[2]
    assert known[recruit.name] == recruit.look and after.stables[16].name.kanji == "森"
    assert {"Big Oak", "Big Oak 2"} <= {name.kanji for name in known}


def test_goals_come_true_points_add_up_and_prizes_are_earned():
    record, met, prizes = founded(8), Counter(), 0
    for _ in range(8):
        state, record = next_basho(record, tuple(range(8)))
        now = {life.wrestler.serial: life.wrestler for life in record.banzuke}
        for index, goal in state.goals.items():
            was = state.wrestlers[index]
            if goal.kind == "keeps" and state.wins(index) >= goal.wins and was.serial in now:
                met[was.title] += 1
                assert TITLES.index(now[was.serial].title) <= TITLES.index(was.title)
        for prize in state.prizes:
            prizes += 1
            assert state.wrestlers[prize.wrestler].title in TITLES[2:5] and state.wins(prize.wrestler) >= 8
        for sheet in GAME.step(at_entries(CAREERS.begin(record, SETTINGS, (0,)))).prompts[0].wrestlers:
            parts = dict(sheet.purse.args) if sheet.purse else {"points": sheet.points, "grant": sheet.points}
            assert parts.pop("points") == sheet.points == sum(parts.values()) and min(parts.values()) >= 0
    assert met["juryo"] and met["maegashira"] and prizes > 12


@pytest.mark.parametrize(
    ("east", "technique"),
    [
        ((6, 6, 6, 3, 3), "tsukidashi"),
        ((1, 1, 8, 7, 7), "utchari"),
        ((1, 7, 2, 7, 7), "uwatenage"),
        ((7, 2, 7, 7, 1), "yorikiri"),
        ((4, 5, 5, 5, 5), "isamiashi"),
    ],
)
def test_the_technique_follows_from_how_the_columns_fell(east, technique):
    corners = (
        Fighter(digits, "maegashira", n, "prime", n) for n, digits in enumerate((east, (5, 5, 5, 5, 4)))
    )
    assert technique_of(fight(*corners, figures_of())) == technique


def test_a_released_wrestler_gets_a_look_and_a_reading():
    name = {"kanji": "松柱", "romaji": "Matsubashira"}
    old = {"banzuke": [{"wrestler": [1, name, 0, "juryo", "prime", False, 0, []]}]}
    *_, look = wrestler = upgraded_record(old, 2)["banzuke"][0]["wrestler"]
    assert wrestler[1]["kana"] == "まつばしら" and look > 0


def test_finishing_last_earns_no_prize():
    state = at_entries(GAME.start(SETTINGS, 1))
    choices = {s: tuple(w.builds[0].entry for w in p.wrestlers) for s, p in GAME.step(state).prompts.items()}
    choices[0] = (Entry((9, 9, 2, 2, 2), ""),) * 3
    end = finished(GAME.resolve(state, choices, frozenset(), Chance(0, 1)).state)
    assert GAME.standings(end)[0].place > 10
    assert {"giant_killer", "fighting_spirit", "technique"}.isdisjoint(GAME.honours(end))
