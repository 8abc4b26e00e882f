"""The family basho's rules and show."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.games.sumo.duels import day, opened
from tests.games.sumo.support import GAME, party, steps
from tests.table.party import Party
from tests.table.playlist import play
from yomiai.core.chance import Chance
from yomiai.core.options import complete
from yomiai.core.text import LANGUAGES, Refusal, render
from yomiai.games.sumo.rules.state import Entry

EVEN, THREE = (5, 5, 5, 5, 4), (8, 7, 7, 1, 1)
NAMES = [f"P{seat}" for seat in range(16)]


def basho(people, seed=0, **settings):
    return list(steps(opened(people, seed, **settings), seed))


def beats_of(before, resolution):
    return GAME.show(before, resolution.events, resolution.state)


def crowned(state):
    return GAME.resolve(state, {}, frozenset(), Chance(0, 0)).state


@pytest.mark.parametrize(
    ("people", "seats", "field", "days"),
    [(1, 4, 4, 6), (2, 2, 2, 5), (3, 3, 4, 6), (4, 4, 4, 6), (5, 5, 6, 5), (6, 6, 6, 5), (15, 15, 16, 5)],
)
def test_the_field_and_its_days(people, seats, field, days):
    end = basho(people)[-1][2].state
    assert (len(GAME.standings(end)), len(end.wrestlers)) == (seats, field)
    assert {(w.title, w.age, w.points, len(w.past)) for w in end.wrestlers} == {
        ("maegashira", "prime", 0, days)
    }
    for index, met in enumerate(end.opponents if field <= 6 else ()):
        assert Counter(met) == dict.fromkeys(set(range(field)) - {index}, days // (field - 1))


@pytest.mark.parametrize("people", range(7, 17))
def test_a_large_field_has_no_rematch_and_the_partner_meets_the_lowest(people):
    for seed in range(6):
        for before, _, result in basho(people, seed)[:5]:
            partner = people if people % 2 else None
            for bout in result.events[0].bouts:
                assert bout.west not in before.opponents[bout.east]
                if bout.west == partner:
                    fresh = set(range(people)) - set(before.opponents[partner])
                    assert before.wins(bout.east) == min(map(before.wins, fresh))


def test_from_day_three_a_large_field_is_paired_by_wins():
    before, _, result = basho(16)[2]
    assert sum(before.wins(bout.east) == before.wins(bout.west) for bout in result.events[0].bouts) >= 6


def test_the_sparring_partner_has_no_place_and_no_prize_however_well_he_does():
    ends = [basho(3, seed)[-1][2].state for seed in range(25)]
    assert any(end.wins(3) > max(map(end.wins, range(3))) for end in ends)
    for end in ends:
        assert end.seat_of(3) is None and end.championships[0].champion != 3
        assert [standing.place for standing in GAME.standings(end)].count(1) == 1


def test_the_clock_is_45_seconds_and_the_classic_basho_keeps_180():
    def seconds(**settings):
        return GAME.start(complete(GAME.options, settings), 2).seconds

    assert [seconds(), seconds(format="classic"), seconds(clock="120"), seconds(clock="off")] == [
        45,
        180,
        120,
        None,
    ]


def test_a_little_help_is_a_komusubi_whom_the_table_sees():
    state = opened(3, helped=[2])
    assert [prompt.wrestlers[0].sum for prompt in GAME.step(state).prompts.values()] == [24, 24, 25]
    assert [own.seat for own in GAME.view(state).duel.wrestlers if own.helped] == [2]


def test_no_entry_is_the_most_even_digits_and_then_the_last_entry():
    first = day(opened(2, points="2"), {0: Entry(THREE, "bb")}).state
    second = day(first, {}).state
    pasts = {second.seat_of(w): [(p.digits, p.strategies) for p in second.wrestlers[w].past] for w in (0, 1)}
    assert pasts == {0: [(THREE, "bb")] * 2, 1: [(EVEN, "")] * 2}
    assert [wrestler.points for wrestler in second.wrestlers] == [2, 2]


def test_only_strategies_that_can_help_are_offered():
    def offered(state):
        return "".join(offer.letter for offer in GAME.step(state).prompts[0].strategies)

    assert offered(opened(2)) == ""
    assert offered(opened(2, points="4")) == "abcdefghopuv"
    assert offered(opened(4, points="2", helped=[1])) == "abcdefghjklnopuvy"
    for state, letters in ((opened(2), "b"), (opened(2, points="2"), "q"), (opened(2, points="2"), "bcd")):
        with pytest.raises(Refusal):
            day(state, {0: Entry(EVEN, letters)})


def level_after_six_days():
    """Seats 0, 1 and 2 beat each other in a ring, and all beat seat 3."""
    state, ring = opened(4), {0: (5, 2, 7, 5, 5), 1: (4, 9, 7, 3, 1), 2: (7, 7, 1, 1, 8), 3: (9, 9, 4, 1, 1)}
    for _ in range(6):
        pair = next(p for p in GAME.view(state).duel.pairs if 3 in map(state.seat_of, p))
        meets = next(state.seat_of(w) for w in pair if state.seat_of(w) != 3)
        state = day(state, ring | {meets: EVEN}).state
    return state, ring


def test_level_leaders_enter_again_and_the_rest_predict():
    state, _ = level_after_six_days()
    step = GAME.step(state)
    assert step.prompts.keys() == set(step.question.seats) == {0, 1, 2}
    result = day(state, {0: EVEN, 1: THREE, 2: (9, 9, 4, 1, 1)})
    assert {frozenset((b.east, b.west)) for b in result.events[0].bouts} == set(
        map(frozenset, combinations(state.duel.playoff, 2))
    )
    result = day(state, {0: (9, 9, 4, 1, 1), 1: (4, 5, 5, 5, 5), 2: (9, 8, 4, 2, 1)})
    standings = GAME.standings(crowned(result.state))
    assert [(own.score, own.place) for own in standings] == [(4, 2), (4, 1), (4, 2), (0, 4)]
    assert result.answer == (1,)
    assert [own.why and render(own.why) for own in standings[:2]] == ["Lost the playoff", "Won the playoff"]


def test_a_level_playoff_goes_to_the_largest_product():
    state, ring = level_after_six_days()
    result = day(state, {seat: ring[seat] for seat in range(3)})
    end = GAME.resolve(result.state, {}, frozenset(), Chance(0, 0))
    assert [own.place for own in GAME.standings(end.state)] == [1, 2, 2, 4]
    products, cup = beats_of(result.state, end)
    assert [own.product for own in products.scene.products] == [1750, 756, 392]
    assert render(cup.caption[0], "en", NAMES) == "P0 takes the cup!"


def test_captions_use_the_players_names_until_a_wrestler_is_named():
    state = opened(2)
    assert render(beats_of(state, day(state, {0: THREE}))[-2].caption[0], "en", NAMES) == "P0 wins 3–2!"
    named = day(state, {0: Entry(THREE, name="Big Oak")})
    assert render(beats_of(state, named)[-2].caption[0], "en", NAMES) == "Big Oak wins 3–2!"


def test_the_caption_says_who_outguessed_whom():
    def remarks(today):
        state = day(opened(2), {0: EVEN, 1: THREE}).state
        return [render(said, "en", NAMES) for said in beats_of(state, day(state, today))[-2].caption[1:]]

    assert remarks({0: (1, 8, 8, 4, 3)}) == ["P1 didn't change a number."]
    assert remarks({0: (7, 7, 7, 2, 1), 1: (6, 6, 6, 3, 3)}) == ["Yesterday's numbers would have lost!"]
    assert remarks({0: (7, 7, 7, 2, 1), 1: (1, 1, 4, 9, 9)}) == []


def test_a_close_bout_takes_longer_than_a_rout():
    state = opened(2)
    rout, close, level = (
        beats_of(state, day(state, {0: d})) for d in (THREE, (7, 1, 7, 1, 8), (6, 4, 5, 5, 4))
    )
    assert [sum(beat.kind == "push" for beat in beats) for beats in (rout, close, level)] == [3, 5, 5]
    seconds = [sum(beat.seconds for beat in beats) for beats in (rout, close, level)]
    assert seconds[0] + 2 < seconds[1] < seconds[2] < 15


@pytest.mark.parametrize("people", [1, 2, 3, 6, 7, 16])
def test_every_persons_bout_is_shown_in_words_and_no_score_moves_early(people):
    for before, _, result in basho(people, 1)[:5]:
        *rings, chart = beats_of(before, result)
        last = rings[-1].scene
        assert {last.wrestlers[w].seat for ring in last.rings for w in ring.pair} >= set(range(people))
        assert {ring.stage for ring in last.rings} == {"decided"} and (last.focus is None) == (people > 6)
        assert [own.record for own in last.wrestlers] == list(before.records)
        assert chart.settled and not any(beat.settled for beat in rings)
        assert all(ring.bout is None for ring in rings[0].scene.rings[1:]) or people > 6
        for language in LANGUAGES:
            assert all(render(said, language, NAMES) for beat in (*rings, chart) for said in beat.caption)


@pytest.mark.parametrize("played", [lambda: basho(5, points="4"), lambda: party(2)])
def test_every_star_of_a_person_opens_the_bout_that_was_fought(played):
    turns = played()
    end = turns[-1][2].state
    lines = GAME.view(end).bouts
    fought = [result.events[0] for _, _, result in turns if hasattr(result.events[0], "bouts")]
    checked = 0
    for event in fought:
        for bout in (b for b in event.bouts if end.is_persons(b.east) or end.is_persons(b.west)):
            (line,) = [line for line in lines[event.day] if line.wrestlers == (bout.east, bout.west)]
            assert line.columns == (bout.outcome.east.columns, bout.outcome.west.columns)
            assert line.wrestlers[line.winner] == bout.winner and sum(line.digits[1]) >= 24
            checked += 1
    assert checked >= 15


def test_every_bout_that_a_classic_basho_showed_can_be_opened_again():
    turns = party(2)
    lines = GAME.view(turns[-1][2].state).bouts
    shown = [
        (result.state.day, (beat.scene.bout.east.card.wrestler, beat.scene.bout.west.card.wrestler))
        for before, _, result in turns[:-1]
        for beat in beats_of(before, result)
        if beat.kind == "result"
    ]
    assert any(not any(map(turns[-1][0].is_persons, pair)) for _, pair in shown)
    assert all(pair in [line.wrestlers for line in lines[day]] for day, pair in shown)


@pytest.mark.parametrize("people", [2, 3, 4, 5, 6, 8])
def test_it_takes_under_six_minutes_and_nobody_waits_fifty_seconds(tmp_path, people):
    table = Party(tmp_path, seed=people)
    guests = [table.guest(f"Guest{n}") for n in range(people)]
    table.tv.do("configure", playlist=False).do("configure", game="sumo").do("start")
    seconds, longest_wait = play(table, guests, Random(people))
    assert seconds <= 360 and longest_wait <= 50
    assert abs(seconds / 60 - GAME.minutes(table.record.settings, people)) < 1.1
