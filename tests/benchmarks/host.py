"""A full table beside a bare echo: `python tests/benchmarks/host.py [latency] [reactions] [memory]`.

It runs on Linux only, and `reactions` needs a display, such as `xvfb-run` gives.
The host, the echo, the 16 players and the 50 spectators are four processes on the loopback address.
"""

import asyncio
import json
import os
import random
import re
import sqlite3
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path
from subprocess import PIPE, Popen

import aiohttp
from aiohttp import web

SEATS, SPECTATORS = 16, 50
ROUNDS = int(os.environ.get("YOMIAI_ROUNDS", "100"))  # of each pattern
PATTERNS = {"all at once": 0, "within 0.25 s": 0.25}
MOST_RATIO = 2.5
MATCHES, WARM_UP, MOST_GROWTH = 100, 10, 0.05


async def run_host(folder, early_close):
    from yomiai.catalog import GAMES, PACKAGES
    from yomiai.host.context import HostContext
    from yomiai.host.network.server import listening
    from yomiai.host.room import Room
    from yomiai.host.runner import Runner, host_clock
    from yomiai.store.database import Database
    from yomiai.store.tables import TableStore
    from yomiai.table import flow

    flow.EARLY_CLOSE_SECONDS = float(early_close)  # only shortens the idle time after a round's last answer
    context = HostContext(GAMES, lambda game: PACKAGES[game].bots())
    room = Room(
        context, TableStore(Database(Path(folder)), GAMES), context.new_table(owned=False), host_clock
    )
    Runner(room)
    async with listening(room, "127.0.0.1", 0) as port:
        await announce(port, room.table.code)


async def run_window(folder):
    from yomiai.client.address import read_address
    from yomiai.desktop.robot import Robot
    from yomiai.desktop.window import Desktop
    from yomiai.table import flow

    flow.EARLY_CLOSE_SECONDS = 0.1
    async with Desktop(Path(folder), "127.0.0.1") as desktop:
        robot = Robot(desktop)
        await robot.click("tv")
        await robot.see("lobby")
        address, code = read_address(desktop.address.url)
        await announce(address.rpartition(":")[2], code)


