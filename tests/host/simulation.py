"""A bad network and a host that crashes. `python -m tests.host.simulation 1000` plays that many matches."""

import copy
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
from msgspec import structs

from tests.contract.playthrough import SCRIPTS
from tests.table.party import Party, scripted
from yomiai.catalog import GAMES
from yomiai.protocol import replies
from yomiai.store.matches import read_steps

FAULTY_MOVES = 250
CALM_STEPS = 200


class Broken(AssertionError):
    pass


def require(holds, promise):
    if not holds:
        raise Broken(promise)


class Simulation:
    def __init__(self, folder, game, seed, tally):
        self.dice, self.tally = Random(seed), tally
        self.party = party = Party(folder, seed=seed)
        rules, (_, settings) = GAMES[game], SCRIPTS[game]
        seats = self.dice.randint(rules.min_seats, min(rules.max_seats, 5))
        bots = self.dice.randrange(max(seats - 1, 1))
        party.tv.do("configure", game=game)
        self.relaxed = self.dice.random() < 0.3
        party.start(seats - bots, bots, self.relaxed, **self.dice.choice(settings))
        party.guest("Gran")
        self.in_flight = []  # of device, the connection it was sent on, and the request
        self.acknowledged = {}  # by seat, in the open step
        self.open = party.match

    def run(self):
        party = self.party
        moves = {self.send: 30, self.deliver: 30, self.watch: 12, self.wait: 10, self.reconnect: 10}
        moves |= {party.think: 8, self.drop: 4, self.lead: 5, self.crash: 1, self.talk: 2, self.eavesdrop: 6}
        for move in self.dice.choices(list(moves), list(moves.values()), k=FAULTY_MOVES):
            if not party.record.over:
                move()
                self.check_choices()
        self.tally["steps under faults"] += party.record.number
        self.finish()

    def device(self, connected=True):
        devices = [device for device in self.party.devices if bool(device.session) == connected]
        return self.dice.choice(devices) if devices else None

    def held(self):
        """Each person who is connected, with their device."""
        return [(d, person) for d in self.party.devices if d.session for person in d.session.people]

    def send(self):
        match = self.party.match
        for device, person in self.held():
            seat = match.seat_of(person)
            if match.step and seat in match.step.prompts and self.dice.random() < 0.6:
                choice = scripted(match, seat, self.dice.randrange(50))
                request = {"type": "choose", "person": person, "turn": match.turn, "choice": choice}
                copies = self.dice.choices((0, 1, 2), (1, 8, 1))[0]
                self.tally[("lost", "sent once", "repeated")[copies]] += 1
                self.in_flight += [(device, device.session, request)] * copies

    def deliver(self):
        self.dice.shuffle(self.in_flight)
        for _ in range(min(len(self.in_flight), self.dice.randint(1, 4))):
            device, session, request = self.in_flight.pop()
            if session is device.session:
                match = self.party.match
                reply = self.party.room.receive(session, msgspec.json.encode(request))
                self.tally["acknowledged" if isinstance(reply, replies.Ok) else reply.reason.key] += 1
                if isinstance(reply, replies.Ok):
                    require(request["turn"] == match.turn, "lost: a late choice landed in another turn")
                    self.acknowledged[match.seat_of(request["person"])] = request["choice"]
                self.check_choices()

    def talk(self):
        if device := self.device():
            device.move("say", text=f"secret {self.dice.random()}")
            device.move("predict", seat=self.dice.randrange(3))

    def watch(self):
        if self.party.match.reveal:
            self.party.tv.do("skip", turn=self.party.match.turn, beat=self.party.match.reveal.index)

    def wait(self):
        for _ in range(self.dice.choice((1, 1, 1, 1, 3, 12))):
            self.party.wait(3)
            self.check_choices()

    def drop(self):
        if device := self.device():
            self.tally["drops"] += 1
            device.drop()

    def reconnect(self):
        if device := self.device(connected=False):
            device.connect()

    def lead(self):
        person = self.dice.choice(self.party.devices).person
        kind = self.dice.choices(("resume", "pause", "lend", "go_on"), (20, 1, 1, 1))[0]
        self.party.tv.refusal(kind, person=person)

    def crash(self):
        self.tally["restarts"] += 1
        party = self.party
        party.restart()
        self.check_choices()
        for _ in party.devices[1:]:
            self.reconnect()
        if self.dice.random() < 0.7:
            party.tv.do("resume")

    def check_choices(self):
        """Each stands in its step and then in the saved result, whatever else happens."""
        party, was, match = self.party, self.open, self.party.match
        self.open = match
        self.tally["steps started over"] += was.clock.interrupted and not match.clock.interrupted
        found, expected = msgspec.to_builtins(self.standing(match), str_keys=True), self.acknowledged
        if match.record.number != was.record.number:
            with party.database.transaction() as sql:
                last = next(read_steps(sql, match.record.game, match.record.id, was.record.number + 1))
            found = msgspec.to_builtins(dict(last.choices), str_keys=True)
            self.acknowledged = {}
        for seat, choice in expected.items():
            kept = msgspec.json.encode(found.get(str(seat))) == msgspec.json.encode(choice)
            require(kept, "lost: an acknowledged choice is gone")

    def standing(self, match):
        return dict(match.record.choices)

    def eavesdrop(self):
        """What a device has been sent is what it would have been sent had all the secrets been others."""
        party, device = self.party, self.device() or self.party.tv
        table, match = party.room.table, party.match
        own = {match.seat_of(person) for person in device.session.people}
        people = {
            key: person if key in device.session.people else structs.replace(person, token="other")
            for key, person in table.people.items()
        }
        choices = {s: c if s in own else scripted(match, s, 51) for s, c in match.record.choices.items()}
        twin = copy.copy(party.room)
        twin._news = type(twin._news)(GAMES)  # so this also finds a section that has gone stale
        twin.table = replace(table, people=people).with_match(
            record=replace(match.record, seed=match.record.seed + 1, choices=choices),
            drafts={s: c if s in own else scripted(match, s, 52) for s, c in match.drafts.items()},
            notes=tuple(note for note in match.notes if own & {note.seat, note.to}),
        )
        device.fetch()
        sent, device.session.sent = device.session.sent, {}
        twin.news(device.session)
        self.tally["views compared"] += 1
        require(sent == device.session.sent, "leaked: a view depends on a secret")

    def finish(self):
        """Once everyone is back, each step must close by itself."""
        party = self.party
        while self.device(connected=False):
            self.reconnect()
        for device, person in self.held():
            device.do("take_back", person=person)
        party.tv.do("resume")
        for _ in range(CALM_STEPS):
            party.watch()
            if party.record.over:
                return
            require(party.tv["turn"]["pause"] is None, "stuck: paused with everyone here")
            party.play_step()
        # Every step has closed, but rules may allow endless play: in survival, shared wins create lives.
        self.tally["ended by the host"] += 1
        party.tv.do("end")


def simulate(folder, game, seeds):
    tally = Counter()
    for seed in seeds:
        simulation = Simulation(folder / f"{game}-{seed}", game, seed, tally)
        try:
            simulation.run()
        except AssertionError as error:
            error.add_note(f"with seed {seed}")
            raise
        finally:
            simulation.party.database.close()
        tally["matches"] += 1
    return tally


if __name__ == "__main__":
    for name in GAMES:
        with tempfile.TemporaryDirectory() as scratch:
            print(name, dict(simulate(Path(scratch), name, range(int(sys.argv[1])))))
