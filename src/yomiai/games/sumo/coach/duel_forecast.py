"""The coach's chances on one day of a family basho, from what the player could know."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from yomiai.core.coach import Rivals
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.forecast import forecast_of, win_chances
from yomiai.games.sumo.bots.duel.lineups import Strengths
from yomiai.games.sumo.bots.duel.policy import DuelPolicy
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.bots.player import make_rng
from yomiai.games.sumo.rules.state import Entry

GOOD_SHARE = 0.06  # the coach's idea is any of this share of line-ups, so nobody is held to a perfect reply


def expected_mix(reader: Reader, rival: Corner, own: Corner, rivals: Rivals) -> Array:
    """Returns the mix of line-ups that the coach expects of an opponent.

    For a bot that is its level's usual mix, and for a person the reader's forecast. For a rival whose habit
    the player hasn't named, it is the mean of the two, so that the coach gives nothing away.
    """
    level = None if rival.seat is None else rivals.get(rival.seat)
    if level is None:
        return forecast_of(reader, rival, own)
    usual = DuelPolicy(reader, level, rival).mix()
    return (usual + forecast_of(reader, rival, own)) / 2 if rival.seat in own.observation.unnamed else usual


@dataclass(frozen=True)
class DuelForecast:
    own: Corner
    mixes: tuple[Array, ...]  # of each of today's opponents

    @classmethod
    def of(cls, reader: Reader, own: Corner, rivals: Rivals) -> "DuelForecast":
        return cls(own, tuple(expected_mix(reader, rival, own, rivals) for rival in own.rivals))

    def with_mix(self, mix: Array) -> "DuelForecast":
        """Returns the forecast against a single opponent who plays this mix instead."""
        return replace(self, mixes=(mix,))

    @cached_property
    def _theirs(self) -> list[tuple[Corner, Strengths]]:
        rivals = zip(self.own.rivals, self.mixes, strict=True)
        return [(rival, rival.imagined(mix, self.own)) for rival, mix in rivals]

    def chances(self, digits: Array, kits: list[str]) -> Array:
        """Returns the chance of winning with each row of digits. `kits` has one for each, or one for all."""
        own, found = self.own, []
        for rival, theirs in self._theirs:
            entries = own.strengths(digits, np.array([own.bonuses(rival, kit) for kit in kits]))
            found.append(win_chances(own, rival, entries, theirs))
        mean: Array = np.mean(found, axis=0)
        return mean

    def chance(self, entry: Entry) -> float:
        return float(self.chances(np.array([entry.digits]), [entry.strategies])[0])

    def columns_won(self, entry: Entry) -> float:
        """Returns how many columns the entry takes in an average bout."""
        rival, theirs = self._theirs[0]
        own = self.own.strengths(np.array([entry.digits]), self.own.bonuses(rival, entry.strategies))
        return float((own.columns > theirs.columns).sum(axis=1).mean())

    def lost_when_level(self, entry: Entry) -> float:
        """The chance of ending level on columns, and then losing the tie-break."""
        rival, theirs = self._theirs[0]
        own = self.own.strengths(np.array([entry.digits]), self.own.bonuses(rival, entry.strategies))
        return float(((own.leads(theirs) == 0) & (own.tiebreaks < theirs.tiebreaks)).mean())

    def idea(self, seed: int) -> tuple[Entry, float]:
        """Picks one of the best entries. It comes with the chance that a random entry would win."""
        lineups, kits = self.own.lineups, self.own.kits(self.own.rivals[0])
        chances = self.chances(lineups.digits, kits[:1])
        best = np.argsort(-chances, kind="stable")[: round(GOOD_SHARE * len(chances))]
        row = best[make_rng(seed).integers(len(best))]
        kit = kits[self.chances(lineups.digits[[row] * len(kits)], kits).argmax()]
        blind = self.chances(lineups.digits[::5], [""]) if kit else chances
        return Entry(lineups.listed[row], kit), float(blind.mean())
