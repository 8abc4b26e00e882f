"""What each connection may ask."""

from yomiai.core.text import Refusal
from yomiai.host.session import Session
from yomiai.protocol import requests as rq
from yomiai.table import presence
from yomiai.table.model import Table


def leads(table: Table, session: Session) -> bool:
    return session.owner or table.leader in session.people


def check_right(table: Table, session: Session, request: rq.Request) -> None:
    if not session.greeted and not isinstance(request, rq.Hello):
        raise Refusal("refuse.hello_first")
    if isinstance(request, rq.ForOwnSeat) and request.person not in session.people:
        raise Refusal("refuse.not_yours")
    if isinstance(request, rq.Lobby) and _stranded(table, session):
        return
    if isinstance(request, rq.HandStable) and _holds_member(table, session, request.member):
        return
    if isinstance(request, rq.Help | rq.SetLanguage) and request.person in session.people:
        return
    if (
        isinstance(request, rq.Join)
        and request.beside not in (None, *session.people)
        and not leads(table, session)
    ):
        raise Refusal("refuse.not_leader")
    if isinstance(request, rq.Configure) and request.stage is not None and not session.owner:
        raise Refusal("refuse.not_leader")
    if isinstance(request, rq.ForLeader | rq.Lobby | rq.HandStable | rq.Help | rq.SetLanguage) and not leads(
        table, session
    ):
        raise Refusal("refuse.not_leader")


def _stranded(table: Table, session: Session) -> bool:
    if presence.pause(table) != "too_few":
        return False
    return any(table.running().seat_of(person) is not None for person in session.people)


def _holds_member(table: Table, session: Session, member: int) -> bool:
    career = table.career
    return career is not None and member in (
        career.member_of(table.people[p].profile) for p in session.people
    )


def check_space(session: Session) -> None:
    if len(session.people) >= rq.MOST_SEATS_ON_A_DEVICE:
        raise Refusal("refuse.device_full", most=rq.MOST_SEATS_ON_A_DEVICE)
