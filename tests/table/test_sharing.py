"""At a shared device the host says whose turn it is, and each person has a clock of their own."""

import pytest

ANN, BEN = 1, 2


def shared_phone(party, game="beauty", others=("Cy",), **settings):
    phone = party.guest("Ann").join("Ben")
    guests = [party.guest(name) for name in others]
    party.tv.do("configure", game=game, settings={"clock": "30", **settings}).do("start")
    party.watch()
    return phone, *guests


def turn_of(phone):
    holder = phone["you"]["holder"]
    return holder["person"], holder["deadline"] and holder["deadline"] - phone.party.now


def test_someone_who_lets_the_clock_take_their_number_leaves_the_next_a_full_clock(party):
    phone, cy = shared_phone(party)
    assert turn_of(phone) == (ANN, 30) and cy["you"]["holder"] is None
    phone.move("draft", person=ANN, choice=[66])
    party.wait(30)
    assert turn_of(phone) == (BEN, 30) and party.tv["turn"]["holders"] == [BEN]
    assert party.tv["turn"]["deadline"] == phone["you"]["deadline"] == cy["you"]["deadline"] + 30
    party.wait(29)
    phone.move("choose", person=BEN, choice=[20])
    assert party.played[0].sheet.numbers == {0: (66,), 1: (20,), 2: ()}


def test_passing_on_sends_a_legal_draft_and_never_offers_that_person_again(party):
    phone, _ = shared_phone(party)
    phone.move("draft", person=ANN, choice=[66])
    for _ in range(2):  # a double tap
        assert phone.move("pass_on", person=ANN) is None
    assert turn_of(phone) == (BEN, 30) and party.record.choices == {0: (66,)}
    phone.move("pass_on", person=BEN)
    assert turn_of(phone)[0] == BEN and phone["you"]["holder"]["visit"] == 1


def test_someone_who_lets_another_go_first_keeps_their_time_but_not_a_half_typed_number(party):
    phone, _ = shared_phone(party)
    party.wait(10)
    phone.move("draft", person=ANN, choice=[999])
    phone.move("pass_on", person=ANN)
    party.wait(25)
    phone.move("choose", person=BEN, choice=[20])
    assert turn_of(phone) == (ANN, 20) and party.match.drafts == {}


def test_a_turn_stops_with_the_match_and_outlasts_a_sleeping_phone(party):
    phone, _ = shared_phone(party, others=("Cy",))
    party.wait(5)
    party.tv.do("pause")
    party.wait(100)
    assert turn_of(phone) == (ANN, None) and phone["you"]["holder"]["left"] == 25
    party.tv.do("resume")
    phone.move("choose", person=ANN, choice=[1])
    party.wait(10)
    phone.drop()
    party.wait(10)
    assert turn_of(phone.connect()) == (BEN, 10)


@pytest.mark.parametrize("clock", ["30", "off"])
def test_someone_who_sits_out_has_time_to_predict(party, clock):
    party.tv.do("configure", game="culprit")
    phone = party.guest("Ann").join("Ben")
    others = [party.guest(name) for name in ("Cy", "Di", "Ed")]
    party.tv.do("bench", person=BEN).do("configure", settings={"clock": clock}).do("start")
    party.watch()
    for device, person in [(phone, ANN), *((device, device.person) for device in others)]:
        prompt = next(held for held in device["you"]["people"] if held["person"] == person)["prompt"]
        device.move("choose", person=person, choice=prompt["targets"][0])
    assert turn_of(phone) == (BEN, 15)
    party.wait(14)
    assert phone.move("predict", person=BEN, seat=0) is None and party.match.predictions == {BEN: 0}
    party.wait(3)
    assert party.match.reveal


@pytest.mark.parametrize("thinking", [2, 20])
def test_a_predictor_on_a_shared_phone_has_the_clock_that_the_tv_shows(party, thinking):
    party.tv.do("configure", game="culprit")
    phone = party.guest("Ann").join("Ben")
    *quick, slow = [party.guest(name) for name in ("Cy", "Di", "Ed")]
    party.tv.do("bench", person=BEN).do("configure", settings={"clock": "30"}).do("start")
    party.watch()

    def point(device, person):
        prompt = next(held for held in device["you"]["people"] if held["person"] == person)["prompt"]
        device.move("choose", person=person, choice=prompt["targets"][0])

    def clocks():
        deadlines = party.tv["turn"]["deadline"], phone["you"]["deadline"], slow["you"]["deadline"]
        return {deadline - party.now for deadline in deadlines}

    point(phone, ANN)
    for device in quick:
        point(device, device.person)
    party.wait(thinking)
    assert turn_of(phone)[0] == BEN and clocks() == {30 - thinking}
    point(slow, slow.person)
    left = max(0, 15 - thinking)
    assert clocks() == {left} if left else turn_of(phone)[0] is None
    party.wait(left + 3)
    assert party.match.reveal


def test_a_shared_phone_belongs_to_its_first_adult(party):
    mum = party.guest("Mum")
    party.tv.do("join", name="Kid", help=True, beside=mum.person)
    party.guest("Ren", help=True).join("Dad")
    assert [who["name"] for who in party.tv["room"]["people"] if not who["borrows"]] == ["Mum", "Dad"]


def test_a_device_that_plays_a_hand_gets_another_seat_only_after_it(make_party):
    party = make_party(owned=False)
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    ann.do("configure", game="culprit").do("start")
    party.tv = ann
    party.watch()
    ben.drop()
    ann.do("claim", person=ben.person).answer()
    assert ann.session.people == [ann.person] and ann["you"]["notice"]["key"] == "notice.claim_waits"
    assert ann["you"]["claims"] == cy["you"]["claims"] == []
    hand = party.record.state.hand
    while ben.person not in ann.session.people:
        party.think()
        party.wait(1)
    assert party.match.shown.hand is None or party.match.shown.hand.deal != hand.deal
