"""The ladders, the notebook, and what the rivals remember."""

from collections.abc import Mapping

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.cast import CAST
from yomiai.core.habits import evidence_text
from yomiai.core.package import AnyPackage
from yomiai.core.text import Refusal, Text
from yomiai.desktop.models.base import Row, ViewModel, replace_rows, to_json
from yomiai.desktop.worker import Worker
from yomiai.services.practice.commentary import line_of
from yomiai.services.practice.notebook import Page
from yomiai.services.practice.rungs import Rung, next_rung
from yomiai.services.solo_play import SoloPlay
from yomiai.services.workspace import Workspace

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class RungRow(Row):
    value: Rung

    @Property(str, constant=True)
    def rival(self) -> str:
        return self.value.rival

    @Property(str, constant=True)
    def face(self) -> str:
        return CAST[self.value.rival].face

    @Property(bool, constant=True)
    def remembers(self) -> bool:
        return CAST[self.value.rival].remembers

    @Property(int, constant=True)
    def rating(self) -> int:
        return self.value.rating

    @Property(int, constant=True)
    def stars(self) -> int:
        return self.value.stars

    @Property(int, constant=True)
    def needed(self) -> int:
        return self.value.needed

    @Property(int, constant=True)
    def wins(self) -> int:
        return self.value.wins

    @Property(int, constant=True)
    def losses(self) -> int:
        return self.value.losses

    @Property(str, constant=True)
    def passedIn(self) -> str:
        """The match that passed this step, if one has."""
        return self.value.passed_in

    @Property(str, constant=True)
    def outcome(self) -> str:
        """What the latest match did to the stars: an `Outcome`."""
        return self.value.outcome

    @Property(str, constant=True)
    def lastMatch(self) -> str:
        return self.value.met[-1].match if self.value.met else ""


@QmlElement
@QmlSingleton
class Rivals(ViewModel):
    changed = Signal()
    notesChanged = Signal()

    def __init__(
        self,
        engine: QQmlEngine,
        packages: Mapping[str, AnyPackage],
        workspace: Workspace,
        solo: SoloPlay,
        worker: Worker,
    ) -> None:
        super().__init__(engine)
        self._packages = packages
        self._workspace = workspace
        self._solo = solo
        self._worker = worker
        self._rows: dict[str, list[RungRow]] = {game: [] for game in packages if packages[game].ladder}
        self._next: dict[str, int] = {}
        self._remembering = True
        self._notes: dict[str, Page] = {}
        self._habits_found: list[Text] | None = None
        self.refresh()

    @Property(dict, notify=changed)
    def ladders(self) -> dict[str, list[RungRow]]:
        """Each game's steps, from the lowest up."""
        return self._rows

    @Property(dict, notify=changed)
    def next(self) -> dict[str, int]:
        """The index of each game's next step."""
        return self._next

    @Property(bool, notify=changed)
    def remembering(self) -> bool:
        return self._remembering

    @Property(str, notify=notesChanged)
    def notes(self) -> str:
        """The pages of the notebook that is open, by rival. Empty until they are worked out."""
        return to_json(self._notes)

    @Property(str, notify=notesChanged)
    def habitsFound(self) -> str:
        """The player's habits that the strong rivals have found in that game; null until worked out."""
        return to_json(self._habits_found)

    @Slot(str, str, result=str)
    def table(self, game: str, rival: str) -> str:
        package = self._packages[game]
        return to_json(package.ladder and package.ladder.announcement(package.game, rival))

    @Slot(str, str, str, result=str)
    def line(self, game: str, rival: str, cue: str) -> str:
        return to_json(line_of(game, rival, cue))

    @Slot(str, str, str)
    def nameHabit(self, game: str, rival: str, habit: str) -> None:
        ladder = self._workspace.ladder
        try:
            self._notes[rival] = ladder.notebook.answer(game, ladder.rung(game, rival), habit)
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)
        self.notesChanged.emit()

    @Slot(str)
    def openNotebook(self, game: str) -> None:
        ladder = self._workspace.ladder

        def study() -> tuple[dict[str, Page], list[Text]]:
            notes = {rung.rival: ladder.notebook.page(game, rung) for rung in ladder.rungs(game)}
            return notes, [evidence_text(game, *found) for found in ladder.habits_found(game).items()]

        def show(found: tuple[dict[str, Page], list[Text] | None]) -> None:
            self._notes, self._habits_found = found
            self.notesChanged.emit()

        show(({}, None))
        self._worker.run("notebook", study, show)

    @Slot(str, str)
    def meet(self, game: str, rival: str) -> None:
        package = self._packages[game]
        self._worker.run(
            "meet",
            lambda: self._workspace.ladder.meeting(game, rival),
            lambda meeting: self._solo.meet(package, meeting),
        )

    @Slot(bool)
    def forget(self, keep_new: bool) -> None:
        try:
            self._workspace.ladder.forget(keep_new=keep_new)
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)
        self._habits_found = []
        self.notesChanged.emit()
        self.refresh()

    def refresh(self) -> None:
        ladder = self._workspace.ladder
        try:
            for game, rows in self._rows.items():
                rungs = ladder.rungs(game)
                if rungs != [row.value for row in rows]:
                    replace_rows(rows, [RungRow(self, rung) for rung in rungs])
                self._next[game] = rungs.index(next_rung(rungs))
            self._remembering = ladder.remembers
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)
        self.changed.emit()
