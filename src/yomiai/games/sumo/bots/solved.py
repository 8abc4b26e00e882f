"""Drawing from the solved games, and what a family basho's later acts add to them."""

from functools import lru_cache

import numpy as np
from numpy.random import Generator

from yomiai.games.sumo.bots.arrays import BLANK, Array, Entries, picks, stacked
from yomiai.games.sumo.bots.effects import by_record, numbered
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.model import FAMILY, KIT_SIZE, Model
from yomiai.games.sumo.bots.shapes import SHAPES, legal_shapes
from yomiai.games.sumo.bots.simulation import Simulation
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.terms import COLUMNS

RUNS = 120
PLANS = 3  # besides the solved mix
ROUNDS = 2
SLACK = 0.02


def is_solved(figures: Figures) -> bool:
    """Whether the solved entries are still legal under an organiser's figures."""
    shipped = figures_of()
    legal = [key for key in figures.values if key.startswith("entry.") or key.endswith((".sum", ".cost"))]
    return all(figures[key] == shipped[key] for key in legal)


def solved_draws(model: Model, field: Field, place: int, points: int, count: int, rng: Generator) -> Entries:
    if not (field.acts and field.records[place]):
        return _draws(model, field, place, points, None, count, rng)
    letters, chances = _plans(model, field)[place]
    drawn = stacked([_draws(model, field, place, points, letter, count, rng) for letter in letters], count)
    return drawn[picks(chances, count, rng), np.arange(count)]


def _draws(
    model: Model, field: Field, place: int, points: int, letter: int | None, count: int, rng: Generator
) -> Entries:
    """Draws entries from a solved game. With a `letter`, every point goes on that strategy.

    Such a strategy adds to all five columns, so the digits are drawn as if there were no points.
    """
    if letter is None and points:
        entries, chances = model.solved(FAMILY if field.acts else field.titles[place], points)
        entries = entries[picks(chances, count, rng)]
    else:
        shapes = legal_shapes(field.wrestlers[place].title, field.figures)
        kit = [BLANK if letter is None else letter] * points + [BLANK] * (KIT_SIZE - points)
        entries = Entries(
            SHAPES[shapes[picks(model.equilibrium[shapes], count, rng)]], np.tile(kit, (count, 1))
        )
    return entries.rearranged(rng.random((count, COLUMNS)).argsort(axis=1))


@lru_cache(maxsize=4)
def _plans(model: Model, field: Field) -> list[tuple[list[int | None], Array]]:
    """Weighs the ways to spend points in a later act, when the records make some strategies certain."""
    rng, places = np.random.default_rng(0), range(field.size)
    letters: list[list[int | None]] = [[None, *_promising(field, place)] for place in places]
    points = [min(wrestler.points, KIT_SIZE) for wrestler in field.wrestlers]
    drawn = [
        stacked([_draws(model, field, p, points[p], c, RUNS, rng) for c in letters[p]], RUNS) for p in places
    ]
    chances = [np.ones(len(own)) / len(own) for own in letters]
    for _ in range(ROUNDS):
        chosen = [drawn[p][picks(chances[p], RUNS, rng), np.arange(RUNS)] for p in places]
        simulation = Simulation(field, stacked(chosen, RUNS))
        shares = [simulation.shares(p, drawn[p]).mean(axis=1) for p in places]
        chances = [np.exp((own - own.max()) / SLACK) for own in shares]
    return list(zip(letters, chances, strict=True))


def _promising(field: Field, place: int) -> list[int]:
    """The strategies that would lift him most over this act's possible results."""
    table, start = by_record(field.figures, field.division), numbered(field.records[place])
    lifts = sum(table[:, start << day : (start + 1) << day].mean(axis=1) for day in range(field.bouts))
    return [
        int(letter) for letter in np.argsort(-np.asarray(lifts), kind="stable")[:PLANS] if letter != BLANK
    ]
