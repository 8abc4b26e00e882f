"""All that a family night needs running, started and stopped together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from yomiai.host.network.awake import staying_awake
from yomiai.host.network.diagnosis import advising
from yomiai.host.network.discovery import announcing, local_name
from yomiai.host.network.server import listening
from yomiai.host.room import Room
from yomiai.host.threads import on_own_thread

GOODBYE_SECONDS = 0.15  # for the last state to reach each socket


@asynccontextmanager
async def hosting(room: Room, name: str, bind: str, port: int | None = None) -> AsyncIterator[int]:
    """Serves the room, announces it by mDNS and keeps the computer awake. Yields the port."""
    async with (
        on_own_thread(listening(room, bind, port, local_name(room.table.id, bind))) as bound,
        announcing(room.table.id, name, bind, bound),
        staying_awake(),
    ):
        with advising(room, bind):
            try:
                yield bound
            finally:
                room.say_goodbye()
                await asyncio.sleep(GOODBYE_SECONDS)
