"""An evening of three has an arc, and the host remembers how the household plays."""

import pytest

from tests.table.party import NAMES
from tests.table.test_nothing_lost import new_week
from yomiai.table import lobby


def play_next(party):
    start = party.tv["may"]["table"]["start"]
    party.tv.do("start", with_bots=start["request"].get("with_bots", False))
    party.play_out()


def finale_of(party):
    """Each part as a phone saw it, with the scoreboard beside it and how long it lasted."""
    phone, parts = party.devices[0], []
    party.tv.press(party.tv["may"]["table"][party.tv["may"]["next"]])
    while not parts or parts[-1][0]["kind"] != "goodbye":
        part, evening, began = phone["show"]["finale"], phone["room"]["evening"], party.now
        while phone["show"]["finale"]["index"] == part["index"] and part["kind"] != "goodbye":
            party.wait(0.25)
        parts.append((part, evening, party.now - began))
    return parts


@pytest.mark.parametrize("people", [2, 3, 5])
def test_the_last_games_points_are_secret_until_the_finale_has_counted_up_to_first(party, people):
    new_week(party)
    guests = [party.guest(name) for name in NAMES[:people]]
    assert party.tv["may"]["table"]["start"]["label"]["key"] == (
        "may.teach" if people > 2 else "may.start_with_a_bot"
    )
    for number, after in ((1, "culprit"), (2, "sumo")):
        play_next(party)
        assert party.tv["room"]["arc"] == {"game": number, "of": 3, "next": after}
        rows = party.tv["room"]["evening"]["result"]["rows"]
        assert all(row["gained"] > 0 for row in rows) and not party.tv["room"]["evening"]["secret"]
    before = [(row["person"], row["points"], row["wins"]) for row in rows]
    play_next(party)
    assert (
        party.tv["room"]["arc"] == {"game": 3, "of": 3, "next": None} and guests[0]["match"]["points"] == {}
    )

    parts = finale_of(party)
    final = parts[-1][1]["result"]
    for part, evening, _ in parts[:-2]:
        assert evening["secret"] and not {row["person"] for row in part["rows"]} & {*final["champions"]}
        assert [(row["person"], row["points"], row["wins"]) for row in evening["result"]["rows"]] == before
    place = {row["person"]: row["place"] for row in final["rows"] if not row["level"]}
    counted = [
        place[p] for part, *_ in parts if part["kind"] in ("place", "champion") for p in part["people"]
    ]
    assert counted == sorted((own for own in place.values() if own != 2), reverse=True)
    showdown = parts[-3][0]
    assert showdown["kind"] == "showdown" and showdown["people"] == sorted(p for p in place if place[p] <= 2)
    assert all(row["place"] > 2 for row in showdown["rows"])
    awarded = [person for part, *_ in parts if part["kind"] == "award" for person in part["people"]]
    assert sorted(awarded) == sorted(place) and all(
        len(row["awards"]) == (not row["level"]) for row in final["rows"]
    )
    assert [0 < seconds <= 15.25 for part, _, seconds in parts if part["kind"] == "moment"] == [True]
    assert party.store.evenings.played(1)[0].result.rows[0].awards == tuple(final["rows"][0]["awards"])


def test_next_week_one_tap_seats_everyone_who_shared_a_phone_with_their_help_and_language(party):
    mum = party.guest("Mum", language="en")
    profile = mum.profile
    party.tv.do("join", name="Kid", help=True, beside=mum.person)
    gran = party.guest("Gran", language="en")
    gran.do("set_language", person=gran.person, language="ja")
    assert gran.refusal("join", name="Joker", beside=mum.person) == "refuse.not_leader"
    party.tv.join("Dad")
    assert len(mum["you"]["people"]) == 2 and party.tv["room"]["languages"] == ["en", "ja"]
    party.tv.do("start").do("end")

    new_week(party)
    household = {member["name"]: member for member in party.tv["household"]}
    assert [name for name, member in household.items() if member["at_host"]] == ["Dad"]
    assert len(party.guest(profile=profile, together=True)["you"]["people"]) == 2
    party.guest(profile=household["Gran"]["profile"], together=True, language="en")
    people = [(who["name"], who["help"], who["language"]) for who in party.tv["room"]["people"]]
    assert people == [("Mum", False, "en"), ("Kid", True, ""), ("Gran", False, "ja")]


def test_bringing_a_career_puts_the_preselected_evening_away(party):
    new_week(party)
    party.guest("Ann")
    party.room.change(lambda table: lobby.bring_career(table, party.context.new_career("sumo", "Ours")))
    party.tv.do("start")
    assert party.record.game.id == "sumo" and party.room.table.career.match == party.record.id


def test_a_rematch_of_the_last_game_keeps_the_secret(party):
    new_week(party)
    for name in NAMES[:3]:
        party.guest(name)
    for _ in range(2):
        party.tv.do("start").do("end")
    before = party.tv.do("start")["room"]["evening"]["result"]
    party.play_out()
    evening = party.tv.do("start")["room"]["evening"]
    assert evening["secret"] and evening["result"] == before
