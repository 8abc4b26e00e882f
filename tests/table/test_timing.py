"""Time to read, and time to choose."""

from itertools import groupby

import pytest

from tests.table.party import rigged
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.table.timing import reading_seconds

FOUR_RULES = tuple(map(Rule, ("random_walk", "prisoners_dilemma", "contrarian", "arbitrage")))


def captions(party):
    """Each caption of this reveal, with the seconds for which it stayed up."""
    shown = []
    while reveal := party.match.reveal:
        shown.append((reveal.beats[reveal.index].caption, seconds := reveal.until - party.now))
        party.wait(seconds)
    return [(caption, sum(s for _, s in run)) for caption, run in groupby(shown, key=lambda pair: pair[0])]


@pytest.mark.parametrize("game", ["beauty", "culprit", "sumo"])
def test_at_normal_pace_every_caption_can_be_read(make_party, game):
    party = make_party(games=rigged(drawn=FOUR_RULES)) if game == "beauty" else make_party()
    party.tv.do("configure", game=game)
    party.start(4)
    names = [player.name for player in party.match.players]
    for _ in range(3):
        party.play_step()
        for caption, seconds in captions(party):
            assert seconds > reading_seconds(caption, names) - 0.02 or not caption


def test_slow_is_slower(make_party):
    lengths = {}
    for pace in ("normal", "slow"):
        party = make_party()
        party.tv.do("configure", pace=pace)
        party.start()
        party.play_step()
        lengths[pace] = sum(seconds for _, seconds in captions(party))
    assert lengths["slow"] > 1.4 * lengths["normal"]


def test_a_little_help_is_seen_lengthens_the_clock_and_is_remembered(party):
    ann = party.guest("Ann")
    ann.do("help", person=ann.person, on=True)
    party.guest("Ben"), party.guest("Cy")
    party.tv.do("configure", settings={"clock": "60"}).do("start")
    party.watch()
    assert [person["help"] for person in party.tv["room"]["people"]] == [True, False, False]
    assert party.tv["turn"]["deadline"] - party.now == 90
    party.run(party.context.new_table())
    assert party.guest("Ann")["room"]["people"][0]["help"]
