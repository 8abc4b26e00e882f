"""How master keeps from being read. A best reply is easy to foresee, and so is easy to undercut."""

import numpy as np

from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.search import made_legal
from yomiai.games.beauty.rules.rulebook import HIGHEST, Rule
from yomiai.games.beauty.rules.state import Played, Prompt
from yomiai.games.beauty.rules.view import View

LIKE_MINDS = (0.22, 0.32)  # the most company that it has kept on average: from none alike to all
ALARMING_LEAD = (0, 1.5)  # in rounds won: from no alarm to full
BY_LUCK = 4  # the lead that is excused among the unlike
REMEMBERED = 12
AMONG_THE_LIKE = 0.85  # its least wariness there, or they would all herd
SCATTER, LEAST_SCATTER = 0.3, 1.5  # of the number, and in all
THROWS, THROWN = 0.2, (45, HIGHEST)  # a high number gives the target a second place to be


def wariness(view: View, seat: int, predictability: Array) -> float:
    """From 0 to 1: how often it leaves its best reply. Someone predictable is answered, not dodged."""
    company = np.array([0.0, *(_company(past, seat) for past in view.history)])
    # Among scattered players a lead is mostly luck. Where others think as it does, a lead is a reading.
    alike = np.interp((company.cumsum() / np.arange(1, len(company) + 1)).max(), LIKE_MINDS, (0, 1))
    recent = view.history[-REMEMBERED:]
    wins = {s: sum(1 / len(past.winners) for past in recent if s in past.winners) for s in view.living}
    alarms = (
        np.interp(wins[rival] - wins[seat] - (1 - alike) * BY_LUCK, ALARMING_LEAD, (0, 1)) * (1 - known)
        for rival, known in zip(view.living, predictability, strict=True)
    )
    return float(max(*alarms, AMONG_THE_LIKE * alike * (1 - predictability.max())))


def _company(past: Played, seat: int) -> float:
    """The share of the others who wrote much the same as this seat."""
    lowest = {other: min(held) for other, held in past.sheet.numbers.items() if held}
    own = lowest.pop(seat, None)
    return (
        0 if own is None else sum(abs(n - own) <= 1 + own / 12 for n in lowest.values()) / max(len(lowest), 2)
    )


def guarded(view: View, prompt: Prompt, best: Array, wary: float, dice: np.random.Generator) -> Array:
    """Each [choice, hand] as it is, or so often, one that is harder to answer."""
    assert view.round is not None
    if not wary:
        return best
    count = len(best)
    if Rule.CONTRARIAN in view.round.rules:
        wishes = np.where(dice.random((count, 1)) < 0.5, HIGHEST - best, best)
    else:
        wishes = dice.normal(best, LEAST_SCATTER + SCATTER * np.minimum(best, HIGHEST - best))
        thrown = dice.random(count) < THROWS
        wishes[thrown, -1] = dice.uniform(*THROWN, count)[thrown]
    return np.where(dice.random((count, 1)) < wary, made_legal(prompt, wishes), best)
