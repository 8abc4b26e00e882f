import pytest
from msgspec.structs import replace

from tests.games.sumo.support import GAME, SETTINGS
from yomiai.core.chance import Chance
from yomiai.games.sumo.rules.state import Entry, Past


def sheet(**changes):
    state = GAME.resolve(GAME.start(SETTINGS, 1), {}, frozenset(), Chance(0, 0)).state
    wrestlers = tuple(replace(wrestler, **changes) for wrestler in state.wrestlers)
    return GAME.step(replace(state, wrestlers=wrestlers)).prompts[0].wrestlers[0]


def test_a_newcomer_begins_with_the_most_even_digits_and_no_ready_made_build():
    assert sheet().opening == Entry((5, 5, 5, 5, 4))


@pytest.mark.parametrize(("points", "kept"), [(0, ""), (2, "bq"), (9, "bqq")])
def test_the_last_strategies_are_kept_as_far_as_points_go_but_not_retirement(points, kept):
    past = Past((9, 9, 4, 1, 1), "b1qq", "maegashira")
    assert sheet(points=points, past=(past,)).opening == Entry((9, 9, 4, 1, 1), kept)


def test_the_last_strategies_keep_their_order():
    past = Past((9, 9, 4, 1, 1), "qb", "maegashira")
    assert sheet(points=9, past=(past,)).opening.strategies == "qb"
