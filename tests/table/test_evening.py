"""Names, who leads, talk, predictions, rotation and the scoreboard."""

import pytest

from tests.table.party import Device, rigged
from yomiai.catalog import PACKAGES
from yomiai.core.names import LONGEST_NAME, LONGEST_NOTE
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.table import awards
from yomiai.table.turns import NOTES_KEPT

PAIRED = rigged(drawn=(Rule.PRISONERS_DILEMMA,))


@pytest.mark.parametrize("name", ["👨‍👩‍👧", "𠮷田", "<b>Bo</b>", "O'Hara", "{who}", "あ" * LONGEST_NAME])
def test_a_name_is_literal_and_survives_a_save(party, name):
    party.guest(name)
    party.restart()
    assert party.tv["room"]["people"][0]["name"] == name


@pytest.mark.parametrize(
    ("name", "key"),
    [
        *((blank, "name_blank") for blank in ("", " \u3000\n", "\u200b\u3164", "\u034f", "\U000e0100")),
        ("x" * (LONGEST_NAME + 1), "name_long"),
        *((same, "name_taken") for same in ("Ann", " ann ", "ＡＮＮ", "A\u200bnn", "\u202eAnn")),
    ],
)
def test_a_bad_name_is_refused_and_leaves_no_trace(party, name, key):
    party.guest("Ann")
    ben = party.guest("Ben")
    before = party.room.table
    assert ben.refusal("join", name=name) == f"refuse.{key}"
    assert ben.refusal("edit", person=ben.person, name=name, face="cat") == f"refuse.{key}"
    assert party.room.table == before


def test_the_first_to_join_leads_until_they_hand_over_or_stay_away(make_party):
    party = make_party(owned=False)
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    assert [guest["you"]["leads"] for guest in (ann, ben, cy)] == [True, False, False]
    ann.do("hand_over", person=cy.person)
    assert ann.refusal("start") == "refuse.not_leader"
    cy.do("start").do("pause").drop()
    party.wait(29)
    assert not ann["you"]["leads"]
    party.wait(1)
    ann.do("resume")


def test_a_stage_holds_no_seat_and_a_phone_can_run_the_evening(party):
    ann, *_ = party.start()
    party.tv.do("hand_over", person=ann.person)
    ann.do("pause").write(7)
    assert party.tv["you"]["people"] == [] and party.tv["you"]["leads"]


def test_one_device_plays_several_seats(party):
    party.guest("Ann").join("Ben").join("Cy")
    party.tv.do("start")
    party.play_out()
    assert all(numbers for numbers in party.played[0].sheet.numbers.values())


def test_a_removed_player_is_told_and_a_bot_plays_on(party):
    ann, *_ = party.start()
    party.tv.do("remove", person=ann.person)
    assert (ann["you"]["people"], ann["you"]["notice"]["key"]) == ([], "notice.removed")
    party.play_out()
    assert party.played[0].sheet.numbers[0]


def test_a_player_who_leaves_is_not_awaited_and_keeps_the_seat(party):
    ann, ben, *_ = party.start(4, relaxed=True)
    ann.do("leave", person=ann.person)
    assert ben["match"]["players"][0]["presence"] == "absent" and ben["turn"]["pause"] is None
    assert ann.connect().me["seat"] == 0


def test_partners_talk_in_private(make_party):
    party = make_party(games=PAIRED)
    guests = party.start()
    ((one, other),) = party.record.state.round.pairs
    speaker, listener, odd = guests[one], guests[other], guests[3 - one - other]
    assert speaker.move("say", choice=[40], text=" trust  me ") is None
    assert listener.me["notes"] == [{"seat": one, "to": other, "choice": [40], "text": "trust me"}]
    assert odd.me["notes"] == [] and odd.move("say", text="hi") == "refuse.no_partner"
    assert speaker.move("say", choice=[101]) == "refuse.proposal"
    assert speaker.move("say", text="x" * (LONGEST_NOTE + 1)) == "refuse.note_long"
    assert speaker.move("say", text=" ") == "refuse.note_blank"
    for count in range(NOTES_KEPT + 5):
        speaker.move("say", text=str(count))
    assert [note["text"] for note in listener.me["notes"]] == [str(n) for n in range(5, NOTES_KEPT + 5)]


