"""Taking back a day. The days follow from the entries, so fighting it again gives the same results."""

import zlib

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.text import Refusal, text
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.record import Record
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import division_of
from yomiai.games.sumo.rules.words import date_text
from yomiai.league.model import Finished, League, LogItem, Postponed, Recruit
from yomiai.league.results import days_of
from yomiai.store.files import inflated

LARGEST = 32 * 2**20  # unpacked


class Resumption(Struct, frozen=True):
    """The parts of a league that a new banzuke overwrites, kept so that a last day can be undone."""

    record: Record
    recruits: tuple[Recruit, ...]
    former: int  # how many had retired
    newcomers: dict[int, str]  # the names that came with the new banzuke, by serial number


def resumption(before: League, after: League) -> bytes:
    """Packs what is needed to get from a league just after a basho's last day back to before it."""
    new = {w.serial: w.name.kanji for w in after.state.wrestlers if w.serial >= before.record.next_serial}
    return zlib.compress(
        msgspec.json.encode(Resumption(before.record, before.recruits, len(before.former), new)), 1
    )


def can_undo(league: League) -> bool:
    return not league.is_open or bool(league.before_last_day)


def undone(league: League, last: Finished | None) -> League:
    """Takes back the latest day. `last` is the latest finished basho, which is needed if entries are open."""
    if league.is_open:
        if not (last and league.before_last_day):
            raise Refusal("league.refuse.undo_older" if league.played else "league.refuse.undo_nothing")
        league = resumed(league, last)
    day = league.played, league.state.day
    if league.published >= day:
        entry = text("league.log.undone", basho=date_text(league.state.date), day=day[1])
        league = replace(
            league, published=(day[0], day[1] - 1), log=(*league.log, LogItem(league.number, entry))
        )
    return replace(league, state=_without_last_day(league.state))


def _without_last_day(state: State) -> State:
    day = state.day - 1
    counts = {
        division: sum(each <= day for each in days_of(state, division)) for division in state.divisions()
    }
    bouts = [counts[division_of(wrestler.title)] for wrestler in state.wrestlers]
    return replace(
        state,
        phase="days" if day else "entries",
        day=day,
        entries=state.entries if day else (),
        records=tuple(record[:count] for record, count in zip(state.records, bouts, strict=True)),
        opponents=tuple(rivals[:count] for rivals, count in zip(state.opponents, bouts, strict=True)),
        championships=(),
        prizes=(),
    )


def resumed(league: League, last: Finished) -> League:
    """Puts the finished basho back, keeping the names, masters, recruits and posts that have come since."""
    try:
        old = msgspec.json.decode(inflated(league.before_last_day, LARGEST), type=Resumption)
    except (zlib.error, msgspec.DecodeError) as error:
        raise Refusal("league.refuse.damaged", detail=str(error)[:200]) from None
    limit, now = old.record.next_serial, {own.serial: own for own in league.state.wrestlers}
    names = {own.serial: (now.get(own.serial) or own).name for own in last.state.wrestlers}
    stables = tuple(
        replace(own, totals=old.record.stables[own.id].totals) if own.id < len(old.record.stables) else own
        for own in league.record.stables
    )
    newcomers = [own for own in now.values() if own.serial >= limit and league.master_of(own.stable)]
    joined = [
        Recruit(own.name, own.stable, own.age, own.injured, own.points)
        for own in newcomers
        if own.serial not in old.newcomers
    ]
    renames = [
        (was, own.name)
        for own in newcomers
        if (was := old.newcomers.get(own.serial, "")) not in ("", own.name.kanji)
    ]
    # The newcomers may get other serial numbers next time, so what was answered about them is asked again.
    answers = (
        answer if all(each.serial < limit for each in answer.rulings or ()) else replace(answer, rulings=None)
        for answer in league.inbox.answers
    )
    return replace(
        league,
        record=replace(
            old.record,
            banzuke=tuple(roster.altered(e, name=names[e.wrestler.serial]) for e in old.record.banzuke),
            stables=stables,
            amendments=league.record.amendments,
        ),
        state=replace(
            last.state,
            wrestlers=tuple(replace(own, name=names[own.serial]) for own in last.state.wrestlers),
            stables=tuple(replace(own, name=stables[own.id].name) for own in last.state.stables),
        ),
        inbox=last.inbox,
        recruits=(
            *(each for each in old.recruits if league.master_of(each.stable)),
            *joined,
            *league.recruits,
        ),
        former=league.former[: old.former],
        annals=league.annals[:-1],
        renamed=tuple(alias for alias in league.renamed if alias.serial < limit),
        log=tuple(
            item for item in league.log if item.number < league.number or item.text.key == "league.log.undone"
        ),
        revisions=league.revisions + 1,
        before_last_day=b"",
        postponed=Postponed(replace(league.inbox, answers=tuple(answers)), tuple(renames)),
    )
