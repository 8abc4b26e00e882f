import dataclasses
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yomiai.core.bots import LEVELS, Observation
from yomiai.core.paths import MODELS
from yomiai.core.text import Refusal
from yomiai.core.weights import save_weights
from yomiai.games.beauty.bots import load_bots
from yomiai.games.beauty.bots.guard import wariness
from yomiai.games.beauty.bots.kernel import Rounds, judge_many
from yomiai.games.beauty.rules.judge import Sheet, judge
from yomiai.games.beauty.rules.rulebook import RULEBOOK, Rule
from yomiai.games.beauty.rules.state import Played, Prompt, Round, State, prompt_for
from yomiai.games.beauty.rules.view import view_of

STEADY = [[25, 20, 40, 60]] * 6  # seat 0 is the bot's; the others never move


@pytest.fixture(scope="module")
def bots():
    return load_bots(MODELS)


def observation_after(rounds, *rules, scores=None, length=12, out=(), **terms):
    """Seat 0's observation after plain rounds, in which None is to write nothing."""
    scores = scores or (0,) * len(rounds[0])
    history = []
    for numbers in rounds:
        sheet = Sheet({seat: () if n is None else (n,) for seat, n in enumerate(numbers)})
        outcome = judge(sheet)
        target = None if outcome.target is None else str(outcome.target)
        history.append(Played(sheet, target, outcome.winners, outcome.disqualified, scores))
    current = Round(len(rounds) + 1, rules, **terms)
    state = State(length, None, 0, scores, rules, False, dict.fromkeys(out, 1), tuple(history), current)
    prompt = Prompt(zombie=True) if 0 in out else prompt_for(rules, state.previous(0))
    return Observation(0, view_of(state), None, prompt)


def result(observation, choice, others):
    terms = observation.view.round
    numbers = {0: choice} | {seat: (n,) * len(choice) for seat, n in enumerate(others, start=1)}
    return judge(Sheet(numbers, terms.rules, die=terms.die, pairs=terms.pairs))


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("seats", [2, 16])
def test_every_level_is_legal_under_every_rule(bots, rule, seats):
    dice = Random(f"{rule}{seats}")
    rounds = [[dice.choice((None, 0, 99, 100, 31)) for _ in range(seats)] for _ in range(3)]
    rounds[1] = [None] * seats
    pairs = ((0, 1),) if rule is Rule.PRISONERS_DILEMMA else ()
    observation = observation_after(
        rounds, *{rule, Rule.OBSOLESCENCE}, die=3 * (rule is Rule.RANDOM_WALK), pairs=pairs
    )
    for level in LEVELS:
        choice = bots.decide(level, observation, 0).choice
        observation.prompt.check(choice)
        assert all(type(number) is int for number in choice)


@pytest.mark.parametrize("level", LEVELS)
def test_a_zombie_writes_one_number_even_under_hedge(bots, level):
    observation = observation_after(
        STEADY, Rule.ZOMBIE, Rule.HEDGE, scores=(0, 3, 3, 3), length=None, out=(0,)
    )
    observation.prompt.check(bots.decide(level, observation, 0).choice)


def test_decisions_depend_on_the_seed_and_not_on_the_thread(bots):
    observation = observation_after(STEADY, Rule.HEDGE, Rule.PRISONERS_DILEMMA, pairs=((0, 2),))
    jobs = [(level, observation, seed) for level in LEVELS for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda job: bots.decide(*job), jobs))
    assert together == [bots.decide(*job) for job in jobs]
    assert len(set(together)) > len(LEVELS)


def test_the_forecast_learns_each_opponent(bots):
    rounds = []
    target = 40
    for own in (60, 10, 45, 5, 70, 20, 55):
        rounds.append([own, 33, round(1.1 * target), round(0.6 * target), None])
        target = 0.8 * np.mean(rounds[-1][:4])
    forecast = bots.reader.forecast(observation_after(rounds).view)
    for seat, number in ((1, 33), (2, round(1.1 * target)), (3, round(0.6 * target))):
        assert forecast.numbers[0, seat, number - 2 : number + 3].sum() > 0.7
    assert forecast.writes[4] < 0.3 < 0.95 < forecast.writes[1]


def test_the_forecast_gives_forbidden_numbers_no_chance(bots):
    ratcheted = bots.reader.forecast(observation_after(STEADY, Rule.RATCHET).view).numbers[0]
    renewed = bots.reader.forecast(observation_after(STEADY, Rule.OBSOLESCENCE).view).numbers[0]
    assert ratcheted[2, :41].sum() == renewed[2, 40] == 0
    np.testing.assert_allclose([ratcheted.sum(axis=1), renewed.sum(axis=1)], 1)


