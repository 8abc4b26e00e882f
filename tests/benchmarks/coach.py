"""Prints the calibration of the coaches: what the coaches promise, against what then happens.

python -m tests.benchmarks.coach [SECTION ...] [--tables easy mixed] [--scale 0.1] [--seed N]
"""

import argparse
import time
from collections import defaultdict
from functools import lru_cache
from itertools import count, cycle, permutations, product
from math import prod
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from tests.contract.ladder import Bout, like_a_bot
from tests.contract.playthrough import bots_choose
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.cast import CAST
from yomiai.core.chance import Chance
from yomiai.core.coach import quality_of
from yomiai.core.options import complete
from yomiai.games.beauty.bots.player import BeautyBots
from yomiai.games.culprit.rules.rulebook import CARDS, exchange, loser, targets
from yomiai.games.culprit.rules.state import Hand, State

TABLES = (*LEVELS, "mixed")
EDGES = (0.1, 0.2, 0.3, 0.4, 0.6, 0.8)
REPLAYS = 6  # of each round of Beauty Contest, with the bots deciding afresh
PLAYER = 0


def bin_of(chance):
    return int(np.searchsorted(EDGES, chance, "right"))


class Reliability:
    """The outcomes of one match hang together, so the intervals treat a match as one observation."""

    def __init__(self):
        self.sums = defaultdict(lambda: defaultdict(lambda: np.zeros(3)))
        self.times = []

    def add(self, match, chance, happened, *rows):
        for row in (bin_of(chance), *rows):
            self.sums[row][match] += (1, chance, happened)

    def timed(self, work, *arguments):
        start = time.process_time()
        result = work(*arguments)
        self.times.append(1000 * (time.process_time() - start))
        return result

    def print(self):
        bounds = (0, *EDGES, 1)
        for row in sorted(self.sums, key=str):
            tries, said, happened = np.array(list(self.sums[row].values())).T
            gap = (happened.sum() - said.sum()) / tries.sum()
            error = 1.96 * np.sqrt(((happened - said - gap * tries) ** 2).sum()) / tries.sum()
            name = row if isinstance(row, str) else f"{bounds[row]:.0%} to {bounds[row + 1]:.0%}"
            print(
                f"  {name:12} said {said.sum() / tries.sum():6.1%}"
                f"  happened {100 * gap:+5.1f} ± {100 * error:.1f}"
                f"  n={tries.sum():.0f} in {len(tries)} matches"
            )
        print(
            "  ms of CPU: median {:.0f}, p99 {:.0f}, max {:.0f}".format(
                *np.percentile(self.times, (50, 99, 100))
            )
        )


class SharedReader:
    """A forecast is the same from every seat and in every replay, so it is worked out once a round."""

    def __init__(self, reader, view):
        self.at = lru_cache(lambda memory: reader.forecast(view, memory))

    def forecast(self, view, memory):
        return self.at(memory)


def seat_rivals(table, seats, dice):
    return {seat: dice.choice(LEVELS) if table == "mixed" else table for seat in range(1, seats)}


def beauty_match(table, match, dice, tally):
    """The player writes as a bot of a random level would, and asks nothing of a partner."""
    game, bots, coach = GAMES["beauty"], PACKAGES["beauty"].bots(), PACKAGES["beauty"].coach()
    seats, own_level = dice.choice((3, 4, 5, 5, 6, 8)), dice.choice(LEVELS)
    settings = {"mode": "survival", "lives": "7"} if dice.random() < 0.25 else {}
    rivals, present = seat_rivals(table, seats, dice), frozenset(range(seats))
    state, chances = game.start(complete(game.options, settings), seats), count(dice.getrandbits(48))
    while (step := game.step(state)) and PLAYER in state.living:
        choices = {}
        if step.prompts:
            observation = Observation(PLAYER, game.view(state), None, step.prompts[PLAYER])
            shared = BeautyBots(SharedReader(bots.reader, observation.view))
            own = shared.decide(own_level, observation, next(chances)).choice
            hint = tally.timed(coach.hint, observation, rivals, next(chances), own[:-1])
            by_bin = defaultdict(list)
            for number in range(observation.prompt.lowest, 101):
                if number not in observation.prompt.banned:
                    by_bin[bin_of(hint.chances[number])].append(number)
            for _ in range(REPLAYS):
                chance = Chance(next(chances), 0)
                choices = bots_choose(game, state, shared, rivals, chance)
                for number, *rows in (
                    *([dice.choice(ns)] for ns in by_bin.values()),
                    (hint.best[-1], "best"),
                ):
                    winners = game.resolve(
                        state, choices | {PLAYER: (*own[:-1], number)}, present, chance
                    ).answer
                    tally.add(match, hint.chances[number], PLAYER in winners, *rows)
            choices[PLAYER] = own
        state = game.resolve(state, choices, present, Chance(next(chances), 0)).state


def culprit_match(table, match, dice, tally):
    """The player points anywhere first, and then where the hint says, as the first hint assumes."""
    game, bots, coach = GAMES["culprit"], PACKAGES["culprit"].bots(), PACKAGES["culprit"].coach()
    seats = dice.choice((3, 4))
    rivals, present = seat_rivals(table, seats, dice), frozenset(range(seats))
    state, promised = game.start(complete(game.options, {}), seats), None
    while (step := game.step(state)) and PLAYER in state.living:
        chance = Chance(dice.getrandbits(48), 0)
        choices = bots_choose(game, state, bots, rivals, chance)
        if step.prompts:
            observation = Observation(
                PLAYER, game.view(state), game.private(state, PLAYER), step.prompts[PLAYER]
            )
            hint = tally.timed(coach.hint, observation, rivals, 0)
            if not state.hand.points:
                choices[PLAYER] = dice.choice(observation.prompt.targets)
                promised = hint.chances[choices[PLAYER]]
            else:
                for target, said in hint.chances.items():
                    safe = (
                        PLAYER not in game.resolve(state, choices | {PLAYER: target}, present, chance).answer
                    )
                    tally.add(match, said, safe, *(["best"] if target == hint.best else []))
                    if target == hint.best:
                        tally.add(match, promised, safe, "first move")
                choices[PLAYER] = hint.best
        state = game.resolve(state, choices, present, chance).state


