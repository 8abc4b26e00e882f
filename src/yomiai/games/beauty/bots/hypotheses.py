"""Ways in which a player might be choosing, each a distribution over the next number.

A fixed hypothesis is one shape. A learned one is a line of rules, such as "between 0.4 and 1.6 times the last
target", at several levels of noise; Bayes' rule moves its weight along the line during the match.
"""

from dataclasses import dataclass

import numpy as np

from yomiai.games.beauty.bots.cues import Cues, fading, level_one
from yomiai.games.beauty.bots.ledger import Array, Ledger
from yomiai.games.beauty.bots.shapes import (
    EXACT,
    MEDIUM,
    NARROW,
    SPREAD_ROWS,
    TIGHT,
    VAGUE,
    WIDE,
    bump_rows,
    likelihood,
)

STEPS = np.linspace(0, 1, 25, dtype=np.float32)
NOISES = np.array([TIGHT, NARROW, MEDIUM, WIDE])
LAPSE = 0.002  # the least chance of any number, so that one wild round doesn't undo what was learned
RETENTION = 0.88  # of the evidence, each round: people change
_LOG_PRIOR = np.tile(-0.5 * ((STEPS - 0.45) / 0.25) ** 2, len(NOISES))


@dataclass(frozen=True)
class Hypotheses:
    fixed_rows: Array  # [round, hand, fixed habit]
    learned_rows: Array  # [round, hand, learned habit, rule]
    beliefs: Array  # like learned_rows; adds up to 1 over the rules
    evidence: Array  # [round, hand, learned habit]: the log chance of the rounds so far
    expected: Array  # [round, hand, learned habit]
    noise: Array  # [round, hand, learned habit]
    fit: Array  # [round, hand, habit]: the chance given to what was then written; the fixed come first


def weigh_hypotheses(ledger: Ledger, cues: Cues) -> Hypotheses:
    rounds, hands = ledger.written.shape
    floor = ledger.lowest[..., None]
    centres, widths = zip(*_fixed(ledger, cues), strict=True)
    bumps = bump_rows(np.maximum(np.stack(centres, axis=-1), floor), np.array(widths))
    fixed_rows = np.concatenate([bumps, np.tile(SPREAD_ROWS, (rounds, hands, 1))], axis=-1)

    start, end = np.array(_lines(cues), np.float32).transpose(1, 2, 3, 0)[..., None]
    points = np.maximum(start + (end - start) * STEPS, floor[..., None].astype(np.float32))
    learned_rows = bump_rows(points[..., None, :], NOISES[:, None]).reshape(*points.shape[:3], -1)
    chance = likelihood(learned_rows.reshape(rounds, hands, -1), ledger).reshape(learned_rows.shape)

    telling = (ledger.written >= 0).astype(np.float32)
    telling[0] = 0  # there was nothing to go by yet
    scores = np.log(chance + np.float32(LAPSE)) * telling[..., None, None]
    beliefs = (fading(rounds, RETENTION) @ scores.reshape(rounds, -1)).reshape(scores.shape)
    beliefs = np.exp(beliefs + _LOG_PRIOR + 20)  # the offset keeps float32 clear of underflow
    total = beliefs.sum(axis=-1)
    beliefs /= total[..., None]
    step, noise = np.moveaxis(beliefs @ _TRAITS, -1, 0)
    return Hypotheses(
        fixed_rows=fixed_rows,
        learned_rows=learned_rows,
        beliefs=beliefs,
        evidence=np.log(total),
        expected=start[..., 0] + (end - start)[..., 0] * step,
        noise=noise,
        fit=np.concatenate([likelihood(fixed_rows, ledger), np.einsum("...r,...r", beliefs, chance)], -1),
    )


_TRAITS = np.stack([np.tile(STEPS, len(NOISES)), np.repeat(NOISES, len(STEPS))], axis=1).astype(np.float32)


def _fixed(ledger: Ledger, cues: Cues) -> list[tuple[Array, int]]:
    zero, own = np.zeros_like(cues.target), cues.own[0]
    return [
        *((zero + number, EXACT) for number in (0, 50, 100)),
        *((zero + number, NARROW) for number in (1, 98)),
        *((zero + number, MEDIUM) for number in (5, 32, 40)),
        *((zero + number, WIDE) for number in (12, 24, 36, 48, 64, 90)),
        *((zero + number, VAGUE) for number in (30, 70)),
        *((ledger.lowest + step, width) for step, width in ((1, TIGHT), (3, NARROW), (8, MEDIUM))),
        *((number, EXACT) for number in cues.own),
        *((own, width) for width in (NARROW, MEDIUM, WIDE)),
        (cues.own[1], NARROW),
        (2 * own - cues.own[1], TIGHT),
        (own * (cues.target + 2) / (cues.older_target + 2), MEDIUM),
        (cues.usual_own, NARROW),
        (cues.usual_own, WIDE),
        *((cues.rerolled * ratio, NARROW) for ratio in (0.5, 0.64, 0.8, 0.9, 1, 1.12, 1.25)),
        *((cues.rerolled * ratio, MEDIUM) for ratio in (0.6, 0.8, 1, 1.25)),
        *((cues.rerolled * ratio, WIDE) for ratio in (0.9, 1.4)),
        (cues.target, EXACT),
        (level_one(cues.target), EXACT),
        (cues.winner, EXACT),
        (cues.winner, NARROW),
        (cues.least, NARROW),
        (cues.most, MEDIUM),
    ]


def _lines(cues: Cues) -> list[tuple[Array, Array]]:
    own, target, die = cues.own[0], cues.target, cues.die
    trend = cues.mean * np.clip((cues.mean + 1) / (cues.older_mean + 1), 0.4, 1.5)
    scaled = (target, cues.winner, cues.recent_target, cues.usual_target, own)
    scaled_before_die = (cues.rerolled - die, *map(level_one, (cues.median, cues.others, trend)))
    swing = target - cues.older_target
    return [
        *((0.4 * cue, 1.6 * cue) for cue in scaled),
        *((0.4 * cue + die, 1.6 * cue + die) for cue in scaled_before_die),
        *((cue - 12, cue + 12) for cue in (target, cues.winner, own)),
        *((own, own + 1.2 * (goal - own)) for goal in (target, level_one(target) + die)),
        (target - 0.6 * swing, target + 1.8 * swing),
        (0 * own, 0 * own + 72),
    ]
