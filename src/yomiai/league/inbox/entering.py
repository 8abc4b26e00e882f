"""Taking entries: each line is judged, and a wrestler's latest good one stands."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.rules.entries import check_entry, on_offer
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Entry, Wrestler
from yomiai.games.sumo.rules.strategies import RETIRE
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.lines import Line
from yomiai.league.model import League, Received, Stamp
from yomiai.league.notation import SHOWN, is_nothing, read_entry, spelled

Outcome = Literal[
    "entered", "replaced", "repeated", "settled", "old", "blank", "bad"
]  # worded by `league.outcome.KEY`

WITHDRAWN, AFTER_WITHDRAWAL = text("league.remark.withdrawn"), text("league.remark.returns")


class Verdict(Struct, frozen=True):
    line: Line
    outcome: Outcome
    name: str  # as the banzuke has it, or else as it was typed
    entry: Entry | None = None
    problem: Text | None = None
    remarks: tuple[Text, ...] = ()  # what the organiser should see of one that was entered or repeated


def check_open(league: League) -> None:
    if not league.is_open:
        raise Refusal("league.refuse.closed", day=league.state.day)


def enter(league: League, lines: Sequence[Line]) -> tuple[League, list[Verdict]]:
    """The lines are weighed against each other first, so that giving them again changes nothing.

    A post has no time. So one that was read before is taken for the same post, and undoes nothing that came
    since, unless these lines have it more often.
    """
    check_open(league)
    directory, verdicts = Directory(league), list[Verdict]()
    latest: dict[int, tuple[int, Received]] = {}  # by serial number, with the index of its line
    unread, sent = set(league.unread), defaultdict[int, Counter[Received]](Counter)
    refused, refused_before = Counter[str](), Counter(league.refused)
    for index, line in enumerate(lines):
        name, serial = line.wrestler[:SHOWN], None
        if is_nothing(line.digits) and not line.fault:
            verdicts.append(Verdict(line, "blank", name))
            continue
        try:
            wrestler = league.state.wrestlers[directory.place_of(line.wrestler)]
            name, serial = wrestler.name.kanji, wrestler.serial
            if _is_old(line.stamp, league.counted.get(serial, ())):
                verdicts.append(Verdict(line, "old", name))
                continue
            received = Received(_checked(league, wrestler, line), line.stamp)
            if newer := _following(received, latest[serial][1] if serial in latest else None):
                _following(newer, league.entries.get(serial))  # which refuses dates that can't be ordered
                latest[serial] = index, newer
            verdicts.append(Verdict(line, "replaced", name, received.entry))
            sent[serial][received] += 1
            if serial not in league.unread or _is_news(
                league, line, serial, sent[serial][received], received
            ):
                unread.discard(serial)
        except Refusal as refusal:
            if any(_is_old(line.stamp, counted) for counted in league.counted.values()):
                verdicts.append(Verdict(line, "old", name))  # whatever was meant, that basho is over
                continue
            if serial is not None:
                refused[posted := _as_posted(line)] += 1
                if refused[posted] <= refused_before[posted] and serial not in league.unread:
                    verdicts.append(Verdict(line, "settled", name))
                    continue
                unread.add(serial)
            verdicts.append(Verdict(line, "bad", name, problem=(not name and line.fault) or refusal.reason))
    marked = replace(
        league, unread=tuple(sorted(unread)), refused=tuple((refused | refused_before).elements())
    )
    return _with_latest(marked, latest, sent, verdicts), verdicts


def _is_news(league: League, line: Line, serial: int, times: int, received: Received) -> bool:
    """Whether a good line answers a refused one. One that was read before that refusal doesn't."""
    is_mend = (line.wrestler, line.digits, line.strategies) in league.mends.values()
    return is_mend or times > league.read.get(serial, ()).count(received)


