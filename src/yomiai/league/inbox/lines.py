"""Entries as they were written, from a sheet's rows or a message board's posts."""

import re
import unicodedata
from contextlib import suppress
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.text import Refusal, Text, text
from yomiai.league.inbox.columns import ENTRIES, SINGLE_DIGITS, Row, Sheet
from yomiai.league.inbox.directory import Directory
from yomiai.league.model import Stamp
from yomiai.league.notation import (
    GAP,
    SHOWN,
    bare,
    date_orders,
    lettered,
    plain,
    read_rank,
    read_stamp,
    split_entry,
)

LONGEST_POST = 200  # characters of a line that are looked at
_STRANGER = re.compile(
    rf"([^0-9].*?){GAP}*(?<![0-9])([0-9]{{5}}|(?:[0-9]{GAP}+){{4}}[0-9])(?![0-9])((?:[a-z1]|なし|{GAP})*)",
    re.IGNORECASE,
)
_STRATEGIES = "(?:(?:強化)?戦略|作戦|strateg(?:y|ies))"
_LABELLED = re.compile(rf"[【\[]?{_STRATEGIES}[\s:=は】\]]+(.*)")
_REQUEST = re.compile(
    f"{_STRATEGIES}|取り?消|とりけ|変更|変え|訂正|修正|やめ|戻|もど[すし]|休場|引退"
    "|withdraw|cancel|change|correct|retire|instead|back to|please use"
)
_QUOTED = re.compile(r">(?!>[0-9])")  # an earlier post's words, unlike the number of one that is answered
LIKELY_SUMS = range(20, 31)
MOST_NOTES = 3
_DATED = re.compile(r"[0-9]{1,4}[-/年][0-9]{1,2}[-/月][0-9]{2}|[0-9]{2}:[0-9]{2}|https?:")
_letter_likeness = cache(name_key)


class Line(Struct, frozen=True):
    number: int
    wrestler: str
    digits: str = ""
    strategies: str = ""
    master: str = ""
    stamp: Stamp = ()
    fault: Text | None = None  # found before its wrestler and his entry are looked at


class Batch(Struct, frozen=True):
    lines: tuple[Line, ...]
    skipped: int = 0  # greetings, headings, dates and quotations
    notes: tuple[Text, ...] = ()  # on what may have been meant as strategies


def from_sheet(sheet: Sheet) -> Batch:
    rows = list(ENTRIES.rows(sheet))
    orders = date_orders(row.cells.get("timestamp", "") for row in rows)
    notes = () if ENTRIES.strategy_columns(sheet.rows[0][1]) else (text("league.note.no_strategies"),)
    return Batch(tuple(_line(row, orders) for row in rows), notes=notes)


def _line(row: Row, orders: tuple[bool, bool]) -> Line:
    cell, fault = row.cells.get, row.fault
    digits, singles = cell("digits", ""), [bare(cell(column, "")) for column in SINGLE_DIGITS]
    if any(singles):
        joined = " ".join(single or "?" for single in singles)
        if any(len(single) != 1 for single in singles) or bare(digits) not in ("", bare(joined)):
            fault = fault or text("league.bad.digits", typed=f"{digits} {joined}".strip()[:SHOWN])
        digits = joined
    stamp: Stamp = ()
    try:
        stamp = read_stamp(cell("timestamp", ""), orders) if digits else ()
    except Refusal as refusal:
        fault = fault or refusal.reason
    return Line(
        row.line, cell("wrestler", ""), digits, cell("strategies", ""), cell("master", ""), stamp, fault
    )


def from_posts(posts: str, directory: Directory) -> Batch:
    written = [(number, line) for number, line in enumerate(re.split(r"\r\n?|\n", posts), 1) if line.strip()]
    lines, notes, skipped = list[Line](), list[Text](), 0
    for number, line in written:
        above = lines[-1] if lines and lines[-1].number == number - 1 and not lines[-1].strategies else None
        if found := _posted(number, line, directory):
            lines.append(found)
        elif above and (labelled := _LABELLED.fullmatch(plain(line[:LONGEST_POST]))):
            lines[-1] = replace(above, strategies=labelled[1])
        elif doubtful := _doubtful(number, line, lines[-1] if lines else None):
            lines.append(doubtful)
        else:
            skipped += 1
            if above and _may_be_strategies(line) and len(notes) < MOST_NOTES:
                notes.append(text("league.note.skipped", line=number, typed=line.strip()[:SHOWN]))
    return Batch(tuple(lines), skipped, tuple(notes))


