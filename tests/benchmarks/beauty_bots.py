"""Prints the bots' measurements.

python -m tests.benchmarks.beauty_bots [SECTION ...] [--scale 0.1] [--models DIR]
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from threadpoolctl import threadpool_limits

from tests.games.beauty.measure import casual_facts, casual_game
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.paths import MODELS
from yomiai.games.beauty.bots import load_bots
from yomiai.games.beauty.bots.advice import answer_request
from yomiai.games.beauty.bots.player import BeautyBots, prompt_of
from yomiai.games.beauty.bots.search import good_choice
from yomiai.games.beauty.bots.trials import Trials
from yomiai.games.beauty.coach.appraisal import Appraisal
from yomiai.games.beauty.rules.view import view_of
from yomiai.games.beauty.training import patterns, styles
from yomiai.games.beauty.training.held_out_players import HELD_OUT_FAMILIES
from yomiai.games.beauty.training.matches import GAME, play_match
from yomiai.games.beauty.training.people import Person

MODES = ("standard", "survival")
SAMPLES = 40
PATTERNS = {
    **{f"always {n}": patterns.cycle(n) for n in (0, 8, 15, 22, 30, 100)},
    "0, 100, 0, ...": patterns.cycle(0, 100),
    **{f"{ratio} x last target": patterns.times_target(ratio) for ratio in (0.5, 0.65, 0.8, 1)},
    "last winner - 1": patterns.times_winner(1, -1),
}


class SharedReader:
    """Every seat's forecast is the same, so a table of bots needs to work it out only once."""

    def __init__(self, reader):
        self.reader, self.view, self.forecasts = reader, None, {}

    def forecast(self, view, memory):
        if view is not self.view:
            self.view, self.forecasts = view, {}
        if memory not in self.forecasts:
            self.forecasts[memory] = self.reader.forecast(view, memory)
        return self.forecasts[memory]


class Bench:
    def __init__(self, models, scale):
        self.bots = load_bots(models)
        self.shared = BeautyBots(SharedReader(self.bots.reader))
        self.scale = scale

    def bot(self, level):
        return lambda observation, dice: self.shared.decide(level, observation, dice.getrandbits(48)).choice

    def trials(self, name, count):
        return [Random(f"benchmark/{name}/{n}") for n in range(max(2, round(count * self.scale)))]

    def contest(self, name, hero, rival, count, mode="standard", sizes=(4, 5, 6)):
        """One hero against rivals, each made by a function of the dice."""
        firsts, rounds = [], []
        for dice in self.trials(name, count):
            size = dice.choice(sizes)
            seat = dice.randrange(size)
            players = [(hero if other == seat else rival)(dice) for other in range(size)]
            state = play_match(players, {"mode": mode}, dice.getrandbits(48))
            leaders = [s for s, standing in enumerate(GAME.standings(state)) if standing.place == 1]
            firsts.append(shares(seat, leaders, size))
            rounds.append(np.mean([shares(seat, past.winners, size) for past in state.history]))
        of_rounds = f"  rounds {interval(rounds)}" if mode == "standard" else ""
        print(f"{name:42} first places {interval(firsts)}{of_rounds}  n={len(firsts)}", flush=True)

    def adviser(self, observation, dice):
        """Master, told only what a request to `advise` holds."""
        view = observation.view
        request = {"players": len(view.scores), "seat": observation.seat, "rounds": view.rounds}
        request |= {key: msgspec.to_builtins(getattr(view.round, key)) for key in ("rules", "die", "pairs")}
        return self.advise(request, [past.sheet for past in view.history], dice)

    def advise(self, request, sheets, dice):
        history = [as_case(sheet) for sheet in sheets]
        request = {**request, "level": "master", "history": history, "seed": dice.getrandbits(48)}
        return tuple(answer_request(request, self.bots)["numbers"])


def as_case(sheet):
    case = msgspec.to_builtins(sheet)
    return {**case, "numbers": list(sheet.numbers.values()), "zombies": list(sheet.zombies.values())}


def shares(seat, winners, size):
    """In fair shares. A tie is split."""
    return size / len(winners) if seat in winners else 0


def interval(values):
    return f"{np.mean(values):.2f} ± {1.96 * np.std(values, ddof=1) / len(values) ** 0.5:.2f}"


def strength(bench):
    known = styles.TRAINING_FAMILIES

    def held_out(dice):
        return Person(dice.choice(HELD_OUT_FAMILIES), dice)

    def acquaintance(dice):
        return Person(dice.choices(list(known), list(known.values()))[0], dice)

    bench.contest("master v held-out families", lambda _: bench.adviser, held_out, 800)
    bench.contest("master v training families", lambda _: bench.adviser, acquaintance, 300)
    bench.contest(
        "0.8 x last target v held-out families", lambda _: patterns.times_target(0.8), held_out, 800
    )


def casual(bench):
    """The hero takes a seat in a finished game without extra rules: as in a recording, nobody reacts."""
    for fact, figures in casual_facts(900).items():
        print(f"{fact:12}", np.round(figures, 3))
    for name, hero in (("master", bench.adviser), ("0.8 x last target", patterns.times_target(0.8))):
        in_a_recording(bench, name, hero)


