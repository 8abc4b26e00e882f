"""Who may have a seat that is someone else's, and who must say yes."""

import pytest

from tests.table.party import Device
from yomiai.protocol import PROTOCOL
from yomiai.protocol import requests as rq


def asking(party, device):
    return Device(party).connect().do("claim", person=device.person)


def held(device):
    return [own["person"] for own in device["you"]["people"]]


def test_a_connected_seat_is_given_up_only_from_its_own_device(make_party):
    party = make_party(owned=False)
    leader, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    leader.do("configure", game="culprit").do("start").do("claim", person=ben.person)
    (shown,) = ben["you"]["claims"]
    assert shown["own"] and leader["you"]["claims"] == [] and leader["you"]["asked"] == ben.person
    assert leader.refusal("approve", claim=shown["claim"]) == "refuse.seat_in_use"
    assert cy.refusal("approve", claim=shown["claim"]) == "refuse.not_leader"
    assert held(leader) == [leader.person]
    ben.answer()
    assert (held(leader), held(ben)) == ([leader.person, ben.person], [])
    assert cy["you"]["notice"] == {"key": "notice.seat_taken", "args": {"name": "Ben"}}


def test_the_leader_cannot_get_a_rivals_card_by_removing_and_becoming_them(make_party):
    party = make_party(owned=False)
    leader, ben, _ = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    profile = ben.profile
    leader.do("configure", game="culprit").do("start").do("remove", person=ben.person)
    assert leader.refusal("join", profile=profile) == "refuse.two_seats"
    assert len(leader["you"]["people"]) == 1


def test_the_leader_gives_an_absent_seat_and_the_old_token_dies(party):
    ann, ben, _ = party.start()
    ann.write(7)
    ann.drop()
    other = asking(party, ann)
    assert ben["you"]["claims"] == [] and held(other) == []
    party.tv.answer()
    assert other["you"]["people"][0]["choice"] == [7]
    assert held(ann.connect()) == [] and ann["you"]["notice"]["key"] == "notice.seat_taken"
    party.restart()
    assert ann.open().refusal("hello", protocol=PROTOCOL, tokens=ann.tokens) == "refuse.code_needed"


def test_a_claim_goes_to_the_person_when_they_wake(party):
    ann, *_ = party.start()
    ann.drop()
    asking(party, ann)
    (shown,) = party.tv["you"]["claims"]
    ann.connect()
    assert party.tv.refusal("approve", claim=shown["claim"]) == "refuse.seat_in_use"
    assert [claim["own"] for claim in ann["you"]["claims"]] == [True]


def test_with_the_leader_away_the_next_in_line_answers_at_once(make_party):
    party = make_party(owned=False)
    ann, gran, ben = party.guest("Ann"), party.guest("Gran", watching=True), party.guest("Ben")
    ann.drop()
    fresh = asking(party, ann)
    assert (gran["you"]["claims"], fresh["you"]["asked"]) == ([], ben.person)
    ben.answer()
    assert held(fresh) == [ann.person] and fresh["you"]["leads"]


@pytest.mark.parametrize("by_face", [False, True])
def test_with_nobody_to_ask_everyone_gets_back_in(make_party, by_face):
    party = make_party(owned=False)
    ann, ben = party.guest("Ann"), party.guest("Ben")
    ann.do("add_bot").do("start")
    party.restart()
    first, second = Device(party).connect(), Device(party).connect()
    for device, old in ((first, ben), (second, ann)):
        device.do(
            *("join" if by_face else "claim",),
            **({"profile": old.profile} if by_face else {"person": old.person}),
        )
    assert held(first) == [ben.person]
    first.answer()
    assert held(second) == [ann.person]


def test_a_claim_is_granted_when_the_last_who_could_answer_falls_asleep(make_party):
    party = make_party(owned=False)
    ann, ben = party.guest("Ann"), party.guest("Ben")
    ben.drop()
    fresh = asking(party, ben)
    ann.drop()
    assert held(fresh) == [ben.person]


def test_a_yes_is_only_to_the_seat_that_was_shown_and_each_no_is_told(party):
    ann, ben, _ = party.start()
    other = asking(party, ann)
    (shown,) = ann["you"]["claims"]
    other.do("claim", person=ben.person)
    assert ann.refusal("approve", claim=shown["claim"]) == "refuse.no_claim"
    ben.answer(allow=False)
    first = other["you"]
    assert (first["people"], first["notice"]["key"]) == ([], "notice.claim_denied")
    other.do("claim", person=ben.person)
    ben.answer(allow=False)
    assert other["you"]["notice_id"] != first["notice_id"]


def test_a_device_holds_only_so_many(party):
    ann = party.guest("Ann")
    tablet = asking(party, ann)
    for number in range(rq.MOST_SEATS_ON_A_DEVICE):
        tablet.join(f"Child {number}")
    assert tablet.refusal("join", name="More") == "refuse.device_full"
    assert ann.refusal("approve", claim=ann["you"]["claims"][0]["claim"]) == "refuse.device_full"
