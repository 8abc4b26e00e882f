"""What a master can know of the next opponents, as pictures for the editor. Strengths are in hundredths."""

from collections import Counter

from msgspec import Struct

from yomiai.games.sumo.rules.acts import ACT_DAYS
from yomiai.games.sumo.rules.bout import modifiers_of, strength
from yomiai.games.sumo.rules.duel_pairing import todays_pairs
from yomiai.games.sumo.rules.entries import on_offer
from yomiai.games.sumo.rules.figures import UNIT
from yomiai.games.sumo.rules.lineups import spread
from yomiai.games.sumo.rules.pairing import by_rank_alone
from yomiai.games.sumo.rules.round_robin import round_robin
from yomiai.games.sumo.rules.state import Nemesis, Past, State
from yomiai.games.sumo.rules.strategies import ON_TIEBREAK, RETIRE, UNCONDITIONAL, Fighter, effect
from yomiai.games.sumo.rules.terms import division_of

MOST_OPPONENTS = 5


class Opponent(Struct, frozen=True):
    wrestler: int
    meetings: int
    known: bool  # he has fought; otherwise the rest is only an example
    columns: tuple[int, ...]  # of his last entry, as it would fight the scout's wrestler today
    tiebreak: int
    habit: tuple[int, ...]  # the mean of each column over his past entries
    # What one copy of each strategy adds to all five of the scout's own, and to his tie-break, in that bout.
    lifts: dict[str, int]
    tiebreaks: dict[str, int]
    above: bool  # on the banzuke, so that he takes a bout that is level in everything
    nemesis: Nemesis | None  # the scout's record against him, if he is the scout's nemesis


def opponents_of(state: State, index: int) -> tuple[Opponent, ...]:
    """Lists whom he meets today or in this act, or else his nemesis and his first few opponents."""
    if state.duel:
        met = [sum(pair) - index for pair in todays_pairs(state) if index in pair]
    elif state.acts:
        days = (round_robin(len(state.wrestlers), state.day + n + 1) for n in range(ACT_DAYS))
        met = [sum(pair) - index for pairs in days for pair in pairs if index in pair]
    else:
        title = state.wrestlers[index].title
        members = state.divisions()[division_of(title)]
        first, ahead = members[0], by_rank_alone(division_of(title), len(members), state.figures.bouts(title))
        met = [first + day[index - first] for day in ahead if index - first in day]
        if (nemesis := state.nemeses.get(index)) and nemesis.place in members:
            met = [nemesis.place, *(rival for rival in met if rival != nemesis.place)]
        met = met[:MOST_OPPONENTS]
    return tuple(_opponent(state, index, rival, times) for rival, times in Counter(met).items())


def _today(state: State, index: int, strategies: str = "") -> Fighter:
    own, record = state.wrestlers[index], state.records[index]
    return Fighter((), own.title, index + 1, own.age, own.stable, own.injured, strategies, record)


def _opponent(state: State, scout: int, index: int, meetings: int) -> Opponent:
    wrestler, figures = state.wrestlers[index], state.figures
    seen = wrestler.past or (Past(spread(figures.total(wrestler.title)), "", wrestler.title),)
    own, rival = _today(state, scout), _today(state, index, seen[-1].strategies)
    final_day = state.day + 1 == figures.days
    last = strength(seen[-1].digits, wrestler.title, modifiers_of(rival, own, final_day, figures), figures)
    effects = {
        letter: amount
        for letter in on_offer(state)
        if letter not in UNCONDITIONAL + RETIRE and (amount := effect(letter, own, rival, final_day, figures))
    }
    habit = tuple(UNIT * sum(column) // len(seen) for column in zip(*(p.digits for p in seen), strict=True))
    return Opponent(
        wrestler=index,
        meetings=meetings,
        known=bool(wrestler.past),
        columns=last.columns,
        tiebreak=last.tiebreak,
        habit=habit,
        lifts={letter: amount for letter, amount in effects.items() if letter not in ON_TIEBREAK},
        tiebreaks={letter: amount for letter, amount in effects.items() if letter in ON_TIEBREAK},
        above=index < scout,
        nemesis=nemesis if (nemesis := state.nemeses.get(scout)) and nemesis.place == index else None,
    )
