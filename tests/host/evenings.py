"""Whole evenings and careers, in which people do what people do and the host is killed at any moment.

Two to five people, some on one phone, let it sleep, lose its storage, rename themselves for a joke and leave
early, perhaps to come back. Three things must hold: an acknowledged choice is the one that is scored,
every profile keeps its own name and history, and every view of a result agrees.

`python -m tests.host.evenings 1000` plays that many, and a second number is the first seed.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import msgspec

from tests.contract.playthrough import SCRIPTS
from tests.host.evening_checks import EveningChecks
from tests.host.simulation import Simulation, require
from tests.table.party import NAMES, Device, Party, scripted
from yomiai.catalog import GAMES
from yomiai.table import lobby

MATCHES = 3
MOVES_A_MATCH = 60
MOVES_BETWEEN = 12
LONGEST_SLEEP = 240
ABSENT_MEMBER = "Gran"


class Evening(Simulation):
    """Under `serve` there is no screen, so whichever phone leads must do, and there may be none."""

    def __init__(self, folder, seed, tally):
        self.dice, self.tally = Random(seed), tally
        self.party = party = Party(folder, seed=seed)
        self.play_last_week()
        self.screen, self.relaxed = self.dice.random() < 0.5, self.dice.random() < 0.3
        party.run(party.context.new_table(owned=self.screen))
        self.owners = {}  # the profiles that belong on each device
        self.gone = []  # the profiles of those who have left
        for name in NAMES[: self.dice.randint(2, 5)]:
            shares = party.devices and self.dice.random() < 0.3
            device = party.devices[-1].join(name) if shares else party.guest(name)
            self.owners.setdefault(device, []).append(device.profile)
        self.tally[f"tables of {len(self.held())}"] += 1
        self.tally["shared devices"] += sum(len(profiles) > 1 for profiles in self.owners.values())
        self.checks = EveningChecks(party, tally)
        self.career = self.dice.random() < 0.15
        if self.career:
            career = party.context.new_career("sumo", "Ours")
            party.room.change(lambda table: lobby.bring_career(table, career))
        self.in_flight, self.acknowledged = [], {}

    def play_last_week(self):
        """So that the first two have a history, like the member who doesn't come tonight."""
        for name in (*NAMES[:2], ABSENT_MEMBER):
            self.party.guest(name)
        self.party.tv.do("start").do("end")
        self.party.devices.clear()

    def run(self):
        between = {self.leave: 1, self.come_back: 1}
        for _ in range(2 if self.career else MATCHES):
            self.suffer(MOVES_BETWEEN, between)
            self.begin()
            playing = {self.send: 20, self.deliver: 20, self.draft: 6, self.pass_on: 3, self.watch: 20}
            playing |= {self.talk: 3, self.party.think: 8, self.eavesdrop: 6, self.go_on: 5, self.lend: 2}
            self.suffer(MOVES_A_MATCH, playing, in_a_match=True)
            self.finish()
            self.checks.match(self.screens())
            if self.dice.random() < 0.3:
                self.kill()
                self.checks.match([self.party.tv])
        self.suffer(MOVES_BETWEEN, between)
        self.gather()
        self.take_back_the_jokes()
        self.checks.profiles(self.owners)
        self.end_the_night()
        self.tally["careers" if self.career else "evenings"] += 1

    def suffer(self, count, moves, *, in_a_match=False):
        troubles = {self.drop: 5, self.sleep: 3, self.reconnect: 12, self.forget: 3, self.answer: 6}
        weights = moves | troubles | {self.kill: 1, self.move_house: 1, self.rename: 2}
        for move in self.dice.choices(list(weights), list(weights.values()), k=count):
            if in_a_match and self.party.record.over:
                return
            move()
            self.check_seats()
            if in_a_match:
                self.check_choices()

    def seated(self):
        return [device for device in self.party.devices if device.session and device.session.people]

    def screens(self):
        return [self.party.tv, *self.seated()]

    def device(self, connected=True):
        devices = self.seated() if connected else [d for d in self.party.devices if not d.session]
        return self.dice.choice(devices) if devices else None

    def leader(self):
        return self.party.tv if self.screen else next((d for d in self.seated() if d["you"]["leads"]), None)

    def find_leader(self):
        while not (leader := self.leader()):
            self.reconnect()
            self.answer()
            self.wait()
        return leader

    def begin(self):
        """Whoever is asleep at the start has a seat all the same."""
        party, leader = self.party, self.find_leader()
        if not self.career:
            game = self.dice.choice(list(GAMES))
            settings = self.dice.choice(SCRIPTS[game][1])
            leader.do("lobby").do("configure", game=game).do("configure", settings=settings)
            while len(party.room.table.people) < 3 or self.dice.random() < 0.1:
                leader.do("add_bot")
            if self.dice.random() < 0.2:
                self.teach(leader)
        self.find_leader().do("configure", relaxed=self.relaxed).do("start")
        humans = party.room.table.humans
        waiting = sum(party.match.seat_of(person.id) is None for person in humans)
        require(not waiting or len(humans) > len(party.match.seats), "lost: someone who was away has no seat")
        self.tally["away at a start"] += len(humans) - len(self.held())
        self.open, self.acknowledged, self.in_flight = party.match, {}, []

    def teach(self, leader):
        leader.do("start", teach=True)
        for device, person in self.held()[1:]:
            device.do("ready", person=person)
        if before := self.party.tv["room"]["briefing"]:
            self.kill()
            self.tally["kills in the teaching"] += 1
            after = self.party.tv["room"]["briefing"]
            require(after and sorted(after["ready"]) == sorted(before["ready"]), "lost: the teaching")
        self.find_leader().do("lobby")

    def drop(self):
        if device := self.device():
            device.drop()
        return device

    def sleep(self):
        self.drop()
        self.tally["sleeps"] += 1
        for _ in range(self.dice.randrange(LONGEST_SLEEP // 4)):
            self.party.wait(4)
            if self.party.room.table.playing or self.acknowledged:
                self.check_choices()

    def wait(self):
        self.party.wait(4)

    def forget(self):
        if device := self.drop():
            self.tally["lost storage"] += 1
            device.tokens = []

    def kill(self):
        self.tally["kills"] += 1
        for device in self.seated():
            device.tokens = [held["token"] for held in device["you"]["people"]]
        self.party.restart()

    def move_house(self):
        """To a browser, a host at a new address is a stranger, for which it has kept nothing."""
        self.tally["new addresses"] += 1
        self.party.restart()
        for device in self.party.devices:
            device.tokens = []

    def reconnect(self):
        if device := self.device(connected=False):
            self.ask_for_seats(device.connect())

    def ask_for_seats(self, device):
        """A device asks for one seat at a time."""
        for profile in self.owners[device]:
            if device["you"]["claiming"] is None and profile not in self.profiles_on(device):
                require(profile in str(device["household"]), "lost: a face is not in the list")
                device.do("join", profile=profile)

    def profiles_on(self, device):
        return {self.party.room.table.people[person].profile for person in device.session.people}

    def answer(self):
        for _ in NAMES:
            while judge := next((d for d in self.screens() if d["you"]["claims"]), None):
                self.tally["claims approved"] += 1
                judge.do("approve", claim=judge["you"]["claims"][0]["claim"])
            for device in self.seated():
                self.ask_for_seats(device)

    def check_seats(self):
        shown = {claim["person"] for judge in self.screens() for claim in judge["you"]["claims"]}
        for device in (device for device in self.party.devices if device.session):
            require(
                self.profiles_on(device) <= {*self.owners[device]}, "profile: someone became someone else"
            )
            if not device.session.people:
                require(device["you"]["claiming"] in shown, "stuck: a claim that nobody is asked about")
            self.checks.holder(device)

    def send(self):
        super().send()
        self.in_flight = [sent for sent in self.in_flight if sent[0] in self.seated()]

    def draft(self):
        """One that the host has acknowledged counts like a choice."""
        match = self.party.match
        for device, person in self.dice.sample(self.held(), min(1, len(self.held()))):
            if match.step and (seat := match.seat_of(person)) in match.step.prompts:
                choice = scripted(match, seat, self.dice.randrange(50))
                if device.move("draft", person=person, choice=choice) is None:
                    self.tally["drafts"] += 1
                    self.acknowledged[seat] = choice

    def standing(self, match):
        return {**match.record.choices, **match.drafts}

    def pass_on(self):
        for device, person in self.held():
            if len(device.session.people) > 1 and self.party.room.table.playing and self.dice.random() < 0.5:
                device.move("pass_on", person=person)
                self.check_choices()

    def watch(self):
        if (match := self.party.match).reveal and (leader := self.leader()):
            leader.do("skip", turn=match.turn, beat=match.reveal.index)

    def go_on(self):
        if leader := self.leader():
            leader.do("resume")

    def lend(self):
        if (away := list(self.party.room.table.away)) and (leader := self.leader()):
            self.tally["stand-ins"] += leader.refusal("lend", person=self.dice.choice(away)) is None

    def rename(self):
        """To the absent member's name or a silly one, and perhaps back."""
        if held := self.held():
            device, person = self.dice.choice(held)
            who = self.party.room.table.people[person]
            self.tally["joke renames"] += 1
            device.refusal(
                "edit", person=person, name=self.dice.choice((ABSENT_MEMBER, "Poo")), face=who.face
            )
            if self.dice.random() < 0.5:
                device.refusal("edit", person=person, name=who.name, face=who.face)

    def leave(self):
        if not self.career and self.party.room.table.matches and len(held := self.held()) > 1:
            device, person = self.dice.choice(held)
            self.tally["leavers"] += 1
            self.gone.append(self.party.room.table.people[person].profile)
            self.owners[device].remove(self.gone[-1])
            device.do("leave", person=person)
            if not device.session.people:
                device.drop()
            if not self.owners[device]:
                self.party.devices.remove(device)

    def come_back(self):
        """Unless they had played nothing, and so weren't kept."""
        if self.gone and (profile := self.gone.pop()) in self.party.room.table.profiles:
            self.tally["leavers who came back"] += 1
            self.owners[self.party.guest(profile=profile)] = [profile]

    def gather(self):
        for _ in self.party.devices:
            self.reconnect()
        self.answer()
        require(len(self.seated()) == len(self.party.devices), "stuck: someone can't get back in")
        require(self.leader(), "stuck: nobody leads")

    def finish(self):
        party = self.party
        self.gather()
        screen, party.tv = party.tv, self.leader()
        if not party.record.over:
            self.stand_in_for_waiting_claims()
            super().finish()
        party.tv, self.acknowledged = screen, {}
        self.tally["matches"] += 1

    def stand_in_for_waiting_claims(self):
        """A shared phone that loses its storage gets only one seat back until the hand of cards is over."""
        table = self.party.room.table
        for device in (
            device for device in self.seated() if device.session.claim_allowed and device.session.claiming
        ):
            for who in table.humans:
                if (
                    who.profile in self.owners[device]
                    and who.id in table.away
                    and who.id in table.match.seats
                ):
                    self.party.tv.do("lend", person=who.id)

    def take_back_the_jokes(self):
        while changes := self.leader()["may"]["changes"]:
            self.leader().press(changes[-1]["actions"][-1])

    def end_the_night(self):
        party = self.party
        self.leader().do("finish")
        while (part := party.tv["show"]["finale"])["kind"] != "goodbye":
            if self.dice.random() < 0.15:
                self.kill()
                self.tally["kills in the finale"] += 1
                require(party.tv["show"]["finale"] == part, "lost: the finale")
                self.gather()
            if self.dice.random() < 0.1:
                self.come_back()
            self.checks.finale(self.screens())
            self.leader().do("finish", part=part["index"])
        self.checks.evening(self.screens(), next_week=lambda: Device(party).connect())


def simulate(folder, seeds):
    tally = Counter()
    for seed in seeds:
        evening = Evening(folder / str(seed), seed, tally)
        try:
            evening.run()
        except AssertionError as error:
            error.add_note(f"with seed {seed}")
            raise
        finally:
            evening.party.database.close()
    return tally


if __name__ == "__main__":
    count, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as scratch:
        print(msgspec.json.encode(simulate(Path(scratch), range(first, first + count))).decode())
