"""One entry against three wrestlers who share a habit."""

from collections.abc import Sequence

from yomiai.core.package import Drill, only_topic
from yomiai.games.sumo.coach.lesson import lesson_state


class SumoDrills:
    topics = ("first", "even", "rising", "ends")
    combine = False

    def opening(self, topics: Sequence[str], seats: int) -> Drill:
        state = lesson_state()
        return Drill(state, state.people, only_topic(self, topics))
