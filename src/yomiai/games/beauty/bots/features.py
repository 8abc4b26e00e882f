"""What the network is told about each hand as each round opens."""

import numpy as np

from yomiai.games.beauty.bots.cues import Cues, earlier, fading
from yomiai.games.beauty.bots.hypotheses import LAPSE, Hypotheses
from yomiai.games.beauty.bots.ledger import Array, Ledger


def describe(ledger: Ledger, cues: Cues, habits: Hypotheses) -> Array:
    """Builds the network's input, shaped [round, hand, feature]. Each value is roughly within ±2."""
    rounds, hands = ledger.written.shape
    wrote = (ledger.written >= 0).astype(np.float32)
    merit = np.log(habits.fit / np.float32(0.01) + np.float32(LAPSE / 0.01)) * wrote[..., None] / 2
    records = [_remembered(merit, wrote, keep) for keep in (0, 0.55, 0.95)]
    rules = np.concatenate([ledger.rules, ledger.rules & ~earlier(ledger.rules)], axis=1)
    parts = [
        *records,
        (habits.evidence - habits.evidence.max(axis=-1, keepdims=True)).clip(-9) / 3 + 0.5,
        ((habits.expected - cues.rerolled[..., None]) / 12).clip(-3, 3),
        habits.noise - 2.5,
        np.broadcast_to(rules[:, None], (rounds, hands, rules.shape[1])),
        np.stack(np.broadcast_arrays(*_situation(ledger, cues)), axis=-1),
    ]
    return np.concatenate(parts, axis=-1, dtype=np.float32)


def _remembered(merit: Array, wrote: Array, keep: float) -> Array:
    weights = fading(len(merit), keep)
    total = (weights @ merit.reshape(len(merit), -1)).reshape(merit.shape)
    average: Array = total / (weights @ wrote + np.float32(0.2))[..., None]
    return average


def _situation(ledger: Ledger, cues: Cues) -> list[Array]:
    seen = np.arange(len(ledger.written))[:, None]
    living = (ledger.asked & ~ledger.zombie)[:, : ledger.seats].sum(axis=1, keepdims=True)
    numbers = (cues.rerolled, cues.median, cues.winner, cues.most, cues.usual_own, *cues.own[:2])
    return [
        *(seen == count for count in range(4)),
        np.minimum(seen, 12) / 6,
        *(number / 25 - 1 for number in numbers),
        np.log((cues.target + 1) / 20),
        np.log((cues.mean + 2) / (cues.older_mean + 2)) * 2,
        np.log((cues.own[0] + 2) / (cues.target + 2)),
        np.log((cues.own[0] + 2) / (cues.own[1] + 2)),
        np.log((cues.median + 2) / (cues.mean + 2)) * 2,
        4 / living,
        living == 2,
        ledger.lowest / 40,
        ledger.lowest > 0,
        ledger.zombie,
        ledger.paired,
        earlier(ledger.won) & (seen > 0),
        np.minimum(ledger.behind, 12) / 6,
        ledger.last_round[:, None],
        cues.die / 3,
        np.arange(ledger.hands) >= ledger.seats,
    ]
