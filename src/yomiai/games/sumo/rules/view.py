"""What everyone may know of a basho."""

from msgspec import Struct

from yomiai.core.text import Text
from yomiai.games.sumo.rules.acts import ACT_DAYS, featured_pair
from yomiai.games.sumo.rules.bout import fight
from yomiai.games.sumo.rules.bout_lines import BoutLine, lines_of
from yomiai.games.sumo.rules.days import fighter_of
from yomiai.games.sumo.rules.duel_view import DuelView, duel_view
from yomiai.games.sumo.rules.figures import Amendments
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.pairing import fighting_days
from yomiai.games.sumo.rules.scores import score_of
from yomiai.games.sumo.rules.state import Championship, Date, Entry, Past, Phase, Prize, State
from yomiai.games.sumo.rules.terms import (
    Age,
    Division,
    Rank,
    lowest_title,
    ranks_of,
)
from yomiai.games.sumo.rules.words import change_text, goal_text, heading_of, stable_text


class Row(Struct, frozen=True):
    """A line of the banzuke and of the star chart."""

    serial: int
    name: Name
    stable: int
    rank: Rank
    age: Age
    injured: bool
    points: int  # before this basho's entry
    past: tuple[Past, ...]  # oldest first; in JSON each is [digits, strategies, title]
    entry: Entry | None  # once the entries have closed; in a family basho, once it has fought
    record: str
    opponents: tuple[int, ...]
    gold_stars: tuple[int, ...]  # indexes into the record
    look: int
    goal: Text | None  # for a person's wrestler


class StableRow(Struct, frozen=True):
    id: int
    name: Name | None
    label: Text
    seat: int | None
    member: int | None
    wrestlers: tuple[int, ...]
    score: int


class DivisionRow(Struct, frozen=True):
    key: Division
    first: int  # its top wrestler
    size: int
    days: tuple[int, ...]  # on which it fights
    leaders: tuple[int, ...]


class View(Struct, frozen=True):
    phase: Phase
    party: bool
    people: int
    date: Date | None
    heading: Text
    day: int
    days: int
    banzuke: tuple[Row, ...]
    stables: tuple[StableRow, ...]
    score_unit: Text
    divisions: tuple[DivisionRow, ...]
    championships: tuple[Championship, ...]
    amendments: Amendments  # `figures_of` turns these into every figure
    changes: tuple[Text, ...]  # since the last basho
    family: bool
    prizes: tuple[Prize, ...]
    featured: tuple[int, ...]  # in a stored basho in acts, the two whose bout is next to be predicted
    featured_columns: tuple[tuple[int, ...], ...]  # theirs as they will fight, unless the entries are secret
    bouts: dict[int, tuple[BoutLine, ...]]
    duel: DuelView | None


def view_of(state: State) -> View:
    figures, ranks = state.figures, ranks_of([wrestler.title for wrestler in state.wrestlers])
    featured = featured_pair(state) if state.acts and state.phase == "days" else ()
    return View(
        phase=state.phase,
        party=state.party,
        people=state.people,
        date=state.date,
        heading=heading_of(state),
        day=state.day,
        days=figures.days,
        banzuke=tuple(_row(state, index, rank) for index, rank in enumerate(ranks)),
        stables=tuple(
            StableRow(s.id, s.name, stable_text(s), s.seat, s.member, state.team(s), score_of(state, s))
            for s in state.stables
        ),
        score_unit=Text(
            f"sumo.score.{'family' if state.duel or state.acts else 'party' if state.party else 'career'}"
        ),
        divisions=tuple(_division(state, key, members) for key, members in state.divisions().items()),
        championships=state.championships,
        amendments=figures.amendments,
        changes=tuple(map(change_text, state.changes)),
        family=state.acts or state.duel is not None,
        prizes=state.prizes,
        featured=featured,
        featured_columns=_as_they_will_fight(state, *featured) if featured and state.day % ACT_DAYS else (),
        bouts=lines_of(state),
        duel=duel_view(state) if state.duel else None,
    )


def _as_they_will_fight(state: State, east: int, west: int) -> tuple[tuple[int, ...], ...]:
    final_day = state.day + 1 == state.figures.days
    outcome = fight(fighter_of(state, east), fighter_of(state, west), state.figures, final_day=final_day)
    return outcome.east.columns, outcome.west.columns


def _division(state: State, key: Division, members: list[int]) -> DivisionRow:
    days = fighting_days(state.figures.bouts(lowest_title(key)), state.figures.days)
    return DivisionRow(key, members[0], len(members), days, state.leaders(key))


def _row(state: State, index: int, rank: Rank) -> Row:
    wrestler = state.wrestlers[index]
    unfought = state.acts and state.phase == "days" and state.day % ACT_DAYS == 0
    return Row(
        serial=wrestler.serial,
        name=wrestler.name,
        stable=wrestler.stable,
        rank=rank,
        age=wrestler.age,
        injured=wrestler.injured,
        points=wrestler.points,
        past=wrestler.past,
        entry=state.entries[index] if state.entries and not unfought else None,
        record=state.records[index],
        opponents=state.opponents[index],
        gold_stars=state.gold_stars(index),
        look=wrestler.look,
        goal=goal_text(state.goal(index), wrestler.title)
        if state.is_persons(index) and not state.duel
        else None,
    )
