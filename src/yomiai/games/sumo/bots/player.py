"""A stable master at any level."""

import numpy as np

from yomiai.core.bots import Decision, Level, Observation
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.policy import DuelPolicy
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.bots.field import fields_of
from yomiai.games.sumo.bots.habits import known_habits
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.model import Model
from yomiai.games.sumo.bots.policy import Policy


def make_rng(seed: int) -> np.random.Generator:
    return np.random.default_rng(seed % 2**64)


class SumoBots:
    def __init__(self, model: Model, reader: Reader) -> None:
        self.model, self.reader = model, reader

    def decide(self, level: Level, observation: Observation, seed: int) -> Decision:
        rng = make_rng(seed)
        if observation.view.duel:
            return Decision((DuelPolicy(self.reader, level, Corner.of(observation)).draw(rng),))
        team = fields_of(observation.view, [sheet.wrestler for sheet in observation.prompt.wrestlers])
        policies = (
            Policy(self.model, SKILLS[level], field, place, known=known_habits(observation, field))
            for field, place in team
        )
        return Decision(tuple(policy.draw(1, rng).listed()[0] for policy in policies))