def _with_latest(
    league: League,
    latest: Mapping[int, tuple[int, Received]],
    sent: Mapping[int, Counter[Received]],
    verdicts: list[Verdict],
) -> League:
    """Weighs each wrestler's latest line against what the league has, and puts the outcome in `verdicts`."""
    entries, wrestlers = dict(league.entries), {own.serial: own for own in league.state.wrestlers}
    read = dict(league.read)
    for serial, (index, received) in latest.items():
        standing, before = entries.get(serial), Counter(read.get(serial, ()))
        read[serial] = tuple((before | sent[serial]).elements())
        if (newer := _following(received, standing)) is None:
            continue
        if before[received] >= sent[serial][received] > 0 and not (
            standing and standing.entry == newer.entry
        ):
            remark = text("league.remark.stands", entry=spelled(standing.entry)) if standing else WITHDRAWN
            verdicts[index] = replace(verdicts[index], outcome="repeated", remarks=(remark,))
        else:
            remarks = tuple(_remarks(newer.entry, standing, wrestlers[serial]))
            remarks += (AFTER_WITHDRAWAL,) if before and not standing else ()
            entries[serial] = newer
            verdicts[index] = replace(verdicts[index], outcome="entered", remarks=remarks)
    return replace(league, entries=entries, read=read)


def entered_alone(league: League, serial: int, wrestler: str, digits: str, strategies: str) -> League:
    """By the organiser's own hand. With no digits, his entry is withdrawn."""
    after, (verdict,) = enter(replace(league, read={}, refused=()), [Line(1, wrestler, digits, strategies)])
    if verdict.problem:
        raise Refusal(verdict.problem.key, **verdict.problem.args)
    return replace(
        league,
        entries={key: kept for key, kept in after.entries.items() if key != serial or verdict.entry},
        unread=tuple(other for other in league.unread if other != serial),
    )


def insisted(league: League, verdict: Verdict) -> League:
    """Takes a line that was read before, since its master has sent it anew."""
    assert verdict.entry is not None
    serial = league.state.wrestlers[Directory(league).place_of(verdict.name)].serial
    return entered_alone(league, serial, verdict.name, spelled(verdict.entry), "")


def _remarks(entry: Entry, before: Received | None, wrestler: Wrestler) -> Iterator[Text]:
    if RETIRE in entry.strategies:
        yield text("league.remark.retires")
    if before and before.entry != entry:
        yield text("league.remark.replaces", entry=spelled(before.entry))
    elif any(Entry(past.digits, past.strategies) == entry for past in wrestler.past[-1:]):
        yield text("league.remark.same")


def _following(received: Received, rival: Received | None) -> Received | None:
    """None if it was sent before its rival. One with no time counts as sent just after."""
    if rival is None:
        return received
    if not received.stamp:
        return replace(received, stamp=tuple(time.removesuffix("~") + "~" for time in rival.stamp))
    earlier = {own < other for own, other in zip(received.stamp, rival.stamp, strict=False)}
    if len(earlier) > 1:
        raise Refusal("league.bad.date_order")
    return None if True in earlier else received


def _is_old(stamp: Stamp, counted: Stamp) -> bool:
    """A form's sheet keeps the rows of earlier basho."""
    return bool(stamp and counted) and all(own <= other for own, other in zip(stamp, counted, strict=True))


def _checked(league: League, wrestler: Wrestler, line: Line) -> Entry:
    if line.fault:
        raise Refusal(line.fault.key, **line.fault.args)
    master, figures = league.master_of(wrestler.stable), league.state.figures
    if master and line.master and name_key(line.master) != name_key(master.name):
        raise Refusal("league.bad.master", typed=line.master[:SHOWN], master=master.name)
    entry, needed = read_entry(line.digits, line.strategies[:SHOWN]), figures.total(wrestler.title)
    if sum(entry.digits) != needed:
        title = text(f"sumo.title.{wrestler.title}")
        raise Refusal("league.bad.sum", sum=sum(entry.digits), title=title, needed=needed)
    as_written = replace(wrestler, name=Name(wrestler.name.kanji, wrestler.name.kanji))
    check_entry(as_written, entry, on_offer(league.state), figures)
    return entry


def with_mend(league: League, posted: Line, wrestler: str, digits: str, strategies: str) -> League:
    return replace(league, mends=league.mends | {_as_posted(posted): (wrestler, digits, strategies)})


def mended(league: League, line: Line) -> Line:
    if (typed := league.mends.get(_as_posted(line))) is None:
        return line
    return Line(line.number, *typed, stamp=line.stamp)


def _as_posted(line: Line) -> str:
    return "\t".join((line.wrestler, line.digits, line.strategies))
