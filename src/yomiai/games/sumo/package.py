"""Banzuke Sumo as the catalogue gets it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from yomiai.core.bots import Training
from yomiai.core.cast import Ladder, RivalTable
from yomiai.core.coach import Coach, EntryAdvisor
from yomiai.core.memory import RivalMemory
from yomiai.core.package import Drills, Fields, GamePackage
from yomiai.core.puzzles import PuzzleSetter
from yomiai.games.sumo.game import Sumo
from yomiai.games.sumo.rules.words import glossary

if TYPE_CHECKING:
    from yomiai.games.sumo.bots.player import SumoBots


def _bots(models: Path) -> "SumoBots":
    from yomiai.games.sumo.bots import load_bots

    return load_bots(models)


def _coach(bots: "SumoBots") -> Coach:
    from yomiai.games.sumo.coach import make_coach

    return make_coach(bots)


def _advisor(bots: "SumoBots") -> EntryAdvisor:
    from yomiai.games.sumo.coach.entry_advisor import SumoEntryAdvisor

    return SumoEntryAdvisor(bots.model)


def _judge(fields: Fields) -> dict[str, Any]:
    from yomiai.games.sumo.rules.cases import answer_case

    return answer_case(fields)


def _advise(fields: Fields, bots: "SumoBots") -> dict[str, Any]:
    from yomiai.games.sumo.bots.advice import answer_request

    return answer_request(fields, bots)


def _train(training: Training) -> None:
    from yomiai.games.sumo.training import train

    train(training)


def _drills() -> Drills:
    from yomiai.games.sumo.coach.drills import SumoDrills

    return SumoDrills()


def _memory(bots: "SumoBots") -> RivalMemory:
    from yomiai.games.sumo.coach.memory import SumoMemory

    return SumoMemory(bots.reader)


def _puzzles() -> PuzzleSetter:
    from yomiai.games.sumo.coach.puzzles import SumoPuzzles

    return SumoPuzzles()


HABITS = {  # from the lowest step up
    "onigiri": "even",
    "daruma": "again",
    "fugu": "middle",
    "maneki": "first",
    "kappa": "copy",
    "chochin": "rising",
    "snowball": "falling",
    "oni": "slow",
    "tengu": "ends",
    "kuri": "last",
    "tsuru": "mirror",
    "ninja": "shift",
}
POINTS = {"snowball": 2, "oni": 2, "tengu": 2, "kuri": 4, "tsuru": 4, "ninja": 4, "master": 4}
TABLES = {rival: RivalTable((), {"format": "family", "points": str(n)}) for rival, n in POINTS.items()}
LADDER = Ladder(HABITS, 2, {"format": "family"}, TABLES)
SUMO = GamePackage(
    Sumo(),
    _bots,
    _coach,
    _judge,
    _advise,
    _train,
    make_advisor=_advisor,
    drills=_drills,
    glossary=glossary,
    ladder=LADDER,
    make_memory=_memory,
    puzzles=_puzzles,
)
