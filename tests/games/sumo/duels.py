"""Plays family basho without a table, and the simple rules by which a person might play them."""

from random import Random

from tests.games.sumo.seated import BOTS
from tests.games.sumo.support import GAME
from yomiai.core.bots import Observation
from yomiai.core.chance import Chance
from yomiai.core.options import complete
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.patterns import Situation
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.training import duelists


def opened(people, seed=0, helped=(), **settings):
    state = GAME.with_help(GAME.start(complete(GAME.options, settings), people), frozenset(helped))
    return GAME.resolve(state, {}, frozenset(), Chance(seed, 0)).state


def observation(state, seat, **known):
    return Observation(seat, GAME.view(state), None, GAME.step(state).prompts[seat], **known)


def day(state, digits, seed=0):
    """Resolves one step. `digits` is by seat, and a seat that it leaves out makes no entry."""
    choices = {seat: (own if isinstance(own, Entry) else Entry(own),) for seat, own in digits.items()}
    for seat, choice in choices.items():
        GAME.check(state, seat, choice)
    return GAME.resolve(state, choices, frozenset(choices), Chance(seed, state.day + 1))


def situation_of(seen):
    corner = Corner.of(seen)
    return corner.situations(corner.rivals[0])[-1]


def by_style(style, seed):
    """A player who always enters in one of the simulated people's styles."""
    random = Random(seed)
    return lambda seen, _: (Entry(style(situation_of(seen), random)),)


def with_points(digits, seen, random):
    """A choice of these digits, with any points spent at random on strategies that help today."""
    corner = Corner.of(seen)
    return (Entry(digits, random.choice(corner.kits(corner.rivals[0]))),)


def casual(seed):
    """One of the simulated people, who has a style and sometimes lapses from it."""
    person, random = duelists.SimulatedPlayer(Random(seed)), Random(seed)
    return lambda seen, _: with_points(person.enter(situation_of(seen)), seen, random)


def as_bot(level):
    return lambda seen, seed: BOTS.decide(level, seen, seed).choice


def head_to_head(play, level, seed):
    """The record of `play` over a whole basho against a bot."""
    state, players = opened(2, seed), (play, as_bot(level))
    while step := GAME.step(state):
        chance = Chance(seed, state.day + 1)
        choices = {s: players[s](observation(state, s), chance.derive(f"bot {s}")) for s in step.prompts}
        state = GAME.resolve(state, choices, frozenset(choices), chance).state
    return state.records[state.team(state.stables[0])[0]]


def share(style, level, basho, since=0):
    """Of the bouts, from day `since` + 1, that a style wins."""
    stars = "".join(head_to_head(by_style(style, seed), level, seed)[since:] for seed in range(basho))
    return stars.count("W") / len(stars)


def counter_a_counter(situation, random):
    """Any line-up that beats one line-up that beats his own last."""
    his = duelists.any_counter(Situation(situation.total, situation.rival, situation.own), random)
    return duelists.any_counter(Situation(situation.total, (), (his,)), random)


RULES = {
    "counter his last, at random": duelists.any_counter,
    "counter his last, by one in three columns": duelists.counter,
    "counter all his entries": duelists.study,
    "counter his counter, at random": counter_a_counter,
    "counter his counter, by one in three columns": duelists.outguess,
    "counter his counter, after a search": duelists.outguess_well,
    "alternate two": duelists.alternate,
    "keep the first entry": duelists.keep,
    "anything": duelists.anything,
}
