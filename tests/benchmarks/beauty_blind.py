"""How well five numbers learned by heart do against two masters who have never met the player.

python -m tests.benchmarks.beauty_blind [--particles N] [--matches N] [NUMBER ...]

Without numbers, a beam search finds the best ones first. They then play fresh seeds through `advise`.
"""

import argparse
from itertools import product
from random import Random

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from tests.benchmarks.beauty_bots import Bench, interval, shares
from yomiai.core.bots import Observation
from yomiai.core.chance import Chance
from yomiai.core.paths import MODELS
from yomiai.games.beauty.bots.kernel import Rounds, judge_many
from yomiai.games.beauty.training import patterns
from yomiai.games.beauty.training.matches import GAME, play_match

QUICK = {"mode": "standard", "rounds": "5", "clock": "off"}
SEATS, BEAM, BRANCHES = frozenset(range(3)), 5, 3


def go(state, choices):
    return GAME.resolve(state, choices, SEATS, Chance(0, 0)).state


def masters_numbers(bench, state, dice):
    view, prompts = GAME.view(state), GAME.step(state).prompts
    return [bench.bot("master")(Observation(seat, view, None, prompts[seat]), dice)[0] for seat in (1, 2)]


def winners_for_each_number(theirs):
    """[seat, own number, match]"""
    numbers = np.zeros((1, 3, 101, len(theirs)), np.int16)
    numbers[0, 0], numbers[0, 1:] = np.arange(101)[:, None], np.transpose(theirs)[:, None]
    none = np.zeros(1, np.int16)
    return judge_many(Rounds(numbers, (), 1, 0, (), none, none, none)).winners


def search(bench, particles):
    """Each candidate carries its own matches. It grows by the best next number, and by some unlike it."""
    dice, start = Random(0), replace(GAME.start(QUICK, 3), script={})
    beam = [((), [start] * particles)]
    for number in range(1, 6):
        grown = []
        for sequence, states in beam:
            states = [go(state, {}) for state in states]
            theirs = [masters_numbers(bench, state, dice) for state in states]
            before = np.transpose([state.scores for state in states])[:, None]
            scores = before + 2 * states[0].round.multiplier * winners_for_each_number(theirs)
            odds = np.exp((scores - scores.max(axis=0)) / (0.01 if number == 5 else 2.5))
            worth = (odds[0] / odds.sum(axis=0)).mean(axis=1)
            for _ in range(BEAM if number == 1 else BRANCHES):
                own = int(worth.argmax())
                grown.append((worth[own], (*sequence, own), states, theirs))
                worth[np.abs(np.arange(101) - own) <= own // 6] = -1
        beam = [
            (
                sequence,
                [
                    go(s, {0: sequence[-1:], 1: (a,), 2: (b,)})
                    for s, (a, b) in zip(states, theirs, strict=True)
                ],
            )
            for _, sequence, states, theirs in sorted(grown, key=lambda entry: -entry[0])[:BEAM]
        ]
    return [sequence for sequence, _ in beam]


def first_places(bench, sequence, matches, extra_rules):
    firsts = []
    for seed in range(matches):
        players = [patterns.cycle(*sequence), bench.adviser, bench.adviser]
        state = play_match(players, QUICK, seed, extra_rules=extra_rules)
        firsts.append(shares(0, [s for s, own in enumerate(GAME.standings(state)) if own.place == 1], 3))
    return interval(firsts)


def opening(bench, matches):
    dice, state = Random(1), go(GAME.start(QUICK, 3), {})
    won = winners_for_each_number([masters_numbers(bench, state, dice) for _ in range(matches)])[0].mean(
        axis=1
    )
    return int(won.argmax()), float(won.max())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int)
    parser.add_argument("--particles", type=int, default=200, help="matches behind each candidate")
    parser.add_argument("--matches", type=int, default=600)
    arguments = parser.parse_args()
    with threadpool_limits(1):
        bench = Bench(MODELS, 1)
        print("round 1: {} wins {:.0%}".format(*opening(bench, arguments.matches)), flush=True)
        sequences = [arguments.numbers] if arguments.numbers else search(bench, arguments.particles)[:2]
        for rules, sequence in product((False, True), sequences):
            share = first_places(bench, sequence, arguments.matches, rules)
            print(sequence, "with extra rules:" if rules else "plain:", share, "of first places", flush=True)
