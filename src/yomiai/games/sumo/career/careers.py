"""Sumo's `Careers`. Members may join and figures may change while a basho is being fought."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.core.options import Settings
from yomiai.core.text import Refusal, Text
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.nemesis import nemeses
from yomiai.games.sumo.career.overview import Overview, changes_of, overview_of
from yomiai.games.sumo.career.promotion import MOST_AT_THE_TOP, goal_of
from yomiai.games.sumo.career.record import STABLES, Life, Record
from yomiai.games.sumo.career.turnover import turned_over
from yomiai.games.sumo.career.verifying import verify_record
from yomiai.games.sumo.rules.amending import amended, written
from yomiai.games.sumo.rules.clock import entry_seconds
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.state import Goal, Stable, State
from yomiai.games.sumo.rules.terms import MAX_PEOPLE
from yomiai.games.sumo.rules.upgrade import VERSION, upgraded_record
from yomiai.games.sumo.rules.words import date_text


class SumoCareers:
    record_type = Record
    version = VERSION

    def create(self, chance: Chance) -> Record:
        return roster.first_record(chance.of("founding"))

    def admit(self, record: Record, member: int) -> Record:
        if member >= MAX_PEOPLE:
            raise Refusal("sumo.refuse.full", most=MAX_PEOPLE)
        if STABLES + member != len(record.stables):
            raise ValueError(f"member {member} is not the next")
        return roster.admitted(record, member)

    def upgrade(self, record: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        return upgraded_record(record, version)

    def begin(
        self,
        record: Record,
        settings: Settings,
        members: tuple[int, ...],
        given_up: frozenset[int] = frozenset(),
    ) -> State:
        figures = figures_of(record.amendments)
        ready = roster.fitted(record, figures)
        seated = [record.stables[STABLES + member] for member in members]
        seated += [own for own in record.stables[:STABLES] if not own.closed]
        # A stable that was given up takes the name of the bots' stable that closed to make room for it.
        seated += [
            replace(own, name=own.name or record.stables[STABLES - 1 - member].name)
            for member, own in ((member, record.stables[STABLES + member]) for member in sorted(given_up))
        ]
        stables = [Stable(own.id, own.name, seat, own.member) for seat, own in enumerate(seated)]
        away = (own for own in record.stables[STABLES:] if own.member not in (*members, *given_up))
        stables += [Stable(own.id, own.name, None, own.member) for own in away]
        return State(
            people=len(members),
            seconds=entry_seconds(settings),
            stables=tuple(stables),
            date=record.date,
            rulebook=figures.rulebook,
            changes=changes_of(record),
            notices=ready.notices,
            wrestlers=tuple(roster.granted(life.wrestler, figures) for life in ready.banzuke),
            records=("",) * len(ready.banzuke),
            opponents=((),) * len(ready.banzuke),
            goals=_goals(ready, figures),
            nemeses=nemeses(ready.banzuke),
        )

    def advance(self, record: Record, state: State, chance: Chance) -> Record:
        if state.phase != "over" or state.date != record.date:
            raise ValueError("this is not the end of the career's next basho")
        return turned_over(_as_fought(record, state), state, chance)

    def occasion(self, state: State) -> Text | None:
        return date_text(state.date) if state.date else None

    def overview(self, record: Record) -> Overview:
        return overview_of(record)

    def amend(self, record: Record, figures: bytes) -> Record:
        return replace(record, amendments=amended(record.amendments, figures))

    def figures(self, record: Record) -> bytes:
        return written(record.amendments)

    def verify(self, record: Record, members: int, played: int) -> None:
        verify_record(record, members, played)


def _goals(record: Record, figures: Figures) -> dict[int, Goal]:
    top = sum(life.wrestler.title in ("yokozuna", "ozeki") for life in record.banzuke)
    room = top + figures["promotion.sekiwake"] + figures["promotion.komusubi"] <= MOST_AT_THE_TOP
    ours = ((place, life) for place, life in enumerate(record.banzuke) if life.wrestler.stable >= STABLES)
    return {place: goal for place, life in ours if (goal := goal_of(life, figures, room_at_the_top=room))}


def _as_fought(record: Record, state: State) -> Record:
    """Returns the record with the banzuke on which the basho began. Members who joined since stay."""
    known = {life.wrestler.serial: life for life in record.banzuke}
    fought = {wrestler.serial for wrestler in state.wrestlers}
    gone = [life for serial, life in known.items() if serial not in fought]
    # Shrinking divisions may have retired a wrestler whom a new member has since taken: another stands in.
    owed = [life.wrestler.stable for life in gone if life.wrestler.stable >= STABLES]
    lives = []
    for wrestler in state.wrestlers:
        life = known.get(wrestler.serial) or Life(wrestler, record.date.year, wrestler.title)
        stable = 0 if record.stables[life.wrestler.stable].closed else life.wrestler.stable
        now = {"age": wrestler.age, "stable": stable, "name": wrestler.name, "look": wrestler.look}
        lives.append(roster.altered(roster.titled(life, wrestler.title), **now))
    named = {stable.id: stable.name for stable in state.stables[: state.people]}
    return replace(
        record,
        stables=tuple(replace(own, name=named.get(own.id, own.name)) for own in record.stables),
        banzuke=roster.restaffed(lives, owed, record),
        next_serial=max(record.next_serial, max(fought) + 1),
        hall=roster.enshrined(record.hall, gone, record.date.year),
    )
