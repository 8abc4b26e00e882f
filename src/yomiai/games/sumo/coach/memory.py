"""What the strong rivals keep of a player's family basho, and what they say when they have read one."""

from collections.abc import Sequence

import numpy as np

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Decided
from yomiai.core.text import Text, text
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.bots.duel.forecast import forecast_of
from yomiai.games.sumo.bots.duel.lineups import Strengths
from yomiai.games.sumo.bots.duel.reader import Reader
from yomiai.games.sumo.coach.reasons import spelled
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.puzzles import beats
from yomiai.games.sumo.rules.view import View

FORESEEN = 0.2  # the least chance that it must have given the very digits, as its first guess
AIM_FORESEEN = 0.8  # or to the player's aiming at its last


class SumoMemory:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def recall(self, match: Sequence[Decided], end: View) -> list[Digits] | None:
        """The digits that the player fought with on each day."""
        if not match or end.duel is None:
            return None
        return [past.digits for past in end.banzuke[Corner.of(match[0].observation).wrestler].past]

    def claim(self, rival: Observation, level: Level, seed: int, player: Decided, view: View) -> Text | None:
        if level == "easy" or view.duel is None:
            return None
        own, read = Corner.of(rival), Corner(rival, Corner.of(player.observation).wrestler)
        pair, digits = {own.wrestler, read.wrestler}, player.choice[0].digits
        bouts = (bout for bout in view.bouts.get(own.view.day + 1, ()) if set(bout.wrestlers) == pair)
        if not any(bout.wrestlers[bout.winner] == own.wrestler for bout in bouts):
            return None
        mix, lineups = forecast_of(self._reader, read, own), read.lineups
        if mix.max() >= FORESEEN and lineups.listed[mix.argmax()] == digits:
            return text("sumo.claim.digits", digits=spelled(digits))
        if own.last and beats(digits, own.last):
            aiming = mix @ lineups.plain.chances(Strengths.of(np.array([own.last])))
            return text("sumo.claim.aim") if aiming >= AIM_FORESEEN else None
        return None
