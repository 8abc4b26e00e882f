"""`yomiai serve`: a table without a display."""

import asyncio
import signal
import socket
import sys
from contextlib import closing, suppress
from datetime import datetime

import segno

from yomiai.catalog import host_context
from yomiai.core.text import Refusal, Text, render
from yomiai.host.network.addresses import join_url, local_addresses
from yomiai.host.network.server import check_free
from yomiai.host.room import Room
from yomiai.services.hosting import HostingPlan, plan_evening, running, take_evening
from yomiai.services.workspace import Workspace
from yomiai.store.database import data_folder


def serve_table(bind: str, port: int | None, career: str | None, *, resume: bool) -> int:
    try:
        with closing(Workspace(data_folder(), host_context(), _say)) as workspace:
            asyncio.run(_serve(workspace, plan_evening(workspace, career, resume=resume), bind, port))
    except Refusal as refusal:
        _say(refusal.reason)
        return 1
    return 0


def _say(message: Text) -> None:
    print(render(message), file=sys.stderr, flush=True)


async def _serve(workspace: Workspace, evening: HostingPlan, bind: str, port: int | None) -> None:
    await check_free(bind, port)  # before taking the table from a host that may still be running it
    table = take_evening(workspace, evening)
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: loop.call_soon_threadsafe(stopping.set))
    async with running(workspace, table, socket.gethostname(), bind, port) as room:
        _invite([join_url(a.ip, room.table.port, table.code) for a in local_addresses(bind)], table.code)
        if evening.saved:
            when, who = datetime.fromtimestamp(evening.last_played), ", ".join(p.name for p in table.humans)
            print(f"Resumed the evening of {when:%Y-%m-%d %H:%M}: {who}.", file=sys.stderr, flush=True)
        elif evening.passed_over:
            print("An unfinished match is saved: --resume brings it back.", file=sys.stderr, flush=True)
        await _pass_on_advice(room, stopping)


async def _pass_on_advice(room: Room, stopping: asyncio.Event) -> None:
    said = None
    while not stopping.is_set():
        if room.advice and room.advice != said:
            _say(room.advice)
        said = room.advice
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), 1)


def _invite(urls: list[str], code: str) -> None:
    """Prints how to join. The first line of standard output is the link alone, for scripts."""
    print(urls[0], flush=True)
    if sys.stderr.isatty():
        segno.make(urls[0], micro=False).terminal(sys.stderr, border=2)
    print(f"Room code {code}. The first player to join runs the table. Ctrl-C stops it.", file=sys.stderr)
    for url in urls[1:]:
        print(f"Also at {url}", file=sys.stderr)
