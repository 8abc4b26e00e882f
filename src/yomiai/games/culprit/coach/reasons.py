"""Why the best target is best. A cause is named only if the advice changes when it is taken away."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from yomiai.core.bots import Observation
from yomiai.core.evidence import percent
from yomiai.core.text import Argument, Text, text
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.coach.reading import Cards, Reading
from yomiai.games.culprit.rules.rulebook import exchange, is_reversed, loser

CLEAR_CHANGE = 0.015
FORESEEN = 0.6  # how sure every rival's finger must be, for the exchange to be told in advance


@dataclass(frozen=True)
class Cause:
    kind: str
    figures: dict[str, Argument]
    without: dict[int, float]  # each target's chance

    def change(self, best: int) -> float:
        return max(self.without.values()) - self.without[best]


def place_name(observation: Observation, place: int) -> Text:
    seats = observation.view.hand.seats
    if place == observation.private.place:
        return text("culprit.coach.yours")
    return (
        text("culprit.place.of", who=(seats[place],)) if place < len(seats) else text("culprit.place.victim")
    )


def plain_reason(reading: Reading, best: int) -> Text:
    return text("culprit.coach.why.plain", **_danger(reading, best))


def reason(reading: Reading, best: int) -> Text:
    if told := _foreseen(reading, best):
        return told
    cause = max(_causes(reading, best), key=lambda cause: cause.change(best))
    if cause.change(best) < CLEAR_CHANGE:
        return plain_reason(reading, best)
    other = place_name(reading.observation, max(cause.without, key=cause.without.__getitem__))
    return text(f"culprit.coach.why.{cause.kind}", other=other, **cause.figures)


def _foreseen(reading: Reading, best: int) -> Text | None:
    """Where the cards go if each rival points as expected."""
    observation, me = reading.observation, reading.observation.private.place
    pointings = {place: reading.pointing(place) for place in reading.policies}
    points = {place: max(own, key=own.__getitem__) for place, own in pointings.items()}
    if len(points) > 2 or any(pointings[place][target] < FORESEEN for place, target in points.items()):
        return None
    seats = observation.view.hand.seats
    one, *other = (
        text(
            "culprit.coach.points",
            who=(seats[p],),
            place=place_name(observation, target),
            percent=percent(pointings[p][target]),
        )
        for p, target in points.items()
    )
    pointing = text("culprit.coach.points.both", one=one, other=other[0]) if other else one
    came_from = exchange([points.get(place, best) for place in range(len(seats))]).apply(
        range(len(seats) + 1)
    )
    return text(
        "culprit.coach.why." + ("stays" if came_from[me] == me else "takes"),
        pointing=pointing,
        best=place_name(observation, best),
        card=observation.private.seen[-1],
        got=place_name(observation, came_from[me]),
        gone=place_name(observation, came_from.index(me)),
    )


def _causes(reading: Reading, best: int) -> Iterator[Cause]:
    observation, players = reading.observation, len(reading.policies) + 1
    danger = _danger(reading, best)
    yield Cause(
        "swap" if danger["then"] < danger["now"] else "keep", dict(danger), reading.survival(blind=True)
    )
    if reversal := reading.chance(lambda cards: is_reversed(cards, players)):
        figures: dict[str, Argument] = {"card": danger["card"], "percent": percent(reversal)}
        yield Cause("reversal", figures, reading.survival(reversal=False))
    for place in reading.policies:
        pointing = reading.pointing(place)
        target = max(pointing, key=pointing.__getitem__)
        if pointing[target] > 1.2 / players:  # or else there is little to say of where it points
            aimless = replace(reading, policies={**reading.policies, place: Policy.uniform(players)})
            figures = {"who": (observation.view.hand.seats[place],), "place": place_name(observation, target)}
            figures["percent"] = percent(pointing[target])
            yield Cause("clash" if target == best else "rival", figures, aimless.survival())


def _danger(reading: Reading, best: int) -> dict[str, int]:
    """How often the player would be out as the cards now lie, and if they alone swapped with the best."""
    private, players = reading.observation.private, len(reading.policies) + 1

    def out(cards: Cards, swapped: int) -> bool:
        trade = {private.place: swapped, swapped: private.place}
        return bool(
            loser([cards[trade.get(place, place)] for place in range(len(cards))], players) == private.place
        )

    now, then = (reading.chance(partial(out, swapped=place)) for place in (private.place, best))
    return {"card": private.seen[-1], "now": percent(now), "then": percent(then)}
