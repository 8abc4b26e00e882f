"""Going to a table and leaving it, and the tables that wait to be resumed."""

from collections.abc import Callable

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.client.connection import Connection
from yomiai.core.people import ProfileId
from yomiai.core.text import Refusal, Text, text
from yomiai.desktop.models.base import Row, ViewModel, replace_rows, to_json
from yomiai.desktop.models.host_address import HostAddress
from yomiai.desktop.models.table_link import TableLink
from yomiai.host.network.addresses import Address
from yomiai.services.current_table import CurrentTable
from yomiai.services.practice.labels import labels_of
from yomiai.services.solo_play import SoloPlay
from yomiai.services.workspace import Workspace
from yomiai.table import flow
from yomiai.table.model import Table

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class SavedRow(Row):
    value: tuple[float, Table]

    @Property(str, constant=True)
    def key(self) -> str:
        return self.value[1].id

    @Property(float, constant=True)
    def updated(self) -> float:
        return self.value[0]

    @Property(str, constant=True)
    def game(self) -> str:
        return self.value[1].setup.game

    @Property(bool, constant=True)
    def solo(self) -> bool:
        return self.value[1].solo

    @Property(str, constant=True)
    def career(self) -> str:
        return self.value[1].career.title if self.value[1].career else ""

    @Property(str, constant=True)
    def about(self) -> str:
        """Texts for the opponents and the mode, and for how a lone player stands."""
        table = self.value[1]
        if (match := table.playing) is None:
            return to_json([])
        record = match.record
        labels = labels_of(record.game, record.participants, record.settings, match.shown, record.exercise)
        places = [standing.place for standing in record.standings(match.shown)]
        if table.solo and max(places) > 1:
            labels.append(text("saved.standing", place=places[0], count=len(places)))
        return to_json(labels)

    @Property(bool, constant=True)
    def bound(self) -> bool:
        """Whether it is a career's basho, which can't be put away."""
        return bool(self.value[1].career and self.value[1].playing)

    @Property(bool, constant=True)
    def resigns(self) -> bool:
        """Whether putting it away counts as a loss."""
        return bool(self.value[1].playing and flow.ending_resigns(self.value[1]))

    @Property(list, constant=True)
    def faces(self) -> list[str]:
        return [person.face for person in self.value[1].people.values() if not person.left]


@QmlElement
@QmlSingleton
class TableLauncher(ViewModel):
    savedChanged = Signal()
    hostingChanged = Signal()
    seatWanted = Signal(bool)  # at a shared table without a seat; true for its host
    turnedAway = Signal(str, str)  # the reason, and a link that a browser can try
    cameHome = Signal()

    def __init__(
        self, engine: QQmlEngine, workspace: Workspace, link: TableLink, address: HostAddress, bind: str
    ) -> None:
        super().__init__(engine)
        self.tables = CurrentTable(workspace, bind, self)
        self.solo = SoloPlay(workspace, self.tables)
        self._notify = workspace.notify
        self._evenings = workspace.store.evenings
        self._link = link
        self._address = address
        self._hosting = False
        self._saved: list[SavedRow] = []
        self.list_saved()

    @Property(list, notify=savedChanged)
    def saved(self) -> list[SavedRow]:
        return self._saved

    @Property(bool, notify=hostingChanged)
    def hosting(self) -> bool:
        """Whether the table runs on this computer."""
        return self._hosting

    @Slot(str)
    def playAlone(self, game: str) -> None:
        self.solo.play_alone(game)

    @Slot()
    def host(self) -> None:
        self.tables.host()

    @Slot(result=bool)
    def hostedLastTime(self) -> bool:
        """Whether a family night has been played on this computer, so that it can open the next unasked."""
        try:
            return bool(self._evenings.played(1))
        except Refusal:
            return False

    @Slot(list, str)
    def join(self, addresses: list[str], code: str) -> None:
        self.tables.join(addresses, code)

    @Slot(str, result=str)
    def joinRequest(self, profile: str) -> str:
        """Returns the request that seats one of this computer's profiles, or if "" whoever is playing."""
        try:
            return to_json(self.tables.join_request(ProfileId(profile)))
        except Refusal as refusal:
            self._notify(refusal.reason)
            return to_json(None)

    @Slot(str)
    def resume(self, table: str) -> None:
        self.tables.resume(table)

    @Slot(str)
    def putAway(self, table: str) -> None:
        self.tables.put_away(table)

    @Slot()
    def leave(self) -> None:
        self.tables.leave()

    @property
    def saved_tables(self) -> list[Table]:
        return [row.value[1] for row in self._saved]

    def list_saved(self) -> None:
        replace_rows(self._saved, [SavedRow(self, found) for found in self.tables.unfinished()])
        self.savedChanged.emit()

    def table_changed(self, connection: Connection | None) -> None:
        if (hosting := bool(connection and self.tables.room)) != self._hosting:
            self._hosting = hosting
            self.hostingChanged.emit()
        self._link.publish(connection)

    def reachable_at(self, find: Callable[[], list[Address]], port: int, code: str) -> None:
        self._address.offer(find, port, code)

    def arrived(self, *, hosting: bool) -> None:
        self.seatWanted.emit(hosting)

    def turned_away(self, reason: Text, link: str) -> None:
        self.turnedAway.emit(to_json(reason), link)

    def came_home(self) -> None:
        self.cameHome.emit()
        self.list_saved()
