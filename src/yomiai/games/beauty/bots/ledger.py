"""The public record of a match as arrays, one row a round."""

from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean, median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yomiai.games.beauty.rules.judge import Sheet
from yomiai.games.beauty.rules.rulebook import RATIO, Rule
from yomiai.games.beauty.rules.state import Played, Round, prompt_for
from yomiai.games.beauty.rules.view import View

Array = NDArray[Any]

NOTHING = -1
OPENING_GUESS = 40.0  # stands in for any number of the round before the first


@dataclass(frozen=True)
class Ledger:
    """The rounds as arrays, with a column for each *hand*: one number that a seat writes.

    Under Hedge each seat has two hands. The columns are then all the lower numbers, then all the higher.
    """

    seats: int
    written: Array  # [round, hand]; NOTHING in the open round
    lowest: Array  # [round, hand]
    banned: Array  # [2, round, hand]
    asked: Array  # [round, hand]
    zombie: Array  # [round, hand]
    paired: Array  # [round, hand]
    won: Array  # [round, hand]
    behind: Array  # [round, hand]: how far the leader was ahead as the round opened
    rules: Array  # [round, rule]
    die: Array  # [round]
    last_round: Array  # [round]
    results: Array  # [round, 6]: target, mean, median, the winner's number, lowest, highest; NaN for none

    @property
    def hands(self) -> int:
        return int(self.written.shape[1])


def read_ledger(view: View, memory: int) -> Ledger:
    """The last `memory` rounds, and the open one if there is one."""
    seats = len(view.scores)
    first = max(0, len(view.history) - memory)
    rounds: list[Sheet | Round] = [past.sheet for past in view.history[first:]]
    rounds += [view.round] if view.round else []
    shape = (len(rounds), seats)
    written, banned = np.full((2, 2, *shape), NOTHING)
    lowest, scores = np.zeros((2, *shape), int)
    living, zombie, paired, won = np.zeros((4, *shape), bool)
    results = np.full((len(rounds), 6), np.nan)
    for row, terms in enumerate(rounds):
        before = view.history[first + row - 1] if first + row else None
        scores[row] = before.scores if before else view.starting_score
        alive = list(terms.numbers if isinstance(terms, Sheet) else view.living)
        living[row, alive] = True
        zombie[row] = ~living[row] & (Rule.ZOMBIE in terms.rules)
        paired[row, [seat for pair in terms.pairs for seat in pair]] = True
        if before and (Rule.RATCHET in terms.rules or Rule.OBSOLESCENCE in terms.rules):
            for seat in alive:
                prompt = prompt_for(terms.rules, before.sheet.numbers.get(seat, ()))
                lowest[row, seat] = prompt.lowest
                for index, number in enumerate(set(prompt.banned)):
                    banned[index, row, seat] = number
        if isinstance(terms, Sheet):
            past = view.history[first + row]
            for seat, numbers in terms.numbers.items():
                if numbers:
                    written[0, row, seat], written[1, row, seat] = min(numbers), max(numbers)
            for seat, number in terms.zombies.items():
                written[:, row, seat] = number
            won[row, list(past.winners)] = True
            results[row] = _results(past)
    per_seat = 2 if any(Rule.HEDGE in terms.rules for terms in rounds) else 1
    return Ledger(
        seats=seats,
        written=np.hstack(tuple(written[:per_seat])),
        lowest=np.tile(lowest, per_seat),
        banned=np.tile(banned, per_seat),
        asked=np.tile(living | zombie, per_seat),
        zombie=np.tile(zombie, per_seat),
        paired=np.tile(paired, per_seat),
        won=np.tile(won, per_seat),
        behind=np.tile(scores.max(axis=1, keepdims=True) - scores, per_seat),
        rules=np.array([[rule in terms.rules for rule in _RULES] for terms in rounds]),
        die=np.array([terms.die for terms in rounds]),
        last_round=np.arange(first + 1, first + 1 + len(rounds)) == (view.rounds or 0),
        results=results,
    )


def winning_number(past: Played, target: float) -> float:
    """The number that won, whoever wrote it; the target if nobody won."""
    if not past.winners:
        return target
    numbers, winner = past.sheet.numbers, past.winners[0]
    partner = next((sum(pair) - winner for pair in past.sheet.pairs if winner in pair), winner)
    return min(numbers[partner] or numbers[winner], key=lambda number: abs(number - target))


def _results(past: Played) -> tuple[float, ...]:
    numbers = [number for held in past.sheet.numbers.values() for number in held]
    if not numbers:
        return (np.nan,) * 6
    mean = fmean(numbers)
    target = float(RATIO) * mean if past.target is None else float(Fraction(past.target))
    return target, mean, median(numbers), winning_number(past, target), min(numbers), max(numbers)


_RULES = tuple(Rule)
