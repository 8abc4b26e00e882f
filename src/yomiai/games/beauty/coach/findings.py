"""What a player's numbers show: the habits that give them away, and what they keep getting wrong."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import fmean, median

from yomiai.core.coach import Decided
from yomiai.core.evidence import beyond_chance
from yomiai.core.habits import Count, Counts, summed
from yomiai.core.text import Text, text
from yomiai.games.beauty.bots.habits import DISTORTING, NAMES, Situation
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.view import View

MOSTLY = 0.7
MIDDLING = range(15, 71)  # next to hopeless under Contrarian


def count(match: Sequence[Decided]) -> Counts:
    return summed(_counts(decided) for decided in match if not decided.observation.prompt.zombie)


def _counts(decided: Decided) -> Counts:
    view = decided.observation.view
    situation = Situation(view.history, view.round.rules, decided.observation.seat)
    usual = situation.usual()
    return {
        name: Count(int(fits[decided.choice[0]]), 1, round(float(usual[fits].sum()), 3))
        for name in NAMES
        if (fits := situation.fitting(name)) is not None
    }


def faults(matches: Sequence[Sequence[Decided]]) -> tuple[Text, ...]:
    living = [[decided for decided in match if not decided.observation.prompt.zombie] for match in matches]
    return tuple(
        filter(None, (_lean([miss for match in living for miss in _misses(match)]), _missed_rule(living)))
    )


def _misses(match: Sequence[Decided]) -> Iterator[Fraction]:
    """How far above the target each free guess was."""
    for decided in match:
        view: View = decided.observation.view
        played = match[-1].observation.view.history[view.number - 1 : view.number]
        if played and played[0].target and DISTORTING.isdisjoint(played[0].sheet.rules):
            yield decided.choice[0] - Fraction(played[0].target)


def _lean(misses: Sequence[Fraction]) -> Text | None:
    for side, sign in (("high", 1), ("low", -1)):
        hits = sum(sign * miss > 1 for miss in misses)
        if hits >= MOSTLY * len(misses) and beyond_chance(hits, len(misses), 0.5):
            return text(f"beauty.coach.habit.{side}", by=round(abs(median(misses))))
    return None


def _missed_rule(matches: Sequence[Sequence[Decided]]) -> Text | None:
    """Tells a player who keeps writing middling numbers under Contrarian that they overlook the rule.

    It is the one rule for which that shows, since it makes the usual numbers the worst.
    """
    missed = [
        any(number in MIDDLING for number in decided.choice)
        for match in matches
        for decided in match
        if DISTORTING.intersection(decided.observation.view.round.rules) == {Rule.CONTRARIAN}
    ]
    if sum(missed) >= 3 and fmean(missed) >= MOSTLY:
        return text("beauty.coach.habit.missed", rule=text(f"beauty.rule.{Rule.CONTRARIAN}"))
    return None
