"""Fits the Dancing Culprit model. One run of self-play gives the three upper levels as it anneals."""

from dataclasses import dataclass
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from yomiai.core.bots import LEVELS, Level, Training
from yomiai.games.culprit.bots.model import save_trees
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.bots.space import TABLE_SIZES
from yomiai.games.culprit.training.descent import Learner
from yomiai.games.culprit.training.distil import export, fit_tree
from yomiai.games.culprit.training.novice import novice


@dataclass(frozen=True)
class Stage:
    level: Level  # what the policy has become by the end
    steps: int
    temperatures: tuple[float, float]  # of the first step and of the last
    paces: tuple[float, float]


STAGES = (
    Stage("normal", 200, (0.15, 0.15), (0.1, 0.01)),
    Stage("hard", 400, (0.15, 0.05), (0.1, 0.01)),
    Stage("master", 8000, (0.05, 0.0001), (0.1, 0.003)),
)
QUICK_SHARE = 0.03


def train(training: Training) -> None:
    dice = Random(f"culprit/{training.seed}")
    with threadpool_limits(1):  # the order of a sum, and so its last bit, depends on the number of threads
        tables = [_solve(players, dice.getrandbits(64), training) for players in TABLE_SIZES]
    trees = {}
    for done, level in enumerate(LEVELS, start=1):
        trees[level] = export(fit_tree([table[level] for table in tables], dice.getrandbits(32)))
        training.progress("fitting trees", done, len(LEVELS))
    save_trees(training.folder, trees)


def _solve(players: int, seed: int, training: Training) -> dict[Level, Policy]:
    learner = Learner(players, np.random.default_rng(seed))
    policies: dict[Level, Policy] = {"easy": novice(players)}
    for stage in STAGES:
        steps = round(stage.steps * QUICK_SHARE) if training.quick else stage.steps
        for done in learner.descend(
            np.geomspace(*stage.temperatures, steps), np.geomspace(*stage.paces, steps)
        ):
            training.progress(f"self-play of {players}, {stage.level}", done, steps)
        policies[stage.level] = learner.policy()
    return policies
