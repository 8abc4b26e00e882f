"""The easy level: it takes everyone else to point at random, and makes a beginner's mistakes."""

import numpy as np

from yomiai.games.culprit.bots import outlook
from yomiai.games.culprit.bots.odds import Odds, Worlds
from yomiai.games.culprit.bots.policy import Policy
from yomiai.games.culprit.bots.space import Array, space_of
from yomiai.games.culprit.training.gain import soften

FORGETS_REVERSAL, FORGETS_OLD_CARD, GRABS_VICTIM = 0.4, 0.3, 0.2  # the shares of its choices
TEMPERATURE = 0.1


def novice(players: int) -> Policy:
    space = space_of(players)
    worlds = Worlds(space, np.arange(len(space.points)))
    anyone = Policy.uniform(players)
    clear, unreversed = worlds.odds(anyone), worlds.odds(anyone, outlook.unreversed(space))
    # In the first exchange too, it goes only by the card in its hand.
    by_held = _by_held_card(clear)
    return Policy(
        _muddled(by_held, _by_held_card(unreversed), by_held),
        _muddled(clear.chances, unreversed.chances, by_held),
    )


def _by_held_card(odds: Odds) -> Array:
    totals = np.einsum("pdh,pdhm->hm", odds.likelihood, odds.chances)
    chances: Array = totals / odds.likelihood.sum(axis=(0, 1))[:, None]
    return chances


def _muddled(clear: Array, unreversed: Array, forgetful: Array) -> Array:
    chances: Array = (
        (1 - FORGETS_REVERSAL - FORGETS_OLD_CARD - GRABS_VICTIM) * soften(clear, TEMPERATURE)[0]
        + FORGETS_REVERSAL * soften(unreversed, TEMPERATURE)[0]
        + FORGETS_OLD_CARD * soften(forgetful, TEMPERATURE)[0]
    )
    chances[..., -1] += GRABS_VICTIM
    return chances
