"""Lets people join the table, and moves a seat from one device to another."""

from collections.abc import Callable

from msgspec import structs

from yomiai.core.names import checked_face, checked_name
from yomiai.core.people import MOST_PROFILES, Profile, id_from_identity
from yomiai.core.text import Refusal, text
from yomiai.host.claims import Claims, would_see_two_hands
from yomiai.host.connections import Connections
from yomiai.host.context import HostContext
from yomiai.host.rights import check_space
from yomiai.host.session import Session
from yomiai.protocol import requests as rq
from yomiai.table import membership, presence
from yomiai.table.model import Table


class Joining:
    """Handles joins and claims. A device gets a seat only after `commit` has saved the new table."""

    def __init__(
        self, context: HostContext, connections: Connections, claims: Claims, commit: Callable[[Table], None]
    ) -> None:
        self._context = context
        self._connections = connections
        self._claims = claims
        self._commit = commit

    def join(self, table: Table, session: Session, request: rq.Join) -> None:
        """Someone who is at the table already gets their own seat back, or must ask for it."""
        profile = self._profile_for(table, request)
        if request.beside is not None:
            session = self._connections.device_of(request.beside)
        person = membership.person_with_profile(table, profile.id)
        if person and person.id in session.people and (request.profile or request.identity):
            return  # a second tap
        check_space(session)
        seated = person and table.playing and table.playing.seat_of(person.id) is not None
        if person and (profile.visitor or (person.left and not seated)):
            watching = request.watching if person.left else person.watching
            self._give(table, person.id, session, watching=watching)
        elif person and request.profile:
            self._claims.make(table, session, person.id)
        elif person:
            raise Refusal("refuse.name_taken", name=profile.name)
        else:
            self._add(table, session, profile, request)

    def answer(self, table: Table, judge: Session, claim: int, *, allow: bool) -> None:
        claimant = self._claims.claimant(table, judge, claim)
        if allow:
            check_space(claimant)
            claimant.claim_allowed = True
        else:
            claimant.notify(text("notice.claim_denied"))
            claimant.claiming = None

    def grant_next(self, table: Table) -> bool:
        """Deals with one claim that has been allowed. Returns whether that changed anything.

        A device that is playing a hand of cards gets another seat in it only afterwards. Until then a bot
        stands in, so that the hand doesn't wait for someone who is waiting for the hand.
        """
        for claimant in self._claims.allowed(table):
            assert claimant.claiming is not None
            who = table.people[claimant.claiming]
            if len(claimant.people) >= rq.MOST_SEATS_ON_A_DEVICE:
                claimant.notify(text("refuse.device_full", most=rq.MOST_SEATS_ON_A_DEVICE))
            elif not would_see_two_hands(table, claimant, who.id):
                self._give(table, who.id, claimant, watching=who.watching)
            else:
                if claimant.notice != (wait := text("notice.claim_waits", name=who.name)):
                    claimant.notify(wait)
                if who.lent or who.id not in table.away:
                    continue
                self._commit(presence.lend(table, who.id))
                return True
            claimant.claiming = None
            return True
        return False

    def _add(self, table: Table, session: Session, profile: Profile, request: rq.Join) -> None:
        if not (request.profile or profile.visitor or profile.id in table.profiles):
            membership.check_name_free(table, profile.name)
        guest, before = request.guest and profile.id not in table.profiles, table
        table = membership.join(table, profile, self._context.token(), guest=guest, watching=request.watching)
        person = table.humans[-1]
        if request.profile and request.profile != profile.id:
            person = structs.replace(person, joined_as=request.profile)
        table = table.with_person(person)
        if request.help:
            table = membership.set_help(table, person.id, on=True)
        if request.language and not person.language:
            table = membership.set_language(table, person.id, request.language)
        room = rq.MOST_SEATS_ON_A_DEVICE - len(session.people) - 1
        for other in membership.shares_with(table, profile)[:room] if request.together else ():
            if not membership.person_with_profile(table, other.id):
                table = membership.join(table, other, self._context.token())
        arrivals = [who for who in table.people.values() if who.id not in before.people]
        # Otherwise the leader could remove an opponent and join as them, to see their card or their number.
        seats = table.playing.seats if table.playing else ()
        if any(who.id in seats for who in arrivals) and any(own in seats for own in session.people):
            raise Refusal("refuse.two_seats")
        self._commit(table)
        for who in arrivals:
            self._connections.hand(who, session)
        if person.guest and not guest:
            session.notify(text("notice.household_full", name=person.name, most=MOST_PROFILES))

    def _profile_for(self, table: Table, request: rq.Join) -> Profile:
        if request.identity:
            name, face = checked_name(request.name), checked_face(request.face)
            return Profile(id_from_identity(request.identity), name, face, visitor=True)
        if request.profile is None:
            if request.new and not request.guest:
                membership.check_not_a_members_name(table, checked_name(request.name))
            fresh = self._context.profile_id()
            return membership.typed_profile(table, request.name, request.face, fresh, guest=request.guest)
        profile = table.profiles.get(table.merged.get(request.profile, request.profile))
        if profile is None or profile.visitor:
            raise Refusal("refuse.no_profile")
        return profile

    def _give(self, table: Table, person: int, session: Session, *, watching: bool) -> None:
        """Moves a seat to another device. Its old token stops working."""
        who = table.person(person)
        self._commit(table.with_person(structs.replace(who, token=self._context.token(), watching=watching)))
        self._connections.move(who, session)
