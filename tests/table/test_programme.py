"""What is played next, and how the room is taught."""

from random import Random

import pytest

from tests.table import playlist
from yomiai.catalog import GAMES


def six(party):
    return [party.guest(f"Guest {n}") for n in range(6)]


@pytest.mark.parametrize("people", [2, 5])
def test_an_evening_takes_what_the_lobby_said_and_nobody_waits_long(party, people):
    timing = playlist.evening(party, playlist.seat(party, people), Random(1))
    assert all(timing.seconds[game] for game in GAMES)
    assert timing.longest_wait <= 50
    assert timing.minutes <= 20
    assert timing.minutes == pytest.approx(timing.said, rel=0.15)


def test_picking_a_game_leaves_the_playlist_and_a_restart_does_not(party):
    six(party)
    party.tv.do("configure", playlist=True).do("start").do("end")
    party.restart()
    assert party.tv["room"]["playlist"] == ["culprit", "sumo"]
    party.tv.do("configure", game="sumo")
    assert party.tv["room"]["playlist"] is None


def test_a_game_keeps_the_settings_last_chosen_for_it(party):
    party.tv.do("configure", game="beauty")
    assert party.tv["room"]["setup"]["settings"]["rounds"] == "12"
    party.tv.do("configure", settings={"rounds": "5"}).do("configure", game="sumo")
    party.tv.do("configure", game="beauty")
    assert party.tv["room"]["setup"]["settings"]["rounds"] == "5"


def test_the_series_is_suggested_above_four_and_the_leader_picks_who_sits_out(party):
    guests = [party.guest(name) for name in "ABCD"]
    party.tv.do("configure", game="culprit")
    assert party.tv["room"]["roomier"] == {}
    party.guest("E")
    assert party.tv["room"]["roomier"] == {"format": "series"}
    assert guests[1].refusal("bench", person=guests[0].person) == "refuse.not_leader"
    party.tv.do("bench", person=guests[0].person).do("start")
    assert party.match.seats == (2, 3, 4, 5)
    party.tv.do("end")
    assert guests[0].person in party.tv["room"]["lineup"]


def test_no_clock_runs_until_all_are_ready_and_practice_scores_nothing(party):
    guests = six(party)
    assert len(party.tv["room"]["newcomers"]) == 6
    party.tv.do("start", teach=True)
    for guest in guests[1:]:
        guest.do("ready", person=guest.person).do("ready", person=guest.person)
    party.wait(600)
    assert party.tv["match"] is None
    guests[0].do("ready", person=guests[0].person)
    party.watch()
    assert (party.tv["match"]["exercise"], party.tv["turn"]["deadline"]) == ("practice", None)
    while party.match:
        party.play_step()
        while party.match and party.match.reveal:
            party.wait(1)
    room = party.tv["room"]
    assert (room["briefing"]["practised"], room["newcomers"], room["evening"]["matches"]) == (True, [], 0)
    assert not any(score["points"] for score in room["evening"]["scores"])
    party.tv.do("start")
    assert party.tv["match"]["exercise"] is None


def test_a_sleeping_phone_holds_the_lesson_up_for_only_as_long_as_a_match(party):
    sleeper, *others = six(party)
    party.tv.do("start", teach=True)
    sleeper.drop()
    for guest in others:
        guest.do("ready", person=guest.person)
    party.wait(29)
    assert party.match is None
    party.wait(2)
    assert sleeper.person in party.match.seats
