"""The bots of the family basho: python -m tests.benchmarks.sumo_duels [PART ...]"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np

from tests.contract.ladder import Bout
from tests.games.sumo import duels
from tests.games.sumo.duels import casual, with_points
from tests.games.sumo.seated import BOTS
from tests.table.party import Party
from tests.table.playlist import play
from yomiai.catalog import PACKAGES
from yomiai.core.bots import LEVELS
from yomiai.core.cast import CAST
from yomiai.games.sumo.bots.duel.lineups import Strengths, lineups_adding_to
from yomiai.games.sumo.bots.duel.patterns import Situation
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.training import duelists
from yomiai.games.sumo.training.reader import examples

SUMO, LINEUPS = PACKAGES["sumo"], lineups_adding_to(24)


def percent(records, since=0):
    """With twice the standard error between basho."""
    shares = [record[since:].count("W") / len(record[since:]) for record in records]
    return f"{100 * np.mean(shares):.0f}% ±{200 * np.std(shares) / len(shares) ** 0.5:.0f}"


def best_counter_to_counters(situation, random):
    """One of the ten line-ups that beat the most of all those that beat his own last."""
    if not situation.own:
        return duelists.anything(situation, random)
    beating = LINEUPS.plain.chances(Strengths.of(np.array(situation.own[-1:])))
    chances = LINEUPS.plain.chances(Strengths.of(LINEUPS.sample(beating / beating.sum(), 256)))
    return LINEUPS.listed[random.choice(np.argsort(-chances)[:10].tolist())]


def rules(basho=100):
    styles = duels.RULES | {"counter his counter, perfectly": best_counter_to_counters}
    for name, style in styles.items():
        found = {
            level: percent([duels.head_to_head(duels.by_style(style, n), level, n) for n in range(basho)])
            for level in ("easy", "master")
        }
        print(name, found, flush=True)


def fixed(tried=60, basho=4, again=60):
    """After day 1 against master: some well-known line-ups, and the luckiest of a random sample."""

    def records(digits, seeds):
        return [duels.head_to_head(lambda *_: (Entry(digits),), "master", seed) for seed in seeds]

    sample = Random(0).sample(LINEUPS.listed, tried)
    luckiest = max(
        sample, key=lambda digits: "".join(r[1:] for r in records(digits, range(basho))).count("W")
    )
    for digits in ((5, 5, 5, 5, 4), (8, 7, 7, 1, 1), (9, 9, 4, 1, 1), (6, 6, 6, 5, 1), luckiest):
        print(digits, percent(records(digits, range(basho, basho + again)), since=1), flush=True)


def reading(basho=150):
    """How many times likelier than a blind draw the reader makes fresh simulated people's entries."""
    features, explained = examples(basho, 1, lambda *_: None)
    for name, chances in (
        ("reader", BOTS.reader.patterns(features)),
        ("equal weights", 1 / explained.shape[1]),
    ):
        print(name, f"{np.exp(np.log((chances * explained).sum(axis=1)).mean()):.1f}×")


def memory(players=12):
    """Someone who enters the same five line-ups in every basho, against each rival who remembers."""
    for rival in (rival for rival in SUMO.ladder.order if CAST[rival].remembers):
        ahead = []
        for seed in range(players):
            random, past = Random(seed), []
            sequence = [duelists.anything(Situation(24, (), ()), random) for _ in range(5)]
            for match in range(4):
                bout = Bout("sumo", rival, _repeating(sequence, random), 4 * seed + match, past=past)
                past.append(bout.recalled())
                ahead.append(bout.ahead)
        shares = np.reshape(ahead, (-1, 4)).mean(axis=0)
        print(rival, "basho won, in each match:", *(f"{share:.0%}" for share in shares), flush=True)


def _repeating(sequence, random):
    return lambda seen, _: with_points(sequence[seen.view.day], seen, random)


def hints(basho=12):
    """CPU time for a hint with its reason, at Owl's table, which has the most strategies to weigh."""
    times = []
    for seed in range(basho):
        for decided in Bout("sumo", "master", casual(seed), seed).made[0]:
            start = time.process_time()
            SUMO.coach().hint(decided.observation, {1: "master"}, seed, decided.choice)
            times.append(1000 * (time.process_time() - start))
    print(f"median {np.median(times):.0f} ms, p99 {np.percentile(times, 99):.0f} ms")


def calibration(basho=8):
    """The coach's chance for casual players' entries against every rival, beside how often they won."""
    rows = []
    for number, rival in enumerate(SUMO.ladder.order * basho):
        bout = Bout("sumo", rival, casual(number), number)
        for decided in bout.made[0]:
            grade = SUMO.coach().grade(decided, {1: CAST[rival].level}, 0)
            rows.append((grade.chance, SUMO.coach().luck(decided, grade, bout.end).got))
    said, won = np.array(rows).T
    for name, among in (("all", said >= 0), ("under 35%", said < 0.35), ("over 65%", said > 0.65)):
        print(f"{name}: said {said[among].mean():.0%}, won {won[among].mean():.0%}, n={among.sum()}")


def levels(basho=60):
    for level in LEVELS:
        print(level, percent([duels.head_to_head(casual(n), level, n) for n in range(basho)], since=1))


def minutes(seeds=10):
    """Whole basho at a real table, with the simulated people of `tests.table.playlist`."""
    for people in (2, 3, 4, 5, 6, 7, 8, 16):
        runs = []
        for seed in range(seeds):
            with tempfile.TemporaryDirectory() as folder:
                table = Party(Path(folder), seed=seed)
                guests = [table.guest(f"Guest{n}") for n in range(people)]
                table.tv.do("configure", playlist=False).do("configure", game="sumo").do("start")
                runs.append(play(table, guests, Random(seed)))
                table.database.close()
        seconds, waits = np.array(runs).T
        took = f"{seconds.mean() / 60:.1f} min, at most {seconds.max() / 60:.1f}"
        print(f"{people} people: {took}; longest wait {waits.max():.0f} s", flush=True)


PARTS = {part.__name__: part for part in (rules, fixed, reading, levels, memory, calibration, hints, minutes)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
