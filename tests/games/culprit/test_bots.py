"""The shipped model, measured through `advise`, and the bots that play by it."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, permutations
from random import Random

import numpy as np
import pytest

from tests.games.culprit import measure
from tests.games.culprit.support import (
    PACKAGE,
    SIZES,
    answers,
    dealt,
    observation_of,
    survival_chances,
    table_of,
)
from yomiai.core.bots import LEVELS
from yomiai.core.paths import MODELS
from yomiai.core.text import Refusal
from yomiai.core.weights import save_weights
from yomiai.games.culprit.bots import load_bots
from yomiai.games.culprit.rules.rulebook import CARDS, exchange, loser, targets


@pytest.mark.parametrize(("players", "gain"), [(2, 14.58), (3, 9.03), (4, 7.65)])
def test_the_measure_gives_the_known_gain_against_random_pointing(players, gain):
    table = measure.strategies(measure.ask(measure.at_random, None, players))
    for seat in range(players):
        assert round(measure.best_response_gain(table, seat), 2) == gain
        assert measure.survival(table, seat) == pytest.approx(1 - 1 / players)


@pytest.mark.parametrize(("players", "limit"), [(2, 0.2), (3, 0.5), (4, 0.5)])
def test_a_perfect_opponent_gains_almost_nothing_on_master(players, limit):
    for seat in range(players):
        assert 0 <= measure.best_response_gain(table_of("master", players), seat) <= limit


@pytest.mark.parametrize("players", SIZES)
def test_master_chooses_well_even_in_the_rarest_situation(players):
    assert measure.worst_regret(table_of("master", players), 0) < 0.5


@pytest.mark.parametrize("players", SIZES)
def test_master_treats_all_seats_alike(players):
    policies = answers("master", players)
    # A swap and a rotation make up every other renumbering.
    for new in ((1, 0, *range(2, players), players), (*range(1, players), 0, players)):
        old = [new.index(place) for place in range(players + 1)]
        for seat in range(players):
            for (seen, points), policy in policies[seat].items():
                renumbered = tuple(tuple(new[row[place]] for place in old[:-1]) for row in points)
                assert policies[new[seat]][seen, renumbered] == [policy[place] for place in old]


@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(players, weaker, stronger):
    weak, strong, fair = table_of(weaker, players), table_of(stronger, players), 1 - 1 / players
    assert measure.lone_survival(strong, weak) > fair + 0.002
    assert measure.lone_survival(weak, strong) < fair - 0.002


def test_easy_takes_little_notice_of_having_left_a_reversing_victim():
    """Seat 0 has swapped with the victim and holds the Suspect. Was its old card the 2, or the 4?"""

    def notice(level):
        policies = answers(level, 4)[0]
        swaps = [
            (points,) for points in measure.pointings(4) if exchange(points).apply(range(5))[::4] == (4, 0)
        ]
        return np.abs([np.subtract(policies[(2, 5), s], policies[(4, 5), s]) for s in swaps]).mean()

    assert notice("easy") < notice("normal") / 2


def test_easy_grabs_the_victim_even_where_master_never_would():
    easy, master = answers("easy", 4)[0], answers("master", 4)[0]
    blunders = [easy[situation][4] for situation, policy in master.items() if policy[4] < 0.001]
    assert len(blunders) > 100
    assert min(blunders) > 0.15


@pytest.mark.parametrize("level", ["easy", "master"])
@pytest.mark.parametrize("points", [(), ((3, 0, 0),)])
def test_bots_point_as_advise_says(level, points):
    observation = observation_of(dealt(3, (4, 1, 5, 2, 3), points), seat=2)
    drawn = Counter(PACKAGE.bots().decide(level, observation, seed).choice for seed in range(2000))
    advised = answers(level, 3)[1][observation.private.seen, points]
    assert [drawn[place] / 2000 for place in range(4)] == pytest.approx(advised, abs=0.035)


def test_a_seed_settles_the_choice_on_any_thread():
    observation = observation_of(dealt(4), seat=1)

    def choose(seed):
        return PACKAGE.bots().decide("master", observation, seed).choice

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, range(200))) == list(map(choose, range(200)))


def simulate(level, players, place, seen, points, trials):
    """Plays out hands, drops those that don't match what the player knows, and tries every target in each."""
    dice, policies = Random(0), answers(level, players)
    moves = {row: exchange(row).apply(range(5)) for row in measure.pointings(players)}
    deals = [deal for deal in permutations(CARDS) if deal[place] == seen[0]]
    best = {}

    def draw(views, history):
        return [
            dice.choices(range(players + 1), policies[s][view, history])[0] for s, view in enumerate(views)
        ]

    def instead(row, target):
        return (*row[:place], target, *row[place + 1 :])

    def go_on(deal, first, target=None):
        cards = [deal[origin] for origin in moves[first]]
        views = list(zip(deal[:players], cards, strict=False))
        if target is None:
            if (known := (views[place], (first,))) not in best:
                chances = survival_chances(PACKAGE.bots().policies[level, players], place, *known)
                best[known] = max(chances, key=chances.get)
            target = best[known]
        second = instead(draw(views, (first,)), target)
        return loser([cards[origin] for origin in moves[second]], players) != place

    outcomes = []
    while len(outcomes) < trials:
        deal = dice.choice(deals)
        if points and deal[moves[points[0]][place]] != seen[1]:
            continue
        first = draw([(card,) for card in deal[:players]], ())
        if not points:
            outcomes.append([go_on(deal, instead(first, target)) for target in targets(players, place)])
        elif instead(first, points[0][place]) == points[0]:
            outcomes.append([go_on(deal, points[0], target) for target in targets(players, place)])
    return dict(zip(targets(players, place), np.mean(outcomes, axis=0), strict=True))


