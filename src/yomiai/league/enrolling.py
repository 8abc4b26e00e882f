"""Turns a roster's rows into masters, stables and recruits, reporting all its problems at once."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.names import checked_name, name_key, tidy
from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.career.record import STABLES, StableRecord
from yomiai.games.sumo.rules.names import Name, stable_names, typed_name
from yomiai.games.sumo.rules.terms import AGES
from yomiai.league.inbox.columns import ROSTER, Row, Sheet, heading_of, twice
from yomiai.league.inbox.sheets import read_source
from yomiai.league.model import MOST_MASTERS, MOST_WRESTLERS, League, Master, Recruit
from yomiai.league.notation import SHOWN, RankWish, is_nothing, read_age, read_rank, split_entry, whole

MOST_POINTS = 999
_COLUMNS = ("master", "wrestler", "reading", "stable", "rank", "age", "points", "last", "record")
_likeness = lru_cache(maxsize=2 * MOST_MASTERS)(name_key)


class RosterLine(Struct, frozen=True):
    number: int
    master: str = ""
    wrestler: str = ""
    reading: str = ""
    stable: str = ""
    rank: str = ""
    age: str = ""
    points: str = ""
    last: str = ""  # his last digits
    record: str = ""  # such as "298-150" or "298勝150敗"
    fault: Text | None = None


class BadRoster(Refusal):
    """A roster with problems, listed by line. None of it is taken until all of it can be."""

    def __init__(self, lines: Sequence[RosterLine], problems: dict[int, Text]) -> None:
        super().__init__("league.refuse.roster", count=len(problems))
        self.problems = [(line, problems[line.number]) for line in lines if line.number in problems]


class Roster(Struct, frozen=True):
    lines: list[RosterLine]
    note: Text | None  # says which legacy encoding was assumed, if one was


def roster_of(sheet: Sheet) -> Roster:
    lines = [line for row in ROSTER.rows(sheet) if (line := _line(row))]
    names = list(dict.fromkeys(n for line in lines for n in (line.master, line.wrestler) if not n.isascii()))
    is_assumed = names and not sheet.encoding.startswith("utf") and sheet.encoding
    shown = ", ".join(names[:12]) + "…" * (len(names) > 12)
    return Roster(
        lines,
        text("league.note.encoding", encoding=sheet.encoding.upper(), names=shown) if is_assumed else None,
    )


def pasted_cells(pasted: str, column: str, language: str) -> list[dict[str, str]]:
    """Reads rows copied from a sheet, by their headings if they have them, or else from `column` on."""
    if isinstance(sheet := read_source(pasted, ROSTER, language), Sheet):
        return [{name: getattr(line, name) for name in _COLUMNS} for line in roster_of(sheet).lines]
    columns, delimiter = _COLUMNS[_COLUMNS.index(column) :], "\t" if "\t" in sheet else ","
    rows = (map(str.strip, row.split(delimiter)) for row in sheet.rstrip().splitlines())
    return [dict(zip(columns, cells, strict=False)) for cells in rows]


def _line(row: Row) -> RosterLine | None:
    places: dict[str, int] = {}
    for place, heading in enumerate(map(heading_of, row.headings)):
        is_wanted = heading.is_exact and heading.column in _COLUMNS
        if (
            is_wanted
            and places.setdefault(heading.column, place) != place
            and heading.column not in _COLUMNS[-2:]
        ):
            raise twice(row.headings[place])
    if not {"master", "wrestler"} <= places.keys():  # a form's questions
        asked = {heading_of(heading).column: place for place, heading in enumerate(row.headings)}
        places = {column: asked[column] for column in ("master", "wrestler")} | places
    flaws = [
        (row.flaws[p], row.headings[p]) for p in places.values() if row.flaws.get(p) in ("error", "struck")
    ]
    flaws += [("hidden", "")] * row.is_hidden + [("split", row.extra)] * bool(row.extra)
    fault = text(f"league.flaw.{flaws[0][0]}", detail=flaws[0][1][:SHOWN]) if flaws else None
    cells = {column: row.cells[place] for column, place in places.items()}
    return RosterLine(row.line, **cells, fault=fault) if any(cells.values()) else None


def ring_name(written: str, reading: str = "") -> Name:
    written = unicodedata.normalize("NFC", written)  # a Mac may have saved each accent apart
    if not tidy(written):
        raise Refusal("league.bad.no_wrestler")
    if len(tidy(reading)) > SHOWN:
        raise Refusal("refuse.name_long", most=SHOWN)
    name = typed_name(checked_name(written), reading)
    assert name is not None
    return name


def stable_name(typed: str) -> Name:
    whole_name = tidy(typed)
    short = whole_name.removesuffix("部屋").removesuffix(" stable").removesuffix(" Stable")
    return ring_name(checked_name(short or whole_name))


@dataclass
class Enrolment:
    masters: list[Master] = field(default_factory=list)
    stables: list[StableRecord] = field(
        default_factory=lambda: [StableRecord(*own) for own in enumerate(stable_names()[:STABLES])]
    )
    owners: dict[str, int] = field(default_factory=dict)  # from each name in use to its stable
    recruits: dict[int, Recruit] = field(default_factory=dict)  # by line
    ranks: dict[int, RankWish] = field(default_factory=dict)
    problems: dict[int, Text] = field(default_factory=dict)

    def take(self, lines: Sequence[RosterLine], present: int = 0) -> None:
        """Takes a roster's lines, and notes each one's problem. A wrestler already enrolled is skipped.

        `present` is how many wrestlers the masters have so far.
        """
        known, named = set(self.owners), set(range(len(self.stables)))
        for line in lines:
            try:
                self._take(line, known, named)
            except Refusal as refusal:
                self.problems[line.number] = refusal.reason
            if present + len(self.recruits) > MOST_WRESTLERS:
                raise Refusal("league.refuse.wrestlers", most=MOST_WRESTLERS)
            if sum(not master.gone for master in self.masters) > MOST_MASTERS:
                raise Refusal("league.refuse.masters", most=MOST_MASTERS)

    def _take(self, line: RosterLine, known: set[str], named: set[int]) -> None:
        if line.fault:
            raise Refusal(line.fault.key, **line.fault.args)
        if not tidy(line.master):
            raise Refusal("league.bad.no_master")
        name = ring_name(line.wrestler, line.reading)
        key, master = name_key(name.kanji), checked_name(unicodedata.normalize("NFC", line.master))
        if key in known and self._was_masters(self.owners[key], master):
            return
        stable = self._stable_of(master)
        if key in self.owners:
            raise Refusal("league.bad.taken")
        if tidy(line.stable):
            wanted, own = stable_name(line.stable), self.stables[stable]
            if stable not in named:
                self.stables[stable] = replace(own, name=wanted)
                named.add(stable)
            elif own.name and name_key(own.name.kanji) != name_key(wanted.kanji):
                raise Refusal("league.bad.stable", stable=own.name.kanji)
        age = "" if is_nothing(line.age) else read_age(line.age)
        years = next((each for each in AGES if each == age), None)
        recruit = Recruit(name, stable, years, age == "injured", _points(line), _last(line), *_record(line))
        if not is_nothing(line.rank):
            self.ranks[line.number] = read_rank(line.rank)
        self.owners[key], self.recruits[line.number] = stable, recruit

    def _was_masters(self, stable: int, name: str) -> bool:
        own = self.masters[stable - STABLES] if stable >= STABLES else None
        return own is not None and _likeness(name) in map(_likeness, (own.name, *own.called, *own.before))

    def _stable_of(self, name: str) -> int:
        renamed = (n for n, own in enumerate(self.masters) if not own.gone and name in own.called)
        member = member_named(self.masters, name)
        if (member := next(renamed, None) if member is None else member) is None:
            member = len(self.masters)
            self.masters.append(Master(name))
            self.stables.append(StableRecord(STABLES + member, stable_name(name), member))
        return STABLES + member


def member_named(masters: Sequence[Master], name: str) -> int | None:
    key = name_key(name)
    return next(
        (n for n, master in enumerate(masters) if not master.gone and _likeness(master.name) == key), None
    )


def _points(line: RosterLine) -> int | None:
    points = whole(line.points)
    if is_nothing(points):
        return None
    if not (points.isascii() and points.isdigit() and len(points) <= len(str(MOST_POINTS))):
        raise Refusal("league.bad.points", typed=line.points[:SHOWN], most=MOST_POINTS)
    return int(points)


def _last(line: RosterLine) -> tuple[int, ...]:
    if not re.search(r"\d", line.last):
        return ()
    parts = split_entry(whole(line.last))
    if not parts or "0" in parts[0]:
        raise Refusal("league.bad.digits", typed=line.last[:SHOWN])
    return tuple(map(int, parts[0]))


def _record(line: RosterLine) -> tuple[int, int]:
    if not re.search(r"\d", line.record):
        return 0, 0
    found = re.fullmatch(
        r"([0-9]{1,4}) ?(?:勝|w|(?=[-–]))(?:[-– ]*([0-9]{1,4})[敗l]?(?:[-– ]*[0-9]{1,4}休?)?)?",
        whole(line.record),
    )
    if not found:
        raise Refusal("league.bad.record", typed=line.record[:SHOWN])
    return int(found[1]), int(found[2] or 0)


def enrolled(league: League, lines: Sequence[RosterLine]) -> League:
    """Adds new wrestlers to the waiting recruits. They will begin at the bottom, whatever rank is written."""
    owners = {name_key(name.kanji): stable for name, stable in league.everyone}
    enrolment = Enrolment(list(league.masters), list(league.record.stables), owners)
    # An organiser may add rows to an old roster, which still lists those who have retired or been renamed.
    earlier = [(alias.name, alias.stable) for alias in league.renamed]
    earlier += [(former.name.kanji, former.stable) for former in league.former]
    enrolment.owners = {name_key(name): stable for name, stable in earlier if stable >= STABLES} | owners
    enrolment.take(lines, league.size)
    if enrolment.problems:
        raise BadRoster(lines, enrolment.problems)
    return replace(
        league,
        masters=tuple(enrolment.masters),
        record=replace(league.record, stables=tuple(enrolment.stables)),
        recruits=(*league.recruits, *enrolment.recruits.values()),
    )
