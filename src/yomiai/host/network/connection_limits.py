"""Limits how many connections are open, and drops idle or stalled ones. aiohttp has no such limits."""

import asyncio
import sys
from collections.abc import Callable
from dataclasses import dataclass

from yomiai.host.network import limits

ROUNDS_SECONDS = 1.0


def allow_enough_open_files() -> None:
    """Raises the process's limit if need be. A Mac's is 256, so guests could leave none for the save file."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.OPEN_FILES if hard == resource.RLIM_INFINITY else min(limits.OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


@dataclass
class _Visitor:
    address: str
    arrived: float
    caught_up: float  # when it last had nothing left to read


class ConnectionLimits:
    def __init__(
        self, http: Callable[[], asyncio.Protocol], may_stay: Callable[[asyncio.Transport], bool]
    ) -> None:
        self._http = http
        self._may_stay = may_stay
        self._loop = asyncio.get_running_loop()
        self._visitors: dict[asyncio.Transport, _Visitor] = {}
        self._timer = self._loop.call_later(ROUNDS_SECONDS, self._make_rounds)

    def greeter(self) -> asyncio.Protocol:
        return _Greeter(self._admit)

    def stop(self) -> None:
        self._timer.cancel()
        self._forget_closed()
        for transport in self._visitors:
            transport.abort()

    def _admit(self, transport: asyncio.Transport) -> None:
        self._forget_closed()
        address = str((transport.get_extra_info("peername") or [""])[0])
        neighbours = sum(visitor.address == address for visitor in self._visitors.values())
        if (
            len(self._visitors) >= limits.MOST_CONNECTIONS
            or neighbours >= limits.MOST_CONNECTIONS_PER_ADDRESS
        ):
            transport.close()
            return
        self._visitors[transport] = _Visitor(address, self._loop.time(), self._loop.time())
        handler = self._http()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def _make_rounds(self) -> None:
        self._timer = self._loop.call_later(ROUNDS_SECONDS, self._make_rounds)
        self._forget_closed()
        now = self._loop.time()
        for transport, visitor in self._visitors.items():
            if not transport.get_write_buffer_size():
                visitor.caught_up = now
            loiters = now - visitor.arrived > limits.PAGE_SECONDS and not self._may_stay(transport)
            if loiters or now - visitor.caught_up > limits.STALLED_SECONDS:
                transport.abort()

    def _forget_closed(self) -> None:
        """Forgets connections that have closed. One that is closing counts until it has sent everything."""
        for transport in [t for t in self._visitors if t.is_closing() and not t.get_write_buffer_size()]:
            del self._visitors[transport]


class _Greeter(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._admit(transport)
