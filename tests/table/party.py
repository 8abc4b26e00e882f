"""A real room on a real save file, with a clock that moves when told and devices that speak the protocol."""

import json
from dataclasses import replace
from random import Random

import pytest
from msgspec import structs, to_builtins
from msgspec.json import decode

from tests.contract.playthrough import SCRIPTS
from yomiai.catalog import GAMES
from yomiai.core.bots import Decision
from yomiai.core.chance import Chance
from yomiai.core.patches import patched
from yomiai.games.beauty.game import Beauty
from yomiai.host.bot_jobs import pending_bot_jobs
from yomiai.host.context import HostContext
from yomiai.host.room import Room
from yomiai.protocol import PROTOCOL, replies
from yomiai.store.database import Database
from yomiai.store.tables import TableStore
from yomiai.table import flow

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed")


def rigged(**opening):
    """Beauty Contest, from an opening state of our choosing."""

    class Rigged(Beauty):
        def start(self, settings, seats):
            return structs.replace(super().start(settings, seats), **opening)

    return {"beauty": Rigged()}


def scripted(match, seat, salt=0):
    """A legal choice in any game."""
    choose, _ = SCRIPTS[match.record.game.id]
    return choose(match.record.state, seat, match.step.prompts[seat], Chance(0, match.record.number + salt))


class Device:
    def __init__(self, party, *, owner=False):
        self.party, self.owner = party, owner
        self.session, self.person, self.tokens = None, None, []
        self.heard, self._sections = [], {}

    def open(self, address=""):
        self.session = self.party.room.open(lambda: None, owner=self.owner, address=address)
        return self

    def connect(self, **fields):
        code = self.party.room.table.code
        return self.open().do("hello", protocol=PROTOCOL, code=code, tokens=self.tokens, **fields)

    def drop(self):
        self.tokens = [self.party.room.table.people[person].token for person in self.session.people]
        self.party.room.close(self.session)
        self.session = None

    def refusal(self, kind, **fields):
        """The key of the reason, or None if it was done."""
        reply = self.party.room.receive(
            self.session, json.dumps({"type": kind, **to_builtins(fields)}).encode()
        )
        return reply.reason.key if isinstance(reply, replies.Refused) else None

    def do(self, kind, **fields):
        assert (refused := self.refusal(kind, **fields)) is None, refused
        return self

    def join(self, name="", **fields):
        self.do("join", name=name, **fields)
        self.person = next(reversed(self.party.room.table.people))
        self.tokens = [self.party.room.table.people[person].token for person in self.session.people]
        return self

    def answer(self, allow=True):
        """Answers the one claim that this device is shown."""
        (shown,) = self["you"]["claims"]
        return self.do("approve", claim=shown["claim"], allow=allow)

    def press(self, action):
        """Sends the request of a button in the section `may`."""
        fields = dict(action["request"])
        return self.do(fields.pop("type"), **fields)

    def answer_change(self, name="allow"):
        """Allows, denies or undoes the latest lasting change that this device is shown."""
        return self.press(next(a for a in self["may"]["changes"][-1]["actions"] if a["name"] == name))

    @property
    def profile(self):
        return self.party.room.table.people[self.person].profile

    def move(self, kind, **fields):
        return self.refusal(kind, **{"person": self.person, "turn": self["turn"]["id"], **fields})

    def write(self, *numbers):
        assert self.move("choose", choice=numbers) is None

    def fetch(self):
        if self.session and (news := self.party.room.news(self.session)):
            self.heard.append(news)
            state = decode(news)
            mended = {name: patched(self._sections[name], p) for name, p in state.pop("patch", {}).items()}
            self._sections |= state | mended

    def __getitem__(self, section):
        self.fetch()
        return self._sections[section]

    @property
    def me(self):
        return next(held for held in self["you"]["people"] if held["person"] == self.person)


class Party:
    def __init__(self, folder, *, games=GAMES, seed=1, bots=None, **kind):
        self.folder, self.now = folder, 1000.0
        self.context = HostContext(games, lambda game: bots, Random(seed))
        self._open_store()
        self.run(self.context.new_table(**kind))
        self.devices = []

    def _open_store(self):
        self.database = Database(self.folder)
        with self.database.transaction() as sql:
            sql.execute(
                "PRAGMA synchronous = OFF"
            )  # no test cuts the power, and waiting for the disk is slow
        self.store = TableStore(self.database, self.context.games)

    def run(self, table):
        self.room = Room(self.context, self.store, table, lambda: self.now)
        self.tv = Device(self, owner=table.owned).connect()

    def restart(self):
        """As after a crash: the room has no last word, and only the file is left."""
        self.database.close()
        self._open_store()
        for device in self.devices:
            device.session = None
        self.run(self.store.take(self.room.table.id))

    def reseed(self, seed):
        self.room.table = self.room.table.with_match(record=replace(self.record, seed=seed))

    def guest(self, name="", **fields):
        self.devices.append(Device(self).connect().join(name, **fields))
        return self.devices[-1]

    def start(self, people=3, bots=0, relaxed=False, **settings):
        guests = [self.guest(name) for name in NAMES[:people]]
        for _ in range(bots):
            self.tv.do("add_bot", level="easy")
        self.tv.do("configure", settings=settings, relaxed=relaxed).do("start")
        self.watch()
        return guests

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            due = flow.next_due(self.room.table, self.now) or end
            self.now = min(end, self.now + 4, due if due > self.now else end)
            self.room.tick()

    def think(self):
        while jobs := pending_bot_jobs(self.room.table):
            bots = self.context.bots(self.record.game.id)
            self.room.bots_decided(
                [
                    (t, t.think(bots) if bots else Decision(scripted(self.match, t.observation.seat)))
                    for t in jobs
                ]
            )
            if self.match.reveal:
                return

    def watch(self):
        """Skip through the reveal."""
        while self.match.reveal:
            self.tv.do("skip", turn=self.match.turn, beat=self.match.reveal.index)

    def play_step(self):
        """Everyone who is connected and asked answers, and the step closes."""
        number = self.record.number
        for device in self.devices:
            for person in device.session.people if device.session else ():
                seat = self.match.seat_of(person)
                if self.record.number == number and seat in self.match.step.prompts:
                    device.do(
                        "choose", person=person, turn=self.match.turn, choice=scripted(self.match, seat)
                    )
        self.think()
        if self.room.table.solo and self.record.number == number:  # where a prediction is waited for
            self.tv.do("skip", turn=self.match.turn, beat=-1)
        for _ in range(200):
            if self.record.number == number:
                self.wait(1)
        assert self.record.number > number

    def play_out(self):
        self.watch()
        while not self.record.over:
            self.play_step()
            self.watch()

    @property
    def match(self):
        return self.room.table.match

    @property
    def record(self):
        return self.match.record

    @property
    def played(self):
        """Beauty Contest's rounds, as resolved."""
        return self.record.state.history


@pytest.fixture
def make_party(tmp_path):
    made = []

    def make(**options):
        made.append(Party(**{"folder": tmp_path / str(len(made)), **options}))
        return made[-1]

    yield make
    for party in made:
        party.database.close()


@pytest.fixture
def party(make_party):
    return make_party()
