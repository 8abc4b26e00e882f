"""The rivals' habits and tables. They climb through all 15 extra rules, long matches and a survival."""

from msgspec.structs import replace

from yomiai.core.bots import Level
from yomiai.core.cast import TOP, Ladder, RivalTable
from yomiai.core.options import Settings
from yomiai.games.beauty.game import Beauty
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import State

HABITS = {  # from the lowest step up
    "fugu": "swing",
    "onigiri": "middle",
    "daruma": "same",
    "maneki": "mean",
    "kappa": "winner",
    "chochin": "ratio.100",
    "kuri": "down",
    "oni": "sulk",
    "tengu": "least",
    "snowball": "ratio.50",
    "tsuru": "ratio.80",
    "ninja": "under",
}
QUICK, TEN = {"rounds": "5"}, {"rounds": "10"}
SURVIVAL = {"mode": "survival", "lives": "5"}


def _table(company: tuple[Level, ...], settings: Settings, rules: dict[int, Rule]) -> RivalTable:
    """Sets up a rival's match. `rules` maps a round to the rule that arrives in it.

    Rules that switch habits off come late.
    """

    def opening(terms: Settings, seats: int) -> State:
        return replace(
            Beauty().start(terms, seats), script={number: (rule,) for number, rule in rules.items()}
        )

    return RivalTable(company, settings, opening)


TABLES = {
    "fugu": _table(("easy",), QUICK, {}),
    "onigiri": _table(("easy",), QUICK, {3: Rule.RED_OCEAN}),
    "daruma": _table(("easy",), QUICK, {3: Rule.RANDOM_WALK}),
    "maneki": _table(("easy",), QUICK, {2: Rule.OBSOLESCENCE, 4: Rule.INVISIBLE_HAND}),
    "kappa": _table(("easy",), QUICK, {2: Rule.ARBITRAGE, 4: Rule.ANTI_DUMPING}),
    "chochin": _table(("normal",), QUICK, {2: Rule.RANDOM_WALK, 5: Rule.HEDGE}),
    "kuri": _table(("normal",), QUICK, {2: Rule.RED_OCEAN, 4: Rule.MERGER}),
    "oni": _table(("hard",), TEN, {3: Rule.OBSOLESCENCE, 8: Rule.CONTRARIAN}),
    "tengu": _table(("hard",), TEN, {3: Rule.INVISIBLE_HAND, 6: Rule.WINNER_TAKE_ALL, 9: Rule.RATCHET}),
    "snowball": _table(
        ("master", "master"), SURVIVAL, {2: Rule.SHORT_SELLING, 3: Rule.ZOMBIE, 5: Rule.BUBBLE}
    ),
    "tsuru": _table(
        ("master", "master"), TEN, {3: Rule.ARBITRAGE, 5: Rule.RANDOM_WALK, 8: Rule.PRISONERS_DILEMMA}
    ),
    "ninja": _table(
        ("master", "master"), TEN, {2: Rule.RED_OCEAN, 5: Rule.ANTI_DUMPING, 8: Rule.SHORT_SELLING}
    ),
    TOP: RivalTable(("master", "master"), {"rounds": "12"}),
}
# The bots are rated in twelve rounds for four, as at Owl's table. Master varies its numbers so as not to be
# predicted, and in only five rounds that costs it enough to be rated below `normal`.
LADDER = Ladder(HABITS, 4, TABLES[TOP].settings, TABLES)
