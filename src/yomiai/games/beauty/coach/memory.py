"""What the strong rivals keep of a player's matches, and what they say when they have read a number."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided
from yomiai.core.text import Text, text
from yomiai.games.beauty.bots.forecast import Reader
from yomiai.games.beauty.bots.player import as_seen_by, temperament_of
from yomiai.games.beauty.bots.recollection import written_by
from yomiai.games.beauty.rules.view import View

ROUNDS_KEPT = 20
CONFIDENT = 0.5  # the least chance that it must have given to a number and its two neighbours


@dataclass(frozen=True)
class BeautyMemory:
    reader: Reader

    def recall(self, match: Sequence[Decided], end: View) -> list[int | None] | None:
        """The player's number in each round."""
        return written_by(end.history[:ROUNDS_KEPT], match[0].observation.seat) if match else None

    def claim(self, rival: Observation, level: Level, seed: int, player: Decided, view: View) -> Text | None:
        """Names the number that the rival thought likeliest, if it was confident and right to within 1."""
        if rival.prompt.zombie or player.observation.prompt.zombie:
            return None
        temperament = temperament_of(level, rival.view)
        forecast = as_seen_by(temperament, rival, self.reader.forecast(rival.view, temperament.memory))
        chances = forecast.numbers[0, player.observation.seat]
        number = int(np.argmax(chances))
        confident = chances[max(number - 1, 0) : number + 2].sum() >= CONFIDENT
        hit = abs(min(player.choice) - number) <= 1
        return text("beauty.coach.claim", number=number) if confident and hit else None
