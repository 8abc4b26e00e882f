"""A real host on loopback, whose clock moves only when a test moves it."""

import asyncio
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from random import Random

import msgspec
from msgspec import structs

from tests.phone.driver import PATIENCE_MS, Phone
from yomiai.catalog import GAMES
from yomiai.core.bots import Decision
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.host.context import HostContext
from yomiai.host.network.server import listening
from yomiai.host.room import Room
from yomiai.protocol import LOOPBACK, PROTOCOL
from yomiai.services.hosting import new_evening
from yomiai.services.workspace import Workspace
from yomiai.table import flow, turns


def plain_choice(game, prompt, seat):
    if game == "culprit":
        return prompt.targets[seat % 2 - 1]
    if game == "sumo":
        return tuple(sheet.builds[(seat + sheet.wrestler) % 3].entry for sheet in prompt.wrestlers)
    allowed = [n for n in range(prompt.lowest, 101) if n not in prompt.banned]
    return tuple(allowed[(40 + 3 * seat + 9 * i) % len(allowed)] for i in range(prompt.count))


class Night:
    """Guests, each on a connection of their own that the test plays, fill the other seats."""

    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder
        self.now, self.port, self.seed = 5000.0, 0, 7
        self.phones: list[Phone] = []
        self.room = None
        self._serving = AsyncExitStack()

    async def serve(self, name=None):
        """Start the host. A second time, it resumes from what it saved."""
        context = HostContext(GAMES, lambda game: None, Random(self.seed))
        self.workspace = self._serving.enter_context(closing(Workspace(self.folder, context, print)))
        store = self.workspace.store
        table = store.take(self.table.id) if self.room else new_evening(self.workspace, owned=False)
        self.room = Room(context, store, table, lambda: self.now)
        self._screen, self._guests = self.room.open(lambda: None, owner=True), {}
        self.ask("hello", protocol=PROTOCOL)
        self.port = await self._serving.enter_async_context(listening(self.room, LOOPBACK, self.port, name))

    async def next_week(self):
        """A new table on the same computer."""
        await self.stop()
        self.room, self.seed = None, self.seed + 1
        await self.serve()

    def screen_off(self):
        """As under `serve`, where the host has no screen to answer from."""
        self.room.close(self._screen)

    async def stop(self):
        await self._serving.aclose()

    @property
    def table(self):
        return self.room.table

    @property
    def match(self):
        return self.table.match

    async def blank_phone(self, **options):
        self.phones.append(await Phone.new(self.browser, **options))
        return self.phones[-1]

    async def phone(self, name=None, *, script=None, watching=False, **options):
        phone = await self.blank_phone(**options)
        if script:
            await phone.page.add_init_script(script)
        await phone.visit(self.port, self.table.code)
        if name:
            await phone.join(name, watching=watching)
        return phone

    def ask(self, kind, **fields):
        """From the host's screen, or from the guest whose own business it is."""
        own = kind in ("edit", "leave", "take_back", "choose", "draft", "say", "predict", "ready", "react")
        self._send(self._guests[fields["person"]] if own else self._screen, kind, **fields)

    def _send(self, session, kind, **fields):
        reply = self.room.receive(session, msgspec.json.encode({"type": kind, **fields}))
        assert not hasattr(reply, "reason"), reply

    def guests(self, *names):
        for name in names:
            session = self.room.open(lambda: None)
            self._send(session, "hello", protocol=PROTOCOL, code=self.table.code)
            self._send(session, "join", name=name)
            self._guests[session.people[0]] = session

    def guests_choose(self):
        """Bots too: their thinking is not under test here."""
        for seat, prompt in self.match.step.prompts.items():
            player = self.match.players[seat]
            choice = plain_choice(self.match.record.game.id, prompt, seat)
            if self.table.bot_level(seat):
                self.room.table = turns.decide(self.table, seat, Decision(choice))
            elif player.id in self._guests:
                self.room.table = turns.choose(self.table, player.id, self.match.turn, choice)
        self.room.bots_decided([])

    def everyone_chooses(self):
        """For the phones' people too, unless they have chosen."""
        for seat, prompt in self.match.step.prompts.items():
            if seat not in self.match.record.choices:
                choice = plain_choice(self.match.record.game.id, prompt, seat)
                self.room.table = turns.decide(self.table, seat, Decision(choice))
        self.room.table = self.table.with_match(by_bots=frozenset())
        self.room.bots_decided([])

    def start(self, *rules, **state):
        """Start a match with these rules already in force, and open its first round."""
        self.ask("start")
        if rules or state:
            first = structs.replace(
                self.match.record.state, drawn=tuple(map(Rule, rules)), round=None, **state
            )
            self.room.table = self.table.with_match(record=replace(self.match.record, state=first))
        self.room.tick()
        self.to_next_step()

    def wait(self, seconds):
        """In small steps, or the host would take it for sleep."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + 2)
            self.room.tick()

    def next_moment(self):
        self.wait(flow.next_due(self.table, self.now) - self.now)

    def to_next_step(self):
        while self.match.reveal:
            self.next_moment()

    def close_round(self):
        self.guests_choose()
        while not self.match.reveal:
            self.next_moment()

    def to_beat(self, kind):
        while self.match.reveal.beats[self.match.reveal.index].kind != kind:
            self.next_moment()

    def to_part(self, kind):
        """Of the finale."""
        coming = [frame.kind for frame in self.table.finale.frames[self.table.finale.at :]]
        assert kind in coming, coming
        while self.table.finale.frame.kind != kind:
            self.wait(1)

    async def playing(self, *rules, **options):
        """Hana, who leads and has seat 0, at the keypad against two guests."""
        hana = await self.phone("Hana", **options)
        self.guests("Ren", "Mum")
        self.start(*rules)
        await hana.on("turn")
        return hana


async def until(condition):
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
