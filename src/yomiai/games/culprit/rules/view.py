"""What may be known of a match: by everyone, and by one seat."""

from msgspec import Struct

from yomiai.core.text import Text
from yomiai.games.culprit.rules.rulebook import Places, is_reversed
from yomiai.games.culprit.rules.state import State


class OpenHand(Struct, frozen=True):
    seats: tuple[int, ...]  # by place; the victim's place comes after them
    points: tuple[Places, ...]
    layout: Places  # for each place, where its card was dealt


class PastHand(Struct, frozen=True):
    seats: tuple[int, ...]
    cards: tuple[int, ...]  # by place, at the showdown
    reversed: bool
    eliminated: int  # a seat
    points: tuple[Places, ...] = ()  # for each exchange, by place
    held: tuple[tuple[int, ...], ...] = ()  # for each exchange, the card that each player held while pointing


class View(Struct, frozen=True):
    living: tuple[int, ...]
    hand: OpenHand | None
    history: tuple[PastHand, ...]
    heats: int = 0  # in a series, the hands that score points
    finalists: tuple[int, ...] = ()  # those in its play-off, once that has begun
    score_unit: Text | None = None  # in a series, what the scores count


class Private(Struct, frozen=True):
    place: int
    seen: tuple[int, ...]  # the dealt card, then the one held after the first exchange
    known: dict[int, int]  # the same cards, by where they were dealt


class Prompt(Struct, frozen=True):
    targets: Places


def view_of(state: State) -> View:
    hand = state.hand
    history = tuple(
        PastHand(
            p.hand.seats,
            p.hand.cards(),
            is_reversed(p.hand.cards(), len(p.hand.seats), state.rulebook),
            p.eliminated,
            p.hand.points,
            tuple(p.hand.cards(before)[: len(p.hand.seats)] for before in range(len(p.hand.points))),
        )
        for p in state.history
    )
    shown = OpenHand(hand.seats, hand.points, hand.layout()) if hand else None
    if not state.series:
        return View(state.living, shown, history)
    unit = None if state.series.head_start else Text("culprit.score.series")
    return View(state.living, shown, history, state.heats, state.series.finalists, unit)


def private_of(state: State, seat: int) -> Private | None:
    hand = state.hand
    if hand is None or seat not in hand.seats:
        return None
    place = hand.seats.index(seat)
    held = [hand.layout(exchanges)[place] for exchanges in range(len(hand.points) + 1)]
    return Private(place, tuple(hand.deal[card] for card in held), {card: hand.deal[card] for card in held})
