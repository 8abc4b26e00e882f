"""Who meets whom each day (the torikumi)."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from yomiai.games.sumo.rules.round_robin import Pair, round_robin
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import Division, lowest_title

# The top four of the banzuke, on the last three days.
FINALE: tuple[tuple[Pair, ...], ...] = (((0, 3), (1, 2)), ((0, 2), (1, 3)), ((0, 1), (2, 3)))
TOP = frozenset(range(4))
FEWEST_IN_MAKUUCHI = 30  # room for every title above maegashira


def fewest_wrestlers(division: Division, bouts: int) -> int:
    """Returns the smallest division in which everyone can always be given a new opponent."""
    if division == "makuuchi":
        return max(2 * bouts + len(TOP), FEWEST_IN_MAKUUCHI)
    # With an even number of bouts, 2 * bouts - 2 wrestlers can split into two odd groups that have all met.
    return 2 * bouts - 2 * (bouts % 2)


def fighting_days(bouts: int, days: int) -> tuple[int, ...]:
    return tuple(nth * days // bouts for nth in range(1, bouts + 1))


def is_late(nth: int, count: int) -> bool:
    """Whether the `nth` of `count` bouts, counted from 1, is in the last third."""
    return 3 * nth > 2 * count


def pairs_of_day(state: State, day: int) -> list[Pair]:
    """Returns a day's bouts in the order of fighting, lowest ranks first. Each pair is east, then west."""
    if state.acts:
        return round_robin(len(state.wrestlers), day)
    pairs: list[Pair] = []
    for division, order in state.divisions().items():
        days = fighting_days(state.figures.bouts(lowest_title(division)), state.figures.days)
        if day not in days:
            continue
        nth = days.index(day) + 1
        if len(order) < fewest_wrestlers(division, len(days)):  # the bottom of a league
            pairs += [(order[east], order[west]) for east, west in round_robin(len(order), nth)]
            continue
        barred = {w: {w, *state.opponents[w], *(TOP if w in TOP else ())} for w in order}
        if division == "makuuchi" and (left := len(days) - nth) < len(FINALE):
            pairs += FINALE[-1 - left]
            order = order[len(TOP) :]
        pairs += match_up(
            sorted(order, key=lambda w: -state.wins(w)) if is_late(nth, len(days)) else order, barred
        )
    return sorted(pairs, reverse=True)


@lru_cache(maxsize=16)
def by_rank_alone(division: Division, size: int, bouts: int) -> tuple[dict[int, int], ...]:
    """For each bout, who meets whom, by place in the division, as far as the banzuke alone decides it."""
    top = TOP if division == "makuuchi" else frozenset()
    days: list[dict[int, int]] = []
    for bout in range(bouts):
        left = bouts - bout - 1
        pairs = list(FINALE[-1 - left]) if top and left < len(FINALE) else []
        if size < fewest_wrestlers(division, bouts):
            pairs = round_robin(size, bout + 1)
        elif not is_late(bout + 1, bouts):
            order = range(2 * len(pairs), size)
            barred = {w: {w, *(day.get(w, w) for day in days), *(top if w in top else ())} for w in order}
            pairs += match_up(order, barred)
        days.append(dict(pairs) | {west: east for east, west in pairs})
    return tuple(days)


def match_up(order: Sequence[int], barred: Mapping[int, set[int]]) -> list[Pair]:
    """Pairs each wrestler with the next in order who isn't `barred`. Any left over get in by swaps."""
    rival: dict[int, int] = {}
    free = list(order)
    for wrestler in order:
        if wrestler not in rival:
            other = next((w for w in free if w not in barred[wrestler]), None)
            if other is not None:
                rival[wrestler], rival[other] = other, wrestler
                free.remove(wrestler)
                free.remove(other)
    place = {wrestler: index for index, wrestler in enumerate(order)}

    def chain(path: list[int], swaps: int) -> list[int] | None:
        last = path[-1]
        for other in sorted(order, key=lambda w: abs(place[w] - place[last])):
            if other in barred[last] or other in path:
                continue
            if other not in rival:
                return [*path, other]
            if swaps and (found := chain([*path, other, rival[other]], swaps - 1)):
                return found
        return None

    for wrestler in order:
        if wrestler not in rival:
            path = next(found for swaps in range(len(order)) if (found := chain([wrestler], swaps)))
            for one, other in zip(path[::2], path[1::2], strict=True):
                rival[one], rival[other] = other, one
    return [(one, other) for one, other in rival.items() if one < other]
