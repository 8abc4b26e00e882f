"""Beauty Contest's hints, grades and reviews."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided, Grade, Hint, Luck, Rivals, mark_of, one_try
from yomiai.core.evidence import percent
from yomiai.core.habits import Counts
from yomiai.core.text import Argument, Text, text
from yomiai.games.beauty.bots.forecast import Reader
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.player import as_seen_by, partner_of, temperament_of
from yomiai.games.beauty.bots.search import legal_numbers
from yomiai.games.beauty.bots.shapes import NUMBERS
from yomiai.games.beauty.coach import findings, practice
from yomiai.games.beauty.coach.appraisal import Appraisal
from yomiai.games.beauty.coach.contrast import why_worse
from yomiai.games.beauty.coach.reasons import ranges, reason, spelled
from yomiai.games.beauty.coach.rivals import imagine
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import MIN_SEATS
from yomiai.games.beauty.rules.state import State
from yomiai.games.beauty.rules.view import View

CLEARLY_LIKELIER = 0.03
HOPELESS = 0.1


@dataclass(frozen=True)
class BeautyCoach:
    reader: Reader
    pictured = ("verdict",)

    def hint(self, observation: Observation, rivals: Rivals, seed: int, draft: Any = None) -> Hint | None:
        if not _at_stake(observation):
            return None
        appraisal = Appraisal(observation, imagine(self.reader, observation, rivals, _dice(seed)))
        legal = legal_numbers(observation.prompt)
        drafted = (
            [n for n in draft if isinstance(n, int) and n in legal] if isinstance(draft, list | tuple) else []
        )
        beside = drafted[0] if drafted and observation.prompt.count == 2 else None
        choices = _line(observation, beside)
        best = (
            appraisal.search()[0]
            if beside is None
            else tuple(choices[appraisal.worth(choices).argmax()].tolist())
        )
        return _hint(appraisal, rivals, best, choices)

    def grade(self, decided: Decided, rivals: Rivals, seed: int) -> Grade | None:
        observation, choice = decided.observation, tuple(decided.choice)
        if not _at_stake(observation):
            return None
        appraisal = Appraisal(observation, imagine(self.reader, observation, rivals, _dice(seed)))
        best, stake = appraisal.search()
        chance, best_chance, gap = (
            appraisal.chance(choice),
            appraisal.chance(best),
            appraisal.gap(choice, best),
        )
        figures: dict[str, Argument] = {"percent": _sampled(chance), "best_percent": _sampled(best_chance)}
        kind: str = mark_of(gap, stake)
        if gap and (cut := appraisal.sacrifice(choice, best)):
            kind, gap = "sacrifice", 0
            figures |= {"who": (cut.rival,), "before": _sampled(cut.before), "after": _sampled(cut.after)}
        elif not gap and best_chance < HOPELESS:
            kind = "hopeless"
        elif gap and best_chance < chance + CLEARLY_LIKELIER:
            kind = "risky"
        elif gap and _swaps(observation):
            kind = "partner"
        skill = text(f"beauty.coach.skill.{kind}", best=spelled(best), **figures)
        why = why_worse(appraisal, choice, best) if gap else None
        hint = _hint(appraisal, rivals, best, _line(observation, None), why)
        return Grade(chance, best_chance, gap, stake, skill, hint)

    def luck(self, decided: Decided, grade: Grade, view: View) -> Luck | None:
        number = decided.observation.view.number
        if len(view.history) < number:
            return None
        return one_try("beauty", grade, came_off=decided.observation.seat in view.history[number - 1].winners)

    def describe(self, decided: Decided) -> Text:
        key = "beauty.coach.wrote_for_partner" if _swaps(decided.observation) else "beauty.coach.wrote"
        return text(key, round=decided.observation.view.number, numbers=spelled(decided.choice))

    def expected(self, bot: Observation, level: Level, seat: int, seed: int) -> Text | None:
        if not _at_stake(bot) or seat == bot.seat or seat not in bot.view.living:
            return None
        temperament = temperament_of(level, bot.view)
        if bot.view.history and not temperament.memory and not bot.habits.get(seat):
            return text("beauty.coach.expected.heedless")
        forecast = as_seen_by(temperament, bot, self.reader.forecast(bot.view, temperament.memory))
        hands = forecast.numbers[: bot.prompt.count, seat]
        quartiles = [np.searchsorted(hand.cumsum(), (0.25, 0.5, 0.75)).tolist() for hand in hands]
        low, middle, high = quartiles[0]
        if len(hands) == 2 or low == high:
            return text("beauty.coach.expected", numbers=spelled(sorted(hand[1] for hand in quartiles)))
        return text("beauty.coach.expected_range", number=middle, low=low, high=high)

    def count(self, match: Sequence[Decided], end: View) -> Counts:
        return findings.count(match)

    def faults(self, matches: Sequence[Sequence[Decided]]) -> tuple[Text, ...]:
        return findings.faults(matches)

    def lesson(self) -> tuple[State, int]:
        return practice.lesson(), MIN_SEATS


def _dice(seed: int) -> np.random.Generator:
    return np.random.default_rng([abs(seed), seed < 0])


def _at_stake(observation: Observation) -> bool:
    return observation.prompt is not None and not observation.prompt.zombie


def _swaps(observation: Observation) -> bool:
    return partner_of(observation.view, observation.seat) is not None


def _line(observation: Observation, beside: int | None) -> Array:
    """Lists each legal number as [choice, hand]. Under Hedge it is paired with `beside`, or itself."""
    legal = legal_numbers(observation.prompt)
    columns = (legal if beside is None else np.full_like(legal, beside), legal)
    return np.stack(columns[: observation.prompt.count], axis=1)


def _hint(appraisal: Appraisal, rivals: Rivals, best: Numbers, line: Array, why: Text | None = None) -> Hint:
    observation, chance, chances = appraisal.observation, appraisal.chance(best), np.zeros(len(NUMBERS))
    chances[line[:, -1]] = appraisal.chances(line)
    kind = (
        "partner" if _swaps(observation) else "safer" if chances.max() > chance + CLEARLY_LIKELIER else "best"
    )
    summary = text(f"beauty.coach.hint.{kind}", best=spelled(best), percent=_sampled(chance))
    why, assumes = why or reason(appraisal, best), _assumes(observation, rivals)
    return Hint(chances.tolist(), best, summary, why, assumes, expects=ranges(appraisal))


def _assumes(observation: Observation, rivals: Rivals) -> Text:
    if observation.unnamed:
        return text("beauty.coach.assumes.unnamed")
    levels = {rivals.get(seat) for seat in observation.view.living if seat != observation.seat}
    if None in levels:
        return text("beauty.coach.assumes.people" if len(levels) == 1 else "beauty.coach.assumes.both")
    if len(levels) > 1 or observation.habits:
        return text("beauty.coach.assumes.mixed")
    return text("beauty.coach.assumes.level", level=text(f"level.{levels.pop()}.about"))


def _sampled(chance: float) -> int:
    """Rounds a sampled chance to a percentage from 1 to 99: sampling can't show that it is certain."""
    return min(max(percent(chance), 1), 99)
