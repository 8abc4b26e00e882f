"""Measures a workbook before it is read. A tiny file can describe a grid that would fill the memory."""

import re

from yomiai.core.text import Refusal

MOST_ROWS = 20_000
HEADING_ROWS = 100  # above those
MOST_CELLS = 1_500_000  # in the rectangles that the sheets' values span
MOST_ELEMENTS = 4 * MOST_CELLS
MOST_UNPACKED = 100 * 2**20
_REFERENCE = re.compile(r"([A-Z]{1,4})([0-9]{1,10})")


def too_large() -> Refusal:
    return Refusal("league.file.unpacked", most=MOST_UNPACKED // 2**20)


def too_long() -> Refusal:
    return Refusal("league.file.rows", most=f"{MOST_ROWS:,}")


def place_of(reference: str) -> tuple[int, int] | None:
    """The row and column, each from 1, of a cell such as "B3"."""
    if place := _REFERENCE.fullmatch(reference.upper()):
        return int(place[2]), sum((ord(c) - 64) * 26**n for n, c in enumerate(place[1][::-1]))
    return None


class Gauge:
    """Counts an .xlsx or .ods file's rows and cells as an XML parser meets them, and refuses too many."""

    def __init__(self) -> None:
        self._elements = self._letters = self._earlier_cells = 0
        self._shared: list[int] = []  # the length of each shared string
        self._row = self._column = self._height = self._width = 0
        self._rows = self._columns = 1  # how many times the open row, and the open cell, repeat
        self._length, self._filled, self._refers = 0, False, False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MOST_ELEMENTS:
            raise too_large()
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._row = self._height = self._width = 0
            case "row" | "table-row":
                self._rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
                self._row, self._column = int(attributes.get("r", self._row + self._rows)), 0
            case "c" | "table-cell" | "covered-table-cell":
                self._columns = max(1, int(attributes.get("table:number-columns-repeated", 1)))
                self._column += self._columns
                self._row, self._column = place_of(attributes.get("r", "")) or (self._row, self._column)
                self._length = len(attributes.get("office:string-value", ""))
                self._filled, self._refers = "office:value-type" in attributes, attributes.get("t") == "s"
            case "si":
                self._length, self._refers = 0, False
            case "s":  # a run of spaces
                self._length += max(1, int(attributes.get("text:c", 1)))
            case "v" | "is":
                self._filled = True

    def characters(self, words: str) -> None:
        if self._refers and words.isdecimal() and int(words) < len(self._shared):
            self._length += self._shared[int(words)]
        else:
            self._length += len(words)

    def end(self, tag: str) -> None:
        name = tag.rpartition(":")[2]
        if name == "si":
            self._shared.append(self._length)
        elif name in ("c", "table-cell", "covered-table-cell") and self._filled:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            self._letters += self._length * self._rows * self._columns
            if self._height > MOST_ROWS + HEADING_ROWS:
                raise too_long()
            if self._earlier_cells + self._height * self._width > MOST_CELLS:
                raise Refusal("league.file.cells", most=f"{MOST_CELLS:,}")
            if self._letters > MOST_UNPACKED // 4:
                raise too_large()
