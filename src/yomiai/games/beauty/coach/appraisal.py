"""What each choice is worth in the open round."""

from dataclasses import dataclass, field
from math import sqrt

import numpy as np

from yomiai.core.bots import Observation
from yomiai.games.beauty.bots.kernel import Verdicts
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.search import shortlist
from yomiai.games.beauty.bots.trials import Trials
from yomiai.games.beauty.bots.utility import first_place_worth, points_worth
from yomiai.games.beauty.rules.judge import Numbers

WIN = 0.1  # what `points_worth` gives for a win in place of a loss
TOO_CLOSE_TO_CALL = 0.03  # the chances are only good to three points
SMALLEST_STAKE = 0.2  # where little was to be had, not even the worst choice gives up much
SMALLEST_CUT = 0.15  # in a rival's chance, for a choice to be a sacrifice


@dataclass(frozen=True)
class Sacrifice:
    rival: int
    before: float  # its chance against the best-scoring choice
    after: float


@dataclass(frozen=True)
class Appraisal:
    """Values choices for the open round, in points, scaled so that a win in place of a loss is 1."""

    observation: Observation
    trials: Trials
    _judged: dict[bytes, Verdicts] = field(default_factory=dict, init=False)

    def chances(self, choices: Array) -> Array:
        """Returns each [choice, hand]'s chance of winning the round, alone or shared."""
        chances: Array = self._judge(choices).winners[self.me].mean(axis=-1)
        return chances

    def chance(self, choice: Numbers) -> float:
        return float(self.chances(np.array([choice]))[0])

    def worth(self, choices: Array) -> Array:
        worth: Array = self._points(choices).mean(axis=-1)
        return worth

    def search(self) -> tuple[Numbers, float]:
        """Returns the choice that should score most, and how much more it scores than a random one."""
        tried = []

        def worth(choices: Array) -> Array:
            tried.append(self.worth(choices))
            return tried[-1]

        found = shortlist(self.observation.prompt, worth, 0, np.random.default_rng(0))
        stake = max(float(found.values.max() - tried[0].mean()), SMALLEST_STAKE)
        return tuple(sorted(found.choices[found.values.argmax()].tolist())), stake

    def gap(self, choice: Numbers, best: Numbers) -> float:
        most, own = self._points(np.array([best, choice]))
        gaps = most - own
        return 0 if gaps.mean() <= TOO_CLOSE_TO_CALL + gaps.std() / sqrt(len(gaps)) else float(gaps.mean())

    def sacrifice(self, choice: Numbers, best: Numbers) -> Sacrifice | None:
        """Recognises a choice that scores less but blocks a rival, and is no worse for finishing first."""
        view, seat = self.observation.view, self.observation.seat
        verdicts = self.trials.judge(seat, np.array([best, choice]))
        by_best, by_choice = first_place_worth(view, seat, verdicts.deltas).mean(axis=-1)
        before, after = verdicts.winners.mean(axis=-1).T
        rivals = (n for n in range(len(before)) if n != self.me and before[n] - after[n] >= SMALLEST_CUT)
        rival = max(rivals, key=lambda n: view.scores[self.trials.living[n]], default=None)
        if rival is None or by_choice < by_best:
            return None
        return Sacrifice(self.trials.living[rival], before[rival], after[rival])

    @property
    def me(self) -> int:
        return self.trials.living.index(self.observation.seat)

    def _judge(self, choices: Array) -> Verdicts:
        """Judges choices, with a cache: every number is judged once for points and again for chances."""
        if (key := choices.tobytes()) not in self._judged:
            self._judged[key] = self.trials.judge(self.observation.seat, choices)
        return self._judged[key]

    def _points(self, choices: Array) -> Array:
        deltas = self._judge(choices).deltas
        points: Array = points_worth(self.observation.view, self.observation.seat, deltas) / np.float32(WIN)
        return points
