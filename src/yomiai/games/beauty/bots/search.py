"""Finding the best legal choice."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import HIGHEST
from yomiai.games.beauty.rules.state import Prompt

Worth = Callable[[Array], Array]  # from [choice, hand] to [choice]

_PAIR_GRID = (0, 6, 12, 18, 24, 31, 39, 48, 60, 78, 100)


def legal_numbers(prompt: Prompt) -> Array:
    return np.array([n for n in range(prompt.lowest, HIGHEST + 1) if n not in prompt.banned])


def made_legal(prompt: Prompt, wishes: Array) -> Array:
    """Replaces each wished-for number with the nearest legal one."""
    legal = legal_numbers(prompt)
    written: Array = legal[np.searchsorted((legal[:-1] + legal[1:]) / 2, wishes)]
    return written


def nearest_legal(prompt: Prompt, wishes: Array) -> Numbers:
    return tuple(made_legal(prompt, wishes).tolist())


def opening_choices(prompt: Prompt) -> Array:
    """Lists the choices to try first, as [choice, hand]: every legal number, or a coarse grid of pairs."""
    if prompt.count == 1:
        return legal_numbers(prompt)[:, None]
    return np.array([*combinations_with_replacement(nearest_legal(prompt, np.array(_PAIR_GRID)), 2)])


@dataclass(frozen=True)
class Shortlist:
    """Choices with their values, to be drawn by softmax. A higher `mixing` draws worse ones more often.

    A choice that falls short of the best by `mixing` of the gap to a middling one is e times rarer.
    """

    choices: Array  # [choice, hand]
    values: Array
    mixing: float

    @property
    def temperature(self) -> float:
        return float(self.mixing * (self.values.max() - np.median(self.values)) + 1e-7)

    def pick(self, dice: np.random.Generator) -> Array:
        luck = dice.gumbel(0, self.temperature, len(self.values))
        chosen: Array = self.choices[np.argmax(self.values + luck)]
        return chosen

    def sample(self, count: int, dice: np.random.Generator) -> Array:
        """Draws `count` choices at once."""
        odds = np.exp((self.values - self.values.max()).astype(float) / self.temperature)
        return dice.choice(self.choices, count, p=odds / odds.sum())


def shortlist(prompt: Prompt, worth: Worth, mixing: float, dice: np.random.Generator) -> Shortlist:
    """Values the candidate choices. A pair from the grid is then improved one number at a time."""
    choices = opening_choices(prompt)
    found = Shortlist(choices, worth(choices), mixing)
    if prompt.count == 2:
        legal = legal_numbers(prompt)
        for step_mixing in (0, mixing / 2):
            kept, old = found.pick(dice)
            moved = legal[(np.abs(legal - old) <= 12) | (legal % 4 == 0)]
            choices = np.stack([moved, np.full_like(moved, kept)], axis=1)
            found = Shortlist(choices, worth(choices), step_mixing)
    return found


def good_choice(prompt: Prompt, worth: Worth, mixing: float, dice: np.random.Generator) -> Numbers:
    return tuple(sorted(shortlist(prompt, worth, mixing, dice).pick(dice).tolist()))
