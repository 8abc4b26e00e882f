"""The code that runs only on a Mac, against stand-ins for the system. appnope and wakepy are real."""

import ctypes
import ctypes.util
import importlib.util
import sys
import threading
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
import wakepy.core.method
import wakepy.core.mode
from wakepy.core.constants import IdentifiedPlatformType

from tests.host.wire import in_loop, until
from yomiai.host import runner
from yomiai.host.network import awake, limits
from yomiai.host.network.hosting import hosting
from yomiai.protocol import LOOPBACK

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in needs a POSIX system")


class Foundation:
    """Objective-C's runtime, with `NSProcessInfo` and autorelease pools.

    `beginActivityWithOptions:reason:` returns an autoreleased object, and the activity ends when that is
    freed. Each thread has its own pool. Qt drains its thread's after every event, and any other is drained
    when its thread ends. A message about a freed object is undefined behaviour.
    """

    def __init__(self):
        self.pools, self.ended, self.used_after_free, self._addresses = {}, [], [], count(0x1000)
        self.objc_getClass = lambda name: 1
        self.sel_registerName = lambda name: name
        self.objc_msgSend = lambda *message: self._send(*message)

    def drain(self):
        self.pools.pop(threading.current_thread(), None)

    def activities(self):
        return [each for thread, pool in list(self.pools.items()) if thread.is_alive() for each in pool]

    def _send(self, _receiver, selector, *arguments):
        address = next(self._addresses)
        if selector == b"beginActivityWithOptions:reason:":
            self.pools.setdefault(threading.current_thread(), []).append(address)
        elif selector == b"endActivity:":
            activity = arguments[0].value
            (self.ended if activity in self.activities() else self.used_after_free).append(activity)
        return address


@pytest.fixture
def foundation(monkeypatch, pretend):
    foundation = Foundation()
    source = Path(importlib.util.find_spec("appnope").origin).with_name("_nope.py")
    spec = importlib.util.spec_from_file_location("appnope", source)
    appnope = importlib.util.module_from_spec(spec)
    with monkeypatch.context() as loading:
        loading.setattr(ctypes.util, "find_library", str)
        loading.setattr(ctypes, "cdll", SimpleNamespace(LoadLibrary=lambda _: foundation))
        spec.loader.exec_module(appnope)
    monkeypatch.setitem(sys.modules, "appnope", appnope)
    pretend("darwin", awake)
    return foundation


@in_loop
async def test_app_nap_stays_off_across_qts_events_and_is_released_once(party, foundation):
    async with hosting(party.room, "den", LOOPBACK, 0):
        await until(foundation.activities)
        foundation.drain()
        held = foundation.activities()
    assert len(held) == 1
    assert (foundation.ended, foundation.used_after_free) == (held, [])


@posix_only
@in_loop
async def test_caffeinate_keeps_the_display_on_and_ends_with_the_table(party, tmp_path, monkeypatch):
    import psutil

    record = tmp_path / "record"
    (tmp_path / "caffeinate").write_text(f'#!/bin/sh\necho $$ "$@" > "{record}"\nshift\nexec "$@"\n')
    (tmp_path / "caffeinate").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS", raising=False)
    for module in (wakepy.core.method, wakepy.core.mode):
        monkeypatch.setattr(module, "CURRENT_PLATFORM", IdentifiedPlatformType.MACOS)
    async with hosting(party.room, "den", LOOPBACK, 0):
        await until(lambda: record.exists() and record.read_text())
        pid, option, _ = record.read_text().split()
        assert option == "-d" and psutil.pid_exists(int(pid))
    assert not psutil.pid_exists(int(pid))


def test_the_hosts_clock_counts_a_sleep(monkeypatch, pretend):
    """Apple's clock_gettime(3): CLOCK_MONOTONIC goes on during sleep. Python's `monotonic` there doesn't."""
    clocks = {"monotonic": 100.0, "uptime": 100.0}
    darwin_time = SimpleNamespace(
        CLOCK_MONOTONIC="monotonic", clock_gettime=clocks.get, monotonic=lambda: clocks["uptime"]
    )
    monkeypatch.setattr(runner, "time", darwin_time)
    pretend("darwin", runner)
    before = runner.host_clock()
    clocks["monotonic"] += 3600
    assert runner.host_clock() - before == 3600


@posix_only
@in_loop
async def test_a_limit_of_256_open_files_is_raised_above_what_guests_may_take(party):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
    try:
        async with hosting(party.room, "den", LOOPBACK, 0):
            assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > limits.MOST_CONNECTIONS + 256
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
