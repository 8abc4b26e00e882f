from collections import Counter
from itertools import pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.games.culprit.support import GAME
from yomiai.core.chance import Chance
from yomiai.games.culprit.rules import series
from yomiai.games.culprit.rules.state import State

SIZES = range(3, series.MOST_PLAYERS + 1)


def states_of(state, seed):
    """Every state of a match in which everyone points at random."""
    states, dice = [state], Random(seed)
    while step := GAME.step(states[-1]):
        choices = {seat: dice.choice(prompt.targets) for seat, prompt in step.prompts.items()}
        states.append(GAME.resolve(states[-1], choices, frozenset(choices), Chance(seed, len(states))).state)
    return states


def opening(players):
    return GAME.start({**GAME.evening_settings, "clock": "off"}, players)


def points_in(hands, players):
    survived = Counter(seat for played in hands for seat in played.hand.seats if seat != played.eliminated)
    return [survived[seat] for seat in range(players)]


@pytest.mark.parametrize("players", SIZES)
def test_everyone_plays_four_hands_in_changing_company(players):
    hands = series.schedule(players, Random(players))
    assert Counter(seat for hand in hands for seat in set(hand)) == dict.fromkeys(range(players), 4)
    assert len(hands) == max(players, 4)
    assert players <= 4 or len(set(hands)) == players
    assert players > 7 or all(len({*one, *following}) == players for one, following in pairwise(hands))


def test_the_highest_score_wins_and_only_two_to_four_level_leaders_play_off():
    leaders_seen = set()
    for players in (3, 4, 5, 8, 16):
        for seed in range(12):
            states = states_of(opening(players), seed)
            history, standings = states[-1].history, GAME.standings(states[-1])
            points, playoff = points_in(history[: max(players, 4)], players), history[max(players, 4) :]
            leaders = tuple(seat for seat in range(players) if points[seat] == max(points))
            leaders_seen.add(min(len(leaders), 5))

            assert not any(standing.out for state in states for standing in GAME.standings(state))
            assert [standing.score for standing in standings] == points
            assert len(playoff) == (len(leaders) - 1 if len(leaders) <= 4 else 0)
            assert not playoff or playoff[0].hand.seats == leaders
            lost = {played.eliminated for played in playoff}
            for seat, standing in enumerate(standings):
                assert standing.place == (2 if seat in lost else 1 + sum(p > points[seat] for p in points))
                assert (standing.why is not None) == (bool(playoff) and seat in leaders)
    assert leaders_seen == {1, 2, 3, 4, 5}


def released_opening(players):
    """A series as the release with a final stored it."""
    stored = {"hands": players, "final": True, "schedule": [], "calls": {}, "finalists": []}
    return msgspec.convert({"seats": players, "seconds": None, "series": stored}, State)


@pytest.mark.parametrize("players", [3, 4, 5, 9])
def test_a_stored_series_still_ends_in_its_final(players):
    state = states_of(released_opening(players), players)[-1]
    points, final = points_in(state.history[:players], players), state.history[players:]
    finalists = final[0].hand.seats
    rest = [seat for seat in range(players) if seat not in finalists]
    assert len(finalists) == (4 if players > 4 else 3) == len(final) + 1
    assert all(points[seat] >= points[other] for seat in finalists for other in rest)
    places = [standing.place for standing in GAME.standings(state)]
    assert [places[played.eliminated] for played in final] == list(range(len(finalists), 1, -1))
    for seat in rest:
        assert places[seat] == 1 + len(finalists) + sum(points[other] > points[seat] for other in rest)


def test_right_predictions_count_only_toward_a_stored_series_final():
    right = frozenset({1, 3, 5, 8})
    assert series.finalists(GAME.credit(released_opening(9), right), Random(0)) == (1, 3, 5, 8)
    assert GAME.credit(opening(9), right) == opening(9)


def test_a_finished_hand_shows_what_each_player_held_and_pointed_at():
    state = next(state for state in states_of(opening(4), 1) if state.history)
    (hand,), (past,) = [played.hand for played in state.history], GAME.view(state).history
    assert past.points == hand.points
    assert past.held == (hand.deal[:4], replace(hand, points=hand.points[:1]).cards()[:4])
