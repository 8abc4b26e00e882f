"""Self-play: gradient descent on how much a perfect opponent could gain against the policy."""

from collections.abc import Iterator

import numpy as np

from yomiai.games.culprit.bots.features import options_of
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.bots.space import Array
from yomiai.games.culprit.training.gain import smoothed_gain

MOMENTUM, MEMORY = 0.9, 0.99  # Adam's decay rates
LOGIT_LIMIT = 7  # no move becomes impossible, so any pointing can be reasoned about


class Learner:
    """A policy being learned. Moves that differ only by seat numbers share a logit, so seats are equal."""

    def __init__(self, players: int, dice: np.random.Generator) -> None:
        self._options = options_of(players)
        self.logits = dice.normal(0, 0.1, len(self._options.features))

    def policy(self) -> Policy:
        return self._options.policy(np.exp(self.logits))

    def slope(self, temperature: float) -> tuple[float, Array]:
        """The smoothed gain, and its derivative by each logit."""
        policy, options = self.policy(), self._options
        slope = smoothed_gain(policy, temperature)
        by_logit = np.zeros_like(self.logits)
        for rows, chances, by_chance in (
            (options.first, policy.first, slope.first),
            (options.second, policy.second, slope.second),
        ):
            centred = by_chance - np.einsum("...m,...m", chances, by_chance)[..., None]
            by_logit += np.bincount(rows.ravel(), (chances * centred).ravel(), len(by_logit))
        return slope.gain, by_logit

    def descend(self, temperatures: Array, paces: Array) -> Iterator[int]:
        """Takes a step of Adam for each temperature and pace, and yields the count so far."""
        drift, power = np.zeros((2, len(self.logits)))
        for step, (temperature, pace) in enumerate(zip(temperatures, paces, strict=True), start=1):
            _, slope = self.slope(temperature)
            drift += (1 - MOMENTUM) * (slope - drift)
            power += (1 - MEMORY) * (slope**2 - power)
            stride = drift / (1 - MOMENTUM**step) / (np.sqrt(power / (1 - MEMORY**step)) + 1e-12)
            self.logits = np.clip(self.logits - pace * stride, -LOGIT_LIMIT, LOGIT_LIMIT)
            yield step
