"""What a player's entries show: the habits that give them away, and what they keep getting wrong."""

from collections.abc import Iterator, Sequence

import numpy as np

from yomiai.core.coach import Decided
from yomiai.core.habits import Count, Counts
from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.arrays import Array
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.field import fields_of
from yomiai.games.sumo.bots.habits import NAMES, fitting, lineups_of
from yomiai.games.sumo.bots.model import Model
from yomiai.games.sumo.bots.shapes import shape_of

FEWEST_TIMES = 4
WEAK_SHORTFALL = 0.08


def counts_of(made: Decided) -> Iterator[Counts]:
    """Counts which habits each wrestler's entry fits, beside the chance that a random one would."""
    if made.observation.view.duel:
        corner = Corner.of(made.observation)
        digits = np.vstack([made.choice[0].digits, corner.lineups.digits])
        yield _counted({name: corner.fitting(name, digits) for name in NAMES})
        return
    team = fields_of(made.observation.view, [sheet.wrestler for sheet in made.observation.prompt.wrestlers])
    for (field, place), entry in zip(team, made.choice, strict=True):
        digits = np.vstack([entry.digits, lineups_of(field.wrestlers[place].title, field.figures).digits])
        yield _counted({name: fitting(name, field, place, digits) for name in NAMES})


def _counted(fits: dict[str, Array]) -> Counts:
    """Counts each habit. An array's first value is for the entry made, and the rest for all line-ups."""
    return {
        name: Count(int(own[0]), 1, round(float(own.mean()), 4)) for name, own in fits.items() if own.any()
    }


def faults_of(model: Model, decisions: Sequence[Decided]) -> tuple[Text, ...]:
    """Lists the mistakes that a player made in at least half of the entries where they were possible."""
    entries = [
        (made.observation, sheet, entry)
        for made in decisions
        for sheet, entry in zip(made.observation.prompt.wrestlers, made.choice, strict=True)
    ]
    signs = {
        "unspent": [
            not entry.strategies
            for observation, sheet, entry in entries
            if sheet.points > (0 if observation.view.party else observation.prompt.most_strategies)
            and observation.prompt.most_strategies
        ],
        "weak": [bool(model.shortfall[shape_of(entry.digits)] > WEAK_SHORTFALL) for _, _, entry in entries],
    }
    return tuple(
        text(f"sumo.coach.habit.{key}", times=sum(seen), entries=len(seen))
        for key, seen in signs.items()
        if sum(seen) >= max(FEWEST_TIMES, len(seen) / 2)
    )
