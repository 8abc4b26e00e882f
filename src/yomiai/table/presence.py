"""Who is connected, who has dropped, and why a match is paused."""

from collections.abc import Collection
from dataclasses import replace

from msgspec import structs

from yomiai.core.text import Refusal
from yomiai.table.model import Hold, LiveMatch, Pause, Person, Table

GRACE_SECONDS = 30


def resume(table: Table, now: float) -> Table:
    """Prepares a table for a host that has just started. A shared match or a finale begins paused."""
    waits = not table.solo and (table.playing is not None or table.finale is not None)
    briefing = table.briefing and structs.replace(table.briefing, since=now)
    return connect(replace(table, held="resumed" if waits else None, briefing=briefing), (), now)


def connect(table: Table, connected: Collection[int], now: float) -> Table:
    """Notes who is connected. Someone who comes back takes their seat back from any stand-in."""
    for person in table.away:
        if person in connected and table.people[person].lent:
            table = lend(table, person, lent=False)
        if person in connected and table.people[person].left:
            table = table.with_person(structs.replace(table.people[person], left=False))
    dropped = [person.id for person in table.humans if person.id not in connected]
    away = {person: table.away.get(person, now + GRACE_SECONDS) for person in dropped}
    if away == table.away:
        return table
    gone = {person for person in away if table.people[person].left}
    absent, excused = (table.absent & set(away)) | gone, (table.excused & set(away)) | gone
    return replace(table, away=away, absent=absent, excused=excused)


def lapse(table: Table, now: float) -> Table:
    """Marks people absent once they have been away for `GRACE_SECONDS`, and moves the lead if need be."""
    lapsed = frozenset(person for person, ends in table.away.items() if ends <= now)
    if (rightful := table.rightful_leader) is not None and rightful not in table.away:
        return replace(table, leader=rightful, leader_is_temporary=False, rightful_leader=None)
    # A held table must still be able to change leader, or nobody could let it go on.
    vacant = table.leader is None or table.leader in lapsed | table.absent
    if (table.night.stage or not table.owned) and (vacant or table.leader_is_temporary):
        heir = next(iter(in_line(table)), None)
        if heir and (vacant or not heir.watching):
            rightful = rightful or (None if table.leader_is_temporary else table.leader)
            return replace(table, leader=heir.id, leader_is_temporary=heir.watching, rightful_leader=rightful)
    return table if table.held or lapsed <= table.absent else replace(table, absent=table.absent | lapsed)


def in_line(table: Table) -> list[Person]:
    """Those who could lead now: players before watchers, and each in the order of joining."""
    here = (person for person in table.humans if person.id not in table.away)
    return sorted(here, key=lambda person: person.watching)


def expect_everyone(table: Table, now: float) -> Table:
    """Restarts the `GRACE_SECONDS` of everyone who is away, as a match starts, unless they chose to leave."""
    gone = frozenset(person for person in table.away if table.people[person].left)
    away = {person: ends if person in gone else now + GRACE_SECONDS for person, ends in table.away.items()}
    return replace(table, away=away, absent=gone, excused=gone)


def go_on_without(table: Table, person: int) -> Table:
    table.person(person)
    if person not in table.away:
        raise Refusal("refuse.is_here")
    return replace(table, absent=table.absent | {person}, excused=table.excused | {person})


def lend(table: Table, person: int, *, lent: bool = True) -> Table:
    """Has a bot stand in for a person, or with `lent=False`, gives them their seat back."""
    if table.person(person).level:
        raise Refusal("refuse.is_bot")
    if lent and table.running().seat_of(person) is None:
        raise Refusal("refuse.no_seat")
    if table.playing and table.people[person].lent and not lent:
        table = table.with_match(hurried=None)  # there is someone to watch again
    return table.with_person(structs.replace(table.people[person], lent=lent))


def hold(table: Table, reason: Hold) -> Table:
    table.running()
    return replace(table, held=table.held or reason)


def release(table: Table, now: float) -> Table:
    """Ends a pause. Whoever is away, and not yet absent, gets their full `GRACE_SECONDS` again."""
    if not table.held:
        return table
    away = {
        person: ends if person in table.absent else now + GRACE_SECONDS for person, ends in table.away.items()
    }
    return replace(table, held=None, failed=False, away=away)


def present(table: Table, match: LiveMatch) -> frozenset[int]:
    return frozenset(
        seat for seat, person in enumerate(match.seats) if table.bot_level(seat) or person not in table.absent
    )


def too_few(table: Table, match: LiveMatch) -> bool:
    """Whether too few are present to go on. Anyone who has sent this step's choice counts as present."""
    counted = present(table, match).union(match.record.choices)
    return match.step is not None and len(counted) < match.step.quorum


def pause(table: Table) -> Pause | None:
    match = table.playing
    if match is None:
        return None
    if table.held:
        return table.held
    if too_few(table, match):
        return "too_few"
    return "waiting" if table.setup.relaxed and misses_someone(table, match) else None


def misses_someone(table: Table, match: LiveMatch) -> bool:
    """Whether someone who has yet to choose is away, and the leader hasn't said to go on without them."""
    awaited = match.step.awaited if match.step else frozenset()
    silent = {
        match.seats[seat] for seat in awaited - match.record.choices.keys() if not table.bot_level(seat)
    }
    return bool(silent & table.away.keys() - table.excused - match.queue.finished)
