"""How the current profile is doing at a game: its matches, its rating, its choices and its habits."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING

from yomiai.core.evidence import DOUBT
from yomiai.core.habits import clearest, evidence_text, summed
from yomiai.core.text import Refusal, Text, text
from yomiai.services.practice.puzzles import Puzzles
from yomiai.services.practice.review import Reviewer, decisions
from yomiai.services.profiles import ProfileService
from yomiai.store.history import Finished, History

if TYPE_CHECKING:
    from yomiai.services.practice.rating import Rating

RATED_MATCHES = 200  # the latest; older ones hardly move a rating
GRADED_MATCHES = 12


@dataclass(frozen=True)
class ProgressReport:
    rating: "Rating"
    quality: tuple[int, ...] = ()  # by match, oldest first
    habits: tuple[Text, ...] | None = None  # None until they are worked out


class ProgressService:
    def __init__(
        self, history: History, profiles: ProfileService, reviewer: Reviewer, puzzles: Puzzles
    ) -> None:
        self._history = history
        self._profiles = profiles
        self._reviewer = reviewer
        self._puzzles = puzzles

    def matches(
        self, game: str, most: int, skip: int, *, everyone: bool = False
    ) -> tuple[list[Finished], bool]:
        """Returns a page of finished matches, newest first, and whether older ones follow."""
        if everyone:
            return self._history.finished(game, most, skip)
        profile = self._profiles.current().id
        return self._history.finished(game, most, skip, profile) if profile else ([], False)

    def rated(self, game: str) -> list[Finished]:
        """Returns the matches that make the rating, oldest first. One that a bot helped play is left out."""
        found: list[Finished] = []
        for skip in count(step=RATED_MATCHES):
            page, more = self.matches(game, RATED_MATCHES, skip)
            found += [match for match in page if match.rated and match.seat not in match.stood_in]
            if not more or len(found) >= RATED_MATCHES:
                break
        return found[:RATED_MATCHES][::-1]

    def rating(self, game: str) -> "Rating":
        from yomiai.services.practice.rating import rating_after  # openskill is slow to load

        return rating_after(self.rated(game))

    def quality(self, match: str, seat: int) -> int | None:
        """Scores a seat's choices out of 100. The first call also keeps the worst as second chances."""
        if (kept := self._history.quality(match, seat)) is not None:
            return round(100 * kept)
        review = self._reviewer.review(match, seat)
        if review.quality is not None:
            self._puzzles.learn_from(review)
            self._history.keep_quality(match, seat, review.quality / 100)
        return review.quality

    def measure(self, game: str) -> Iterator[ProgressReport]:
        """Builds the Progress page. Grading is slow, so it yields again each time that it knows more."""
        yield (report := ProgressReport(self.rating(game)))
        made, counts = [], []
        for finished in [match for match in self.rated(game) if not match.hinted][-GRADED_MATCHES:]:
            assert finished.seat is not None
            with suppress(Refusal):  # a damaged match is skipped here; its replay reports the damage
                made.append(
                    [decided for _, decided in decisions(self._history.load(finished.id), finished.seat)]
                )
                counts.append(self._reviewer.counts(finished.id, finished.seat))
                if (quality := self.quality(finished.id, finished.seat)) is not None:
                    yield (report := replace(report, quality=(*report.quality, quality)))
        habits = [
            text("habit.listed", habit=evidence_text(game, *found))
            for found in clearest(summed(counts), DOUBT).items()
        ]
        yield replace(report, habits=(*habits, *self._reviewer.coach(game).faults(made)))
