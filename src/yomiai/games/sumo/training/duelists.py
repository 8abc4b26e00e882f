"""Simulated people for the family basho. Each has a style, lapses from it, and now and then changes it."""

from collections.abc import Callable
from random import Random

import numpy as np

from yomiai.games.sumo.bots.duel.lineups import Strengths, lineups_adding_to
from yomiai.games.sumo.bots.duel.patterns import Situation
from yomiai.games.sumo.bots.habits import BY_SHAPE
from yomiai.games.sumo.rules.lineups import Digits, spread
from yomiai.games.sumo.rules.puzzles import beats
from yomiai.games.sumo.rules.terms import COLUMNS

Style = Callable[[Situation, Random], Digits]
CHANGES_STYLE = 0.08  # each day


def anything(situation: Situation, random: Random) -> Digits:
    return random.choice(lineups_adding_to(situation.total).listed)


def _filled(digits: list[int], total: int, random: Random, columns: list[int]) -> Digits:
    """Changes digits by steps of one until they reach `total`, using `columns` while they have room."""
    while gap := total - sum(digits):
        step = 1 if gap > 0 else -1
        room = [column for column in range(COLUMNS) if 1 <= digits[column] + step <= 9]
        digits[random.choice([column for column in room if column in columns] or room)] += step
    return tuple(digits)


def fiddle(situation: Situation, random: Random) -> Digits:
    """Drags a bar or two from where the editor opened."""
    digits = list(situation.own[-1] if situation.own else spread(situation.total))
    for column in random.sample(range(COLUMNS), random.choice((1, 1, 2, 3))):
        digits[column] = min(9, max(1, digits[column] + random.choice((-2, -1, 1, 1, 2, 3, 4))))
        digits = list(_filled(digits, situation.total, random, [c for c in range(COLUMNS) if c != column]))
    return tuple(digits)


def three_big(situation: Situation, random: Random) -> Digits:
    return _filled(
        [random.choice((1, 1, 2)) for _ in range(COLUMNS)], situation.total, random, _three(random)
    )


def _three(random: Random) -> list[int]:
    return random.sample(range(COLUMNS), 3)


def keep(situation: Situation, random: Random) -> Digits:
    return (
        situation.own[-1]
        if situation.own
        else random.choice((fiddle, three_big, anything))(situation, random)
    )


def _topping(target: Digits, total: int, random: Random) -> Digits:
    """Goes one better in the three cheapest columns, and puts what is left anywhere."""
    cheapest = sorted(range(COLUMNS), key=lambda column: (target[column], random.random()))[:3]
    digits = [min(9, target[column] + 1) if column in cheapest else 1 for column in range(COLUMNS)]
    return _filled(digits, total, random, random.choice((cheapest, list(range(COLUMNS)))))


def counter(situation: Situation, random: Random) -> Digits:
    return (
        _topping(situation.rival[-1], situation.total, random)
        if situation.rival
        else fiddle(situation, random)
    )


def any_counter(situation: Situation, random: Random) -> Digits:
    while True:
        digits = anything(situation, random)
        if not situation.rival or beats(digits, situation.rival[-1]):
            return digits


def outguess(situation: Situation, random: Random) -> Digits:
    """Expects to be countered, and counters that."""
    if not situation.own:
        return anything(situation, random)
    return _topping(_topping(situation.own[-1], situation.total, random), situation.total, random)


def _best_against(targets: list[Digits], situation: Situation, random: Random) -> Digits:
    ideas = [anything(situation, random) for _ in range(random.choice((10, 40, 400)))]
    return ideas[int(Strengths.of(np.array(ideas)).chances(Strengths.of(np.array(targets))).argmax())]


def study(situation: Situation, random: Random) -> Digits:
    """Looks for one entry that beats all of the opponent's so far."""
    return (
        _best_against(list(situation.rival), situation, random)
        if situation.rival
        else anything(situation, random)
    )


def outguess_well(situation: Situation, random: Random) -> Digits:
    if not situation.own:
        return anything(situation, random)
    theirs = Situation(situation.total, situation.rival, situation.own)
    return _best_against([any_counter(theirs, random) for _ in range(12)], situation, random)


def _from_own(change: Callable[[tuple[Digits, ...], Random], Digits], days: int = 1) -> Style:
    return lambda m, random: change(m.own, random) if len(m.own) >= days else anything(m, random)


def _if_beaten(style: Style) -> Style:
    return lambda situation, random: (keep if situation.won else style)(situation, random)


def _shaped(name: str) -> Style:
    def style(situation: Situation, random: Random) -> Digits:
        lineups = lineups_adding_to(situation.total)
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
    lambda situation, random: situation.rival[-1] if situation.rival else anything(situation, random): 2,
    **dict.fromkeys(map(_shaped, BY_SHAPE), 0.8),
}


class SimulatedPlayer:
    def __init__(self, random: Random) -> None:
        self._random, self._lapses = random, random.choice((0, 0.1, 0.2, 0.35))
        self._style = self._any_style()

    def _any_style(self) -> Style:
        return self._random.choices(list(STYLES), list(STYLES.values()))[0]

    def enter(self, situation: Situation) -> Digits:
        if self._random.random() < CHANGES_STYLE:
            self._style = self._any_style()
        style = self._any_style() if self._random.random() < self._lapses else self._style
        return style(situation, self._random)
