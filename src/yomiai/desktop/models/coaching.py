"""The coach at the table, and the lessons and drills that it sets. It works only in solo play."""

from collections.abc import Mapping
from dataclasses import replace

import msgspec
from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.coach import Decided, Grade, Hint, Luck
from yomiai.core.package import AnyPackage
from yomiai.core.text import Refusal, Text
from yomiai.desktop.models.base import ViewModel, to_json
from yomiai.desktop.worker import Worker
from yomiai.match.bots import rivals_of
from yomiai.match.record import ResolvedStep, observation_of
from yomiai.services.current_table import CurrentTable
from yomiai.services.practice.commentary import RivalTalk, praise
from yomiai.services.practice.review import SEED
from yomiai.services.solo_play import SoloPlay
from yomiai.table.model import LiveMatch

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Coaching(ViewModel):
    changed = Signal()

    def __init__(
        self,
        engine: QQmlEngine,
        packages: Mapping[str, AnyPackage],
        tables: CurrentTable,
        solo: SoloPlay,
        worker: Worker,
    ) -> None:
        super().__init__(engine)
        self._packages = packages
        self._tables = tables
        self._solo = solo
        self._worker = worker
        self._hint: Hint | None = None
        self._hint_turn = ""
        self._graded_turn = ""
        self._graded: tuple[Decided, Grade] | None = None
        self._remark: tuple[Grade, Luck | None] | None = None
        self._match = ""
        self._grades: list[Grade] = []  # of this match, so far
        self._talk: RivalTalk | None = None
        self._heard_turn = ""
        self._line: Text | None = None  # the rival's latest
        self._shown_line: Text | None = None

    @Property(str, notify=changed)
    def hintTurn(self) -> str:
        return self._hint_turn

    @Property(str, notify=changed)
    def hint(self) -> str:
        return to_json(self._hint)

    @Property(bool, notify=changed)
    def hasRemark(self) -> bool:
        return self._remark is not None

    @Property(str, notify=changed)
    def remark(self) -> str:
        """Texts: any praise, the verdict on the choice, and its luck if that is known and worth a word."""
        if self._remark is None:
            return to_json([])
        grade, luck = self._remark
        opener = praise(self._grades, luck, sum(self._match.encode()))
        return to_json(
            [part for part in (opener, grade.skill, luck and luck.surprising and luck.text) if part]
        )

    @Property(str, notify=changed)
    def rivalLine(self) -> str:
        """What the rival says, once a reveal has settled; else null."""
        return to_json(self._shown_line)

    @Property(str, notify=changed)
    def remarkWhy(self) -> str:
        return to_json((self._remark and self._remark[0].gap and self._remark[0].hint.why) or None)

    @Property(str, notify=changed)
    def mark(self) -> str:
        """The remark's mark, such as "good". Empty if every choice was as good as another."""
        return self._remark[0].mark if self._remark and self._remark[0].counts else ""

    @Slot(str, str)
    def lesson(self, game: str, afterwards: str) -> None:
        """Starts a game's lesson. `afterwards` is where it leads: a rival, "daily", or "" for free play."""
        self._solo.take_lesson(self._packages[game], afterwards)

    @Slot(str, list, result=str)
    def drill(self, game: str, topics: list[str]) -> str:
        """Starts a drill, or returns the reason if those topics don't go together."""
        try:
            self._solo.drill(self._packages[game], topics)
        except Refusal as refusal:
            return to_json(refusal.reason)
        return to_json(None)

    @Slot(str)
    def ask(self, draft: str) -> None:
        if (seated := self._solo_seat()) is None:
            return
        match, seat = seated
        if match.step is None or seat not in match.step.prompts or match.record.exercise == "puzzle":
            return
        record = match.record
        if not record.hinted and self._tables.room:
            self._tables.room.change(
                lambda table: table.with_match(record=replace(table.running().record, hinted=True))
            )
        observation, rivals = (
            observation_of(record.game, record.state, seat, record.participants),
            rivals_of(record.participants, seat),
        )

        def show(hint: Hint | None) -> None:
            self._hint_turn, self._hint = match.turn, hint
            self.changed.emit()

        coach, unfinished = self._packages[record.game.id].coach, msgspec.json.decode(draft)
        self._worker.run("hint", lambda: coach().hint(observation, rivals, SEED, unfinished), show)

    def follow(self) -> None:
        """Grades the player's latest choice and updates the remarks. Call it whenever the table changes."""
        if (seated := self._solo_seat()) is None:
            self._graded = None
            self._say(None, None)
            return
        match, seat = seated
        record, reveal = match.record, match.reveal
        if self._match != record.id:
            self._match, self._graded_turn, self._graded, self._grades = record.id, "", None, []
            self._talk = RivalTalk(self._packages[record.game.id], seat)
        if reveal and reveal.beats and self._heard_turn != match.turn:
            self._listen(match, reveal.step)
        if reveal and seat in reveal.step.choices and self._graded_turn != match.turn:
            self._graded_turn, self._graded = match.turn, None
            made = Decided(
                observation_of(record.game, reveal.step.before, seat, record.participants),
                reveal.step.choices[seat],
            )
            coach, rivals = self._packages[record.game.id].coach, rivals_of(record.participants, seat)

            def keep(grade: Grade | None) -> None:
                if grade and self._graded_turn == match.turn:
                    self._graded = made, grade
                    self._grades.append(grade)
                    self.follow()

            self._worker.run("grade", lambda: coach().grade(made, rivals, SEED), keep)
        settled = self._heard_turn == match.turn and match.shown is record.state
        self._say(self._remark_on(match), self._line if settled else None)

    def _listen(self, match: LiveMatch, step: ResolvedStep) -> None:
        self._heard_turn, self._line, talk = match.turn, None, self._talk
        assert talk is not None

        def keep(line: Text | None) -> None:
            if line and self._heard_turn == match.turn:
                self._line = line
                self.follow()

        self._worker.run("rival", lambda: talk.after(match.record, step), keep)

    def _solo_seat(self) -> tuple[LiveMatch, int] | None:
        room = self._tables.room
        if room is None or not room.table.solo or (match := room.table.playing) is None:
            return None
        seat = next((seat for seat in range(len(match.seats)) if not room.table.bot_level(seat)), None)
        return None if seat is None else (match, seat)

    def _remark_on(self, match: LiveMatch) -> tuple[Grade, Luck | None] | None:
        """Returns the last choice's grade once its reveal has settled, and later any surprise of luck."""
        record = match.record
        if (
            self._graded is None
            or match.reveal is None
            or match.shown is not record.state
            or record.exercise == "puzzle"
        ):
            return None
        made, grade = self._graded
        coach, view = self._packages[record.game.id].coach(), record.game.view
        luck = coach.luck(made, grade, view(record.state))
        just_told = luck and luck.surprising and not coach.luck(made, grade, view(match.reveal.step.before))
        return (grade, luck) if just_told or self._graded_turn == match.turn else None

    def _say(self, remark: tuple[Grade, Luck | None] | None, line: Text | None) -> None:
        if (remark, line) != (self._remark, self._shown_line):
            self._remark, self._shown_line = remark, line
            self.changed.emit()
