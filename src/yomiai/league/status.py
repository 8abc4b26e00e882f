"""A league's status for its organiser, including what is still secret from the masters."""

from typing import Literal

from msgspec import Struct

from yomiai.core.text import Text
from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.career.record import STABLES
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Entry, Notice
from yomiai.games.sumo.rules.terms import Age, Title, ranks_of
from yomiai.games.sumo.rules.words import change_text, date_text, notice_text, rank_text
from yomiai.league.inbox.resolve import Resolution, resolve
from yomiai.league.inbox.times import shown
from yomiai.league.messages import deadline_of
from yomiai.league.model import League
from yomiai.league.submissions import Time
from yomiai.league.undo import can_undo


class WrestlerStatus(Struct, frozen=True):
    name: str
    master: str | None
    title: Title
    sum: int
    points: int
    entry: Entry | None
    serial: int
    rank: Text
    age: Age
    injured: bool
    record: str
    last: Entry | None
    unread: bool  # an open question about him is newer than his entry


class MasterStatus(Struct, frozen=True):
    name: str
    stable: str
    gone: bool
    wrestlers: tuple[Name, ...]
    recruits: tuple[Name, ...]
    missing: tuple[str, ...]  # who have no entry yet


class Status(Struct, frozen=True):
    title: str
    played: int
    day: int
    days: int
    open: bool
    heading: Text
    wrestlers: tuple[WrestlerStatus, ...]
    masters: tuple[MasterStatus, ...]
    expected: int  # entries, of the masters' wrestlers
    entered: int
    coming: tuple[Text, ...]  # changed figures, for the basho after this one
    news: tuple[Text, ...]  # of the masters' wrestlers, since the last basho
    number: int  # of the basho
    deadline: str
    since: str  # posts dated before this are held
    address: str
    notice: str
    questions: int  # that are open, and that no later entry has overtaken
    blocking: int  # of those, that keep the entries from closing
    can_undo: bool
    unpublished: Literal["", "day", "banzuke"]  # what masters have yet to be shown


def _as_written(notice: Notice) -> Notice:
    return Notice(notice.kind, Name(notice.name.kanji, notice.name.kanji), notice.stable)


def _unpublished(league: League) -> Literal["", "day", "banzuke"]:
    if league.published >= (league.played, league.state.day):
        return ""
    has_results = league.played and league.published < (league.played - 1, league.state.figures.days)
    return "day" if has_results or not league.is_open else "banzuke"


def status_of(league: League) -> Status:
    state, rows = league.state, []
    resolution = resolve(league) if league.is_open else Resolution({}, (), {}, {})
    waiting = {serial for item in resolution.blocking for serial in item.waiting}
    teams: dict[int, list[int]] = {own.id: [] for own in league.record.stables}
    for place, rank in enumerate(ranks_of([wrestler.title for wrestler in state.wrestlers])):
        own = state.wrestlers[place]
        master = league.master_of(own.stable)
        entry = resolution.entries.get(own.serial) if league.is_open else state.entries[place]
        teams[own.stable].append(place)
        rows.append(
            WrestlerStatus(
                name=own.name.kanji,
                master=master.name if master else None,
                title=own.title,
                sum=state.figures.total(own.title),
                points=own.points,
                entry=Entry(entry.digits, "".join(sorted(entry.strategies))) if entry else None,
                serial=own.serial,
                rank=rank_text(rank),
                age=own.age,
                injured=own.injured,
                record=state.records[place],
                last=Entry(own.past[-1].digits, own.past[-1].strategies) if own.past else None,
                unread=own.serial in waiting,
            )
        )
    masters = tuple(
        MasterStatus(
            name=master.name,
            stable=stable.name.kanji if stable.name else "",
            gone=master.gone,
            wrestlers=tuple(state.wrestlers[place].name for place in teams[stable.id]),
            recruits=tuple(recruit.name for recruit in league.recruits if recruit.stable == stable.id),
            missing=tuple(rows[p].name for p in teams[stable.id] if not (master.gone or rows[p].entry)),
        )
        for master, stable in zip(league.masters, league.record.stables[STABLES:], strict=True)
    )
    expected = [row for row in rows if row.master is not None]
    return Status(
        title=league.title,
        played=league.played,
        day=state.day,
        days=state.figures.days,
        open=league.is_open,
        heading=date_text(state.date),
        wrestlers=tuple(rows),
        masters=masters,
        expected=len(expected),
        entered=sum(row.entry is not None for row in expected),
        coming=tuple(map(change_text, changes_of(league.record))),
        news=tuple(notice_text(_as_written(each)) for each in state.notices if league.master_of(each.stable)),
        number=league.number,
        deadline=deadline_of(league),
        since=shown(Time("", opened, opened)) if (opened := league.inbox.opened) else "",
        address=league.address,
        notice=league.notice,
        questions=sum(not item.is_overtaken for item in resolution.questions),
        blocking=len(resolution.blocking),
        can_undo=can_undo(league),
        unpublished=_unpublished(league),
    )
