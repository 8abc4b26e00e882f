"""Shortcuts for putting a Beauty Contest match in a given position."""

from functools import cache

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.beauty.game import Beauty
from yomiai.games.beauty.rules.judge import Sheet
from yomiai.games.beauty.rules.rulebook import RULEBOOK, Rule
from yomiai.games.beauty.rules.state import Played, State

GAME = Beauty()


def numbers_of(written):
    """Each seat's entry is a number, a tuple of them, or None for nothing."""
    return {seat: n if isinstance(n, tuple) else (n,) for seat, n in enumerate(written) if n is not None}


def position(*rules, seats=3, rounds=13, played=12, previous=(), lives=None, **fields):
    """Between rounds, by default after the last draw. Giving `lives` makes it survival; 0 is out."""
    scores = tuple(lives or (0,) * seats)
    past = Played(Sheet(numbers_of(previous), rules), None, (), (), scores)
    out_in = {seat: 1 for seat, left in enumerate(lives or ()) if left <= 0}
    length = None if lives else rounds
    return replace(State(length, 60, 0, scores, rules, out_in=out_in, history=(past,) * played), **fields)


def just_arrived(state):
    """The same position, as if its rules had not been in force in earlier rounds."""
    history = tuple(replace(played, sheet=replace(played.sheet, rules=())) for played in state.history)
    return replace(state, history=history)


def midgame(*rules, **fields):
    """A standard match before round 7, which has neither a draw nor a multiplier."""
    return position(*rules, played=6, **fields)


def opening(state, absent=(), seed=0):
    present = frozenset(range(len(state.scores))) - set(absent)
    return GAME.resolve(state, {}, present, Chance(seed, 2 * len(state.history)))


def closing(state, written, seed=0):
    everyone = frozenset(range(len(state.scores)))
    return GAME.resolve(state, numbers_of(written), everyone, Chance(seed, 2 * len(state.history) + 1))


def play(state, written, seed=0):
    return closing(opening(state, seed=seed).state, written, seed).state


def beats_of(state, written, seed=0):
    """The beats that open the round, and those that reveal it."""
    opened = opening(state, seed=seed)
    closed = closing(opened.state, written, seed)
    return GAME.show(state, opened.events, opened.state), GAME.show(opened.state, closed.events, closed.state)


@cache
def reachable(survival):
    """Every (rules, duel) of a match: the duel may begin before, between or after the four draws."""
    tiers = ({1}, {2}, {2, 3}, {3})
    seen, waiting = set(), [(frozenset(), 0, False)]
    while waiting:
        if (node := waiting.pop()) in seen:
            continue
        seen.add(node)
        drawn, draws, duel = node
        if survival and not duel:
            pool = RULEBOOK.allowed(drawn, survival=True, duel=True)
            pool = [Rule.SHORT_SELLING] if Rule.SHORT_SELLING in pool else pool
            waiting += [(drawn | {rule}, draws, True) for rule in pool]
        for tier in tiers[draws] if draws < len(tiers) else ():
            pool = [
                {rule}
                for rule in RULEBOOK.allowed(drawn, survival=survival, duel=duel)
                if RULEBOOK.tier(rule) == tier
            ]
            waiting += [(drawn | added, draws + 1, duel) for added in pool or [set()]]
    return sorted({(tuple(sorted(drawn)), duel) for drawn, _, duel in seen})