@pytest.mark.parametrize(
    "rules",
    [(), (Rule.HEDGE,), (Rule.RED_OCEAN,), (Rule.ARBITRAGE,), (Rule.RANDOM_WALK,), (Rule.CONTRARIAN,)],
)
def test_master_beats_players_who_never_move(bots, rules):
    observation = observation_after(STEADY, *rules, die=6 * (Rule.RANDOM_WALK in rules))
    choices = [bots.decide("master", observation, seed).choice for seed in range(5)]
    assert sum(result(observation, choice, STEADY[0][1:]).winners == (0,) for choice in choices) >= 4


def test_master_sells_short_against_a_player_stuck_at_zero(bots):
    observation = observation_after([[10, 0, 1, 2, 3]] * 8, Rule.SHORT_SELLING)
    assert bots.decide("master", observation, 0).choice == (100,)


def test_master_hands_its_only_rival_a_losing_number(bots):
    # Its partner holds its number, and only that partner can catch it.
    observation = observation_after(
        [[25, 60, 28, 40]] * 11, Rule.PRISONERS_DILEMMA, scores=(5, 4, -9, -9), pairs=((0, 1),)
    )
    choice = bots.decide("master", observation, 0).choice
    assert 1 not in result(observation, choice, (60, 28, 40)).winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_proposal_is_legal_for_the_partner_and_stays_put(bots, level):
    observation = observation_after(STEADY, Rule.PRISONERS_DILEMMA, Rule.RATCHET, pairs=((3, 0),))
    opening = bots.decide(level, observation, 1)
    assert opening.agrees is None
    Prompt(lowest=61).check(opening.proposal)
    for heard in ((25,), (30, 31), (101,)):
        answer = bots.decide(level, dataclasses.replace(observation, heard=heard), 1)
        assert answer == dataclasses.replace(opening, agrees=False)


def test_a_bot_without_a_partner_proposes_nothing(bots):
    assert (
        bots.decide("hard", observation_after(STEADY, Rule.PRISONERS_DILEMMA, pairs=((1, 2),)), 0).proposal
        is None
    )


def test_easy_trusts_hard_is_honest_and_master_bluffs(bots):
    # Writing 27 would hand the partner a round that the bot could win with the partner's 30.
    observation = observation_after([[50, 30, 10, 70]] * 6, Rule.PRISONERS_DILEMMA, pairs=((0, 1),))
    observation = dataclasses.replace(observation, heard=(27,))
    easy, hard, master = (bots.decide(level, observation, 0) for level in ("easy", "hard", "master"))
    assert (easy.choice, easy.agrees) == ((27,), True)
    assert hard.agrees == (hard.choice == (27,))
    assert master.agrees
    assert master.choice != (27,)


def test_only_a_master_who_is_behind_lifts_a_target_from_the_floor(bots):
    def lifts(scores):
        observation = observation_after([[n] * 5 for n in (30, 17, 9, 4, 2, 1)], scores=scores)
        return sum(bots.decide("master", observation, seed).choice[0] > 50 for seed in range(20))

    assert lifts((-6, 0, 0, 0, 0)) >= 3
    assert lifts((6, 0, 0, 0, 0)) == 0


def test_master_plays_for_the_round_where_everyone_is_predictable(bots):
    rounds = [[n, n + 1, n + 1, n + 2, n + 2, n + 4] for n in (30, 17, 9, 4, 2, 1, 1)]
    observation = observation_after(rounds, scores=(1, 0, 0, 0, 0, 0))  # ahead, so it doesn't stir
    choices = [bots.decide("master", observation, seed).choice[0] for seed in range(10)]
    assert sum(choice <= 3 for choice in choices) >= 8


def test_master_scatters_among_its_like_and_not_among_casual_players(bots):
    def spread(rounds):
        observation = observation_after(rounds)
        return np.subtract(
            *np.percentile([bots.decide("master", observation, seed).choice for seed in range(30)], (85, 15))
        )

    assert spread([[33, 33, 34, 30], [24, 24, 25, 22]]) > 2 * spread([[33, 70, 15, 48], [30, 55, 20, 41]])


