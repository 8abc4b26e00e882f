"""A game's rivals in order, the current profile's record against each, and what they remember."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from yomiai.core.bot_ratings import bot_ratings
from yomiai.core.cast import CAST, STARS
from yomiai.core.evidence import DOUBT
from yomiai.core.habits import Count, Habit, firmest, remembered, summed
from yomiai.core.memory import MATCHES_REMEMBERED
from yomiai.core.package import AnyPackage
from yomiai.core.text import Refusal
from yomiai.services.practice.notebook import Notebook
from yomiai.services.practice.progress import GRADED_MATCHES, ProgressService
from yomiai.services.practice.review import Reviewer, decisions
from yomiai.services.practice.rungs import Rung
from yomiai.services.profiles import ProfileService
from yomiai.store.history import History
from yomiai.store.practice import PracticeStore

MOST_MATCHES = 100_000


@dataclass(frozen=True)
class Meeting:
    """What a rival and the player know of each other as they sit down."""

    rival: str
    named: bool = False  # the notebook has the rival's habit
    habits: tuple[Habit, ...] = ()  # the player's
    past: tuple[Any, ...] = ()  # the player's latest matches, oldest first


class LadderService:
    def __init__(
        self,
        packages: Mapping[str, AnyPackage],
        history: History,
        store: PracticeStore,
        profiles: ProfileService,
        reviewer: Reviewer,
        progress: ProgressService,
    ) -> None:
        self._packages = packages
        self._history = history
        self._store = store
        self._profiles = profiles
        self._reviewer = reviewer
        self._progress = progress
        self.notebook = Notebook(packages, store, profiles, reviewer)

    def rungs(self, game: str) -> list[Rung]:
        """Returns the game's steps from the lowest up, with the current profile's stars on each."""
        ratings, profile = bot_ratings(game), self._profiles.current().id
        ladder = self._packages[game].ladder
        assert ladder is not None
        steps = zip(ladder.order, STARS, strict=True)
        rungs = {rival: Rung(rival, ratings[rival], stars) for rival, stars in steps}
        for match in (
            self._history.finished(game, MOST_MATCHES, 0, profile, rivals=True)[0][::-1] if profile else ()
        ):
            for seat, who in enumerate(match.players):
                if who.rival in rungs:
                    rungs[who.rival].note(match, seat)
        return list(rungs.values())

    def rung(self, game: str, rival: str) -> Rung:
        return next(rung for rung in self.rungs(game) if rung.rival == rival)

    def meeting(self, game: str, rival: str) -> Meeting:
        """Gathers what the rival and the player know of each other before a match. Slow."""
        rung = self.rung(game, rival)
        named = self.notebook.page(game, rung).state == "named"
        if not CAST[rival].remembers:
            return Meeting(rival, named)
        return Meeting(rival, named, remembered(self.habits_found(game)), self._past(game))

    def habits_found(self, game: str) -> dict[str, Count]:
        """Returns the current profile's habits that the strong rivals have found. Slow."""
        return firmest(
            summed(self._reviewer.counts(*seat) for seat in self._watched(game, GRADED_MATCHES)), DOUBT
        )

    def _past(self, game: str) -> tuple[Any, ...]:
        """Returns the game's own summary of each match that rivals remember, oldest first."""
        if (memory := self._packages[game].memory()) is None:
            return ()
        past = []
        for match, seat in self._watched(game, MATCHES_REMEMBERED):
            with suppress(Refusal):  # a damaged match is skipped here; its replay reports the damage
                stored = self._history.load(match)
                if made := [decided for _, decided in decisions(stored, seat)]:
                    past.append(memory.recall(made, stored.game.view(stored.steps[-1].after)))
        # Through JSON, so that the bots get the same types now as after a restart.
        return tuple(msgspec.json.decode(msgspec.json.encode([match for match in past if match is not None])))

    def _watched(self, game: str, most: int) -> list[tuple[str, int]]:
        """The latest matches that rivals may remember, oldest first, each with the player's seat."""
        memory = self._store.memory(self._profiles.current().id)
        recent = self._progress.rated(game)[-most:] if memory.kept else []
        return [(m.id, m.seat) for m in recent if m.sequence >= memory.since and m.seat is not None]

    @property
    def remembers(self) -> bool:
        return self._store.memory(self._profiles.current().id).kept

    def forget(self, *, keep_new: bool) -> None:
        """Wipes the rivals' memory of this profile in every game. Without `keep_new`, it stays empty."""
        self._store.forget(self._profiles.playing().id, keep_new=keep_new)
