"""A schedule in which everyone meets everyone."""

Pair = tuple[int, int]


def round_robin(size: int, day: int) -> list[Pair]:
    """Returns one day's pairs, by the circle method. Lowest ranks are first, and east first in a pair."""
    turning = [(place + day) % (size - 1) for place in range(size - 1)]
    circle = [*turning, size - 1]
    pairs = zip(circle[: size // 2], circle[::-1], strict=False)
    return sorted(((min(pair), max(pair)) for pair in pairs), reverse=True)
