"""An organiser's file as rows of text, whichever program saved it."""

import csv
import io
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from yomiai.core.decoding import decode_text
from yomiai.core.text import Refusal
from yomiai.league.inbox.columns import Layout, Sheet
from yomiai.league.inbox.workbook_limits import HEADING_ROWS, MOST_ROWS, MOST_UNPACKED, too_large, too_long
from yomiai.league.inbox.workbook_marks import Marks, marks_of
from yomiai.store.files import read_file

LARGEST_FILE = 10 * 2**20
MOST_COLUMNS = 1000  # that are looked at
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls, and any workbook with a password
Source = Path | bytes | str  # a file, standard input, or pasted text


def read_source(source: Source, layout: Layout, language: str) -> Sheet | str:
    """Reads a file or pasted text as a sheet with the `layout`'s headings.

    Text without them is returned as it is, to be read as posts, unless the file's name says it is a sheet.
    """
    content = read_file(source, LARGEST_FILE) if isinstance(source, Path) else source
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04") and len(content) <= LARGEST_FILE:
        if isinstance(unzipped := _from_zip(content, layout), Sheet):
            return unzipped
        content = unzipped
    if len(content) > LARGEST_FILE:
        raise Refusal("league.file.large", most=LARGEST_FILE // 2**20)
    encoding = ""
    if isinstance(content, bytes):
        if content.startswith((_OLD_OFFICE, b"%PDF", b"{\\rtf")):
            is_locked = "EncryptedPackage".encode("utf-16-le") in content
            raise Refusal("league.file.password" if is_locked else "league.file.kind")
        content, encoding = decode_text(content, language)
    if "\0" in content.rstrip("\0"):
        raise Refusal("league.file.kind")
    content = content.removeprefix("\ufeff").rstrip("\0\x1a")
    if sheet := _from_delimited(content, layout):
        return replace(sheet, encoding=encoding)
    if isinstance(source, Path) and source.suffix.lower() in SHEET_SUFFIXES:
        raise Refusal(layout.missing)
    if len(list(islice(filter(str.strip, io.StringIO(content, newline=None)), MOST_ROWS + 1))) > MOST_ROWS:
        raise too_long()
    return content


def _from_delimited(content: str, layout: Layout) -> Sheet | None:
    lines = io.StringIO(content, newline="")
    for above in range(HEADING_ROWS):
        start, line = lines.tell(), lines.readline()
        for delimiter in ",\t;":
            # A form's heading may have a remark on a line of its own.
            sample = io.StringIO(content[start : start + 20_000], newline="")
            reader = csv.reader(sample, delimiter=delimiter, skipinitialspace=True)
            if line and layout.heads(next(reader, [])[:MOST_COLUMNS]):
                lines.seek(start)
                return Sheet(_limited(_records(lines, delimiter, above)), delimited=True)
    return None


def _records(lines: Iterable[str], delimiter: str, above: int) -> Iterable[tuple[int, Sequence[str]]]:
    reader, last = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), above
    try:
        for cells in reader:
            yield last + 1, cells[:MOST_COLUMNS]
            last = above + reader.line_num
    except csv.Error as error:
        raise Refusal("league.file.quotes", line=last + 1, detail=str(error)) from None


def _limited(rows: Iterable[tuple[int, Sequence[str]]]) -> list[tuple[int, Sequence[str]]]:
    kept = list(islice((row for row in rows if any(row[1])), MOST_ROWS + 2))
    if len(kept) > MOST_ROWS + 1:
        raise too_long()
    return kept


def _from_zip(content: bytes, layout: Layout) -> Sheet | bytes:
    """Reads a workbook, or takes out the one CSV file that a form's download holds."""
    from python_calamine import CalamineError

    try:
        with ZipFile(io.BytesIO(content)) as file:
            if sum(part.file_size for part in file.infolist()) > MOST_UNPACKED:
                raise too_large()
            if any(part.flag_bits & 1 for part in file.infolist()):
                raise Refusal("league.file.password")
            parts = {part.filename.replace("\\", "/"): file.read(part) for part in file.infolist()}
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise Refusal("league.file.password")
        if {"xl/workbook.xml", "content.xml"} & set(map(str.lower, parts)):
            return _from_workbook(parts, layout)
    except (BadZipFile, CalamineError, ExpatError, zlib.error, ValueError, RuntimeError, EOFError) as error:
        raise Refusal("league.file.damaged", detail=str(error)[:200]) from None
    sheets = [name for name in parts if name.lower().endswith((".csv", ".tsv")) and "__MACOSX" not in name]
    if len(sheets) != 1:
        raise (
            Refusal("league.file.sheets", names=", ".join(sheets[:9]))
            if sheets
            else Refusal("league.file.kind")
        )
    return parts[sheets[0]]


def _from_workbook(parts: dict[str, bytes], layout: Layout) -> Sheet:
    marks = marks_of(parts)
    try:
        found = _sheets(parts, marks, layout)
    except OverflowError:
        # A huge number is formatted as a time. Without the workbook's formats, it is read as a number.
        found = _sheets({n: part for n, part in parts.items() if n.lower() != "xl/styles.xml"}, marks, layout)
    filled = {name: sheet for name, sheet in found.items() if len(sheet.rows) > 1} or found
    if len(filled) > 1:
        raise Refusal("league.file.sheets", names=", ".join(filled))
    if not filled:
        raise Refusal(layout.missing)
    return next(iter(filled.values()))


def _sheets(parts: dict[str, bytes], marks: dict[str, Marks], layout: Layout) -> dict[str, Sheet]:
    """The visible sheets that have the headings."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    found, packed = {}, io.BytesIO()
    with ZipFile(packed, "w") as file:
        for name, part in parts.items():
            file.writestr(name, part)
    packed.seek(0)
    with CalamineWorkbook.from_filelike(packed) as book:
        for name in (own.name for own in book.sheets_metadata if own.visible == SheetVisibleEnum.Visible):
            values = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = [(line, [*map(_text_of, row[:MOST_COLUMNS])]) for line, row in enumerate(values, 1)]
            top = next((n for n, (_, row) in enumerate(rows[:HEADING_ROWS]) if layout.heads(row)), None)
            if top is not None:
                own = marks.get(name, Marks())
                own.fill_merged([cells for _, cells in rows], below=top + 1)
                found[name] = Sheet(_limited(rows[top:]), delimited=False, marks=own)
    return found


def _text_of(value: object) -> str:
    if isinstance(value, bool):
        return f"#{value}"  # marked, so that its letters aren't read as strategies
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
