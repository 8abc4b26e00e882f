"""Fought bouts in the short form that the view keeps, so that any star on a chart can be opened again."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from yomiai.games.sumo.rules.bout import Decision, plain_digits, technique_of
from yomiai.games.sumo.rules.days import bout_again
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.pairing import is_late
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


@lru_cache(maxsize=512)  # every view lists the earlier bouts again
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
    """Returns the bouts that can be opened again, by the number of the star, from 1.

    That is every bout of a family basho. Of a larger one it is all that a show may include: the people's, and
    the leaders' in the title race. All 630 of a career's basho would make each view ten times as slow.
    """
    if state.duel:
        return {day: tuple(map(line_of, bouts)) for day, bouts in enumerate(state.duel.bouts, start=1)}
    stars: dict[int, dict[int, int]] = {}
    ours = [w for w in range(len(state.wrestlers)) if state.acts or state.is_persons(w)]
    shown = [(wrestler, nth) for wrestler in ours for nth in range(len(state.opponents[wrestler]))]
    for wrestler, nth in (*shown, *_title_race(state)):
        stars.setdefault(nth, {})[min(wrestler, state.opponents[wrestler][nth])] = wrestler
    return {
        nth + 1: tuple(line_of(bout_again(state, wrestler, nth)) for wrestler in fought.values())
        for nth, fought in stars.items()
    }


def _title_race(state: State) -> Iterator[tuple[int, int]]:
    """Yields each wrestler who led the top division into one of the late days, with that bout's number."""
    top = state.divisions().get("makuuchi", [])
    for nth in range(len(state.records[top[0]]) if top else 0):
        if is_late(nth + 1, state.figures.days):
            wins = {wrestler: state.records[wrestler][:nth].count("W") for wrestler in top}
            most = max(wins.values())
            yield from ((wrestler, nth) for wrestler in top if wins[wrestler] == most)