def test_a_bot_proposes_once_and_answers_each_proposal(make_party):
    party = make_party(games=PAIRED, bots=PACKAGES["beauty"].bots())
    (ann,) = party.start(1, bots=3)
    party.think()  # also ends between the two bots that are partners
    for number in (20, 30):
        assert ann.move("say", choice=[number]) is None
        party.think()
    said = [set(note) - {"seat", "to"} for note in ann.me["notes"] if note["to"] == 0]
    assert said == [{"choice"}, {"phrase"}, {"phrase"}]


def test_those_sitting_out_predict_for_side_points(make_party):
    party = make_party(games=rigged(out_in={3: 0}))
    *living, out = party.start(4, mode="survival")
    gran = party.guest("Gran")
    assert living[0].move("predict", seat=1) == "refuse.no_prediction"
    assert gran.move("predict", seat=3) == "refuse.prediction"
    assert gran.move("predict", seat=1) is None and out.move("predict", seat=2) is None
    for guest, number in zip(living, (10, 30, 90), strict=True):
        guest.write(number)
    party.wait(3)
    assert gran["room"]["evening"]["scores"] == []
    party.restart()
    party.watch()
    evening = party.tv["room"]["evening"]
    assert evening["scores"] == [{"person": gran.person, "points": 1, "wins": 0, "predictions": 1}]
    assert evening["awards"] == {"oracle": [gran.person]}


def test_whoever_sat_out_rotates_in_and_people_go_before_bots(make_party):
    games = rigged()
    games["beauty"].max_seats = 4
    party = make_party(games=games)
    party.tv.do("add_bot")
    guests = party.start(5)
    sat_out = []
    for _ in range(5):
        (waiting,) = (guest.person for guest in guests if guest.me["seat"] is None)
        sat_out.append(waiting)
        party.tv.do("end").do("start")
    assert sorted(sat_out) == [guest.person for guest in guests]


def test_again_keeps_the_seats_and_adds_up_the_evening(party):
    ann, ben, cy = party.start()
    for _ in range(2):
        for guest, number in ((ann, 10), (ben, 30), (cy, 90)):
            guest.write(number)
        party.wait(3)
        party.tv.do("end").do("start")
    evening = cy["room"]["evening"]
    points = [(score["person"], score["points"], score["wins"]) for score in evening["scores"]]
    assert points == [(ben.person, 10, 2), (ann.person, 8, 0), (cy.person, 6, 0)]
    assert evening["matches"] == 2 and evening["awards"] == {"so_close": [ann.person]}


def test_the_finale_gives_new_awards_first_and_calls_nobody_slow_for_sharing_a_phone(party):
    phone, ben, cy = party.guest("Ann").join("Kid"), party.guest("Ben"), party.guest("Cy")
    ann, kid = phone.session.people
    party.tv.do("configure", game="beauty").do("start")
    party.watch()
    phone.move("choose", person=ann, choice=[20])
    ben.write(30)
    cy.write(90)
    phone.move("choose", person=kid, choice=[5])
    party.wait(3)
    party.tv.do("end")
    assert party.tv["room"]["evening"]["awards"] == {"so_close": [ann]}
    assert awards.one_each(party.room.table) == {
        "quick": (ann,),
        "runner_up": (kid,),
        "winner": (ben.person,),
        "thinker": (cy.person,),
    }


def test_sixteen_play_and_fifty_watch(party):
    for number in range(66):
        party.guest(f"Guest {number}")
    assert Device(party).connect().refusal("join", name="Late") == "refuse.table_full"
    party.tv.do("start")
    assert len(party.match.players) == 16


def test_the_lobby_refuses_what_cannot_be(party):
    party.guest("Ann")
    assert party.tv.refusal("start") == "refuse.too_few"
    assert party.tv.refusal("configure", game="chess") == "refuse.setting"
    assert party.tv.refusal("configure", settings={"rounds": "99"}) == "refuse.setting"
    for _ in range(15):
        party.tv.do("add_bot")
    assert party.tv.refusal("add_bot") == "refuse.seats_full"
    party.tv.do("start")
    assert party.tv.refusal("start") == "refuse.match_running"
    assert party.tv.refusal("configure", settings={"rounds": "10"}) == "refuse.match_running"
