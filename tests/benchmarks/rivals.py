"""Prints the rivals' measurements: python -m tests.benchmarks.rivals [knowing|memory] [GAME ...]"""

import sys
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from tests.contract.ladder import Bout, like_a_bot, read_after
from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.core.habits import Habit
from yomiai.games.beauty.training import styles
from yomiai.games.beauty.training.casual import casual_table
from yomiai.games.beauty.training.people import Person

MATCHES = {"beauty": 40, "culprit": 400, "sumo": 30}  # against each rival
PEOPLE = {"beauty": (300, 12), "culprit": (60, 60), "sumo": (30, 8)}  # of each kind, and the matches of each
LEARNING = 6  # matches that the rivals have seen
STEADY = (styles.anchorer, styles.reasoner, styles.copier, styles.stubborn, styles.racer)


def points(values):
    return f"{100 * np.mean(values):+.1f} ± {196 * np.std(values, ddof=1) / len(values) ** 0.5:.1f}"


def knowing(game):
    """Master in the player's seat, with and without the rival's habit in mind, on the same seeds."""
    players, pairs = [like_a_bot(game, "master", knows=knows) for knows in (False, True)], []
    for index, rival in enumerate(PACKAGES[game].ladder.habits):
        seeds = range(1000 * index, 1000 * index + MATCHES[game])
        own = np.array([[Bout(game, rival, play, seed).ahead for play in players] for seed in seeds])
        print(f"  {rival:9} ahead {own.mean(axis=0).round(2)}  {points(own[:, 1] - own[:, 0])}", flush=True)
        pairs += [*own]
    pairs = np.array(pairs)
    print(f"{game}: ahead {pairs.mean(axis=0).round(3)}  {points(pairs[:, 1] - pairs[:, 0])}  n={len(pairs)}")


def someone(game, number, lasting):
    """Returns what makes them for a match, given its seed."""
    dice = Random(f"{game}/{number}")
    if game != "beauty":
        habit = Habit(dice.choice(list(PACKAGES[game].ladder.habits.values())), 0.8)
        return lambda seed: like_a_bot(game, "hard", (habit,) if lasting else ())
    family = dice.choice(STEADY)

    def make(seed):
        person = Person(family, Random(number)) if lasting else casual_table(1, Random(seed))[0]
        return lambda observation, seed: person(observation, Random(seed))

    return make


def memory(game):
    """How much more often a strong rival finishes ahead for remembering. A person is one observation."""
    strong, (people, matches) = [rival for rival in CAST if CAST[rival].remembers], PEOPLE[game]
    for lasting in (True, False):
        gains, found = [], 0
        for number in range(people):
            make, rival = someone(game, number, lasting), strong[number % len(strong)]
            read = read_after(game, make, LEARNING, number)
            seeds = range(1000 * number, 1000 * number + matches) if read else ()  # or else both play alike
            ahead = [sum(Bout(game, rival, make(n), n, known).ahead for n in seeds) for known in ((), read)]
            gains.append((ahead[0] - ahead[1]) / matches)
            found += bool(read)
        print(f"{game}, lasting habit {lasting}: read {found} of {people}; {points(gains)}", flush=True)


if __name__ == "__main__":
    sections = [f for f in (knowing, memory) if f.__name__ in sys.argv] or [knowing, memory]
    with threadpool_limits(1):
        for section in sections:
            for game in [game for game in PACKAGES if game in sys.argv] or PACKAGES:
                section(game)
