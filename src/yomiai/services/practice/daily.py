"""The daily puzzles. They ship as moves, so that every computer reaches the same position without a bot."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, structs

from yomiai.core.game import AnyGame
from yomiai.core.habits import Habit
from yomiai.core.options import complete
from yomiai.core.paths import MODELS
from yomiai.core.people import Participant
from yomiai.match import engine
from yomiai.match.bots import new_bot
from yomiai.match.record import MatchRecord

FILE = MODELS / "puzzles.jsonl"


class Daily(Struct, frozen=True):
    """The player has the first seat."""

    game: str
    seed: int
    habits: tuple[str, ...]  # of the bots, which never leave them
    steps: tuple[dict[int, Any], ...]  # everyone's choices so far
    answer: Any

    def position(self, games: Mapping[str, AnyGame]) -> MatchRecord:
        game, players = games[self.game], [Participant("", "")]
        for habit in self.habits:
            players.append(structs.replace(new_bot("hard", players), habits=(Habit(habit, 1),)))
        record = engine.open_match("", game, complete(game.options, {}, solo=True), players, self.seed)
        for choices in self.steps:
            for seat, choice in choices.items():
                record = engine.submit(record, seat, choice)
            record = engine.resolve(record)
        return record


@cache
def dailies() -> list[Daily]:
    return msgspec.json.Decoder(Daily).decode_lines(FILE.read_bytes())


def daily_of(day: int) -> Daily:
    return dailies()[day % len(dailies())]
