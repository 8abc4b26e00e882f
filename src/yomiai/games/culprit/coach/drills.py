"""Dancing Culprit's drills: four hands, as duels or against bots with one habit."""

from collections.abc import Sequence

from yomiai.core.package import Drill, only_topic
from yomiai.games.culprit.rules.rulebook import MIN_SEATS
from yomiai.games.culprit.rules.state import Series, State

HANDS = 4


class CulpritDrills:
    topics = ("duel", "victim", "again", "low")  # all but "duel" are habits of the bots
    combine = False

    def opening(self, topics: Sequence[str], seats: int) -> Drill:
        topic = only_topic(self, topics)
        duel = topic == "duel"
        company = tuple((0, 1 + hand % 2) if duel else (0, 1, 2) for hand in range(HANDS))
        state = State(MIN_SEATS, None, series=Series(HANDS, schedule=company))
        return Drill(state, MIN_SEATS, "" if duel else topic)
