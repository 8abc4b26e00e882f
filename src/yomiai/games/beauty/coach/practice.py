"""Short matches whose extra rules are set beforehand."""

from collections.abc import Sequence

from yomiai.core.package import Drill
from yomiai.core.text import Refusal, Text, text
from yomiai.games.beauty.rules.rulebook import MAX_SEATS, MIN_SEATS, QUICK, RULEBOOK, STARTING_COINS, Rule
from yomiai.games.beauty.rules.state import State

DRILL_ROUNDS = 5
DRILL_LIVES = 4  # enough to see Bubble reach ×3
LONGEST_SURVIVAL = 8  # shared wins can keep everyone alive for dozens of rounds
LESSON_ROUNDS = 3


class BeautyDrills:
    topics = tuple(rule.value for rule in Rule)
    combine = True

    def opening(self, topics: Sequence[str], seats: int) -> Drill:
        return Drill(drill(topics, seats), seats)


def drill(topics: Sequence[str], seats: int) -> State:
    if unknown := [topic for topic in topics if topic not in tuple(Rule)]:
        raise Refusal("beauty.coach.refuse.unknown", topic=unknown[0][:40])
    rules = tuple(rule for rule in Rule if rule in topics)
    if not rules:
        raise Refusal("beauty.coach.refuse.none")
    if pair := RULEBOOK.conflict(rules):
        raise Refusal("beauty.coach.refuse.conflict", one=_name(pair[0]), other=_name(pair[1]))
    # A zombie is out from the start: waiting for one could take the whole drill.
    zombies = int(Rule.ZOMBIE in rules)
    fewest = MIN_SEATS + (zombies if set(RULEBOOK.needs_three).intersection(rules) else 0)
    if not fewest <= seats <= MAX_SEATS:
        raise Refusal("beauty.coach.refuse.seats", fewest=fewest, most=MAX_SEATS)
    if set(RULEBOOK.survival_only).isdisjoint(rules):
        return State(DRILL_ROUNDS, None, 0, (0,) * seats, script={1: rules})
    lives = (DRILL_LIVES,) * (seats - zombies) + (0,) * zombies
    out_in = {seats - 1: 0} if zombies else {}
    return State(None, None, DRILL_LIVES, lives, out_in=out_in, script={1: rules}, cut_off=LONGEST_SURVIVAL)


def lesson() -> State:
    coins, script = (STARTING_COINS,) * MIN_SEATS, {LESSON_ROUNDS: (Rule.RED_OCEAN,)}
    return State(LESSON_ROUNDS, None, STARTING_COINS, coins, script=dict(script), rulebook=QUICK)


def _name(rule: Rule) -> Text:
    return text(f"beauty.rule.{rule}")
