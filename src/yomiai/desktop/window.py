"""The window, with the view models that its QML reads."""

from pathlib import Path
from typing import Self

import shiboken6
from msgspec import to_builtins
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

from yomiai.catalog import PACKAGES, host_context
from yomiai.core.paths import RESOURCES
from yomiai.desktop.models.album import FamilyAlbum
from yomiai.desktop.models.careers import CareerList
from yomiai.desktop.models.coaching import Coaching
from yomiai.desktop.models.debrief import Debrief
from yomiai.desktop.models.games import Games
from yomiai.desktop.models.hindsight import Hindsight
from yomiai.desktop.models.host_address import HostAddress
from yomiai.desktop.models.league_desk import LeagueDesk
from yomiai.desktop.models.nearby import Nearby
from yomiai.desktop.models.preferences import Preferences
from yomiai.desktop.models.profiles import Profiles
from yomiai.desktop.models.progress import Results
from yomiai.desktop.models.rivals import Rivals
from yomiai.desktop.models.roster_draft import RosterDraft
from yomiai.desktop.models.session import Session
from yomiai.desktop.models.shell import Shell, system_language
from yomiai.desktop.models.sounds import Sounds
from yomiai.desktop.models.table_link import TableLink
from yomiai.desktop.models.voice import Voice
from yomiai.desktop.placement import Placement
from yomiai.desktop.worker import Worker
from yomiai.host.context import HostContext
from yomiai.services.workspace import Workspace

QML = RESOURCES / "qml"


class Desktop:
    def __init__(self, folder: Path, bind: str, context: HostContext | None = None) -> None:
        self.warnings: list[str] = []
        self.engine = engine = QQmlApplicationEngine()
        self.shell = Shell(engine)
        self.workspace = Workspace(folder, context or host_context(), self.shell.tell, system_language)
        self.table = TableLink(engine)
        self.address = HostAddress(engine)
        self.session = Session(engine, self.workspace, self.table, self.address, bind)
        self._nearby = Nearby(engine, bind)
        self._worker = Worker(self.shell.tell)
        self._add_models()
        engine.warnings.connect(lambda found: self.warnings.extend(w.toString() for w in found))
        engine.addImportPath(str(QML))
        engine.load(QML / "Main.qml")
        window = next(iter(engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise RuntimeError("The screens could not be loaded:\n" + "\n".join(self.warnings))
        self.window = window
        self._placement = Placement(window, self.workspace.settings.chosen.window)
        window.setProperty("placed", True)
        # By a Mac's default, Tab stops only at text fields.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self.shell.fullScreenToggled.connect(self._placement.toggle_full_screen)

    def _add_models(self) -> None:
        engine, workspace, tables, worker = self.engine, self.workspace, self.session.tables, self._worker
        solo = self.session.solo
        packages = {game: PACKAGES[game] for game in workspace.context.games}
        preferences = Preferences(engine, workspace.settings)
        games = Games(engine, packages, workspace.settings)
        profiles = Profiles(engine, workspace.profiles)
        coaching = Coaching(engine, packages, tables, solo, worker)
        CareerList(engine, workspace.careers, tables, self.shell)
        Results(engine, workspace, worker)
        rivals = Rivals(engine, packages, workspace, solo, worker)
        debrief = Debrief(
            engine, workspace, tables, Hindsight(engine, workspace, tables, solo, worker), rivals, worker
        )
        FamilyAlbum(engine, workspace)
        RosterDraft(engine, LeagueDesk(engine, workspace, worker, self.shell), self.shell)
        Sounds(engine)
        Voice(engine)

        def settings_changed() -> None:
            self.shell.speak(workspace.settings.language)
            preferences.changed.emit()
            games.changed.emit()
            profiles.refresh()

        workspace.settings.on_change = settings_changed
        self.shell.speak(workspace.settings.language)
        self.table.changed.connect(lambda _: coaching.follow())
        self.table.changed.connect(lambda _: debrief.follow())
        self.session.cameHome.connect(profiles.refresh)
        for news in (profiles.changed, profiles.listChanged, self.session.cameHome):
            news.connect(rivals.refresh)
        profiles.changed.connect(self.session.list_saved)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.workspace.settings.change(window=to_builtins(self._placement.place()))
        await self.session.tables.end()
        self._worker.stop()
        await self._nearby.end()
        shiboken6.delete(self.engine)  # the screens first, and then the models, which their bindings read
        self.workspace.close()
