"""What everyone at a Beauty Contest table may know."""

from fractions import Fraction
from math import floor

from msgspec import Struct

from yomiai.core.text import Text
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import Played, Round, State
from yomiai.games.beauty.rules.tips import Tip, tip_for


class RuleCard(Struct, frozen=True):
    rule: Rule
    tier: int
    suspended: bool


class View(Struct, frozen=True):
    rounds: int | None  # None in survival
    number: int  # of the round that is open, or else of the one just played
    round: Round | None
    cards: tuple[RuleCard, ...]
    next_rule_in: int | None  # the round of the next scheduled draw
    starting_score: int
    scores: tuple[int, ...]
    living: tuple[int, ...]
    history: tuple[Played, ...]
    targets: tuple[str, ...]  # each played round's, as it is shown
    coins: bool = False  # the scores are coins, and an ordinary loss costs none
    tip: Tip | None = None  # for the open round, to show to those who have a little help
    score_unit: Text | None = None  # what the standings count, once a survival is over


def decimal(exact: str | Fraction) -> str:
    """Formats a fraction for display, usually to two places.

    30.497 keeps a third place: as 30.5 it would seem to round up, or to make a tie.
    """
    value = Fraction(exact)
    places = 3 if round(value, 2) % Fraction(1, 2) == 0 else 2
    return f"{floor(value * 10**places + Fraction(1, 2)) / 10**places:g}"


def view_of(state: State) -> View:
    latest = state.round or (state.history[-1].sheet if state.history else None)
    in_effect = latest.rules if latest else ()
    number = state.round.number if state.round else len(state.history)
    schedule = state.rulebook.draw_rounds(state.rounds) if state.script is None else sorted(state.script)
    return View(
        rounds=state.rounds,
        number=number,
        round=state.round,
        cards=tuple(RuleCard(rule, state.rulebook.tier(rule), rule not in in_effect) for rule in state.drawn),
        next_rule_in=next((due for due in schedule if due > number), None),
        starting_score=state.starting_score,
        scores=state.scores,
        living=state.living,
        history=state.history,
        targets=tuple("–" if past.target is None else decimal(past.target) for past in state.history),
        coins=bool(state.rulebook.wage),
        tip=tip_for(state),
        score_unit=Text("beauty.score.survived") if state.survival and state.over else None,
    )
