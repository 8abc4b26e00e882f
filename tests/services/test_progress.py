from itertools import combinations_with_replacement

import pytest

from yomiai.core.people import Participant
from yomiai.services.practice.rating import rating_after
from yomiai.store.history import Finished


def match_of(places, seat=0, level=None):
    players = tuple(Participant("A", "cat", None if other == seat else level) for other in range(len(places)))
    return Finished("id", "beauty", 0, True, players, places, seat=seat)


def result(place, level="easy"):
    return match_of((place, *(n for n in (1, 2, 3, 4) if n != place)), level=level)


def test_wins_raise_a_rating_and_losses_lower_it():
    start, after_win, after_loss = rating_after([result(1), result(4)]).ratings
    assert start == 1000 and after_win > start and after_loss < after_win


def test_a_match_in_which_nobody_was_ahead_is_no_win():
    assert rating_after([match_of((1, 1, 1)), match_of((1, 1, 3))]).wins == 1


def test_beating_stronger_bots_counts_for_more():
    assert rating_after([result(1, "master")]).ratings[-1] > rating_after([result(1)]).ratings[-1]


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_a_better_place_never_earns_less_whatever_the_ties(seats):
    for scores in combinations_with_replacement(range(4), seats):
        places = tuple(1 + scores.index(score) for score in scores)
        earned = [rating_after([match_of(places, seat)]).ratings[-1] for seat in range(seats)]
        assert earned == sorted(earned, reverse=True), places
        assert len(set(earned)) == len(set(places))


def test_only_whole_matches_that_a_profile_played_itself_are_rated(party, workspace):
    ann, ben, _ = party.start(3, rounds="10")
    party.tv.do("lend", person=ann.person)
    party.devices.remove(ann)
    party.play_out()
    party.tv.do("start").do("end")
    for device, rated in ((ann, 0), (ben, 1)):
        workspace.profiles.switch(device.profile)
        assert len(workspace.progress.rated("beauty")) == rated
        assert len(workspace.progress.matches("beauty", 9, 0)[0]) == 2
