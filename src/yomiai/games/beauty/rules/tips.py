"""The tip that someone with a little help gets in each round. It uses only what the whole table knows."""

from fractions import Fraction

from msgspec import Struct

from yomiai.core.text import Text, text
from yomiai.games.beauty.rules.rulebook import HIGHEST, LOWEST, Rule
from yomiai.games.beauty.rules.state import State

OPENING = (25, 38)
FALL = (0.72, 0.98)  # the next target usually lies between these shares of the last one
NARROWEST = 4  # so that two who follow the tip seldom pick the same number
# Under the first of these that is in force, going by the last target is no help.
OVERRIDING = (Rule.PRISONERS_DILEMMA, Rule.CONTRARIAN, Rule.RATCHET)
WORDED = (Rule.HEDGE, Rule.RANDOM_WALK, Rule.RED_OCEAN, Rule.ANTI_DUMPING, Rule.OBSOLESCENCE)


class Tip(Struct, frozen=True):
    text: Text
    span: tuple[int, int] | None = None  # the numbers that it suggests, to mark on the number line


def tip_for(state: State) -> Tip | None:
    """For the open round. For example, after a target of 30: "Try 22 to 29, just under the last target"."""
    if state.round is None:
        return None
    rules = state.round.rules
    if overriding := next((rule for rule in OVERRIDING if rule in rules), None):
        return Tip(text(f"beauty.tip.{overriding}"))
    last = next((past for past in reversed(state.history) if past.target is not None), None)
    low, high = OPENING
    if last and last.target:
        low, high = (round(share * (Fraction(last.target) - last.sheet.die)) for share in FALL)
    lift = state.round.die + (high - low) // 2 * (Rule.ANTI_DUMPING in rules)
    low = min(max(low + lift, LOWEST), HIGHEST - NARROWEST)
    high = min(max(high + lift, low + NARROWEST), HIGHEST)
    kind = next((rule.value for rule in WORDED if rule in rules), "under" if last else "first")
    return Tip(text(f"beauty.tip.{kind}", low=low, high=high), (low, high))
