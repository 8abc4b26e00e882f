"""The notebook. Once a rival's play has shown its habit, the player is asked to pick it out of three."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Literal

from yomiai.core.habits import MOSTLY, Count, Counts, evidence_text, habit_text, summed, trigger_text
from yomiai.core.package import AnyPackage
from yomiai.core.text import Text
from yomiai.services.practice.review import Reviewer
from yomiai.services.practice.rungs import Rung
from yomiai.services.profiles import ProfileService
from yomiai.store.practice import PracticeStore

DECOYS = 2
# Little proof is needed: the rival does have the habit, and the player need only pick it from three.
FEWEST_SIGHTINGS, ASKING_DOUBT = 2, 0.15
RELEASED_DOUBT = 0.03  # the first release wrote a habit down unasked, on this much proof


@dataclass(frozen=True)
class Page:
    """What the notebook has on one rival. After a wrong answer it is "missed" until they have met again."""

    state: Literal["no_habit", "watching", "asking", "missed", "named"]
    choices: tuple[tuple[str, Text], ...] = ()  # while asking: three habits, each with its words
    habit: Text | None = None  # once named, with the evidence
    trigger: Text | None = None  # once named: when it happens, and what to do about it


class Notebook:
    def __init__(
        self,
        packages: Mapping[str, AnyPackage],
        store: PracticeStore,
        profiles: ProfileService,
        reviewer: Reviewer,
    ) -> None:
        self._packages = packages
        self._store = store
        self._profiles = profiles
        self._reviewer = reviewer

    def page(self, game: str, rung: Rung) -> Page:
        """Returns the notebook's page on a rival. Slow the first time, as it counts each match's choices."""
        habits = self._habits(game)
        if (habit := habits.get(rung.rival)) is None:
            return Page("no_habit")
        named, matches_at_answer = self._store.notebook(self._profiles.current().id, game, rung.rival)
        seen: Counts = {}
        shown = False
        for met in rung.met:
            seen = summed([seen, self._reviewer.counts(met.match, met.seat)])
            count = seen.get(habit, Count())
            shown = shown or count.shows(ASKING_DOUBT, FEWEST_SIGHTINGS)
            named = named or (not met.unnamed and count.shows(RELEASED_DOUBT))
        if named:
            evidence = evidence_text(game, habit, seen.get(habit, Count()))
            return Page("named", habit=evidence, trigger=trigger_text(game, habit))
        if not shown:
            return Page("watching")
        if matches_at_answer >= len(rung.met):
            return Page("missed")
        names = _choices(habit, sorted(habits.values()), seen, Random(f"{game}/{rung.met[0].match}"))
        return Page("asking", tuple((name, habit_text(game, name)) for name in names))

    def answer(self, game: str, rung: Rung, habit: str) -> Page:
        """Stores the player's guess if the notebook is asking. A second guess has to wait for a match."""
        if self.page(game, rung).state == "asking":
            right, profile = habit == self._habits(game)[rung.rival], self._profiles.playing().id
            self._store.keep_answer(profile, game, rung.rival, len(rung.met), right=right)
        return self.page(game, rung)

    def _habits(self, game: str) -> Mapping[str, str]:
        ladder = self._packages[game].ladder
        assert ladder is not None
        return ladder.habits


def _choices(habit: str, everyones: list[str], seen: Counts, dice: Random) -> list[str]:
    """Returns the right habit, shuffled with two other rivals' habits that this one's play doesn't fit."""

    def fit(name: str) -> float:
        count = seen.get(name, Count())
        # All that fit less than this are equally good decoys.
        return max(count.hits / max(count.tries, 1), MOSTLY / 2)

    others = [name for name in everyones if name.partition(".")[0] != habit.partition(".")[0]]
    dice.shuffle(others)
    return dice.sample([habit, *sorted(others, key=fit)[:DECOYS]], 1 + DECOYS)
