"""Fitting the Banzuke Sumo model: solve the game with points, then search for kits, try them, fit, repeat."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from threadpoolctl import threadpool_limits

from yomiai.core.bots import Progress, Training
from yomiai.core.weights import save_weights
from yomiai.games.sumo.bots.duel.reader import READER_FILE
from yomiai.games.sumo.bots.model import FEATURES, MODEL_FILE, Model
from yomiai.games.sumo.bots.player import make_rng
from yomiai.games.sumo.training.fields import simulate_field
from yomiai.games.sumo.training.network import Network, untrained
from yomiai.games.sumo.training.reader import BASHO, QUICK_BASHO, fit_reader
from yomiai.games.sumo.training.solver import solved_games
from yomiai.games.sumo.training.trials import PLAIN_KITS, lessons_from, search_kits, shortlist, some_places

SEARCH_RUNS, SEARCHES_A_FIELD = 96, 2
LESSON_RUNS, WRESTLERS_A_FIELD, FIELDS_A_ROUND = 48, 10, 3
LEARNING_RATES = (3e-3, 1e-4)  # of a stage's first round and of its last


@dataclass(frozen=True)
class Stage:
    searched_fields: int
    pairs: int  # sets the length of the shortlist of kits
    rounds: int  # of playing and then fitting
    replies: int = 0  # rounds of best replies in solving each game, for the first stage


FULL = (Stage(25, 16, 35, 30), Stage(100, 32, 300))
QUICK = (Stage(1, 4, 3, 1),)


def train(training: Training) -> None:
    network = fit(QUICK if training.quick else FULL, training.seed, training.progress)
    save_weights(training.folder / MODEL_FILE, network.model().weights)
    reader = fit_reader(QUICK_BASHO if training.quick else BASHO, training.seed, training.progress)
    save_weights(training.folder / READER_FILE, reader.weights)


def fit(stages: tuple[Stage, ...], seed: int, progress: Progress) -> Network:
    rng = make_rng(seed)
    votes: Counter[str] = Counter()
    with threadpool_limits(1):  # the order of a sum, and so its last bit, depends on the number of threads
        solved = solved_games(stages[0].replies, progress)
        model = untrained(PLAIN_KITS, solved, FEATURES)
        for number, stage in enumerate(stages, start=1):
            for done in range(1, stage.searched_fields + 1):
                votes += _votes(model, rng)
                progress(f"searching for strategies {number}", done, stage.searched_fields)
            network = Network(shortlist(votes, stage.pairs), solved, int(rng.integers(2**32)))
            for done, rate in enumerate(np.geomspace(*LEARNING_RATES, stage.rounds), start=1):
                for _ in range(FIELDS_A_ROUND):
                    _practise(model, network, rng)
                network.study(float(rate))
                model = network.model()
                progress(f"self-play {number}", done, stage.rounds)
    return network


def _votes(model: Model, rng: Generator) -> Counter[str]:
    simulation = simulate_field(model, SEARCH_RUNS, rng)
    places = some_places(simulation.field, SEARCHES_A_FIELD, rng)
    return sum((search_kits(model, simulation, place, rng) for place in places), Counter[str]())


def _practise(model: Model, network: Network, rng: Generator) -> None:
    simulation = simulate_field(model, LESSON_RUNS, rng)
    for place in some_places(simulation.field, WRESTLERS_A_FIELD, rng):
        network.add(*lessons_from(model, simulation, place, network.kits, rng))
