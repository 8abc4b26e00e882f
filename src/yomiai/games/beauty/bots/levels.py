"""What sets the four levels apart."""

from dataclasses import dataclass, replace
from math import inf

from yomiai.core.bots import Level
from yomiai.games.beauty.bots.forecast import FULL_MEMORY


@dataclass(frozen=True)
class Temperament:
    memory: int  # how many rounds it reads its opponents from
    trials: int  # how many times it imagines the round
    mixing: float  # how readily it takes a choice that is nearly the best, to be harder to read
    generosity: float  # what it would give, in chance of first place, to do as its partner asks
    tremble: float = 0  # the standard deviation of its slip from the number that it chose
    overshoot: float = 1  # a beginner aims at the mean, and forgets the 0.8
    whim: float = 0  # how often it just writes a number that it likes
    stirring: float = 0.33  # how often it lifts a sinking target while it is behind
    # It doesn't stir if its chance of winning the round is over this many times a fair share.
    content: float = 2.1
    vigilance: float = 0  # what it would give to deny a round to someone who follows a pattern
    tolerance: float = 0  # 1 to drop that vigilance at a table where all are predictable, as near 0
    guards: bool = False  # mixes far more once it is being read
    expects_casual: bool = False  # in the first rounds
    reads_company: bool = False  # as the ladder's rival, it expects the other bots to play at their level
    plays_for_first: bool = False  # or else for its own points
    bluffs: bool = False  # says yes to a partner, whatever it writes


TEMPERAMENTS: dict[Level, Temperament] = {
    "easy": Temperament(0, trials=12, mixing=0.1, generosity=inf, tremble=18, overshoot=1.6, whim=0.5),
    "normal": Temperament(1, trials=32, mixing=0.1, generosity=0.02, tremble=9, whim=0.12),
    "hard": Temperament(3, trials=64, mixing=0.1, generosity=0.005, tremble=4.5, reads_company=True),
    "master": Temperament(
        FULL_MEMORY,
        trials=320,
        mixing=0.04,
        generosity=0,
        stirring=0.4,
        content=1.6,
        vigilance=0.14,
        tolerance=1,
        guards=True,
        expects_casual=True,
        reads_company=True,
        plays_for_first=True,
        bluffs=True,
    ),
}
# A rival of any level, in a round in which it is sure of a remembered player's number.
POUNCING = replace(TEMPERAMENTS["master"], mixing=0.02, tolerance=0)
