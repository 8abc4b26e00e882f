"""Forecasts a person's next number from what they wrote in the same round of their earlier matches.

A remembered match is a list with one number for each round, or None where they wrote nothing. The forecast is
trusted as far as it would have been right so far. So someone who plays 22, 8, 2, 1, 0 twice is expected to
do so again, and someone who never repeats is forecast as if they were new.
"""

from collections.abc import Sequence

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.shapes import EXACT, NARROW, SHAPES, bump_rows
from yomiai.games.beauty.rules.state import Played

Written = Sequence[int | None]

RECENCY = 0.7  # the weight of a match, or of a test on it, relative to the next one
UNLIKE = 0.15  # times a match's weight, for each round in which the present one differs from it
EXACTLY = 0.8  # how much of the forecast is the very number, and not just near it
FIRST_TRUST, FIRST_TRUST_WEIGHT = 0.35, 0.3  # before any test, and how many tests that is worth
THIS_MATCH = 2  # how many earlier tests a round of the present match is worth


def written_by(history: Sequence[Played], seat: int) -> list[int | None]:
    """Lists what a seat wrote in each round, or None. Under Hedge it takes the lower number."""
    return [min(numbers) if (numbers := past.sheet.numbers.get(seat)) else None for past in history]


def recollected(chances: Array, earlier: Sequence[Written], present: Written) -> Array:
    """Blends a forecast of each number's chance with the memory of `earlier` matches, oldest first."""
    weights = _candidates(earlier, present)
    if not weights:
        return chances
    numbers = np.array(list(weights))
    shapes = EXACTLY * SHAPES[bump_rows(numbers, np.array(EXACT))]
    shapes += (1 - EXACTLY) * SHAPES[bump_rows(numbers, np.array(NARROW))]
    memory = np.array(list(weights.values())) @ shapes * (chances > 0)
    trust = _trust(earlier, present)
    blend: Array = (1 - trust) * chances + trust * memory  # a forbidden number's share goes to the rest
    return blend / float(blend.sum())


def _candidates(earlier: Sequence[Written], present: Written) -> dict[int, float]:
    """The numbers written in the next round of earlier matches, with weights that add up to 1."""
    weights: dict[int, float] = {}
    for age, match in enumerate(reversed(earlier)):
        if len(match) > len(present) and (number := match[len(present)]) is not None:
            differences = sum(not _alike(*pair) for pair in zip(match, present, strict=False))
            weights[number] = weights.get(number, 0) + RECENCY**age * UNLIKE ** min(differences, 3)
    total = sum(weights.values())
    return {number: weight / total for number, weight in weights.items()}


def _trust(earlier: Sequence[Written], present: Written) -> float:
    """Estimates how often the memory is right. First rounds are tested apart: many repeat only those."""
    hits, tests = FIRST_TRUST * FIRST_TRUST_WEIGHT, FIRST_TRUST_WEIGHT
    for index, match in enumerate([*earlier, present]):
        weight = THIS_MATCH if index == len(earlier) else RECENCY ** (len(earlier) - 1 - index)
        rounds = range(1, len(match)) if present else range(min(1, len(match)))
        for played in range(len(match)) if index == len(earlier) else rounds:
            if match[played] is not None and (expected := _candidates(earlier[:index], match[:played])):
                hits += weight * sum(share for n, share in expected.items() if _alike(n, match[played]))
                tests += weight
    return hits / tests


def _alike(one: int | None, other: int | None) -> bool:
    return one is None or other is None or abs(one - other) <= 1
