"""Finds new puzzles, and loads the daily ones, which ship as moves so that every computer has the same."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct, structs

from yomiai.catalog import PACKAGES
from yomiai.core.bots import Level
from yomiai.core.habits import Habit
from yomiai.core.options import complete
from yomiai.core.paths import MODELS
from yomiai.core.people import Participant
from yomiai.core.puzzles import DAILY_DIFFICULTY, PuzzlePlan, PuzzleSetter
from yomiai.match import engine
from yomiai.match.bots import new_bot, rivals_of
from yomiai.match.headless import bots_choices
from yomiai.match.record import MatchRecord, observation_of
from yomiai.services.practice.review import SEED


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """A match's seed and its moves so far. The player takes over the first seat for the next choice."""

    game: str
    seed: int
    steps: tuple[dict[int, Any], ...] = ()  # everyone's choices so far
    answer: Any = None
    difficulty: int = DAILY_DIFFICULTY

    def plan(self) -> PuzzlePlan:
        return _setter(self.game).plan(self.difficulty, Random(f"{self.game}/{self.seed}"))

    def position(self) -> MatchRecord:
        game, plan, players = PACKAGES[self.game].game, self.plan(), [Participant("", "")]
        for habit in plan.habits:
            habits = (Habit(habit, 1),) if habit else ()
            players.append(structs.replace(new_bot("hard", players), habits=habits))
        settings = complete(game.options, plan.settings, solo=True)
        record = engine.open_match("", game, settings, players, self.seed, plan.state)
        for choices in self.steps:
            for seat, choice in choices.items():
                record = engine.submit(record, seat, choice)
            record = engine.resolve(record)
        return record


def find_puzzles(game: str, difficulty: int, seeds: Iterable[int]) -> Iterator[Puzzle]:
    """Plays out each seed's plan with bots, and yields the positions that have a clear answer. Slow."""
    package = PACKAGES[game]
    for seed in seeds:
        puzzle = Puzzle(game, seed, difficulty=difficulty)
        record, wanted = puzzle.position(), puzzle.plan().steps
        steps: list[dict[int, Any]] = []
        levels: dict[int, Level] = {n: who.level or "normal" for n, who in enumerate(record.participants)}
        while record.step and len(steps) < wanted:
            steps.append(bots_choices(record, package.bots(), levels))
            record = engine.resolve(replace(record, choices=steps[-1]))
        if record.step and 0 in record.step.prompts:
            observation = observation_of(record.game, record.state, 0, record.participants)
            hint = package.coach().hint(observation, rivals_of(record.participants, 0), SEED)
            if hint and _setter(game).is_clear(difficulty, observation, hint):
                yield structs.replace(puzzle, steps=tuple(steps), answer=hint.best)


def daily_file(game: str) -> Path:
    return MODELS / f"{game}-puzzles.jsonl"


@cache
def dailies(game: str) -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(daily_file(game).read_bytes())


def daily_of(day: int) -> Puzzle:
    """Returns a day's puzzle. The games that have puzzles take turns."""
    games = [game for game, package in PACKAGES.items() if package.puzzles]
    number, turn = divmod(day, len(games))
    return dailies(games[turn])[number % len(dailies(games[turn]))]


def _setter(game: str) -> PuzzleSetter:
    load = PACKAGES[game].puzzles
    assert load is not None
    return load()
