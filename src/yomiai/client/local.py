"""A connection to a table in this process: the same messages as over a network, and no port."""

import asyncio

import msgspec

from yomiai.client.connection import Connection
from yomiai.host.room import Room
from yomiai.host.threads import from_any_thread
from yomiai.protocol import PROTOCOL

GATHER_SECONDS = 0.05  # so that a flurry of guests' requests is drawn once


class LocalConnection(Connection):
    def __init__(self, room: Room, tokens: list[str]) -> None:
        super().__init__()
        self._room = room
        self._loop = asyncio.get_running_loop()
        wake = from_any_thread(lambda: self._loop.call_soon(self._fetch), GATHER_SECONDS)
        self._session = room.open(wake, owner=True)
        self.send({"type": "hello", "protocol": PROTOCOL, "tokens": tokens})

    def _transmit(self, number: int, raw: bytes) -> None:
        if self.status != "closed":
            self._loop.call_soon(self._receive, msgspec.json.encode(self._room.receive(self._session, raw)))
            self._loop.call_soon(self._fetch)

    def _fetch(self) -> None:
        if self.status != "closed" and (news := self._room.news(self._session)):
            self._receive(news)

    async def close(self) -> None:
        if self.status != "closed":
            self.status = "closed"
            self._room.close(self._session)
