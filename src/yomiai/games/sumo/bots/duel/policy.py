"""How a bot of each level chooses one day's entry."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

import numpy as np
from numpy.random import Generator

from yomiai.core.bots import Level
from yomiai.games.sumo.bots.arrays import Array, picks
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.forecast import forecast_of, win_chances
from yomiai.games.sumo.bots.duel.lineups import Strengths, normalised
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import COLUMNS

TYPICAL_LIFT = 15  # hundredths on every column, that stand for one point before the strategies are chosen
WARY = 0.4  # how much of its habit a strong rival keeps after losing two bouts running


@dataclass(frozen=True)
class DuelSkill:
    keeps: float  # the chance of entering yesterday's digits again
    uniform_share: float  # how much of its mix is any line-up, rather than the equilibrium
    slack: float  # the gap in the chance of winning that makes a choice e times rarer; inf reads nobody
    wary: bool = False


SKILLS: dict[Level, DuelSkill] = {
    "easy": DuelSkill(0.6, 1.0, inf),
    "normal": DuelSkill(0.25, 0.6, 0.2),
    "hard": DuelSkill(0.05, 0.3, 0.07, wary=True),
    "master": DuelSkill(0.0, 0.1, 0.025, wary=True),
}


class DuelPolicy:
    def __init__(self, reader: Reader, level: Level, corner: Corner) -> None:
        self._reader, self._skill, self._corner = reader, SKILLS[level], corner

    def draw(self, rng: Generator) -> Entry:
        corner = self._corner
        row = picks(self.mix(), 1, rng)[0]
        kits = sorted({kit for rival in corner.rivals for kit in corner.kits(rival)})
        if len(kits) > 1:
            chances = self._chances(corner.lineups.digits[[row] * len(kits)], kits)
            kits = [kits[picks(self._leaning(chances), 1, rng)[0]]]
        return Entry(corner.lineups.listed[row], kits[0])

    def mix(self) -> Array:
        """The chance that it enters each line-up."""
        corner, skill, lineups = self._corner, self._skill, self._corner.lineups
        if corner.exercise == "lesson" and corner.last:
            return self._as_the_lesson_says()
        sound = lineups.shuffled(self._reader.equilibrium)
        mix: Array = (1 - skill.uniform_share) * sound + skill.uniform_share * lineups.uniform
        if skill.slack < inf:
            mix = normalised(mix * self._leaning(self._chances(lineups.digits)))
        if corner.last:
            mix = (1 - skill.keeps) * mix + skill.keeps * lineups.only(corner.last)
        for habit in corner.habits[:1]:
            if (fitting := corner.fitting(habit.name, lineups.digits)).any():
                rate = habit.rate * (WARY if skill.wary and habit.rate < 1 and self._was_read else 1)
                mix = (1 - rate) * mix + rate * normalised(mix * fitting)
        return mix

    @property
    def _was_read(self) -> bool:
        return self._corner.row.record.endswith("LL")

    def _as_the_lesson_says(self) -> Array:
        """It keeps its digits on day 2, and on day 3 answers the player's last."""
        corner, (player,) = self._corner, self._corner.rivals
        assert corner.last is not None
        if len(corner.row.past) == 1:
            return corner.lineups.only(corner.last)
        return normalised(corner.lineups.plain.chances(Strengths.of(np.array([player.last]))))

    @cached_property
    def _expected(self) -> list[tuple[Corner, Strengths]]:
        corner = self._corner
        return [(r, r.imagined(forecast_of(self._reader, r, corner), corner)) for r in corner.rivals]

    def _chances(self, digits: Array, kits: list[str] | None = None) -> Array:
        """Returns the chance of winning with each row of digits.

        Each row takes its own set from `kits`. Without `kits`, all get a typical bonus for the points.
        """
        corner, chances = self._corner, []
        for rival, theirs in self._expected:
            if kits:
                bonuses = np.array([corner.bonuses(rival, kit) for kit in kits])
            else:
                lift = corner.bonuses(rival, corner.kits(rival)[0])[:COLUMNS].min()
                bonuses = np.array([max(lift, TYPICAL_LIFT * corner.row.points)] * COLUMNS + [0])
            chances.append(win_chances(corner, rival, corner.strengths(digits, bonuses), theirs))
        mean: Array = np.mean(chances, axis=0)
        return mean

    def _leaning(self, chances: Array) -> Array:
        odds: Array = np.exp((chances - chances.max()) / self._skill.slack)
        return odds
