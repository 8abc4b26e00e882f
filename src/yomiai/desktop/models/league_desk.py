"""The organiser's desk: the leagues, and the one that is open.

The league's own modules load on first use, since most people never run one.
"""

from collections import deque
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import Property, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.text import Refusal, Text, text
from yomiai.desktop.models.base import ViewModel, local_path, to_json
from yomiai.desktop.models.shell import Shell
from yomiai.desktop.worker import Worker
from yomiai.services.workspace import Workspace

if TYPE_CHECKING:
    from yomiai.desktop.models.league_reading import Reading
    from yomiai.games.sumo.rules.state import State
    from yomiai.league.inbox.answers import Choice
    from yomiai.league.inbox.intake import Report
    from yomiai.league.model import League
    from yomiai.league.service import LeagueService
    from yomiai.league.wording import Wording

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
Result = TypeVar("Result")


@QmlElement
@QmlSingleton
class LeagueDesk(ViewModel):
    changed = Signal()
    statusChanged = Signal()  # only if it differs, since a sheet's fields are then filled from it again
    busyChanged = Signal()
    progressed = Signal(float)
    dayChanged = Signal()
    typed = Signal(str, str)  # an answer to this line of the inbox, with the reason if it was refused
    taken = Signal()  # a file or posts
    fought = Signal()
    undone = Signal()
    edited = Signal(str)  # with the reason if it was refused

    def __init__(self, engine: QQmlEngine, workspace: Workspace, worker: Worker, shell: Shell) -> None:
        super().__init__(engine)
        self.key = ""
        self._workspace, self._worker, self._shell = workspace, worker, shell
        self._busy = False
        self._waiting: deque[Callable[[], Awaitable[None]]] = deque()
        self._listed, self._status, self._inbox, self._report = "[]", "null", "null", "[]"
        self._league: League | None = None
        self._latest: State | None = None
        self._day = 0

    @property
    def leagues(self) -> "LeagueService":
        return self._workspace.leagues

    @property
    def language(self) -> str:
        return self._workspace.settings.language

    @Property(bool, notify=busyChanged)
    def busy(self) -> bool:
        return self._busy

    @Property(str, notify=changed)
    def listed(self) -> str:
        return self._listed

    @Property(str, notify=statusChanged)
    def status(self) -> str:
        return self._status

    @Property(str, notify=dayChanged)
    def day(self) -> str:
        from yomiai.league.ringside import day_sheet
        from yomiai.league.wording import Wording

        state, day = self._latest, self._day
        return to_json(day_sheet(state, day, Wording(self.language)) if state and day else None)

    @Property(str, notify=changed)
    def inbox(self) -> str:
        return self._inbox

    @Property(str, notify=changed)
    def report(self) -> str:
        """What became of the last paste or file, until anything else is done."""
        return self._report

    @Property(str, notify=changed)
    def site(self) -> str:
        """The folder that it was last published in."""
        return self._workspace.settings.chosen.sites.get(self.key, "")

    @Property(QUrl, notify=changed)
    def siteUrl(self) -> QUrl:
        return QUrl.fromLocalFile(self._workspace.settings.chosen.sites.get(self.key, ""))

    @Slot(str)
    def open(self, key: str) -> None:
        """Opens the league with this id. An empty id only refreshes the list of leagues."""
        if not self._busy:
            self._select(key)
        self.do(lambda: key, opens=lambda key: key)

    @Slot(QUrl)
    def enterFile(self, file: QUrl) -> None:
        self._enter(local_path(file))

    @Slot(str)
    def enterPosts(self, posts: str) -> None:
        self._enter(posts)

    @Slot(list, str)
    def answer(self, ids: list[str], choice: str) -> None:
        """Answers questions. `choice` is the index of a reading, or "take", "ignore" or "reopen"."""
        chosen = int(choice) if choice.isdigit() else cast("Choice", choice)
        self.do(lambda: self.leagues.answer(self.key, ids, chosen))

    @Slot(str, str)
    def answerTyped(self, line: str, typed: str) -> None:
        self.do(
            lambda: self.leagues.answer_typed(self.key, line, typed),
            lambda _: self.typed.emit(line, "null"),
            lambda refusal: self.typed.emit(line, to_json(refusal.reason)),
        )

    @Slot(str, str, str)
    def enterOne(self, wrestler: str, digits: str, strategies: str) -> None:
        """Enters one wrestler. With no digits, his entry is withdrawn."""
        self._save(lambda: self.leagues.enter_by_hand(self.key, wrestler, digits, strategies))

    @Slot(str, dict)
    def announce(self, title: str, changes: dict[str, str]) -> None:
        """Saves the title and any "deadline", "address", "notice" or "since" in `changes`, each as typed."""
        from yomiai.league.corrections import announced

        deadline, address, notice, since = map(changes.get, ("deadline", "address", "notice", "since"))

        def save() -> None:
            league = self.leagues.change(
                self.key, lambda old: announced(old, deadline, address, notice, since)
            )
            if title != league.title:
                self.leagues.rename(self.key, title)

        self._save(save)

    @Slot(str, str, str, bool, str)
    def correct(self, wrestler: str, rank: str, age: str, injured: bool, points: str) -> None:
        """Corrects a wrestler. An empty rank, age or points leaves that as it is."""
        from yomiai.league.corrections import corrected
        from yomiai.league.enrolling import MOST_POINTS

        def correct(league: "League") -> "League":
            if (typed := points.strip()) and not typed.isdecimal():
                raise Refusal("league.bad.points", typed=typed, most=MOST_POINTS)
            return corrected(league, wrestler, rank, age, injured, int(typed) if typed else None)

        self._edit(correct)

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

    @Slot(int, bool)
    def fight(self, days: int, force: bool) -> None:
        """Fights up to `days` days. `force` closes the entries even with questions open."""
        if league := self._league:
            seen = league.played, league.state.day
            self.do(
                lambda: self.leagues.fight(self.key, days, self._progress, seen, force=force),
                lambda _: self.fought.emit(),
            )

    @Slot()
    def undo(self) -> None:
        if league := self._league:
            seen = league.played, league.state.day
            self.do(lambda: self.leagues.undo(self.key, seen), lambda _: self.undone.emit())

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
        """Copies the text of the latest "day", the "banzuke" or a "reminder"."""
        from yomiai.league.messages import reminder
        from yomiai.league.publish.text import banzuke_post, day_post

        if what == "day":
            self._copy(lambda league, words: day_post(league, self.leagues.latest(self.key, league), words))
        else:
            self._copy(banzuke_post if what == "banzuke" else reminder)
        if what != "reminder":
            self.do(lambda: self.leagues.note_published(self.key, banzuke=what == "banzuke"))

    @Slot(int)
    def copyReceipt(self, member: int) -> None:
        from yomiai.league.messages import receipt

        self._copy(lambda league, words: receipt(league, member, words), "league.receipt_copied")

    @Slot(QUrl, result=str)
    def foreignFile(self, folder: QUrl) -> str:
        """The name of someone else's file that publishing there would replace, or nothing."""
        from yomiai.league.publish.site_folder import foreign_file

        return file.name if (file := foreign_file(local_path(folder), self.key)) else ""

    @Slot(QUrl, bool)
    def publish(self, folder: QUrl, force: bool) -> None:
        from yomiai.league.publish.site_folder import PartlyPublished

        settings, path = self._workspace.settings, local_path(folder)

        def remember() -> None:
            settings.change(sites=settings.chosen.sites | {self.key: str(path)})
            self.changed.emit()

        def published(_: None) -> None:
            remember()
            self._shell.toast(text("league.published", name=path.name))

        def refused(refusal: Refusal) -> None:
            if isinstance(refusal, PartlyPublished):
                remember()
            self._shell.notify(refusal.reason)

        language = settings.language
        self.do(
            lambda: self.leagues.publish(self.key, path, language, self._progress, force=force),
            published,
            refused,
        )

    @Slot(QUrl)
    def saveForm(self, file: QUrl) -> None:
        """Writes the form. It may replace a file, since the file dialog has already asked."""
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

    @Slot(QUrl, bool)
    def loadFigures(self, file: QUrl, now: bool) -> None:
        said = "league.figures_loaded_now" if now else "league.figures_loaded"
        self._do_and_say(lambda: self.leagues.amend(self.key, local_path(file), now=now), said)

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

        from yomiai.desktop.models.league_reading import read

        async def job() -> None:
            try:
                try:
                    result = await self._worker.think(work)
                    if opens:
                        self._select(opens(result))
                finally:
                    self._show(await self._worker.think(lambda: read(self.leagues, self.key)))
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
            self.key, self._league, self._latest = key, None, None
            self._set_status("null")
            self.changed.emit()

    def _show(self, read: "Reading") -> None:
        before, latest = self._latest, read.latest
        if latest and (not before or (before.date, before.day) != (latest.date, latest.day)):
            self._day = latest.day
        self._listed, self._inbox, self._report = read.listed, read.inbox, "[]"
        self._league, self._latest = read.league, latest
        self._set_status(read.status)
        self.changed.emit()
        self.dayChanged.emit()

    def _set_status(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self.statusChanged.emit()

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.busyChanged.emit()

    def _progress(self, stage: str, done: int, total: int) -> None:
        self.progressed.emit(done / total)

    def _do_and_say(self, work: Callable[[], object], key: str) -> None:
        self.do(work, lambda _: self._shell.toast(Text(key)))

    def _copy(self, post: "Callable[[League, Wording], str]", said: str = "league.copied") -> None:
        """Copies a text to the clipboard, once every change that was asked for earlier has been made."""
        from yomiai.league.wording import Wording

        def copied(words: str) -> None:
            QGuiApplication.clipboard().setText(words)
            self._shell.toast(Text(said))

        wording = Wording(self._workspace.settings.language)
        self.do(lambda: post(self.leagues.load(self.key), wording), copied)

    def _edit(self, operation: "Callable[[League], League]") -> None:
        self._save(lambda: self.leagues.change(self.key, operation))

    def _save(self, work: Callable[[], object]) -> None:
        """Runs `work`, and tells the editing sheet either to close or why it was refused."""
        self.do(
            work,
            lambda _: self.edited.emit("null"),
            lambda refusal: self.edited.emit(to_json(refusal.reason)),
        )

    def _enter(self, source: Path | str) -> None:
        from yomiai.desktop.models.league_reading import report_texts

        def show(report: "Report") -> None:
            self._report = to_json(report_texts(report))
            self.changed.emit()
            self.taken.emit()

        self.do(lambda: self.leagues.enter(self.key, source, self.language), show)
