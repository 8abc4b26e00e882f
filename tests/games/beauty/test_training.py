"""The training pipeline, and whole matches played by the model that it shipped."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.games.beauty.measure import casual_facts
from yomiai.core.bots import LEVELS, Training
from yomiai.core.paths import MODELS
from yomiai.core.weights import save_weights
from yomiai.games.beauty.bots import load_bots
from yomiai.games.beauty.bots.cues import read_cues
from yomiai.games.beauty.bots.features import describe
from yomiai.games.beauty.bots.forecast import MODEL_FILE
from yomiai.games.beauty.bots.hypotheses import weigh_hypotheses
from yomiai.games.beauty.bots.ledger import read_ledger
from yomiai.games.beauty.bots.player import BeautyBots
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.view import view_of
from yomiai.games.beauty.training import QUICK, Stage, fit, patterns, train
from yomiai.games.beauty.training.held_out_players import HELD_OUT_FAMILIES
from yomiai.games.beauty.training.lessons import people, simulate
from yomiai.games.beauty.training.matches import play_match
from yomiai.games.beauty.training.people import Person, classroom
from yomiai.games.beauty.training.styles import TRAINING_FAMILIES


def quietly(stage, done, total):
    pass


@pytest.fixture(scope="module")
def network():
    return fit(QUICK, 3, quietly)


@pytest.fixture(scope="module")
def saved(network, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    save_weights(folder / MODEL_FILE, network.reader().weights)
    return folder


@pytest.mark.slow
def test_training_again_gives_the_same_bytes_and_finishes_each_stage(saved, tmp_path):
    reports = {}
    train(Training(tmp_path, 3, True, lambda stage, done, total: reports.update({stage: (done, total)})))
    assert (tmp_path / MODEL_FILE).read_bytes() == (saved / MODEL_FILE).read_bytes()
    assert len(reports) == 2 * len(QUICK)
    assert all(done == total for done, total in reports.values())


def test_another_seed_gives_another_model():
    tiny = (Stage("people", False, 12, (1e-3, 1e-3), 1),)
    first, second = (fit(tiny, seed, quietly).reader().weights["weights0"] for seed in (0, 1))
    assert not np.array_equal(first, second)


def test_play_time_inference_equals_the_estimator(network, saved):
    features = simulate(people, Random(5)).features.astype(np.float32)
    shares = load_bots(saved).reader.weigh_habits(features)
    np.testing.assert_allclose(shares, network.estimator.predict_proba(features), atol=1e-6)


def test_a_quick_fit_beats_weighing_all_habits_alike(network):
    gains = []
    for seed in range(10):
        lessons = simulate(people, Random(seed))
        chances = lessons.fit.astype(float)
        shares = network.reader().weigh_habits(lessons.features.astype(np.float32))
        gains.append(np.log((shares * chances).sum(axis=1) / chances.mean(axis=1)).mean())
    assert np.mean(gains) > 0.3


@pytest.mark.parametrize("seed", range(6))
def test_a_round_is_described_in_training_as_it_was_before_it_was_played(seed):
    def features(view):
        ledger = read_ledger(view, 100)
        cues = read_cues(ledger)
        return describe(ledger, cues, weigh_hypotheses(ledger, cues))[:, : ledger.seats]

    def watcher(observation, dice):
        views.append(observation.view)
        return first(observation, dice)

    views, (first, *rest) = [], people(5, Random(seed))
    hindsight = features(replace(view_of(play_match([watcher, *rest], {}, seed)), round=None))
    for row, view in enumerate(views):
        np.testing.assert_allclose(features(view)[-1], hindsight[row], atol=1e-3)


@pytest.mark.parametrize("family", [*TRAINING_FAMILIES, *HELD_OUT_FAMILIES], ids=lambda f: f.__name__)
def test_every_family_plays_whole_matches_legally(family):
    for seed, mode in enumerate(("standard", "survival") * 2):
        dice = Random(seed)
        state = play_match([Person(family, dice) for _ in range(4)], {"mode": mode}, seed, most_rounds=20)
        assert state.over or len(state.history) == 20


def test_held_out_families_are_never_drawn_for_training():
    dice = Random(0)
    drawn = {person.family for _ in range(200) for person in people(6, dice)}
    assert drawn == set(TRAINING_FAMILIES)
    assert not drawn & set(HELD_OUT_FAMILIES)


@pytest.mark.parametrize(("first_mean", "pace"), [(37, 0.65), (45, 0.77), (49, 0.9)])
def test_classrooms_reach_the_published_figures(first_mean, pace):
    dice = Random(0)
    rounds = [[], [], []]
    for seed in range(80):
        state = play_match(classroom(12, first_mean, pace, dice), {}, seed, 3, extra_rules=False)
        for numbers, past in zip(rounds, state.history, strict=True):
            numbers += [number for held in past.sheet.numbers.values() for number in held]
    assert np.mean(rounds[0]) == pytest.approx(first_mean, abs=2.5)
    assert np.std(rounds[0]) == pytest.approx(24, abs=2)
    assert (np.mean(rounds[2]) / np.mean(rounds[0])) ** 0.5 == pytest.approx(pace, abs=0.04)


@pytest.fixture(scope="module")
def bots():
    return load_bots(MODELS)


def player(bots, level):
    return lambda observation, dice: bots.decide(level, observation, dice.getrandbits(32)).choice


def test_master_wins_most_matches_against_families_that_it_never_met(bots):
    firsts = 0
    for seed in range(20):
        dice = Random(seed)
        held_out = [Person(dice.choice(HELD_OUT_FAMILIES), dice) for _ in range(3)]
        scores = play_match([player(bots, "master"), *held_out], {}, seed).scores
        firsts += scores[0] == max(scores)
    assert firsts > 10


@pytest.mark.slow
def test_the_levels_finish_in_order(bots):
    players = [player(bots, level) for level in LEVELS] + [patterns.times_target(0.9)]
    easy, normal, hard, master, _ = np.sum(
        [play_match(players, {}, seed).scores for seed in range(160)], axis=0
    )
    assert easy < normal < hard < master


def test_masters_do_not_race_to_zero(bots):
    matches = [play_match([player(bots, "master")] * 4, {}, seed) for seed in range(6)]
    shown = [target for state in matches for target in view_of(state).targets[6:] if target != "–"]
    assert np.median([float(target) for target in shown]) >= 12


class OpeningReader:
    """Easy remembers nothing, so one forecast for each table size serves: this keeps 1,000 matches cheap."""

    def __init__(self, reader):
        self.reader, self.known = reader, {}

    def forecast(self, view, memory):
        if memory:
            return self.reader.forecast(view, memory)
        key = (len(view.scores), Rule.HEDGE in view.round.rules)
        if key not in self.known:
            self.known[key] = self.reader.forecast(view, memory)
        return self.known[key]


@pytest.mark.parametrize("matches", [100, pytest.param(1000, marks=pytest.mark.slow)])
def test_survival_matches_all_end(bots, matches):
    easy = player(BeautyBots(OpeningReader(bots.reader)), "easy")
    for seed in range(matches):
        assert play_match([easy] * 3, {"mode": "survival", "lives": "5"}, seed, most_rounds=200).over


@pytest.mark.parametrize("seed", range(3))
def test_survival_among_strong_bots_ends(bots, seed):
    players = [player(bots, level) for level in ("master", "hard", "master")]
    assert play_match(players, {"mode": "survival"}, seed, most_rounds=100).over


def test_casual_tables_match_the_recorded_facts():
    facts = casual_facts(300)
    assert facts["means"] == pytest.approx([46, 41, 35, 28, 24, 21, 17, 16], abs=2.5)
    assert facts["percentiles"] == pytest.approx([0.3, 0.4, 0.55, 0.71, 0.93, 1.4, 1.9], rel=0.06)
    assert facts["medians"] == pytest.approx([0.8, 0.7], abs=0.04)
    assert (facts["correlation"], facts["fives"], facts["repeats"]) == pytest.approx(
        (0.33, 0.37, 0.09), abs=0.03
    )
    assert facts["high"] < 0.01
