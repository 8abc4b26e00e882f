"""The ways in which someone may choose today's digits. Each is a mix of line-ups, given what is public."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.lineups import Lineups, Strengths, lineups_adding_to, normalised
from yomiai.games.sumo.bots.habits import BY_SHAPE
from yomiai.games.sumo.bots.shapes import shape_of
from yomiai.games.sumo.rules.lineups import Digits

BY_OWN = ("again", "alternate", "earlier", "nudge", "shuffle", "mirror", "shift", "outguess", "outguess_well")
BY_RIVAL = ("copy", "counter", "counter_narrowly", "counter_widely", "counter_all")
BY_NOTHING = ("any", "three_big", "balanced", *BY_SHAPE)
PATTERNS = (*BY_NOTHING, *BY_OWN, *BY_RIVAL)
COUNTERS_IMAGINED = 64


@dataclass(frozen=True)
class Situation:
    """What a player can see before one day's entry."""

    total: int
    own: tuple[Digits, ...]  # their earlier entries, oldest first
    rival: tuple[Digits, ...]  # those of today's opponent
    won: bool = False  # yesterday


@lru_cache(maxsize=6)
def pattern_mixes(situation: Situation) -> Array:
    """A mix for each of PATTERNS. A pattern that doesn't arise, as "again" on day 1, is the uniform mix."""
    lineups = lineups_adding_to(situation.total)
    own = _by_own(lineups, situation.own) if situation.own else [lineups.uniform] * len(BY_OWN)
    rival = _by_rival(lineups, situation.rival) if situation.rival else [lineups.uniform] * len(BY_RIVAL)
    return np.array([*_by_nothing(lineups), *own, *rival], dtype=np.float32)


@lru_cache(maxsize=512)
def likelihoods(situation: Situation, digits: Digits) -> Array:
    """For each pattern, how many times likelier it makes these digits than a blind draw does."""
    lineups = lineups_adding_to(situation.total)
    ratios: Array = pattern_mixes(situation)[:, lineups.index[digits]] * len(lineups.listed)
    return ratios


@cache
def _by_nothing(lineups: Lineups) -> list[Array]:
    digits = lineups.digits
    three_big = np.sort(digits)[:, 2] - np.sort(digits)[:, 1] >= 4
    balanced = np.exp(-digits.var(axis=1))
    return [lineups.uniform, *map(normalised, (three_big, balanced, *(f(digits) for f in BY_SHAPE.values())))]


def _by_own(lineups: Lineups, own: tuple[Digits, ...]) -> list[Array]:
    last = own[-1]
    moves = np.abs(lineups.digits - last).sum(axis=1) / 2
    # He expects to be countered, and so answers the line-ups that beat his last.
    counters = lineups.sample(
        normalised(sum(_by_rival(lineups, (last,))[1:4], np.zeros(1))), COUNTERS_IMAGINED
    )
    outguessing = lineups.plain.chances(Strengths.of(counters))
    return [
        lineups.only(last),
        lineups.only(own[-2]) if own[1:] else lineups.uniform,
        np.mean([lineups.only(digits) for digits in own], axis=0),
        normalised(np.exp(-1.5 * moves) * (moves > 0)),
        normalised(lineups.shapes == shape_of(last)),
        lineups.only(last[::-1]),
        lineups.only((last[-1], *last[:-1])),
        normalised(np.exp(12 * outguessing)),
        normalised(np.exp(45 * outguessing)),
    ]


def _by_rival(lineups: Lineups, rival: tuple[Digits, ...]) -> list[Array]:
    last = np.array(rival[-1:])
    margins, wins = lineups.digits - last, lineups.plain.chances(Strengths.of(last))
    # People take the three columns that are cheapest to win, and give up the others.
    cheapest = margins[:, np.argsort(last[0], kind="stable")[:3]]
    return [
        lineups.only(rival[-1]),
        normalised(wins),
        normalised(wins * np.exp(2.5 * (cheapest > 0).sum(axis=1) + (margins == 1).sum(axis=1))),
        normalised(wins * np.exp(2.0 * np.sign(margins).sum(axis=1))),
        normalised(np.exp(4 * len(rival) * lineups.plain.chances(Strengths.of(np.array(rival))))),
    ]
