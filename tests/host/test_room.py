"""Who gets in, what they may do, and what they get to see."""

from typing import get_args

import pytest

from tests.table.party import Device, rigged
from yomiai import __version__
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.host import rate_limits
from yomiai.protocol import PROTOCOL
from yomiai.protocol import requests as rq

FIELDS = {
    "person": 1,
    "claim": 1,
    "change": 1,
    "language": "en",
    "turn": "",
    "beat": 0,
    "name": "X",
    "face": "cat",
    "choice": [1],
    "seat": 0,
    "member": 0,
    "reaction": "happy",
}


def kinds(base):
    return [kind.__struct_config__.tag for kind in get_args(rq.Request) if issubclass(kind, base)]


def test_each_request_needs_its_right(party):
    _, ben, _ = party.start()
    stranger, before = Device(party).open(), party.room.table
    assert {ben.refusal(kind, **FIELDS) for kind in kinds(rq.ForLeader)} == {"refuse.not_leader"}
    assert {party.tv.refusal(kind, **FIELDS) for kind in kinds(rq.ForOwnSeat)} == {"refuse.not_yours"}
    assert {stranger.refusal(k, **FIELDS) for k in kinds(object) if k != "hello"} == {"refuse.hello_first"}
    assert party.room.table == before and party.room.news(stranger.session) is None


def test_wrong_codes_are_limited_by_address_but_a_token_still_works(party):
    ann, code = party.guest("Ann"), party.room.table.code

    def hello(address="a", **fields):
        return Device(party).open(address).refusal("hello", protocol=PROTOCOL, **fields)

    assert hello() == hello(tokens=["", "0" * 32]) == "refuse.code_needed"
    assert {hello(code="0000") for _ in range(rate_limits.GUESS_BURST)} == {"refuse.code"}
    assert hello(code=code) == "refuse.guesses"
    assert hello("b", code=code) is None and hello(tokens=ann.tokens) is None
    party.wait(rate_limits.SECONDS_A_GUESS)
    assert [hello(code="0000"), hello(code="0000")] == ["refuse.code", "refuse.guesses"]


def test_another_protocol_is_told_the_hosts_version(party):
    reply = party.room.receive(Device(party).open().session, b'{"type": "hello", "protocol": 99}')
    assert (reply.reason.key, reply.reason.args["host"]) == ("refuse.protocol", __version__)


def test_a_repeated_hello_changes_nothing(party):
    ann, *_ = party.start()
    you = ann["you"]
    ann.do("hello", protocol=PROTOCOL, tokens=ann.tokens * 2)
    assert ann.refusal("hello", protocol=PROTOCOL, code="0000") == "refuse.code"
    assert ann["you"] | {"notice_id": 0} == you


def test_a_second_tab_takes_the_seat_from_the_first(party):
    ann, *_ = party.start()
    Device(party).open().do("hello", protocol=PROTOCOL, tokens=ann.tokens)
    assert ann["you"]["notice"]["key"] == "notice.seat_moved"
    assert ann.move("choose", choice=[1]) == "refuse.not_yours"


def test_after_a_crash_in_round_seven_all_is_back_and_paused(party):
    guests = party.start()
    for _ in range(6):
        party.play_step()
        party.watch()
    guests[0].write(*[100] * guests[0].me["prompt"]["count"])
    match, you = guests[0]["match"], guests[0].me
    party.restart()
    party.wait(500)
    for guest in guests:
        guest.connect()
    assert (guests[0]["match"], guests[0].me, guests[0]["turn"]["pause"]) == (match, you, "resumed")
    assert match["view"]["number"] == 7
    party.tv.do("resume")
    party.play_out()


def test_matches_that_differ_only_in_secrets_send_the_same_bytes(make_party):
    def overheard(secret):
        party = make_party(games=rigged(drawn=(Rule.PRISONERS_DILEMMA, Rule.INVISIBLE_HAND)))
        guests = party.start()
        gran = party.guest("Gran")
        party.play_step()
        party.watch()
        party.reseed(secret)  # which decides the ghost
        ((one, other),) = party.record.state.round.pairs
        curious = guests[3 - one - other]
        for act in (
            lambda: guests[one].write(secret),
            lambda: guests[one].move("say", choice=[secret], text=f"psst {secret}"),
            lambda: guests[other].write(secret // 2),
            lambda: gran.move("predict", seat=1),  # which everyone is shown
            lambda: guests[one].move("draft", choice=[secret + 1]),
            curious.drop,
            curious.connect,
            lambda: curious.write(5),
        ):
            act()
            for device in (curious, party.tv, guests[other]):
                device.fetch()
        return curious.heard, party.tv.heard, guests[other].heard

    first, second = overheard(11), overheard(88)
    assert first[:2] == second[:2] and first[2] != second[2]


def test_no_outcome_is_sent_until_the_reveal_gets_there(make_party):
    party = make_party(games=rigged(rounds=1))
    ann, *_ = party.start()
    before = ann["match"], ann["room"]
    party.play_step()
    kinds = []
    while not (beat := ann["turn"]["beat"])["settled"]:
        kinds.append(beat["kind"])
        assert (ann["match"], ann["room"]) == before
        ann.drop()
        ann.connect()
        party.wait(beat["seconds"])
    assert len(kinds) > 1 and ann["match"]["standings"] != before[0]["standings"]
    assert not ann["match"]["over"]


@pytest.mark.parametrize("choice", [[101], [-1], [1, 2], [], [1.5], ["1"], [True], 1, None, [10**30]])
def test_a_bad_choice_leaves_the_good_one(party, choice):
    ann, *_ = party.start()
    ann.write(7)
    assert ann.move("choose", choice=choice) and ann.me["choice"] == [7]
