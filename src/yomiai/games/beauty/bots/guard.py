"""Makes master hard to read. A best reply is easy to foresee, and so is easy to undercut.

Master varies its first number in every match. In later rounds it keeps odds that someone is reading it, and
while they are high it scatters its number and sometimes throws in a high one.
"""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.search import made_legal
from yomiai.games.beauty.rules.rulebook import HIGHEST, MIN_SEATS, Rule
from yomiai.games.beauty.rules.state import Played, Prompt
from yomiai.games.beauty.rules.view import View

# Pairs are the two ends of a scale.
LIKE_MINDS = (0.22, 0.32)  # the share of the others who write what master writes: from few to many
SUSPICION = (0.3, 1.7)  # the odds that it is being read, before any result, at those two kinds of table
IN_A_SURVIVAL = 0.5  # times those odds, since scattering for nothing costs lives
AT_THREE = 2  # times those odds at a table of three, where one reader takes most rounds from it
READERS_EDGE = 1 / 3  # someone who reads it wins this share of the rounds that luck doesn't give them
ALARMING_ODDS = (0.6, 1.6)  # from never scattering to always
ROUNDS_OF_EVIDENCE = 12
SHARP_OPENING = 42  # those who have thought about the game open no higher than this
SHARP_OPENINGS_AT_THREE = range(12, 37)  # narrower, since there one such opening makes it wary

# By the number of players: its lowest and highest first number, as shares of the best reply. At a large
# table, spreading it costs too many rounds against casual players.
OPENING_SPREAD = {3: (0.58, 1.0), 4: (0.62, 1.25), 5: (0.68, 1.25), 7: (1, 1)}
# Of three numbers, the lowest wins if they are close, and otherwise the middle one. So at a table of three
# it often opens high, which beats those who undercut it and still does well against casual players.
HIGH_OPENINGS, HIGH_OPENING = 0.35, (42, 70)  # how often, and the range

SCATTER, LEAST_SCATTER = 0.3, 1.5  # the standard deviation is this share of the number, plus this much
THROWS, THROWN = 0.2, (45, HIGHEST)  # how often it throws in a high number, and the range
# At a table of three it multiplies the number by a log-normal factor, which is mostly below 1.
LOG_MEAN_AT_THREE, LOG_SCATTER_AT_THREE = -0.25, 0.5


def wariness(view: View, seat: int, predictability: Array) -> float:
    """Returns how often master avoids its best reply, from 0 to 1. Predictable opponents don't count."""
    likeness = np.array([0.0, *(_share_alike(past, seat) for past in view.history)])
    # Master varies its own first number, so in round 1 "alike" means that the others opened low.
    if view.history:
        likeness[1] = _opened_sharply(view.history[0], seat)
    alike = (likeness.cumsum() / np.arange(1, len(likeness) + 1)).max()
    suspicion = np.interp(alike, LIKE_MINDS, SUSPICION) * (1 if view.rounds else IN_A_SURVIVAL)
    suspicion *= AT_THREE if len(view.living) == MIN_SEATS else 1
    evidence = [
        _beyond_luck(view.history[-ROUNDS_OF_EVIDENCE:], rival) * (1 - known)
        for rival, known in zip(view.living, predictability, strict=True)
        if rival != seat
    ]
    return float(np.interp(suspicion * fmean(evidence or [0]), ALARMING_ODDS, (0, 1)))


def _beyond_luck(rounds: Sequence[Played], rival: int) -> float:
    """How much likelier this rival's results are for someone who reads master, than by luck."""
    ratio = 1.0
    for past in rounds:
        won = 1 / len(past.winners) if rival in past.winners else 0
        ratio *= 1 - READERS_EDGE + READERS_EDGE * won * len(past.sheet.numbers)
    return ratio


def _opened_sharply(first: Played, seat: int) -> bool:
    """Whether all the others opened low. Of two others one is enough, as a sharp one may have opened high."""
    others = [min(held) for other, held in first.sheet.numbers.items() if held and other != seat]
    if len(others) >= MIN_SEATS:
        return max(others) <= SHARP_OPENING
    return any(number in SHARP_OPENINGS_AT_THREE for number in others)


def _share_alike(past: Played, seat: int) -> float:
    """The share of the others who wrote much the same as this seat."""
    lowest = {other: min(held) for other, held in past.sheet.numbers.items() if held}
    own = lowest.pop(seat, None)
    return (
        0 if own is None else sum(abs(n - own) <= 1 + own / 12 for n in lowest.values()) / max(len(lowest), 2)
    )


def spread_opening(view: View, prompt: Prompt, best: Array, dice: np.random.Generator) -> Array:
    """Spreads each [choice, hand] of the first round, so that no number learned by heart always wins it."""
    assert view.round is not None
    if view.history or Rule.CONTRARIAN in view.round.rules:
        return best
    low, high = (
        np.interp(len(view.living), list(OPENING_SPREAD), ends)
        for ends in zip(*OPENING_SPREAD.values(), strict=True)
    )
    wishes = best * dice.uniform(low, high, best.shape)
    if len(view.living) == MIN_SEATS:
        _throw(wishes, HIGH_OPENINGS, HIGH_OPENING, dice)
    return made_legal(prompt, wishes)


def guarded(view: View, prompt: Prompt, best: Array, wary: float, dice: np.random.Generator) -> Array:
    """Replaces the share `wary` of the [choice, hand] in `best` with choices that are harder to answer."""
    assert view.round is not None
    if not wary:
        return best
    if Rule.CONTRARIAN in view.round.rules:
        wishes = np.where(dice.random((len(best), 1)) < 0.5, HIGHEST - best, best)
    elif len(view.living) == MIN_SEATS:
        wishes = (best + 1) * dice.lognormal(LOG_MEAN_AT_THREE, LOG_SCATTER_AT_THREE, best.shape) - 1
        _throw(wishes, THROWS, THROWN, dice)
    else:
        wishes = dice.normal(best, LEAST_SCATTER + SCATTER * np.minimum(best, HIGHEST - best))
        _throw(wishes, THROWS, THROWN, dice)
    return np.where(dice.random((len(best), 1)) < wary, made_legal(prompt, wishes), best)


def _throw(wishes: Array, share: float, span: tuple[int, int], dice: np.random.Generator) -> None:
    """Replaces a share of the wishes, in place, with numbers from this span."""
    thrown = dice.random(len(wishes)) < share
    wishes[thrown, -1] = dice.uniform(*span, len(wishes))[thrown]
