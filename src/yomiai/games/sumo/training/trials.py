"""Trying kits of strategies in rehearsed basho: to find the good ones, and to teach the network."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from yomiai.games.sumo.bots.arrays import Array, Entries, encoded
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.model import KIT_SIZE, Model, features_of
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.bots.shapes import SHAPES, legal_shapes, shape_of
from yomiai.games.sumo.bots.simulation import Simulation
from yomiai.games.sumo.rules.strategies import LETTERS, SAVINGS

IN_THE_RING = LETTERS.replace(SAVINGS, "")
PLAIN_KITS = ("", *(letter * copies for copies in (1, 2, KIT_SIZE) for letter in IN_THE_RING))
BEAM = 8
VOTES = 4  # for kits of each size, from one search
RUNS_A_LESSON = 6


def some_places(field: Field, count: int, rng: Generator) -> list[int]:
    """Samples wrestlers from a field, favouring the rare titles."""
    odds = np.bincount(field.titles)[field.titles] ** -0.4
    return [int(place) for place in rng.choice(field.size, count, replace=False, p=odds / odds.sum())]


def search_kits(model: Model, simulation: Simulation, place: int, rng: Generator) -> Counter[str]:
    """A beam search for one wrestler and line-up. The best few kits of each size get a vote."""
    shapes = np.repeat(_masters_shapes(model, simulation.field, place, 1, rng), simulation.runs)
    votes: Counter[str] = Counter()
    beams = [[""]]  # by size
    for size in range(1, KIT_SIZE + 1):
        # A strategy may be worth little until its copies add up to a whole digit.
        grown = (kit + letter * (size - len(kit)) for beam in beams for kit in beam for letter in IN_THE_RING)
        kits = sorted({"".join(sorted(kit)) for kit in grown})
        shares = _tried(simulation, place, shapes, encoded(kits, KIT_SIZE)).mean(axis=1)
        beams.append([kits[index] for index in np.argsort(-shares, kind="stable")[:BEAM]])
        votes.update(beams[-1][:VOTES])
    return votes


def shortlist(votes: Counter[str], pairs: int) -> Array:
    """Picks the kits to keep: every single strategy, and the most voted of two, three and four."""
    ranked = [kit for kit, _ in votes.most_common()]
    longer = [
        [kit for kit in ranked if len(kit) == size][: pairs * (size - 1)] for size in range(2, KIT_SIZE + 1)
    ]
    return encoded(["", *IN_THE_RING, *(kit for kits in longer for kit in kits)], KIT_SIZE)


def lessons_from(
    model: Model, simulation: Simulation, place: int, kits: Array, rng: Generator
) -> tuple[Array, Array]:
    """The features of some shapes, half of them the master's, and the share that each won with each kit."""
    field, count = simulation.field, simulation.runs // RUNS_A_LESSON
    any_shapes = rng.choice(legal_shapes(field.wrestlers[place].title, field.figures), count // 2)
    shapes = np.append(any_shapes, _masters_shapes(model, field, place, count - count // 2, rng))
    shares = _tried(simulation, place, shapes.repeat(RUNS_A_LESSON), kits)
    return features_of(field, place, shapes), shares.reshape(len(kits), count, -1).mean(axis=2).T


def _masters_shapes(model: Model, field: Field, place: int, count: int, rng: Generator) -> Sequence[int]:
    entries = Policy(model, SKILLS["master"], field, place).draw(count, rng)
    return [shape_of(digits) for digits in entries.digits.tolist()]


def _tried(simulation: Simulation, place: int, shapes: Array, kits: Array) -> Array:
    """Returns the share of bouts won with each kit and shape. Rivals shuffle, so shapes needn't."""
    digits = np.tile(SHAPES[shapes], (len(kits), 1, 1))
    return simulation.shares(place, Entries(digits, np.tile(kits[:, None], (1, len(shapes), 1))))
