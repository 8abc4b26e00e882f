"""The habits that a rival may have, or find in a person: each is a set of line-ups."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np

from yomiai.core.bots import Observation
from yomiai.core.habits import Habit
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.field import Field, fields_of
from yomiai.games.sumo.bots.shapes import ORDERINGS, SHAPES, legal_shapes
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.terms import Title

BIG = 8
KnownHabits = Mapping[int, tuple[Habit, ...]]  # by place in a field

BY_SHAPE: dict[str, Callable[[Array], Array]] = {
    "even": lambda digits: np.ptp(digits, axis=1) <= 2,
    "first": lambda digits: digits[:, 0] >= BIG,
    "middle": lambda digits: digits[:, 2] >= BIG,
    "last": lambda digits: digits[:, -1] >= BIG,
    "rising": lambda digits: np.diff(digits).min(axis=1) >= 0,
    "falling": lambda digits: np.diff(digits).max(axis=1) <= 0,
    "slow": lambda digits: digits[:, :2].max(axis=1) <= 3,
    "ends": lambda digits: digits[:, [0, -1]].min(axis=1) >= BIG - 1,
}
BY_LAST_ENTRY: dict[str, Callable[[Array], Array]] = {
    "again": lambda last: last,
    "mirror": lambda last: last[::-1],
    "shift": lambda last: np.roll(last, 1),
}
NAMES = (*BY_SHAPE, *BY_LAST_ENTRY, "copy")


class TitleLineups:
    """Every legal line-up for a title."""

    def __init__(self, title: Title, figures: Figures) -> None:
        shapes = legal_shapes(title, figures)
        orders = [sorted(set(permutations(shape))) for shape in SHAPES[shapes].tolist()]
        self.digits = np.array([order for own in orders for order in own])
        self._rows = np.repeat(np.arange(len(shapes)), ORDERINGS[shapes])
        self._orderings = ORDERINGS[shapes]

    def chances(self, by_shape: Array) -> Array:
        """Returns each line-up's chance, if a shape is drawn by `by_shape` and then shuffled."""
        chances: Array = (by_shape / self._orderings)[self._rows]
        return chances


@lru_cache(maxsize=16)
def lineups_of(title: Title, figures: Figures) -> TitleLineups:
    return TitleLineups(title, figures)


def fitting(name: str, field: Field, place: int, digits: Array) -> Array:
    """Marks the line-ups that fit a habit. None fits if it can't arise, as "again" can't at a debut."""
    place = whose_last(name, field.records, place)
    return fits(name, digits, field.last_entry(place).digits if field.wrestlers[place].past else None)


def whose_last(name: str, records: Sequence[str], place: int) -> int:
    """The wrestler whose last entry the habit starts from: himself, or for "copy", whoever else won most."""
    others = (other for other in range(len(records)) if other != place)
    return max(others, key=lambda other: records[other].count("W")) if name == "copy" else place


def fits(name: str, digits: Array, last: Digits | None) -> Array:
    if name in BY_SHAPE:
        return BY_SHAPE[name](digits)
    if last is None:
        return np.zeros(len(digits), dtype=bool)
    found: Array = (digits == BY_LAST_ENTRY["again" if name == "copy" else name](np.array(last))).all(axis=1)
    return found


def known_habits(observation: Observation, field: Field) -> KnownHabits:
    """The habits that this seat knows of, for each wrestler of those stables."""
    stables = (stable for stable in observation.view.stables if observation.habits.get(stable.seat))
    return {
        place: observation.habits[stable.seat]
        for stable in stables
        for own, place in fields_of(observation.view, stable.wrestlers)
        if own.division == field.division
    }
