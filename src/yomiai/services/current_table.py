"""Where the window is: at no table, at one that runs on this computer, at someone else's, or in a replay."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Protocol
from urllib.parse import urlencode

from msgspec import structs

from yomiai.client.address import plain, read_address
from yomiai.client.connection import Connection
from yomiai.client.local import LocalConnection
from yomiai.core.people import ProfileId
from yomiai.core.text import Refusal, Text, text
from yomiai.host.network.addresses import Address, local_addresses
from yomiai.host.room import Room
from yomiai.services.hosting import new_evening, running
from yomiai.services.solo_tables import is_owed
from yomiai.services.workspace import Workspace
from yomiai.table import flow
from yomiai.table.model import Table

TOKENS_KEPT = 48


class TableListener(Protocol):
    def table_changed(self, connection: Connection | None) -> None:
        """There is a new connection, or none, or the connection has news."""

    def reachable_at(self, find: Callable[[], list[Address]], port: int, code: str) -> None: ...

    def arrived(self, *, hosting: bool) -> None:
        """The window has reached a shared table, and has no seat there yet."""

    def turned_away(self, reason: Text, link: str) -> None:
        """Joining another computer's table failed. `link` is an address to try in a browser."""

    def came_home(self) -> None: ...


class Phase(Enum):
    """What the window is doing, and so what becomes of a request to go somewhere else."""

    SETTLED = auto()  # at home or at a table: the request starts at once
    OPENING = auto()  # a table on this computer: the request is a second click, and is ignored
    CONNECTING = auto()  # to another computer, which may take seconds to fail: the request cancels it
    CLOSING = auto()  # Home is already shown while the old table stops: the request waits for that


@dataclass(frozen=True)
class _Move:
    phase: Phase
    task: asyncio.Task[None]