@pytest.mark.parametrize(
    "situation",
    [
        ("easy", 2, 1, (1,), ()),
        ("easy", 3, 2, (5,), ()),
        ("master", 2, 0, (3, 5), ((2, 0),)),
        ("hard", 3, 1, (2, 5), ((2, 3, 0),)),
    ],
)
def test_survival_chances_match_simulation(situation):
    simulated = simulate(*situation, trials=4000)
    rivals = PACKAGE.bots().policies[situation[:2]]
    assert survival_chances(rivals, *situation[2:]) == pytest.approx(simulated, abs=0.025)


@pytest.mark.parametrize("players", SIZES)
def test_survival_chances_equal_those_of_the_independent_measure(players):
    table, seat = table_of("easy", players), players - 1
    worth = measure.worth_by_knowledge(table, seat)
    openings = [
        max(survival_chances(PACKAGE.bots().policies["easy", players], seat, (c,), ()).values())
        for c in CARDS
    ]
    gain = 100 * (np.mean(openings) - 1 + 1 / players)
    assert gain == pytest.approx(measure.best_response_gain(table, seat))
    for seen, points in Random(3).sample(list(measure.situations(players, seat))[5:], 40):
        chances = np.array(
            [*survival_chances(PACKAGE.bots().policies["easy", players], seat, seen, points).values()]
        )
        expected = worth[measure.pointings(players).index(points[0])][seen]
        assert chances * expected.sum() == pytest.approx(expected * chances.sum())


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("value", lambda values: values * np.nan),
        ("value", lambda values: values[:5]),
        ("feature", lambda features: features + 50),
        ("left", np.zeros_like),
        ("right", lambda nodes: nodes + 10**6),
    ],
)
def test_a_damaged_model_is_refused_when_it_is_loaded(tmp_path, part, damage):
    with np.load(MODELS / "culprit.npz") as shipped:
        save_weights(tmp_path / "culprit.npz", {**shipped, f"easy_{part}": damage(shipped[f"easy_{part}"])})
    with pytest.raises(Refusal) as refusal:
        load_bots(tmp_path)
    assert refusal.value.reason.key == "refuse.model_damaged"
