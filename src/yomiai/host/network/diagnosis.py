"""Notices why phones can't join, and puts the one thing to do in `room.advice`."""

import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from yomiai.core.text import Text, text
from yomiai.host.network.addresses import local_addresses
from yomiai.host.room import Room
from yomiai.protocol import EVERYWHERE, LOOPBACK

LOOK_SECONDS = 4
# Asks for adapters' numbers, since their names would come in the console's code page.
_PUBLIC_ADAPTERS = "(Get-NetConnectionProfile | Where-Object NetworkCategory -eq Public).InterfaceIndex"


def public_adapters() -> set[int]:
    """Returns the numbers of the adapters on networks that Windows calls Public, and so firewalls."""
    if sys.platform != "win32":
        return set()
    try:
        answer = subprocess.run(
            ["powershell", "-NoProfile", "-NonInteractive", "-Command", _PUBLIC_ADAPTERS],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=10,
            creationflags=subprocess.CREATE_NO_WINDOW,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return set()
    return {int(word) for word in answer.split() if word.isdigit()}


def _network_advice(*, reached: bool) -> Text | None:
    best = local_addresses(EVERYWHERE)[0]
    if best.ip == LOOPBACK:
        return text("advice.offline")
    return text("advice.public") if not reached and best.index in public_adapters() else None


async def diagnose(room: Room, bind: str) -> Text | None:
    if room.arrivals.stuck(room.clock()):
        return text("advice.socket")
    if room.arrivals.has_old_browser(room.clock()):
        return text("advice.old_browser")
    if bind != EVERYWHERE or room.table.playing:
        return None
    return await asyncio.to_thread(_network_advice, reached=room.arrivals.reached)


@contextmanager
def advising(room: Room, bind: str) -> Iterator[None]:
    async def watch() -> None:
        while True:
            room.advise(await diagnose(room, bind))
            await asyncio.sleep(LOOK_SECONDS)

    task = asyncio.create_task(watch())
    try:
        yield
    finally:
        task.cancel()
