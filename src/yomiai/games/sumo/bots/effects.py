"""What the strategies add, as tables. A record is a number: a 1, then a bit for each bout, set for a win."""

from functools import lru_cache

import numpy as np

from yomiai.games.sumo.bots.arrays import BLANK, Array
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.strategies import LETTERS
from yomiai.games.sumo.rules.terms import SALARIED, Division, lowest_title

SITUATIONAL = "klrwm"  # a situation has a bit for each of these, set if it applies
OF_THE_RECORD = "ghijnpqstuvxy"  # the rows that `by_record` fills


@lru_cache(maxsize=8)
def by_situation(figures: Figures) -> Array:
    """Tabulates what each strategy adds to all five digits in each situation, in hundredths."""
    table = np.zeros((BLANK + 1, 1 << len(SITUATIONAL)), dtype=np.int32)
    for bit, letter in enumerate(SITUATIONAL):
        applies = np.arange(table.shape[1]) >> bit & 1
        table[LETTERS.index(letter)] = applies * figures.strategies[letter]["gain"]
    return table


@lru_cache(maxsize=6)
def by_record(figures: Figures, division: Division) -> Array:
    """Tabulates what each strategy adds to all five digits after each record, in hundredths."""
    title = lowest_title(division)
    bouts, figure = figures.bouts(title), figures.strategies
    table = np.zeros((BLANK + 1, 1 << bouts), dtype=np.int32)
    # Of each record: its wins, the runs that it ends with, and its longest runs.
    wins, winning, losing, best, worst = np.zeros((5, 1), dtype=np.int32)
    for fought in range(bouts):
        losses = fought - wins
        gains = {
            "h": wins >= figures.majority(title),
            "p": wins // figure["p"]["wins"],
            "q": fought + 1 >= figure["q"]["bout"],
            "u": losses == 0,
            "v": losses * (fought + 1 == bouts and division in SALARIED),
        }
        drops = {"u": losses > 0}
        for letter in "ij":
            gains[letter] = losses == figure[letter]["losses"]
        for letter in "st":
            gains[letter] = (wins == figure[letter]["wins"]) & (losses == figure[letter]["losses"])
        for letter in "gnxy":
            hot, cold = (winning, losing) if letter in "gn" else (best, worst)
            gains[letter], drops[letter] = hot >= figure[letter]["wins"], cold >= figure[letter]["losses"]
        for letter, times in gains.items():
            drop = drops.get(letter, 0) * figure[letter].get("drop", 0)
            table[LETTERS.index(letter), 1 << fought : 2 << fought] = times * figure[letter]["gain"] - drop
        won = np.arange(2 << fought) & 1
        wins = wins.repeat(2) + won
        winning, losing = (winning.repeat(2) + 1) * won, (losing.repeat(2) + 1) * (1 - won)
        best, worst = np.maximum(best.repeat(2), winning), np.maximum(worst.repeat(2), losing)
    return table


def out_of_reach(figures: Figures, division: Division, record: str) -> str:
    """Returns the strategies that can no longer apply after this record, such as `u` after a loss."""
    table, now = by_record(figures, division), numbered(record)
    left = range(figures.bouts(lowest_title(division)) - len(record))
    ahead = np.hstack([table[:, now << more : (now + 1) << more] for more in left])
    return "".join(letter for letter in OF_THE_RECORD if ahead[LETTERS.index(letter)].max() <= 0)


def numbered(record: str) -> int:
    return int("1" + record.replace("W", "1").replace("L", "0"), 2)
