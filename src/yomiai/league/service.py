"""All that an organiser does, for the window and the commands alike."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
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
from yomiai.league.corrections import with_figures_now
from yomiai.league.enrolling import Roster, RosterLine, enrolled, roster_of
from yomiai.league.form import form_file
from yomiai.league.founding import checked_title, founded
from yomiai.league.inbox import answers
from yomiai.league.inbox.columns import ROSTER
from yomiai.league.inbox.intake import Report, arrivals_of, check_open, received
from yomiai.league.inbox.sheets import Source, read_source
from yomiai.league.joining import joined
from yomiai.league.league_files import pack, unpack
from yomiai.league.model import LONGEST_TITLE, Finished, League
from yomiai.league.publish.site_folder import publishing
from yomiai.league.store import LeagueStore, ListedLeague, SavedLeague
from yomiai.league.undo import undone
from yomiai.league.wording import Wording
from yomiai.store.database import Database
from yomiai.store.files import BACKUPS, LOCKS, is_data_file, locked, read_file, write_file


def _unwatched(stage: str, done: int, total: int) -> None:
    pass


def read_roster(source: Source, language: str = "en") -> Roster:
    if isinstance(sheet := read_source(source, ROSTER, language), str):
        raise Refusal(ROSTER.missing)
    return roster_of(sheet)


class LeagueService:
    def __init__(self, context: HostContext, database: Database) -> None:
        self._context = context
        self._database = database
        self._store = LeagueStore(database)
        self.backups = database.folder / BACKUPS
        self.clock: Callable[[], float] = time.time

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
        """Returns the basho with the newest results: the last one, while entries are open for the next."""
        return self.finished(key, league.played).state if league.is_open and league.played else league.state

    def found(
        self, title: str, roster: Sequence[RosterLine], figures: Path | None = None, number: int = 1
    ) -> str:
        amendments = amended((), read_file(figures)) if figures else ()
        league = founded(title, roster, self._context.random.getrandbits(128), amendments, number)
        if name_key(league.title) in self._titles():
            raise Refusal("league.refuse.title_taken", title=league.title)
        return self._add(league, ())

    def rename(self, key: str, title: str) -> None:
        title = checked_title(title)
        if any(each.id != key and name_key(each.title) == name_key(title) for each in self.listed()):
            raise Refusal("league.refuse.title_taken", title=title)
        self.change(key, lambda league: replace(league, title=title))

    def enrol(self, key: str, roster: Sequence[RosterLine]) -> Text:
        """Adds masters and recruits, to this basho if its entries are open. Returns who is new, in words."""
        news: list[Text] = []

        def enrolling(body: bytes) -> SavedLeague | None:
            after = enrolled(before := unpack(body, League), roster)
            new = [recruit.name.kanji for recruit in after.recruits[len(before.recruits) :]]
            names = ", ".join(new[:8]) + "…" * (len(new) > 8) or "–"
            news[:] = [
                text("league.joined" if after.is_open else "league.enrolled", count=len(new), names=names)
            ]
            if not new:
                return None
            after, retired = joined(after) if after.is_open else (after, ())
            last = [self.finished(key, after.played)] if retired else []
            return _saved(key, after, [pack(replace(each, retired=each.retired + retired)) for each in last])

        self._store.change(key, enrolling)
        self._back_up(key)
        return news[0]

    def enter(self, key: str, source: Source, language: str = "en", *, dry_run: bool = False) -> Report:
        """Adds a sheet or posts to the inbox, and reports what they hold. `language` is the app's."""
        check_open(league := self.load(key))
        arrivals, reports = arrivals_of(league, source, language, self.clock()), list[Report]()

        def take(league: League) -> League:
            finished = (self._store.basho(key, number) for number in range(1, league.played + 1))
            earlier = {each for packed in finished for each in league_files.fingerprints_in(packed)}
            taken, report = received(league, arrivals, earlier)
            reports[:] = [report]
            return taken

        if dry_run:
            take(league)
        else:
            self.change(key, take)
        return reports[0]

    def answer(self, key: str, ids: Sequence[str], choice: answers.Choice) -> League:
        return self.change(key, lambda league: answers.answered(league, ids, choice))

    def answer_typed(self, key: str, item: str, typed: str) -> League:
        return self.change(key, lambda league: answers.answered_in_words(league, item, typed))

    def enter_by_hand(self, key: str, wrestler: str, digits: str, strategies: str = "") -> League:
        """Enters one wrestler. With no digits, his entry is withdrawn."""
        return self.change(key, lambda league: answers.entered_by_hand(league, wrestler, digits, strategies))

    def fight(
        self,
        key: str,
        days: int = 1,
        progress: Progress = _unwatched,
        seen: tuple[int, int] | None = None,
        *,
        force: bool = False,
    ) -> State:
        """Fights up to `days` days, stopping after the basho's last, and returns that basho.

        `seen` is (basho played, day) as the window showed them. If they have changed, nothing is fought.
        """
        bots, states = self._context.bots("sumo"), list[State]()

        def one_day(body: bytes) -> SavedLeague:
            league, over = season.fought(_as_seen(body, seen), bots, int(self.clock()), force=force)
            states.append(over.state if over else league.state)
            return _saved(key, league, [pack(over)] if over else [])

        with self._fighting(key):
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

    def undo(self, key: str, seen: tuple[int, int] | None = None) -> League:
        """Takes back the latest day. From day 1, entries are open again."""

        def one_day(body: bytes) -> SavedLeague:
            league = _as_seen(body, seen)
            last = self.finished(key, league.played) if league.is_open and league.played else None
            return _saved(key, undone(league, last), ())

        with self._fighting(key):
            self._store.change(key, one_day)
            self._back_up(key)
        return self.load(key)

    def _fighting(self, key: str) -> AbstractContextManager[None]:
        # Refused, not queued: after waiting, a second "fight 15 days" would fight the next basho.
        return locked(self._database.folder / LOCKS / f"league-{key}", Refusal("refuse.league_busy"))

    def note_published(self, key: str, *, banzuke: bool = True) -> None:
        """Notes that masters have seen the results so far, so that taking any back is listed on the site.

        Without `banzuke`, they have seen a final day but not the new banzuke that followed it.
        """

        def noted(league: League) -> League:
            seen = league.played, league.state.day
            if league.is_open and not banzuke:
                seen = league.played - 1, league.state.figures.days
            return replace(league, published=max(league.published, seen))

        with suppress(Refusal):  # a data folder that can't be written can still be published from
            self.change(key, noted)

    def change(self, key: str, operation: Callable[[League], League]) -> League:
        """Applies `operation` to the saved league, saves and backs up any change, and returns the result."""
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

    def amend(self, key: str, path: Path, *, now: bool = False) -> League:
        """Changes the figures from the next basho, or `now` for the open one."""
        figures = read_file(path)

        def with_figures(league: League) -> League:
            amendments = amended(league.record.amendments, figures)
            league = replace(league, record=replace(league.record, amendments=amendments))
            return with_figures_now(league) if now else league

        return self.change(key, with_figures)

    def write_figures(self, key: str, path: Path, *, force: bool = False) -> None:
        write_file(path, self.figures(key), data=self._database.folder, subject=f"figures {key}", force=force)

    def write_form(self, key: str, path: Path, language: str, *, force: bool = False) -> None:
        check_open(league := self.load(key))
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
            self.note_published(key)

    def export(self, key: str, path: Path, *, force: bool = False) -> None:
        content = league_files.league_file(*self._parts(key))
        write_file(path, content, data=self._database.folder, subject=f"league {key}", force=force)

    def import_file(self, path: Path) -> str:
        """Adds an export as a new league, and returns its id. A title that is in use gets a number."""
        league, basho = league_files.import_league(path)
        titles = chain([league.title], (f"{league.title[: LONGEST_TITLE - 6]} ({n})" for n in count(2)))
        taken = self._titles()
        return self._add(replace(league, title=next(t for t in titles if name_key(t) not in taken)), basho)

    def put_away(self, key: str) -> None:
        """Hides a league from the list. Its data and its backups are kept."""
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


def _as_seen(body: bytes, seen: tuple[int, int] | None) -> League:
    league = unpack(body, League)
    if seen not in (None, (league.played, league.state.day)):
        raise Refusal("league.refuse.moved_on")
    return league


def _saved(key: str, league: League, basho: Sequence[bytes]) -> SavedLeague:
    return SavedLeague(ListedLeague(key, league.title, league.played, league.state.day), pack(league), basho)
