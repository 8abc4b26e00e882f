"""Explains why the number that a player wrote was worse than the best one.

Both are tried in the same imagined rounds. A rule is blamed only if the gap shrinks clearly without it.
"""

from dataclasses import replace

import numpy as np

from yomiai.core.evidence import percent
from yomiai.core.text import Argument, Text, text
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.player import partner_of
from yomiai.games.beauty.coach.appraisal import Appraisal
from yomiai.games.beauty.coach.reasons import spelled
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import HIGHEST, LOWEST, Rule

GAP_LEFT = 0.75  # a rule is blamed if less than this share of the gap is left without it
OFTEN = 0.05  # a mishap that is rarer than this explains nothing


def why_worse(appraisal: Appraisal, choice: Numbers, best: Numbers) -> Text:
    """Explains why `choice` was worse than `best`.

    For example, "15 was too high: the target would be near 9, and Kappa, near 7, is nearer most often".
    """
    verdicts = appraisal.trials.judge(appraisal.observation.seat, np.array([choice, best]))
    target, better_target = (_middle(targets) for targets in verdicts.target)
    figures: dict[str, Argument] = {"own": spelled(choice), "best": spelled(best), "target": target}
    if (partner := partner_of(appraisal.observation.view, appraisal.observation.seat)) is not None:
        theirs = appraisal.trials.rounds.numbers[:, appraisal.trials.living.index(partner)]
        figures |= {"number": _middle(theirs), "better_target": better_target}
        return text("beauty.coach.worse.partner", **figures)
    if len(choice) == 1 and (blamed := _blamed_rule(appraisal, choice, best)):
        kind, share = blamed
        return text(f"beauty.coach.worse.{kind}", percent=percent(share), **figures)

    wins = verdicts.winners[:, 0].mean(axis=-1)
    wins[appraisal.me] = -1
    rival = int(wins.argmax())
    won, numbers = verdicts.winners[rival, 0], appraisal.trials.rounds.numbers[:, rival, 0]
    if not won.any():
        return text("beauty.coach.worse.level", **figures)
    nearer = np.take_along_axis(numbers, np.abs(numbers - verdicts.target[0]).argmin(axis=0)[None], axis=0)[0]
    figures |= {"who": (appraisal.trials.living[rival],), "number": _middle(nearer[won])}
    figures |= {"percent": percent(float(won.mean())), "target": _middle(verdicts.target[0][won])}
    return text(f"beauty.coach.worse.{_direction(appraisal, choice, figures['target'])}", **figures)


def _direction(appraisal: Appraisal, choice: Numbers, target: Argument) -> str:
    assert isinstance(target, int)
    if Rule.CONTRARIAN in appraisal.trials.rounds.rules:
        return "near"
    return "high" if min(choice) > target + 1 else "low" if max(choice) < target - 1 else "beaten"


def _blamed_rule(appraisal: Appraisal, choice: Numbers, best: Numbers) -> tuple[str, float] | None:
    """The mishap that a rule brings on the choice, and how often."""
    rounds = appraisal.trials.rounds
    others = np.delete(rounds.numbers[0, :, 0], appraisal.me, axis=0)
    below = ((others >= 0) & (others < choice[0])).sum(axis=0)
    mishaps = {
        "twin": (Rule.RED_OCEAN, (others == choice[0]).any(axis=0)),
        "lowest": (Rule.ANTI_DUMPING, below == 0),
        "merged": (Rule.MERGER, below <= 1),
        "sold_short": (Rule.SHORT_SELLING, (others == HIGHEST).any(axis=0) & (choice[0] == LOWEST)),
        "no_sale": (Rule.SHORT_SELLING, (others == LOWEST).any(axis=0) & (best[0] == HIGHEST)),
    }
    gap = _gap(appraisal, choice, best)
    for kind, (rule, happens) in mishaps.items():
        if rule in rounds.rules and happens.mean() >= OFTEN:
            without = replace(rounds, rules=tuple(other for other in rounds.rules if other != rule))
            unruled = Appraisal(appraisal.observation, replace(appraisal.trials, rounds=without))
            if _gap(unruled, choice, best) < GAP_LEFT * gap:
                return kind, float(happens.mean())
    return None


def _gap(appraisal: Appraisal, choice: Numbers, best: Numbers) -> float:
    own, most = appraisal.worth(np.array([choice, best]))
    return float(most - own)


def _middle(values: Array) -> int:
    return round(float(np.median(values)))