class CurrentTable:
    def __init__(self, workspace: Workspace, bind: str, listener: TableListener) -> None:
        self.room: Room | None = None  # while the table runs on this machine
        self.connection: Connection | None = None
        self._replay: tuple[Connection, Callable[[], None]] | None = None
        self._workspace = workspace
        self._store = workspace.store
        self._bind = bind
        self._listener = listener
        self._visit = AsyncExitStack()
        self._moves: list[_Move] = []  # under way, oldest first: each waits for the one before

    @property
    def phase(self) -> Phase:
        return self._moves[-1].phase if self._moves else Phase.SETTLED

    def unfinished(self) -> list[tuple[float, Table]]:
        """Lists the tables to resume, newest first: evenings, and the current profile's own solo matches."""
        profile = self._workspace.profiles.current().id
        found = self._store.unfinished(self._workspace.notify)
        return [
            (when, table) for when, table in found if not table.solo or table.humans[0].profile == profile
        ]

    def host(self, career: str | None = None) -> None:
        self.sit(lambda: self._workspace.careers.bring(new_evening(self._workspace, owned=True), career))

    def sit(self, make: Callable[[], Table]) -> None:
        """Opens the new table that `make` returns."""

        async def arrive() -> None:
            table = make()
            if table.match or table.career:
                self._store.save(table, None)
            await self._sit_at(table)
            if not table.solo:
                self._listener.arrived(hosting=True)

        self._move(Phase.OPENING, arrive)

    def resume(self, table: str) -> None:
        async def arrive() -> None:
            self._check_own(table)
            await self._sit_at(self._store.take(table))

        self._move(Phase.OPENING, arrive)

    def join(self, addresses: Sequence[str], code: str) -> None:
        self._move(Phase.CONNECTING, lambda: self._connect_remote(addresses, code))

    def show_replay(self, replay: Connection, left: Callable[[], None], *, leaving: bool = False) -> None:
        """Shows a stored match in front of the table. Unless it is `leaving`, the table stays behind it."""

        self._replay, replay.on_change = (replay, left), self._publish
        self._publish()
        if leaving:
            self._move(Phase.OPENING, lambda: asyncio.sleep(0), keep_replay=True)

    def stop_looking(self) -> None:
        self._close_replay()
        if self.connection is None:
            self._listener.came_home()

    def _close_replay(self) -> None:
        if self._replay:
            (_, left), self._replay = self._replay, None
            left()
            self._publish()

    def _publish(self) -> None:
        self._listener.table_changed(self._replay[0] if self._replay else self.connection)

    def join_request(self, profile: ProfileId | None = None) -> dict[str, Any]:
        """Returns the `join` request for one of this computer's profiles, by default the current one."""
        profiles = self._workspace.profiles
        who = (
            next((other for other in profiles.household() if other.id == profile), None) or profiles.playing()
        )
        if self.room:
            return {"type": "join", "profile": who.id}
        return {"type": "join", "name": who.name, "face": who.face, "identity": profiles.identity(who.id)}

    def forget_if_unplayed(self) -> None:
        """Drops a solo match from Resume if it is being left before its first choice."""
        if (room := self.room) and room.table.solo and not room.table.career:
            match = room.table.playing
            if match and match.record.number <= 1:
                self._visit.callback(self._store.put_away, room.table.id)

    def put_away(self, table: str) -> None:
        async def put_away() -> None:
            if any(saved.id == table and is_owed(saved) for _, saved in self.unfinished()):
                saved = self._store.take(table)
                self._store.save(flow.end(saved), saved)
            self._store.put_away(table)

        self._move(Phase.OPENING, put_away)

    def leave(self) -> None:
        self._move(Phase.CLOSING, lambda: asyncio.sleep(0))

    async def end(self) -> None:
        self._cancel_connecting()
        if self._moves:
            await self._moves[-1].task
        await self._visit.aclose()

    def _check_own(self, wanted: str) -> None:
        """Refuses to resume a basho that another profile began alone, unless that profile was removed."""
        for _, table in self._store.unfinished(self._workspace.notify):
            if table.id == wanted and table.solo and (owner := table.humans[0].profile) in table.profiles:
                assert owner is not None
                if owner != self._workspace.profiles.current().id:
                    raise Refusal("refuse.career_theirs", name=table.profiles[owner].name)

    def _move(
        self, phase: Phase, arrive: Callable[[], Coroutine[Any, Any, None]], *, keep_replay: bool = False
    ) -> None:
        """Leaves the current table and then runs `arrive`, if the present `Phase` allows it."""
        self._cancel_connecting()
        # A table that is closing stays on screen until its connection has gone.
        if self.phase is Phase.OPENING or (self.phase is Phase.CLOSING and self.connection):
            return
        closing = self._moves[-1].task if self._moves else None

        async def run() -> None:
            try:
                if closing:
                    await asyncio.shield(closing)
                await self._visit.aclose()
                if not keep_replay:
                    self._close_replay()
                await arrive()
            except Refusal as refusal:
                await self._visit.aclose()
                self._workspace.notify(refusal.reason)
            finally:
                self._moves = [other for other in self._moves if other is not move]
            if self.connection is None and not self._replay and not self._moves:
                self._listener.came_home()

        move = _Move(phase, asyncio.create_task(run()))
        self._moves.append(move)

    def _cancel_connecting(self) -> None:
        if self.phase is Phase.CONNECTING:
            self._moves.pop().task.cancel()

    async def _sit_at(self, table: Table) -> None:
        workspace, chosen = self._workspace, self._workspace.settings.chosen
        table = replace(table, setup=structs.replace(table.setup, pace=chosen.pace))
        # Entered first, so that it is left last: our own connection dropping must not move the table.
        connections = await self._visit.enter_async_context(AsyncExitStack())
        name = workspace.profiles.current().name
        self.room = room = await self._visit.enter_async_context(running(workspace, table, name, self._bind))
        self._visit.callback(setattr, self, "room", None)
        if table.solo:
            connection = LocalConnection(room, [person.token for person in table.people.values()])
        else:
            self._offer(lambda: local_addresses(self._bind), room.table.port, table.code)
            connection = LocalConnection(room, list(chosen.host_tokens))
        connections.push_async_callback(connection.close)
        self._attach(connection, lambda: None if table.solo else self._keep_tokens("host_tokens"))

    async def _connect_remote(self, typed: Sequence[str], code: str) -> None:
        from yomiai.client.remote import RemoteConnection  # aiohttp is slow to load

        workspace, link = self._workspace, ""
        try:
            addresses, codes = zip(*map(read_address, typed), strict=True)
            code = plain(code) or codes[0]
            link = f"http://{addresses[0]}/?{urlencode({'code': code})}"
            tokens = workspace.settings.chosen.guest_tokens
            connection = RemoteConnection(addresses, code, tokens, workspace.context.games)
            self._visit.push_async_callback(connection.close)
            await connection.open()
        except Refusal as refusal:
            await self._visit.aclose()
            self._listener.turned_away(refusal.reason, link)
            return
        host, _, port = connection.address.rpartition(":")
        self._offer(lambda: [Address(host.strip("[]"), "")], int(port), connection.sections["room"]["code"])

        def follow() -> None:
            self._keep_tokens("guest_tokens")
            if connection.ended:
                workspace.notify(text("notice.table_closed"))
                self.leave()

        self._attach(connection, follow)
        if not connection.sections["you"]["people"]:
            self._listener.arrived(hosting=False)

    def _offer(self, find: Callable[[], list[Address]], port: int, code: str) -> None:
        self._listener.reachable_at(find, port, code)
        self._visit.callback(self._listener.reachable_at, list, 0, "")

    def _attach(self, connection: Connection, follow: Callable[[], None] = lambda: None) -> None:
        def changed() -> None:
            if self.room and self.room.table.playing and not self.room.table.solo:
                self._close_replay()  # a guest has started the next match
            self._publish()
            follow()

        def detach() -> None:
            connection.on_change, self.connection = lambda: None, None
            self._publish()

        self.connection, connection.on_change = connection, changed
        self._visit.callback(detach)
        changed()

    def _keep_tokens(self, preference: str) -> None:
        assert self.connection is not None
        settings = self._workspace.settings
        kept = getattr(settings.chosen, preference)
        held = [seat["token"] for seat in (self.connection.sections["you"] or {"people": ()})["people"]]
        if new := [token for token in held if token not in kept]:
            settings.change(**{preference: [*kept, *new][-TOKENS_KEPT:]})
