"""The current profile's rating, habits and finished matches at one game."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Refusal, Text
from yomiai.desktop.models.base import Row, ViewModel, replace_rows, to_json
from yomiai.desktop.worker import Worker
from yomiai.services.practice.labels import labels_of
from yomiai.services.practice.progress import ProgressReport
from yomiai.services.workspace import Workspace
from yomiai.store.history import Finished

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
SETTLED_DOUBT = 300  # the width of about one level of bot
PAGE = 6


@QmlElement
class MatchRow(Row):
    """A finished match, with the profile's place in it, or else the first person's."""

    value: Finished

    def __init__(self, owner: QObject, match: Finished, labels: list[Text]) -> None:
        super().__init__(owner, match)
        self._labels = labels

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.value.players) if not player.level]

    @property
    def _seat(self) -> int:
        return next(iter(self._people), 0) if self.value.seat is None else self.value.seat

    @Property(str, constant=True)
    def key(self) -> str:
        return self.value.id

    @Property(float, constant=True)
    def finished(self) -> float:
        return self.value.finished

    @Property(bool, constant=True)
    def rated(self) -> bool:
        return self.value.rated and self._seat not in self.value.stood_in

    @Property(int, constant=True)
    def seat(self) -> int:
        return self._seat

    @Property(str, constant=True)
    def name(self) -> str:
        return self.value.players[self._seat].name

    @Property(str, constant=True)
    def face(self) -> str:
        return self.value.players[self._seat].face

    @Property(int, constant=True)
    def place(self) -> int:
        return self.value.places[self._seat]

    @Property(bool, constant=True)
    def level(self) -> bool:
        return self.value.level

    @Property(int, constant=True)
    def players(self) -> int:
        return len(self.value.players)

    @Property(str, constant=True)
    def about(self) -> str:
        """Texts for the opponents, and for any mode, career or exercise."""
        return to_json(self._labels)


@QmlElement
@QmlSingleton
class Results(ViewModel):
    reportChanged = Signal()
    pageChanged = Signal()

    def __init__(self, engine: QQmlEngine, workspace: Workspace, worker: Worker) -> None:
        super().__init__(engine)
        self._workspace = workspace
        self._worker = worker
        self._report: ProgressReport | None = None
        self._page: list[MatchRow] = []
        self._more = False

    @Property(bool, notify=reportChanged)
    def measured(self) -> bool:
        return self._report is not None

    @Property(list, notify=reportChanged)
    def ratings(self) -> list[int]:
        return self._report.rating.ratings if self._report else []

    @Property(bool, notify=reportChanged)
    def settling(self) -> bool:
        return self._report is not None and self._report.rating.doubt > SETTLED_DOUBT

    @Property(int, notify=reportChanged)
    def played(self) -> int:
        return self._report.rating.matches if self._report else 0

    @Property(int, notify=reportChanged)
    def wins(self) -> int:
        return self._report.rating.wins if self._report else 0

    @Property(list, notify=reportChanged)
    def quality(self) -> list[int]:
        return list(self._report.quality) if self._report else []

    @Property(str, notify=reportChanged)
    def habits(self) -> str:
        """Sentences about the player's habits; null until they are worked out."""
        return to_json(self._report and self._report.habits)

    @Property(list, notify=pageChanged)
    def page(self) -> list[MatchRow]:
        return self._page

    @Property(bool, notify=pageChanged)
    def hasOlder(self) -> bool:
        return self._more

    @Slot(str, int, bool)
    def turnTo(self, game: str, page: int, everyone: bool) -> None:
        try:
            found, self._more = self._workspace.progress.matches(game, PAGE, page * PAGE, everyone=everyone)
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)
            found, self._more = [], False
        replace_rows(self._page, [MatchRow(self, match, self._labels(match)) for match in found])
        self.pageChanged.emit()

    def _labels(self, match: Finished) -> list[Text]:
        game = self._workspace.context.games[match.game]
        state = self._workspace.store.history.opening(match) if game.careers else None
        return labels_of(game, match.players, match.settings, state, match.exercise)

    @Slot(str)
    def measure(self, game: str) -> None:
        async def follow() -> None:
            reports = self._workspace.progress.measure(game)
            while report := await self._worker.think(lambda: next(reports, None)):
                self._show(report)

        self._show(None)
        self._worker.start("progress", follow)

    def _show(self, report: ProgressReport | None) -> None:
        self._report = report
        self.reportChanged.emit()
