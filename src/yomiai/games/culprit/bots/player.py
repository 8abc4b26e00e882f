"""A bot's turn: look up its level's chances, and draw a target."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from random import Random

from yomiai.core.bots import Decision, Level, Observation
from yomiai.games.culprit.bots.habits import leaned
from yomiai.games.culprit.bots.outlook import survival_among
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.rules.view import Private, View

READING = 0.04  # against a remembered habit, a target that survives this much more is e times likelier


@dataclass(frozen=True)
class CulpritBots:
    policies: Mapping[tuple[Level, int], Policy]  # by level and number of players

    def decide(self, level: Level, observation: Observation, seed: int) -> Decision:
        chances = self.chances(level, observation)
        return Decision(Random(seed).choices(list(chances), list(chances.values()))[0])

    def chances(self, level: Level, observation: Observation) -> dict[int, float]:
        """How often it points at each target."""
        view: View = observation.view
        private: Private = observation.private
        assert view.hand is not None
        seats, points = view.hand.seats, view.hand.points
        own = self.policy(level, observation, observation.seat).chances(private.place, private.seen, points)
        rivals = {place: seat for place, seat in enumerate(seats) if seat != observation.seat}
        if not any(observation.habits.get(seat) for seat in rivals.values()):
            return own
        policies = {place: self.policy(level, observation, seat) for place, seat in rivals.items()}
        survival = survival_among(policies, private, points)
        odds = {target: chance * exp(survival[target] / READING) for target, chance in own.items()}
        return {target: weight / sum(odds.values()) for target, weight in odds.items()}

    def policy(self, level: Level, observation: Observation, seat: int) -> Policy:
        """How that seat plays at this level, with whatever habits this one knows of."""
        return leaned(
            self.policies[level, len(observation.view.hand.seats)], observation.habits.get(seat, ())
        )
