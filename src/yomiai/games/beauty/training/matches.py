"""Simulated matches, played through the real rules."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from yomiai.core.bots import Observation
from yomiai.core.chance import Chance
from yomiai.core.options import Settings, complete
from yomiai.games.beauty.game import Beauty
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.state import Round, State

Player = Callable[[Observation, Random], Numbers]  # answers () to write nothing

GAME = Beauty()


def play_match(
    players: Sequence[Player],
    settings: Settings,
    seed: int,
    most_rounds: int = 1000,
    extra_rules: bool = True,
) -> State:
    """The state at the end, or after `most_rounds`."""
    state = GAME.start(complete(GAME.options, settings), len(players))
    dice = Random(seed)
    present = frozenset(range(len(players)))
    steps = 0
    while len(state.history) < most_rounds and (step := GAME.step(state)):
        choices = {}
        if step.prompts:
            view = GAME.view(state)
            for seat, prompt in step.prompts.items():
                if choice := players[seat](Observation(seat, view, None, prompt), dice):
                    prompt.check(choice)
                    choices[seat] = choice
        state = GAME.resolve(state, choices, present, Chance(seed, steps)).state
        if state.round and not extra_rules:
            state = replace(state, drawn=(), round=Round(state.round.number, ()))
        steps += 1
    return state
