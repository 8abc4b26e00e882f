"""Takes requests for one table, and saves each change before using it. It has no sockets or timers."""

import logging
import math
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec, TypeVar

from yomiai.core.bots import Decision
from yomiai.core.text import Refusal, Text, render, text
from yomiai.host import best_moment, views
from yomiai.host.advice_cache import AdviceCache, Query
from yomiai.host.arrivals import Arrivals
from yomiai.host.bot_jobs import BotJob, apply_bot_decisions
from yomiai.host.claims import Claims
from yomiai.host.commands import carry_out
from yomiai.host.connections import Connections
from yomiai.host.context import HostContext
from yomiai.host.feed import Feed
from yomiai.host.joining import Joining
from yomiai.host.news import News
from yomiai.host.rights import check_right, leads
from yomiai.host.session import Session
from yomiai.host.sleep import SleepDetector
from yomiai.protocol import replies
from yomiai.protocol import requests as rq
from yomiai.store.tables import TableStore
from yomiai.table import finale, flow, membership, presence, programme, sharing
from yomiai.table.model import LiveMatch, Table

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

log = logging.getLogger(__name__)


class _Unsaved(Refusal):
    """Raised when a valid change couldn't be saved."""


def _locked(
    method: Callable[Concatenate["Room", Arguments], Result],
) -> Callable[Concatenate["Room", Arguments], Result]:
    def alone(room: "Room", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with room.lock:
            return method(room, *args, **kwargs)

    return alone


class Room:
    def __init__(
        self, context: HostContext, store: TableStore, table: Table, clock: Callable[[], float]
    ) -> None:
        self.context = context
        self.clock = clock
        self.lock = threading.RLock()  # the guests' thread and the window's both call
        self.on_change: Callable[[], None] = lambda: None
        self.trouble: Text | None = None  # why the table can't go on by itself
        self.advice: Text | None = None  # what to do so that phones can join
        self.arrivals = Arrivals()
        self.advice_cache = AdviceCache()
        self._closed = False
        self._settled: Table | None = None  # the last table that had no move left to make
        self._settled_until = 0.0  # when it will have one
        self._feed = Feed()
        self._connections = Connections()
        self.sessions = self._connections.sessions
        self._claims = Claims(self.sessions)
        self._store = store
        self._joining = Joining(context, self._connections, self._claims, self._commit)
        self._news = News(context.games)
        self._sleep = SleepDetector(clock)
        self._moment: list[LiveMatch] = []  # the finale's best moment, read back from the save file
        self._last_evening: replies.LastEvening | None = None
        with suppress(Refusal):
            self._last_evening = None if table.solo else views.last_evening(table, store.evenings.played(2))
        if table.finale:
            self._moment = best_moment.frames_of(table.night.highlight, store.history)
        self.table = presence.resume(table, clock())
        self._refresh()
        self.table = membership.follow_renames(self.table)

    @_locked
    def open(self, wake: Callable[[], None], *, owner: bool = False, address: str = "") -> Session:
        self.sessions.append(Session(wake, owner, address))
        return self.sessions[-1]

    @_locked
    def close(self, session: Session) -> None:
        self.sessions.remove(session)
        if session.greeted:
            self._settle(self._now())

    @_locked
    def receive(self, session: Session, raw: bytes) -> replies.Ok | replies.Refused:
        """Carries out one request. Ok means that the change is on disk, unless `room.unsaved` is set."""
        now = self.tick()
        try:
            request = rq.decode_request(raw)
            check_right(self.table, session, request)
            if isinstance(request, rq.React):
                if self._feed.react(self.table, request.person, request.reaction, now):
                    self._wake_all()
            elif isinstance(request, rq.Choose | rq.Draft | rq.Predict):  # these change no connection
                self._carry_out(session, request, now)
                self._advance(now)
                self._announce()
            elif not isinstance(request, rq.Ping):
                self._carry_out(session, request, now)
                self._settle(now)
        except Refusal as refusal:
            # Pause, or the clock would run out on people whose choices can't be saved.
            if isinstance(refusal, _Unsaved):
                self.report(refusal.reason)
            return self.refused(raw, refusal.reason)
        except Exception as error:
            self._settle(now, reason := self._fail(error))
            return self.refused(raw, reason)
        return replies.Ok(request.id, now)

    def refused(self, raw: bytes, reason: Text) -> replies.Refused:
        names = [player.name for player in self.table.match.players] if self.table.match else []
        return replies.Refused(rq.request_id(raw), reason, render(reason, "en", names))

    @_locked
    def tick(self) -> float:
        """Makes the moves that are due, and returns the time."""
        now = self._now()
        if self.table is self._settled and now < self._settled_until and not self.trouble:
            return now
        if self._advance(now):
            self._announce()
        return now

    @_locked
    def heartbeat(self) -> None:
        """Makes any moves that are due, and between matches picks up other windows' changes.

        A host calls this when a move is due, and at least once a second.
        """
        now = self.tick()
        if not self.table.playing and self._refresh():
            self._settle(now)

    @_locked
    def bots_decided(self, decided: list[tuple[BotJob, Decision]]) -> None:
        now = self.tick()
        self._commit(apply_bot_decisions(self.table, decided))
        self._settle(now)

    @_locked
    def advisor_answered(self, answers: list[tuple[Query, object]]) -> None:
        for query, aid in answers:
            self.advice_cache.note(query, aid)
        self._announce()

    @_locked
    def change(self, operation: Callable[[Table], Table]) -> None:
        """Applies a change that has no request in the protocol, such as bringing a career from the disk."""
        now = self.tick()
        self._commit(operation(self.table))
        self._settle(now)

    @_locked
    def report(self, trouble: Text) -> None:
        """Pauses the match, and tells everyone why."""
        if self.table.playing:
            self.table = presence.hold(self.table, "host")
        self._settle(self._now(), trouble)

    def next_due(self, now: float) -> float | None:
        return None if self.trouble else flow.next_due(self.table, now)

    @_locked
    def say_goodbye(self) -> None:
        """Tells everyone that the host is leaving on purpose."""
        self._closed = True
        self._wake_all()

    @_locked
    def advise(self, advice: Text | None) -> None:
        if advice != self.advice:
            self.advice = advice
            self._announce()

    @_locked
    def news(self, session: Session) -> bytes | None:
        """The `state` message with the sections that this session lacks, or None if it is up to date."""
        if not session.greeted:
            return None
        notices = views.RoomNotices(self.trouble, self._store.unsaved, self.advice)
        table = self.table
        # Show the best moment's match again.
        if table.finale and table.finale.frame.kind == "moment" and self._moment:
            table = replace(table, match=self._moment[min(table.finale.frame.beat, len(self._moment) - 1)])
        you = views.you_section(table, session, self._claims, self.advice_cache)
        show = views.show_section(self.table, self._feed.items, self._last_evening, closed=self._closed)
        return self._news.for_session(session, table, notices, you, show, self.clock())

    def _carry_out(self, session: Session, request: rq.Request, now: float) -> None:
        if isinstance(request, rq.Join | rq.Edit | rq.Start | rq.HandStable | rq.Decide | rq.Undo):
            self.table = self._store.refreshed(self.table, taking=not isinstance(request, rq.Join | rq.Edit))
        table = self.table
        match request:
            case rq.Hello():
                self._connections.greet(table, session, request, now)
            case rq.Join():
                self._joining.join(table, session, request)
            case rq.Claim(person=person):
                self._claims.make(table, session, person)
            case rq.Approve(claim=claim, allow=allow):
                self._joining.answer(table, session, claim, allow=allow)
            case rq.Leave(person=person):
                self._commit(membership.leave(table, person))
                session.people.remove(person)
            case rq.Finish(part=None) if table.finale is None:
                self._moment = best_moment.frames_of(table.night.highlight, self._store.history)
                self._commit(finale.begin(table, best_moment.seconds_of(table, self._moment)))
            case _:
                self._commit(carry_out(self.context, table, request, now, leads=leads(table, session)))
                self._connections.report(table, self.table, session, request)

    def _now(self) -> float:
        """Reads the clock. If the computer has slept, the match is paused as of when it fell asleep."""
        now, fell_asleep = self._sleep.look()
        match = self.table.playing
        if fell_asleep is not None and match and (match.clock.deadline or not self.table.solo):
            self.table = presence.hold(self.table, "slept")
            self._settle(fell_asleep)
        return now

    def _refresh(self) -> bool:
        """Reloads the profiles and the career, which another window may have changed. True if it had."""
        before = self.table
        with suppress(Refusal):
            self.table = self._store.refreshed(before)
        return self.table is not before

    def _commit(self, table: Table) -> None:
        """Saves `table`, and only then makes it the room's. If the save fails, nothing has changed."""
        if table is self.table:
            return
        try:
            notice = self._store.save(table, self.table)
        except Refusal as refusal:
            raise _Unsaved(refusal.reason.key, **refusal.reason.args) from None
        self._feed.follow(self.table, table, self._sleep.last_look)
        self._connections.report_new_leader(self.table, table)
        self.table = table
        if notice:
            log.warning("%s", render(notice))
            for session in self.sessions:
                if leads(table, session) or self._store.unsaved:
                    session.notify(notice)

    def _fail(self, error: Exception) -> Text:
        """Pauses the match after an error in the game's own code, and returns the notice to show."""
        log.error("The match can't go on", exc_info=error)
        if self.table.playing:
            self.table = replace(presence.hold(self.table, "host"), failed=True)
        return text("notice.game_failed", detail=repr(error)[:200])

    def _settle(self, now: float, trouble: Text | None = None) -> None:
        """Follows any change: notes who is connected, makes the moves now due, and wakes every client."""
        self._connections.forget_the_removed(self.table)
        self.trouble = trouble or (self.trouble if self.table.held else None)
        self._advance(now, connections_changed=True)
        self._announce()

    def _advance(self, now: float, *, connections_changed: bool = False) -> bool:
        """Makes every move that is due, saving each. Returns whether clients have anything new to be told."""
        table, trouble = self.table, self.trouble
        if not connections_changed and not table.held:
            self.trouble = None  # a result that couldn't be saved is tried again
        try:
            if connections_changed:
                self._note_connections(now)
            while True:
                if programme.all_ready(self.table, self.context.games[self.table.setup.game]):
                    self._commit(self.context.go_on(self.table, now))
                elif self._joining.grant_next(self.table):
                    self._note_connections(now)
                elif (moved := flow.tick(self.table, now)) is not self.table:
                    self._commit(moved)
                else:
                    self._settled, self._settled_until = (
                        self.table,
                        flow.next_due(self.table, now) or math.inf,
                    )
                    break
        except Refusal as refusal:
            self.trouble = refusal.reason
        except Exception as error:
            self.trouble = self._fail(error)
            with suppress(Exception):  # stops the clock, unless that is what fails
                self.table = flow.tick(self.table, now)
        return self.table is not table or self.trouble != trouble

    def _note_connections(self, now: float) -> None:
        """Tells the table who is connected, and who shares a device."""
        table = presence.connect(self.table, self._connections.people(), now)
        self._commit(sharing.share(table, self._connections.sharing(), self._connections.at_host()))

    def _wake_all(self) -> None:
        for session in self.sessions:
            session.wake()

    def _announce(self) -> None:
        self._wake_all()
        self.on_change()
