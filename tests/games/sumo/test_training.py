"""Training is reproducible, and what is shipped computes what scikit-learn fitted."""

import numpy as np
import pytest

from tests.games.sumo.seated import BOTS, observations_of, party_at_entries
from tests.games.sumo.support import GAME
from yomiai.core.bots import Training
from yomiai.core.weights import save_weights
from yomiai.games.sumo.bots import load_bots
from yomiai.games.sumo.bots.duel.reader import READER_FILE
from yomiai.games.sumo.bots.field import fields_of
from yomiai.games.sumo.bots.model import MODEL_FILE, OUTPUT_SCALE, features_of
from yomiai.games.sumo.bots.shapes import SHAPES
from yomiai.games.sumo.training import QUICK, fit, train
from yomiai.games.sumo.training.reader import QUICK_BASHO, examples, fit_network, fit_reader, reader_of


def quietly(stage, done, total):
    assert 0 < done <= total


@pytest.fixture(scope="module")
def network():
    return fit(QUICK, 3, quietly)


def test_play_time_inference_equals_the_estimators(network, tmp_path):
    save_weights(tmp_path / MODEL_FILE, network.model().weights)
    save_weights(tmp_path / READER_FILE, BOTS.reader.weights)
    ((field, place),) = fields_of(GAME.view(party_at_entries()), [20])
    features = features_of(field, place, np.arange(0, len(SHAPES), 9))
    predicted = network.estimator.predict(features) / OUTPUT_SCALE + 0.5
    assert predicted.std() > 0.01
    np.testing.assert_allclose(load_bots(tmp_path).model.shares(features), predicted, atol=1e-5)


@pytest.mark.slow
def test_a_seed_gives_the_same_bytes_and_bots_that_play(network, tmp_path):
    save_weights(tmp_path / "first.npz", network.model().weights)
    train(Training(tmp_path, 3, True, quietly))
    assert (tmp_path / MODEL_FILE).read_bytes() == (tmp_path / "first.npz").read_bytes()
    save_weights(tmp_path / "reader.npz", fit_reader(QUICK_BASHO, 3, quietly).weights)
    assert (tmp_path / READER_FILE).read_bytes() == (tmp_path / "reader.npz").read_bytes()
    state = party_at_entries()
    GAME.check(state, 0, load_bots(tmp_path).decide("master", observations_of(state)[0], 0).choice)


def test_the_reader_computes_what_was_fitted_and_the_shipped_one_beats_equal_weights():
    features, explained = examples(25, 5, quietly)
    network = fit_network(features, explained, 5)
    np.testing.assert_allclose(
        reader_of(network).patterns(features), network.predict_proba(features), atol=1e-5
    )
    fitted, equal = (BOTS.reader.patterns(features) * explained).sum(axis=1), explained.mean(axis=1)
    assert np.log(fitted / equal).mean() > np.log(1.3)


def test_no_shape_beats_the_equilibrium_of_its_sum(network):
    for model in (network.model(), BOTS.model):
        assert model.shortfall.min() > -1e-6
        np.testing.assert_allclose(np.bincount(SHAPES.sum(axis=1), model.equilibrium)[5:], 1, atol=1e-6)
