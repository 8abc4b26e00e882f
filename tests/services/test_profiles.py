"""Results, lessons, matches and stables follow a profile, whatever it is called."""

import pytest

from tests.table.party import Device
from yomiai.core.text import Refusal
from yomiai.services.profiles import UNKEPT, Belongings


def refusal(action, *args):
    with pytest.raises(Refusal) as refused:
        action(*args)
    return refused.value.reason.key


@pytest.fixture
def played(party):
    """Ann, Ben and Cy have finished one match, and are in the middle of another."""
    guests = party.start(3, rounds="10")
    party.play_out()
    party.tv.do("start")
    return [guest.profile for guest in guests]


def test_nobody_is_kept_until_they_play_or_say_who_they_are(workspace):
    profiles = workspace.profiles
    assert (profiles.current().id, profiles.household()) == (UNKEPT, [])
    workspace.settings.change(language="ja")
    assert profiles.playing().name == "ねこ"
    workspace.settings.change(language="en")
    assert [profile.name for profile in profiles.household()] == ["ねこ"]


def test_two_of_the_household_never_share_a_name(workspace):
    profiles = workspace.profiles
    ken, _ = profiles.add("Ken", "cat"), profiles.add("Yui", "frog")
    assert (
        refusal(profiles.add, " ＫＥＮ", "pig")
        == refusal(profiles.rename, ken.id, "yui", "cat")
        == "refuse.profile_exists"
    )
    assert [profiles.add("", "pig").name for _ in range(2)] == ["Pig", "Pig 2"]


def test_a_rename_keeps_the_rating_and_a_newcomer_with_the_old_name_gets_nothing(workspace, played):
    profiles = workspace.profiles
    profiles.switch(played[0])
    profiles.note_lesson("sumo")
    profiles.rename(played[0], "Annie", "lion")
    assert (len(workspace.progress.rated("beauty")), profiles.lessons()) == (1, ("beauty", "sumo"))
    other = profiles.add("Ann", "cat")
    assert (workspace.progress.rated("beauty"), profiles.lessons()) == ([], ())
    assert profiles.belongings(other.id) == Belongings(0, 0, 0)


def test_finished_matches_follow_a_corrected_name_unless_two_would_read_alike(workspace, played):
    profiles, history, (ann, ben, _) = workspace.profiles, workspace.store.history, played

    def names():
        ((match,), _) = history.finished("beauty", 1)
        assert history.load(match.id).players == match.players
        return [who.name for who in match.players[:2]]

    profiles.rename(ann, "Annie", "lion")
    assert names() == ["Annie", "Ben"]
    profiles.merge(ann, profiles.add("Anna", "cat").id)
    assert names() == ["Anna", "Ben"]
    profiles.restore(ann)
    profiles.merge(ann, ben)
    assert names() == ["Ann", "Ben"]


def test_a_merge_and_a_removal_can_each_be_undone(workspace, played):
    profiles, (ann, ben, _) = workspace.profiles, played
    typo = profiles.add("Annn", "cat").id
    profiles.note_lesson("beauty")
    profiles.merge(ann, typo)
    assert profiles.belongings(typo) == Belongings(matches=1, stables=0, unfinished=1)
    profiles.remove(ben)
    assert {profile.name for profile in profiles.household()} == {"Annn", "Cy"}
    assert refusal(profiles.switch, ben) == "refuse.no_profile"
    for profile in (ann, ben):
        profiles.restore(profile)
    assert [profiles.belongings(profile).matches for profile in (ann, ben, typo)] == [1, 1, 0]


def test_removing_whoever_is_playing_passes_the_computer_on(workspace):
    profiles = workspace.profiles
    ken, yui = profiles.add("Ken", "cat"), profiles.add("Yui", "frog")
    profiles.remove(yui.id)
    assert profiles.current() == ken
    profiles.remove(ken.id)
    assert profiles.current().id == UNKEPT


def test_a_visitor_is_never_taken_for_a_namesake(party, workspace):
    own = workspace.profiles.add("Cat", "cat")
    party.devices.append(Device(party).connect().join("Cat", identity="a" * 32))
    party.start(2, rounds="10")
    party.play_out()
    assert workspace.profiles.belongings(own.id) == Belongings(0, 0, 0)
    assert sorted(profile.name for profile in workspace.profiles.household()) == ["Ann", "Ben", "Cat"]


def test_a_stable_is_handed_on_and_given_up(party, workspace):
    careers, profiles = workspace.careers, workspace.profiles
    career = careers.create("sumo", "Ours")
    kenn = profiles.add("Kenn", "cat")
    workspace.store.save(careers.solo_table(career), None)
    ken = profiles.add("Ken", "bear")
    assert [member.profile for member in careers.named("Ours").members] == [kenn.id]
    careers.hand_over(career, 0, ken.id)
    assert [(m.name, m.profile) for m in careers.named("Ours").members] == [("Ken", ken.id)]
    careers.hand_over(career, 0, None)
    assert profiles.belongings(ken.id).stables == 0
    assert refusal(careers.hand_over, career, 3, ken.id) == "refuse.no_member"
