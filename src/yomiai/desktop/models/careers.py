"""The careers on this computer."""

from collections.abc import Callable

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.people import ProfileId
from yomiai.core.text import Refusal, Text, text
from yomiai.desktop.models.base import Row, ViewModel, local_path, replace_rows
from yomiai.desktop.models.shell import Shell
from yomiai.match.career import CareerMember
from yomiai.services.careers import CareerService
from yomiai.services.current_table import CurrentTable
from yomiai.store.careers import Listed

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class MemberRow(Row):
    value: CareerMember

    @Property(str, constant=True)
    def name(self) -> str:
        return self.value.name

    @Property(str, constant=True)
    def face(self) -> str:
        return self.value.face

    @Property(str, constant=True)
    def profile(self) -> str:
        """The id of the profile that runs this stable. Empty while bots run it."""
        return self.value.profile or ""


@QmlElement
class CareerRow(Row):
    value: Listed

    def __init__(self, owner: QObject, value: Listed) -> None:
        super().__init__(owner, value)
        self._members = [MemberRow(self, member) for member in value.members]

    @Property(str, constant=True)
    def key(self) -> str:
        return self.value.id

    @Property(str, constant=True)
    def game(self) -> str:
        return self.value.game

    @Property(str, constant=True)
    def title(self) -> str:
        return self.value.title

    @Property(int, constant=True)
    def played(self) -> int:
        return self.value.played

    @Property(str, constant=True)
    def table(self) -> str:
        """The id of the table at which its basho is unfinished, or empty."""
        return self.value.table or ""

    @Property(list, constant=True)
    def members(self) -> list[MemberRow]:
        return self._members


@QmlElement
@QmlSingleton
class CareerList(ViewModel):
    changed = Signal()

    def __init__(
        self, engine: QQmlEngine, careers: CareerService, tables: CurrentTable, shell: Shell
    ) -> None:
        super().__init__(engine)
        self._careers = careers
        self._tables = tables
        self._shell = shell
        self._rows: list[CareerRow] = []

    @Property(list, notify=changed)
    def careers(self) -> list[CareerRow]:
        return self._rows

    @Property(QUrl, constant=True)
    def backups(self) -> QUrl:
        return QUrl.fromLocalFile(self._careers.backups)

    @Slot()
    def refresh(self) -> None:
        try:
            listed = self._careers.listed()
        except Refusal as refusal:
            self._shell.notify(refusal.reason)
            return
        if listed != [row.value for row in self._rows]:
            replace_rows(self._rows, [CareerRow(self, career) for career in listed])
            self.changed.emit()

    @Slot(str, str)
    def start(self, game: str, title: str) -> None:
        """Creates a career and opens it: at the hosted table if there is one, or else alone."""
        room = self._tables.room
        enter = self.share if room and not room.table.solo else self.play
        self._try(lambda: enter(self._careers.create(game, title)))

    @Slot(str)
    def play(self, career: str) -> None:
        self._tables.sit(lambda: self._careers.solo_table(career))

    @Slot(str)
    def share(self, career: str) -> None:
        """Plays this career at the hosted table, or hosts one for it. "" goes back to one-off matches."""
        if room := self._tables.room:
            self._try(lambda: room.change(lambda table: self._careers.bring(table, career)))
        else:
            self._tables.host(career)

    @Slot(str, int, str)
    def handOver(self, career: str, member: int, heir: str) -> None:
        """Gives a member's stable to the profile `heir`, or if that is empty, to the bots."""
        self._try(lambda: self._careers.hand_over(career, member, ProfileId(heir) or None))

    @Slot(str)
    def putAway(self, career: str) -> None:
        self._try(lambda: self._careers.put_away(career))

    @Slot(str, QUrl)
    def exportTo(self, career: str, file: QUrl) -> None:
        """Exports a career. It may replace a file, since the file dialog has already asked."""
        self._try(lambda: self._careers.export(career, local_path(file), force=True), text("career.exported"))

    @Slot(QUrl)
    def importFrom(self, file: QUrl) -> None:
        self._try(lambda: self._careers.import_file(local_path(file)), text("career.imported"))

    @Slot(str, QUrl)
    def saveFigures(self, career: str, file: QUrl) -> None:
        self._try(
            lambda: self._careers.write_figures(career, local_path(file), force=True),
            text("career.figures_saved"),
        )

    @Slot(str, QUrl)
    def loadFigures(self, career: str, file: QUrl) -> None:
        self._try(lambda: self._careers.amend(career, local_path(file)), text("career.figures_loaded"))

    def _try(self, action: Callable[[], object], success: Text | None = None) -> None:
        try:
            action()
        except Refusal as refusal:
            self._shell.notify(refusal.reason)
            return
        self.refresh()
        if success:
            self._shell.toast(success)
