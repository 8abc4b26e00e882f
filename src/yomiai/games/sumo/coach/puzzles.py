"""Setting and marking the puzzle "one entry that beats these three"."""

from random import Random

import numpy as np

from yomiai.core.bots import Observation
from yomiai.core.coach import Grade, Hint
from yomiai.core.puzzles import EASIEST, PuzzlePlan
from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.lineups import Strengths
from yomiai.games.sumo.coach.reasons import spelled
from yomiai.games.sumo.rules.bout import columns_won
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.puzzles import RIVALS, beats, puzzle_state
from yomiai.games.sumo.rules.state import Entry


class SumoPuzzles:
    def plan(self, difficulty: int, dice: Random) -> PuzzlePlan:
        return PuzzlePlan(("",) * RIVALS, 0, state=puzzle_state(dice.getrandbits(32), difficulty - EASIEST))

    def is_clear(self, difficulty: int, observation: Observation, hint: Hint) -> bool:
        """Whether some answer wins all three on columns, so that nobody has to multiply."""
        scores = (columns_won(hint.best[0].digits, rival) for rival in _shown(Corner.of(observation)))
        return all(won > lost for won, lost in scores)


def _shown(corner: Corner) -> list[Digits]:
    return [rival.row.past[0].digits for rival in corner.rivals]


def grade_puzzle(corner: Corner, entry: Entry | None) -> Grade:
    rivals, assumes = _shown(corner), text("sumo.puzzle.assumes")
    unbeaten = [rival for rival in rivals if entry is None or not beats(entry.digits, rival)]
    if entry and not unbeaten:
        solved = text("sumo.puzzle.solved")
        return Grade(1, 1, 0, 1, solved, Hint((1,), (entry,), solved, _scores(entry.digits, rivals), assumes))
    answer = _nearest_answer(corner, rivals, entry)
    summary = text("sumo.puzzle.answer", digits=spelled(answer))
    why = _scores(answer, rivals)
    if entry:
        won, lost = columns_won(entry.digits, unbeaten[0])
        how = "level" if won == lost else "columns"
        why = text(f"sumo.puzzle.why.{how}", digits=spelled(unbeaten[0]), won=won, lost=lost)
    skill = text("sumo.puzzle.missed", wins=len(rivals) - len(unbeaten), digits=spelled(answer))
    return Grade(
        0, 1, 1, 1, skill, Hint((0 if entry else None,), (Entry(answer),), summary, why, assumes, True)
    )


def _nearest_answer(corner: Corner, rivals: list[Digits], entry: Entry | None) -> Digits:
    """Finds the answer that is most like the player's entry, preferring one that needs no tie-break."""
    lineups, theirs = corner.lineups, Strengths.of(np.array(rivals))
    solves = lineups.plain.chances(theirs, higher=True) == 1
    outright = lineups.plain.leads(theirs).min(axis=1) > 0
    distance = np.abs(lineups.digits - (entry.digits if entry else 0)).sum(axis=1)
    return lineups.listed[np.lexsort((distance, ~outright, ~solves))[0]]


def _scores(digits: Digits, rivals: list[Digits]) -> Text:
    first, second, third = ("{}–{}".format(*columns_won(digits, rival)) for rival in rivals)
    return text("sumo.puzzle.why.scores", first=first, second=second, third=third)