def counted(observation, levels):
    """Each target's chance at the second exchange, from every deal and reply, by the plain rules."""
    hand, me, policies = observation.view.hand, observation.private.place, PACKAGES["culprit"].bots().policies
    players, moves = len(hand.seats), lru_cache(None)(exchange)
    survived, total = dict.fromkeys(observation.prompt.targets, 0), 0
    for deal in permutations(CARDS, players + 1):
        held = moves(hand.points[0]).apply(deal)
        if (deal[me], held[me]) != observation.private.seen:
            continue
        weight, replies = 1, []
        for place, seat in enumerate(hand.seats):
            if place == me:
                replies.append(dict.fromkeys(survived, 1))
                continue
            chances = policies[levels[seat], players].chances
            weight *= chances(place, [deal[place]], ())[hand.points[0][place]]
            replies.append(chances(place, [deal[place], held[place]], hand.points))
        total += weight
        for points in product(*replies):
            if loser(moves(points).apply(held), players) != me:
                survived[points[me]] += weight * prod(map(dict.get, replies, points))
    return {target: weight / total for target, weight in survived.items()}


def culprit_counted(table, count, seed):
    """Low chances are too rare to sample well, so the hint is also set against an exact count."""
    game, coach, gaps, low = GAMES["culprit"], PACKAGES["culprit"].coach(), [], 0
    for case in range(count):
        dice = Random(f"counted/{seed}/{table}/{case}")
        players = dice.choice((2, 3, 4))
        first = tuple(dice.choice(targets(players, place)) for place in range(players))
        state = State(players, None, hand=Hand(tuple(range(players)), tuple(dice.sample(CARDS, 5)), (first,)))
        observation = Observation(
            PLAYER, game.view(state), game.private(state, PLAYER), game.step(state).prompts[PLAYER]
        )
        rivals = seat_rivals(table, players, dice)
        said, truth = coach.hint(observation, rivals, 0).chances, counted(observation, rivals)
        gaps += [abs(said[target] - truth[target]) for target in truth]
        low += sum(chance < 0.4 for chance in truth.values())
    print(f"  {table}: largest gap {max(gaps):.0e} in {len(gaps)} chances, {low} of them below 40%")


def qualities(matches, seed):
    """The quality of each level's choices, in ladder matches against a rival of level `normal`."""
    for game, package in PACKAGES.items():
        scores = {}
        for level in LEVELS:
            bouts = (
                Bout(game, "kappa", like_a_bot(game, level), seed + n)
                for n in range(matches * (1 + 9 * (game == "culprit")))
            )
            rivals = dict.fromkeys((1, 2, 3), "normal")
            scores[level] = quality_of(
                [package.coach().grade(d, rivals, 0) for bout in bouts for d in bout.made[PLAYER]]
            )
        print(f"  {game}: {scores}", flush=True)


def hint_times(matches, seed):
    """A hint with its reason, in ladder matches against each rival in turn."""
    for game, package in PACKAGES.items():
        tally, player = Reliability(), like_a_bot(game, "normal")
        for n, rival in zip(range(matches * (1 + 3 * (game != "beauty"))), cycle(CAST)):
            rivals = dict(enumerate((CAST[rival].level, *package.ladder.table(rival).company), start=1))

            def play(observation, seed, coach=package.coach(), rivals=rivals, tally=tally, player=player):  # noqa: B008
                tally.timed(coach.hint, observation, rivals, seed)
                return player(observation, seed)

            Bout(game, rival, play, seed + n)
        print(f"  {game}, {len(tally.times)} hints:", end="")
        tally.print()


GAME_MATCHES = {"beauty": (beauty_match, 50), "culprit": (culprit_match, 3000)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sections", nargs="*", help="any of beauty, culprit, counts, grades, hints; all by default"
    )
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of matches")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    sections = arguments.sections or (*GAME_MATCHES, "counts", "grades", "hints")
    if unknown := set(sections) - {*GAME_MATCHES, "counts", "grades", "hints"}:
        parser.error(f"unknown section {unknown.pop()}")
    with threadpool_limits(1):
        for name, (play, matches) in GAME_MATCHES.items():
            for table in arguments.tables if name in sections else ():
                print(f"# {name} against {table}", flush=True)
                tally = Reliability()
                for match in range(max(1, round(matches * arguments.scale))):
                    play(table, match, Random(f"coach/{arguments.seed}/{table}/{match}"), tally)
                tally.print()
        if "counts" in sections:
            print("# counts", flush=True)
            for table in arguments.tables:
                culprit_counted(table, max(1, round(200 * arguments.scale)), arguments.seed)
        if "grades" in sections:
            print("# grades", flush=True)
            qualities(max(1, round(25 * arguments.scale)), arguments.seed)
        if "hints" in sections:
            print("# hints", flush=True)
            hint_times(max(1, round(26 * arguments.scale)), arguments.seed)
