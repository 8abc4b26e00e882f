"""Whether a count is more than chance, so that a coach names only habits that are really there."""

from math import exp, lgamma, log

DOUBT = 0.002  # the significance level; small, because each player is tested for many habits


def beyond_chance(hits: int, tries: int, chance: float, doubt: float = DOUBT) -> bool:
    """Whether the chance of at least `hits` in `tries` is below `doubt`: a one-sided binomial test."""
    if hits <= tries * chance or chance >= 1:
        return False
    if chance <= 0:
        return True
    ways = (lgamma(tries + 1) - lgamma(n + 1) - lgamma(tries - n + 1) for n in range(hits, tries + 1))
    tail = sum(exp(way + n * log(chance) + (tries - n) * log(1 - chance)) for n, way in enumerate(ways, hits))
    return tail < doubt


def percent(chance: float) -> int:
    """Rounds a chance to a percentage. Only certainties give 0 or 100: 0.999 gives 99."""
    return round(100 * chance) if chance < 1e-9 or chance > 1 - 1e-9 else min(max(round(100 * chance), 1), 99)
