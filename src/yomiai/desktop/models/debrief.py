"""A solo match's goal, and once it is over, its results: the rating, the grade and the notebook."""

from PySide6.QtCore import Property, Signal
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Text
from yomiai.desktop.models.base import ViewModel, to_json
from yomiai.desktop.models.match_review import MatchReview
from yomiai.desktop.models.rivals import Rivals
from yomiai.desktop.models.training import Training
from yomiai.desktop.worker import Worker
from yomiai.match.record import MatchRecord
from yomiai.services import debriefing
from yomiai.services.current_table import CurrentTable
from yomiai.services.workspace import Workspace

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Debrief(ViewModel):
    changed = Signal()

    def __init__(
        self,
        engine: QQmlEngine,
        workspace: Workspace,
        tables: CurrentTable,
        review: MatchReview,
        rivals: Rivals,
        training: Training,
        worker: Worker,
    ) -> None:
        super().__init__(engine)
        self._workspace = workspace
        self._tables = tables
        self._review = review
        self._rivals = rivals
        self._training = training
        self._worker = worker
        self._followed = ("", False, False)
        self._outcome: tuple[str, Text | None] = ("", None)  # of the latest puzzle
        self._task: list[Text] = []
        self._reminder: Text | None = None
        self._found = debriefing.Findings()

    @Property(str, notify=changed)
    def task(self) -> str:
        """A drill's tip and goal, a puzzle's question, or a rival's table."""
        return to_json(self._task)

    @Property(str, notify=changed)
    def reminder(self) -> str:
        """What the coach says while the player is choosing, or null."""
        return to_json(self._reminder)

    @Property(str, notify=changed)
    def rating(self) -> str:
        return to_json(self._found.rating)

    @Property(int, notify=changed)
    def ratingChange(self) -> int:
        return self._found.change

    @Property(str, notify=changed)
    def grade(self) -> str:
        return to_json(self._found.grade)

    @Property(bool, notify=changed)
    def goalMet(self) -> bool:
        return self._found.goal_met

    @Property(str, notify=changed)
    def note(self) -> str:
        """What the rival has learned of the player."""
        return to_json(self._found.note)

    def follow(self) -> None:
        """Updates the task, and works out the results once there are any. Call it when the table changes."""
        room = self._tables.room
        if not (room and room.table.solo and (match := room.table.match)):
            return
        record, seat = match.record, match.seat_of(room.table.humans[0].id)
        answered = record.exercise == "puzzle" and record.last is not None
        if self._followed == (record.id, record.over, answered) or seat is None:
            return
        self._followed = record.id, record.over, answered
        self._task = debriefing.task_of(self._workspace, record)
        self._reminder = debriefing.reminder_of(record)
        self._show(debriefing.Findings())
        if answered:  # at once, since they may leave when the reveal has shown the answer
            self._worker.start("puzzle", lambda: self._settle(record, seat))
        elif record.over and record.exercise == "puzzle":
            self._tables.leave()
        elif record.over:
            self._rivals.refresh()
            if not record.exercise and any(who.rival for who in record.participants):
                self._rivals.openNotebook(record.game.id)
            self._worker.start("debrief", lambda: self._sum_up(record, seat))

    async def _settle(self, record: MatchRecord, seat: int) -> None:
        review = await self._worker.think(lambda: self._workspace.reviewer.review(record.id, seat))
        if review.moments and self._outcome[0] != record.id:
            self._outcome = record.id, self._workspace.puzzles.settle(record, review)
            self._training.refresh()
        if record.over and self._at(record):
            if review.moments:
                self._review.show(review, self._outcome[1])
            else:
                self._tables.leave()

    async def _sum_up(self, record: MatchRecord, seat: int) -> None:
        workspace, think = self._workspace, self._worker.think
        findings = debriefing.findings_of(workspace, record, seat)
        while found := await think(lambda: next(findings, None)):
            if self._at(record):
                self._show(found)

    def _at(self, record: MatchRecord) -> bool:
        match = self._tables.room and self._tables.room.table.match
        return bool(match and match.record.id == record.id)

    def _show(self, found: debriefing.Findings) -> None:
        self._found = found
        self.changed.emit()
