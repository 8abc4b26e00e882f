"""Fought bouts in the short form that the view keeps, so that any star on a chart can be opened again."""

from msgspec import Struct

from yomiai.games.sumo.rules.bout import Decision, plain_digits, technique_of
from yomiai.games.sumo.rules.days import bout_again
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.state import Bout, State


class BoutLine(Struct, frozen=True):
    """Each pair is east, then west. Strengths are in hundredths."""

    wrestlers: tuple[int, int]
    digits: tuple[Digits, Digits]
    columns: tuple[tuple[int, ...], tuple[int, ...]]
    tiebreaks: tuple[int, int]
    bonuses: tuple[tuple[str, ...], tuple[str, ...]]  # each a strategy's letter, an age, or "injured"
    score: tuple[int, int]
    winner: int  # 0 for east
    by: Decision
    technique: str


def line_of(bout: Bout) -> BoutLine:
    outcome = bout.outcome
    east, west = outcome.east, outcome.west
    return BoutLine(
        wrestlers=(bout.east, bout.west),
        digits=(plain_digits(east), plain_digits(west)),
        columns=(east.columns, west.columns),
        tiebreaks=(east.tiebreak, west.tiebreak),
        bonuses=(tuple(m.source for m in east.modifiers), tuple(m.source for m in west.modifiers)),
        score=outcome.columns,
        winner=int(outcome.winner == "west"),
        by=outcome.by,
        technique=technique_of(outcome),
    )


def lines_of(state: State) -> dict[int, tuple[BoutLine, ...]]:
    """By the number of the star, from 1: every bout of a family basho, and otherwise the people's."""
    if state.duel:
        return {day: tuple(map(line_of, bouts)) for day, bouts in enumerate(state.duel.bouts, start=1)}
    stars: dict[int, dict[int, int]] = {}
    for wrestler, rivals in enumerate(state.opponents):
        for nth, rival in enumerate(rivals if state.acts or state.is_persons(wrestler) else ()):
            stars.setdefault(nth, {})[min(wrestler, rival)] = wrestler
    return {
        nth + 1: tuple(line_of(bout_again(state, wrestler, nth)) for wrestler in fought.values())
        for nth, fought in stars.items()
    }
