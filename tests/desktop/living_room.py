"""A family around the real window. Their phones are sessions of its table, whose clock a test moves."""

from contextlib import contextmanager

import msgspec

from tests.phone.night import plain_choice
from yomiai.core.bots import Decision
from yomiai.protocol import PROTOCOL
from yomiai.services import hosting
from yomiai.table import turns


class LivingRoom:
    def __init__(self, monkeypatch):
        self.now = 5000.0
        self.robot = None
        self._answered = None
        self.phones = {}  # sessions, by the name of their owner
        monkeypatch.setattr(hosting, "host_clock", lambda: self.now)

    @property
    def room(self):
        return self.robot.desktop.session.tables.room

    @property
    def table(self):
        return self.room.table

    def tap(self, phone, kind, **fields):
        self._send(self.phones[phone], kind, **fields)

    def join(self, phone, **fields):
        """Someone scans the code. They type the phone's name as theirs, unless they tap a `profile`."""
        self.phones[phone] = self.room.open(lambda: None)
        self.tap(phone, "hello", protocol=PROTOCOL, code=self.table.code)
        self.tap(phone, "join", **(fields if "profile" in fields else {"name": phone, "new": True, **fields}))

    @contextmanager
    def asleep(self, phone):
        tokens = [self.table.people[person].token for person in self.phones[phone].people]
        self.room.close(self.phones[phone])
        yield
        self.phones[phone] = self.room.open(lambda: None)
        self.tap(phone, "hello", protocol=PROTOCOL, code=self.table.code, tokens=tokens)

    def tap_ready(self):
        for phone, session in self.phones.items():
            for person in session.people:
                self.tap(phone, "ready", person=person)

    def choose(self):
        """Everyone who is asked chooses, the bots too. Whoever may only predict passes their device on."""
        with self.room.lock:
            match = self.table.match
            if (match.record.id, match.turn) == self._answered:
                return
            self._answered = match.record.id, match.turn
            devices = {person: session for session in self.room.sessions for person in session.people}
            for seat, prompt in match.step.prompts.items():
                choice, person = plain_choice(match.record.game.id, prompt, seat), match.seats[seat]
                if person in devices:
                    self._send(devices[person], "choose", person=person, turn=match.turn, choice=choice)
                elif self.table.match.turn == match.turn:
                    self.room.table = turns.decide(self.table, seat, Decision(choice))
            self.room.bots_decided([])
            while (now := self.table.match) and now.turn == match.turn and now.step and now.queue.holders:
                person = next(iter(now.queue.holders))
                self._send(devices[person], "pass_on", person=person, turn=match.turn)

    def _send(self, session, kind, **fields):
        reply = self.room.receive(session, msgspec.json.encode({"type": kind, **fields}))
        assert not hasattr(reply, "reason"), reply

    def wait_for_a_change(self):
        """Moves the clock to whatever is due next, in steps that the host won't take for sleep."""
        due = self.room.next_due(self.now)
        assert due is not None, "nothing is going to happen"
        while True:
            self.now = max(self.now, min(due, self.now + 2))
            self.room.tick()
            if self.now >= due:
                return

    async def shown(self):
        """Returns when the window has all that the host has to tell it."""
        connection, answered = self.robot.desktop.table.connection, []
        self.robot.desktop.table.replied.connect(heard := lambda number, _: answered.append(number))
        number = connection.send({"type": "ping"})
        await self.robot.until(lambda: number in answered, "the host")
        self.robot.desktop.table.replied.disconnect(heard)
