"""The bots' ratings, as `yomiai arena GAME --rate` measured them."""

from functools import cache

import msgspec

from yomiai.core.paths import MODELS

# The scale, which people's ratings share. `easy` is where a newcomer starts.
NEWCOMER = 1000
POINTS = 50  # for each of openskill's units
BOT_DOUBT, BETA = 1.0, 25 / 6  # in those units; the second is how much one performance varies


@cache
def bot_ratings(game: str) -> dict[str, int]:
    """By level or rival. Empty for a game that hasn't been measured."""
    file = MODELS / f"{game}-ratings.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, int]) if file.exists() else {}
