"""Words that tell one match from another in a list."""

from collections.abc import Sequence

from yomiai.core.game import AnyGame
from yomiai.core.options import Settings
from yomiai.core.people import Participant
from yomiai.core.text import Text, text

MODES = ("mode", "format")


def labels_of(
    game: AnyGame, players: Sequence[Participant], settings: Settings, state: object, exercise: str | None
) -> list[Text]:
    """Returns labels such as "Against Fugu" and "Survival". `state` is None for a damaged match."""
    if exercise:
        return [Text(f"progress.{exercise}")]
    if state is not None and game.careers and (occasion := game.careers.occasion(state)):
        return [Text("career.button"), occasion]
    levels = {f"level.{who.level}.about" for who in players if who.level}
    if rival := next((who.rival for who in players if who.rival), None):
        against = text("progress.against", name=Text(f"rival.{rival}"))
    elif sum(not who.level for who in players) > 1:
        against = Text("progress.people")
    else:
        against = Text(levels.pop() if len(levels) == 1 else "level.mixed")
    usual = {option.key: option.default for option in game.options} if rival else {}
    modes = (key for key in MODES if key in settings and settings[key] != usual.get(key))
    return [against, *(Text(f"option.{key}.{settings[key]}") for key in modes)]
