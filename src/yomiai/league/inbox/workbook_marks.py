"""What a workbook's values don't show: errors, hidden rows, struck-out text and merged cells."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.parsers import expat

from yomiai.league.inbox.workbook_limits import (
    HEADING_ROWS,
    MOST_CELLS,
    MOST_ROWS,
    Gauge,
    place_of,
    too_large,
)

_LAST_ROW, _LAST_COLUMN = MOST_ROWS + HEADING_ROWS, 1000


@dataclass
class Marks:
    """One sheet's flawed, hidden and merged cells. Rows and columns count from 1."""

    flaws: dict[tuple[int, int], str] = field(default_factory=dict)  # "error" or "struck"
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Each merged range's first row, last row and column.
    merged: list[tuple[int, int, int]] = field(default_factory=list)

    def fill_merged(self, rows: Sequence[list[str]], below: int) -> None:
        """Gives each row the value of a cell that spans it, such as a master's beside his wrestlers."""
        for first, last, column in self.merged:
            if below < first <= len(rows) and 0 < column <= len(rows[first - 1]):
                for cells in rows[first:last]:
                    cells[column - 1] = cells[column - 1] or rows[first - 1][column - 1]


def marks_of(parts: Mapping[str, bytes]) -> dict[str, Marks]:
    """Reads an .xlsx or .ods file's parts, and returns the marks by sheet. Refuses one that is too large."""
    reader, first = _Reader(), ("styles", "sharedstrings")
    is_ods = "content.xml" in parts
    for name in sorted(parts, key=lambda name: not any(each in name.lower() for each in first)):
        is_read = name == "content.xml" if is_ods else name.lower().endswith((".xml", "workbook.xml.rels"))
        if is_read and parts[name]:
            reader.part = name.rpartition("/")[2].lower()
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
            parser.CharacterDataHandler = reader.characters
            parser.Parse(parts[name], True)
    return reader.by_sheet()


class _Reader(Gauge):
    def __init__(self) -> None:
        super().__init__()
        self.part = ""  # the XML file's name in .xlsx, and the table's in .ods
        self._marks: dict[str, Marks] = defaultdict(Marks)
        self._sheets: dict[str, str] = {}  # from a sheet's name to its relationship
        self._targets: dict[str, str] = {}  # from that to its part
        self._within = ""  # the list of styles that is open
        self._fonts: list[bool] = []  # whether each is struck out
        self._styles = 0  # how many there have been
        self._struck_styles: set[str] = set()
        self._struck_strings: set[int] = set()
        self._style = self._type = ""
        self._column_styles: dict[int, str] = {}
        self._declared = self._spanned = 0  # columns, and merged cells
        self._struck = self._error = self._formula = False

    def by_sheet(self) -> dict[str, Marks]:
        named = {name: self._marks[self._targets.get(key, "")] for name, key in self._sheets.items()}
        return named or self._marks

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        get, name = attributes.get, tag.rpartition(":")[2]
        if name in ("c", "table-cell", "si"):
            self._style = get("s") or get("table:style-name") or self._column_styles.get(self._column, "")
            self._type = get("t") or get("office:value-type") or ""
            self._struck = self._style in self._struck_styles
            self._error = self._type == "e" or get("calcext:value-type") == "error"
            self._formula = "table:formula" in attributes
            self._merge(self._row, self._row + int(get("table:number-rows-spanned", 1)) - 1, self._column)
        elif name == "f":
            self._formula = True
        elif tag.startswith(("table:", "style:", "text:")):
            self._open_document(name, attributes)
        elif name not in ("v", "t"):
            self._office_open(name, attributes)

    def _office_open(self, name: str, attributes: dict[str, str]) -> None:
        get, is_hidden = attributes.get, attributes.get("hidden") in ("1", "true")
        match name:
            case "row" if is_hidden:
                self._marks[self.part].hidden_rows.add(self._row)
            case "col" if is_hidden:
                self._hide_columns(int(get("min", 1)), int(get("max", 0)))
            case "mergeCell":
                first, _, last = map(place_of, get("ref", "").partition(":"))
                if first and last:
                    self._merge(first[0], last[0], first[1])
            case "fonts" | "cellXfs" | "cellStyleXfs" | "dxfs":
                self._within = name
            case "font" if self._within == "fonts":
                self._fonts.append(False)
            case "strike" if get("val") not in ("0", "false"):
                self._struck = True
                if self._within == "fonts" and self._fonts:
                    self._fonts[-1] = True
            case "xf" if self._within == "cellXfs":
                if 0 <= (font := int(get("fontId", 0))) < len(self._fonts) and self._fonts[font]:
                    self._struck_styles.add(str(self._styles))
                self._styles += 1
            case "sheet":
                keys = (value for key, value in attributes.items() if key.endswith(":id"))
                self._sheets[get("name", "")] = next(keys, "")
            case "Relationship":
                self._targets[get("Id", "")] = get("Target", "").replace("\\", "/").rpartition("/")[2].lower()

    def _open_document(self, name: str, attributes: dict[str, str]) -> None:
        get, is_hidden = attributes.get, attributes.get("table:visibility") in ("collapse", "filter")
        match name:
            case "table":
                self.part, self._declared, self._column_styles = get("table:name", ""), 0, {}
            case "table-row" if is_hidden:
                rows = range(self._row - self._rows + 1, min(self._row, _LAST_ROW) + 1)
                self._marks[self.part].hidden_rows.update(rows)
            case "table-column":
                first = self._declared + 1
                self._declared += max(1, int(get("table:number-columns-repeated", 1)))
                columns = range(first, min(self._declared, _LAST_COLUMN) + 1)
                self._column_styles |= dict.fromkeys(columns, get("table:default-cell-style-name", ""))
                self._hide_columns(first, self._declared * is_hidden)
            case "style":
                self._style = get("style:name", "")
            case "text-properties" if get("style:text-line-through-style", "none") != "none":
                self._struck_styles.add(self._style)
            case "span":
                self._struck |= get("text:style-name") in self._struck_styles

    def _hide_columns(self, first: int, last: int) -> None:
        self._marks[self.part].hidden_columns.update(range(max(first, 1), min(last, _LAST_COLUMN) + 1))

    def _merge(self, first: int, last: int, column: int) -> None:
        if (last := min(last, _LAST_ROW)) > first:
            self._spanned += last - first
            if self._spanned > MOST_CELLS:
                raise too_large()
            self._marks[self.part].merged.append((first, last, column))

    def characters(self, words: str) -> None:
        super().characters(words)
        if self._refers and words.isdecimal():
            self._struck |= int(words) in self._struck_strings

    def end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        if name == "si" and self._struck:
            self._struck_strings.add(len(self._shared))
        elif name == "f":
            self._length = 0  # the formula's own text is no value
        elif name in ("fonts", "cellXfs"):
            self._within = ""
        elif name in ("c", "table-cell"):
            is_unsaved = self._formula and not self._length and self._type not in ("str", "string")
            flaw = "error" if self._error or is_unsaved else "struck" * (self._struck and self._length > 0)
            self._filled |= bool(flaw)
            super().end(tag)  # first, since it refuses a cell that is repeated too often
            for row in range(self._row - self._rows + 1, self._row + 1) if flaw else ():
                for column in range(self._column - self._columns + 1, self._column + 1):
                    self._marks[self.part].flaws[row, column] = flaw
            return
        super().end(tag)
