"""How master keeps from being read. A best reply is easy to foresee, and so is easy to undercut."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.search import made_legal
from yomiai.games.beauty.rules.rulebook import HIGHEST, MIN_SEATS, Rule
from yomiai.games.beauty.rules.state import Played, Prompt
from yomiai.games.beauty.rules.view import View

LIKE_MINDS = (0.22, 0.32)  # the most company that it has kept on average: from none alike to all
SUSPICION = (0.3, 1.7)  # the odds that it is being read, before any result: among the unlike, and the like
IN_A_SURVIVAL = 0.5  # of those odds, since scattering for nothing costs lives
AT_THREE = 2  # times those odds at a table of three, where one reader takes most rounds from it
READERS_EDGE = 1 / 3  # someone who reads it wins this share of the rounds that luck doesn't give them
ALARMING_ODDS = (0.6, 1.6)  # from no wariness to full
REMEMBERED = 12
SHARP_OPENING = 42  # those who have thought about the game open no higher than this
# By the number of players: its lowest and highest first number, as shares of the best reply. At a large
# table, spreading it costs too many rounds against casual players.
OPENING_SPREAD = {3: (0.33, 1.22), 4: (0.62, 1.25), 5: (0.68, 1.25), 7: (1, 1)}
SCATTER, LEAST_SCATTER = 0.3, 1.5  # of the number, and in all
THROWS, THROWN = 0.2, (45, HIGHEST)  # a high number gives the target a second place to be
SCATTER_AT_THREE, THROWS_AT_THREE = 0.42, 0.25


def wariness(view: View, seat: int, predictability: Array) -> float:
    """From 0 to 1: how often it leaves its best reply. Someone predictable is answered, not dodged."""
    company = np.array([0.0, *(_company(past, seat) for past in view.history)])
    if view.history:  # it spreads its own first number, so there the like-minded are those who open low
        company[1] = _opened_sharply(view.history[0], seat)
    alike = (company.cumsum() / np.arange(1, len(company) + 1)).max()
    suspicion = np.interp(alike, LIKE_MINDS, SUSPICION) * (1 if view.rounds else IN_A_SURVIVAL)
    suspicion *= AT_THREE if len(view.living) == MIN_SEATS else 1
    evidence = [
        _beyond_luck(view.history[-REMEMBERED:], rival) * (1 - known)
        for rival, known in zip(view.living, predictability, strict=True)
        if rival != seat
    ]
    return float(np.interp(suspicion * fmean(evidence or [0]), ALARMING_ODDS, (0, 1)))


def _beyond_luck(rounds: Sequence[Played], rival: int) -> float:
    """How much likelier this rival's results are for someone who reads it, than by luck."""
    ratio = 1.0
    for past in rounds:
        won = 1 / len(past.winners) if rival in past.winners else 0
        ratio *= 1 - READERS_EDGE + READERS_EDGE * won * len(past.sheet.numbers)
    return ratio


def _opened_sharply(first: Played, seat: int) -> bool:
    others = [min(held) for other, held in first.sheet.numbers.items() if held and other != seat]
    return bool(others) and max(others) <= SHARP_OPENING


def spread_opening(view: View, prompt: Prompt, best: Array, dice: np.random.Generator) -> Array:
    """Spreads each [choice, hand] of the first round, so that no number learned by heart always wins it."""
    assert view.round is not None
    if view.history or Rule.CONTRARIAN in view.round.rules:
        return best
    low, high = (
        np.interp(len(view.living), list(OPENING_SPREAD), ends)
        for ends in zip(*OPENING_SPREAD.values(), strict=True)
    )
    return made_legal(prompt, best * dice.uniform(low, high, best.shape))


def _company(past: Played, seat: int) -> float:
    """The share of the others who wrote much the same as this seat."""
    lowest = {other: min(held) for other, held in past.sheet.numbers.items() if held}
    own = lowest.pop(seat, None)
    return (
        0 if own is None else sum(abs(n - own) <= 1 + own / 12 for n in lowest.values()) / max(len(lowest), 2)
    )


def guarded(view: View, prompt: Prompt, best: Array, wary: float, dice: np.random.Generator) -> Array:
    """Each [choice, hand] as it is, or so often, one that is harder to answer."""
    assert view.round is not None
    if not wary:
        return best
    count = len(best)
    if Rule.CONTRARIAN in view.round.rules:
        wishes = np.where(dice.random((count, 1)) < 0.5, HIGHEST - best, best)
    else:
        three = len(view.living) == MIN_SEATS
        scatter, throws = (SCATTER_AT_THREE, THROWS_AT_THREE) if three else (SCATTER, THROWS)
        wishes = dice.normal(best, LEAST_SCATTER + scatter * np.minimum(best, HIGHEST - best))
        thrown = dice.random(count) < throws
        wishes[thrown, -1] = dice.uniform(*THROWN, count)[thrown]
    return np.where(dice.random((count, 1)) < wary, made_legal(prompt, wishes), best)
