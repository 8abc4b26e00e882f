"""Prints the bots' measurements: `python -m tests.benchmarks.culprit_bots [MODELS]`."""

import sys
from functools import partial
from itertools import permutations
from math import prod
from pathlib import Path
from timeit import repeat

from tests.games.culprit import measure
from tests.games.culprit.support import survival_chances
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.paths import MODELS
from yomiai.games.culprit.bots import load_bots
from yomiai.games.culprit.bots.advice import answer_request
from yomiai.games.culprit.game import Culprit
from yomiai.games.culprit.rules.state import Hand, State

SIZES = (2, 3, 4)


def report(title, header, rows):
    print(f"\n{title}\n")
    for cells in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(cells), "|")


def strength(bots):
    advisers = {"random": measure.at_random} | dict.fromkeys(LEVELS, partial(answer_request, bots=bots))
    tables = {
        level: {players: measure.strategies(measure.ask(advise, level, players)) for players in SIZES}
        for level, advise in advisers.items()
    }
    for title, figure in (
        ("Gain of a perfect opponent, in points, in its best seat", measure.best_response_gain),
        ("Worst shortfall of a second choice at its own table, in points", measure.worst_regret),
    ):
        rows = [
            [level, *(f"{max(figure(by_size[n], seat) for seat in range(n)):.3f}" for n in SIZES)]
            for level, by_size in tables.items()
        ]
        report(title, ["Table", *(f"{n} players" for n in SIZES)], rows)

    rows = []
    for lone, others in permutations(tables, 2):
        hands = [measure.lone_survival(tables[lone][n], tables[others][n]) for n in SIZES]
        # Whoever goes out, the lone player is left among the same level, so its chances multiply.
        rows.append([lone, others, *(f"{100 * p:.2f}" for p in (*hands, prod(hands[:2]), prod(hands)))])
    header = ["One", "Among", *(f"Hand of {n}" for n in SIZES), "Match of 3", "Match of 4"]
    report("Hands survived and matches won, in percent", header, rows)


def speed(models, bots):
    game, points = Culprit(), ((1, 2, 4, 4),)
    state = State(4, None, hand=Hand((0, 1, 2, 3), (1, 2, 3, 4, 5), points))
    observation = Observation(0, game.view(state), game.private(state, 0), game.step(state).prompts[0])
    calls = {
        "load_bots, again": partial(load_bots, models),
        "decide": partial(bots.decide, "master", observation, 1),
        "survival_chances, first exchange": partial(
            survival_chances, bots.policies["master", 4], 0, (1,), ()
        ),
        "survival_chances, second exchange": partial(
            survival_chances, bots.policies["master", 4], 0, (1, 2), points
        ),
    }
    rows = [
        [name, f"{1000 * sorted(repeat(call, number=1, repeat=21))[10]:.2f}"] for name, call in calls.items()
    ]
    report("Median times with four players", ["Call", "ms"], rows)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else MODELS
    loaded = load_bots(folder)
    strength(loaded)
    speed(folder, loaded)
