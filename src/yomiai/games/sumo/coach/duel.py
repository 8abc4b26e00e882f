"""The coach of the family basho. Its chances are of winning today's bout."""

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided, Grade, Hint, Luck, Rivals, one_try
from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.forecast import forecast_of
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.coach.duel_forecast import DuelForecast
from yomiai.games.sumo.coach.duel_reasons import duel_reason, name_of
from yomiai.games.sumo.coach.puzzles import grade_puzzle
from yomiai.games.sumo.coach.reasons import entry_text, spelled
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.view import View

TOLERANCE = 0.1  # a smaller gap than this can't be seen from the table
SMALLEST_STAKE = 0.25
WORTH_TELLING = 0.15  # the least chance of one line-up for which a bot is said to have expected it


class DuelCoach:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def weigh(self, observation: Observation, rivals: Rivals, seed: int, entry: Entry | None) -> Grade:
        """Grades an entry for today's bout. Without an entry, only the grade's hint is of use."""
        corner = Corner.of(observation)
        if corner.exercise == "puzzle":
            return grade_puzzle(corner, entry)
        forecast = DuelForecast.of(self._reader, corner, rivals)
        idea, blind = forecast.idea(seed)
        best, chance = forecast.chance(idea), forecast.chance(entry) if entry else 0
        stake, percent = max(best - blind, SMALLEST_STAKE), round(100 * chance)
        chances = (round(chance, 2) if entry else None,)
        assumes = _assumes(corner, rivals)
        if entry and best - chance <= TOLERANCE:
            why = duel_reason(self._reader, rivals, forecast, None, entry)
            hint = Hint(chances, (entry,), text("sumo.coach.duel.keep", percent=percent), why, assumes)
            return Grade(chance, chance, 0, stake, text("sumo.coach.duel.sound", percent=percent), hint)
        why = duel_reason(self._reader, rivals, forecast, entry, idea)
        summary = text("sumo.coach.duel.idea", entry=entry_text(idea), best=round(100 * best))
        skill = text("sumo.coach.duel.behind", percent=percent, **summary.args)
        return Grade(
            chance, best, best - chance, stake, skill, Hint(chances, (idea,), summary, why, assumes, True)
        )

    def luck(self, decided: Decided, grade: Grade, view: View) -> Luck | None:
        corner = Corner.of(decided.observation)
        fought = [b for b in view.bouts.get(corner.view.day + 1, ()) if corner.wrestler in b.wrestlers]
        wins = sum(bout.wrestlers[bout.winner] == corner.wrestler for bout in fought)
        if len(fought) == 1:
            return one_try("sumo", grade, came_off=bool(wins))
        said = text("sumo.coach.luck.several", wins=wins, losses=len(fought) - wins)
        return Luck(wins, grade.chance * len(fought), said, False) if fought else None

    def expected(self, bot: Observation, level: Level, seat: int) -> Text | None:
        corner = Corner.of(bot)
        player = next((rival for rival in corner.rivals if rival.seat == seat), None)
        if player is None or level == "easy" or corner.exercise:
            return None
        mix = forecast_of(self._reader, player, corner)
        if mix.max() < WORTH_TELLING:
            return text("sumo.coach.expected.anything")
        digits = spelled(player.lineups.listed[mix.argmax()])
        return text("sumo.coach.duel.expected", digits=digits, percent=round(100 * mix.max()))


def _assumes(corner: Corner, rivals: Rivals) -> Text:
    rival, *others = corner.rivals
    if others:
        return text("sumo.coach.assumes.mixed")
    known = rival.seat is None or (rivals.get(rival.seat) and rival.seat not in corner.observation.unnamed)
    basis = "usual" if known else "public" if corner.view.day else "unseen"
    return text(f"sumo.coach.duel.assumes.{basis}", name=name_of(rival))
