"""The clock, drops and pauses."""

import pytest

from tests.table.party import rigged
from yomiai.games.beauty.rules.rulebook import Rule


def presence_of(party, device):
    return next(p["presence"] for p in party.tv["room"]["people"] if p["id"] == device.person)


@pytest.mark.parametrize("seconds", [30, 60, 90, 120, 180])
def test_a_round_closes_at_its_deadline_and_the_silent_are_disqualified(party, seconds):
    ann, *_ = party.start(clock=str(seconds))
    assert ann["turn"]["deadline"] == party.now + seconds
    ann.write(10)
    party.wait(seconds - 0.1)
    assert not party.played
    party.wait(0.1)
    assert party.played[0].disqualified == (1, 2)


def test_the_default_is_a_minute_together_and_untimed_alone(make_party):
    assert make_party().start()[0]["turn"]["seconds"] == 60
    alone = make_party(solo=True)
    alone.start(1, bots=2)
    alone.think()
    alone.wait(1000)
    assert alone.tv["turn"]["deadline"] is None and not alone.played


def test_a_round_closes_three_seconds_after_the_last_change(party):
    guests = party.start()
    for guest in guests:
        guest.write(10)
    party.wait(2)
    guests[0].write(20)
    party.wait(2)
    guests[0].write(20)  # no change
    party.wait(0.9)
    assert not party.played
    party.wait(0.2)
    assert party.played[0].sheet.numbers[0] == (20,)


def test_a_round_closes_at_once_for_one_human(party):
    (ann,) = party.start(1, bots=2)
    party.think()
    ann.write(10)
    assert len(party.played) == 1


def test_zombies_may_write_but_are_not_awaited(make_party):
    party = make_party(games=rigged(drawn=(Rule.ZOMBIE,), out_in={3: 0, 4: 0}))
    *living, writing, _ = party.start(5, mode="survival")
    writing.write(99)
    for guest in living:
        guest.write(10)
    party.wait(3)
    assert party.played[0].sheet.zombies == {3: 99}


def test_whoever_is_back_within_thirty_seconds_simply_goes_on(party):
    ann, ben, cy = party.start()
    turn = ann["turn"]
    ann.write(7)
    ann.drop()
    ben.write(1)
    party.wait(29.9)
    assert presence_of(party, ann) == "away" and cy["turn"]["pause"] is None
    ann.connect()
    party.wait(5)
    assert (ann.me["seat"], ann.me["choice"], presence_of(party, ann)) == (0, [7], "here")
    assert (ann["turn"]["id"], ann["turn"]["deadline"]) == (turn["id"], turn["deadline"])


def test_the_absent_are_not_awaited_and_are_disqualified_until_they_return(party):
    ann, *others = party.start(4)
    ann.drop()
    for guest in others:
        guest.write(10)
    party.wait(32.9)
    assert presence_of(party, ann) == "absent" and not party.played
    party.wait(0.2)
    party.watch()
    party.play_step()
    party.watch()
    ann.connect()
    party.play_step()
    assert [0 in played.disqualified for played in party.played] == [True, True, False]


@pytest.mark.parametrize(("away", "back"), [(10, False), (40, False), (40, True)])
def test_a_number_written_before_a_drop_stands(party, away, back):
    ann, *_ = party.start(4)
    ann.write(7)
    ann.drop()
    party.wait(away)
    if back:
        ann.connect()
    for guest in party.devices[1:]:
        guest.write(50)
    party.wait(3)
    assert party.played[0].sheet.numbers[0] == (7,)


def test_below_three_it_pauses_and_then_starts_over_with_the_same_die_ghost_and_pairs(make_party):
    def second_round(interrupted):
        party = make_party(
            games=rigged(drawn=(Rule.RANDOM_WALK, Rule.INVISIBLE_HAND, Rule.PRISONERS_DILEMMA))
        )
        ann, ben, _ = party.start()
        party.play_step()
        party.watch()
        if interrupted:
            turn = ben["turn"]["id"]
            ben.write(7)
            ann.drop()
            party.wait(500)
            assert ben["turn"]["pause"] == "too_few" and len(party.played) == 1
            ann.connect()
            assert ben.me["choice"] == [7] and ben["turn"]["ready"] == [1]
            assert (ben["turn"]["pause"], ben["turn"]["deadline"]) == (None, party.now + 90)
            assert ben.move("choose", choice=[8], turn=turn) is None
        party.play_step()
        return party.played[1].sheet

    sheet = second_round(interrupted=True)
    assert sheet == second_round(interrupted=False)
    assert sheet.die and sheet.pairs and sheet.ghost is not None


