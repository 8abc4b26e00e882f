"""People are profiles, and belong to the evening whether or not their phones are awake."""

import pytest

from tests.table.party import Device
from yomiai.table import lobby, membership


def household(party):
    return sorted(member["name"] for member in party.tv["household"])


def names(party):
    return [person["name"] for person in party.tv["room"]["people"]]


def next_week(party):
    party.devices.clear()
    party.run(party.context.new_table())


def win(party, winner, *others):
    party.tv.do("start")
    party.watch()
    for guest, number in zip((winner, *others), (30, 10, 90), strict=True):
        guest.write(number)
    party.wait(3)
    party.tv.do("end")


def results(party, profile):
    return [match.places[match.seat] for match in party.store.history.finished("beauty", 9, 0, profile)[0]]


def test_results_follow_a_profile_through_a_rename_a_tap_and_a_typed_name(party):
    ann, ben, cy = (party.guest(name) for name in ("Ann", "Ben", "Cy"))
    profiles = [guest.profile for guest in (ann, ben, cy)]
    win(party, ann, ben, cy)
    ann.do("edit", person=ann.person, name="Annie", face="lion")
    party.tv.answer_change()
    next_week(party)
    assert household(party) == ["Annie", "Ben", "Cy"]
    ann, ben, cy = party.guest(profile=profiles[0]), party.guest("ＢＥＮ"), party.guest("Cy")
    assert [guest.profile for guest in (ann, ben, cy)] == profiles
    assert (party.tv["room"]["people"][0]["name"], party.tv["room"]["people"][0]["face"]) == ("Annie", "lion")
    win(party, ben, ann, cy)
    assert results(party, profiles[0]) == [2, 1]


def test_a_second_tap_on_a_face_does_nothing(party):
    profile = party.guest("Ann").profile
    next_week(party)
    ann = party.guest(profile=profile).do("join", profile=profile)
    assert names(party) == ["Ann"] and ann["you"]["claiming"] is None


def test_visiting_desktops_are_never_taken_for_a_namesake(party):
    cat, first, second = (
        party.guest("Cat"),
        party.guest("Cat", identity="a"),
        party.guest("Cat", identity="b"),
    )
    profiles = [guest.profile for guest in (cat, first, second)]
    assert names(party) == ["Cat", "Cat 2", "Cat 3"] and household(party) == ["Cat"]
    win(party, first, cat, second)
    next_week(party)
    assert party.guest("Cat", identity="a").profile == profiles[1]
    assert party.guest("Cat").profile == profiles[0]
    assert [results(party, profile) for profile in profiles] == [[2], [1], [2]]
    assert Device(party).connect().refusal("join", profile=profiles[2]) == "refuse.no_profile"


def test_a_visitor_who_has_lost_the_token_is_known_by_their_identity(party):
    visitor = party.guest("Ann", identity="a")
    party.guest("Ben"), party.guest("Cy"), party.tv.do("start")
    visitor.drop()
    (own,) = Device(party).connect().do("join", name="Ann", identity="a")["you"]["people"]
    assert (own["person"], own["seat"]) == (visitor.person, 0)


def test_watching_under_an_evenings_name_and_face_changes_no_profile(party):
    profile = party.guest("Cat", face="frog").profile
    next_week(party)
    party.guest("Cat", face="frog", identity="a")
    cat = party.guest(profile=profile)
    shown = party.tv["room"]["people"][1]
    cat.do("edit", person=cat.person, name=shown["name"], face=shown["face"], watching=True)
    assert [(who["profile"], who["name"], who["face"]) for who in party.tv["household"]] == [
        (profile, "Cat", "frog")
    ]


def test_a_one_off_guest_is_not_kept_and_is_nobodys_namesake(party):
    ann = party.guest("Ann").profile
    next_week(party)
    guests = party.guest("Ann", guest=True), party.guest("Ben", guest=True), party.guest("Cy")
    win(party, *guests)
    assert household(party) == ["Ann", "Cy"] and results(party, ann) == []


def test_someone_who_mistyped_their_name_joins_again_as_themselves_and_leaves_nothing(party):
    ken = party.guest("Ken").profile
    next_week(party)
    typo = party.guest("Kenn")
    assert typo.refusal("edit", person=typo.person, name="Ken", face="cat") == "refuse.name_known"
    typo.do("leave", person=typo.person).join(profile=ken)
    party.restart()
    assert typo.profile == ken and household(party) == ["Ken"]


def test_past_the_most_profiles_people_still_play_as_guests(party, monkeypatch):
    monkeypatch.setattr(membership, "MOST_PROFILES", 2)
    party.start(3)
    assert [person["guest"] for person in party.tv["room"]["people"]] == [False, False, True]


