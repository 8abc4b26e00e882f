"""Looking back on a finished match: its review, its replay, and a moment of it tried again."""

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Refusal, Text, text
from yomiai.desktop.models.base import Row, ViewModel, replace_rows, to_json
from yomiai.desktop.worker import Worker
from yomiai.services.current_table import CurrentTable
from yomiai.services.practice.review import Moment, Review
from yomiai.services.replay import Replay
from yomiai.services.solo_play import SoloPlay
from yomiai.services.workspace import Workspace

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class MomentRow(Row):
    value: Moment

    @Property(str, constant=True)
    def what(self) -> str:
        return to_json(self.value.what)

    @Property(str, constant=True)
    def choices(self) -> str:
        return to_json(self.value.choices)

    @Property(str, constant=True)
    def mark(self) -> str:
        return self.value.grade.mark

    @Property(str, constant=True)
    def skill(self) -> str:
        return to_json(self.value.grade.skill)

    @Property(str, constant=True)
    def hint(self) -> str:
        return to_json(self.value.grade.hint)

    @Property(str, constant=True)
    def luck(self) -> str:
        return to_json(self.value.luck and self.value.luck.text)

    @Property(str, constant=True)
    def expected(self) -> str:
        """What each bot thought that the player would choose, by its seat."""
        return to_json(self.value.expected)


@QmlElement
@QmlSingleton
class MatchReview(ViewModel):
    reviewChanged = Signal()
    replayChanged = Signal()
    thinkingChanged = Signal()

    def __init__(
        self, engine: QQmlEngine, workspace: Workspace, tables: CurrentTable, solo: SoloPlay, worker: Worker
    ) -> None:
        super().__init__(engine)
        self._workspace = workspace
        self._tables = tables
        self._solo = solo
        self._worker = worker
        self._review: Review | None = None  # kept while its replay or a retry is on screen
        self._outcome: Text | None = None
        self._moments: list[MomentRow] = []
        self._current = 0
        self._replay: Replay | None = None
        self._reviewing = self._thinking = False

    @Property(bool, notify=thinkingChanged)
    def thinking(self) -> bool:
        return self._thinking

    @Property(bool, notify=replayChanged)
    def reviewing(self) -> bool:
        return self._reviewing

    @Property(int, notify=reviewChanged)
    def seat(self) -> int:
        return self._review.seat if self._review else 0

    @Property(int, notify=reviewChanged)
    def quality(self) -> int:
        """The score out of 100, or −1 if no choice mattered."""
        quality = self._review.quality if self._review else None
        return -1 if quality is None else quality

    @Property(str, notify=reviewChanged)
    def luck(self) -> str:
        """A sentence that compares the wins with those that average luck would have given."""
        if self._review is None or not (lucks := self._review.lucks):
            return to_json(None)
        got, expected = sum(luck.got for luck in lucks), sum(luck.expected for luck in lucks)
        return to_json(
            text(f"{self._review.match.game.id}.coach.luck.all", got=got, expected=f"{expected:.1f}")
        )

    @Property(str, notify=reviewChanged)
    def outcome(self) -> str:
        """How a puzzle went, such as "Solved!". Null for the review of a match."""
        return to_json(self._outcome)

    @Property(str, notify=reviewChanged)
    def puzzle(self) -> str:
        """The puzzle's kind: "daily", "fresh" or "mistake". Empty for the review of a match."""
        return self._review.match.topic.split()[0] if self._review and self._outcome else ""

    @Property(list, notify=reviewChanged)
    def moments(self) -> list[MomentRow]:
        return self._moments

    @Property(int, notify=replayChanged)
    def current(self) -> int:
        return self._current

    @Property(bool, notify=replayChanged)
    def mayRetry(self) -> bool:
        """Whether a moment may be tried again. Not during a family night, which a retry would end."""
        return self._tables.room is None or self._tables.room.table.solo

    @Property(bool, notify=replayChanged)
    def replaying(self) -> bool:
        return self._replay is not None

    @Property(int, notify=replayChanged)
    def frame(self) -> int:
        return self._replay.frame if self._replay else 0

    @Property(int, notify=replayChanged)
    def frames(self) -> int:
        return len(self._replay.frames) if self._replay else 1

    @Property(list, notify=replayChanged)
    def steps(self) -> list[int]:
        """The first frame of each of the replay's steps."""
        return self._replay.steps if self._replay else []

    @Slot(str, int)
    def lookBack(self, match: str, seat: int) -> None:
        where = self._tables.connection

        async def look() -> None:
            try:
                review = await self._worker.think(lambda: self._workspace.reviewer.review(match, seat))
            finally:
                self._think(busy=False)
            if not review.moments:
                raise Refusal("review.nothing")
            if self._tables.connection is where:  # or else they have gone on to something else
                self.show(review)

        self._think(busy=True)
        self._worker.start("review", look)

    def show(self, review: Review, outcome: Text | None = None) -> None:
        """Opens a review at its costliest choice. With a puzzle's `outcome`, it also closes the table."""
        self._review, self._outcome = review, outcome
        self._current = max(range(len(review.moments)), key=lambda n: review.moments[n].grade.gap)
        replace_rows(self._moments, [MomentRow(self, moment) for moment in review.moments])
        self.reviewChanged.emit()
        self._open_review(leaving=outcome is not None)

    @Slot(int)
    def pick(self, index: int) -> None:
        if self._review and self._replay:
            self._current = min(max(index, 0), len(self._moments) - 1)
            self._picture(self._review, self._replay)
            self.replayChanged.emit()

    @Slot()
    def tryAgain(self) -> None:
        if review := self._review:
            self._solo.try_again(review.match, review.seat, review.moments[self._current].step)

    @Slot()
    def backToReview(self) -> None:
        """Leaves a moment that is being tried again."""
        if self._review:
            self._open_review(leaving=True)
        else:
            self._tables.leave()

    @Slot(str, int)
    def watch(self, match: str, seat: int) -> None:
        self._review = self._review if self._reviewing else None
        try:
            self._open_replay(Replay(self._workspace.store.history.load(match), seat if seat >= 0 else None))
        except Refusal as refusal:
            self._workspace.notify(refusal.reason)

    @Slot(int)
    def seek(self, frame: int) -> None:
        if self._replay:
            self._replay.seek(frame)
            self.replayChanged.emit()

    @Slot()
    def close(self) -> None:
        """Goes back to wherever the review or the replay was opened from."""
        if self._review and not self._reviewing:
            self._open_review()
        else:
            self._tables.stop_looking()

    def _open_review(self, *, leaving: bool = False) -> None:
        assert self._review is not None
        replay = Replay(self._review.match, self._review.seat)
        self._picture(self._review, replay)
        self._open_replay(replay, reviewing=True, leaving=leaving)

    def _picture(self, review: Review, replay: Replay) -> None:
        pictured = self._workspace.reviewer.coach(review.match.game.id).pictured
        replay.show_step(review.moments[self._current].step, pictured)

    def _open_replay(self, replay: Replay, *, reviewing: bool = False, leaving: bool = False) -> None:
        self._show_replay(replay, reviewing=reviewing)
        self._tables.show_replay(replay, lambda: self._show_replay(None, reviewing=False), leaving=leaving)

    def _show_replay(self, replay: Replay | None, *, reviewing: bool) -> None:
        self._replay, self._reviewing = replay, reviewing
        self.replayChanged.emit()

    def _think(self, *, busy: bool) -> None:
        self._thinking = busy
        self.thinkingChanged.emit()
