"""A family basho of three days, against three wrestlers who share a habit."""

from collections.abc import Sequence

from yomiai.core.package import Drill, only_topic
from yomiai.games.sumo.rules.duel import start_duels
from yomiai.games.sumo.rules.state import Duel


class SumoDrills:
    topics = ("first", "even", "rising", "ends")
    combine = False

    def opening(self, topics: Sequence[str], seats: int) -> Drill:
        state = start_duels(1, None, Duel(), days=3)
        return Drill(state, state.people, only_topic(self, topics))
