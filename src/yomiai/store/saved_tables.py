"""The saved shape of a table. Clocks and connections are left out: they mean nothing after a restart."""

from typing import Any

from msgspec import Struct, field, structs

from yomiai.core.text import Refusal
from yomiai.match import engine
from yomiai.match.career import Career
from yomiai.match.record import MatchRecord
from yomiai.store.matches import typed_choice, typed_choices
from yomiai.table.model import (
    Briefing,
    Change,
    Finale,
    LiveMatch,
    Night,
    Note,
    Person,
    Reveal,
    Setup,
    Table,
    Tally,
)
from yomiai.table.scoreboard import EveningResult, evening_result


class SavedProgress(Struct, frozen=True):
    """What the table adds to its match's own record."""

    match: str
    seats: tuple[int, ...]
    notes: tuple[Note, ...]
    predictions: dict[int, int]
    revealing: bool
    drafts: dict[int, Any] = {}
    by_bots: frozenset[int] = frozenset()
    rethinking: frozenset[int] = frozenset()
    called: dict[int, int] = {}
    points: dict[int, int] = {}


class SavedTable(Struct, frozen=True):
    code: str
    solo: bool
    owned: bool
    setup: Setup
    people: tuple[Person, ...]
    joined: int
    leader: int | None
    matches: int
    tallies: dict[int, Tally]
    progress: SavedProgress | None
    career: str | None = None
    port: int = 0
    leader_is_temporary: bool = False
    rightful_leader: int | None = None
    leavers: tuple[Person, ...] = ()
    night: Night = field(default_factory=Night)
    briefing: Briefing | None = None
    finale: Finale | None = None
    changes: tuple[Change, ...] = ()
    changes_asked: int = 0
    result: EveningResult | None = None


def _progress_of(match: LiveMatch) -> SavedProgress:
    return SavedProgress(
        match=match.record.id,
        seats=match.seats,
        notes=match.notes,
        predictions=dict(match.predictions),
        revealing=match.reveal is not None,
        drafts=dict(match.drafts),
        by_bots=match.by_bots,
        rethinking=match.rethinking,
        called=dict(match.called),
        points=dict(match.points),
    )


def saved_shape(table: Table) -> SavedTable:
    return SavedTable(
        code=table.code,
        solo=table.solo,
        owned=table.owned,
        setup=table.setup,
        people=tuple(table.people.values()),
        joined=table.joined,
        leader=table.leader,
        matches=table.matches,
        tallies=dict(table.tallies),
        progress=_progress_of(table.match) if table.match else None,
        career=table.career.id if table.career else None,
        port=table.port,
        leader_is_temporary=table.leader_is_temporary,
        rightful_leader=table.rightful_leader,
        leavers=tuple(table.leavers.values()),
        night=table.night,
        briefing=table.briefing and structs.replace(table.briefing, since=0),
        finale=table.finale and structs.replace(table.finale, until=None),
        changes=table.changes,
        changes_asked=table.changes_asked,
    )


def with_result(saved: SavedTable, table: Table) -> SavedTable:
    """Adds the evening's result for the album. It is derived, so it is worked out only on writing."""
    return structs.replace(saved, result=None if table.solo else evening_result(table))


def table_of(table: str, saved: SavedTable, record: MatchRecord | None, career: Career | None) -> Table:
    """Rebuilds a table from its saved parts. Raises ValueError now, not mid-round, if they don't fit."""
    people = {person.id: person for person in saved.people}
    leavers = {person.id: person for person in saved.leavers}
    if (
        not {saved.leader, saved.rightful_leader} <= {*people, None}
        or saved.tallies.keys() - people - leavers.keys()
    ):
        raise ValueError("someone is unknown")
    if max([0, *people, *leavers]) > saved.joined:
        raise ValueError("someone has an id that was never given out")
    if saved.finale and not (
        0 <= saved.finale.at < len(saved.finale.frames) and saved.finale.frames[-1].kind == "goodbye"
    ):
        raise ValueError("the finale has no end")
    if any(not (person.level or person.profile) for person in saved.people):
        raise ValueError("someone has no profile")
    if career and record and not record.over and career.match != record.id:
        raise ValueError("the career has gone on without this match")
    fields: dict[str, Any] = structs.asdict(saved) | {"people": people, "leavers": leavers, "career": career}
    del fields["progress"], fields["result"]
    return Table(
        id=table, match=_live(saved.progress, record) if saved.progress and record else None, **fields
    )


def _live(progress: SavedProgress, record: MatchRecord) -> LiveMatch:
    game, reveal = record.game, None
    drafts = typed_choices(game, progress.drafts)
    _check(record, progress.seats, [*record.choices.items(), *drafts.items()])
    if progress.revealing:
        if (step := record.last) is None:
            raise ValueError("there is no step to reveal")
        reveal = Reveal(step, game.show(step.before, step.events, step.after))
    return LiveMatch(
        record,
        progress.seats,
        drafts=drafts,
        by_bots=progress.by_bots,
        rethinking=progress.rethinking,
        notes=tuple(structs.replace(note, choice=typed_choice(game, note.choice)) for note in progress.notes),
        predictions=progress.predictions,
        called=progress.called,
        points=progress.points,
        reveal=reveal,
    )


def _check(record: MatchRecord, seats: tuple[int, ...], choices: list[tuple[int, Any]]) -> None:
    record.game.view(record.state)
    if not len(record.game.standings(record.state)) == len(record.participants) == len(seats):
        raise ValueError("the seats don't match the state")
    try:
        for seat, choice in choices:
            if choice is not None:
                engine.legal(record, seat, choice)
    except Refusal:
        raise ValueError("a forbidden choice") from None
