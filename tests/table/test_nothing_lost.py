"""What people have sent, and who they are, outlast sleeping phones, jokes and a killed host."""

from types import SimpleNamespace

import pytest

from tests.table.test_membership import household, next_week, results, win
from yomiai.services.hosting import new_evening
from yomiai.table import lobby


def new_week(party, *, owned=True):
    party.devices.clear()
    party.run(new_evening(SimpleNamespace(context=party.context, store=party.store), owned=owned))


def notice(device):
    return device["you"]["notice"] and (device["you"]["notice"]["key"], device["you"]["notice"].get("args"))


def test_the_last_of_three_finishes_the_round_though_one_who_has_sent_is_asleep(party):
    ann, ben, cy = party.start(clock="90")
    ann.write(10), ben.write(20)
    ben.drop()
    party.wait(40)
    assert cy["turn"]["pause"] is None
    cy.write(30)
    party.wait(3)
    assert party.played[0].sheet.numbers == {0: (10,), 1: (20,), 2: (30,)}


def test_a_stand_in_leaves_a_sent_number_alone_and_its_own_is_labelled(party):
    ann, ben, cy = party.start(clock="180")
    ben.write(93)
    for sleeper in (ben, cy):
        sleeper.drop()
        party.wait(40)
        party.tv.do("lend", person=sleeper.person)
    party.think()
    assert (ben.connect().me["choice"], ben.me["by_stand_in"]) == ([93], False)
    assert cy.connect().me["choice"] and cy.me["by_stand_in"]
    ann.write(1)
    party.wait(3)
    assert party.played[0].sheet.numbers[1] == (93,) and ann["turn"]["stand_ins"] == [2]


def test_an_award_that_a_stand_in_may_have_earned_goes_to_nobody(party):
    guests = party.start(rounds="5")
    for guest in guests:
        party.tv.do("lend", person=guest.person)
    party.devices.clear()
    party.play_out()
    assert party.record.game.honours(party.record.state) and party.tv["match"]["honours"] == {}
    assert not any(tally.honours for tally in party.room.table.tallies.values())


def test_everyone_is_told_who_leads_and_the_lead_comes_back_even_after_a_kill(make_party):
    party = make_party(owned=False)
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    ann.do("add_bot").do("configure", settings={"clock": "off"}).do("start").drop()
    party.wait(60)
    assert notice(cy) == ("notice.leads", {"name": "Ben"})
    party.restart()
    ben.connect(), cy.connect()
    assert cy["turn"]["pause_note"]["args"]["name"] == "Ben"
    assert "resume" in ben["may"]["table"] and "resume" not in cy["may"]["table"]
    assert ann.connect()["you"]["leads"] and notice(cy) == ("notice.leads", {"name": "Ann"})


def test_abandoning_a_stranded_match_is_confirmed_and_everyone_is_told(party):
    ann, ben, cy = party.start()
    assert "lobby" not in ann["may"]["table"]
    ben.drop()
    party.wait(31)
    assert ann["may"]["table"]["lobby"]["confirm"] == party.tv["may"]["table"]["lobby"]["confirm"] is not None
    ann.press(ann["may"]["table"]["lobby"])
    assert notice(cy) == notice(party.tv) == ("notice.abandoned", {"name": "Ann"})


def test_the_teaching_and_the_finale_are_offered_for_resume_and_go_on_where_they_were(party):
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    party.tv.do("start", teach=True)
    ann.do("ready", person=ann.person)
    party.restart()
    assert party.store.unfinished(pytest.fail) and party.tv["room"]["briefing"]["ready"] == [ann.person]
    party.tv.do("lobby")
    win(party, *(guest.connect() for guest in (ann, ben, cy)))
    part = party.tv.do("finish")["show"]["finale"]
    party.restart()
    party.wait(100)
    assert party.store.unfinished(pytest.fail) and ann.connect()["show"]["finale"] == part
    party.wait(100)
    assert ann["show"]["finale"]["kind"] == "goodbye" and not party.store.unfinished(pytest.fail)


def test_closing_in_the_middle_of_an_evening_says_that_it_can_be_resumed(party):
    ann, *_ = party.start()
    party.room.say_goodbye()
    assert (ann["show"]["closed"], ann["show"]["resumable"]) == (True, True)


