"""Keeps a match moving: bots lift a target that is sinking to 0, and end a survival that drags on."""

import numpy as np

from yomiai.games.beauty.bots.kernel import Verdicts
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.rules.view import View

LIVELY_TARGET = 16
LIVELINESS = 0.3  # how much chance of first place a bot would give up to lift a target of 0 to a lively one
PATIENT_ROUNDS = 30
OVERTIME = 45  # the round by which ending the match outweighs a bot's own points
IMPATIENCE = 0.003  # in chance of first place, per life and per round after those


def may_stir(view: View, seat: int, best: Verdicts, content: float) -> bool:
    """Whether this bot may throw in a high number: it is in the lower half, and unlikely to win the round.

    Otherwise sharp players undercut each other down to 0, where nothing is left to read.
    """
    rivals = [view.scores[rival] for rival in view.living if rival != seat]
    behind = 2 * sum(score >= view.scores[seat] for score in rivals) > len(rivals)
    share = (best.winners[view.living.index(seat)] / np.maximum(best.winners.sum(axis=0), 1)).mean()
    return bool(
        behind and len(rivals) > 1 and view.number != view.rounds and share * len(view.living) < content
    )


def liveliness(verdicts: Verdicts) -> Array:
    worth: Array = np.minimum(verdicts.target, LIVELY_TARGET) * (LIVELINESS / LIVELY_TARGET)
    return worth


def in_overtime(view: View) -> bool:
    return view.rounds is None and view.number > OVERTIME


def ending_bonus(view: View, verdicts: Verdicts) -> Array | float:
    """A bonus, late in a survival, for taking lives from the weakest seat, even if that is the bot's own.

    Lives have no ceiling, and shared wins create them, so good play alone could go on for ever.
    """
    if view.rounds is not None or view.number <= PATIENT_ROUNDS:
        return 0
    weakest = int(np.argmin([view.scores[seat] for seat in view.living]))
    worth: Array = verdicts.deltas[weakest] * (-IMPATIENCE * (view.number - PATIENT_ROUNDS))
    return worth
