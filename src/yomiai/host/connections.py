"""The connections to a table: who is let in, and which people each holds."""

from hmac import compare_digest

from yomiai import __version__
from yomiai.core.text import Refusal, text
from yomiai.host.rate_limits import Guesses
from yomiai.host.session import Session
from yomiai.protocol import PROTOCOL
from yomiai.protocol import requests as rq
from yomiai.table.model import Person, Table


def _same(secret: str, given: str) -> bool:
    return bool(secret) and compare_digest(secret.encode(), given.encode())


class Connections:
    def __init__(self) -> None:
        self.sessions: list[Session] = []
        self._guesses = Guesses()
        self._untold: dict[int, Person] = {}  # lost their seat while away, and are told on reconnecting

    def people(self) -> set[int]:
        return {person for session in self.sessions for person in session.people}

    def sharing(self) -> tuple[frozenset[int], ...]:
        return tuple(frozenset(s.people) for s in self.sessions if len(s.people) > 1)

    def at_host(self) -> frozenset[int]:
        return frozenset(person for session in self.sessions if session.owner for person in session.people)

    def device_of(self, person: int) -> Session:
        for session in self.sessions:
            if person in session.people:
                return session
        raise Refusal("refuse.not_connected")

    def greet(self, table: Table, session: Session, hello: rq.Hello, now: float) -> None:
        if hello.protocol != PROTOCOL:
            raise Refusal("refuse.protocol", host=__version__, protocol=PROTOCOL)

        def shown(person: Person) -> bool:
            return any(_same(person.token, given) for given in hello.tokens)

        known = list(filter(shown, table.people.values()))
        if not (known or session.owner):
            if not hello.code:
                raise Refusal("refuse.code_needed")
            self._guesses.check(session.address, now)
            if not _same(table.code, hello.code):
                self._guesses.count(session.address, now)
                raise Refusal("refuse.code")
        session.greeted, session.patches = True, hello.patches
        for person in known:
            self.hand(person, session)
        for person in list(filter(shown, self._untold.values())):
            del self._untold[person.id]
            if person.id not in session.people:
                session.notify(text("notice.seat_taken", name=person.name))

    def hand(self, person: Person, session: Session) -> None:
        """Puts a person on this connection and off any other, whose late messages are then refused."""
        for other in self.sessions:
            if person.id in other.people:
                other.people.remove(person.id)
                other.notify(text("notice.seat_moved", name=person.name))
        session.people = sorted([*session.people, person.id])
        session.notice = None

    def move(self, person: Person, session: Session) -> None:
        """Moves a seat to another device, and tells everyone. `person` still has the old, revoked token."""
        if person.id not in self.people():
            self._untold[person.id] = person
        for other in self.sessions:
            other.notify(text("notice.back" if person.left else "notice.seat_taken", name=person.name))
        self.hand(person, session)

    def report(self, before: Table, after: Table, asker: Session, request: rq.Request) -> None:
        """Tells the others that a match was abandoned, or the asker that a change awaits approval."""
        if isinstance(request, rq.Lobby) and before.playing:
            names = [before.people[person].name for person in asker.people]
            who = names[0] if len(names) == 1 else text("who.host" if asker.owner else "who.someone")
            for session in self.sessions:
                if session is not asker:
                    session.notify(text("notice.abandoned", name=who))
        if after.changes_asked > before.changes_asked and not after.changes[-1].made:
            asker.notify(text("notice.change_asked"))

    def report_new_leader(self, before: Table, after: Table) -> None:
        if after.leader is not None and after.leader != before.leader and len(after.humans) > 1:
            for session in self.sessions:
                session.notify(text("notice.leads", name=after.people[after.leader].name))

    def forget_the_removed(self, table: Table) -> None:
        for session in self.sessions:
            if any(person not in table.people for person in session.people):
                session.people = [person for person in session.people if person in table.people]
                session.notify(text("notice.removed"))
            if session.claiming not in table.people or session.claiming in session.people:
                session.claiming = None