def test_the_top_scorer_is_champion_after_leaving_and_defends_next_week(party):
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    win(party, ann, ben, cy)
    ann.do("leave", person=ann.person)
    party.tv.do("finish")
    party.wait(100)
    result = ben["room"]["evening"]["result"]
    assert ben["show"]["finale"]["people"] == result["champions"] == [ann.person]
    assert (result["rows"][0]["name"], result["rows"][0]["left"]) == ("Ann", True)
    new_week(party)
    assert [who["name"] for who in party.tv["room"]["defending"]] == ["Ann"]
    assert party.guest("Ben")["show"]["last_evening"]["result"] == result


def test_with_no_points_nobody_is_champion(party):
    party.start()
    party.tv.do("end").do("finish")
    party.wait(100)
    assert party.tv["room"]["evening"]["result"]["champions"] == party.tv["show"]["finale"]["people"] == []


@pytest.fixture
def absent_ann(party):
    """A second evening, at which Ann, who won the first, isn't present. Returns her profile."""
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    profile = ann.profile
    win(party, ann, ben, cy)
    next_week(party)
    return profile


def test_a_typed_name_never_makes_someone_a_member(party, absent_ann):
    di = party.guest("Di", new=True)
    own = di.profile
    assert di.refusal("edit", person=di.person, name="ann", face="cat") == "refuse.name_known"
    assert di.refusal("join", name="ＡＮＮ", new=True) == "refuse.name_known"
    di.do("edit", person=di.person, name="Dido", face="cat")
    assert di.profile == own and household(party) == ["Ann", "Ben", "Cy", "Dido"]
    assert results(party, absent_ann) == [1]


def test_renaming_a_profile_with_history_needs_the_leaders_yes_and_can_be_undone(party, absent_ann):
    joker = party.guest(profile=absent_ann)
    joker.do("edit", person=joker.person, name="Poo", face="pig")
    assert household(party) == ["Ann", "Ben", "Cy"] and joker["may"]["changes"] == []
    assert joker.refusal("decide", change=1) == "refuse.not_leader"
    party.tv.answer_change("deny")
    joker.do("edit", person=joker.person, name="Wee", face="pig")
    party.restart()
    party.tv.answer_change("allow")
    assert household(party) == ["Ben", "Cy", "Wee"]
    party.tv.answer_change("undo")
    assert household(party) == ["Ann", "Ben", "Cy"] and party.tv["room"]["people"][0]["name"] == "Ann"
    assert party.tv.refusal("undo", change=2) == "refuse.no_change"


def test_handing_on_a_stable_needs_the_leaders_yes_and_can_be_undone(party):
    ann = party.guest("Ann")
    party.room.change(lambda table: lobby.bring_career(table, party.context.new_career("sumo", "Ours")))
    party.tv.do("start")
    party.play_out()
    cy = party.guest("Cy")
    ann.press(ann["may"]["stables"]["0"][0])
    assert party.tv["room"]["members"] == {str(ann.person): 0} and notice(ann)[0] == "notice.change_asked"
    assert party.tv.answer_change("allow")["room"]["members"] == {str(cy.person): 0}
    party.tv.answer_change("undo")
    assert party.store.careers.load(party.room.table.career.id).members[0].profile == ann.profile


def test_people_who_never_played_are_not_kept(party):
    phone = party.guest("Ann")
    for number in range(220):
        phone.join(f"Joke {number}").do("leave", person=phone.person)
    assert household(party) == ["Ann"] and not party.guest("Ben")["room"]["people"][-1]["guest"]
    party.guest("Cy")
    phone.person = 1
    win(party, *party.devices)
    party.guest("Passer-by")
    party.tv.do("finish")
    party.wait(100)
    new_week(party)
    assert household(party) == ["Ann", "Ben", "Cy"]


def test_serve_remembers_last_weeks_settings(party):
    party.tv.do("configure", pace="slow", reactions=False)
    party.start(rounds="10", relaxed=True)
    party.tv.do("end")
    new_week(party, owned=False)
    setup = party.tv["room"]["setup"]
    assert (setup["settings"]["rounds"], setup["relaxed"], setup["pace"]) == ("10", True, "slow")