async def run_echo(folder):
    sql = sqlite3.connect(Path(folder) / "echo.sqlite3")
    sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE said (body)")

    async def echo(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        async for message in socket:
            if '"react"' not in message.data:  # which the host doesn't save either
                with sql:
                    sql.execute("INSERT INTO said VALUES (?)", (message.data,))
            await socket.send_str(message.data)
        return socket

    app = web.Application()
    app.router.add_get("/socket", echo)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    await announce(runner.addresses[0][1], "none")


async def run_spectators(port, code, reacting=""):
    async with aiohttp.ClientSession() as http:
        clients = [await Client.join(http, port, code, f"Fan {n}", watching=True) for n in range(SPECTATORS)]
        fans = [asyncio.create_task(react(client)) for client in clients if reacting]
        await announce(len(fans))


async def react(client):
    """About once a second, which is as often as the host shows anyone's."""
    dice = random.Random(client.person)
    while True:
        await asyncio.sleep(dice.uniform(0.5, 1.5))
        await client.ask(type="react", person=client.person, reaction="happy")


async def announce(*words):
    print(*words, flush=True)
    await asyncio.Event().wait()


class Client:
    """Parses news only when asked: each real device has a processor of its own for that."""

    @classmethod
    async def join(cls, http, port, code, name, watching=False):
        self = cls()
        self.socket = await http.ws_connect(f"http://127.0.0.1:{port}/socket")
        self.unread, self.state, self.news, self.watching = [], {}, asyncio.Event(), watching
        self.replies = asyncio.Queue()
        self.reader = asyncio.create_task(self.read())
        self.asking, self.person = asyncio.Lock(), name if code == "none" else None
        await self.ask(type="hello", protocol=1, code=code)
        await self.ask(type="join", name=name, watching=watching)
        if self.person is None:
            state = await self.until(lambda state: state["you"]["people"])
            self.person = state["you"]["people"][0]["person"]
        return self

    async def read(self):
        async for message in self.socket:
            if not message.data.startswith('{"type":"state"'):
                self.replies.put_nowait((time.perf_counter(), message.data))
            elif not (self.watching and self.person):
                self.unread.append(message.data)
                self.news.set()

    async def ask(self, **request):
        """Returns the seconds from submit to acknowledgement."""
        raw, sent = json.dumps(request), time.perf_counter()
        async with self.asking:
            await self.socket.send_str(raw)
            received, reply = await self.replies.get()
        if "refuse.too_fast" in reply and request["type"] != "choose":
            await asyncio.sleep(0.1)
            return await self.ask(**request)
        assert '"refused"' not in reply, reply
        return received - sent

    async def until(self, condition):
        while True:
            self.news.clear()
            while self.unread:
                self.state |= json.loads(self.unread.pop(0))
            if self.state and condition(self.state):
                return self.state
            await self.news.wait()


class Bench:
    def __init__(self, stack):
        self.stack, self.dice, self.turn, self.matches = stack, random.Random(0), None, 0

    async def spawn(self, *args):
        child = await asyncio.to_thread(Popen, [sys.executable, __file__, *args], stdout=PIPE)
        self.stack.enter_context(child)
        self.stack.callback(child.kill)
        return child.pid, (await asyncio.to_thread(child.stdout.readline)).decode().split()

    async def seat(self, role, *args, reacting=False):
        pid, (port, code) = await self.spawn(
            role, self.stack.enter_context(tempfile.TemporaryDirectory()), *args
        )
        http = await self.stack.enter_async_context(aiohttp.ClientSession())
        players = [await Client.join(http, port, code, f"Player {n}") for n in range(SEATS)]
        await players[0].ask(type="configure", playlist=False)
        await players[0].ask(type="configure", game="beauty", settings={"rounds": "12"})
        await self.spawn("spectators", port, code, "yes" * reacting)
        for player in players if reacting else ():
            self.stack.callback(asyncio.create_task(react(player)).cancel)
        return pid, players

    async def next_round(self, players):
        """Skips the reveal, starts a match if need be, and returns each player's request."""
        leader = players[0]
        while True:
            state = await leader.until(lambda s: not s["turn"] or s["turn"]["id"] != self.turn)
            turn = state["turn"]
            if turn and not turn["beat"]:
                break
            if turn:
                await leader.ask(type="skip", turn=turn["id"], beat=turn["beat"]["index"])
            else:
                self.matches += 1
                await leader.ask(type="start")
            await leader.until(lambda s, seen=turn: s["turn"] != seen)
        self.turn, requests = turn["id"], []
        for player in players:
            state = await player.until(lambda s: s["turn"] == turn)
            (me,) = state["you"]["people"]
            allowed = [n for n in range(me["prompt"]["lowest"], 101) if n not in me["prompt"]["banned"]]
            choice = self.dice.choices(allowed, k=me["prompt"]["count"])
            requests.append({"type": "choose", "person": me["person"], "turn": self.turn, "choice": choice})
        return requests


async def submit(players, requests, delays):
    async def one(player, request, delay):
        await asyncio.sleep(delay)
        return await player.ask(**request)

    return await asyncio.gather(*map(one, players, requests, delays))


async def latency(bench):
    return await compare(bench, await bench.seat("host", "0.1"), await bench.seat("echo"))


async def reactions(bench):
    """The window hosts, as a TV, and all 66 people react throughout, at the echo too."""
    return await compare(bench, *[await bench.seat(role, reacting=True) for role in ("window", "echo")])


async def compare(bench, host, echo):
    tables = {"host": host[1], "echo": echo[1]}
    times = {(pattern, name): [] for pattern in PATTERNS for name in tables}
    for _ in range(ROUNDS):
        for pattern, spread in PATTERNS.items():
            requests = await bench.next_round(tables["host"])
            delays = [bench.dice.uniform(0, spread) for _ in requests]
            for name in ("echo", "host"):  # in this order, so that the host's reveal doesn't slow the echo
                await asyncio.sleep(0.05)
                times[pattern, name] += await submit(tables[name], requests, delays)
    ratios = []
    for pattern in PATTERNS:
        p99 = {}
        for name in tables:
            sample = sorted(1000 * seconds for seconds in times[pattern, name])
            median, p99[name] = sample[len(sample) // 2], sample[len(sample) * 99 // 100]
            print(f"{pattern}, {name}: median {median:.2f} ms, p99 {p99[name]:.2f} ms, of {len(sample)}")
        ratios.append(p99["host"] / p99["echo"])
        print(f"{pattern}: p99 is {ratios[-1]:.2f} times the echo's")
    return max(ratios) <= MOST_RATIO


async def memory(bench):
    pid, players = await bench.seat("host", "0")
    resident = {}
    while bench.matches <= MATCHES:
        requests = await bench.next_round(players)
        status = await asyncio.to_thread(Path(f"/proc/{pid}/status").read_text)
        resident.setdefault(bench.matches - 1, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024)
        await submit(players, requests, [0] * SEATS)
    for played in (1, WARM_UP, MATCHES // 2, MATCHES):
        print(f"resident after {played} matches: {resident[played]:.1f} MiB")
    return resident[MATCHES] <= resident[WARM_UP] * (1 + MOST_GROWTH)


async def main(*names):
    children = {"host": run_host, "echo": run_echo, "spectators": run_spectators}
    if names and names[0] in children:
        await children[names[0]](*names[1:])
    held = []
    for measure in (latency, reactions, memory):
        if not names or measure.__name__ in names:
            async with AsyncExitStack() as stack:
                held.append(await measure(Bench(stack)))
    return 0 if all(held) else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["window"]:
        from yomiai.desktop.loop import run_with_qt

        run_with_qt(run_window(sys.argv[2]))
    sys.exit(asyncio.run(main(*sys.argv[1:])))
