"""Claims: a device's request for the seat of someone already at the table, and who must approve it."""

from itertools import count

from yomiai.core.text import Refusal
from yomiai.host.rights import check_space, leads
from yomiai.host.session import Session
from yomiai.table import presence
from yomiai.table.model import Table


class Claims:
    def __init__(self, sessions: list[Session]) -> None:
        self._sessions = sessions
        self._numbers = count(1)

    def make(self, table: Table, session: Session, person: int | None) -> None:
        """Records a connection's claim to a person's seat. None, or a person that it has, withdraws it."""
        if person in session.people:
            person = None
        if person is not None:
            check_space(session)
            if table.person(person).level:
                raise Refusal("refuse.is_bot")
        if person != session.claiming:
            session.claim, session.claim_allowed = next(self._numbers), False
        session.claiming, session.notice = person, None

    def put_to(self, table: Table, session: Session) -> dict[int, int]:
        """Returns the claims that this connection may answer, as {claim number: person claimed}."""
        return {
            claimant.claim: claimant.claiming
            for claimant in self._sessions
            if claimant.claiming and session in self._approvers(table, claimant)
        }

    def awaited_by(self, table: Table, claimant: Session) -> int | None:
        """The person whose yes a claim awaits. None for a screen that holds nobody."""
        judges = self._approvers(table, claimant) if claimant.claiming else []
        people = [person for judge in judges for person in judge.people]
        return next((p for p in (claimant.claiming, table.leader, *people) if p in people), None)

    def claimant(self, table: Table, judge: Session, claim: int) -> Session:
        for claimant in self._sessions:
            if claimant.claim == claim and claimant.claiming:
                if judge in self._approvers(table, claimant):
                    return claimant
                connected = claimant.claiming not in table.away
                raise Refusal(
                    "refuse.seat_in_use" if connected and leads(table, judge) else "refuse.not_leader"
                )
        raise Refusal("refuse.no_claim" if leads(table, judge) or judge.people else "refuse.not_leader")

    def allowed(self, table: Table) -> list[Session]:
        """Lists the connections whose claim was approved, or has nobody to approve it."""
        return [s for s in self._sessions if s.claiming in table.people and not self._approvers(table, s)]

    def _approvers(self, table: Table, claimant: Session) -> list[Session]:
        """Lists the connections that may approve a claim.

        That is the claimed person's own device. If it is away, it is the leader's, or else the next in
        line's.
        """
        if claimant.claim_allowed:
            return []
        if own := [session for session in self._sessions if claimant.claiming in session.people]:
            return own
        if leaders := [session for session in self._sessions if session.greeted and leads(table, session)]:
            return leaders
        others = [session for session in self._sessions if session is not claimant]
        return [s for person in presence.in_line(table) for s in others if person.id in s.people][:1]


def would_see_two_hands(table: Table, device: Session, newcomer: int) -> bool:
    """Whether the device is playing a hand in which `newcomer` has a secret card too."""
    match = table.playing
    if match is None:
        return False

    def has_secret(person: int) -> bool:
        seat = match.seat_of(person)
        return seat is not None and match.record.game.private(match.shown, seat) is not None

    return has_secret(newcomer) and any(map(has_secret, device.people))
