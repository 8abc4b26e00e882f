"""What a player can work out about the hidden cards, from those that they saw and all the pointing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from math import prod

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Rivals
from yomiai.games.culprit.bots import CulpritBots
from yomiai.games.culprit.bots.outlook import survival_among
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.coach.suspicion import suspected
from yomiai.games.culprit.rules.rulebook import CARDS, exchange

PERSON: Level = "master"  # nothing is known of a person, so assume that they can't be exploited
Cards = tuple[int, ...]  # by place


@dataclass(frozen=True)
class Reading:
    observation: Observation
    policies: Mapping[int, Policy]  # by each rival's place

    @classmethod
    def of(cls, bots: CulpritBots, observation: Observation, rivals: Rivals) -> "Reading":
        def policy(seat: int) -> Policy:
            level = rivals.get(seat) or PERSON
            if seat in observation.unnamed:
                return suspected(bots, level, observation.view, seat)
            return bots.policy(level, observation, seat)

        seats = enumerate(observation.view.hand.seats)
        return cls(observation, {place: policy(seat) for place, seat in seats if seat != observation.seat})

    def survival(self, *, reversal: bool = True, blind: bool = False) -> dict[int, float]:
        """For each target, the exact chance of surviving the hand, if any later choice is the best one."""
        private, points = self.observation.private, self.observation.view.hand.points
        return survival_among(self.policies, private, points, reversal=reversal, blind=blind)

    def chance(self, holds: Callable[[Cards], bool]) -> float:
        """The chance that `holds` is true of the cards as they now lie."""
        return sum(weight for layouts, weight in self.deals if holds(layouts[-1]))

    def pointing(self, place: int) -> dict[int, float]:
        """The chance that the rival at this place points at each target."""
        totals: dict[int, float] = {}
        for layouts, weight in self.deals:
            seen = [cards[place] for cards in layouts]
            for target, chance in (
                self.policies[place].chances(place, seen, self.observation.view.hand.points).items()
            ):
                totals[target] = totals.get(target, 0) + weight * chance
        return totals

    @cached_property
    def deals(self) -> list[tuple[list[Cards], float]]:
        """Every deal that fits what was seen: its cards before and after any exchange, and its chance."""
        hand, private, found = self.observation.view.hand, self.observation.private, []
        exchanges = [exchange(points) for points in hand.points]
        moves = [move for points in hand.points for move in enumerate(points) if move[0] != private.place]
        for deal in permutations(CARDS, len(hand.seats) + 1):
            layouts = [deal, *(moved.apply(deal) for moved in exchanges)]
            if tuple(cards[private.place] for cards in layouts) == private.seen:
                weight = prod(self.policies[p].chances(p, [deal[p]], ())[target] for p, target in moves)
                found.append((layouts, float(weight)))
        total = sum(weight for _, weight in found)
        return [(layouts, weight / total) for layouts, weight in found]
