"""The code that runs only on Windows, against stand-ins for the system. wakepy is the real one."""

import asyncio
import ctypes
import io
import os
import selectors
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import wakepy.core.method
import wakepy.core.mode
from wakepy.core.constants import IdentifiedPlatformType

import launch
import run
from tests.host.wire import dialling, in_loop, until
from yomiai.desktop import crashes
from yomiai.host import runner
from yomiai.host.network import connection_limits, diagnosis, limits, sockets
from yomiai.host.network.hosting import hosting
from yomiai.protocol import LOOPBACK

ES_CONTINUOUS, ES_DISPLAY_REQUIRED = 0x80000000, 0x2
CREATE_NO_WINDOW = 0x08000000
FD_SETSIZE = 512  # in CPython's build for Windows


@pytest.fixture
def windll(monkeypatch):
    libraries = SimpleNamespace(kernel32=SimpleNamespace(), user32=SimpleNamespace())
    monkeypatch.setattr(ctypes, "windll", libraries, raising=False)
    return libraries


@in_loop
async def test_the_display_is_kept_on_by_a_thread_that_outlives_the_hold(party, windll, monkeypatch):
    """SetThreadExecutionState's flags belong to the calling thread, and lapse when it ends."""
    states = {}

    def set_state(flags):
        before = states.get(threading.current_thread(), ES_CONTINUOUS)
        states[threading.current_thread()] = flags
        return before

    def display_is_held():
        return any(t.is_alive() and flags & ES_DISPLAY_REQUIRED for t, flags in list(states.items()))

    windll.kernel32.SetThreadExecutionState = set_state
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS", raising=False)
    for module in (wakepy.core.method, wakepy.core.mode):
        monkeypatch.setattr(module, "CURRENT_PLATFORM", IdentifiedPlatformType.WINDOWS)
    async with hosting(party.room, "den", LOOPBACK, 0) as port, dialling(port, party.room.table.code) as wire:
        await until(display_is_held)
        await wire.phone()
        assert display_is_held()
    assert list(states.values()) == [ES_CONTINUOUS]


class WindowsSelector(selectors.DefaultSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > FD_SETSIZE:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)


def test_more_connections_than_select_can_watch_leave_the_table_open(party, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_PER_ADDRESS", 10_000)  # they all come from here
    monkeypatch.setattr(limits, "OPEN_FILES", 4096)  # and both of their ends are in this process
    monkeypatch.setattr(limits, "PAGE_SECONDS", 600)
    monkeypatch.setattr(limits, "GREETING_SECONDS", 600)
    monkeypatch.setattr(sockets, "PING_SECONDS", 600)  # the test's phone answers only while it is reading
    usual = asyncio.SelectorEventLoop
    monkeypatch.setattr(asyncio, "SelectorEventLoop", lambda: usual(WindowsSelector()))

    def is_served(link):
        try:
            link.sendall(b"GET /reach HTTP/1.1\r\nHost: den\r\n\r\n")
            return b" 200 " in link.recv(4096)
        except ConnectionError:
            return False

    async def crowd():
        async with (
            hosting(party.room, "den", LOOPBACK, 0) as port,
            dialling(port, party.room.table.code) as wire,
        ):
            phone = await wire.phone()
            with ExitStack() as links:
                connect = lambda: links.enter_context(socket.create_connection((LOOPBACK, port), 30))  # noqa: E731
                served = await asyncio.to_thread(sum, (is_served(connect()) for _ in range(FD_SETSIZE + 20)))
                assert served == limits.MOST_CONNECTIONS - 1
                await phone.do("join", name="Hana")

    asyncio.run(crowd())


def test_no_limit_on_open_files_is_looked_for(monkeypatch, pretend):
    monkeypatch.setitem(sys.modules, "resource", None)  # Windows has no such module
    pretend("win32", connection_limits)
    assert connection_limits.allow_enough_open_files() is None


def test_the_hosts_clock_needs_no_clock_gettime(monkeypatch, pretend):
    monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=lambda: 12.5))
    pretend("win32", runner)
    assert runner.host_clock() == 12.5


@pytest.mark.parametrize(
    ("answer", "adapters"),
    [
        (b"7\r\n23\r\n", {7, 23}),
        (b"", set()),
        ("アクセスが拒否されました\r\n".encode("cp932"), set()),
        (FileNotFoundError(), set()),
        (subprocess.TimeoutExpired("powershell", 10), set()),
    ],
)
def test_public_networks_are_asked_of_powershell_with_no_console(monkeypatch, pretend, answer, adapters):
    def powershell(command, *, creationflags, stdin, timeout, **_):
        assert command[0] == "powershell" and "Get-NetConnectionProfile" in command[-1]
        # Otherwise a black window would flash over the lobby, and a windowed program has no input to hand on.
        assert (creationflags, stdin) == (CREATE_NO_WINDOW, subprocess.DEVNULL) and timeout
        if isinstance(answer, Exception):
            raise answer
        return SimpleNamespace(stdout=answer)

    monkeypatch.setattr(subprocess, "CREATE_NO_WINDOW", CREATE_NO_WINDOW, raising=False)
    monkeypatch.setattr(subprocess, "run", powershell)
    pretend("win32", diagnosis)
    assert diagnosis.public_adapters() == adapters


def test_a_fatal_error_is_shown_without_qt(windll, monkeypatch, pretend):
    boxes = []
    windll.user32.MessageBoxW = lambda *arguments: boxes.append(arguments)
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    pretend("win32", crashes)
    crashes.message_box("終了します")
    assert boxes == [(None, "終了します", "Yomiai", 0x10)]


@pytest.mark.parametrize(
    ("args", "parent_has_console", "devices"),
    [
        (["--version"], True, ["CONIN$", "CONOUT$"]),
        (["--version"], False, [os.devnull] * 2),
        ([], True, [os.devnull] * 2),  # closing that console would end the game
    ],
)
def test_a_command_borrows_the_callers_console(
    windll, monkeypatch, pretend, args, parent_has_console, devices
):
    attached, opened, redirected = [], [], io.StringIO()

    def attach(process):
        attached.extend([process] if parent_has_console and process == -1 else [])
        return len(attached)

    def open_device(name, *_, **__):
        if name.startswith("CON") and not attached:
            raise OSError("The handle is invalid")
        opened.append(name)
        return io.StringIO()

    windll.kernel32.AttachConsole = attach
    pretend("win32", launch)
    monkeypatch.setattr(launch, "open", open_device, raising=False)
    for name, value in {
        "argv": ["Yomiai.exe", *args],
        "stdin": None,
        "stdout": redirected,
        "stderr": None,
    }.items():
        monkeypatch.setattr(sys, name, value)
    launch.connect_streams()
    assert opened == devices and sys.stdout is redirected


def test_the_launcher_waits_for_the_app_and_leaves_ctrl_c_to_it(monkeypatch):
    """Windows' `execv` starts a new process and returns to the shell at once, so it must not be used."""
    handlers, commands = {}, []
    monkeypatch.setattr(run, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(run, "signal", SimpleNamespace(SIGINT=2, signal=handlers.__setitem__))
    monkeypatch.setattr(
        run, "subprocess", SimpleNamespace(call=lambda command: commands.append(command) or 7)
    )
    assert run.start(["judge"]) == 7
    assert commands == [[str(run.VENV / "Scripts" / "python.exe"), "-P", "-m", "yomiai", "judge"]]
    assert handlers[2](2, None) is None
