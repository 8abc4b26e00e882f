"""What a game supplies so that its strong rivals can forecast a player from that player's earlier matches."""

from collections.abc import Sequence
from typing import Any, Protocol

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided
from yomiai.core.text import Text

MATCHES_REMEMBERED = 8


class RivalMemory(Protocol):
    def recall(self, match: Sequence[Decided], end: Any) -> Any:
        """Sums up one seat's choices in a finished match, as a little plain JSON, or None to skip the match.

        `end` is the last view: use only what it made public. The result comes back in `Observation.past`.
        It is stored with later matches, so its shape must stay readable.
        """

    def claim(self, rival: Observation, level: Level, seed: int, player: Decided, view: Any) -> Text | None:
        """Returns the rival's boast if it forecast the player's choice, such as "I had you at 22", or None.

        `rival`, `level` and `seed` are exactly what `Bots.decide` was given. `view` is from after the reveal.
        """