@pytest.mark.parametrize(
    ("people", "bots", "out", "leaving", "pause"),
    [
        (2, 2, {}, 0, None),  # bots count
        (2, 1, {}, 0, "too_few"),
        (4, 0, {3: 0}, 0, None),  # so do the eliminated
        (3, 0, {2: 0}, 2, None),  # a duel needs two
        (3, 0, {2: 0}, 0, None),
    ],
)
def test_who_counts_as_present(make_party, people, bots, out, leaving, pause):
    party = make_party(games=rigged(out_in=out))
    party.start(people, bots, mode="survival")[leaving].drop()
    party.wait(31)
    assert party.tv["turn"]["pause"] == pause


def test_any_player_may_go_back_to_the_lobby_but_only_during_that_pause(party):
    ann, ben, _ = party.start()
    onlooker = party.guest("Gran")
    assert ben.refusal("lobby") == "refuse.not_leader"
    ann.drop()
    party.wait(30)
    assert onlooker.refusal("lobby") == "refuse.not_leader"
    ben.do("lobby")
    assert ben["match"] is None and len(ben["room"]["people"]) == 4


def test_rules_that_need_three_are_suspended_while_the_third_is_absent(make_party):
    party = make_party(games=rigged(drawn=(Rule.CONTRARIAN,), out_in={3: 0}))
    ann, ben, *_ = party.start(4, mode="survival")

    def suspended_next_round():
        party.play_step()
        party.watch()
        return ben["match"]["view"]["cards"][0]["suspended"]

    ann.drop()
    assert suspended_next_round()
    ann.connect()
    assert not suspended_next_round()


def test_relaxed_is_off_by_default(party):
    assert party.tv["room"]["setup"]["relaxed"] is False


def test_relaxed_lets_a_written_number_stand(party):
    ann, *_ = party.start(4, relaxed=True)
    ann.write(7)
    ann.drop()
    party.wait(60)
    assert party.played[0].sheet.numbers[0] == (7,)


def test_relaxed_waits_for_a_dropped_player_until_told_to_go_on(party):
    ann, ben, *_ = party.start(4, relaxed=True)
    party.wait(20)
    ann.drop()
    party.wait(500)
    assert (ben["turn"]["pause"], ben["turn"]["left"]) == ("waiting", 40)
    assert party.tv.refusal("go_on", person=ben.person) == "refuse.is_here"
    party.tv.do("go_on", person=ann.person)
    assert (ben["turn"]["pause"], ben["turn"]["deadline"]) == (None, party.now + 40)


def test_a_pause_stops_the_clock_and_the_grace(party):
    ann, ben, _ = party.start()
    party.wait(15)
    ann.drop()
    party.tv.do("pause")
    party.wait(500)
    assert (ben["turn"]["pause"], presence_of(party, ann)) == ("host", "away")
    party.tv.do("resume")
    assert ben["turn"]["deadline"] == party.now + 45
    party.wait(29)
    assert presence_of(party, ann) == "away"


def test_a_lent_seat_is_played_by_a_bot_until_its_owner_returns(party):
    ann, ben, _ = party.start()
    ann.drop()
    party.wait(30)
    party.tv.do("lend", person=ann.person)
    assert ben["turn"]["pause"] is None
    party.play_step()
    party.watch()
    assert party.played[0].disqualified == ()
    ann.connect().write(7)


def test_a_seat_lent_while_connected_is_taken_back_and_ends_the_hurry(party):
    (ann,) = party.start(1, bots=2)
    assert party.tv.refusal("hurry") == "refuse.still_playing"
    party.tv.do("lend", person=ann.person).do("hurry")
    assert ann.move("choose", choice=[1]) == "refuse.lent"
    ann.do("take_back", person=ann.person).write(7)
    party.think()
    assert ann["turn"]["beat"]["index"] == 0


def test_a_match_can_be_ended_on_the_current_scores(party):
    for guest, number in zip(party.start(), (10, 30, 90), strict=True):
        guest.write(number)
    party.wait(3)
    party.tv.do("end")
    match = party.tv["match"]
    assert match["over"] and [(s["score"], s["place"]) for s in match["standings"]] == [
        (-1, 2),
        (1, 1),
        (-1, 2),
    ]


def test_a_sleeping_host_stops_the_clock_and_disqualifies_nobody(party):
    guests = party.start()
    guests[0].write(7)
    party.wait(20)
    party.now += 3600
    for guest in guests:
        guest.drop()
    party.wait(100)
    assert (party.tv["turn"]["pause"], party.tv["turn"]["left"]) == ("slept", 40)
    party.tv.do("resume")
    party.wait(10)
    assert guests[0].connect().me["choice"] == [7] and not party.played
