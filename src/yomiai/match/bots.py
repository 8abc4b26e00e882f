"""Bots as participants: their names, and what they are shown."""

from collections.abc import Iterable, Sequence

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Rivals
from yomiai.core.names import name_key
from yomiai.core.people import Participant
from yomiai.core.text import LANGUAGES, catalogue
from yomiai.match.record import MatchRecord, informed

NAMES = 16
COLOURS = 8


def names_in_use(participants: Iterable[Participant]) -> set[str]:
    """Returns the `name_key` of every participant's name, including a bot's name in each language."""
    names = set()
    for participant in participants:
        aliases = (catalogue(language)[participant.alias] for language in LANGUAGES if participant.alias)
        names |= {name_key(name) for name in (participant.name, *aliases)}
    return names


def new_bot(level: Level, others: Iterable[Participant]) -> Participant:
    """Makes a bot with the first name that nobody in `others` has. If all are taken, it repeats the last."""
    taken = names_in_use(others)
    for number in range(NAMES):
        alias = f"bot.name.{number}"
        bot = Participant(catalogue("en")[alias], f"{level}-{number % COLOURS}", level, alias)
        if not names_in_use([bot]) & taken:
            break
    return bot


def observations(record: MatchRecord, seats: Sequence[int]) -> dict[int, Observation]:
    """What each of these prompted seats may know."""
    game, step = record.game, record.step
    if not seats or step is None:
        return {}
    view = game.view(record.state)
    return {
        seat: informed(
            Observation(seat, view, game.private(record.state, seat), step.prompts[seat]), record.participants
        )
        for seat in seats
    }


def rivals_of(players: Sequence[Participant], seat: int) -> Rivals:
    return {other: player.level for other, player in enumerate(players) if other != seat}


def seed_for(record: MatchRecord, seat: int) -> int:
    return record.chance.derive(f"bot {seat}")
