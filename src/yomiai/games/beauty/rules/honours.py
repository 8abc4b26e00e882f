"""Awards of a Beauty Contest match that someone in last place can win."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from yomiai.games.beauty.rules.state import State


def honours(state: State) -> dict[str, tuple[int, ...]]:
    """Returns the winners of So Close and Daring. So Close is a consolation, so a leader never gets it."""
    leaders = [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]
    nearest_miss: dict[int, Fraction] = {}
    leaps: Counter[int] = Counter()
    for index, played in enumerate(state.history):
        for seat, numbers in played.sheet.numbers.items():
            if numbers and played.target and seat not in (*played.winners, *played.disqualified, *leaders):
                miss = min(abs(number - Fraction(played.target)) for number in numbers)
                nearest_miss[seat] = min(miss, nearest_miss.get(seat, miss))
            if numbers and index and (before := state.history[index - 1].sheet.numbers.get(seat)):
                leaps[seat] = max(leaps[seat], abs(numbers[0] - before[0]))
    found = {"so_close": _best({seat: -miss for seat, miss in nearest_miss.items()}), "daring": _best(+leaps)}
    return {key: seats for key, seats in found.items() if seats}


def _best(merits: Mapping[int, Fraction | int]) -> tuple[int, ...]:
    return tuple(seat for seat in sorted(merits) if merits[seat] == max(merits.values()))
