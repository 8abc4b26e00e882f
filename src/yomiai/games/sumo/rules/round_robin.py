"""A schedule in which everyone meets everyone."""

Pair = tuple[int, int]


def round_robin(size: int, day: int) -> list[Pair]:
    """The last stays put while the others turn. Lowest ranks first, and the higher of a pair first in it."""
    turning = [(place + day) % (size - 1) for place in range(size - 1)]
    circle = [*turning, size - 1]
    pairs = zip(circle[: size // 2], circle[::-1], strict=False)
    return sorted(((min(pair), max(pair)) for pair in pairs), reverse=True)
