"""What carries from one round to the next: forbidden numbers, ghosts, suspensions, stakes and lives."""

import pytest

from tests.games.beauty.support import GAME, closing, midgame, opening, play, position
from yomiai.core.options import complete
from yomiai.core.text import Refusal
from yomiai.games.beauty.rules import events as ev
from yomiai.games.beauty.rules.rulebook import Rule

NEED_THREE = (Rule.MERGER, Rule.CONTRARIAN, Rule.PRISONERS_DILEMMA)


def refusal(state, seat, *numbers):
    try:
        GAME.check(opening(state).state, seat, numbers)
    except Refusal as error:
        return error.reason.key.removeprefix("beauty.refuse.")
    return None


@pytest.mark.parametrize(
    ("rules", "previous", "numbers", "reason"),
    [
        ("", 30, (30,), None),
        ("", 30, (0,), None),
        ("", 30, (100,), None),
        ("", 30, (-1,), "range"),
        ("", 30, (101,), "range"),
        ("", 30, (), "one"),
        ("", 30, (1, 2), "one"),
        ("hedge", 30, (1,), "two"),
        ("hedge", 30, (1, 1), None),
        ("hedge", 30, (1, 101), "range"),
        ("obsolescence", 30, (30,), "obsolescence"),
        ("obsolescence", 30, (31,), None),
        ("obsolescence hedge", (10, 20), (5, 20), "obsolescence"),
        ("obsolescence hedge", (10, 20), (5, 21), None),
        ("ratchet", 40, (40,), "ratchet"),
        ("ratchet", 40, (41,), None),
        ("ratchet", 0, (0,), "ratchet"),
        ("ratchet", 100, (0,), None),
        ("ratchet", None, (0,), None),
        ("ratchet obsolescence", 100, (100,), "obsolescence"),
        ("ratchet obsolescence", 99, (100,), None),
    ],
)
def test_what_may_be_written(rules, previous, numbers, reason):
    assert refusal(midgame(*map(Rule, rules.split()), previous=[previous]), 0, *numbers) == reason


def test_what_was_typed_counts_despite_swaps_mergers_and_clashes():
    state = midgame(Rule.RED_OCEAN, Rule.MERGER, Rule.PRISONERS_DILEMMA, Rule.RATCHET, seats=4)
    prompts = GAME.step(opening(play(state, [10, 20, 50, 50])).state).prompts
    assert [prompt.lowest for prompt in prompts.values()] == [11, 21, 51, 51]


def test_the_ghost_is_a_number_of_someone_still_alive():
    state = position(Rule.INVISIBLE_HAND, lives=[5, 5, 5, 0], previous=[0, 22, None, 44])
    assert {play(state, [1, 2, 3], seed).history[-1].sheet.ghost for seed in range(40)} == {0, 22}


def test_no_ghost_after_a_silent_round():
    assert play(midgame(Rule.INVISIBLE_HAND), [1, 2, 3]).history[-1].sheet.ghost is None


def test_the_die_has_six_sides_and_is_the_one_announced():
    rolled = set()
    for seed in range(60):
        state = opening(midgame(Rule.RANDOM_WALK), seed=seed).state
        rolled.add(die := GAME.view(state).round.die)
        assert closing(state, [20, 30, 70], seed).state.history[-1].target == str(32 + die)
    assert rolled == {1, 2, 3, 4, 5, 6}


def test_the_lot_can_favour_any_seat():
    winners = {play(midgame(Rule.MERGER), [20, 20, 20], seed).history[-1].winners for seed in range(40)}
    assert winners == {(0,), (1,), (2,)}


def test_pairs_are_drawn_among_the_living_who_are_present():
    state = position(Rule.PRISONERS_DILEMMA, lives=[5, 5, 5, 5, 0])
    steps = [GAME.step(opening(state, absent=[3], seed=seed).state) for seed in range(30)]
    assert {tuple(sorted(step.partners)) for step in steps} == {(0, 1), (0, 2), (1, 2)}


@pytest.mark.parametrize(
    ("rules", "clock", "seconds"),
    [((), 60, 60), ((Rule.PRISONERS_DILEMMA,), 60, 90), ((Rule.PRISONERS_DILEMMA,), None, None)],
)
def test_partners_get_time_to_talk(rules, clock, seconds):
    assert GAME.step(opening(midgame(*rules, seconds=clock)).state).seconds == seconds


