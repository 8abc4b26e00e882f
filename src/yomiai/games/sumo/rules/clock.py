"""How long people have for an entry."""

from yomiai.core.options import Option, Settings, clock_seconds

CLOCK = Option("clock", ("off", "auto", "45", "120", "180", "300", "600"), "auto", solo_default="off")
DUEL_SECONDS, STABLE_SECONDS = 45, 180  # what "auto" means for one day's five digits, and for a whole stable


def entry_seconds(settings: Settings, usual: int = STABLE_SECONDS) -> int | None:
    return usual if settings["clock"] == "auto" else clock_seconds(settings)
