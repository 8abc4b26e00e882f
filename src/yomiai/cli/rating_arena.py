"""`yomiai arena GAME --rate`: plays levels and rivals against each other, and fits ratings to the results."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import sqrt

import numpy as np

from yomiai.catalog import PACKAGES
from yomiai.core.bot_ratings import BETA, BOT_DOUBT, NEWCOMER, POINTS
from yomiai.core.bots import LEVELS, Level
from yomiai.core.cast import CAST
from yomiai.core.chance import Chance
from yomiai.core.options import complete
from yomiai.core.people import Participant
from yomiai.match import engine
from yomiai.match.headless import with_bots_choices

BOTS = tuple(dict.fromkeys((*LEVELS, *CAST)))
PLAIN: dict[str, Level] = {level: level for level in LEVELS}
Result = tuple[tuple[str, int], ...]  # each seat's bot and place


@dataclass(frozen=True)
class RatingContest:
    game: str
    seed: int

    def play(self, match: int) -> Result:
        package, chance = PACKAGES[self.game], Chance(self.seed, match)
        game, ladder = package.game, package.ladder
        assert ladder is not None
        settings = complete(game.options, ladder.settings)
        names = chance.of("seating").sample(BOTS, len(game.standings(game.start(settings, ladder.seats))))
        seated = [
            Participant(name, "", PLAIN[name]) if name in PLAIN else ladder.seat(name) for name in names
        ]
        record = engine.open_match("", game, settings, seated, chance.derive("arena"))
        while record.step:
            record = engine.resolve(with_bots_choices(record, package.bots()))
        return tuple(zip(names, (standing.place for standing in game.standings(record.state)), strict=True))


def fitted_ratings(results: Sequence[Result]) -> dict[str, int]:
    """Fits a Bradley-Terry model to who finished ahead of whom, on the scale of people's ratings."""
    ahead = 0.01 * (1 - np.eye(len(BOTS)))  # so that even a few matches give every bot a figure
    for result in results:
        for (one, place), (other, theirs) in combinations(result, 2):
            share = (np.sign(theirs - place) + 1) / 2
            ahead[BOTS.index(one), BOTS.index(other)] += share
            ahead[BOTS.index(other), BOTS.index(one)] += 1 - share
    strengths = np.ones(len(BOTS))
    for _ in range(500):
        strengths = ahead.sum(axis=1) / ((ahead + ahead.T) / np.add.outer(strengths, strengths)).sum(axis=1)
    unit = POINTS * sqrt(
        len(results[0]) * (BETA**2 + BOT_DOUBT**2)
    )  # as openskill scales a table of this size
    ratings = NEWCOMER + unit * np.log(strengths / strengths[BOTS.index("easy")])
    return {BOTS[index]: round(ratings[index]) for index in ratings.argsort()}
