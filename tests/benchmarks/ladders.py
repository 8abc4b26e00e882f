"""Prints how hard the two short games' ladders are, and how a repeated sequence fares against memory.

python -m tests.benchmarks.ladders [beauty] [culprit] [repeater] [--matches N]
"""

import argparse
from dataclasses import replace
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from tests.benchmarks.beauty_bots import interval, shares
from tests.contract.ladder import PLAYER, Bout, like_a_bot
from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.games.beauty.training import patterns
from yomiai.games.beauty.training.casual import casual_table

MATCHES = {"beauty": 30, "culprit": 300, "repeater": 12}
THIRDS = (slice(0, 4), slice(4, 9), slice(9, 13))
SEQUENCES = ((22, 8, 2, 1, 0), (23, 13, 4, 5, 1), (30, 22, 16, 12, 9), (24, 40, 12, 28, 6))


def seeded(player):
    return lambda observation, seed: player(observation, Random(seed))


def casual(game, seed):
    """At cards, a beginner. In Beauty Contest, someone from the tables that are shaped on recorded games."""
    return like_a_bot(game, "easy") if game == "culprit" else seeded(casual_table(1, Random(seed))[0])


def reader(game, seed):
    """Has named the rival's habit, and plays the best reply that master's forecast gives with it."""
    play = like_a_bot(game, "master", knows=True)
    return lambda observation, seed: play(replace(observation, past={}), seed)


def thirds(game, matches):
    order = PACKAGES[game].ladder.order
    for player in (casual, reader):
        bouts = [
            [Bout(game, rival, player(game, n), 1000 * step + n) for n in range(matches)]
            for step, rival in enumerate(order)
        ]
        for name, measure in (
            ("ahead", lambda b: b.ahead),
            ("first", lambda b: b.standings[PLAYER].place == 1),
        ):
            results = np.array([[100 * measure(bout) for bout in row] for row in bouts])
            steps = " ".join(f"{row.mean():.0f}" for row in results)
            print(
                f"{game} {player.__name__} {name} %:",
                *(f"{interval(results[third].ravel())};" for third in THIRDS),
                steps,
                flush=True,
            )


def repeater(matches):
    """Each sequence is played twice, and then measured, in fair shares of first places."""
    for rival in (rival for rival in PACKAGES["beauty"].ladder.order if CAST[rival].remembers):
        results = []
        for sequence in SEQUENCES:
            play = seeded(patterns.cycle(*sequence))
            past = [Bout("beauty", rival, play, seed).recalled() for seed in (-1, -2)]
            ends = [Bout("beauty", rival, play, seed, past=past).standings for seed in range(matches)]
            results.append(
                [shares(PLAYER, [s for s, own in enumerate(end) if own.place == 1], len(end)) for end in ends]
            )
        print(
            f"{rival:9}{interval(np.ravel(results))}  by sequence {np.mean(results, axis=1).round(2)}",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=list(MATCHES))
    parser.add_argument("--matches", type=int, help="for each rival, and each kind of player or sequence")
    arguments = parser.parse_args()
    with threadpool_limits(1):
        for section in arguments.sections:
            count = arguments.matches or MATCHES[section]
            repeater(count) if section == "repeater" else thirds(section, count)
