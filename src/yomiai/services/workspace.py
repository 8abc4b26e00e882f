"""One data folder, opened, with the services that work on it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from yomiai.catalog import PACKAGES
from yomiai.core.text import Text
from yomiai.host.context import HostContext
from yomiai.services.careers import CareerService
from yomiai.services.practice.ladder import LadderService
from yomiai.services.practice.progress import ProgressService
from yomiai.services.practice.puzzles import Puzzles
from yomiai.services.practice.review import Reviewer
from yomiai.services.profiles import ProfileService
from yomiai.services.settings import UserSettings
from yomiai.store.database import Database
from yomiai.store.practice import PracticeStore
from yomiai.store.tables import TableStore

if TYPE_CHECKING:
    from yomiai.league.service import LeagueService


class Workspace:
    """One data folder with its services. `notify` shows the user a warning, such as a damaged save file."""

    def __init__(
        self,
        folder: Path,
        context: HostContext,
        notify: Callable[[Text], None],
        settings: UserSettings | None = None,
    ) -> None:
        """Opens the folder. Pass its `settings` if they have been read already."""
        self.context = context
        self.notify = notify
        self.settings = settings or UserSettings(Database(folder), notify)
        self.database = self.settings.database
        self.store = TableStore(self.database, context.games)
        self.profiles = ProfileService(context, self.store, self.settings, notify)
        self.careers = CareerService(context, self.store, self.settings, self.profiles)
        history, practice = self.store.history, PracticeStore(self.database)
        self.reviewer = Reviewer(PACKAGES, history, practice)
        self.puzzles = Puzzles(practice, self.store.matches, self.profiles, self.reviewer)
        self.progress = ProgressService(history, self.profiles, self.reviewer, self.puzzles)
        self.ladder = LadderService(PACKAGES, history, practice, self.profiles, self.reviewer, self.progress)
        if self.database.notice:
            notify(self.database.notice)

    @cached_property
    def leagues(self) -> "LeagueService":
        from yomiai.league.service import LeagueService  # most people never run one

        return LeagueService(self.context, self.database)

    def close(self) -> None:
        self.database.close()
