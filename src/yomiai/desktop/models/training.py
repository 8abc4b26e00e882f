"""Starts puzzles: the daily one, second chances, and fresh ones at the player's level."""

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.puzzles import EASIEST
from yomiai.core.text import Refusal, Text
from yomiai.desktop.models.base import ViewModel
from yomiai.desktop.worker import Worker
from yomiai.services.practice.daily import Puzzle, find_puzzles
from yomiai.services.solo_play import SoloPlay
from yomiai.services.workspace import Workspace

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
MOST_CANDIDATES = 500  # for one fresh puzzle; it usually takes a handful


@QmlElement
@QmlSingleton
class Training(ViewModel):
    changed = Signal()
    searchingChanged = Signal()

    def __init__(self, engine: QQmlEngine, workspace: Workspace, solo: SoloPlay, worker: Worker) -> None:
        super().__init__(engine)
        self._workspace = workspace
        self._solo = solo
        self._worker = worker
        self._difficulty: dict[str, int] = {}
        self._searching = False
        self.refresh()

    @Property(dict, notify=changed)
    def difficulty(self) -> dict[str, int]:
        """The level of each game's next fresh puzzle."""
        return self._difficulty

    @Property(bool, notify=searchingChanged)
    def searching(self) -> bool:
        """Whether a fresh puzzle is being looked for."""
        return self._searching

    @Slot()
    def dailyPuzzle(self) -> None:
        self._solo.daily_puzzle()

    @Slot(str)
    def secondChance(self, game: str) -> None:
        for mistake in self._workspace.puzzles.due(game)[:1]:
            self._solo.second_chance(mistake)

    @Slot(str)
    def freshPuzzle(self, game: str) -> None:
        first = self._workspace.context.random.getrandbits(48)
        difficulty = self._difficulty.get(game, EASIEST)

        def search() -> Puzzle | Text:
            found = find_puzzles(game, difficulty, range(first, first + MOST_CANDIDATES))
            try:
                return next(found, Text("puzzle.none_found"))
            except Refusal as refusal:  # a damaged model
                return refusal.reason

        def show(found: Puzzle | Text) -> None:
            if isinstance(found, Text):
                self._workspace.notify(found)
            elif self._searching:
                self._solo.fresh_puzzle(found)
            self.stopSearching()

        self._searching = True
        self.searchingChanged.emit()
        self._worker.run("fresh puzzle", search, show)

    @Slot()
    def stopSearching(self) -> None:
        """Keeps a puzzle from opening after the player has gone on to something else."""
        self._searching = False
        self.searchingChanged.emit()

    @Slot()
    def refresh(self) -> None:
        """Grades any answer that was left without a result, and reads the levels again."""
        puzzles = self._workspace.puzzles
        try:
            puzzles.catch_up()
            self._difficulty = {game: puzzles.difficulty(game) for game in self._workspace.context.games}
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)
        self.changed.emit()
