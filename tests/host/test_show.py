"""Reactions, predictions come true, and the finale."""

from tests.table.party import Device
from yomiai.host import feed
from yomiai.services.album import album_of
from yomiai.store.evenings import EveningStore


def screen(party):
    return Device(party).connect()


def passing(device):
    return [(item["kind"], item["people"]) for item in device["show"]["feed"]]


def test_reactions_are_limited_never_saved_and_can_be_turned_off(party):
    ann, *_ = party.start()
    tv, table = screen(party), party.room.table
    for _ in range(20):
        ann.do("react", person=ann.person, reaction="shock")
    assert passing(tv) == [("reaction", [ann.person])] * feed.OWN_BURST
    assert party.room.table is table
    assert ann.refusal("react", person=ann.person, reaction="<b>") == "refuse.malformed"
    party.tv.do("configure", reactions=False)
    assert ann.refusal("react", person=ann.person, reaction="shock") == "refuse.no_reactions"


def test_a_latecomer_is_greeted_and_told_how_the_prediction_went(party):
    party.start()
    tv, late, later = screen(party), party.guest("Di"), party.guest("Ed")
    assert late.move("predict", seat=0) is later.move("predict", seat=1) is None
    assert tv["turn"]["predictions"] == {"4": 0, "5": 1}
    for guest, number in zip(party.devices, (45, 70, 100), strict=False):
        guest.write(number)
    party.wait(4)
    assert passing(tv) == [("joined", [4]), ("joined", [5])]  # not before the reveal has got there
    party.watch()
    assert passing(tv)[2:] == [("right", [4]), ("wrong", [5])]
    assert {score["person"]: score["points"] for score in tv["room"]["evening"]["scores"]}[4] == 1


def test_the_finale_gives_awards_replays_a_moment_and_crowns_next_weeks_defender(party):
    party.start(rounds="5")
    party.play_out()
    tv, evening, parts = screen(party), party.tv["room"]["evening"], {}
    party.tv.do("finish").do("finish")
    while (part := tv["show"]["finale"])["kind"] != "goodbye":
        parts[part["index"]] = part
        assert bool(tv["turn"] and tv["turn"]["beat"]) == (part["kind"] == "moment")
        party.wait(1)
    *_, champion = parts.values()
    kinds = list(dict.fromkeys(part["kind"] for part in parts.values()))
    assert kinds == ["drumroll", "award", "moment", *["place"] * ("place" in kinds), "showdown", "champion"]
    awards = {part["award"]: part["people"] for part in parts.values() if part["kind"] == "award"}
    assert awards == tv["room"]["evening"]["awards"]
    assert champion["people"] == [evening["scores"][0]["person"]]
    assert tv["room"]["evening"]["scores"] == evening["scores"]

    name = party.room.table.people[champion["people"][0]].name
    album = album_of(EveningStore(party.database))
    assert (album.standings[0].who.name, album.standings[0].crowns) == (name, 1)
    assert album.standings[0].records[0] == (0, 0)
    assert all(won + lost <= 1 for won, lost in album.standings[0].records)


def test_a_second_tap_skips_only_one_part_of_the_finale(party):
    party.start(rounds="5")
    party.play_out()
    tv = screen(party)
    party.tv.do("finish").do("finish", part=0).do("finish", part=0)
    assert tv["show"]["finale"]["index"] == 1
    party.tv.do("lobby")
    assert tv["show"]["finale"] is None