def test_master_stays_wary_of_a_steady_winner_and_not_where_the_wins_go_round():
    def wary(winners):
        rounds = [[30 if seat == winner else 32 for seat in range(4)] for winner in winners]
        return wariness(observation_after(rounds).view, 0, np.zeros(4))

    assert (wary([1, 1, 2, 1, 1, 3, 1, 1]), wary([1, 2, 3, 0] * 2)) == (1, 0)


def test_bots_stop_sharing_wins_with_the_weakest_in_a_very_long_match(bots):
    def outcome(rounds):
        observation = observation_after([[25, 20, 60]] * rounds, scores=(9, 20, 30), length=None)
        return result(observation, bots.decide("master", observation, 0).choice, (20, 60)).winners

    assert outcome(10) == (0,)
    assert 0 not in outcome(80)


def test_a_missing_or_mismatched_model_is_refused(bots, tmp_path):
    with pytest.raises(Refusal) as missing:
        load_bots(tmp_path)
    weights = bots.reader.weights
    save_weights(tmp_path / "beauty.npz", weights | {"weights0": weights["weights0"][1:]})
    with pytest.raises(Refusal) as damaged:
        load_bots(tmp_path)
    assert (missing.value.reason.key, damaged.value.reason.key) == (
        "refuse.model_missing",
        "refuse.model_damaged",
    )


def test_playing_imports_no_scikit_learn():
    code = (
        "import sys; from yomiai.catalog import PACKAGES;"
        "PACKAGES['beauty'].advise({'level': 'master', 'players': 3, 'seat': 0});"
        "sys.exit(bool({'sklearn', 'scipy'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@st.composite
def sheets(draw):
    rules = []
    for rule in draw(st.permutations(list(Rule)))[: draw(st.integers(0, 9))]:
        rules += [] if RULEBOOK.conflict([*rules, rule]) else [rule]
    seats = draw(st.integers(2, 16) | st.integers(2, 4))
    # Narrow pools make the ties, clashes and exact hits that the rules turn on.
    number = draw(st.sampled_from([st.integers(0, 100), st.integers(0, 6), st.sampled_from([0, 1, 50, 100])]))
    written = st.tuples(*[number] * (2 if Rule.HEDGE in rules else 1))
    order = draw(st.permutations(range(seats)))
    zombies = draw(st.lists(number, max_size=16 - seats)) if Rule.ZOMBIE in rules else []
    return Sheet(
        numbers={seat: draw(written) if draw(st.integers(0, 7)) else () for seat in range(seats)},
        rules=tuple(rules),
        multiplier=draw(st.integers(1, 3)),
        die=draw(st.integers(1, 6)),
        ghost=draw(st.none() | number) if Rule.INVISIBLE_HAND in rules else None,
        zombies=dict(enumerate(zombies, start=seats)),
        pairs=tuple(zip(order[::2], order[1::2], strict=False))[: draw(st.integers(0, 8))],
        lot=tuple(draw(st.permutations(range(seats)))),
    )


def assert_same_as_judge(sheet):
    hands = 2 if Rule.HEDGE in sheet.rules else 1
    outside = [*sheet.zombies.values(), *([] if sheet.ghost is None else [sheet.ghost])]
    rounds = Rounds(
        numbers=np.array([held or (-1,) * hands for held in sheet.numbers.values()], np.int16).T[..., None],
        rules=sheet.rules,
        multiplier=sheet.multiplier,
        die=sheet.die,
        pairs=sheet.pairs,
        outside_sum=np.array([sum(outside)], np.int16),
        outside_count=np.array([len(outside)], np.int16),
        lot=np.argsort(sheet.lot).astype(np.int16)[:, None],
    )
    verdicts, outcome = judge_many(rounds), judge(sheet)
    assert tuple(np.flatnonzero(verdicts.winners)) == outcome.winners
    assert verdicts.deltas[:, 0].tolist() == list(outcome.deltas.values())
    if outcome.target is not None:
        assert Fraction(verdicts.target[0]).limit_denominator(1000) == outcome.target


@settings(max_examples=700, deadline=None, derandomize=True)
@given(sheets())
def test_the_kernel_agrees_with_the_judge(sheet):
    assert_same_as_judge(sheet)


def test_the_largest_table_does_not_overflow_the_kernel():
    rules = (Rule.HEDGE, Rule.ARBITRAGE, Rule.RANDOM_WALK, Rule.INVISIBLE_HAND, Rule.WINNER_TAKE_ALL)
    numbers = dict.fromkeys(range(15), (100, 100)) | {15: (85, 100)}
    assert_same_as_judge(Sheet(numbers, rules, multiplier=3, die=6, ghost=100, lot=tuple(range(16))))
