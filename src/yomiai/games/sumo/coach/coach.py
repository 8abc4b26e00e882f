"""The coach. It hands a family basho to `DuelCoach`.

In the other formats its chances are shares of bouts, from basho imagined against the bots' own mixes.
"""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean
from typing import Any

import msgspec

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided, Grade, Hint, Luck, Rivals
from yomiai.core.habits import Counts, summed
from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.bots.field import fields_of
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.player import SumoBots
from yomiai.games.sumo.bots.scouting import repeat_chance
from yomiai.games.sumo.coach.duel import DuelCoach
from yomiai.games.sumo.coach.findings import counts_of, faults_of
from yomiai.games.sumo.coach.forecast import PEOPLE_PLAY_LIKE, forecasts
from yomiai.games.sumo.coach.lesson import lesson_state
from yomiai.games.sumo.coach.reasons import entry_text, idea_text, reason_for, spelled
from yomiai.games.sumo.coach.verdict import Verdict, verdict_on
from yomiai.games.sumo.rules.acts import ACT_DAYS
from yomiai.games.sumo.rules.entries import check_entry, stand_in
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.state import Entry, State, Wrestler
from yomiai.games.sumo.rules.words import name_text

USUAL_SPREAD = 0.4  # a record is no surprise within this many wins, times the square root of the bouts


class SumoCoach:
    pictured = ("entries", "decided")

    def __init__(self, bots: SumoBots) -> None:
        self._model, self._duels = bots.model, DuelCoach(bots.reader)

    def hint(self, observation: Observation, rivals: Rivals, seed: int, draft: Any = None) -> Hint | None:
        """Suggests entries. Its `chances` are each drafted entry's expected wins, or None if illegal."""
        if observation.prompt is None or not observation.prompt.wrestlers:
            return None
        entries = _read_draft(observation, draft)
        if observation.view.duel:
            return self._duels.weigh(observation, rivals, seed, entries[0]).hint
        return self._weigh(observation, rivals, seed, entries)[1]

    def grade(self, decided: Decided, rivals: Rivals, seed: int) -> Grade | None:
        observation = decided.observation
        if not decided.choice:
            return None
        if observation.view.duel:
            return self._duels.weigh(observation, rivals, seed, _read_draft(observation, decided.choice)[0])
        verdicts, hint = self._weigh(observation, rivals, seed, decided.choice)
        bouts = [sheet.bouts for sheet in observation.prompt.wrestlers]
        rows = [(verdict.share or 0, verdict.best_share, verdict.gap, verdict.stake) for verdict in verdicts]
        chance, best_chance, gap, stake = (fmean(column, bouts) for column in zip(*rows, strict=True))
        skill = text("sumo.coach.skill.best", wins=f"{chance * sum(bouts):.1f}", bouts=sum(bouts))
        if gap:
            team = zip(observation.prompt.wrestlers, verdicts, strict=True)
            sheet, worst = max(team, key=lambda pair: pair[0].bouts * pair[1].gap)
            skill = text(
                "sumo.coach.skill.behind",
                name=name_text(sheet.name),
                wins=f"{(worst.share or 0) * sheet.bouts:.1f}",
                bouts=sheet.bouts,
                best=entry_text(worst.best),
                best_wins=f"{worst.best_share * sheet.bouts:.1f}",
            )
        return Grade(chance, best_chance, gap, stake, skill, hint)

    def _weigh(
        self, observation: Observation, rivals: Rivals, seed: int, entries: Sequence[Entry | None]
    ) -> tuple[list[Verdict], Hint]:
        sheets, prospects = observation.prompt.wrestlers, forecasts(self._model, observation, rivals)
        team = list(zip(prospects, entries, strict=True))
        verdicts = [verdict_on(entry, forecast, seed + forecast.place) for forecast, entry in team]
        chances = tuple(forecast.wins(entry) if entry else None for forecast, entry in team)
        most = max(range(len(team)), key=lambda n: sheets[n].bouts * verdicts[n].gap)
        forecast, verdict = prospects[most], verdicts[most]
        if verdict.gap:
            summary = idea_text(sheets[most], forecast, verdict.best)
        else:
            summary = text(
                "sumo.coach.hint.keep", wins=f"{sum(filter(None, chances)):.1f}", bouts=_bouts(observation)
            )
        why = reason_for(forecast, entries[most] if verdict.gap else None, verdict.best)
        best = tuple(verdict.best for verdict in verdicts)
        return verdicts, Hint(chances, best, summary, why, _assumes(observation, rivals), bool(verdict.gap))

    def luck(self, decided: Decided, grade: Grade, view: Any) -> Luck | None:
        if view.duel:
            return self._duels.luck(decided, grade, view)
        start, sheets = decided.observation.view.day, decided.observation.prompt.wrestlers
        if view.day < (min(start + ACT_DAYS, view.days) if view.family else view.days):
            return None
        bouts = _bouts(decided.observation)
        wins = sum(view.banzuke[s.wrestler].record[start : start + s.bouts].count("W") for s in sheets)
        expected = grade.chance * bouts
        surprise = abs(wins - expected) > USUAL_SPREAD * sqrt(bouts)
        kind = ("good" if wins > expected else "bad") if surprise else "even"
        return Luck(wins, expected, text(f"sumo.coach.luck.{kind}", wins=wins, losses=bouts - wins), surprise)

    def describe(self, decided: Decided) -> Text:
        lineups = " / ".join(spelled(entry.digits) for entry in decided.choice)
        if duel := decided.observation.view.duel:
            return text("sumo.coach.duel.entered", day=duel.today, digits=lineups)
        return text("sumo.coach.entered", day=decided.observation.view.day + 1, lineups=lineups)

    def expected(self, bot: Observation, level: Level, seat: int, seed: int) -> Text | None:
        """Says what a bot expected the player to enter. None if it doesn't scout, or has seen nothing."""
        if bot.view.duel:
            return self._duels.expected(bot, level, seat)
        if SKILLS[level].scouting_slack == inf:
            return None
        team = next(stable.wrestlers for stable in bot.view.stables if stable.seat == seat)
        scouted = {sheet.division for sheet in bot.prompt.wrestlers}
        reads = [
            (repeat_chance(field.wrestlers[place], field.figures), field.wrestlers[place], field.figures)
            for field, place in fields_of(bot.view, team)
            if field.division in scouted and field.wrestlers[place].past
        ]
        if not reads:
            return None
        chance, wrestler, figures = max(reads, key=lambda read: read[0])
        if not chance:
            return text("sumo.coach.expected.anything")
        digits, name = spelled(stand_in(wrestler, figures).digits), name_text(wrestler.name)
        return text("sumo.coach.expected", name=name, digits=digits, percent=round(100 * chance))

    def count(self, match: Sequence[Decided], end: Any) -> Counts:
        return summed(counts for decided in match for counts in counts_of(decided))

    def faults(self, matches: Sequence[Sequence[Decided]]) -> tuple[Text, ...]:
        return faults_of(self._model, [decided for match in matches for decided in match])

    def lesson(self) -> tuple[State, int]:
        state = lesson_state()
        return state, state.people