def _may_be_strategies(typed: str) -> bool:
    line = bare(typed[:LONGEST_POST])
    return lettered(line) != line or bool(re.search(f"{_STRATEGIES}|^[a-z]{{1,4}}(?![a-z0-9])", line))


def _posted(number: int, typed: str, directory: Directory) -> Line | None:
    line = unicodedata.normalize("NFKC", typed.strip()[:LONGEST_POST])
    if _QUOTED.match(line):
        return None
    ends = _name_ends(line, directory)
    if not ends:
        line = _without_rank(re.sub(r"^(?:[-・*•●○◆■「【\[\"\s]|[0-9]{1,2}[.)](?![0-9]))+", "", line))
        ends = _name_ends(line, directory)
    for end in ends:
        if parts := split_entry(re.sub(r"^\s*\([^0-9()]*\)", "", plain(line[end:]))):  # less a reading
            return Line(number, line[:end], parts[0], parts[1].strip())
    if not _DATED.search(line) and (stranger := _STRANGER.fullmatch(line)):
        name = stranger[1].strip()
        if not ends or not re.search("[0-9]", line[ends[0] : len(name)]):
            return Line(number, name, stranger[2], stranger[3].strip())
    if ends:
        rest = re.sub(f"^{GAP}+", "", line[ends[0] :])
        return Line(number, line[: ends[0]], rest, fault=text("league.bad.post", typed=line[: 2 * SHOWN]))
    if re.search(f"(?:[0-9]{GAP}*){{4}}", _DATED.sub("", line)) or _REQUEST.search(plain(line)):
        for start in range(1, len(line)):
            if not _joins(line, start) and (within := _name_ends(line[start:], directory)):
                name, rest = line[start : start + within[0]].strip(), line[start + within[0] :].strip()
                if not _DATED.search(rest):  # a post's heading, from a master with his wrestler's name
                    return Line(number, name, rest, fault=text("league.bad.post", typed=line[: 2 * SHOWN]))
    return None


def _doubtful(number: int, typed: str, last: Line | None) -> Line | None:
    """Five digits that could be an entry are never passed over. They may correct the line above."""
    line = unicodedata.normalize("NFKC", typed.strip()[:LONGEST_POST])
    found = re.search("(?<![0-9>])[1-9]{5}(?![0-9])", line)
    if not found or _QUOTED.match(line) or _DATED.search(line) or sum(map(int, found[0])) not in LIKELY_SUMS:
        return None
    name, *more = line[: found.start()].split() or [""]
    if not more and re.fullmatch(r"\w+\s+", line[: found.start()]):
        return Line(number, name, found[0], line[found.end() :].strip())
    above = last.wrestler if last and last.number == number - 1 else ""
    return Line(number, above, found[0], fault=text("league.bad.loose", typed=line[:SHOWN]))


def _without_rank(line: str) -> str:
    words = line.split()
    for count in range(min(3, len(words) - 2), 0, -1):
        with suppress(Refusal):
            read_rank(" ".join(words[:count]))
            return " ".join(words[count:])
    return line


def _name_ends(line: str, directory: Directory) -> list[int]:
    """Where a known name that begins the line could end, the longest first."""
    key, ends = "", []
    for end, letter in enumerate(line[: 2 * SHOWN], start=1):
        key += _letter_likeness(letter)
        if not letter.isspace() and not _joins(line, end) and directory.knows(key):
            ends.append(end)
    return ends[::-1]


def _joins(line: str, place: int) -> bool:
    """Whether this is the middle of a Latin word."""
    return bool(re.fullmatch("[A-Za-z]{2}", line[place - 1 : place + 1]))
