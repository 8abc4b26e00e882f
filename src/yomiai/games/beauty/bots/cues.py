"""The numbers that a player could be going by as each round opens."""

from dataclasses import dataclass

import numpy as np

from yomiai.games.beauty.bots.ledger import OPENING_GUESS, Array, Ledger
from yomiai.games.beauty.rules.rulebook import RATIO


@dataclass(frozen=True)
class Cues:
    """The cues, as arrays shaped [round, hand]. Each round's row uses only earlier rounds."""

    target: Array
    rerolled: Array  # the last target, with this round's die in place of its own
    older_target: Array
    recent_target: Array
    usual_target: Array
    mean: Array
    older_mean: Array
    median: Array
    winner: Array
    least: Array
    most: Array
    others: Array  # the last mean without this hand
    own: tuple[Array, ...]  # one, two, three and four rounds ago
    usual_own: Array
    die: Array


def read_cues(ledger: Ledger) -> Cues:
    wrote = ledger.written >= 0
    own = _latest(np.where(wrote, ledger.written, np.nan))
    target, mean, median, winner, least, most = _latest(ledger.results).T[..., None] + np.zeros_like(own)
    die = ledger.die[:, None] + np.zeros_like(own)
    own_older = earlier(own)
    own_oldest = earlier(own_older)
    table = np.maximum(earlier((wrote & ~ledger.zombie)[:, : ledger.seats].sum(axis=1))[:, None], 2)
    return Cues(
        target=target,
        rerolled=target - earlier(die) + die,
        older_target=_older(target),
        recent_target=_average(target, 0.5),
        usual_target=_average(target, 0.9),
        mean=mean,
        older_mean=_older(mean),
        median=median,
        winner=winner,
        least=least,
        most=most,
        others=(mean * table - own) / (table - 1),
        own=(own, _older(own), own_oldest, earlier(own_oldest)),
        usual_own=_average(own, 0.9),
        die=die,
    )


def level_one(number: Array) -> Array:
    return float(RATIO) * number


def earlier(series: Array) -> Array:
    """Each round's row becomes that of the round before; the first keeps its own."""
    return np.concatenate([series[:1], series[:-1]])


def fading(rounds: int, keep: float) -> Array:
    """[round, earlier round]: 1 for the round just played, times `keep` for each one further back."""
    age = np.subtract.outer(np.arange(rounds), np.arange(rounds)) - 1
    return np.where(age >= 0, keep ** np.maximum(age, 0), 0).astype(np.float32)


def _latest(series: Array) -> Array:
    """For each round, the last value known before it."""
    known = np.vstack([np.full(series.shape[1], OPENING_GUESS), series[:-1]])
    row = np.maximum.accumulate(np.where(np.isnan(known), 0, np.arange(len(known))[:, None]))
    return np.take_along_axis(known, row, axis=0)


def _older(latest: Array) -> Array:
    """Shifts a series back one more round. Round 2 keeps its own value, so it shows no false trend."""
    return np.concatenate([latest[:2], latest[1:-1]])


def _average(latest: Array, keep: float) -> Array:
    weights = fading(len(latest), keep)[1:, :-1]
    return np.vstack([latest[:1], weights @ latest[1:] / weights.sum(axis=1, keepdims=True)])
