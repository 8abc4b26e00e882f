"""The careers on this computer: starting, playing, handing on, and moving them in and out as files."""

from pathlib import Path

from yomiai.core.people import ProfileId
from yomiai.core.text import Refusal
from yomiai.host.context import HostContext
from yomiai.match import career as careers
from yomiai.services.profiles import ProfileService
from yomiai.services.settings import UserSettings
from yomiai.services.solo_tables import career_table
from yomiai.store import career_files
from yomiai.store.careers import Listed
from yomiai.store.files import read_file, write_file
from yomiai.store.tables import TableStore
from yomiai.table import lobby
from yomiai.table.model import Table


class CareerService:
    def __init__(
        self, context: HostContext, store: TableStore, settings: UserSettings, profiles: ProfileService
    ) -> None:
        self._context = context
        self._store = store.careers
        self._settings = settings
        self._profiles = profiles
        self.backups = store.careers.backups

    def listed(self) -> list[Listed]:
        return self._store.listed()

    def named(self, name: str) -> Listed:
        """Finds a career by its id or title. Of several with one title, it takes the last played."""
        for career in self.listed():
            if name in (career.id, career.title):
                return career
        raise Refusal("refuse.no_career", name=name)

    def create(self, game: str, title: str) -> str:
        self._store.add(career := self._context.new_career(game, title))
        return career.id

    def import_file(self, path: Path) -> str:
        """Imports a career file and returns its id. It is always a new career, so none can be overwritten."""
        self._store.add(
            career := career_files.import_career(self._context.secret(12), path, self._context.games)
        )
        return career.id

    def export(self, career: str, path: Path, *, force: bool = False) -> None:
        content = career_files.career_file(self._store.load(career))
        write_file(
            path, content, data=self._settings.database.folder, subject=f"career {career}", force=force
        )

    def write_figures(self, career: str, path: Path, *, force: bool = False) -> None:
        data = self._settings.database.folder
        write_file(path, self.figures(career), data=data, subject=f"figures {career}", force=force)

    def figures(self, career: str) -> bytes:
        stored = self._store.load(career)
        return careers.rules_of(stored.game).figures(stored.record)

    def amend(self, career: str, path: Path) -> None:
        figures = read_file(path)
        self._store.change(career, lambda stored: careers.amend(stored, figures))

    def hand_over(self, career: str, member: int, heir: ProfileId | None) -> None:
        """Gives a member's stable to a profile of the household, or with no heir, to the bots."""
        profile = next((profile for profile in self._profiles.household() if profile.id == heir), None)
        if heir and profile is None:
            raise Refusal("refuse.no_profile")
        self._store.change(career, lambda stored: careers.hand_over(stored, member, profile))

    def put_away(self, career: str) -> None:
        self._store.put_away(career)

    def solo_table(self, career: str) -> Table:
        """Makes a table for the current profile to play a career alone, joining it if need be."""
        taken = self._store.take(career)
        setup = self._settings.solo_setup(taken.game)
        return career_table(self._context, taken, setup, self._profiles.playing())

    def bring(self, table: Table, career: str | None) -> Table:
        """Returns the table set up to play this career, or with None, for one-off matches again."""
        return lobby.bring_career(table, self._store.take(career) if career else None)
