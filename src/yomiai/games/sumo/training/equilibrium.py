"""For each sum, the mix of shuffled shapes that no line-up beats in a bout without modifiers."""

from functools import cache
from itertools import permutations

import numpy as np
from scipy.optimize import linprog

from yomiai.core.weights import Weights
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.shapes import SHAPES
from yomiai.games.sumo.rules.terms import COLUMNS


@cache
def equilibria() -> Weights:
    """Solves the equilibrium for every sum, since an organiser may choose any."""
    chances, shortfall = np.zeros((2, len(SHAPES)))
    sums = SHAPES.sum(axis=1)
    for total in np.unique(sums):
        edges = _edges(SHAPES[sums == total].astype(np.int8))
        none = np.zeros(len(edges))
        mix = linprog(none, A_ub=edges, b_ub=none, A_eq=[none + 1], b_eq=[1]).x.clip(0)
        chances[sums == total], shortfall[sums == total] = mix, -edges @ mix
    return {"equilibrium": chances.round(9), "shortfall": shortfall.round(9)}


def _edges(shapes: Array) -> Array:
    """Returns by how much each shape's share of wins against each other shape exceeds a half."""
    shuffled = shapes[:, list(permutations(range(COLUMNS)))]
    lead = np.sign(shapes[:, None, None] - shuffled).sum(axis=-1)
    products = shapes.prod(axis=1)
    edges: Array = np.sign(2 * lead + np.sign(products[:, None] - products)[..., None]).mean(axis=-1) / 2
    return edges
