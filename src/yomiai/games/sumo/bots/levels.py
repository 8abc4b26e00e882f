"""How the four levels differ.

A *slack* is a softmax temperature: a choice that wins that much less of its bouts is e times rarer.
"""

from dataclasses import dataclass
from math import inf

from yomiai.core.bots import Level


@dataclass(frozen=True)
class Skill:
    uniform_share: float  # how much of its mix of line-ups is uniform, rather than the equilibrium
    habit: float  # the chance of entering the last line-up again
    lineup_slack: float
    kit_slack: float
    scouting_slack: float
    saves: bool
    solved: float  # how often it enters from the solved game, unless its field calls for something else


SKILLS: dict[Level, Skill] = {
    "easy": Skill(1.0, 0.6, inf, 0.3, inf, saves=False, solved=0.0),
    "normal": Skill(0.5, 0.3, 0.2, 0.06, inf, saves=False, solved=0.0),
    "hard": Skill(0.35, 0.0, 0.12, 0.04, 0.05, saves=True, solved=0.5),
    "master": Skill(0.0, 0.0, 0.025, 0.012, 0.012, saves=True, solved=1.0),
}
