"""Plays basho with the shipped bots in the seats."""

import numpy as np

from tests.games.sumo.support import GAME, SETTINGS
from yomiai.core.bots import Observation
from yomiai.core.chance import Chance
from yomiai.core.paths import MODELS
from yomiai.games.sumo.bots import load_bots
from yomiai.games.sumo.bots.advice import answer_request
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.lineups import every_lineup
from yomiai.games.sumo.rules.state import Entry

BOTS = load_bots(MODELS)


def party_at_entries(seed=0):
    return GAME.resolve(GAME.start(SETTINGS, 1), {}, frozenset(), Chance(seed, 0)).state


def observations_of(state):
    view = GAME.view(state)
    return {seat: Observation(seat, view, None, prompt) for seat, prompt in GAME.step(state).prompts.items()}


def entered(state, level_of, seed=0, fixed=None):
    """`fixed` holds the choices of any seats that aren't bots."""
    chance, choices = Chance(seed, 1), dict(fixed or {})
    for seat, observation in observations_of(state).items():
        if seat not in choices:
            choices[seat] = BOTS.decide(level_of(seat), observation, chance.derive(f"bot {seat}")).choice
        GAME.check(state, seat, choices[seat])
    return GAME.resolve(state, choices, frozenset(choices), chance).state


def fought(state):
    while state.phase != "over":
        state = GAME.resolve(state, {}, frozenset(), Chance(0, 0)).state
    return state


def advised(level, title, points, count, seed=0, age="prime"):
    request = {"level": level, "title": title, "age": age, "points": points, "count": count, "seed": seed}
    return [Entry(tuple(e["digits"]), e["strategies"]) for e in answer_request(request, BOTS)["entries"]]


def best_reply(title, entries):
    """The share that the best of all line-ups wins against these, a full tie counting half."""
    theirs, counts = np.unique([entry.digits for entry in entries], axis=0, return_counts=True)
    ours = np.array(every_lineup(figures_of().total(title), 1, 9))
    lead = sum(
        np.sign(a[:, None] - b) for a, b in zip(ours.T.astype(np.int8), theirs.T.astype(np.int8), strict=True)
    )
    tiebreak = np.sign(ours.prod(axis=1)[:, None] - theirs.prod(axis=1))
    return (np.sign(2 * lead + tiebreak) @ counts).max() / (2 * len(entries)) + 0.5
