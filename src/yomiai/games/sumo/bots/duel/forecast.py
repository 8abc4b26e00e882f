"""What to expect of today's opponent: the reader's forecast, with what is remembered of his owner."""

from collections.abc import Sequence

import numpy as np

from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.lineups import Strengths, normalised
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.rules.duel import PARTNER_KEEPS
from yomiai.games.sumo.rules.lineups import Digits

FIRST_REPEAT = 0.2  # the chance that someone repeats an earlier match, before anything shows whether they do
AGREEMENT = 10  # how much likelier an earlier match becomes with each day on which this one has followed it


def forecast_of(reader: Reader, rival: Corner, facing: Corner) -> Array:
    """The mix of line-ups that `rival` is expected to enter against `facing`."""
    lineups = rival.lineups
    if rival.seat is None:  # the sparring partner follows the rules
        kept = lineups.only(rival.last) if rival.last else lineups.uniform
        return normalised(PARTNER_KEEPS * kept + (1 - PARTNER_KEEPS) * lineups.uniform)
    mix = reader.forecast(rival.situations(facing))
    for habit in rival.habits[:1]:
        if (fitting := rival.fitting(habit.name, lineups.digits)).any():
            mix = (1 - habit.rate) * mix + habit.rate * normalised(fitting * (mix + lineups.uniform))
    matches = [[tuple(digits) for digits in match] for match in rival.observation.past.get(rival.seat, ())]
    return _with_earlier_matches(mix, rival, matches)


def _with_earlier_matches(mix: Array, rival: Corner, matches: Sequence[Sequence[Digits]]) -> Array:
    """Adds weight to what he entered on this day of earlier matches.

    The more often he has repeated an earlier match, the more weight it adds.
    """
    so_far, lineups = [past.digits for past in rival.row.past], rival.lineups
    day, odds = len(so_far), np.zeros(len(mix))
    for recency, match in enumerate(matches, start=1):
        if day < len(match) and match[day] in lineups.index:
            agreed = sum(then == now for then, now in zip(match, so_far, strict=False))
            odds[lineups.index[match[day]]] += recency * AGREEMENT**agreed
    if not odds.any():
        return mix
    played = [*matches, so_far]
    repeats = [
        any(nth < len(earlier) and earlier[nth] == digits for earlier in played[:number])
        for number in range(1, len(played))
        for nth, digits in enumerate(played[number])
    ]
    weights = 0.8 ** np.arange(len(repeats))[::-1]  # the latest days count most
    chance = (FIRST_REPEAT + weights @ repeats) / (1 + weights.sum())
    return normalised((1 - chance) * mix + chance * normalised(odds))


def win_chances(own: Corner, rival: Corner, entries: Strengths, theirs: Strengths) -> Array:
    return entries.chances(theirs, higher=own.wrestler < rival.wrestler)
