"""All that an organiser does, for the window and the commands alike."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from yomiai.core.bots import Progress
from yomiai.core.names import name_key
from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.rules.amending import amended, written
from yomiai.games.sumo.rules.state import State
from yomiai.host.context import HostContext
from yomiai.league import league_files, season
from yomiai.league.enrolling import RosterLine, enrolled, roster_lines
from yomiai.league.founding import founded
from yomiai.league.inbox import entering
from yomiai.league.inbox.columns import ENTRIES, ROSTER
from yomiai.league.inbox.directory import Directory
from yomiai.league.inbox.lines import Batch, Line, from_posts, from_sheet
from yomiai.league.inbox.sheets import Source, read_source
from yomiai.league.league_files import pack, unpack
from yomiai.league.model import LONGEST_TITLE, Finished, League
from yomiai.league.publish.site_folder import publishing
from yomiai.league.publish.workbook import form_file
from yomiai.league.store import LeagueStore, ListedLeague, SavedLeague
from yomiai.league.wording import Wording
from yomiai.store.database import Database
from yomiai.store.files import BACKUPS, LOCKS, is_data_file, locked, read_file, write_file


def _unwatched(stage: str, done: int, total: int) -> None:
    pass


def read_roster(source: Source) -> list[RosterLine]:
    if isinstance(sheet := read_source(source, ROSTER), str):
        raise Refusal(ROSTER.missing)
    return roster_lines(sheet)


class LeagueService:
    def __init__(self, context: HostContext, database: Database) -> None:
        self._context = context
        self._database = database
        self._store = LeagueStore(database)
        self.backups = database.folder / BACKUPS

    def listed(self) -> list[ListedLeague]:
        return self._store.listed()

    def named(self, name: str) -> str:
        """The id of the league with this id or title."""
        for league in self.listed():
            if name == league.id or name_key(name) == name_key(league.title):
                return league.id
        raise Refusal("league.refuse.unknown", name=name)

    def load(self, key: str) -> League:
        return unpack(self._store.body(key), League)

    def finished(self, key: str, number: int) -> Finished:
        return unpack(self._store.basho(key, number), Finished)

    def latest(self, key: str, league: League) -> State:
        """The basho with the newest results."""
        return self.finished(key, league.played).state if league.is_open and league.played else league.state

    def found(self, title: str, roster: Sequence[RosterLine], figures: Path | None = None) -> str:
        amendments = amended((), read_file(figures)) if figures else ()
        league = founded(title, roster, self._context.random.getrandbits(128), amendments)
        if name_key(league.title) in self._titles():
            raise Refusal("league.refuse.title_taken", title=league.title)
        return self._add(league, ())

    def enrol(self, key: str, roster: Sequence[RosterLine]) -> Text:
        """Returns who is new, in words."""
        waiting = len(self.load(key).recruits)
        new = [
            each.name.kanji for each in self.change(key, lambda old: enrolled(old, roster)).recruits[waiting:]
        ]
        return text("league.enrolled", count=len(new), names=", ".join(new[:8]) + "…" * (len(new) > 8) or "–")

    def read_entries(self, key: str, source: Source) -> Batch:
        entering.check_open(league := self.load(key))
        found = read_source(source, ENTRIES)
        return from_posts(found, Directory(league)) if isinstance(found, str) else from_sheet(found)

    def enter(self, key: str, lines: Sequence[Line], *, dry_run: bool = False) -> list[entering.Verdict]:
        verdicts: list[entering.Verdict] = []

        def take(league: League) -> League:
            taken, verdicts[:] = entering.enter(league, [entering.mended(league, line) for line in lines])
            return taken

        if dry_run:
            take(self.load(key))
        else:
            self.change(key, take)
        return verdicts

    def fight(
        self, key: str, days: int = 1, progress: Progress = _unwatched, seen: tuple[int, int] | None = None
    ) -> State:
        """Stops after a basho's last day. `seen` is the count played and the day, as last shown."""
        bots, states = self._context.bots("sumo"), list[State]()

        def one_day(body: bytes) -> SavedLeague:
            league = unpack(body, League)
            if seen not in (None, (league.played, league.state.day)):
                raise Refusal("league.refuse.moved_on")
            league, over = season.fought(league, bots)
            states.append(over.state if over else league.state)
            return _saved(key, league, [pack(over)] if over else [])

        # Refused, not queued: after waiting, a second "fight 15 days" would fight the next basho.
        with locked(self._database.folder / LOCKS / f"league-{key}", Refusal("refuse.league_busy")):
            try:
                for done in range(1, days + 1):
                    self._store.change(key, one_day)
                    state = states.pop()
                    progress("fighting", done, min(days, done + state.figures.days - state.day))
                    if state.phase == "over":
                        break
                    seen = seen and (seen[0], state.day)
            finally:
                self._back_up(key)
        return state

    def change(self, key: str, operation: Callable[[League], League]) -> League:
        versions: list[League] = []

        def rewrite(body: bytes) -> SavedLeague | None:
            versions[:] = [before := unpack(body, League), after := operation(before)]
            return None if after == before else _saved(key, after, ())

        self._store.change(key, rewrite)
        if versions[0] != versions[1]:
            self._back_up(key)
        return versions[1]

    def figures(self, key: str) -> bytes:
        return written(self.load(key).record.amendments)

    def amend(self, key: str, path: Path) -> League:
        figures = read_file(path)

        def with_figures(league: League) -> League:
            amendments = amended(league.record.amendments, figures)
            return replace(league, record=replace(league.record, amendments=amendments))

        return self.change(key, with_figures)

    def write_figures(self, key: str, path: Path, *, force: bool = False) -> None:
        write_file(path, self.figures(key), data=self._database.folder, subject=f"figures {key}", force=force)

    def write_form(self, key: str, path: Path, language: str, *, force: bool = False) -> None:
        entering.check_open(league := self.load(key))
        form = form_file(league, path.suffix, Wording(language))
        write_file(path, form, data=self._database.folder, subject=f"form {key}", force=force)

    def publish(
        self, key: str, folder: Path, language: str, progress: Progress = _unwatched, *, force: bool = False
    ) -> None:
        from yomiai.league.publish.site import publish  # Jinja is slow to load

        data = self._database.folder
        if folder.resolve() == data.resolve() or is_data_file(folder.resolve(), data):
            raise Refusal("league.refuse.data_folder")
        with publishing(folder, key, force=force) as files:  # read under its lock, so the newest results win
            publish(self.load(key), lambda number: self.finished(key, number), files, language, progress)

    def export(self, key: str, path: Path, *, force: bool = False) -> None:
        content = league_files.league_file(*self._parts(key))
        write_file(path, content, data=self._database.folder, subject=f"league {key}", force=force)

    def import_file(self, path: Path) -> str:
        """Always as a new league. A title that is in use gets a number."""
        league, basho = league_files.import_league(path)
        titles = chain([league.title], (f"{league.title[: LONGEST_TITLE - 6]} ({n})" for n in count(2)))
        taken = self._titles()
        return self._add(replace(league, title=next(t for t in titles if name_key(t) not in taken)), basho)

    def put_away(self, key: str) -> None:
        """Its row and its backups stay."""
        self._store.put_away(key)

    def _titles(self) -> set[str]:
        return {name_key(league.title) for league in self.listed()}

    def _add(self, league: League, basho: Sequence[bytes]) -> str:
        self._store.add(_saved(key := self._context.secret(12), league, basho))
        self._back_up(key)
        return key

    def _parts(self, key: str) -> tuple[bytes, list[bytes]]:
        body = self._store.body(key)
        return body, [self._store.basho(key, n) for n in range(1, unpack(body, League).played + 1)]

    def _back_up(self, key: str) -> None:
        if self._database.on_disk:
            league_files.back_up(key, *self._parts(key), self.backups)


def _saved(key: str, league: League, basho: Sequence[bytes]) -> SavedLeague:
    return SavedLeague(ListedLeague(key, league.title, league.played, league.state.day), pack(league), basho)
