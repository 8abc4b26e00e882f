"""Imagines what the others will write. Bots use only what is public, so the coach can rerun them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Rivals
from yomiai.games.beauty.bots.forecast import FULL_MEMORY, Forecast, Reader
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.levels import Temperament
from yomiai.games.beauty.bots.player import (
    ZOMBIE_RANGE,
    affordable,
    as_seen_by,
    choices_from,
    partner_of,
    prompt_of,
    respond,
    temperament_of,
    worth_to,
)
from yomiai.games.beauty.bots.search import Worth
from yomiai.games.beauty.bots.trials import Trials
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.view import View

TRIALS = 1200
# How many times the bots' search is repeated, shared out among them. A deeper search is steadier.
SEARCHES: dict[Level, int] = {"easy": 24, "normal": 24, "hard": 24, "master": 6}
LEAST_MIXING = 0.1  # stands for how much a search would differ in the repeats that there is no time for


def imagine(reader: Reader, observation: Observation, rivals: Rivals, dice: np.random.Generator) -> Trials:
    """The open round, with each bot playing as its level does, and each person as their past suggests.

    A rival whose habit the player has yet to name is forecast like a person, from its public numbers alone.
    """
    view: View = observation.view
    assert view.round is not None
    forecast: Callable[[int], Forecast] = cache(lambda memory: reader.forecast(view, memory))
    count = affordable(TRIALS, view)
    unknown = {observation.seat, *observation.unnamed}
    levels = {seat: level for seat, level in sorted(rivals.items()) if level and seat not in unknown}
    bots = {
        seat: _bot(observation, seat, level, forecast)
        for seat, level in levels.items()
        if seat in view.living
    }
    known = {seat: bot.choices(bots, count, dice) for seat, bot in bots.items()}
    if Rule.ZOMBIE in view.round.rules:
        for seat in sorted(levels.keys() - bots.keys()):
            known[seat] = dice.integers(*ZOMBIE_RANGE, (count, 1), endpoint=True)
    return Trials.draw(view, forecast(FULL_MEMORY), count, dice, known)


@dataclass(frozen=True)
class _Bot:
    observation: Observation
    temperament: Temperament
    forecast: Forecast
    searches: int

    def choices(self, bots: Mapping[int, "_Bot"], count: int, dice: np.random.Generator) -> Array:
        """Draws `count` of this bot's choices, shaped [trial, hand], by repeating its search."""
        partner = partner_of(self.observation.view, self.observation.seat)
        asker = bots.get(partner) if partner is not None and self.temperament.generosity else None
        affords = min(self.searches, asker.searches) // 2 if asker else self.searches
        searches = max(affords // len(bots) // self.observation.prompt.count, 1)
        found = [self._search(asker, -(-count // searches), dice) for _ in range(searches)]
        return dice.permutation(np.vstack(found))[:count]

    def _search(self, asker: "_Bot | None", count: int, dice: np.random.Generator) -> Array:
        observation, temperament = self.observation, self.temperament
        trials = Trials.draw(
            observation.view, self.forecast, affordable(temperament.trials, observation.view), dice
        )
        choices = choices_from(temperament, observation, trials, count, dice)
        if asker is None:
            return choices
        return self._oblige(
            asker, choices, worth_to(temperament, observation, trials, observation.seat), dice
        )

    def _oblige(self, asker: "_Bot", choices: Array, worth: Worth, dice: np.random.Generator) -> Array:
        asked = respond(
            asker.temperament, asker.observation, asker.forecast, int(dice.integers(2**62))
        ).proposal
        distinct, which = np.unique(np.vstack([choices, asked]), axis=0, return_inverse=True)
        values = worth(distinct)[which.ravel()]
        return np.where((values[:-1] - values[-1] <= self.temperament.generosity)[:, None], asked, choices)


def _bot(own: Observation, seat: int, level: Level, forecast: Callable[[int], Forecast]) -> _Bot:
    view = own.view
    temperament = temperament_of(level, view)
    temperament = replace(temperament, mixing=max(temperament.mixing, LEAST_MIXING))
    observation = Observation(seat, view, None, prompt_of(view, seat), rival=own.rival, company=own.company)
    if seat in own.habits or seat == own.rival:  # only a rival remembers the player
        habits = {known: own.habits.get(known, ()) for known in (seat, own.seat)}
        observation = replace(observation, habits=habits, past=own.past if seat == own.rival else {})
    return _Bot(
        observation,
        temperament,
        as_seen_by(temperament, observation, forecast(temperament.memory)),
        SEARCHES[level],
    )
