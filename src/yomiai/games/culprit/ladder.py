"""The rivals' habits and tables.

Luck decides much of a hand, so the early rivals give the player a point's start. Kuri gives none, because
it should beat a player who points the same way in every match, and a point behind it can't. Most tables are
series, whose extra hands leave time to read a habit.
"""

from msgspec.structs import replace

from yomiai.core.cast import TOP, Ladder, RivalTable
from yomiai.core.options import Settings
from yomiai.games.culprit.game import Culprit
from yomiai.games.culprit.rules.state import State

HABITS = {  # from the lowest step up
    "fugu": "players",
    "daruma": "again",
    "onigiri": "victim",
    "kuri": "old_card",
    "kappa": "follow",
    "chochin": "untouched",
    "maneki": "high",
    "tsuru": "late",
    "ninja": "low",
    "snowball": "switch",
    "oni": "revenge",
    "tengu": "odd",
}
SERIES = {"format": "series"}


def _with_a_point(terms: Settings, seats: int) -> State:
    state = Culprit().start(terms, seats)
    assert state.series is not None
    return replace(state, series=replace(state.series, head_start={0: 1}))


TABLES = {
    "fugu": RivalTable(("easy",), SERIES, _with_a_point),
    "daruma": RivalTable(("easy", "easy"), SERIES, _with_a_point),
    "onigiri": RivalTable(("normal",), SERIES, _with_a_point),
    "kuri": RivalTable(("normal", "normal"), SERIES),
    "kappa": RivalTable(("hard",), SERIES, _with_a_point),
    "chochin": RivalTable(("normal", "normal")),
    "maneki": RivalTable(("normal", "normal"), SERIES),
    "tsuru": RivalTable(("normal",)),
    "ninja": RivalTable(("hard",), SERIES),
    "snowball": RivalTable(("master", "master"), SERIES),
    "oni": RivalTable(("master", "master")),
    "tengu": RivalTable(("master",), SERIES),
    TOP: RivalTable(("master", "master"), SERIES),
}
LADDER = Ladder(HABITS, 3, {}, TABLES)
