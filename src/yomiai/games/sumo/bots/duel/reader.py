"""The fitted forecast of a player's next digits: a network says how likely each pattern is today."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yomiai.core.weights import Weights, load_weights
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.lineups import normalised
from yomiai.games.sumo.bots.duel.patterns import PATTERNS, Morning, likelihoods, pattern_mixes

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

    def forecast(self, mornings: Sequence[Morning]) -> Array:
        """The mix of line-ups to expect. `mornings` are all of one player's so far, ending with today's."""
        chances = self.patterns(features_of(mornings)).astype(np.float32)
        return normalised((chances @ pattern_mixes(mornings[-1])).astype(np.float64))


def features_of(mornings: Sequence[Morning]) -> Array:
    """How well each pattern fitted yesterday, the day before and on average, and the last two results."""
    today = mornings[-1]
    fits = [np.log(FLOOR + likelihoods(*day)) / 4 for day in zip(mornings, today.own, strict=False)]
    blank = np.zeros(len(PATTERNS))
    before, yesterday = [blank, blank, *fits][-2:]
    days = np.arange(4) == min(len(fits), 3)
    results = [today.won, len(mornings) > 1 and mornings[-2].won]
    return np.concatenate([yesterday, before, np.mean(fits or [blank], axis=0), days, results])
