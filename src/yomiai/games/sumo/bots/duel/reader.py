"""The fitted forecast of a player's next digits: a network says how likely each pattern is today."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yomiai.core.weights import Weights, load_weights
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.lineups import normalised
from yomiai.games.sumo.bots.duel.patterns import PATTERNS, Situation, likelihoods, pattern_mixes

READER_FILE = "sumo-reader.npz"
FLOOR = 0.1  # added to a likelihood, so that one miss doesn't rule a pattern out


class Reader:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.equilibrium = weights["equilibrium"]  # by shape: the mix that no line-up beats

    @classmethod
    def load(cls, path: Path) -> "Reader":
        return cls(load_weights(path, ("equilibrium", "weights0", "biases0", "weights1", "biases1")))

    def patterns(self, features: Array) -> Array:
        """The chance of each pattern."""
        hidden = np.maximum(features @ self.weights["weights0"] + self.weights["biases0"], 0)
        scores = hidden @ self.weights["weights1"] + self.weights["biases1"]
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        chances: Array = odds / odds.sum(axis=-1, keepdims=True)
        return chances

    def forecast(self, situations: Sequence[Situation]) -> Array:
        """The mix of line-ups to expect. `situations` are all of one player's so far, ending with today's."""
        chances = self.patterns(features_of(situations)).astype(np.float32)
        return normalised((chances @ pattern_mixes(situations[-1])).astype(np.float64))


def features_of(situations: Sequence[Situation]) -> Array:
    """Builds the network's input from a player's days so far.

    It is how well each pattern fitted yesterday, the day before and on average, and the last two results.
    """
    today = situations[-1]
    fits = [np.log(FLOOR + likelihoods(*day)) / 4 for day in zip(situations, today.own, strict=False)]
    blank = np.zeros(len(PATTERNS))
    before, yesterday = [blank, blank, *fits][-2:]
    days = np.arange(4) == min(len(fits), 3)
    results = [today.won, len(situations) > 1 and situations[-2].won]
    return np.concatenate([yesterday, before, np.mean(fits or [blank], axis=0), days, results])