def _read_draft(observation: Observation, draft: Any) -> list[Entry | None]:
    prompt, figures = observation.prompt, figures_of(observation.view.amendments)
    offered = "".join(offer.letter for offer in prompt.strategies)
    drafts = draft if isinstance(draft, list | tuple) else ()
    entries: list[Entry | None] = [None] * len(prompt.wrestlers)
    for index, (sheet, written) in enumerate(zip(prompt.wrestlers, drafts, strict=False)):
        wrestler = Wrestler(0, sheet.name, 0, sheet.rank.title, sheet.age, points=sheet.points)
        try:
            entry = msgspec.convert(written, Entry)
            check_entry(wrestler, entry, offered, figures)
        except (msgspec.ValidationError, Refusal):
            continue
        entries[index] = entry.plain
    return entries


def _bouts(observation: Observation) -> int:
    return sum(sheet.bouts for sheet in observation.prompt.wrestlers)


def _assumes(observation: Observation, rivals: Rivals) -> Text:
    seats = [
        stable.seat for stable in observation.view.stables if stable.seat not in (None, observation.seat)
    ]
    levels = {rivals.get(seat) for seat in seats}
    if None in levels:
        return text("sumo.coach.assumes.people", level=text(f"option.rivals.{PEOPLE_PLAY_LIKE}"))
    if len(levels) == 1 and not observation.habits:
        return text("sumo.coach.assumes.level", level=text(f"option.rivals.{levels.pop()}"))
    return text("sumo.coach.assumes.mixed")
