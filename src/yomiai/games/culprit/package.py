"""Registers Dancing Culprit's parts for the catalogue. Each is imported on first use."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from yomiai.core.bots import Training
from yomiai.core.coach import Coach
from yomiai.core.memory import RivalMemory
from yomiai.core.package import Drills, Fields, GamePackage
from yomiai.core.puzzles import PuzzleSetter
from yomiai.games.culprit.game import Culprit
from yomiai.games.culprit.ladder import LADDER

if TYPE_CHECKING:
    from yomiai.games.culprit.bots.player import CulpritBots


def _bots(models: Path) -> "CulpritBots":
    from yomiai.games.culprit.bots import load_bots

    return load_bots(models)


def _coach(bots: "CulpritBots") -> Coach:
    from yomiai.games.culprit.coach import make_coach

    return make_coach(bots)


def _judge(fields: Fields) -> dict[str, Any]:
    from yomiai.games.culprit.rules.cases import answer_case

    return answer_case(fields)


def _advise(fields: Fields, bots: "CulpritBots") -> dict[str, Any]:
    from yomiai.games.culprit.bots.advice import answer_request

    return answer_request(fields, bots)


def _train(training: Training) -> None:
    from yomiai.games.culprit.training import train

    train(training)


def _drills() -> Drills:
    from yomiai.games.culprit.coach.drills import CulpritDrills

    return CulpritDrills()


def _puzzles() -> PuzzleSetter:
    from yomiai.games.culprit.coach.puzzles import CulpritPuzzles

    return CulpritPuzzles()


def _memory(bots: "CulpritBots") -> RivalMemory:
    from yomiai.games.culprit.coach.memory import CulpritMemory

    return CulpritMemory(bots)


CULPRIT = GamePackage(
    Culprit(),
    _bots,
    _coach,
    _judge,
    _advise,
    _train,
    drills=_drills,
    ladder=LADDER,
    puzzles=_puzzles,
    make_memory=_memory,
)
