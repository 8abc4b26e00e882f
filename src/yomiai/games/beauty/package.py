"""Beauty Contest as the catalogue gets it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from yomiai.core.bots import Training
from yomiai.core.cast import Ladder
from yomiai.core.coach import Coach
from yomiai.core.package import Drills, Fields, GamePackage
from yomiai.core.puzzles import PuzzleSetter
from yomiai.games.beauty.game import Beauty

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


HABITS = {  # from the lowest step up
    "fugu": "swing",
    "onigiri": "middle",
    "daruma": "same",
    "maneki": "mean",
    "kuri": "down",
    "kappa": "winner",
    "chochin": "ratio.100",
    "tengu": "least",
    "oni": "sulk",
    "snowball": "ratio.50",
    "tsuru": "ratio.80",
    "ninja": "under",
}
LADDER = Ladder(HABITS, 3, {"rounds": "5"})
BEAUTY = GamePackage(
    Beauty(), _bots, _coach, _judge, _advise, _train, drills=_drills, ladder=LADDER, puzzles=_puzzles
)
