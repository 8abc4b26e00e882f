"""The fitted model: equilibria with and without points, and a network that values every kit of strategies."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from yomiai.core.weights import Weights, load_weights
from yomiai.games.sumo.bots.arrays import Array, Entries
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.shapes import DIGITS, SHAPES
from yomiai.games.sumo.rules.figures import UNIT
from yomiai.games.sumo.rules.terms import TITLES

MODEL_FILE = "sumo.npz"
FEATURES, LAYERS = 65, 3
KIT_SIZE = 4
OUTPUT_SCALE = 8.0  # of the network's outputs, to a share of bouts over a half
KNOWN_TITLES = 7  # to the network, the lower divisions are makushita
SOLVED = ("solved_games", "solved_shapes", "solved_kits", "solved_chances")
FAMILY = len(TITLES)  # in place of a title, the first act of a family basho

_OVER = (SHAPES[:, :, None] > np.array(DIGITS[:-1])).reshape(len(SHAPES), -1)
_SHAPE_FEATURES = np.column_stack(
    [(SHAPES - 5) / 2, _OVER - _OVER.mean(axis=0), np.log(SHAPES).sum(axis=1) - 7]
)


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.equilibrium = weights["equilibrium"]  # each shape's chance among those of its sum
        self.shortfall = weights["shortfall"]  # how far under half it wins against that mix
        self.kits = weights["kits"].astype(np.intp)  # `b` to `f` name a shape's columns, lowest digit first

    @classmethod
    def load(cls, path: Path) -> "Model":
        layers = [f"{part}{layer}" for part in ("weights", "biases") for layer in range(LAYERS)]
        return cls(load_weights(path, ["equilibrium", "shortfall", "kits", *SOLVED, *layers]))

    def solved(self, title: int, points: int) -> tuple[Entries, Array]:
        """Returns the equilibrium entries for a title and points, before shuffling, and their chances."""
        games, shapes, kits, chances = (self.weights[name] for name in SOLVED)
        rows = (games == (title, points)).all(axis=1)
        return Entries(SHAPES[shapes[rows]], kits[rows].astype(np.intp)), chances[rows]

    def shares(self, features: Array) -> Array:
        """The share of bouts that each row should win with each kit."""
        signal = features
        for layer in range(LAYERS):
            signal = np.maximum(signal, 0) if layer else signal
            signal = signal @ self.weights[f"weights{layer}"] + self.weights[f"biases{layer}"]
        return signal / OUTPUT_SCALE + 0.5


def features_of(field: Field, place: int, shapes: Array) -> Array:
    circumstances = np.tile(_circumstances(field)[place], (len(shapes), 1))
    return np.hstack([_SHAPE_FEATURES[shapes], circumstances], dtype=np.float32)


@lru_cache(maxsize=8)
def _circumstances(field: Field) -> Array:
    """Describes each wrestler for the network: his own features, and his likely opponents' mean."""
    sums = np.array([field.figures.total(wrestler.title) for wrestler in field.wrestlers])
    points = np.array([min(wrestler.points, KIT_SIZE) for wrestler in field.wrestlers])
    change = (field.late_change * 4 / UNIT).clip(-3, 3)
    titles = field.titles.clip(max=KNOWN_TITLES - 1)[:, None] == np.arange(KNOWN_TITLES)
    rivals = np.column_stack([points - 2, points == 0, 4 * field.injured, 2 * change, 8 * titles[:, 0]])
    return np.column_stack(
        [
            titles,
            change,
            field.injured,
            (field.meetings @ sums - sums).clip(-6, 6) / 2,
            field.meetings @ rivals,
            *(4 * (field.meetings * applies).sum(axis=1) for applies in field.against.values()),
        ]
    )
