"""Registers Beauty Contest's parts for the catalogue. Each is imported on first use."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from yomiai.core.bots import Training
from yomiai.core.coach import Coach
from yomiai.core.memory import RivalMemory
from yomiai.core.package import Drills, Fields, GamePackage
from yomiai.core.puzzles import PuzzleSetter
from yomiai.games.beauty.game import Beauty
from yomiai.games.beauty.ladder import LADDER

if TYPE_CHECKING:
    from yomiai.games.beauty.bots.player import BeautyBots


def _bots(models: Path) -> "BeautyBots":
    from yomiai.games.beauty.bots import load_bots

    return load_bots(models)


def _coach(bots: "BeautyBots") -> Coach:
    from yomiai.games.beauty.coach import make_coach

    return make_coach(bots)


def _judge(fields: Fields) -> dict[str, Any]:
    from yomiai.games.beauty.rules.cases import answer_case

    return answer_case(fields)


def _advise(fields: Fields, bots: "BeautyBots") -> dict[str, Any]:
    from yomiai.games.beauty.bots.advice import answer_request

    return answer_request(fields, bots)


def _train(training: Training) -> None:
    from yomiai.games.beauty.training import train

    train(training)


def _drills() -> Drills:
    from yomiai.games.beauty.coach.practice import BeautyDrills

    return BeautyDrills()


def _puzzles() -> PuzzleSetter:
    from yomiai.games.beauty.coach.puzzles import BeautyPuzzles

    return BeautyPuzzles()


def _memory(bots: "BeautyBots") -> RivalMemory:
    from yomiai.games.beauty.coach.memory import BeautyMemory

    return BeautyMemory(bots.reader)


BEAUTY = GamePackage(
    Beauty(),
    _bots,
    _coach,
    _judge,
    _advise,
    _train,
    drills=_drills,
    ladder=LADDER,
    puzzles=_puzzles,
    make_memory=_memory,
    lesson_habit="ratio.100",
)
