"""Simulated people for the family basho. Each has a style, lapses from it, and now and then changes it."""

from collections.abc import Callable
from random import Random

import numpy as np

from yomiai.games.sumo.bots.duel.lineups import Strengths, lineups_adding_to
from yomiai.games.sumo.bots.duel.patterns import Morning
from yomiai.games.sumo.bots.habits import BY_SHAPE
from yomiai.games.sumo.rules.lineups import Digits, spread
from yomiai.games.sumo.rules.puzzles import beats
from yomiai.games.sumo.rules.terms import COLUMNS

Style = Callable[[Morning, Random], Digits]
CHANGES_STYLE = 0.08  # each day


def anything(morning: Morning, random: Random) -> Digits:
    return random.choice(lineups_adding_to(morning.total).listed)


def _filled(digits: list[int], total: int, random: Random, columns: list[int]) -> Digits:
    """Reaches the sum by steps of one, on `columns` while they have room."""
    while gap := total - sum(digits):
        step = 1 if gap > 0 else -1
        room = [column for column in range(COLUMNS) if 1 <= digits[column] + step <= 9]
        digits[random.choice([column for column in room if column in columns] or room)] += step
    return tuple(digits)


def fiddle(morning: Morning, random: Random) -> Digits:
    """Drags a bar or two from where the editor opened."""
    digits = list(morning.own[-1] if morning.own else spread(morning.total))
    for column in random.sample(range(COLUMNS), random.choice((1, 1, 2, 3))):
        digits[column] = min(9, max(1, digits[column] + random.choice((-2, -1, 1, 1, 2, 3, 4))))
        digits = list(_filled(digits, morning.total, random, [c for c in range(COLUMNS) if c != column]))
    return tuple(digits)


def three_big(morning: Morning, random: Random) -> Digits:
    return _filled([random.choice((1, 1, 2)) for _ in range(COLUMNS)], morning.total, random, _three(random))


def _three(random: Random) -> list[int]:
    return random.sample(range(COLUMNS), 3)


def keep(morning: Morning, random: Random) -> Digits:
    return morning.own[-1] if morning.own else random.choice((fiddle, three_big, anything))(morning, random)


def _topping(target: Digits, total: int, random: Random) -> Digits:
    """Goes one better in the three cheapest columns, and puts what is left anywhere."""
    cheapest = sorted(range(COLUMNS), key=lambda column: (target[column], random.random()))[:3]
    digits = [min(9, target[column] + 1) if column in cheapest else 1 for column in range(COLUMNS)]
    return _filled(digits, total, random, random.choice((cheapest, list(range(COLUMNS)))))


def counter(morning: Morning, random: Random) -> Digits:
    return _topping(morning.rival[-1], morning.total, random) if morning.rival else fiddle(morning, random)


def any_counter(morning: Morning, random: Random) -> Digits:
    while True:
        digits = anything(morning, random)
        if not morning.rival or beats(digits, morning.rival[-1]):
            return digits


def outguess(morning: Morning, random: Random) -> Digits:
    """Expects to be countered, and counters that."""
    if not morning.own:
        return anything(morning, random)
    return _topping(_topping(morning.own[-1], morning.total, random), morning.total, random)


def _best_against(targets: list[Digits], morning: Morning, random: Random) -> Digits:
    ideas = [anything(morning, random) for _ in range(random.choice((10, 40, 400)))]
    return ideas[int(Strengths.of(np.array(ideas)).chances(Strengths.of(np.array(targets))).argmax())]


def study(morning: Morning, random: Random) -> Digits:
    """Looks for one entry that beats all of the opponent's so far."""
    return _best_against(list(morning.rival), morning, random) if morning.rival else anything(morning, random)


def outguess_well(morning: Morning, random: Random) -> Digits:
    if not morning.own:
        return anything(morning, random)
    theirs = Morning(morning.total, morning.rival, morning.own)
    return _best_against([any_counter(theirs, random) for _ in range(12)], morning, random)


def _from_own(change: Callable[[tuple[Digits, ...], Random], Digits], days: int = 1) -> Style:
    return lambda m, random: change(m.own, random) if len(m.own) >= days else anything(m, random)


def _if_beaten(style: Style) -> Style:
    return lambda morning, random: (keep if morning.won else style)(morning, random)


def _shaped(name: str) -> Style:
    def style(morning: Morning, random: Random) -> Digits:
        lineups = lineups_adding_to(morning.total)
        return lineups.listed[random.choice(np.flatnonzero(BY_SHAPE[name](lineups.digits)).tolist())]

    return style


alternate = _from_own(lambda own, _: own[-2], days=2)
STYLES: dict[Style, float] = {
    keep: 12,
    fiddle: 10,
    anything: 8,
    three_big: 5,
    counter: 12,
    any_counter: 7,
    study: 4,
    outguess: 5,
    outguess_well: 7,
    alternate: 4,
    _if_beaten(counter): 7,
    _if_beaten(fiddle): 5,
    _if_beaten(anything): 3,
    _from_own(lambda own, random: tuple(random.sample(own[-1], COLUMNS))): 4,
    _from_own(lambda own, random: random.choice(own), days=2): 1,
    _from_own(lambda own, _: own[-1][::-1]): 1.5,
    _from_own(lambda own, _: (own[-1][-1], *own[-1][:-1])): 1,
    lambda morning, random: morning.rival[-1] if morning.rival else anything(morning, random): 2,
    **dict.fromkeys(map(_shaped, BY_SHAPE), 0.8),
}


class Duelist:
    def __init__(self, random: Random) -> None:
        self._random, self._lapses = random, random.choice((0, 0.1, 0.2, 0.35))
        self._style = self._any_style()

    def _any_style(self) -> Style:
        return self._random.choices(list(STYLES), list(STYLES.values()))[0]

    def enter(self, morning: Morning) -> Digits:
        if self._random.random() < CHANGES_STYLE:
            self._style = self._any_style()
        style = self._any_style() if self._random.random() < self._lapses else self._style
        return style(morning, self._random)
