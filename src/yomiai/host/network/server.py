"""Listens for guests: the phone page and the WebSocket, on one port."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from ipaddress import ip_address

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from yomiai.core.text import Refusal
from yomiai.host.network import limits
from yomiai.host.network.connection_limits import ConnectionLimits, allow_enough_open_files
from yomiai.host.network.pages import Pages
from yomiai.host.network.sockets import Sockets
from yomiai.host.room import Room
from yomiai.protocol import DEFAULT_PORT, SOCKET_PATH

USUAL_PORTS = (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0)

log = logging.getLogger(__name__)
# A guest's broken request is answered with a 400. It is no reason to print a traceback on the host.
log.addFilter(
    lambda record: (
        not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
    )
)


@asynccontextmanager
async def listening(
    room: Room, bind: str, port: int | None = None, name: str | None = None
) -> AsyncIterator[int]:
    """Serves the room, and yields the port. With no `port` given, it takes the first free usual one."""
    allow_enough_open_files()
    sockets, pages = Sockets(room), Pages()

    async def front_page(request: web.Request) -> web.Response:
        room.arrivals.fetched(request.remote or "", room.clock())
        return await pages.serve(request)

    async def reach(_: web.Request) -> web.Response:
        """Tells a page whose socket failed that the host is up, and gives its mDNS name to try."""
        return web.json_response({"name": name}, headers={"Cache-Control": "no-store"})

    async def too_old(request: web.Request) -> web.Response:
        """Notes a browser that reports that it can't run the page, and so will open no socket."""
        room.arrivals.too_old(request.remote or "", room.clock())
        return web.Response(status=204)

    app = web.Application(middlewares=[_local_names_only], client_max_size=1024)
    app.router.add_get(SOCKET_PATH, sockets.serve)
    app.router.add_get("/", front_page)
    app.router.add_get("/reach", reach)
    app.router.add_post("/too-old", too_old)
    app.router.add_get("/{path:.*}", pages.serve)
    app.on_shutdown.append(sockets.close_all)
    runner = web.AppRunner(
        app, access_log=None, logger=log, shutdown_timeout=1, keepalive_timeout=limits.GREETING_SECONDS
    )
    await runner.setup()
    assert runner.server is not None
    connection_limits = ConnectionLimits(runner.server, sockets.carries)
    try:
        with closing(await _bind(connection_limits.greeter, bind, port, room.table.port)) as server:
            bound = server.sockets[0].getsockname()[1]
            with room.lock:
                room.table = replace(room.table, port=bound)  # saved with the next move
            yield bound
    finally:
        try:
            await runner.cleanup()
        finally:
            connection_limits.stop()


async def check_free(bind: str, port: int | None) -> None:
    """Raises the Refusal that `listening` would."""
    (await _bind(asyncio.Protocol, bind, port)).close()


async def _bind(
    greeter: Callable[[], asyncio.Protocol], bind: str, port: int | None, last: int = 0
) -> asyncio.Server:
    """Listens on `port`, or else the first free one.

    `last` is tried first, so phones find a resumed table.
    """
    ports, problem = (last or USUAL_PORTS[0], *USUAL_PORTS) if port is None else (port,), ""
    for candidate in ports:
        try:
            return await asyncio.get_running_loop().create_server(greeter, bind, candidate)
        except (OSError, OverflowError, ValueError) as error:
            problem = getattr(error, "strerror", None) or str(error)
    raise Refusal("refuse.listen", address=f"{bind}:{ports[0]}", detail=problem)


@web.middleware
async def _local_names_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuses requests addressed to an internet host name, to stop DNS rebinding.

    If such a name resolved to this machine, a stranger's page would share our origin.
    """
    name = request.host.lower().rsplit(":", 1)[0]
    if "." in name and not name.endswith(".local"):
        try:
            ip_address(name.strip("[]"))
        except ValueError:
            raise web.HTTPForbidden(text="Use the address that the host's screen shows.") from None
    return await handler(request)
