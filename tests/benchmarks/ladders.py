"""Prints how hard each game's ladder is, and how a repeated sequence fares against rivals who remember.

python -m tests.benchmarks.ladders [beauty] [culprit] [sumo] [beauty-repeats] [culprit-repeats] [--matches N]
"""

import argparse
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from tests.benchmarks.beauty_bots import interval, shares
from tests.contract.ladder import PLAYER, Bout, like_a_bot
from tests.games.sumo import duels
from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.core.evidence import DOUBT
from yomiai.core.habits import firmest, remembered, summed
from yomiai.games.beauty.bots.levels import TEMPERAMENTS
from yomiai.games.beauty.bots.player import as_seen_by, respond
from yomiai.games.beauty.training import patterns
from yomiai.games.beauty.training.casual import casual_table

MATCHES = {"beauty": 24, "culprit": 200, "sumo": 40, "beauty-repeats": 10, "culprit-repeats": 60}
THIRDS = (slice(0, 4), slice(4, 9), slice(9, 13))  # the steps that take one, two and three stars
BY_HEART = ((22, 8, 2, 1, 0), (30, 22, 16, 12, 9))
FROM_A_WIN = 2  # how many more sequences are copied from a match that was won at the same table


def seeded(player):
    return lambda observation, seed: player(observation, Random(seed))


def casual(game, seed):
    """One of the game's simulated people. Dancing Culprit has none, so there it is a beginner."""
    if game == "sumo":
        return duels.casual(seed)
    return seeded(casual_table(1, Random(seed))[0]) if game == "beauty" else like_a_bot(game, "easy")


def reader(game, seed):
    """Has named the rival's habit, and plays as master would with that in mind.

    In Beauty Contest it always writes its best reply, where master would scatter so as not to be read.
    """
    if game != "beauty":
        return like_a_bot(game, "master", knows=True)
    temperament = replace(TEMPERAMENTS["master"], guards=False, stirring=0)

    def play(observation, seed):
        forecast = PACKAGES[game].bots().reader.forecast(observation.view)
        return respond(temperament, observation, as_seen_by(temperament, observation, forecast), seed).choice

    return play


def thirds(game, matches):
    """How often the player finishes ahead of the rival, which is what wins a star. A tie counts as half."""
    for player in (casual, reader):
        ahead = 100 * np.array(
            [
                [Bout(game, rival, player(game, n), 1000 * step + n).ahead for n in range(matches)]
                for step, rival in enumerate(PACKAGES[game].ladder.order)
            ]
        )
        by_third = "; ".join(interval(ahead[third].ravel()) for third in THIRDS)
        print(f"{game}, {player.__name__}: {by_third}. By step:", *ahead.mean(axis=1).round(), flush=True)


def from_the_third_match(game, rival, play, matches):
    """First places, in fair shares, once the rival has seen two matches of the same play."""
    seen = [Bout(game, rival, play, seed) for seed in (-1, -2)]
    past = [match for bout in seen if (match := bout.recalled()) is not None]
    habits = remembered(firmest(summed(bout.counts(PLAYER) for bout in seen), DOUBT))
    ends = (Bout(game, rival, play, seed, habits, past).standings for seed in range(matches))
    return [shares(PLAYER, [s for s, own in enumerate(end) if own.place == 1], len(end)) for end in ends]


def sequences(rival):
    bouts = (Bout("beauty", rival, reader("beauty", n), -3 - n) for n in range(100))
    won = (bout.recalled() for bout in bouts if bout.standings[PLAYER].place == 1)
    copied = ([number or 0 for number in next(won)] for _ in range(FROM_A_WIN))
    return [seeded(patterns.cycle(*numbers)) for numbers in (*BY_HEART, *copied)]


def pointings(rival):
    """In each exchange, always the victim or always the next player."""

    def player(moves):
        return lambda observation, seed: observation.prompt.targets[moves[len(observation.view.hand.points)]]

    return [player(moves) for moves in product((-1, 0), repeat=2)]


def repeats(game, matches):
    ladder = PACKAGES[game].ladder
    for rival in (rival for rival in ladder.order if CAST[rival].remembers):
        plays = {"beauty": sequences, "culprit": pointings}[game](rival)
        results = np.array([from_the_third_match(game, rival, play, matches) for play in plays])
        print(f"{game}, {rival}: {interval(results.ravel())}. Each:", *results.mean(1).round(2), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=list(MATCHES))
    parser.add_argument("--matches", type=int, help="for each rival, and each kind of player or sequence")
    arguments = parser.parse_args()
    with threadpool_limits(1):
        for section in arguments.sections:
            game, _, repeating = section.partition("-")
            (repeats if repeating else thirds)(game, arguments.matches or MATCHES[section])
