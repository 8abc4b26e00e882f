"""A bot's turn: look up its level's chances, and draw a target."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from random import Random

from yomiai.core.bots import Decision, Level, Sight
from yomiai.games.culprit.bots.outlook import survival_among
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.bots.tells import leaned
from yomiai.games.culprit.rules.view import Private, View

READING = 0.04  # against a remembered habit, a target that survives this much more is e times likelier


@dataclass(frozen=True)
class CulpritBots:
    policies: Mapping[tuple[Level, int], Policy]  # by level and number of players

    def decide(self, level: Level, sight: Sight, seed: int) -> Decision:
        chances = self.chances(level, sight)
        return Decision(Random(seed).choices(list(chances), list(chances.values()))[0])

    def chances(self, level: Level, sight: Sight) -> dict[int, float]:
        """How often it points at each target."""
        view: View = sight.view
        private: Private = sight.private
        assert view.hand is not None
        seats, points = view.hand.seats, view.hand.points
        own = self.policy(level, sight, sight.seat).chances(private.place, private.seen, points)
        rivals = {place: seat for place, seat in enumerate(seats) if seat != sight.seat}
        if not any(sight.habits.get(seat) for seat in rivals.values()):
            return own
        policies = {place: self.policy(level, sight, seat) for place, seat in rivals.items()}
        survival = survival_among(policies, private, points)
        odds = {target: chance * exp(survival[target] / READING) for target, chance in own.items()}
        return {target: weight / sum(odds.values()) for target, weight in odds.items()}

    def policy(self, level: Level, sight: Sight, seat: int) -> Policy:
        """How that seat plays at this level, with whatever habits this one knows of."""
        return leaned(self.policies[level, len(sight.view.hand.seats)], sight.habits.get(seat, ()))
