"""Five digits that add up to a title's sum."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.terms import COLUMNS

Digits = tuple[int, ...]


def spread(total: int, columns: int = COLUMNS) -> Digits:
    """The most even digits, larger first."""
    each, extra = divmod(total, columns)
    return (each + 1,) * extra + (each,) * (columns - extra)


def repaired(digits: Sequence[int], total: int, figures: Figures) -> Digits:
    """Changes the digits by the fewest steps of one that reach `total`, evening them out as it goes.

    For example, 8 7 7 1 1 becomes 8 7 7 2 1 for a total of 25.
    """
    mended = [min(max(digit, figures["entry.lowest"]), figures["entry.highest"]) for digit in digits]
    while gap := total - sum(mended):
        mended[mended.index(min(mended) if gap > 0 else max(mended))] += 1 if gap > 0 else -1
    return tuple(mended)


@lru_cache(maxsize=16)
def every_lineup(total: int, lowest: int, highest: int) -> tuple[Digits, ...]:
    allowed = range(lowest, highest + 1)
    starts = product(allowed, repeat=COLUMNS - 1)
    return tuple((*start, last) for start in starts if (last := total - sum(start)) in allowed)
