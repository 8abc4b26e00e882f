"""The family album."""

from typing import Any

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Refusal, text
from yomiai.desktop.models.base import Row, ViewModel, replace_rows, to_json
from yomiai.host.best_moment import frames_of
from yomiai.services.album import AllTime, album_of
from yomiai.services.replay import Replay
from yomiai.services.workspace import Workspace
from yomiai.store.evenings import PastEvening

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class AllTimeRow(Row):
    value: AllTime

    @Property(str, constant=True)
    def name(self) -> str:
        return self.value.who.name

    @Property(str, constant=True)
    def face(self) -> str:
        return self.value.who.face

    @Property(int, constant=True)
    def evenings(self) -> int:
        return self.value.evenings

    @Property(int, constant=True)
    def crowns(self) -> int:
        return self.value.crowns

    @Property(int, constant=True)
    def points(self) -> int:
        return self.value.points

    @Property(list, constant=True)
    def above(self) -> list[Any]:
        return [above for above, _ in self.value.records]

    @Property(list, constant=True)
    def below(self) -> list[Any]:
        return [below for _, below in self.value.records]


@QmlElement
class EveningRow(Row):
    value: PastEvening

    @Property(str, constant=True)
    def key(self) -> str:
        return self.value.id

    @Property(bool, constant=True)
    def hasMoment(self) -> bool:
        return self.value.saved.night.highlight is not None

    @Property(float, constant=True)
    def when(self) -> float:
        return self.value.when

    @Property(int, constant=True)
    def matches(self) -> int:
        return self.value.saved.matches

    @Property(str, constant=True)
    def result(self) -> str:
        """The evening's result as JSON, in the shape of `room.evening.result`."""
        return to_json(self.value.result)


@QmlElement
@QmlSingleton
class FamilyAlbum(ViewModel):
    changed = Signal()

    def __init__(self, engine: QQmlEngine, workspace: Workspace) -> None:
        super().__init__(engine)
        self._workspace = workspace
        self._standings: list[AllTimeRow] = []
        self._evenings: list[EveningRow] = []

    @Property(list, notify=changed)
    def standings(self) -> list[Any]:
        return self._standings

    @Property(list, notify=changed)
    def evenings(self) -> list[Any]:
        return self._evenings

    @Slot(str, result=list)
    def moment(self, evening: str) -> list[Any]:
        """The match that has an evening's best moment, and the frame of its replay at which that starts."""
        best = next(row.value for row in self._evenings if row.value.id == evening).saved.night.highlight
        history = self._workspace.store.history
        if not (frames := frames_of(best, history)):
            self._workspace.notify(text("album.no_moment"))
            return []
        match = frames[0].record.id
        return [match, Replay(history.load(match), None).frame_of(frames[0])]

    @Slot()
    def read(self) -> None:
        try:
            album = album_of(self._workspace.store.evenings)
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)
            return
        replace_rows(self._standings, [AllTimeRow(self, row) for row in album.standings])
        replace_rows(self._evenings, [EveningRow(self, row) for row in album.evenings])
        self.changed.emit()
