"""The 15 extra rules, and the rulebook: their tiers, which may share a match, and when they are drawn."""

from collections.abc import Collection
from enum import StrEnum
from fractions import Fraction
from random import Random

from msgspec import Struct
from msgspec.structs import replace

LOWEST, HIGHEST = 0, 100
MIN_SEATS, MAX_SEATS = 3, 16


class Rule(StrEnum):
    RED_OCEAN = "red_ocean"
    OBSOLESCENCE = "obsolescence"
    ARBITRAGE = "arbitrage"
    HEDGE = "hedge"
    RANDOM_WALK = "random_walk"
    ANTI_DUMPING = "anti_dumping"
    INVISIBLE_HAND = "invisible_hand"
    MERGER = "merger"
    ZOMBIE = "zombie"
    SHORT_SELLING = "short_selling"
    CONTRARIAN = "contrarian"
    WINNER_TAKE_ALL = "winner_take_all"
    PRISONERS_DILEMMA = "prisoners_dilemma"
    RATCHET = "ratchet"
    BUBBLE = "bubble"


class Rulebook(Struct, frozen=True):
    """The lists and figures of the rules. Each match stores a copy, so later changes don't affect it."""

    tiers: tuple[tuple[Rule, ...], ...]
    conflicts: tuple[tuple[Rule, Rule], ...]
    survival_only: tuple[Rule, ...]
    needs_three: tuple[Rule, ...]
    draws: tuple[int, ...]  # the rounds that open with a new rule
    short_draws: tuple[int, ...]  # in a match that would end before the last of those
    third_draw_top_percent: int
    ratio: tuple[int, int]  # of the target to the mean
    points: tuple[int, int, int]  # for a winner, a loser and the disqualified
    last_round_multiplier: int
    bubble_ceiling: int
    die_sides: int
    talking_seconds: int
    wage: int = 0  # paid to everyone each round, before the multiplier; a match that has one is for coins
    withheld: tuple[Rule, ...] = ()  # never drawn in this match

    def tier(self, rule: Rule) -> int:
        return next(tier for tier, rules in enumerate(self.tiers, start=1) if rule in rules)

    def conflict(self, rules: Collection[Rule]) -> tuple[Rule, Rule] | None:
        return next((pair for pair in self.conflicts if pair[0] in rules and pair[1] in rules), None)

    def allowed(self, drawn: Collection[Rule], *, survival: bool, duel: bool) -> list[Rule]:
        """Lists the rules that may still be drawn.

        In a duel, the rules that need three players aren't drawn, and don't conflict with any other.
        """
        idle = set(self.needs_three if duel else ())
        barred = {*drawn, *idle, *self.withheld, *(() if survival else self.survival_only)}
        rules = (rule for tier in self.tiers for rule in tier)
        return [rule for rule in rules if rule not in barred and not self.conflict({*drawn, rule} - idle)]

    def draw_rounds(self, rounds: int | None) -> tuple[int, ...]:
        """Returns the rounds that open with a new rule, in a match of `rounds` rounds (None in survival)."""
        return self.short_draws if rounds is not None and rounds < self.draws[-1] else self.draws

    def scheduled_draw(self, nth: int, candidates: Collection[Rule], dice: Random) -> Rule | None:
        third = 3 if dice.randrange(100) < self.third_draw_top_percent else 2
        tier = (1, 2, third, 3)[nth]
        pool = [rule for rule in candidates if self.tier(rule) == tier]
        return dice.choice(pool) if pool else None


RULEBOOK = Rulebook(
    tiers=(
        (Rule.RED_OCEAN, Rule.OBSOLESCENCE, Rule.ARBITRAGE),
        (Rule.HEDGE, Rule.RANDOM_WALK, Rule.ANTI_DUMPING, Rule.INVISIBLE_HAND, Rule.MERGER, Rule.ZOMBIE),
        (
            Rule.SHORT_SELLING,
            Rule.CONTRARIAN,
            Rule.WINNER_TAKE_ALL,
            Rule.PRISONERS_DILEMMA,
            Rule.RATCHET,
            Rule.BUBBLE,
        ),
    ),
    conflicts=(
        (Rule.HEDGE, Rule.SHORT_SELLING),
        (Rule.HEDGE, Rule.RED_OCEAN),
        (Rule.HEDGE, Rule.MERGER),
        (Rule.HEDGE, Rule.RATCHET),
        (Rule.CONTRARIAN, Rule.ARBITRAGE),
        (Rule.CONTRARIAN, Rule.SHORT_SELLING),
        (Rule.MERGER, Rule.SHORT_SELLING),
    ),
    survival_only=(Rule.ZOMBIE, Rule.BUBBLE),
    needs_three=(Rule.CONTRARIAN, Rule.PRISONERS_DILEMMA, Rule.MERGER),
    draws=(3, 6, 9, 12),
    short_draws=(3, 5, 8, 10),
    third_draw_top_percent=60,
    ratio=(4, 5),
    points=(1, -1, -2),
    last_round_multiplier=2,
    bubble_ceiling=3,
    die_sides=6,
    talking_seconds=30,
)
QUICK_ROUNDS, STARTING_COINS = 5, 3
QUICK = replace(RULEBOOK, short_draws=(2, 4), wage=1)
HARD_SUMS = (Rule.ARBITRAGE, Rule.MERGER)  # withheld from a quick match in which anyone has a little help
RATIO = Fraction(*RULEBOOK.ratio)  # the one that the bots are fitted to


def duel_draw(candidates: list[Rule], dice: Random) -> Rule:
    """Picks a duel's new rule: Short Selling if possible, since without it 0 can't lose a duel."""
    return Rule.SHORT_SELLING if Rule.SHORT_SELLING in candidates else dice.choice(candidates)
