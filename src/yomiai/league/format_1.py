"""Migrates a league of format 1, which kept each wrestler's entry but not the posts behind it."""

from collections import Counter
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from yomiai.games.sumo.rules.entries import stand_in
from yomiai.games.sumo.rules.state import Entry
from yomiai.league.inbox.answers import with_ruling
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.resolve import item_id
from yomiai.league.model import League
from yomiai.league.notation import spelled
from yomiai.league.submissions import Answer, Inbox, Ruling, Submission, Time

# A form's time, read month first and day first. A final "~" means that it was borrowed from a later post.
Stamp = tuple[str, ...]


class Received(Struct, frozen=True, array_like=True):
    entry: Entry
    stamp: Stamp = ()


class Bookkeeping(Struct, frozen=True):
    """The fields of format 1 that the inbox replaces."""

    entries: dict[int, Received] = {}  # by serial number, while they are open
    counted: dict[int, Stamp] = {}  # of each wrestler's latest entry in an earlier basho
    unread: tuple[int, ...] = ()  # those whose latest line was refused
    refused: tuple[str, ...] = ()  # such lines: the name, digits and strategies, with tabs between
    mends: dict[str, tuple[str, str, str]] = {}  # the organiser's, by line
    read: dict[int, tuple[Received, ...]] = {}  # each good line, as often as it was sent


def _time(stamp: Stamp) -> Time | None:
    if not stamp or stamp[0].endswith("~"):
        return None
    first, last = (datetime.fromisoformat(each) for each in (stamp[0], stamp[-1]))
    return Time(first.strftime("%Y-%m-%d %H:%M"), int(first.timestamp()), int(last.timestamp()))


def migrated(league: League, old: Bookkeeping) -> League:
    """Builds an inbox that gives the same entries, and that recognises the lines which had been read."""
    counted = (_time(tuple(each.removesuffix("~") for each in stamp)) for stamp in old.counted.values())
    until = max((min(time.at, time.other) for time in counted if time), default=None)
    league = replace(league, read_until=until, published=(league.played, league.state.day))
    directory = Directory(league)
    wrestlers = directory.wrestlers
    if not league.is_open:  # so that day 1 can be taken back. A stand-in needs no entry.
        for own, entry in zip(league.state.wrestlers, league.state.entries, strict=True):
            if own.serial in wrestlers and entry != stand_in(own, league.state.figures):
                league = with_ruling(league, Ruling(own.serial, entry), own.name.kanji)
        return league
    submissions, answers = list[Submission](), list[Answer]()

    def carry(line: str, rulings: tuple[Ruling, ...] | None, time: Time | None = None) -> None:
        if rulings is not None:
            answers.append(Answer(item_id(len(submissions), 0), rulings))
        submissions.append(Submission("carried", " ".join(line.split()), time=time))

    def line_of(serial: int, received: Received) -> str:
        return f"{wrestlers[serial].name.kanji} {spelled(received.entry)}"

    standing = {serial: received for serial, received in old.entries.items() if serial in wrestlers}
    latest = {
        found.serials[0]: n
        for n, line in enumerate(old.refused)
        if (found := directory.look_up(line.split("\t")[0])) and found.serials
    }
    unread = {latest[serial] for serial in old.unread if serial in latest}
    for line in (*old.mends, *(line for n, line in enumerate(old.refused) if n not in unread)):
        carry(line, ())
    for serial in (serial for serial in old.read if serial in wrestlers):
        lines = Counter(line_of(serial, received) for received in old.read[serial])
        for line in (
            lines - Counter([line_of(serial, standing[serial])] if serial in standing else [])
        ).elements():
            carry(line, ())
    for serial, received in standing.items():
        carry(line_of(serial, received), (Ruling(serial, received.entry),), _time(received.stamp))
    for index in sorted(unread):
        carry(old.refused[index], None)
    return replace(league, inbox=Inbox(tuple(submissions), tuple(answers)))
