"""What a strong rival says when a habit that it remembers has told it where the player would point."""

from collections.abc import Sequence
from dataclasses import dataclass

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided
from yomiai.core.text import Text, text
from yomiai.games.culprit.bots import CulpritBots
from yomiai.games.culprit.coach.reading import Reading
from yomiai.games.culprit.coach.reasons import place_name
from yomiai.games.culprit.rules.view import View

CONFIDENT = 0.65


@dataclass(frozen=True)
class CulpritMemory:
    bots: CulpritBots

    def recall(self, match: Sequence[Decided], end: View) -> None:
        """Remembers no moves: each hand has its own deal, so a rival remembers only the player's habits."""

    def claim(self, rival: Observation, level: Level, seed: int, player: Decided, view: View) -> Text | None:
        """Says that the rival foresaw the player's pointing, but only once the hand is over.

        Any sooner would leak a card, since its forecast depends on the cards that it has seen.
        """
        if not rival.habits.get(player.observation.seat) or len(view.history) == len(rival.view.history):
            return None
        reading = Reading.of(self.bots, rival, dict.fromkeys(rival.view.hand.seats, level))
        if reading.pointing(player.observation.private.place)[player.choice] < CONFIDENT:
            return None
        own = player.choice == rival.private.place
        return text(
            "culprit.coach.claim",
            card=text("culprit.coach.mine") if own else place_name(rival, player.choice),
        )