@pytest.mark.parametrize("how", [{}, {"guest": True}, {"identity": "a"}])
@pytest.mark.parametrize("by_leader", [False, True])
def test_the_evenings_points_wait_for_someone_who_left(party, how, by_leader):
    ann = party.guest("Ann", **how)
    win(party, ann, party.guest("Ben"), party.guest("Cy"))
    best = party.tv["room"]["evening"]["scores"][0]
    party.tv.do("remove", person=ann.person) if by_leader else ann.do("leave", person=ann.person)
    assert len(party.tv["room"]["evening"]["scores"]) == 2
    party.restart()
    back = party.guest("Ann", **how)
    assert party.tv["room"]["evening"]["scores"][0] == best | {"person": back.person}


def test_someone_asleep_on_the_podium_has_a_seat_thirty_seconds_and_the_prompt(party):
    ann, ben, *others = party.start(4)
    party.tv.do("end")
    ben.drop()
    party.wait(300)
    assert ben.person in ann["room"]["lineup"] and ann["room"]["people"][1]["presence"] == "absent"
    party.tv.do("start")
    party.watch()
    for guest in (ann, *others):
        guest.write(10)
    party.wait(29)
    assert ben.connect().me["prompt"] and not party.played


def test_being_asleep_costs_nobody_their_turn_in_the_rotation(party):
    party.tv.do("configure", game="culprit")
    *_, waiting = party.start(5)
    party.tv.do("end")
    waiting.drop()
    party.wait(60)
    party.tv.do("start")
    assert waiting.connect().me["seat"] is not None


def test_someone_who_chose_to_leave_is_not_seated_again_until_they_come_back(party):
    ann, *_ = party.start(4)
    profile = ann.profile
    ann.do("leave", person=ann.person)
    party.restart()
    assert party.tv["room"]["people"][0]["presence"] == "absent"
    party.tv.do("end")
    assert ann.person not in party.tv["room"]["lineup"]
    Device(party).connect().do("join", profile=profile)
    assert ann.person in party.tv["room"]["lineup"]


def test_a_watcher_leads_only_until_a_player_is_here(make_party):
    party = make_party(owned=False)
    gran = party.guest("Gran", watching=True)
    assert gran["you"]["leads"]
    ann = party.guest("Ann")
    assert ann["you"]["leads"] and not gran["you"]["leads"]
    ann.do("hand_over", person=gran.person)
    party.wait(1)
    assert gran["you"]["leads"]


class TestStables:
    @pytest.fixture
    def family(self, party):
        party.guest("Ann"), party.guest("Kenn")
        career = party.context.new_career("sumo", "Ours")
        party.room.change(lambda table: lobby.bring_career(table, career))
        self.basho(party)
        return party

    def basho(self, party):
        party.tv.do("start")
        party.watch()
        party.play_step()
        party.tv.do("hurry")
        return {
            s["member"]: s["seat"] for s in party.tv["match"]["view"]["stables"] if s["member"] is not None
        }

    def test_a_stable_follows_a_rename_and_a_sleeping_phone(self, family):
        ann, kenn = family.devices
        kenn.do("edit", person=kenn.person, name="Ken", face="bear").drop()
        family.tv.answer_change()
        family.wait(60)
        assert self.basho(family) == {0: 0, 1: 1}
        assert [member["name"] for member in ann["career"]["members"]] == ["Ann", "Ken"]

    def test_a_stable_is_handed_over_by_its_holder_or_the_leader(self, family):
        ann, kenn = family.devices
        cy = family.guest("Cy", guest=True)
        assert cy.refusal("hand_stable", member=1, person=cy.person) == "refuse.not_leader"
        assert kenn.refusal("hand_stable", member=1, person=ann.person) == "refuse.has_stable"
        assert family.tv.refusal("hand_stable", member=2, person=cy.person) == "refuse.no_member"
        kenn.do("hand_stable", member=1, person=cy.person).do("leave", person=kenn.person)
        family.restart()
        assert family.tv["room"]["members"] == {str(ann.person): 0}
        family.tv.answer_change()
        assert family.tv["room"]["members"] == {str(ann.person): 0, str(cy.person): 1}
        assert "Cy" in household(family)

    def test_bots_run_a_stable_that_was_given_up_until_a_newcomer_takes_it(self, family):
        _, kenn = family.devices
        kenn.do("hand_stable", member=1, person=None).do("leave", person=kenn.person)
        family.tv.answer_change()
        self.basho(family)
        view = family.tv["match"]["view"]
        assert view["people"] == 1 and all(stable["seat"] is not None for stable in view["stables"])
        family.guest("Cy")
        assert self.basho(family) == {0: 0, 1: 1}
        assert [member["name"] for member in family.tv["career"]["members"]] == ["Ann", "Cy"]
