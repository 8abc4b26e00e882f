"""A simulated person: a style, a first number, an unsteady hand, and some grasp of the extra rules."""

from random import Random

from yomiai.core.bots import Observation
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import HIGHEST, LOWEST, Rule
from yomiai.games.beauty.rules.state import Prompt, Round
from yomiai.games.beauty.training import styles
from yomiai.games.beauty.training.recall import P, Recall
from yomiai.games.beauty.training.styles import Family

SELF_STARTERS = (styles.stubborn, styles.child, styles.guesser)  # they need no earlier round
OWN_NOISE = (styles.student, styles.casual, styles.child, styles.guesser)
_BLANK = Recall([40], [50], [40], [40], [[50]])


class Person:
    """A simulated person, for one match."""

    def __init__(self, family: Family, traits: Random, first_mean: float | None = None) -> None:
        self.family = family
        self.style = family(traits)
        self.recall = Recall()
        if first_mean is None and (family in (styles.student, styles.casual) or traits.random() < 0.3):
            first_mean = traits.uniform(37, 49)
        self.first_mean = first_mean  # None for one who reasons down from 50
        self.noise = (
            0 if family in OWN_NOISE else traits.choice((0, 0.7, 1.5, 2, 3, 4, 6)) * traits.uniform(0.7, 1.3)
        )
        self.noise_shrinks = traits.random() < 0.3  # with the number
        self.lapses = 0 if family in OWN_NOISE else traits.choice((0, 0, 0, 0.03, 0.08))
        self.rounds_to_five = traits.choice((0, 0, 0, 0, 0.3, 0.9))
        self.misses = traits.choice((0,) * 12 + (0.03, 0.2))
        self.haunts = traits.random() < 0.75
        grasp = traits.choice((0, 0.5, 0.85, 1, 1))
        # How many rounds pass before it acts on each rule. Some never do.
        self.delays = {rule: traits.choice((0, 0, 0, 1, 2)) for rule in Rule if traits.random() < grasp}
        self.spread = traits.choice((0, 2, 3, 5, 8, 12, None))  # under Hedge; None is to think twice
        self.goes_high = traits.choice((0, 0.5, 0.5, 0.8, 1, 1))  # under Contrarian
        self.edge_gap = traits.choice((0, 0, 2, 5, 12))
        self.sabotages = traits.choice((0, 0.5, 1, 1))
        self.spite = traits.choice(((100,), (100,), (0, 100), (70, 80, 90, 95, 100)))
        self.sells_short = traits.choice((0.05, 0.2, 0.5))
        self.ratchet_step = traits.choice((0, 0, 1.5, 4))
        self.ratchet_reset = traits.choice((100, 100, 60, 35, 25))
        self.sidestep = traits.choice((1, 2, 4))

    def __call__(self, observation: Observation, dice: Random) -> Numbers:
        prompt: Prompt = observation.prompt
        if dice.random() < self.misses or (prompt.zombie and not self.haunts):
            return ()
        terms: Round = observation.view.round
        heeded = {rule for rule in terms.rules if self._heeds(rule, observation)}
        self.recall.catch_up(observation, Rule.RANDOM_WALK in heeded)
        wishes = [self._wish(observation, heeded, dice)]
        if prompt.count == 2 and self.spread is None:
            wishes.append(self._wish(observation, heeded, dice))
        elif prompt.count == 2:
            wishes = [wishes[0] - (self.spread or 0), wishes[0] + (self.spread or 0)]
        return tuple(self._write(wish, prompt, dice) for wish in wishes)

    def _heeds(self, rule: Rule, observation: Observation) -> bool:
        if rule not in self.delays:
            return False
        delay, history = self.delays[rule], observation.view.history
        return delay == 0 or (len(history) >= delay and rule in history[-delay].sheet.rules)

    def _wish(self, observation: Observation, heeded: set[Rule], dice: Random) -> float:
        terms: Round = observation.view.round
        number = self._plain_number(dice)
        paired = any(observation.seat in pair for pair in terms.pairs)
        if Rule.PRISONERS_DILEMMA in heeded and paired and dice.random() < self.sabotages:
            return dice.uniform(25, 55) if Rule.CONTRARIAN in heeded else dice.choice(self.spite)
        if Rule.CONTRARIAN in heeded:
            gap = dice.uniform(0, self.edge_gap + 3 * (Rule.RED_OCEAN in heeded))
            return HIGHEST - gap if dice.random() < self.goes_high else gap
        if Rule.SHORT_SELLING in heeded and self.recall.others:
            tempted = min(self.recall.others[-1]) <= 2 or dice.random() < 0.15
            if tempted and dice.random() < self.sells_short:
                return HIGHEST
            number = max(number, 1)
        if Rule.RATCHET in heeded and observation.prompt.lowest > max(self.ratchet_reset, number):
            return HIGHEST
        number += terms.die * (Rule.RANDOM_WALK in heeded)
        number += self.sidestep * len(heeded & {Rule.ANTI_DUMPING, Rule.MERGER})
        return number + (dice.randint(-self.sidestep, self.sidestep) if Rule.RED_OCEAN in heeded else 0)

    def _plain_number(self, dice: Random) -> float:
        if dice.random() < self.lapses:
            return dice.uniform(LOWEST, HIGHEST)
        if self.recall.targets or self.family in SELF_STARTERS:
            number = self.style(self.recall if self.recall.targets else _BLANK, dice)
        elif self.first_mean is not None:
            number = _first_number(self.first_mean, dice)
        elif self.family is styles.racer:
            number = dice.choice((0, dice.uniform(0, 30)))
        else:
            number = 50 * P ** dice.choice((0, 1, 1, 1, 2, 2, 3)) + dice.gauss(0, dice.choice((0, 4, 10)))
        number += dice.gauss(0, self.noise * (number / 25 if self.noise_shrinks else 1))
        return 5 * round(number / 5) if dice.random() < self.rounds_to_five else number

    def _write(self, wish: float, prompt: Prompt, dice: Random) -> int:
        if wish < prompt.lowest > LOWEST:
            wish = prompt.lowest + abs(dice.gauss(0, self.ratchet_step))
        number = min(max(round(wish), prompt.lowest), HIGHEST)
        if number not in prompt.banned:
            return number
        near = range(max(number - 2, prompt.lowest), min(number + 2, HIGHEST) + 1)
        return min((n for n in near if n not in prompt.banned), key=lambda n: abs(n - wish) + dice.random())


def classroom(count: int, first_mean: float, pace: float, dice: Random) -> list[Person]:
    """People whose first numbers average `first_mean`, and each later mean about `pace` of the last."""
    people = [Person(styles.casual, dice, first_mean) for _ in range(count)]
    for person in people:
        wildness = dice.uniform(0, 0.4 * max(pace - 0.6, 0))
        ratio = dice.gauss(pace - 0.6 * wildness, 0.1)  # wild numbers pull the mean up
        person.style = styles.scattered(ratio, dice.uniform(0.1, 0.45), wildness, dice)
    return people


def _first_number(mean: float, dice: Random) -> float:
    """Draws a first number: spread by about 24 around `mean`, with the usual spikes at 50, 40 and 32."""
    if dice.random() < 0.15:
        return dice.choice((50, 50, 50 * P, 50 * P, 50 * P * P))
    share = mean / HIGHEST
    return HIGHEST * dice.betavariate(2.6 * share, 2.6 * (1 - share))
