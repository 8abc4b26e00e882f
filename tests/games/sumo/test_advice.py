"""`yomiai advise` for Banzuke Sumo."""

import pytest

from tests.games.sumo import exploits
from tests.games.sumo.seated import BOTS, advised, best_reply
from yomiai.core.bots import LEVELS
from yomiai.core.requests import BadRequest
from yomiai.games.sumo.bots.advice import answer_request
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import TITLES

REQUEST = {"game": "sumo", "level": "master", "title": "juryo", "age": "sage", "points": 2, "count": 30}


@pytest.mark.parametrize("title", TITLES)
def test_no_line_up_beats_master_by_much(title):
    assert best_reply(title, advised("master", title, 0, 20_000)) <= 0.52


def test_easy_can_be_beaten():
    assert best_reply("maegashira", advised("easy", "maegashira", 0, 2000)) > 0.65


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("points", "age"), [(0, "rookie"), (1, "injured"), (3, "sage"), (10**30, "prime")])
def test_entries_are_legal(level, points, age):
    for title in TITLES:
        entries = advised(level, title, points, 50, age=age)
        assert len(entries) == 50
        assert {sum(entry.digits) for entry in entries} == {figures_of().total(title)}
        assert max(len(entry.strategies) for entry in entries) == min(points, 4)


def test_only_a_seed_repeats_an_answer():
    assert answer_request(REQUEST | {"seed": -5}, BOTS) == answer_request(REQUEST | {"seed": -5}, BOTS)
    assert answer_request(REQUEST, BOTS) != answer_request(REQUEST, BOTS)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"level": "owl"}, "unknown level 'owl'"),
        ({"title": "banzukegai"}, "unknown title 'banzukegai'"),
        ({"age": "old"}, "unknown age 'old'"),
        ({"points": -1}, "points must be 0 or more"),
        ({"points": 1.5}, "points"),
        ({"count": 0}, "count must be 1 to"),
        ({"count": 10**9}, "count must be 1 to"),
        ({"pionts": 1}, "did you mean 'points'"),
    ],
)
def test_a_bad_request_names_its_cause(change, cause):
    with pytest.raises(BadRequest, match=cause):
        answer_request(REQUEST | change, BOTS)


@pytest.mark.slow
@pytest.mark.parametrize("points", [1, 4])
def test_no_fixed_entry_does_well_against_master_with_points(points):
    """A short search. The benchmark makes the full one, and confirms it by the real rules."""
    simulation = exploits.rehearsal_of(points, 1500, 5)
    found = exploits.best_fixed_entries(points, runs=30, beam=2)
    known = [Entry((2, 2, 2, 9, 9), "bbcd"[:points]), Entry((3, 3, 5, 6, 7), "f" * points)]
    assert 0.48 < exploits.shares(simulation, exploits.PLACE, found + known).max() < 0.54
