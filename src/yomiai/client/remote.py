"""A connection to a table on another machine. Once it has been let in, it keeps coming back after drops."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

import aiohttp
import msgspec

from yomiai import __version__
from yomiai.client.connection import Connection
from yomiai.core.text import Refusal, Text, text
from yomiai.protocol import PROTOCOL, SOCKET_PATH, replies

CONNECT_SECONDS = 3
RETRY_SECONDS = 1
PING_SECONDS = 4
_NONSENSE = (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
_LINK_ERRORS = (aiohttp.ClientError, OSError, TimeoutError, *_NONSENSE)


class _State(msgspec.Struct, tag="state"):
    """The shape that a `state` must have. A typed address may lead anywhere, so each is checked."""

    now: float
    room: replies.RoomSection | msgspec.UnsetType = msgspec.UNSET
    career: replies.CareerSection | None = None
    match: replies.MatchSection | None = None
    turn: replies.TurnSection | None = None
    you: replies.YouSection | msgspec.UnsetType = msgspec.UNSET
    household: list[replies.HouseholdMember] | msgspec.UnsetType = msgspec.UNSET
    show: replies.ShowSection | msgspec.UnsetType = msgspec.UNSET
    may: replies.MaySection | msgspec.UnsetType = msgspec.UNSET
    patch: dict[Literal["match"], Any] = {}


_check_shape = msgspec.json.Decoder(replies.Ok | replies.Refused | _State).decode


class RemoteConnection(Connection):
    def __init__(
        self, addresses: Sequence[str], code: str, tokens: Sequence[str], games: Collection[str]
    ) -> None:
        super().__init__()
        self.address = addresses[0]
        self.ended: Text | None = None  # why the host no longer lets us in
        self._addresses = addresses
        self._code = code
        self._tokens = list(tokens)
        self._games = games
        self._http = aiohttp.ClientSession()
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._unanswered: set[int] = set()
        self._keeper: asyncio.Task[None] | None = None

    async def open(self) -> None:
        for self.address in self._addresses:  # noqa: B020
            with suppress(*_LINK_ERRORS):
                self._keeper = asyncio.create_task(self._keep(await self._greet()))
                return
        raise Refusal("refuse.unreachable", address=self._addresses[0])

    async def close(self) -> None:
        self.status = "closed"
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await self._http.close()

    def _transmit(self, number: int, raw: bytes) -> None:
        if self.status == "connected":
            self._unanswered.add(number)
            self._outbox.put_nowait(raw)
        else:
            asyncio.get_running_loop().call_soon(self.on_reply, number, text("refuse.offline"))

    def _check(self, sections: Mapping[str, Any]) -> None:
        msgspec.convert(sections.get("match"), replies.MatchSection | None)

    async def _greet(self) -> aiohttp.ClientWebSocketResponse:
        async with asyncio.timeout(CONNECT_SECONDS):
            socket = await self._http.ws_connect(
                f"http://{self.address}{SOCKET_PATH}", heartbeat=PING_SECONDS
            )
            try:
                hello = {"type": "hello", "protocol": PROTOCOL, "code": self._code, "tokens": self._tokens}
                await socket.send_json(hello | {"patches": True})
                reply = await socket.receive_json()
                if reply["type"] == "refused":
                    reason = msgspec.convert(reply["reason"], Text)
                    if reason.key == "refuse.protocol":
                        raise Refusal("refuse.version", host=reason.args["host"], ours=__version__)
                    raise Refusal(reason.key, **reason.args)
                msgspec.convert(reply, replies.Ok)
                state = await socket.receive_str()
                sections = msgspec.json.decode(state)
                room = sections["room"]
                unknown_game = any(game["id"] not in self._games for game in room["games"])
                if unknown_game or not sections.keys() >= set(replies.SECTIONS):
                    raise Refusal("refuse.version", host=room["version"], ours=__version__)
                _check_shape(state)
                self._code = room["code"]  # a token may have let us in, and may not next time
            except BaseException:
                await socket.close()
                raise
        self._outbox = asyncio.Queue()
        self._receive(state)
        return socket

    async def _keep(self, socket: aiohttp.ClientWebSocketResponse | None) -> None:
        while True:
            try:
                await self._converse(socket or await self._greet())
            except Refusal as refusal:
                self.status, self.ended = "closed", refusal.reason
                self.on_change()
                return
            except _LINK_ERRORS:
                pass
            if self.status == "closed":  # a failure on the way out may have swallowed the cancellation
                return
            socket = None
            if self.status != "reconnecting":
                self.status = "reconnecting"
                self._tokens = [held["token"] for held in self.sections["you"]["people"]]
                self.on_change()
                self._give_up_on_answers()
            await asyncio.sleep(RETRY_SECONDS)

    def _give_up_on_answers(self) -> None:
        """Fails the requests that had no reply when the link dropped. The next state shows which arrived."""
        unanswered, self._unanswered = self._unanswered, set()
        for number in sorted(unanswered):
            self.on_reply(number, text("refuse.unanswered"))

    async def _converse(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async def write() -> None:
            with suppress(ConnectionError):
                while raw := await self._outbox.get():
                    await socket.send_frame(raw, aiohttp.WSMsgType.TEXT)

        writer = asyncio.create_task(write())
        try:
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    _check_shape(message.data)
                    self._unanswered.discard(self._receive(message.data).get("id", 0))
        finally:
            writer.cancel()
            with suppress(TimeoutError):
                async with asyncio.timeout(RETRY_SECONDS):
                    await socket.close()
