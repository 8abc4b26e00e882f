"""Puts the exact odds of a hand into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from msgspec import structs

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided, Grade, Hint, Luck, Rivals, mark_of, one_try
from yomiai.core.evidence import percent
from yomiai.core.habits import Count, Counts, summed
from yomiai.core.text import Text, text
from yomiai.games.culprit.bots import CulpritBots
from yomiai.games.culprit.bots.habits import HABITS, fitting
from yomiai.games.culprit.coach.deduction import deduction, tells, why_worse
from yomiai.games.culprit.coach.reading import Reading
from yomiai.games.culprit.coach.reasons import place_name, plain_reason, reason
from yomiai.games.culprit.rules.rulebook import MIN_SEATS
from yomiai.games.culprit.rules.state import State
from yomiai.games.culprit.rules.view import View

TOO_CLOSE_TO_CALL = 0.03
SMALLEST_STAKE = 0.08  # where the targets hardly differ, not even the worst gives up much


@dataclass(frozen=True)
class CulpritCoach:
    bots: CulpritBots
    pictured = ("point",)

    def hint(self, observation: Observation, rivals: Rivals, seed: int, draft: Any = None) -> Hint | None:
        if observation.private is None:
            return None
        reading = Reading.of(self.bots, observation, rivals)
        chances, mix = reading.survival(), self._masters_mix(observation)
        best = max(chances, key=lambda target: (round(chances[target], 9), mix[target]))
        kind = "level" if _is_level(chances, best) else "best"
        summary = text(
            f"culprit.coach.hint.{kind}", best=place_name(observation, best), percent=percent(chances[best])
        )
        if observation.view.hand.points:
            why = deduction(reading, best)
        else:
            why = reason(reading, best) if kind == "best" else plain_reason(reading, best)
        return Hint(chances, best, summary, why, _assumes(observation, rivals), expects=tells(reading))

    def grade(self, decided: Decided, rivals: Rivals, seed: int) -> Grade | None:
        if (hint := self.hint(decided.observation, rivals, seed)) is None:
            return None
        chance, best_chance = hint.chances[decided.choice], hint.chances[hint.best]
        gap = best_chance - chance if best_chance - chance > TOO_CLOSE_TO_CALL else 0
        stake = max(best_chance - fmean(hint.chances.values()), SMALLEST_STAKE)
        figures = {"percent": percent(chance), "best_percent": percent(best_chance)}
        best = place_name(decided.observation, hint.best)
        skill = text(f"culprit.coach.skill.{mark_of(gap, stake)}", best=best, **figures)
        if gap:
            reading = Reading.of(self.bots, decided.observation, rivals)
            hint = structs.replace(hint, why=why_worse(reading, decided.choice, hint.best))
        return Grade(
            chance, best_chance, gap, stake, skill, hint, counts=not _is_level(hint.chances, hint.best)
        )

    def luck(self, decided: Decided, grade: Grade, view: View) -> Luck | None:
        """Says whether the result was luck. None for the first exchange, since the second decides a hand."""
        hand = len(decided.observation.view.history)
        if len(view.history) <= hand or not decided.observation.view.hand.points:
            return None
        past = view.history[hand]
        luck = one_try("culprit", grade, came_off=past.eliminated != decided.observation.seat)
        if past.reversed and not luck.got:
            key = "culprit.coach.luck.reversed" + ("_unlucky" if luck.surprising else "")
            return structs.replace(luck, text=text(key, card=past.cards[len(past.seats)]))
        return luck

    def describe(self, decided: Decided) -> Text:
        view: View = decided.observation.view
        assert view.hand is not None
        played = len(view.history)
        kind = "heat" if played < view.heats else "playoff" if view.heats else "night"
        return text(
            "culprit.coach.pointed",
            hand=text(f"culprit.{kind}", number=played + 1 - (view.heats if kind == "playoff" else 0)),
            exchange=len(view.hand.points) + 1,
            card=place_name(decided.observation, decided.choice),
        )

    def expected(self, bot: Observation, level: Level, seat: int, seed: int) -> Text | None:
        if bot.private is None or seat == bot.seat or seat not in bot.view.hand.seats:
            return None
        chances = Reading.of(self.bots, bot, dict.fromkeys(bot.view.hand.seats, level)).pointing(
            bot.view.hand.seats.index(seat)
        )
        likeliest = max(chances, key=chances.__getitem__)
        ties = [target for target, chance in chances.items() if chance > chances[likeliest] - 0.01]
        if len(ties) == len(chances):
            return text("culprit.coach.expected.anything")
        if len(ties) > 1 and len(ties) == len(chances) - 1 and len(bot.view.hand.seats) not in ties:
            return text("culprit.coach.expected.player", percent=percent(sum(chances[t] for t in ties)))
        return text(
            "culprit.coach.expected", card=_own_or_named(bot, likeliest), percent=percent(chances[likeliest])
        )

    def count(self, match: Sequence[Decided], end: View) -> Counts:
        """Counts habits in finished hands only, since cards become public at the showdown."""
        return summed(
            self._counts(made) for made in match if len(made.observation.view.history) < len(end.history)
        )

    def faults(self, matches: Sequence[Sequence[Decided]]) -> tuple[Text, ...]:
        return ()

    def lesson(self) -> tuple[State, int]:
        return State(MIN_SEATS, None), MIN_SEATS

    def _counts(self, made: Decided) -> Counts:
        hand, private, mix = (
            made.observation.view.hand,
            made.observation.private,
            self._masters_mix(made.observation),
        )
        counts = {}
        for name in HABITS:
            fits = fitting(name, len(hand.seats)).chances(private.place, private.seen, hand.points)
            if 0 < sum(fits.values()) < len(fits):
                # Neither playing well nor pointing at random is a habit.
                usual = max(sum(fits[target] * mix[target] for target in mix), fmean(fits.values()))
                counts[name] = Count(int(fits[made.choice]), 1, round(usual, 3))
        return counts

    def _masters_mix(self, observation: Observation) -> dict[int, float]:
        return self.bots.chances("master", replace(observation, habits={}))


def _is_level(chances: dict[int, float], best: int) -> bool:
    return chances[best] - min(chances.values()) <= TOO_CLOSE_TO_CALL


def _own_or_named(bot: Observation, place: int) -> Text:
    return text("culprit.place.of", who=(bot.seat,)) if place == bot.private.place else place_name(bot, place)


def _assumes(observation: Observation, rivals: Rivals) -> Text:
    levels = {rivals.get(seat) for seat in observation.view.hand.seats if seat != observation.seat}
    if None in levels:
        who = text("culprit.coach.assumes.people", level=text("level.master.about"))
    elif len(levels) > 1 or observation.habits or observation.unnamed:
        who = text("culprit.coach.assumes.mixed")
    else:
        who = text("culprit.coach.assumes.level", level=text(f"level.{levels.pop()}.about"))
    return text("culprit.coach.assumes." + ("second" if observation.view.hand.points else "first"), who=who)
