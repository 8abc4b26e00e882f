"""Why the best number is best. A cause is named only if the advice changes when it is taken away."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from msgspec import Struct

from yomiai.core.evidence import percent
from yomiai.core.text import Argument, Text, text
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.search import opening_choices
from yomiai.games.beauty.coach.appraisal import Appraisal
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import HIGHEST, Rule

CLEAR_CHANGE = 0.08  # in wins: how much better another choice must become
THROW_ABOVE, THROWS = 40, (0.12, 0.6)  # a throw is this far above the others, and neither rare nor the rule
# The rules that the judging applies to the living. The rest act on what may be written, or on the stakes.
JUDGED = frozenset(Rule) - {
    *(Rule.HEDGE, Rule.OBSOLESCENCE, Rule.RATCHET, Rule.INVISIBLE_HAND),
    *(Rule.ZOMBIE, Rule.BUBBLE, Rule.WINNER_TAKE_ALL),
}


class Range(Struct, frozen=True):
    """Where a rival's number falls half of the time."""

    seat: int
    low: int
    middle: int
    high: int


@dataclass(frozen=True)
class Cause:
    kind: str
    figures: dict[str, Argument]
    without: Appraisal


def spelled(numbers: Numbers | list[int]) -> Text | int:
    return numbers[0] if len(numbers) == 1 else text("beauty.coach.pair", one=numbers[0], other=numbers[1])


def ranges(appraisal: Appraisal) -> list[Range]:
    return [
        Range(
            appraisal.trials.living[rival], *np.percentile(written, (25, 50, 75), method="nearest").tolist()
        )
        for rival, written in _written(appraisal).items()
    ]


def reason(appraisal: Appraisal, best: Numbers) -> Text:
    if cause := main_cause(appraisal, best):
        found, other = cause
        return text(f"beauty.coach.why.{found.kind}", other=spelled(other), **found.figures)
    return text(
        "beauty.coach.why.plain", number=_average(appraisal), target=_middle(_targets(appraisal, best))
    )


def main_cause(appraisal: Appraisal, best: Numbers) -> tuple[Cause, Numbers] | None:
    """Finds the cause whose removal changes the advice most, and the choice that would then be best."""
    choices = np.vstack([opening_choices(appraisal.observation.prompt), best])

    def change(cause: Cause) -> float:
        values = _fewer(cause.without, 12).worth(choices)
        return float(values.max() - values[-1])

    *special, crowd = _causes(appraisal, best)
    scored = [(change(cause), cause) for cause in special]
    scored.sort(key=lambda pair: (pair[1].kind == "rival", -pair[0]))  # a rule or a throw says more
    clear = [cause for size, cause in scored if size >= CLEAR_CHANGE]
    for cause in (*clear[:1], crowd):
        other, _ = _fewer(cause.without, 3).search()
        if cause.without.gap(best, other):
            return cause, other
    return None


def _causes(appraisal: Appraisal, best: Numbers) -> Iterator[Cause]:
    """Yields each possible cause: rules, rivals, and last the others' numbers as a whole."""
    rounds, targets, dice = appraisal.trials.rounds, _targets(appraisal, best), np.random.default_rng(0)
    target = _middle(targets)
    for rule in filter(JUDGED.__contains__, rounds.rules):
        others = tuple(other for other in rounds.rules if other != rule)
        yield Cause(
            "rule", {"rule": text(f"beauty.rule.{rule}"), "target": target}, _with(appraisal, rules=others)
        )
    if Rule.HEDGE not in rounds.rules:  # under Hedge, no one figure describes what a rival writes
        yield from _rivals_causes(appraisal, targets, dice)
    anything = dice.integers(0, HIGHEST, rounds.numbers.shape, np.int16, endpoint=True)
    figures: dict[str, Argument] = {"number": _average(appraisal), "best": spelled(best), "target": target}
    yield Cause("crowd", figures, _with(appraisal, numbers=anything))


def _rivals_causes(appraisal: Appraisal, targets: Array, dice: np.random.Generator) -> Iterator[Cause]:
    rounds, living, written = appraisal.trials.rounds, appraisal.trials.living, _written(appraisal)
    usual, target = _middle(np.concatenate([*written.values()] or [np.zeros(1)])), _middle(targets)
    least = round(usual + THROW_ABOVE, -1)
    high = {rival: rounds.numbers[0, rival, 0] >= least for rival in written}
    if throwers := [rival for rival in written if THROWS[0] <= high[rival].mean() <= THROWS[1]]:
        rival = max(throwers, key=lambda rival: high[rival].mean())
        thrown, numbers = high[rival], rounds.numbers.copy()
        numbers[:, rival, 0, thrown] = numbers[
            :, rival, 0, dice.choice(np.flatnonzero(~thrown), thrown.sum())
        ]
        figures: dict[str, Argument] = {"who": (living[rival],), "percent": percent(thrown.mean())}
        figures |= {"high": least, "target": _middle(targets[thrown])}
        yield Cause("throw", figures, _with(appraisal, numbers=numbers))
    # The rival who stands farthest from the rest, and the one who is hardest to miss.
    spreads = {rival: np.subtract(*np.percentile(own, (75, 25))) for rival, own in written.items()}
    apart = {rival: abs(_middle(own) - usual) for rival, own in written.items()}
    notable = (
        {max(apart, key=apart.__getitem__), min(spreads, key=spreads.__getitem__)} if len(written) > 1 else ()
    )
    for rival in sorted(notable):
        numbers, count = rounds.numbers.copy(), rounds.numbers.shape[-1]
        rest = dice.choice([other for other in written if other != rival], count)
        numbers[:, rival, 0] = rounds.numbers[:, rest, 0, dice.permutation(count)]
        figures = {"who": (living[rival],), "number": _middle(written[rival]), "target": target}
        yield Cause("rival", figures, _with(appraisal, numbers=numbers))


def _written(appraisal: Appraisal) -> dict[int, Array]:
    """Returns the imagined numbers of each rival who is likely to write, by index among the living."""
    numbers = appraisal.trials.rounds.numbers[:, :, 0].swapaxes(0, 1)
    return {
        n: own[own >= 0] for n, own in enumerate(numbers) if n != appraisal.me and (own >= 0).mean() > 0.5
    }


def _average(appraisal: Appraisal) -> int:
    """Returns the others' mean in a typical trial, from which the player can work out the target."""
    rounds = appraisal.trials.rounds
    others = np.delete(rounds.numbers[:, :, 0], appraisal.me, axis=1)
    total = others.clip(0).sum(axis=(0, 1)) + rounds.outside_sum  # zombies and the ghost
    return _middle(total / ((others >= 0).sum(axis=(0, 1)) + rounds.outside_count).clip(1))


def _targets(appraisal: Appraisal, choice: Numbers) -> Array:
    targets: Array = appraisal.trials.judge(appraisal.observation.seat, np.array([choice])).target[0]
    return targets


def _middle(values: Array) -> int:
    return round(float(np.median(values)))


def _with(appraisal: Appraisal, **changes: object) -> Appraisal:
    rounds = replace(appraisal.trials.rounds, **changes)  # type: ignore[arg-type]
    return Appraisal(appraisal.observation, replace(appraisal.trials, rounds=rounds))


def _fewer(appraisal: Appraisal, share: int) -> Appraisal:
    """The same appraisal with only one trial in every `share`, for speed."""
    rounds = appraisal.trials.rounds
    parts = ("numbers", "outside_sum", "outside_count", "lot")
    return _with(appraisal, **{part: getattr(rounds, part)[..., ::share].copy() for part in parts})
