"""A league's roster while it is typed or mended. It outlives its screen, so a stray Esc loses nothing."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs
from PySide6.QtCore import Property, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Refusal, Text
from yomiai.desktop.models.base import ViewModel, to_json
from yomiai.desktop.models.league_desk import LeagueDesk
from yomiai.desktop.models.shell import Shell

if TYPE_CHECKING:
    from yomiai.league.enrolling import RosterLine

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
COLUMNS = ("master", "wrestler", "reading", "stable", "rank", "age", "points", "last", "record")
FIRST_ROWS = 5


@QmlElement
@QmlSingleton
class RosterDraft(ViewModel):
    changed = Signal()
    rewritten = Signal()
    refused = Signal(int)  # with the first row to mend
    taken = Signal()

    def __init__(self, engine: QQmlEngine, desk: LeagueDesk, shell: Shell) -> None:
        super().__init__(engine)
        self._desk, self._shell = desk, shell
        self._league: str | None = None  # empty for a new one
        self._lines: list[RosterLine] = []
        self._problems: dict[int, Text] = {}
        self._title = self._first = ""
        self._note: Text | None = None
        self._figures: Path | None = None

    @Property(list, constant=True)
    def columns(self) -> list[str]:
        return list(COLUMNS)

    @Property(int, notify=changed)
    def rows(self) -> int:
        return len(self._lines)

    @Property(str, notify=changed)
    def title(self) -> str:
        return self._title

    @Property(str, notify=changed)
    def first(self) -> str:
        """The number of its first basho, as typed."""
        return self._first

    @Property(str, notify=changed)
    def note(self) -> str:
        """The encoding that was assumed for a file, with the names as read, or null."""
        return to_json(self._note)

    @Property(str, notify=changed)
    def figures(self) -> str:
        return self._figures.name if self._figures else ""

    @Property(str, notify=changed)
    def problems(self) -> str:
        """The roster's problems as JSON, by the index of their row."""
        rows = enumerate(self._lines)
        return to_json(
            {row: self._problems[line.number] for row, line in rows if line.number in self._problems}
        )

    @Slot()
    def begin(self) -> None:
        if self._league != self._desk.key:
            self._league, self._title, self._figures = self._desk.key, "", None
            self._first = ""
            self._show([], None)

    @Slot(int, result=int)
    def number(self, row: int) -> int:
        return self._lines[row].number if 0 <= row < len(self._lines) else 0

    @Slot(int, str, result=str)
    def cell(self, row: int, column: str) -> str:
        return str(getattr(self._lines[row], column)) if 0 <= row < len(self._lines) else ""

    @Slot(int, str, str)
    def setCell(self, row: int, column: str, typed: str) -> None:
        if any(typed.count(mark) > self.cell(row, column).count(mark) for mark in "\t\n"):
            self._paste(row, column)  # neither can be typed
            return
        self._lines[row] = structs.replace(self._lines[row], fault=None, **{column: typed})
        if self._problems.pop(self._lines[row].number, None) or row == len(self._lines) - 1:
            self._keep_a_blank_row()
            self.changed.emit()

    def _paste(self, row: int, column: str) -> None:
        """Spreads the clipboard's cells over the rows from this one down, as a spreadsheet would."""
        from yomiai.league.enrolling import pasted_cells

        def spread(rows: list[dict[str, str]]) -> None:
            for place, cells in enumerate(rows, row):
                if place == len(self._lines):
                    self._add_row()
                self._lines[place] = structs.replace(self._lines[place], fault=None, **cells)
            self._show(self._lines, None)

        pasted, language = QGuiApplication.clipboard().text(), self._desk.language
        self.rewritten.emit()  # takes the pasted text out of the one cell
        self._desk.do(lambda: pasted_cells(pasted, column, language), spread)

    @Slot(str)
    def setTitle(self, title: str) -> None:
        self._title = title

    @Slot(str)
    def setFirst(self, typed: str) -> None:
        self._first = typed

    @Slot(QUrl)
    def setFigures(self, file: QUrl) -> None:
        self._figures = Path(file.toLocalFile())
        self.changed.emit()

    @Slot(QUrl)
    def read(self, file: QUrl) -> None:
        from yomiai.league.service import read_roster

        path, language = Path(file.toLocalFile()), self._desk.language
        self._desk.do(lambda: read_roster(path, language), lambda read: self._show(read.lines, read.note))

    @Slot(str)
    def submit(self, title: str) -> None:
        desk, lines = self._desk, [line for line in self._lines if _is_filled(line)]
        key, figures, first = desk.key, self._figures, self._first.strip() or "1"

        def done(news: Text | str) -> None:
            if isinstance(news, Text):
                self._shell.toast(news)
            self._league = None
            self.taken.emit()

        if key:
            desk.do(lambda: desk.leagues.enrol(key, lines), done, self._refuse)
        elif first.isdecimal():
            desk.do(
                lambda: desk.leagues.found(title, lines, figures, int(first)), done, self._refuse, opens=str
            )
        else:
            self._shell.notify(Text("league.number_bad", {"typed": first}))

    def _refuse(self, refusal: Refusal) -> None:
        from yomiai.league.enrolling import BadRoster

        if not isinstance(refusal, BadRoster):
            self._shell.notify(refusal.reason)
            return
        self._problems = {line.number: problem for line, problem in refusal.problems}
        self.changed.emit()
        self.refused.emit(self._lines.index(refusal.problems[0][0]))
        self._shell.toast(refusal.reason)

    def _show(self, lines: "list[RosterLine]", note: Text | None) -> None:
        self._lines, self._problems, self._note = lines, {}, note
        self._keep_a_blank_row()
        self.changed.emit()
        self.rewritten.emit()

    def _keep_a_blank_row(self) -> None:
        while len(self._lines) < FIRST_ROWS or _is_filled(self._lines[-1]):
            self._add_row()

    def _add_row(self) -> None:
        from yomiai.league.enrolling import RosterLine

        self._lines.append(RosterLine(self._lines[-1].number + 1 if self._lines else 1))


def _is_filled(line: "RosterLine") -> bool:
    return any(getattr(line, column).strip() for column in COLUMNS)
