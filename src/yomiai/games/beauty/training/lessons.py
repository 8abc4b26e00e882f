"""Simulating tables, and turning their matches into rows to fit on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from yomiai.core.bots import LEVELS, Level, Observation
from yomiai.games.beauty.bots.cues import read_cues
from yomiai.games.beauty.bots.features import describe
from yomiai.games.beauty.bots.forecast import Forecast, Reader
from yomiai.games.beauty.bots.hypotheses import weigh_hypotheses
from yomiai.games.beauty.bots.ledger import Array, read_ledger
from yomiai.games.beauty.bots.levels import TEMPERAMENTS, Temperament
from yomiai.games.beauty.bots.player import respond
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import State
from yomiai.games.beauty.rules.view import View, view_of
from yomiai.games.beauty.training.casual import casual_table
from yomiai.games.beauty.training.matches import Player, play_match
from yomiai.games.beauty.training.patterns import farmer
from yomiai.games.beauty.training.people import Person, classroom
from yomiai.games.beauty.training.styles import TRAINING_FAMILIES

TABLE_SIZES = (3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 8, 10, 14)
FIRST_MEANS, PACES = (35, 50), (0.6, 0.95)  # a little wider than the published range
CASUAL_VARIETY = 0.15
LONGEST = 18
PRACTICE_TRIALS = 64  # bots think less here than in play, to fit in more matches


@dataclass(frozen=True)
class Lessons:
    """The training rows from one match, in half precision to save memory."""

    features: Array  # [row, feature]
    fit: Array  # [row, habit]: the chance that each habit gave to the number written


def lessons_of(state: State) -> Lessons:
    ledger = read_ledger(view_of(state), len(state.history))
    cues = read_cues(ledger)
    habits = weigh_hypotheses(ledger, cues)
    useful = ledger.written >= 0
    # A seat's second hand only repeats its first until Hedge arrives.
    useful[:, ledger.seats :] &= np.array([[Rule.HEDGE in past.sheet.rules] for past in state.history])
    features = describe(ledger, cues, habits)
    return Lessons(features[useful].astype(np.float16), habits.fit[useful].astype(np.float16))


def people(count: int, dice: Random) -> list[Player]:
    """Makes one table's simulated people. Most tables are mixed; the rest are casual, or a classroom."""
    kind = dice.random()
    if kind < 0.3:
        return [*casual_table(count, dice, CASUAL_VARIETY)]
    if kind < 0.38:
        return [*classroom(count, dice.uniform(*FIRST_MEANS), dice.uniform(*PACES), dice)]
    families = dice.choices(list(TRAINING_FAMILIES), list(TRAINING_FAMILIES.values()), k=count)
    return [Person(family, dice) for family in families]


def people_and_bots(reader: Reader) -> Callable[[int, Random], list[Player]]:
    def seat(count: int, dice: Random) -> list[Player]:
        sparring = _Sparring(reader)
        bots = dice.choice((1, 2, count - 1, count - 1, count))
        levels: list[Level] = ["master"] * bots if dice.random() < 0.7 else dice.choices(LEVELS, k=bots)
        others = (
            people(count - bots, dice) if dice.random() < 0.6 else [farmer(dice) for _ in range(count - bots)]
        )
        return [*map(sparring.player, levels), *others]

    return seat


def simulate(seat_players: Callable[[int, Random], list[Player]], dice: Random) -> Lessons:
    players = seat_players(dice.choice(TABLE_SIZES), dice)
    mode = "survival" if dice.random() < 0.2 else "standard"
    settings = {"mode": mode, "rounds": str(dice.randint(10, 13)), "lives": dice.choice(("5", "7", "10"))}
    if dice.random() < 0.2:  # the plain game, as it is played in experiments
        return lessons_of(play_match(players, {}, dice.getrandbits(48), extra_rules=False))
    return lessons_of(play_match(players, settings, dice.getrandbits(48), LONGEST))


class _Sparring:
    """The bots of one table. A forecast is the same from every seat, so they share it."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._forecasts: dict[tuple[int, int], Forecast] = {}

    def player(self, level: Level) -> Player:
        trials = min(TEMPERAMENTS[level].trials, PRACTICE_TRIALS)
        # Master's finer play is tuned on the fitted model, so here every level keeps the plain one.
        plain = {name: getattr(Temperament, name) for name in ("stirring", "content", "tolerance", "guards")}
        temperament = replace(TEMPERAMENTS[level], trials=trials, mixing=0.1, **plain)

        def play(observation: Observation, dice: Random) -> Numbers:
            forecast = self._forecast(observation.view, temperament.memory)
            choice: Numbers = respond(temperament, observation, forecast, dice.getrandbits(48)).choice
            return choice

        return play

    def _forecast(self, view: View, memory: int) -> Forecast:
        if (view.number, memory) not in self._forecasts:
            self._forecasts[view.number, memory] = self._reader.forecast(view, memory)
        return self._forecasts[view.number, memory]
