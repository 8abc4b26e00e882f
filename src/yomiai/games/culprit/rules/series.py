"""A series: everyone plays four hands in changing company, and level leaders play off for first place."""

from functools import cache
from itertools import combinations, pairwise
from math import ceil
from random import Random

from yomiai.games.culprit.rules.rulebook import MAX_SEATS, MIN_SEATS
from yomiai.games.culprit.rules.state import State

MOST_PLAYERS = 16
HANDS_EACH = 4


def hands(players: int) -> int:
    return max(players, HANDS_EACH)


@cache
def _offsets(players: int) -> tuple[int, ...]:
    """Picks the places of a circle that play together. Each hand turns the circle by one place.

    It prefers short waits between a player's hands, and then meeting as many others as possible.
    """

    def faults(offsets: tuple[int, ...]) -> tuple[int, int]:
        longest = max(later - earlier for earlier, later in pairwise((*offsets, players)))
        met = {(one - other) % players for one in offsets for other in offsets}
        return max(longest, ceil(players / MAX_SEATS) + (players > 7)), -len(met)

    return min(
        ((0, *rest) for rest in combinations(range(1, players), min(players, MAX_SEATS) - 1)), key=faults
    )


def schedule(players: int, dice: Random) -> tuple[tuple[int, ...], ...]:
    circle = dice.sample(range(players), players)
    return tuple(
        tuple(sorted(circle[(hand + offset) % players] for offset in _offsets(players)))
        for hand in range(hands(players))
    )


def finalists(state: State, dice: Random) -> tuple[int, ...]:
    """Who plays a knock-out once the scheduled hands are over."""
    assert state.series is not None
    if not state.series.final:
        return state.leaders
    calls, lot = state.series.calls, dice.sample(range(state.seats), state.seats)
    best = sorted(lot, key=lambda seat: (-state.points(seat), -calls.get(seat, 0)))
    return tuple(sorted(best[: MAX_SEATS if state.seats > MAX_SEATS else MIN_SEATS]))
