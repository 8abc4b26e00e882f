"""Every distribution over 0 to 100 that a forecast is built from, as the rows of one table."""

import numpy as np

from yomiai.games.beauty.bots.ledger import Array, Ledger
from yomiai.games.beauty.rules.rulebook import HIGHEST

NUMBERS = np.arange(HIGHEST + 1)
WIDTHS = (0.25, 0.7, 1.6, 3.5, 7.0, 14.0)
EXACT, TIGHT, NARROW, MEDIUM, WIDE, VAGUE = range(len(WIDTHS))
_CENTRES = np.arange(2 * HIGHEST + 1) / 2


def _bumps(width: float) -> Array:
    """Makes a logistic bump around each centre.

    Half of what falls outside 0 to 100 is added to the end number, since some people just write the limit.
    """
    edges = np.arange(HIGHEST + 2) - 0.5
    below = 0.5 + 0.5 * np.tanh((edges - _CENTRES[:, None]) * (0.9 / width))
    bumps: Array = np.diff(below)
    bumps[:, 0] += below[:, 0] / 2
    bumps[:, -1] += (1 - below[:, -1]) / 2
    return bumps


_SPREADS = np.array([NUMBERS >= 0, NUMBERS % 5 == 0, NUMBERS % 10 == 0, NUMBERS % 11 == 0])
_rows = np.vstack([*map(_bumps, WIDTHS), _SPREADS]) + 1e-6
SHAPES: Array = (_rows / _rows.sum(axis=1, keepdims=True)).astype(np.float32)
SPREAD_ROWS = np.arange(len(SHAPES) - len(_SPREADS), len(SHAPES))

# Laid out by number and then by shape. The last number is NOTHING, which has no chance.
_CHANCE = np.vstack([SHAPES.T, np.zeros(len(SHAPES), np.float32)]).ravel()
_FROM = np.cumsum(SHAPES.T[::-1], axis=0)[::-1].ravel()


def bump_rows(centres: Array, widths: Array) -> Array:
    rows: Array = (np.clip(centres, 0, HIGHEST) * 2 + 0.5).astype(np.intp) + widths * len(_CENTRES)
    return rows


def legal_mass(rows: Array, ledger: Ledger, rounds: Array | slice) -> Array:
    """How much of each shape the rules allow. `rows` is [round, hand, shape], for these rounds."""
    lowest = ledger.lowest[rounds]
    mass: Array = _look_up(_FROM, lowest, rows) if lowest.any() else np.ones(rows.shape, np.float32)
    for banned in ledger.banned[:, rounds]:
        if (banned >= lowest).any():
            mass -= _look_up(_CHANCE, np.where(banned >= lowest, banned, HIGHEST + 1), rows)
    np.maximum(mass, 1e-6, out=mass)
    return mass


def likelihood(rows: Array, ledger: Ledger) -> Array:
    """The chance that each shape gave to what was written, once cut down to the legal numbers."""
    chance = _look_up(_CHANCE, ledger.written % (HIGHEST + 2), rows)
    limited = np.flatnonzero((ledger.lowest > 0).any(axis=1) | (ledger.banned[0] >= 0).any(axis=1))
    chance[limited] /= legal_mass(rows[limited], ledger, limited)
    return chance


def _look_up(table: Array, numbers: Array, rows: Array) -> Array:
    found: Array = table.take(rows + numbers[..., None] * len(SHAPES))
    return found
