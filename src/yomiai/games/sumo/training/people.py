"""How people may enter, so that the bots don't learn only to beat each other."""

import numpy as np
from numpy.random import Generator

from yomiai.games.sumo.bots.arrays import BLANK, FIRST_COLUMN, Entries
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.model import KIT_SIZE, Model
from yomiai.games.sumo.bots.shapes import SHAPES, legal_shapes
from yomiai.games.sumo.rules.builds import builds_for
from yomiai.games.sumo.rules.strategies import LETTERS
from yomiai.games.sumo.rules.terms import COLUMNS

DABBLERS, DOUBLERS = 0.45, 0.4  # the rest tap a suggested build


def persons_entries(model: Model, field: Field, place: int, count: int, rng: Generator) -> Entries:
    """Draws a simulated person's entries.

    A dabbler takes any strategies, and a doubler doubles up on two columns; both have sound digits. The rest
    take a suggested build.
    """
    wrestler, kind = field.wrestlers[place], rng.random()
    order = rng.random((count, COLUMNS)).argsort(axis=1)
    if kind >= DABBLERS + DOUBLERS:
        builds = Entries.of([build.entry for build in builds_for(wrestler, field.figures)])
        return builds[rng.integers(len(builds.digits), size=count)].rearranged(order)
    shapes = legal_shapes(wrestler.title, field.figures)
    chances = model.equilibrium[shapes]
    digits = rng.permuted(SHAPES[rng.choice(shapes, count, p=chances / chances.sum())], axis=1)
    if kind < DABBLERS:
        letters = rng.integers(len(LETTERS), size=(count, KIT_SIZE))
    else:
        letters = FIRST_COLUMN + order[:, np.arange(KIT_SIZE) // 2]
    letters[:, wrestler.points :] = BLANK
    return Entries(digits, letters)
