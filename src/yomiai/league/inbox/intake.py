"""Adds a thread or a sheet to the inbox. Pasting the same thread again, in any basho, changes nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.text import Refusal
from yomiai.games.sumo.rules.state import Entry
from yomiai.league.inbox.claims import Claim
from yomiai.league.inbox.columns import ENTRIES
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.posts import split_posts
from yomiai.league.inbox.readings import entry_of
from yomiai.league.inbox.resolve import Item, Reader, item_id, resolve
from yomiai.league.inbox.rows import submissions_of
from yomiai.league.inbox.sheets import Source, read_source
from yomiai.league.model import League
from yomiai.league.notation import GAP, plain, spelled
from yomiai.league.submissions import Flag, Submission

PRINT = 8  # bytes in a fingerprint
MOST_LINES = 60_000  # in one basho's inbox
MOST_TEXT = 12 * 2**20  # bytes


class Report(Struct, frozen=True):
    """What was found in one file or paste."""

    items: tuple[Item, ...]  # each with its line in this source, whether it is new or was read before
    new: int  # of those
    known: int
    earlier: int  # left out, since an earlier basho had them
    skipped: int  # lines


def check_open(league: League) -> None:
    if not league.is_open:
        raise Refusal("league.refuse.closed", day=league.state.day)


def arrivals_of(league: League, source: Source, language: str, now: float) -> list[Submission]:
    """Reads a file or pasted text into posts or rows. `language` is the app's."""
    found = read_source(source, ENTRIES, language)
    name = source.name.encode(errors="replace").decode() if isinstance(source, Path) else ""
    if isinstance(found, str):
        return split_posts(found, Directory(league), name, now)
    return submissions_of(found, Directory(league), name, now)


def entry_print(serial: int, entry: Entry) -> bytes:
    return _fingerprint(serial, spelled(entry))


def _fingerprint(*parts: object) -> bytes:
    return blake2b(repr(parts).encode(errors="replace"), digest_size=PRINT).digest()


@dataclass
class _Unit:
    """A claim, with what identifies it when it is read again."""

    claim: Claim
    said: tuple[object, ...]
    typed: list[str]  # its lines, without gaps
    sender: str
    submission: Submission

    @property
    def is_dated(self) -> bool:
        return bool(self.submission.time and not self.submission.time.relative)

    @property
    def prints(self) -> list[bytes]:
        """Returns a fingerprint of each line, if the post has a date. They don't depend on the banzuke."""
        time = self.submission.time
        return (
            [_fingerprint(self.sender, time.written, line) for line in self.typed]
            if time and time.written
            else []
        )

    @property
    def entry(self) -> tuple[int, Entry] | None:
        claim = self.claim
        is_whole = claim.is_entry and len(claim.serials) == 1 and claim.digits
        return (claim.serials[0], entry_of(claim.digits[0], claim.letters[0])) if is_whole else None

    def lookups(self) -> list[tuple[object, ...]]:
        """Returns the keys under which it may have been read before, its own first.

        A post copied as "Today at 9:04" may be copied again later with its date, so one key has no date.
        """
        own, time = self.submission, self.submission.time
        flaws = tuple(cells.flaw for cells in own.cells[self.claim.part :][:1] if cells.flaw)
        carried = ("carried", self.said)
        if own.kind == "carried":
            return [carried]
        if not time:
            return [(self.sender, own.number, self.said, flaws), carried]
        keys: list[tuple[object, ...]] = [
            (self.sender, when, self.said, flaws) for when in (time.written, time.written[11:])
        ]
        return [*(keys[::-1] if time.relative else keys), carried]


def _units(submission: Submission, reader: Reader) -> Iterator[_Unit]:
    lines, sender = submission.text.split("\n"), name_key(submission.author)
    for claim in reader.claims(submission):
        typed = [re.sub(GAP, "", plain(lines[index])) for index in claim.lines]
        if claim.is_entry and claim.kind in ("", "hidden", "struck"):  # however it was spaced or spelt
            said: tuple[object, ...] = (claim.serials, claim.digits, claim.letters, claim.basho)
        else:
            said = (*typed, claim.part, claim.basho)
        yield _Unit(claim, said, typed, sender, submission)


def fingerprints(league: League, reader: Reader) -> bytes:
    """Packs what later basho need in order to recognise this one's posts and entries."""
    prints: set[bytes | None] = set()
    for unit in (unit for each in league.inbox.submissions for unit in _units(each, reader)):
        if unit.claim.kind != "mark":
            prints |= {*unit.prints, unit.entry and entry_print(*unit.entry)}
    return b"".join(sorted(filter(None, prints)))


def unpacked(prints: bytes) -> Iterator[bytes]:
    return (prints[start : start + PRINT] for start in range(0, len(prints), PRINT))


@dataclass
class _Arrival:
    submission: Submission
    new: list[_Unit] = field(default_factory=list)
    flags: dict[int, Flag] = field(default_factory=dict)


