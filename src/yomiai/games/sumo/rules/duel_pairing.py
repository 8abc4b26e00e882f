"""Who meets whom in a family basho. The higher of a pair, who stands on the east side, is first in it."""

from collections.abc import Sequence
from itertools import combinations

from yomiai.games.sumo.rules.round_robin import Pair, round_robin
from yomiai.games.sumo.rules.state import State

LARGEST_ROUND_ROBIN = 6
BY_WINS_FROM_DAY = 3


def sparring_partner(state: State) -> int | None:
    """The wrestler who makes an odd field even. He has no seat."""
    return next((w for w in range(len(state.wrestlers)) if state.seat_of(w) is None), None)


def todays_pairs(state: State) -> list[Pair]:
    """The bouts for which entries are open, in the order of fighting: those with the most wins last."""
    if state.duel is None or state.phase != "entries":
        return []
    size, day = len(state.wrestlers), state.day + 1
    if state.duel.exercise == "puzzle":
        return [(0, rival) for rival in range(1, size)]
    if state.duel.playoff:
        return list(combinations(state.duel.playoff, 2))
    pairs = round_robin(size, day) if size <= LARGEST_ROUND_ROBIN else _swiss(state, day)
    return sorted(pairs, key=lambda pair: sorted(map(state.wins, pair), reverse=True))


def _swiss(state: State, day: int) -> list[Pair]:
    """Pairs a large field. Each meets the nearest below him whom he hasn't met.

    The sparring partner meets the lowest wrestler who hasn't met him.
    """
    partner = sparring_partner(state)
    order = [w for w in range(len(state.wrestlers)) if w != partner]
    lowest_first = sorted(order, key=lambda w: (state.wins(w), -w))
    if day >= BY_WINS_FROM_DAY:
        order.sort(key=lambda w: -state.wins(w))
    if partner is None:
        found = _paired(state, order)
    else:
        tries = (
            [(low, partner), *rest]
            for low in lowest_first
            if partner not in state.opponents[low]
            and (rest := _paired(state, [w for w in order if w != low])) is not None
        )
        found = next(tries)
    assert found is not None, "five days can't use up the opponents of a field of eight"
    return [(min(pair), max(pair)) for pair in found]


def _paired(state: State, order: Sequence[int]) -> list[Pair] | None:
    """Pairs these wrestlers in order, or returns None if that needs a rematch."""
    if not order:
        return []
    first, *others = order
    for rival in others:
        if rival not in state.opponents[first]:
            rest = _paired(state, [w for w in others if w != rival])
            if rest is not None:
                return [(first, rival), *rest]
    return None
