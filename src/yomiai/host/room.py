"""A table with its connections. Messages come and go as bytes; sockets and timers are elsewhere."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from msgspec import Raw, structs

from yomiai.core.bots import Decision
from yomiai.core.names import checked_face, checked_name
from yomiai.core.people import Profile, id_from_identity
from yomiai.core.text import Refusal, Text, render, text
from yomiai.host import views
from yomiai.host.advice_cache import AdviceCache, Query
from yomiai.host.arrivals import Arrivals
from yomiai.host.bot_jobs import BotJob, apply_bot_decisions
from yomiai.host.claims import Claims
from yomiai.host.commands import carry_out
from yomiai.host.connections import Connections
from yomiai.host.context import HostContext
from yomiai.host.feed import Feed
from yomiai.host.finale import Finale
from yomiai.host.rights import check_right, check_space, leads
from yomiai.host.section_cache import SectionCache
from yomiai.host.session import Session
from yomiai.protocol import replies
from yomiai.protocol import requests as rq
from yomiai.store.tables import TableStore
from yomiai.table import flow, lobby, membership, presence, programme
from yomiai.table.model import Table

SLEEP_SECONDS = 5  # a longer gap between two looks at the clock means that the machine was asleep

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

encode = msgspec.json.encode
log = logging.getLogger(__name__)


class _Unsaved(Refusal):
    """The store turned down a change that the table allowed."""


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
        self.finale: Finale | None = None
        self._closed = False
        self._feed = Feed()
        self._connections = Connections()
        self.sessions = self._connections.sessions
        self._claims = Claims(self.sessions)
        self._store = store
        self._section_cache = SectionCache(context.games)
        self._last_look = clock()
        resumed = table.playing is not None and not table.solo
        self.table = presence.connect(replace(table, held="resumed" if resumed else None), (), clock())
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
        """By the time that this returns Ok, the change is on disk, unless the room says that nothing is."""
        now = self.tick()
        try:
            request = rq.decode_request(raw)
            check_right(self.table, session, request)
            if isinstance(request, rq.React):
                if self._feed.react(self.table, request.person, request.reaction, now):
                    self._wake_all()
            elif not isinstance(request, rq.Ping):
                self._carry_out(session, request, now)
                self._settle(now)
        except Refusal as refusal:
            if isinstance(refusal, _Unsaved):  # the clock mustn't run out on people who can't be heard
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
        """Make the moves that are due."""
        now = self._now()
        if self._advance(now) or (self.finale and self.finale.tick(now)):
            self._announce()
        return now

    @_locked
    def heartbeat(self) -> None:
        """A host calls this when a move is due, and at least once a second."""
        now = self.tick()
        if not self.table.playing and self._refresh():
            self._settle(now)

    @_locked
    def bots_decided(self, decided: list[tuple[BotJob, Decision]]) -> None:
        now = self.tick()
        self._commit(apply_bot_decisions(self.table, decided))
        self._settle(now)

    @_locked
    def aided(self, answers: list[tuple[Query, object]]) -> None:
        for query, aid in answers:
            self.advice_cache.note(query, aid)
        self._announce()

    @_locked
    def change(self, operation: Callable[[Table], Table]) -> None:
        """For what only the machine that hosts can do, such as bringing a career from its disk."""
        now = self.tick()
        self._commit(operation(self.table))
        self._settle(now)

    @_locked
    def report(self, trouble: Text) -> None:
        """Pause, and tell everyone why."""
        if self.table.playing:
            self.table = presence.hold(self.table, "host")
        self._settle(self._now(), trouble)

    def next_due(self, now: float) -> float | None:
        return self.finale.due if self.finale else None if self.trouble else flow.next_due(self.table, now)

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
        """The sections that differ from what this session was last sent."""
        if not session.greeted:
            return None
        notices = views.RoomNotices(self.trouble, self._store.unsaved, self.advice)
        table = self.finale.shown(self.table) if self.finale else self.table
        shared = self._section_cache.sections(table, notices)
        sections = {
            **shared,
            "you": encode(views.you_section(table, session, self._claims, self.advice_cache)),
        }
        if session.show:
            part = self.finale.part if self.finale else None
            sections["show"] = encode(replies.ShowSection(self._feed.items, part, self._closed))
        changed = {name: Raw(body) for name, body in sections.items() if session.sent.get(name) != body}
        earlier, session.sent = session.sent.get("match"), sections
        if not changed:
            return None
        patches = None
        if session.patches and earlier and "match" in changed:
            patch = self._section_cache.patch(earlier, sections["match"])
            if len(patch) < len(sections["match"]):
                patches = {"match": Raw(patch)}
                del changed["match"]
        return encode(replies.State(self.clock(), **changed, patch=patches))

    def _carry_out(self, session: Session, request: rq.Request, now: float) -> None:
        if isinstance(request, rq.Join | rq.Edit | rq.Start | rq.HandStable):
            self.table = self._store.refreshed(
                self.table, taking=isinstance(request, rq.Start | rq.HandStable)
            )
        match request:
            case rq.Hello():
                self._connections.greet(self.table, session, request, now)
                if (unsaved := self._store.unsaved) and not (session.owner or session.notice):
                    session.notify(unsaved)  # for a client that doesn't know `room.unsaved`
            case rq.Join():
                self._join(session, request)
            case rq.Claim(person=person):
                self._claims.make(self.table, session, person)
            case rq.Approve(claim=claim, allow=allow):
                self._answer(self._claims.claimant(self.table, session, claim), allow=allow)
            case rq.Leave(person=person):
                self._commit(membership.leave(self.table, person))
                session.people.remove(person)
            case rq.Finish(part=None) if self.finale is None:
                lobby.check_idle(self.table)
                self._commit(replace(self.table, briefing=None).with_night(finished=True, playlist=None))
                self.finale = Finale(self.table, self._store.history, now)
            case rq.Finish() | rq.Skip() if self.finale:
                replaying = self.finale.part.kind == "moment" and isinstance(request, rq.Skip)
                part = self.finale.part.index if replaying else getattr(request, "part", None)
                self.finale.skip(-1 if part is None else part, now)
            case _:
                self._commit(carry_out(self.context, self.table, request, now))

    def _join(self, session: Session, request: rq.Join) -> None:
        """Someone who is at the table already gets their own seat back, or must ask for it."""
        table, profile = self.table, self._profile_for(request)
        person = membership.person_with_profile(table, profile.id)
        if person and person.id in session.people and (request.profile or request.identity):
            return  # a second tap
        check_space(session)
        seated = person and table.playing and table.playing.seat_of(person.id) is not None
        if person and (profile.visitor or (person.left and not seated)):
            self._give(person.id, session, watching=request.watching if person.left else person.watching)
        elif person and request.profile:
            self._claims.make(table, session, person.id)
        elif person:
            raise Refusal("refuse.name_taken", name=profile.name)
        else:
            if not (request.profile or profile.visitor or profile.id in table.profiles):
                membership.check_name_free(table, profile.name)
            token, guest = self.context.token(), request.guest and profile.id not in table.profiles
            self._commit(membership.join(table, profile, token, guest=guest, watching=request.watching))
            self._connections.hand(self.table.people[self.table.joined], session)

    def _profile_for(self, request: rq.Join) -> Profile:
        if request.identity:
            name, face = checked_name(request.name), checked_face(request.face)
            return Profile(id_from_identity(request.identity), name, face, visitor=True)
        if request.profile is None:
            fresh = self.context.profile_id()
            return membership.typed_profile(
                self.table, request.name, request.face, fresh, guest=request.guest
            )
        profile = self.table.profiles.get(request.profile)
        if profile is None or profile.visitor:
            raise Refusal("refuse.no_profile")
        return profile

    def _answer(self, claimant: Session, *, allow: bool) -> None:
        assert claimant.claiming is not None
        if allow:
            check_space(claimant)
            self._give(claimant.claiming, claimant, watching=self.table.person(claimant.claiming).watching)
        else:
            claimant.notify(text("notice.claim_denied"))
        claimant.claiming = None

    def _give(self, person: int, session: Session, *, watching: bool) -> None:
        """Moves a seat to another device. Its old token dies."""
        who = self.table.person(person)
        self._commit(
            self.table.with_person(structs.replace(who, token=self.context.token(), watching=watching))
        )
        self._connections.move(who, session)

    def _now(self) -> float:
        now, last = self.clock(), self._last_look
        self._last_look = now
        match = self.table.playing
        if now - last > SLEEP_SECONDS and match and (match.clock.deadline or not self.table.solo):
            self.table = presence.hold(self.table, "slept")
            self._settle(last)
        return now

    def _refresh(self) -> bool:
        """Takes in what another window or command has changed. If it can't, the next move says so."""
        before = self.table
        with suppress(Refusal):
            self.table = self._store.refreshed(before)
        return self.table is not before

    def _commit(self, table: Table) -> None:
        if table is self.table:
            return
        try:
            notice = self._store.save(table, self.table)
        except Refusal as refusal:
            raise _Unsaved(refusal.reason.key, **refusal.reason.args) from None
        self._feed.follow(self.table, table, self._last_look)
        self.table, self.finale = table, self.finale if table.night.finished else None
        if notice:
            log.warning("%s", render(notice))
            for session in self.sessions:
                if leads(table, session) or self._store.unsaved:
                    session.notify(notice)

    def _fail(self, error: Exception) -> Text:
        """Pauses on an error in the game's own code, which going on would only meet again."""
        log.error("The match can't go on", exc_info=error)
        if self.table.playing:
            self.table = replace(presence.hold(self.table, "host"), failed=True)
        return text("notice.game_failed", detail=repr(error)[:200])

    def _settle(self, now: float, trouble: Text | None = None) -> None:
        self._connections.forget_the_removed(self.table)
        self.trouble = trouble or (self.trouble if self.table.held else None)
        self._advance(now, connections_changed=True)
        self._announce()

    def _advance(self, now: float, *, connections_changed: bool = False) -> bool:
        """Returns whether there is anything to tell."""
        table, trouble = self.table, self.trouble
        if not connections_changed and not table.held:
            self.trouble = None  # a result that couldn't be saved is tried again
        try:
            if connections_changed:
                self._commit(presence.connect(self.table, self._connections.people(), now))
                while claimant := self._claims.unopposed(self.table):
                    self._answer(claimant, allow=len(claimant.people) < rq.MOST_SEATS_ON_A_DEVICE)
                    self._commit(presence.connect(self.table, self._connections.people(), now))
                self._commit(presence.share(self.table, self._connections.sharing()))
            if self.table.briefing and programme.all_ready(
                self.table, self.context.games[self.table.setup.game]
            ):
                self._commit(self.context.go_on(self.table, now))
            while (moved := flow.tick(self.table, now)) is not self.table:
                self._commit(moved)
        except Refusal as refusal:
            self.trouble = refusal.reason
        except Exception as error:
            self.trouble = self._fail(error)
            with suppress(Exception):  # stops the clock, unless that is what fails
                self.table = flow.tick(self.table, now)
        return self.table is not table or self.trouble != trouble

    def _wake_all(self) -> None:
        for session in self.sessions:
            session.wake()

    def _announce(self) -> None:
        self._wake_all()
        self.on_change()
