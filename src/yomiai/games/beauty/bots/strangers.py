"""Blends master's first forecasts with how casual players write, until the table has shown how it plays."""

from statistics import fmean

import numpy as np

from yomiai.games.beauty.bots.forecast import Forecast
from yomiai.games.beauty.bots.habits import DISTORTING
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.shapes import NUMBERS
from yomiai.games.beauty.rules.view import View

# A number over the last round's mean, by percentile. The tail is raised, since few go above 88.
RATIOS = {
    0.1: 0.05,
    1: 0.15,
    5: 0.3,
    10: 0.41,
    25: 0.55,
    50: 0.7,
    75: 0.88,
    90: 1.44,
    95: 2.35,
    99: 4.6,
    99.9: 9,
}
SECOND_ROUND = 1.17  # people have yet to see the mean fall
FIRST_TRUST, KEPT_TRUST = 0.8, 0.5  # the casual share in round 1, and how much of it each round keeps


def among_strangers(forecast: Forecast, view: View) -> Forecast:
    if view.round is None or not DISTORTING.isdisjoint(view.round.rules):
        return forecast
    trust = FIRST_TRUST * KEPT_TRUST ** len(view.history)
    blend = (1 - trust) * forecast.numbers + trust * _casual(view) * (forecast.numbers > 0)
    return Forecast(blend / blend.sum(axis=-1, keepdims=True), forecast.writes)


def _casual(view: View) -> Array:
    last = [n for held in view.history[-1].sheet.numbers.values() for n in held] if view.history else []
    if not last:
        opening: Array = (NUMBERS + 1) ** 0.25 * (NUMBERS[::-1] + 1) ** 0.4  # it averages 47
        return np.asarray(opening / opening.sum())
    mean = max(fmean(last), 1) * (SECOND_ROUND if len(view.history) == 1 else 1)
    edges = np.arange(len(NUMBERS) + 1) - 0.5
    below = np.interp(edges / mean, list(RATIOS.values()), list(RATIOS))
    return np.asarray(np.diff(below) / np.ptp(below))
