"""Casual tables, shaped on what Engelhardt and Galeazzi (2019) recorded in groups of 4 and 8."""

from math import exp, log, sqrt
from random import Random
from statistics import NormalDist

import numpy as np

from yomiai.games.beauty.bots.strangers import RATIOS, SECOND_ROUND
from yomiai.games.beauty.training import styles
from yomiai.games.beauty.training.people import Person
from yomiai.games.beauty.training.recall import Recall
from yomiai.games.beauty.training.styles import Style

FIRST_MEAN = 47.5  # the usual spikes bring the first round to 46
LASTING, LINGERING = 0.2, 0.2  # how much of a ratio is the person's own, and how much last round's mood
REPEATS, ROUNDS_TO_FIVE = 0.04, 0.22  # beyond what happens by chance
HIGH, STAYS_HIGH = 88, 0.15  # most who would go above this think again

_SCORES = [NormalDist().inv_cdf(percentile / 100) for percentile in RATIOS]
_LOG_RATIOS = [log(ratio) for ratio in RATIOS.values()]


def casual_table(count: int, dice: Random, variety: float = 0) -> list[Person]:
    """Makes a table of casual people. `variety` varies its pace and scatter around the recorded ones."""
    pace, scatter = exp(dice.gauss(0, variety / 2)), exp(dice.gauss(0, variety))
    people = [Person(styles.casual, dice, FIRST_MEAN) for _ in range(count)]
    for person in people:
        person.style, person.rounds_to_five, person.misses = _style(pace, scatter, dice), 0, 0
    return people


def _style(pace: float, scatter: float, traits: Random) -> Style:
    own, mood = traits.gauss(0, sqrt(LASTING)), traits.gauss(0, 1)

    def style(recall: Recall, dice: Random) -> float:
        nonlocal mood
        mood = LINGERING * mood + dice.gauss(0, sqrt(1 - LINGERING**2))
        if dice.random() < REPEATS:
            return recall.own[-1]
        ratio = exp(np.interp(scatter * (own + sqrt(1 - LASTING) * mood), _SCORES, _LOG_RATIOS))
        number = pace * ratio * recall.means[-1] * (SECOND_ROUND if len(recall.means) == 1 else 1)
        if number > HIGH and dice.random() > STAYS_HIGH:
            number = dice.uniform(55, HIGH)
        return 5 * round(number / 5) if dice.random() < ROUNDS_TO_FIVE else number

    return style
