"""What each seat will write: a fitted network weighs the habits by how they have matched the seat so far."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from yomiai.core.text import Refusal
from yomiai.core.weights import Weights, load_weights
from yomiai.games.beauty.bots.cues import fading, read_cues
from yomiai.games.beauty.bots.features import describe
from yomiai.games.beauty.bots.hypotheses import Hypotheses, weigh_hypotheses
from yomiai.games.beauty.bots.ledger import Array, Ledger, read_ledger
from yomiai.games.beauty.bots.shapes import NUMBERS, SHAPES, legal_mass
from yomiai.games.beauty.rules.state import Round
from yomiai.games.beauty.rules.view import View

MODEL_FILE = "beauty.npz"
LAYERS = 3
FULL_MEMORY = 13


@dataclass(frozen=True)
class Forecast:
    numbers: Array  # [hand, seat, number], given that the seat writes; the second hand is Hedge's higher
    writes: Array  # [seat]: the chance that it writes at all


@dataclass(frozen=True)
class Reader:
    weights: Weights

    @classmethod
    def load(cls, path: Path) -> Self:
        names = [f"{kind}{layer}" for kind in ("weights", "biases") for layer in range(LAYERS)]
        reader = cls(load_weights(path, names))
        opening = View(1, 1, Round(1, ()), (), None, 0, (0, 0), (0, 1), (), ())
        try:  # a model fitted to other features must fail here, not in the middle of a match
            sound = bool(np.isfinite(reader.forecast(opening).numbers).all())
        except (ValueError, TypeError):
            sound = False
        if not sound:
            raise Refusal("refuse.model_damaged", path=str(path))
        return reader

    def weigh_habits(self, features: Array) -> Array:
        signal = features
        for layer in range(LAYERS):
            signal = np.maximum(signal, 0) if layer else signal
            signal = signal @ self.weights[f"weights{layer}"] + self.weights[f"biases{layer}"]
        odds = np.exp(signal - signal.max(axis=-1, keepdims=True))
        shares: Array = odds / odds.sum(axis=-1, keepdims=True)
        return shares

    def forecast(self, view: View, memory: int = FULL_MEMORY) -> Forecast:
        """Forecasts the open round. It uses only what is public, so it is the same from every seat."""
        ledger = read_ledger(view, memory)
        cues = read_cues(ledger)
        habits = weigh_hypotheses(ledger, cues)
        numbers = _blend(ledger, habits, self.weigh_habits(describe(ledger, cues, habits)[-1]))
        return Forecast(numbers.reshape(-1, ledger.seats, len(NUMBERS)), _attendance(ledger))


def _blend(ledger: Ledger, habits: Hypotheses, shares: Array) -> Array:
    fixed = habits.fixed_rows.shape[-1]
    rows = np.hstack([habits.fixed_rows[-1], habits.learned_rows[-1].reshape(ledger.hands, -1)])
    learned = (shares[:, fixed:, None] * habits.beliefs[-1]).reshape(ledger.hands, -1)
    weights = np.hstack([shares[:, :fixed], learned]) / legal_mass(rows[None], ledger, slice(-1, None))[0]
    by_shape = [np.bincount(*hand, len(SHAPES)) for hand in zip(rows, weights, strict=True)]
    chances = (np.array(by_shape, np.float32) @ SHAPES).astype(float)
    chances *= (ledger.lowest[-1, :, None] <= NUMBERS) & (ledger.banned[:, -1, :, None] != NUMBERS).all(0)
    blend: Array = chances / chances.sum(axis=1, keepdims=True)
    return blend


def _attendance(ledger: Ledger) -> Array:
    """Estimates each seat's chance of writing at all. It is lower after missed rounds, and for a zombie."""
    counts = fading(len(ledger.written), 0.4)[-1, :, None] * (
        ledger.asked & (ledger.zombie == ledger.zombie[-1])
    )
    prior = np.where(ledger.zombie[-1], 0.7, 1)
    rate = ((counts * (ledger.written >= 0)).sum(axis=0) + 0.3 * prior) / (counts.sum(axis=0) + 0.3)
    writes: Array = (rate * ledger.asked[-1])[: ledger.seats]
    return writes
