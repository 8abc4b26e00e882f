"""Why the coach's idea beats the player's entry on a day of the family basho.

A cause is named only if at least half of the gap between the two goes when it is taken away.
"""

from dataclasses import replace
from math import prod

from yomiai.core.coach import Rivals
from yomiai.core.habits import habit_text
from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.lineups import Strengths, normalised
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.coach.duel_forecast import DuelForecast
from yomiai.games.sumo.coach.reasons import spelled
from yomiai.games.sumo.rules.lineups import spread
from yomiai.games.sumo.rules.state import Entry

OFTEN = 0.2  # the least chance of a repeat that is worth a word
AIMING = 0.65  # the share of his line-ups that beat yours, from which he is said to aim at it
WORTH_NAMING = 0.05


def name_of(corner: Corner) -> Text:
    assert corner.view.duel is not None
    return corner.view.duel.wrestlers[corner.wrestler].name


def duel_reason(
    reader: Reader, rivals: Rivals, forecast: DuelForecast, own: Entry | None, idea: Entry
) -> Text:
    """Says why the `idea` beats the player's `own` entry, or the most even digits if there is none."""
    corner = forecast.own
    other = own or Entry(spread(sum(idea.digits)), idea.strategies)
    gap = forecast.chance(idea) - forecast.chance(other)

    def explained_by(without: DuelForecast) -> bool:
        return gap >= WORTH_NAMING and without.chance(idea) - without.chance(other) <= gap / 2

    if len(corner.rivals) > 1:
        return text("sumo.coach.duel.why.playoff", count=len(corner.rivals))
    (rival,), (mix,) = corner.rivals, forecast.mixes
    name, lineups = name_of(rival), rival.lineups
    if own and corner.row.points:
        kits = corner.kits(rival)
        chances = forecast.chances(
            corner.lineups.digits[[corner.lineups.index[own.digits]] * len(kits)], kits
        )
        if chances.max() - forecast.chance(own) >= max(gap / 2, WORTH_NAMING):
            return text("sumo.coach.duel.why.kit", percent=round(100 * chances.max()))
    if rival.last and (kept := mix[lineups.index[rival.last]]) >= OFTEN:
        changing = normalised(mix * (1 - lineups.only(rival.last)))
        keeping = forecast.with_mix(lineups.only(rival.last))
        if keeping.chance(idea) > keeping.chance(other) and explained_by(forecast.with_mix(changing)):
            args = {"name": name, "digits": spelled(rival.last), "percent": round(100 * kept)}
            return Text(f"sumo.coach.duel.why.keeps{'.yours' if own else ''}", args)
    if rival.habits:
        unread = replace(corner, observation=replace(corner.observation, habits={}))
        if explained_by(DuelForecast.of(reader, unread, rivals)):
            return text(
                "sumo.coach.duel.why.habit", name=name, habit=habit_text("sumo", rival.habits[0].name)
            )
    if corner.last:
        mine = Strengths.of(corner.lineups.digits[[corner.lineups.index[corner.last]]])
        if mix @ lineups.plain.chances(mine) >= AIMING and explained_by(forecast.with_mix(lineups.uniform)):
            return text("sumo.coach.duel.why.aims", name=name, digits=spelled(corner.last))
    if own and (level := forecast.lost_when_level(own)) - forecast.lost_when_level(idea) >= gap / 2:
        return text("sumo.coach.duel.why.ties", percent=round(100 * level), product=prod(own.digits))
    best, yours = forecast.columns_won(idea), forecast.columns_won(other)
    if own and round(best, 1) > round(yours, 1):
        return text("sumo.coach.duel.why.columns", name=name, best=f"{best:.1f}", own=f"{yours:.1f}")
    return text(f"sumo.coach.duel.why.{'often' if own else 'open'}", name=name)
