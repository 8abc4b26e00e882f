"""Fitting the network that values each kit.

Every entry has an answer, so a network that answered only the latest play would go round in circles.
This one is fitted to most of the play so far, and is changed in small steps: smooth fictitious play.
"""

import numpy as np
from sklearn.neural_network import MLPRegressor

from yomiai.core.weights import Weights
from yomiai.games.sumo.bots.arrays import Array, encoded
from yomiai.games.sumo.bots.model import KIT_SIZE, LAYERS, OUTPUT_SCALE, Model
from yomiai.games.sumo.training.equilibrium import equilibria

HIDDEN = (160, 96)
BATCH = 128
ROWS_A_STUDY = 64 * BATCH
REMEMBERED = 0.7  # the latest lessons, as a share of all


class Network:
    def __init__(self, kits: Array, solved: Weights, seed: int) -> None:
        self.kits, self._solved, self._dice = kits, solved, np.random.default_rng(seed)
        self.estimator = MLPRegressor(
            hidden_layer_sizes=HIDDEN, alpha=0.05, batch_size=BATCH, random_state=seed
        )
        self._features: list[Array] = []
        self._targets: list[Array] = []

    def add(self, features: Array, shares: Array) -> None:
        self._features += list(features)
        self._targets += list(((shares - 0.5) * OUTPUT_SCALE).astype(np.float32))

    def study(self, learning_rate: float) -> None:
        if hasattr(self.estimator, "coefs_"):
            # partial_fit keeps its optimiser, which has no public way to change pace.
            self.estimator._optimizer.learning_rate_init = learning_rate
        count = len(self._features)
        rows = self._dice.integers(int(count * (1 - REMEMBERED)), count, ROWS_A_STUDY).tolist()
        features, targets = (
            np.array([part[row] for row in rows]) for part in (self._features, self._targets)
        )
        self.estimator.partial_fit(features, targets)

    def model(self) -> Model:
        return _model(self.kits, self._solved, self.estimator.coefs_, self.estimator.intercepts_)


def untrained(kits: tuple[str, ...], solved: Weights, features: int) -> Model:
    """Returns a network that values every kit alike."""
    sizes = (features, *HIDDEN, len(kits))
    weights = [np.zeros(sizes[layer : layer + 2]) for layer in range(LAYERS)]
    return _model(encoded(kits, KIT_SIZE), solved, weights, [np.zeros(size) for size in sizes[1:]])


def _model(kits: Array, solved: Weights, weights: list[Array], biases: list[Array]) -> Model:
    fitted = {"kits": kits.astype(np.uint8)}
    for layer in range(LAYERS):
        for name, array in (("weights", weights[layer]), ("biases", biases[layer])):
            fitted[f"{name}{layer}"] = array.astype(np.float32)
    return Model({**equilibria(), **solved, **fitted})