def received(
    league: League, arrivals: Sequence[Submission], earlier: Collection[bytes]
) -> tuple[League, Report]:
    """Adds what is new among the `arrivals`. `earlier` has the fingerprints of all finished basho."""
    check_open(league)
    reader = Reader(league)
    before, sorted_arrivals = _index(league, reader), [_Arrival(each) for each in arrivals]
    used, matched, counts = Counter[tuple[object, ...]](), dict[str, int](), Counter[str]()
    # Each wrestler's last entry in this source, and whether it was read before.
    last: dict[int, tuple[_Arrival, _Unit, bool]] = {}
    for arrival in sorted_arrivals:
        for unit in _units(arrival.submission, reader):
            key = next((key for key in unit.lookups() if used[key] < len(before.get(key, ()))), None)
            says_something = unit.claim.kind not in ("skip", "mark")
            counts["skipped"] += unit.claim.kind == "skip"
            if key:
                matched[before[key][used[key]]] = arrival.submission.line + min(unit.claim.lines)
                used[key] += 1
            elif _is_from_earlier(unit, league, earlier):
                counts["earlier"] += says_something
            else:
                arrival.new.append(unit)
            if unit.entry:
                last[unit.entry[0]] = arrival, unit, key is not None
    _flag_returns(league, reader, last, matched)
    if league.played and league.inbox.opened is None:
        _flag_last_bashos(sorted_arrivals, earlier)
    added = [kept for arrival in sorted_arrivals if (kept := _kept(arrival, reader, earlier))]
    submissions = (*league.inbox.submissions, *added)
    _check_size(submissions)
    after = replace(league, inbox=replace(league.inbox, submissions=submissions))
    first, resolution = len(league.inbox.submissions), resolve(after, reader)
    new = [item for item in resolution.items if item.submission >= first]
    known = [replace(item, line=matched[item.id]) for item in resolution.items if item.id in matched]
    items = tuple(sorted((*known, *new), key=lambda item: item.line))
    return after, Report(items, len(new), len(known), counts["earlier"], counts["skipped"])


def _index(league: League, reader: Reader) -> dict[tuple[object, ...], list[str]]:
    """The ids of all that has been read this basho, by key."""
    index = defaultdict(list)
    for number, submission in enumerate(league.inbox.submissions):
        flags = dict(submission.flags)
        for unit in _units(submission, reader) if submission.kind != "hand" else ():
            if not all(flags.get(line) in ("known", "again") for line in unit.claim.lines):
                index[unit.lookups()[0]].append(item_id(number, unit.claim.lines[0], unit.claim.part))
    return index


def _is_from_earlier(unit: _Unit, league: League, earlier: Collection[bytes]) -> bool:
    time, until = unit.submission.time, league.read_until
    if time and until and unit.submission.kind == "row" and min(time.at, time.other) <= until:
        return True
    return unit.is_dated and all(each in earlier for each in unit.prints)


def _flag_returns(
    league: League, reader: Reader, last: dict[int, tuple[_Arrival, _Unit, bool]], matched: Collection[str]
) -> None:
    """Raises a question where a master may have gone back to an earlier entry.

    A line that was read before and since replaced is normally ignored. It is asked about if it has no date,
    or if what replaced it was an edit of the same post.
    """
    known = {serial: (arrival, unit) for serial, (arrival, unit, is_known) in last.items() if is_known}
    if not known:
        return
    resolution = resolve(league, reader)
    items = {item.id: item for item in resolution.items}
    asked = {
        serial: item.submission
        for item in resolution.items
        if item.kind == "again"
        for serial in item.serials
    }
    for serial, (arrival, unit) in known.items():
        source = items.get(resolution.sources.get(serial, ""))
        if (
            not source
            or source.id in matched
            or unit.claim.kind
            or asked.get(serial, -1) >= source.submission
        ):
            continue
        own, rival = unit.submission, league.inbox.submissions[source.submission]
        is_edited = own.kind == "post" and (own.author, own.time, own.number) == (
            rival.author,
            rival.time,
            rival.number,
        )
        if (unit.is_dated or own.number) and not is_edited:
            continue
        is_by_hand = rival.kind in ("hand", "carried")
        if (serial, resolution.entries.get(serial)) != unit.entry and not (is_by_hand and len(matched) > 1):
            arrival.new.append(unit)
            arrival.flags |= dict.fromkeys(unit.claim.lines, "again")


def _flag_last_bashos(arrivals: Sequence[_Arrival], earlier: Collection[bytes]) -> None:
    """Asks about every dated post up to the last one that has an entry from an earlier basho.

    League file 1 kept neither posts nor the time at which a basho ended, only the entries that were fought.
    """
    dated = [
        (time.at, each) for each in arrivals if (time := each.submission.time) and not each.submission.cells
    ]
    repeats = (
        at for at, each in dated if any(u.entry and entry_print(*u.entry) in earlier for u in each.new)
    )
    last = max(repeats, default=0)
    for arrival in (each for at, each in dated if at <= last):
        arrival.flags |= {line: "old" for unit in arrival.new for line in unit.claim.lines}


def _kept(arrival: _Arrival, reader: Reader, earlier: Collection[bytes]) -> Submission | None:
    """Returns the submission with its repeated lines flagged, or None if it has nothing new."""
    if all(unit.claim.kind == "mark" for unit in arrival.new):
        return None
    fresh = {line for unit in arrival.new for line in unit.claim.lines}
    claims = reader.claims(arrival.submission)
    flags: dict[int, Flag] = {line: "known" for claim in claims for line in claim.lines if line not in fresh}
    for unit in arrival.new:
        if not unit.submission.time and unit.entry and entry_print(*unit.entry) in earlier:
            flags |= dict.fromkeys(unit.claim.lines, "repeat")
    return replace(arrival.submission, flags=tuple(sorted((flags | arrival.flags).items())))


def _check_size(submissions: Sequence[Submission]) -> None:
    lines = sum(1 + len(re.findall(r"\n(?!\n)", each.text)) for each in submissions)
    size = sum(len(each.text.encode(errors="replace")) for each in submissions)
    if lines > MOST_LINES or size > MOST_TEXT:
        raise Refusal("league.refuse.inbox_full", lines=f"{MOST_LINES:,}", most=MOST_TEXT // 2**20)
