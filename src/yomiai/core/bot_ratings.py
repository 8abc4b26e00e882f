"""The bots' ratings, as `yomiai arena GAME --rate` measured them."""

from functools import cache

import msgspec

from yomiai.core.paths import MODELS

# The rating scale, shared by people and bots. A newcomer starts at the rating of the `easy` bot.
NEWCOMER = 1000
POINTS = 50  # rating points for each of openskill's units
BOT_DOUBT, BETA = 1.0, 25 / 6  # in openskill's units: a bot's sigma, and how much one performance varies


@cache
def bot_ratings(game: str) -> dict[str, int]:
    """Returns the bots' ratings by level or rival id. Empty for a game that hasn't been measured."""
    file = MODELS / f"{game}-ratings.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, int]) if file.exists() else {}
