"""Carries a room's messages over WebSockets."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from yomiai.core.text import text
from yomiai.host.network import limits
from yomiai.host.rate_limits import TokenBucket
from yomiai.host.room import Room
from yomiai.host.session import Session
from yomiai.host.threads import from_any_thread

PING_SECONDS = 4  # a silent link is noticed within one and a half of these
NEWS_SECONDS = 0.05  # between two states for one client, so that a flurry of choices is one broadcast
_REQUESTS = (WSMsgType.TEXT, WSMsgType.BINARY)


class Sockets:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._open: dict[web.WebSocketResponse, str] = {}
        self._transports: set[asyncio.Transport | None] = set()
        self._turnstile = asyncio.Lock()

    def carries(self, transport: asyncio.Transport) -> bool:
        return transport in self._transports

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() != f"http://{request.host}".lower():
            raise web.HTTPForbidden(text="A page from another origin can't join this table.")
        address, transport = request.remote or "", request.transport
        neighbours = sum(other == address for other in self._open.values())
        if len(self._open) >= limits.MOST_SOCKETS or neighbours >= limits.MOST_SOCKETS_PER_ADDRESS:
            raise web.HTTPServiceUnavailable(text="Too many connections to this table.")
        # Pings are answered here, not by aiohttp, so that they count against the rate.
        socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=PING_SECONDS,
            autoping=False,
            max_msg_size=limits.LARGEST_FRAME,
            compress=False,
        )
        self._open[socket] = address
        self._transports.add(transport)
        try:
            await socket.prepare(request)
            if objection := await self._run_session(socket, address):
                await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=objection, drain=False)
        finally:
            del self._open[socket]
            self._transports.discard(transport)
        return socket

    async def close_all(self, _: web.Application) -> None:
        closing = [
            socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in self._open if socket.prepared
        ]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*closing, return_exceptions=True), 1)

    async def _run_session(self, socket: web.WebSocketResponse, address: str) -> bytes | None:
        """Serves one socket until it closes. Returns the reason if the host is the one to close it."""
        news = asyncio.Event()
        self._room.arrivals.connected(address)
        session = self._room.open(from_any_thread(news.set), address=address)
        telling = asyncio.create_task(self._notify(socket, session, news))
        try:
            async with asyncio.timeout(limits.GREETING_SECONDS) as greeting:
                return await self._listen(socket, session, greeting)
        except TimeoutError:
            return b"no hello in time"
        finally:
            telling.cancel()
            self._room.close(session)

    async def _listen(
        self, socket: web.WebSocketResponse, session: Session, greeting: asyncio.Timeout
    ) -> bytes | None:
        room = self._room
        bucket = TokenBucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)
        patience = TokenBucket(limits.MOST_TOO_FAST, 1)
        async for message in socket:
            if message.type is WSMsgType.ERROR:
                break
            raw = message.data.encode() if message.type is WSMsgType.TEXT else bytes(message.data)
            if bucket.spend(room.clock()):
                if message.type in _REQUESTS:
                    await _send(socket, msgspec.json.encode(room.receive(session, raw)))
                elif message.type is WSMsgType.PING:
                    await _send(socket, raw, WSMsgType.PONG)
            elif not patience.spend(room.clock()):
                return b"too many messages"
            elif message.type in _REQUESTS:
                reason = text("refuse.too_fast", most=limits.MESSAGES_A_SECOND)
                await _send(socket, msgspec.json.encode(room.refused(raw, reason)))
            if session.greeted and greeting.when() is not None:
                greeting.reschedule(None)
            # Buffered messages come without a pause, which would keep everyone else waiting.
            await asyncio.sleep(0)
        return None

    async def _notify(self, socket: web.WebSocketResponse, session: Session, news: asyncio.Event) -> None:
        while await news.wait():
            # One client for each turn of the event loop, so that requests needn't wait for a whole broadcast.
            async with self._turnstile:
                news.clear()
                latest = self._room.news(session)
                await asyncio.sleep(0)
            if latest:
                await _send(socket, latest)
                await asyncio.sleep(NEWS_SECONDS)


async def _send(socket: web.WebSocketResponse, raw: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
    """Sends a frame, waiting if the client isn't reading. The connection limits drop a stalled client."""
    with suppress(ConnectionError):
        await socket.send_frame(raw, kind)
