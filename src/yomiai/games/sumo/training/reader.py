"""Fits the family basho's reader to simulated people, by expectation-maximisation.

Nobody's style is given to it. Each round labels every entry with a pattern, drawn by how well the pattern
explains the entry and how likely the network thought it, and then fits the network to those labels.
"""

from random import Random

import numpy as np
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from yomiai.core.bots import Progress
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.patterns import PATTERNS, Situation, likelihoods
from yomiai.games.sumo.bots.duel.reader import Reader, features_of
from yomiai.games.sumo.bots.player import make_rng
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.puzzles import beats
from yomiai.games.sumo.training.duelists import SimulatedPlayer
from yomiai.games.sumo.training.equilibrium import equilibria

BASHO, QUICK_BASHO = 2500, 20
DAYS, ROUNDS, HIDDEN = 6, 60, 48


def fit_reader(basho: int, seed: int, progress: Progress) -> Reader:
    with threadpool_limits(1):
        return reader_of(fit_network(*examples(basho, seed, progress), seed))


def examples(basho: int, seed: int, progress: Progress) -> tuple[Array, Array]:
    """For each entry of head-to-head basho: the features before it, and each pattern's likelihood of it."""
    random, total = Random(seed), figures_of().total("maegashira")
    features, explained = [], []
    for done in range(1, basho + 1):
        people = SimulatedPlayer(random), SimulatedPlayer(random)
        situations = [[Situation(total, (), ())] for _ in people]
        for _ in range(DAYS):
            entries = [person.enter(own[-1]) for person, own in zip(people, situations, strict=True)]
            for side, own in enumerate(situations):
                today, digits, theirs = own[-1], entries[side], entries[1 - side]
                features.append(features_of(own))
                explained.append(likelihoods(today, digits))
                won = beats(*entries) != bool(side)
                own.append(Situation(total, (*today.own, digits), (*today.rival, theirs), won))
        progress("watching family basho", done, basho)
    return np.array(features), np.array(explained)


def fit_network(features: Array, explained: Array, seed: int) -> MLPClassifier:
    rng, chances = make_rng(seed), np.ones(len(PATTERNS))
    network = MLPClassifier((HIDDEN,), alpha=0.02, learning_rate_init=2e-3, random_state=seed % 2**32)
    for _ in range(ROUNDS):
        odds = (chances * explained).cumsum(axis=1)
        labels = (odds < rng.random((len(odds), 1)) * odds[:, -1:]).sum(axis=1)
        network.partial_fit(features, labels, classes=range(len(PATTERNS)))
        chances = network.predict_proba(features)
    return network


def reader_of(network: MLPClassifier) -> Reader:
    layers = {"weights": network.coefs_, "biases": network.intercepts_}
    fitted = {f"{name}{n}": own.astype(np.float32) for name in layers for n, own in enumerate(layers[name])}
    return Reader({"equilibrium": equilibria()["equilibrium"], **fitted})
