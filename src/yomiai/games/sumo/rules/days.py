"""Fighting a day's bouts, and finding the champions."""

from functools import lru_cache
from math import prod

from msgspec.structs import replace

from yomiai.games.sumo.rules.acts import ACT_DAYS, between_acts
from yomiai.games.sumo.rules.bout import fight, margins_of
from yomiai.games.sumo.rules.pairing import pairs_of_day
from yomiai.games.sumo.rules.state import Bout, Championship, Entry, Fought, State
from yomiai.games.sumo.rules.strategies import Fighter
from yomiai.games.sumo.rules.terms import COLUMNS

_fight_cached = lru_cache(maxsize=512)(fight)  # every view works the earlier bouts out again


def entry_in(state: State, index: int, nth: int) -> Entry:
    """Returns the entry with which a wrestler fights his `nth` bout, counted from 0."""
    past = state.wrestlers[index].past
    if state.acts and nth // ACT_DAYS < len(past):
        return Entry(past[nth // ACT_DAYS].digits, past[nth // ACT_DAYS].strategies)
    return state.entries[index]


def fighter_of(state: State, index: int, nth: int | None = None) -> Fighter:
    """Returns the wrestler as he is for his next bout, or as he was for his `nth`."""
    wrestler, record = state.wrestlers[index], state.records[index][:nth]
    entry = entry_in(state, index, len(record))
    return Fighter(
        digits=entry.digits,
        title=wrestler.title,
        position=index + 1,
        age=wrestler.age,
        stable=wrestler.stable,
        injured=wrestler.injured,
        strategies=entry.strategies,
        record=record,
        kinboshi=len(record) - 1 in state.gold_stars(index),
    )


def bout_again(state: State, index: int, nth: int) -> Bout:
    """Works out a wrestler's `nth` bout again from the entries, since the state keeps only its result."""
    east, west = sorted((index, state.opponents[index][nth]))
    final_day = nth + 1 == state.figures.bouts(state.wrestlers[index].title)
    corners = fighter_of(state, east, nth), fighter_of(state, west, nth)
    return Bout(east, west, _fight_cached(*corners, state.figures, final_day=final_day))


def leaks_of(state: State, index: int, since: int = 0) -> tuple[int, ...]:
    """Counts how often he lost each column, in the bouts that he lost."""
    lost = [n for n, star in enumerate(state.records[index]) if star == "L" and n >= since]
    margins = [margins_of(bout_again(state, index, nth).outcome) for nth in lost]
    return tuple(sum(margin[column] > 0 for margin in margins) for column in range(COLUMNS))


def fight_day(state: State) -> tuple[State, Fought]:
    day, figures = state.day + 1, state.figures
    final_day = day == figures.days
    records, opponents = list(state.records), list(state.opponents)
    watched = {w for w in range(len(records)) if state.acts or state.is_persons(w)}
    watched.update(state.leaders("makuuchi"))
    bouts = []
    for east, west in pairs_of_day(state, day):
        outcome = fight(fighter_of(state, east), fighter_of(state, west), figures, final_day=final_day)
        bout = Bout(east, west, outcome)
        records[bout.winner] += "W"
        records[bout.loser] += "L"
        opponents[east] += (west,)
        opponents[west] += (east,)
        if east in watched or west in watched:
            bouts.append(bout)
    after = replace(state, day=day, records=tuple(records), opponents=tuple(opponents))
    if final_day:
        after = replace(after, phase="ceremony")
    elif state.acts and day % ACT_DAYS == 0:
        after = between_acts(after)
    return after, Fought(day, tuple(bouts))


def championships_of(state: State) -> tuple[Championship, ...]:
    found = []
    for division in state.divisions():
        best = sorted(state.leaders(division), key=lambda w: (-prod(state.entries[w].digits), w))
        found.append(Championship(division, best[0], tuple(best) if len(best) > 1 else ()))
    return tuple(found)
