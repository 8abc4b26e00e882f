"""Divisions to practise in, with people and the bots so far making their entries."""

import numpy as np
from numpy.random import Generator

from yomiai.core.bots import LEVELS
from yomiai.core.chance import Chance
from yomiai.games.sumo.bots.arrays import Entries, stacked
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.model import Model
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.bots.simulation import Simulation
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.party import STABLES, draw_field, party_stables
from yomiai.games.sumo.rules.state import State, Wrestler
from yomiai.games.sumo.rules.terms import AGES, DIVISIONS, MAX_PEOPLE, TITLES, Title
from yomiai.games.sumo.training.people import persons_entries

PARTY_SHARE = 0.2
DIVISION_SHARES = (0.64, 0.18, 0.18)
FEWEST_TITLED, MOST_TITLED = (0, 0, 2, 2), (3, 4, 3, 3)
PEOPLE_SHARE = 0.4
LEVEL_SHARES = (0.08, 0.08, 0.08, 0.76)  # of the others
INJURED_SHARE = 0.06


def simulate_field(model: Model, runs: int, rng: Generator) -> Simulation:
    field = _party(rng) if rng.random() < PARTY_SHARE else _division(rng)

    def entries(place: int) -> Entries:
        if rng.random() < PEOPLE_SHARE:
            return persons_entries(model, field, place, runs, rng)
        level = LEVELS[rng.choice(len(LEVELS), p=LEVEL_SHARES)]
        return Policy(model, SKILLS[level], field, place).draw(runs, rng)

    return Simulation(field, stacked([entries(place) for place in range(field.size)], runs))


def _party(rng: Generator) -> Field:
    people = int(rng.integers(MAX_PEOPLE)) + 1
    state = draw_field(State(people, None, party_stables(people)), Chance(int(rng.integers(2**32)), 0))
    return Field(state.wrestlers, state.figures)


def _division(rng: Generator) -> Field:
    figures, division = figures_of(), DIVISIONS[rng.choice(len(DIVISIONS), p=DIVISION_SHARES)]
    size = figures[f"division.{division}.size"]
    titles: list[Title] = []
    if division == "makuuchi":
        counts = rng.integers(FEWEST_TITLED, MOST_TITLED, endpoint=True)
        titles = [title for title, count in zip(TITLES, counts, strict=False) for _ in range(count)]
    titles += ["maegashira" if division == "makuuchi" else division] * (size - len(titles))
    ages = rng.choice(len(AGES), size, p=rng.dirichlet([figures[f"age.{a}.share"] / 8 for a in AGES]))
    points = rng.binomial(4, np.clip(rng.uniform(0, 1.25), 0, 1), size).tolist()
    stables, injured = rng.integers(STABLES, size=size).tolist(), rng.random(size) < INJURED_SHARE
    wrestlers = [
        Wrestler(n, Name("", ""), stables[n], title, AGES[ages[n]], bool(injured[n]), points[n])
        for n, title in enumerate(titles)
    ]
    return Field(wrestlers, figures)
