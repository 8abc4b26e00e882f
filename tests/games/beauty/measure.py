"""Measurements of casual tables, for the tests and the benchmark alike."""

from random import Random

import numpy as np
from scipy.stats import spearmanr

from yomiai.games.beauty.training.casual import casual_table
from yomiai.games.beauty.training.matches import play_match


def casual_game(size, dice):
    """[round, seat]: 8 plain rounds."""
    history = play_match(casual_table(size, dice), {}, dice.getrandbits(48), 8, extra_rules=False).history
    return np.array([[held[0] for held in past.sheet.numbers.values()] for past in history])


def casual_facts(games):
    dice = Random(0)
    tables = [casual_game((4, 4, 8)[n % 3], dice) for n in range(games)]
    numbers = np.hstack(tables)
    ratios = np.hstack(
        [table[1:] / np.maximum(table[:-1].mean(axis=1, keepdims=True), 1) for table in tables]
    )
    return {
        "means": numbers.mean(axis=1),
        "percentiles": np.percentile(ratios, (5, 10, 25, 50, 75, 90, 95)),
        "medians": np.array([np.median(ratios[0]), np.median(ratios[1:])]),
        "correlation": spearmanr(ratios[:-1].ravel(), ratios[1:].ravel())[0],
        "fives": np.mean(numbers[1:] % 5 == 0),
        "repeats": np.mean(numbers[1:] == numbers[:-1]),
        "high": np.mean(numbers[1:] >= 90),
    }
