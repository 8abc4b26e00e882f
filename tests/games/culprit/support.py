"""Hands with a chosen deal, played through the real game."""

from functools import cache

from tests.games.culprit import measure
from yomiai.catalog import PACKAGES
from yomiai.core.bots import Observation
from yomiai.core.chance import Chance
from yomiai.games.culprit.bots.outlook import survival_among
from yomiai.games.culprit.game import Culprit
from yomiai.games.culprit.rules.rulebook import CARDS
from yomiai.games.culprit.rules.state import Hand, Played, State
from yomiai.games.culprit.rules.view import Private

GAME = Culprit()
PACKAGE = PACKAGES["culprit"]
SIZES = (2, 3, 4)
# Those who are out are the low seats, so that a place taken for a seat shows.
EARLIER = (
    Played(Hand((0, 1, 2, 3), CARDS, ((4,) * 4,) * 2), 0),
    Played(Hand((1, 2, 3), CARDS, ((3,) * 3,) * 2), 1),
)


def dealt(players, deal=CARDS, points=()):
    return State(4, 30, EARLIER[: 4 - players], Hand(tuple(range(4 - players, 4)), tuple(deal), points))


def point(state, points, seed=0):
    """`points` is by place; None for a player who doesn't answer."""
    choices = {s: target for s, target in zip(state.hand.seats, points, strict=True) if target is not None}
    return GAME.resolve(state, choices, frozenset(choices), Chance(seed, 1))


def beats_of(state, points):
    resolution = point(state, points)
    return GAME.show(state, resolution.events, resolution.state)


def observation_of(state, seat):
    return Observation(seat, GAME.view(state), GAME.private(state, seat), GAME.step(state).prompts[seat])


@cache
def answers(level, players):
    return measure.ask(PACKAGE.advise, level, players)


@cache
def table_of(level, players):
    return measure.strategies(answers(level, players))


def survival_chances(rivals, place, seen, points):
    """The coach's chances, against rivals who all follow one policy."""
    policies = {other: rivals for other in range(rivals.players) if other != place}
    return survival_among(policies, Private(place, tuple(seen), {}), points)