def test_a_phone_follows_a_merge_and_goes_back_when_it_is_undone(party):
    ann, annie = party.guest("Ann").profile, party.guest("Annie").profile
    next_week(party)
    twin = party.store.profiles.directory().active[annie]
    party.store.profiles.retire(annie, merged_into=ann)
    phone = party.guest(profile=annie)
    assert (phone.profile, phone.me["profile"]) == (ann, annie)
    party.store.profiles.write(twin)
    party.room.heartbeat()
    assert phone.profile == annie


@pytest.mark.parametrize("stage", ["lobby", "teaching", "choosing", "stranded", "podium", "finale"])
@pytest.mark.parametrize("who", ["screen", "leader", "player"])
def test_every_button_that_a_device_is_offered_works(make_party, stage, who):
    def device():
        party = make_party()
        party.tv.do("configure", stage=True)
        ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
        if stage in ("teaching", "choosing", "stranded"):
            party.tv.do("start", teach=stage == "teaching")
        if stage == "stranded":
            party.watch()
            cy.drop()
            party.wait(31)
        if stage in ("podium", "finale"):
            win(party, ann, ben, cy)
        if stage == "finale":
            party.tv.do("finish")
        return {"screen": party.tv, "leader": ann, "player": ben}[who]

    may = device()["may"]
    actions = [*may["table"].values(), *(action for own in may["people"].values() for action in own)]
    assert len(actions) >= 4 and (who == "player") != ("configure" in may["table"])
    for action in actions:
        device().press(
            action | {"request": action["request"] | ({"name": "Di"} if action["name"] == "join" else {})}
        )


def test_a_champion_who_left_and_comes_back_for_the_finale_is_still_the_one_crowned(party):
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    win(party, ann, ben, cy)
    ann.do("leave", person=ann.person)
    party.tv.do("finish")
    ann.join("Ann")
    party.wait(100)
    result = ben["room"]["evening"]["result"]
    assert ben["show"]["finale"]["people"] == result["champions"] == [ann.person]
    assert [len(row["awards"]) for row in result["rows"]] == [1, 1, 1]
    assert ann.me["seat"] == 0 and ben["match"]["players"][0]["presence"] == "here"


def test_someone_removed_by_mistake_gets_their_seat_their_number_and_their_points_back(party):
    ann, ben, cy = party.start()
    ann.write(30)
    party.tv.do("remove", person=ann.person)
    assert (ann.join("Ann").me["seat"], ann.me["choice"]) == (0, [30])
    ben.write(10), cy.write(90)
    party.wait(3)
    best = party.tv.do("end")["room"]["evening"]["result"]["rows"][0]
    assert (best["person"], best["wins"]) == (ann.person, 1)


def test_a_podium_says_that_someone_has_gone_and_not_that_a_bot_stands_in(party):
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    win(party, ann, ben, cy)
    ann.do("leave", person=ann.person)
    player = ben["match"]["players"][0]
    assert (player["presence"], player["lent"]) == ("gone", False)


def test_removing_someone_and_joining_as_them_shows_no_second_card(party):
    party.tv.do("configure", game="culprit")
    ann, ben, _ = party.start()
    party.tv.do("remove", person=ben.person)
    assert ann.refusal("join", name="Ben") == "refuse.two_seats"
    assert ben.join("Ben").me["private"]


@pytest.mark.parametrize("how", ["choose", "draft"])
def test_a_stand_ins_choice_that_its_owner_makes_their_own_costs_them_nothing(party, how):
    ann, ben, cy = party.start()
    ben.drop()
    party.tv.do("lend", person=ben.person)
    party.think()
    assert ben.connect().move(how, choice=ben.me["choice"]) is None
    ann.write(1), cy.write(2)
    party.wait(15)
    assert (ann["turn"]["stand_ins"], party.record.stood_in) == ([], set())


def test_the_album_keeps_the_finales_awards_after_one_more_game_is_thought_better_of(party):
    win(party, *(party.guest(name) for name in ("Ann", "Ben", "Cy")))
    party.tv.do("finish")
    party.wait(100)
    keepsake = party.tv["room"]["evening"]["result"]
    party.tv.do("lobby")
    new_week(party)
    assert party.tv["show"]["last_evening"]["result"] == keepsake
