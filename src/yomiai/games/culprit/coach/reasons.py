"""Why the best first move is best. A cause is named only if the advice changes when it is taken away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from yomiai.core.bots import Observation
from yomiai.core.evidence import percent
from yomiai.core.text import Argument, Text, text
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.coach.reading import Cards, Reading
from yomiai.games.culprit.rules.rulebook import RULEBOOK, is_reversed, loser

CLEAR_CHANGE = 0.015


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


def cards_named(cards: Sequence[int]) -> Text:
    """One or two cards, such as "the 2 or the 3"."""
    if len(cards) == 1:
        return text("culprit.coach.card", card=cards[0])
    return text("culprit.coach.cards", one=cards[0], other=cards[1])


def plain_reason(reading: Reading, best: int) -> Text:
    return text("culprit.coach.why.plain", **_danger(reading, best))


def reason(reading: Reading, best: int) -> Text:
    cause = max(causes(reading, best), key=lambda cause: cause.change(best))
    if cause.change(best) < CLEAR_CHANGE:
        return plain_reason(reading, best)
    other = place_name(reading.observation, max(cause.without, key=cause.without.__getitem__))
    return text(f"culprit.coach.why.{cause.kind}", other=other, **cause.figures)


def causes(reading: Reading, best: int) -> Iterator[Cause]:
    observation, players = reading.observation, len(reading.policies) + 1
    danger = _danger(reading, best)
    yield Cause(
        "swap" if danger["then"] < danger["now"] else "keep", dict(danger), reading.survival(blind=True)
    )
    if reversal := reading.chance(lambda cards: is_reversed(cards, players)):
        possible = [card for card in RULEBOOK.reversing if card not in observation.private.seen]
        figures: dict[str, Argument] = {"cards": cards_named(possible), "percent": percent(reversal)}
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
