"""How master keeps from being read. A best reply is easy to foresee, and so is easy to undercut."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.search import made_legal
from yomiai.games.beauty.rules.rulebook import HIGHEST, Rule
from yomiai.games.beauty.rules.state import Played, Prompt
from yomiai.games.beauty.rules.view import View

LIKE_MINDS = (0.22, 0.32)  # the most company that it has kept on average: from none alike to all
SUSPICION = (0.3, 1.7)  # the odds that it is being read, before any result: among the unlike, and the like
IN_A_SURVIVAL = 0.5  # of those odds, since scattering for nothing costs lives
READERS_EDGE = 1 / 3  # someone who reads it wins this share of the rounds that luck doesn't give them
ALARMING_ODDS = (0.6, 1.6)  # from no wariness to full
REMEMBERED = 12
SCATTER, LEAST_SCATTER = 0.3, 1.5  # of the number, and in all
THROWS, THROWN = 0.2, (45, HIGHEST)  # a high number gives the target a second place to be


def wariness(view: View, seat: int, predictability: Array) -> float:
    """From 0 to 1: how often it leaves its best reply. Someone predictable is answered, not dodged."""
    company = np.array([0.0, *(_company(past, seat) for past in view.history)])
    alike = (company.cumsum() / np.arange(1, len(company) + 1)).max()
    suspicion = np.interp(alike, LIKE_MINDS, SUSPICION) * (1 if view.rounds else IN_A_SURVIVAL)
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
        wishes = dice.normal(best, LEAST_SCATTER + SCATTER * np.minimum(best, HIGHEST - best))
        thrown = dice.random(count) < THROWS
        wishes[thrown, -1] = dice.uniform(*THROWN, count)[thrown]
    return np.where(dice.random((count, 1)) < wary, made_legal(prompt, wishes), best)
