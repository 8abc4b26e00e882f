"""The organiser's desk: the leagues, and the one that is open.

The league's own modules load on first use, since most people never run one.
"""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Property, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Refusal, Text, text
from yomiai.desktop.models.base import ViewModel, local_path, to_json
from yomiai.desktop.models.shell import Shell
from yomiai.desktop.worker import Worker
from yomiai.services.workspace import Workspace

if TYPE_CHECKING:
    from yomiai.games.sumo.rules.state import State
    from yomiai.league.inbox.entering import Verdict
    from yomiai.league.inbox.lines import Batch, Line
    from yomiai.league.model import League
    from yomiai.league.service import LeagueService

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
Result = TypeVar("Result")


@dataclass(frozen=True)
class _Reading:
    """What the worker thread read, for the UI thread to show."""

    listed: str
    status: str = "null"
    league: "League | None" = None
    latest: "State | None" = None


@QmlElement
@QmlSingleton
class LeagueDesk(ViewModel):
    changed = Signal()
    busyChanged = Signal()
    progressed = Signal(float)
    dayChanged = Signal()
    verdictsChanged = Signal()
    taken = Signal()  # a file or posts
    fought = Signal()
    edited = Signal(str)  # with the reason if it was refused

    def __init__(self, engine: QQmlEngine, workspace: Workspace, worker: Worker, shell: Shell) -> None:
        super().__init__(engine)
        self.key = ""
        self._workspace, self._worker, self._shell = workspace, worker, shell
        self._busy = False
        self._waiting: deque[Callable[[], Awaitable[None]]] = deque()
        self._listed, self._status = "[]", "null"
        self._league: League | None = None
        self._latest: State | None = None
        self._day = self._skipped = 0
        self._notes: tuple[Text, ...] = ()
        self._verdicts: list[Verdict] = []
        self._posted: tuple[Line, ...] = ()  # each of those lines, before any mending

    @property
    def leagues(self) -> "LeagueService":
        return self._workspace.leagues

    @Property(bool, notify=busyChanged)
    def busy(self) -> bool:
        return self._busy

    @Property(str, notify=changed)
    def listed(self) -> str:
        return self._listed

    @Property(str, notify=changed)
    def status(self) -> str:
        return self._status

    @Property(str, notify=dayChanged)
    def day(self) -> str:
        from yomiai.league.ringside import day_sheet

        return to_json(day_sheet(self._latest, self._day) if self._latest and self._day else None)

    @Property(str, notify=verdictsChanged)
    def verdicts(self) -> str:
        return to_json({"rows": self._verdicts, "skipped": self._skipped, "notes": self._notes})

    @Slot(result=list)
    def strangers(self) -> list[str]:
        """The names in the latest posts or file that are no wrestler's."""
        known = {wrestler.name.kanji for wrestler in self._league.state.wrestlers} if self._league else set()
        return [
            verdict.name for verdict in self._verdicts if verdict.problem and verdict.name not in {"", *known}
        ]

    @Property(str, notify=changed)
    def site(self) -> str:
        """The folder that it was last published in."""
        return self._workspace.settings.chosen.sites.get(self.key, "")

    @Property(QUrl, notify=changed)
    def siteUrl(self) -> QUrl:
        return QUrl.fromLocalFile(self._workspace.settings.chosen.sites.get(self.key, ""))

    @Slot(str)
    def open(self, key: str) -> None:
        """Empty for the list alone."""
        if not self._busy:
            self._select(key)
        self.do(lambda: key, opens=lambda key: key)

    @Slot(QUrl)
    def enterFile(self, file: QUrl) -> None:
        self._enter(local_path(file))

    @Slot(str)
    def enterPosts(self, posts: str) -> None:
        self._enter(posts)

    @Slot(int, str, str, str)
    def mend(self, index: int, wrestler: str, digits: str, strategies: str) -> None:
        from yomiai.league.inbox.entering import with_mend

        self._enter_again(lambda league: with_mend(league, self._posted[index], wrestler, digits, strategies))

    @Slot(int)
    def insist(self, index: int) -> None:
        from yomiai.league.inbox.entering import insisted

        self._enter_again(lambda league: insisted(league, self._verdicts[index]))

    @Slot(int, str, str, str)
    def enterOne(self, serial: int, wrestler: str, digits: str, strategies: str) -> None:
        """With no digits, his entry is withdrawn."""
        from yomiai.league.inbox.entering import entered_alone

        self._edit(lambda league: entered_alone(league, serial, wrestler, digits, strategies))

    @Slot(int, str, str, bool)
    def editMaster(self, member: int, name: str, stable: str, heir: bool) -> None:
        from yomiai.league import people

        change = people.master_replaced if heir else people.master_renamed
        self._edit(lambda league: change(league, member, name, stable))

    @Slot(int)
    def removeMaster(self, member: int) -> None:
        from yomiai.league.people import master_removed

        self.do(lambda: self.leagues.change(self.key, lambda league: master_removed(league, member)))

    @Slot(str, str, str)
    def renameWrestler(self, old: str, name: str, reading: str) -> None:
        from yomiai.league.people import wrestler_renamed

        self._edit(lambda league: wrestler_renamed(league, old, name, reading))

    @Slot(str)
    def withdrawRecruit(self, name: str) -> None:
        from yomiai.league.people import recruit_withdrawn

        self._edit(lambda league: recruit_withdrawn(league, name))

    @Slot(int)
    def fight(self, days: int) -> None:
        if league := self._league:
            seen = league.played, league.state.day
            self.do(
                lambda: self.leagues.fight(self.key, days, self._progress, seen), lambda _: self.fought.emit()
            )

    @Slot(int)
    def showDay(self, day: int) -> None:
        self._day = day
        self.dayChanged.emit()

    @Slot(int, int, result=str)
    def replay(self, wrestler: int, nth: int) -> str:
        from yomiai.league.ringside import replay

        return to_json(self._latest and replay(self._latest, self._day, wrestler, nth))

    @Slot(str)
    def copy(self, what: str) -> None:
        """The text of the latest "day", the "banzuke" or a "reminder"."""
        from yomiai.league.publish import text as posts
        from yomiai.league.status import status_of
        from yomiai.league.wording import Wording

        if self._league and self._latest:
            words = Wording(self._workspace.settings.language)
            if what == "day":
                post = posts.day_post(self._league, self._latest, words)
            else:
                post = (posts.banzuke_post if what == "banzuke" else posts.reminder)(
                    status_of(self._league), words
                )
            QGuiApplication.clipboard().setText(post)
            self._shell.toast(text("league.copied"))

    @Slot(QUrl, result=str)
    def foreignFile(self, folder: QUrl) -> str:
        """The name of someone else's file that publishing there would replace, or nothing."""
        from yomiai.league.publish.site_folder import foreign_file

        return file.name if (file := foreign_file(local_path(folder), self.key)) else ""

    @Slot(QUrl, bool)
    def publish(self, folder: QUrl, force: bool) -> None:
        settings = self._workspace.settings

        def published(_: None) -> None:
            settings.change(sites=settings.chosen.sites | {self.key: str(local_path(folder))})
            self.changed.emit()
            self._shell.toast(text("league.published", name=local_path(folder).name))

        self.do(
            lambda: self.leagues.publish(
                self.key, local_path(folder), settings.language, self._progress, force=force
            ),
            published,
        )

    @Slot(QUrl)
    def saveForm(self, file: QUrl) -> None:
        """The file dialog has already asked before replacing a file."""
        language = self._workspace.settings.language
        self._do_and_say(
            lambda: self.leagues.write_form(self.key, local_path(file), language, force=True),
            "league.form_saved",
        )

    @Slot(QUrl)
    def saveFigures(self, file: QUrl) -> None:
        self._do_and_say(
            lambda: self.leagues.write_figures(self.key, local_path(file), force=True), "career.figures_saved"
        )

    @Slot(QUrl)
    def loadFigures(self, file: QUrl) -> None:
        self._do_and_say(lambda: self.leagues.amend(self.key, local_path(file)), "league.figures_loaded")

    @Slot(QUrl)
    def exportTo(self, file: QUrl) -> None:
        self._do_and_say(
            lambda: self.leagues.export(self.key, local_path(file), force=True), "league.exported"
        )

    @Slot(QUrl)
    def importFrom(self, file: QUrl) -> None:
        self._do_and_say(lambda: self.leagues.import_file(local_path(file)), "league.imported")

    @Slot()
    def putAway(self) -> None:
        self.do(lambda: self.leagues.put_away(self.key), opens=lambda _: "")

    def do(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], object] = lambda _: None,
        refused: Callable[[Refusal], object] | None = None,
        *,
        opens: Callable[[Result], str] | None = None,
    ) -> None:
        """Queues `work` for the worker thread. The league is then read again, refused or not.

        `work` must change no field of the desk. `then`, `refused` and `opens` run on the UI thread, and
        `opens` gives the key of the league to show next.
        """

        async def job() -> None:
            try:
                try:
                    result = await self._worker.think(work)
                    if opens:
                        self._select(opens(result))
                finally:
                    self._show(await self._worker.think(self._read))
            except Refusal as refusal:
                (refused or (lambda refusal: self._shell.notify(refusal.reason)))(refusal)
            else:
                then(result)

        self._waiting.append(job)
        if not self._busy:
            self._set_busy(True)
            self._worker.start("league", self._work_through)

    async def _work_through(self) -> None:
        try:
            while self._waiting:
                await self._waiting.popleft()()
        finally:
            self._waiting.clear()  # after a crash, what was asked next may no longer make sense
            self._set_busy(False)

    def _select(self, key: str) -> None:
        if key != self.key:
            self.key, self._status, self._league, self._latest = key, "null", None, None
            self.changed.emit()

    def _read(self) -> _Reading:
        from yomiai.league.status import status_of

        listed = to_json(self.leagues.listed())
        if not self.key:
            return _Reading(listed)
        league = self.leagues.load(self.key)
        return _Reading(listed, to_json(status_of(league)), league, self.leagues.latest(self.key, league))

    def _show(self, read: _Reading) -> None:
        before, latest = self._latest, read.latest
        if latest and (not before or (before.date, before.day) != (latest.date, latest.day)):
            self._day, self._verdicts = latest.day, []
        self._listed, self._status, self._league, self._latest = read.listed, read.status, read.league, latest
        self.changed.emit()
        self.dayChanged.emit()

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.busyChanged.emit()

    def _progress(self, stage: str, done: int, total: int) -> None:
        self.progressed.emit(done / total)

    def _do_and_say(self, work: Callable[[], object], key: str) -> None:
        self.do(work, lambda _: self._shell.toast(Text(key)))

    def _edit(self, operation: "Callable[[League], League]") -> None:
        self.do(
            lambda: self.leagues.change(self.key, operation),
            lambda _: self.edited.emit("null"),
            lambda refusal: self.edited.emit(to_json(refusal.reason)),
        )

    def _enter(self, source: Path | str) -> None:
        def enter() -> "tuple[Batch, list[Verdict]]":
            batch = self.leagues.read_entries(self.key, source)
            return batch, self.leagues.enter(self.key, batch.lines)

        def show(entered: "tuple[Batch, list[Verdict]]") -> None:
            batch, verdicts = entered
            self._skipped, self._notes, self._posted = batch.skipped, batch.notes, batch.lines
            self._show_verdicts(verdicts)
            self.taken.emit()

        self.do(enter, show)

    def _enter_again(self, change: "Callable[[League], League]") -> None:
        def enter() -> "list[Verdict]":
            self.leagues.change(self.key, change)
            return self.leagues.enter(self.key, self._posted)

        self.do(enter, self._show_verdicts)

    def _show_verdicts(self, verdicts: "list[Verdict]") -> None:
        self._verdicts = verdicts
        self.verdictsChanged.emit()