def in_a_recording(bench, name, hero, count=600):
    won = {4: [], 8: []}
    for index, dice in enumerate(bench.trials("casual", count)):
        size = (4, 8)[index % 2]
        _, *others = casual_game(size, dice).T.tolist()
        players = [hero, *(patterns.cycle(*numbers) for numbers in others)]
        history = play_match(players, {}, 0, 8, extra_rules=False).history
        won[size].append(np.mean([shares(0, past.winners, size) for past in history]))
    by_size = "  ".join(f"of {size}: {interval(own)}" for size, own in won.items())
    print(f"{name:18} rounds {interval(won[4] + won[8])}  {by_size}  n={len(won[4] + won[8])}", flush=True)


def exploiter(bench):
    """Asks each master for its number many times over, and writes the best reply to those answers."""

    def reply(observation, dice):
        view, random = observation.view, np.random.default_rng(dice.getrandbits(48))
        known = {}
        for seat in set(view.living) - {observation.seat}:
            theirs = Observation(seat, view, None, prompt_of(view, seat))
            known[seat] = random.choice([bench.bot("master")(theirs, dice) for _ in range(SAMPLES)], 1000)
        appraisal = Appraisal(
            observation, Trials.draw(view, bench.shared.reader.forecast(view, 13), 1000, random, known)
        )
        return good_choice(observation.prompt, appraisal.chances, 0, random)

    for masters in (3, 2):
        master = bench.bot("master")
        bench.contest(
            f"best reply v {masters} masters",
            lambda _: reply,
            lambda _, m=master: m,
            40,
            sizes=(masters + 1,),
        )


def ladder(bench):
    for mode in MODES:
        for lower, higher in pairwise(LEVELS):
            hero, rival = (lambda _, level=level: bench.bot(level) for level in (higher, lower))
            count = 600 if higher == "master" else 200  # the narrowest gap needs the most matches
            bench.contest(f"{higher} v {lower}, {mode}", hero, rival, count, mode)
    for name, family in (("child", styles.child), ("casual player", styles.casual)):
        bench.contest(f"{name} v easy", lambda d, f=family: Person(f, d), lambda _: bench.bot("easy"), 400)


def liveliness(bench):
    for level in LEVELS:
        targets = []
        for dice in bench.trials(f"lively {level}", 80):
            state = play_match([bench.bot(level)] * dice.randint(3, 8), {}, dice.getrandbits(48))
            targets += [float(shown) for shown in view_of(state).targets[6:] if shown != "–"]
        low, middle, high = np.percentile(targets, (25, 50, 75))
        print(f"{level:8} target in rounds 7-12: median {middle:.1f}, quartiles {low:.1f} and {high:.1f}")


def farming(bench):
    for mode, count in zip(MODES, (120, 50), strict=True):
        for name, pattern in PATTERNS.items():
            hero, rival = (lambda _, p=player: p for player in (pattern, bench.bot("master")))
            bench.contest(f"{name} v masters, {mode}", hero, rival, count, mode, sizes=(3, 4, 5))


def survival(bench):
    lengths, unfinished = [], 0
    for dice in bench.trials("survival", 1000):
        players = [bench.bot(level) for level in dice.choices(LEVELS, k=dice.randint(3, 8))]
        settings = {"mode": "survival", "lives": dice.choice(("5", "7", "10"))}
        state = play_match(players, settings, dice.getrandbits(48))
        lengths.append(len(state.history))
        unfinished += not state.over
    spread = "/".join(f"{value:.0f}" for value in np.percentile(lengths, (0, 50, 99, 100)))
    print(f"survival rounds min/median/p99/max {spread}; unfinished {unfinished}  n={len(lengths)}")


def speed(bench):
    for size, count in ((6, 60), (16, 30)):
        times = []

        def timed(observation, dice, times=times):
            start = time.perf_counter()
            choice = bench.bots.decide("master", observation, 0).choice
            times.append(1000 * (time.perf_counter() - start))
            return choice

        for dice in bench.trials(f"speed {size}", count):
            players = [timed, *(Person(styles.casual, dice) for _ in range(size - 1))]
            play_match(players, {"mode": dice.choice(MODES)}, dice.getrandbits(48))
        middle, slow = np.percentile(times, (50, 99))
        print(f"master at {size} seats: median {middle:.0f} ms, p99 {slow:.0f} ms  n={len(times)}")


SECTIONS = {
    f.__name__: f for f in (strength, casual, exploiter, ladder, liveliness, farming, survival, speed)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of matches")
    parser.add_argument("--models", type=Path, default=MODELS)
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - SECTIONS.keys():
        parser.error(f"unknown section {unknown.pop()}")
    with threadpool_limits(1):
        for section in arguments.sections or SECTIONS:
            print(f"# {section}", flush=True)
            SECTIONS[section](Bench(arguments.models, arguments.scale))
