"""A first basho: three days against one bot, who keeps his digits on day 2 and answers yours on day 3."""

from yomiai.core.chance import Chance
from yomiai.games.sumo.rules.duel import draw_duelists, start_duels
from yomiai.games.sumo.rules.state import Duel, State

DAYS = 3


def lesson_state() -> State:
    return draw_duelists(start_duels(1, None, Duel(exercise="lesson"), days=DAYS, seats=2), Chance(0, 0))
