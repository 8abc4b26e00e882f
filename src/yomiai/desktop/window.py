"""The whole app: the window, with the view models that its QML reads."""

import sys
from pathlib import Path
from typing import Self

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import qmlRegisterSingletonType

from yomiai.catalog import PACKAGES, host_context
from yomiai.core.text import Refusal
from yomiai.desktop.models.album import FamilyAlbum
from yomiai.desktop.models.careers import CareerList
from yomiai.desktop.models.coaching import Coaching
from yomiai.desktop.models.debrief import Debrief
from yomiai.desktop.models.games import Games
from yomiai.desktop.models.host_address import HostAddress
from yomiai.desktop.models.league_desk import LeagueDesk
from yomiai.desktop.models.match_review import MatchReview
from yomiai.desktop.models.nearby import Nearby
from yomiai.desktop.models.profiles import Profiles
from yomiai.desktop.models.progress import Results
from yomiai.desktop.models.rivals import Rivals
from yomiai.desktop.models.roster_draft import RosterDraft
from yomiai.desktop.models.sounds import Sounds
from yomiai.desktop.models.table_launcher import TableLauncher
from yomiai.desktop.models.table_link import TableLink
from yomiai.desktop.models.training import Training
from yomiai.desktop.models.troubleshooting import Troubleshooting
from yomiai.desktop.models.voice import Voice
from yomiai.desktop.startup_window import StartupWindow
from yomiai.desktop.worker import Worker
from yomiai.host.context import HostContext
from yomiai.services.home import summarise
from yomiai.services.workspace import Workspace

# The imports above may register their singletons after Home was loaded. With PySide 6.9, Qt then takes the
# last of them for QObject itself, and refuses every item's children. So the last is a real QObject.
qmlRegisterSingletonType(QObject, "Backend", 1, 0, "PlainObject", lambda engine: QObject(engine))  # type: ignore[call-overload]
MAC = sys.platform == "darwin"


def _let_tab_reach_buttons() -> None:
    """Lets Tab reach every control. By a Mac's default, it stops only at text fields."""
    from PySide6.QtCore import Qt  # making its enums would add a fifth to the wait for Home's first click

    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


class Desktop:
    def __init__(
        self,
        folder: Path,
        bind: str,
        context: HostContext | None = None,
        startup: StartupWindow | None = None,
    ) -> None:
        self._startup = startup = startup or StartupWindow(folder)
        self.engine, self.shell, self.window, self.warnings = (
            startup.engine,
            startup.shell,
            startup.window,
            startup.warnings,
        )
        self.workspace = Workspace(folder, context or host_context(), self.shell.notify, startup.settings)
        self.table = TableLink(self.engine)
        self.address = HostAddress(self.engine)
        self.session = TableLauncher(self.engine, self.workspace, self.table, self.address, bind)
        self._nearby = Nearby(self.engine, bind)
        self._worker = Worker(self.shell.notify)
        self._add_models()
        Troubleshooting(self.engine, folder, self.window, self.shell)
        self._summarise()
        if MAC:
            _let_tab_reach_buttons()
        self.shell.begin()

    def _add_models(self) -> None:
        engine, workspace, tables, worker = self.engine, self.workspace, self.session.tables, self._worker
        solo = self.session.solo
        packages = {game: PACKAGES[game] for game in workspace.context.games}
        games = Games(engine, packages, workspace.settings)
        profiles = Profiles(engine, workspace.profiles)
        coaching = Coaching(engine, packages, tables, solo, worker)
        CareerList(engine, workspace.careers, tables, self.shell)
        Results(engine, workspace, worker)
        rivals = Rivals(engine, packages, workspace, solo, worker)
        training = Training(engine, workspace, solo, worker)
        review = MatchReview(engine, workspace, tables, solo, worker)
        debrief = Debrief(engine, workspace, tables, review, rivals, training, worker)
        FamilyAlbum(engine, workspace)
        RosterDraft(engine, LeagueDesk(engine, workspace, worker, self.shell), self.shell)
        Sounds(engine)
        Voice(engine)

        def settings_changed() -> None:
            self.shell.set_language(workspace.settings.language)
            self._startup.preferences.changed.emit()
            games.changed.emit()
            profiles.refresh()
            self._summarise()

        workspace.settings.on_change = settings_changed
        self.table.changed.connect(lambda _: coaching.follow())
        self.table.changed.connect(lambda _: debrief.follow())
        self.session.cameHome.connect(profiles.refresh)
        for news in (profiles.changed, profiles.listChanged, self.session.cameHome):
            news.connect(rivals.refresh)
            news.connect(training.refresh)
        profiles.changed.connect(self.session.list_saved)
        for news in (profiles.changed, profiles.listChanged):  # a review has its players' names in it
            news.connect(lambda: workspace.reviewer.review.cache_clear())
        for news in (rivals.changed, training.changed, self.session.savedChanged):
            news.connect(self._summarise)

    def _summarise(self) -> None:
        try:
            self._startup.overview.show(summarise(self.workspace, self.session.saved_tables))
        except Refusal as refusal:
            self.shell.notify(refusal.reason)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.session.tables.end()
        self.session.list_saved()
        self._startup.remember()
        self._worker.stop()
        await self._nearby.end()
        self._startup.close()
        self.workspace.close()