def test_a_zombie_writes_one_free_number_and_is_not_awaited():
    lives, previous = [5, 5, 5, 0], [1, 2, 3, 50]
    state = position(Rule.ZOMBIE, Rule.HEDGE, Rule.OBSOLESCENCE, lives=lives, previous=previous)
    assert refusal(state, 3, 50) is None
    assert GAME.step(opening(state).state).awaited == {0, 1, 2}
    after = play(state, [(10, 10), (40, 40), (100, 100), 50])
    assert (after.history[-1].target, after.scores) == ("40", (4, 6, 4, 0))
    assert 3 not in GAME.step(opening(position(lives=lives)).state).prompts


def test_rules_that_need_three_rest_while_a_third_is_away():
    away = opening(position(*NEED_THREE, lives=[9, 9, 9]), absent=[2])
    assert away.events == (ev.RulesSuspended(NEED_THREE),)
    assert [card.suspended for card in GAME.view(away.state).cards] == [True] * 3
    after = closing(away.state, [10, 90]).state
    assert after.scores == (10, 8, 7)
    assert opening(after, absent=[2]).events == ()
    back = opening(after)
    assert ev.RulesRestored(NEED_THREE) in back.events
    assert back.state.round.rules == NEED_THREE


def test_a_rule_that_arrives_while_a_third_is_away_is_announced_as_resting():
    state = position(lives=[9, 9, 9], played=11)
    openings = (opening(state, absent=[2], seed=seed).events for seed in range(99))
    events = next(events for events in openings if ev.RuleAdded(Rule.CONTRARIAN) in events)
    assert events[1:] == (ev.RulesSuspended((Rule.CONTRARIAN,)),)


def test_nothing_rests_in_a_standard_match():
    assert opening(midgame(*NEED_THREE), absent=[2]).state.round.rules == NEED_THREE


def test_the_last_two_get_one_rule_once_and_need_no_third():
    state = play(position(Rule.CONTRARIAN, lives=[9, 9, 1]), [0, 90, None])
    assert GAME.step(state).quorum == 2
    for _ in range(3):
        state = play(state, [0, 100])
        assert state.drawn == (Rule.CONTRARIAN, Rule.SHORT_SELLING)
        assert state.history[-1].sheet.rules == (Rule.SHORT_SELLING,)
    assert GAME.step(position(lives=[9, 9, 1])).quorum == 3


def test_the_bubble_grows_holds_and_bursts():
    before = position(lives=[40, 40, 40, 9], played=11)
    arrivals = (play(before, [10, 20, 30, 100], seed) for seed in range(99))
    state = next(state for state in arrivals if state.drawn == (Rule.BUBBLE,))
    for _ in range(5):
        state = play(state, [10, 20, 30, 100])
    assert [past.sheet.multiplier for past in state.history[11:]] == [1, 2, 3, 3, 1, 2]
    assert state.out_in == {3: 15}


@pytest.mark.parametrize("rounds", [10, 11, 12, 13])
def test_a_standard_match_doubles_its_last_round_and_ends(rounds):
    state = GAME.start(complete(GAME.options, {"rounds": str(rounds)}), 3)
    while GAME.step(state):
        state = play(state, [])
    assert [past.sheet.multiplier for past in state.history] == [1] * (rounds - 1) + [2]
    assert state.scores == (-2 * (rounds + 1),) * 3


@pytest.mark.parametrize("lives", [5, 7, 10])
def test_lives_start_as_set_and_have_no_ceiling(lives):
    state = GAME.start(complete(GAME.options, {"mode": "survival", "lives": str(lives)}), 3)
    assert play(state, [20, 30, None]).scores == (lives + 1, lives - 1, lives - 2)


def places(state):
    return [standing.place for standing in GAME.standings(state)]


def test_equal_totals_share_a_place():
    assert places(position(scores=(4, -2, 4, -9))) == [1, 3, 1, 4]


def test_survival_ranks_by_round_out_and_then_by_lives():
    state = play(position(lives=[5, 1, 1, 2, 0]), [10, 90, None, None])
    assert GAME.step(state) is None
    assert places(state) == [1, 2, 4, 2, 5]


def test_a_round_that_takes_out_everyone_still_has_a_winner():
    state = play(position(lives=[1, 1, 1]), [None, 50, 50])
    assert GAME.step(state) is None
    assert places(state) == [3, 1, 1]


def test_honours_go_to_a_losers_nearest_miss_and_the_biggest_jump():
    state = play(position(played=0), [20, 30, 70])
    assert GAME.honours(state) == {"so_close": (0,)}
    assert GAME.honours(play(state, [20, 22, 24])) == {"so_close": (2,), "daring": (2,)}  # the others lead
