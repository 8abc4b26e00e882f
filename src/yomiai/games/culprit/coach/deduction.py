"""Explains a hand's last exchange: what a pointing gave away, where the cards go, and the reversal.

Every figure is exact: it is counted over each deal that fits what the player has seen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod

from msgspec import Struct

from yomiai.core.evidence import percent
from yomiai.core.text import Text, text
from yomiai.games.culprit.coach.reading import Cards, Reading
from yomiai.games.culprit.coach.reasons import cards_named, place_name
from yomiai.games.culprit.rules.rulebook import CARDS, Places, exchange, is_reversed, loser

LIKELY = 0.6  # how sure a deduction must be to be worth telling
TELLING = 0.2  # and how much surer a pointing must have made it


@dataclass(frozen=True)
class Ending:
    """One way that the exchange can go."""

    chance: float
    cards: Cards  # afterwards
    came_from: Places  # for each place, where its card lay before


class Tell(Struct, frozen=True):
    """A guess at the card that a rival was dealt, from where that rival first pointed."""

    dealt: int  # the rival's place
    now: int  # the place where that card lies now
    cards: list[int]  # the likeliest one or two
    percent: int


def endings(reading: Reading, target: int) -> list[Ending]:
    """Every way that the open exchange can go, if the player points at `target`."""
    points, me = reading.observation.view.hand.points, reading.observation.private.place
    found = []
    for layouts, weight in reading.deals:
        moves = [
            {target: 1.0}
            if place == me
            else reading.policies[place].chances(place, [cards[place] for cards in layouts], points)
            for place in range(len(reading.policies) + 1)
        ]
        for pointing in product(*moves):
            if chance := weight * prod(own[place] for own, place in zip(moves, pointing, strict=True)):
                came_from = _came_from(pointing)
                found.append(Ending(chance, tuple(layouts[-1][place] for place in came_from), came_from))
    return found


def deduction(reading: Reading, best: int) -> Text:
    """Up to three sentences on why `best` is the card to point at."""
    ways = endings(reading, best)
    first, *rest = filter(
        None, (_given_away(reading) or _old_card(reading), _own_card(reading, ways), _reversal(ways))
    )
    for sentence in rest:
        first = text("culprit.coach.then", one=first, other=sentence)
    return first


def why_worse(reading: Reading, choice: int, best: int) -> Text:
    """Names the mishap that `choice` leads to so much more often than `best`."""
    observation = reading.observation
    ways = [endings(reading, target) for target in (choice, best)]
    if not observation.view.hand.points:
        me = observation.private.place
        kept, kept_by_best = (_chance(own, lambda way: way.came_from[me] == me) for own in ways)
        if abs(kept - kept_by_best) < TELLING / 2:
            return text("culprit.coach.worse.later", best=place_name(observation, best))
        kind = "stuck" if kept > kept_by_best else "parted"
        figures = {"percent": percent(kept), "best_percent": percent(kept_by_best)}
        return text(f"culprit.coach.worse.{kind}", card=observation.private.seen[-1], **figures)
    own, bests = (_losses(reading, own) for own in ways)
    kind, card = worst = max(own, key=lambda loss: own[loss] - bests.get(loss, 0))
    return text(
        f"culprit.coach.worse.{kind}",
        card=card,
        held=observation.private.seen[-1],
        percent=percent(own[worst]),
        best_percent=percent(bests.get(worst, 0)),
    )


@cache
def _came_from(pointing: Places) -> Places:
    return exchange(pointing).apply(range(len(pointing) + 1))


def _chance(ways: list[Ending], holds: Callable[[Ending], bool]) -> float:
    return sum(way.chance for way in ways if holds(way))


def _losses(reading: Reading, ways: list[Ending]) -> dict[tuple[str, int], float]:
    """The chance of each way of being caught, by its kind and the card that the player is caught with."""
    me, players = reading.observation.private.place, len(reading.policies) + 1
    losses: dict[tuple[str, int], float] = {}
    for way in ways:
        if loser(way.cards, players) == me:
            kind = "kept" if way.came_from[me] == me else "got"
            if is_reversed(way.cards, players):
                kind = "own_reversal" if way.came_from[players] == me else f"{kind}_reversed"
            losses[kind, way.cards[me]] = losses.get((kind, way.cards[me]), 0) + way.chance
    return losses


def tells(reading: Reading) -> list[Tell]:
    """Lists what the rivals' first pointings gave away about unseen cards, the most telling first."""
    hand, private = reading.observation.view.hand, reading.observation.private
    unseen = [card for card in CARDS if card not in private.seen]
    found = []
    for place in reading.policies.keys() - private.known.keys() if hand.points else ():
        chances = {
            card: sum(w for layouts, w in reading.deals if layouts[0][place] == card) for card in unseen
        }
        likeliest = sorted(unseen, key=chances.__getitem__, reverse=True)
        for cards in (likeliest[:1], likeliest[:2]):
            chance = sum(chances[card] for card in cards)
            gain = chance - len(cards) / len(unseen)  # over a guess that ignores the pointing
            if chance >= LIKELY and gain >= TELLING:
                found.append((gain, Tell(place, hand.layout.index(place), sorted(cards), percent(chance))))
                break
    return [tell for _, tell in sorted(found, key=lambda pair: -pair[0])]


def _given_away(reading: Reading) -> Text | None:
    if not (found := tells(reading)):
        return None
    tell, hand = found[0], reading.observation.view.hand
    return text(
        "culprit.coach.tell.stayed" if tell.now == tell.dealt else "culprit.coach.tell.moved",
        who=(hand.seats[tell.dealt],),
        target=place_name(reading.observation, hand.points[0][tell.dealt]),
        cards=cards_named(tell.cards),
        percent=tell.percent,
        place=_where(reading, tell.now),
    )


def _old_card(reading: Reading) -> Text | None:
    private = reading.observation.private
    now = reading.observation.view.hand.layout.index(private.place)
    if now == private.place:
        return None
    return text("culprit.coach.old_card", card=private.seen[0], place=_where(reading, now))


def _own_card(reading: Reading, ways: list[Ending]) -> Text:
    """Says where the player's card most often ends up, and which card replaces it, if one is likely."""
    me, card = reading.observation.private.place, reading.observation.private.seen[-1]
    places = range(len(ways[0].cards))
    chance, place = max((sum(way.chance for way in ways if way.came_from[at] == me), at) for at in places)
    gets, new = max((sum(way.chance for way in ways if way.cards[me] == new), new) for new in CARDS)
    if new != card and gets > 1 / 2 and place != me:
        where = _where(reading, place)
        return text("culprit.coach.ends.gets", new=new, percent=percent(gets), card=card, place=where)
    key = "culprit.coach.ends.kept" if place == me else "culprit.coach.ends.gone"
    return text(key, card=card, place=_where(reading, place), percent=percent(chance))


def _reversal(ways: list[Ending]) -> Text:
    chance = percent(_chance(ways, lambda way: is_reversed(way.cards, len(way.cards) - 1)))
    kind = {0: "never", 100: "sure"}.get(chance, "maybe")
    return text(f"culprit.coach.reversal.{kind}", percent=chance)


def _where(reading: Reading, place: int) -> Text:
    seats = reading.observation.view.hand.seats
    return (
        text("culprit.coach.with", who=(seats[place],))
        if place < len(seats)
        else text("culprit.coach.middle")
    )
