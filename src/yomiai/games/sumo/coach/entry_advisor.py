"""What the editor shows every player: the forecast, three sound builds, and strategies worth a look."""

from dataclasses import replace
from statistics import pvariance
from typing import Any

from msgspec import Struct
from numpy.random import Generator

from yomiai.core.bots import Observation
from yomiai.core.coach import Rivals
from yomiai.games.sumo.bots.arrays import Entries
from yomiai.games.sumo.bots.model import Model
from yomiai.games.sumo.bots.player import make_rng
from yomiai.games.sumo.coach.forecast import Forecast, forecasts
from yomiai.games.sumo.rules.builds import Build, affordable
from yomiai.games.sumo.rules.prompt import WrestlerPrompt
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.strategies import RETIRE, SAVINGS

IDEAS = 16  # of which the better half are sound
SUGGESTED = 4


class EntryAdvice(Struct, frozen=True):
    """The forecast and the ideas that the editor shows for one wrestler."""

    entry: Entry  # the one that `wins` is for
    wins: float
    builds: tuple[Build, ...]
    suggested: str  # strategies that suit these digits, best first


class SumoEntryAdvisor:
    def __init__(self, model: Model) -> None:
        self._model = model

    def aid(
        self, observation: Observation, rivals: Rivals, seed: int, draft: Any
    ) -> tuple[EntryAdvice, ...] | None:
        """Advises on each wrestler of the stable. None in a family basho, whose editor has only digits."""
        if observation.view.duel:
            return None
        rng, sheets = make_rng(seed), observation.prompt.wrestlers
        # The forecast is the true one. The builds leave the reading of a rival's habit to the player.
        true, unread = (
            forecasts(self._model, own, rivals) for own in (observation, replace(observation, habits={}))
        )
        team = zip(sheets, true, unread, draft or [None] * len(sheets), strict=True)
        return tuple(_advice(*wrestler, rng) for wrestler in team)


def _advice(
    sheet: WrestlerPrompt, forecast: Forecast, unread: Forecast, drafted: Entry | None, rng: Generator
) -> EntryAdvice:
    sound = [entry for _, entry in unread.ideas(IDEAS, rng)[: IDEAS // 2]]
    sound.sort(key=lambda entry: pvariance(entry.digits))
    builds = Build("even", sound[0]), Build("mixed", sound[len(sound) // 2]), Build("bold", sound[-1])
    entry = (drafted or sheet.opening).plain
    return EntryAdvice(entry, forecast.wins(entry), builds, _suggested(sheet, forecast, entry))


def _suggested(sheet: WrestlerPrompt, forecast: Forecast, entry: Entry) -> str:
    figures = forecast.field.figures
    letters = [letter for letter in forecast.field.offered if letter not in SAVINGS + RETIRE]
    kits = [affordable(letter * 2, max(sheet.points, 1), figures) for letter in letters]
    shares = forecast.shares(*(Entries.of([Entry(entry.digits, kit)]) for kit in kits))
    return "".join(sorted(letters, key=lambda letter: -shares[letters.index(letter)])[:SUGGESTED])
