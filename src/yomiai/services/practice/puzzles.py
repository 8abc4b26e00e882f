"""When puzzles are set: one for each day, and the player's own mistakes at growing intervals."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from yomiai.core.people import ProfileId
from yomiai.core.text import Refusal, Text, text
from yomiai.services.practice.review import Review, Reviewer
from yomiai.services.profiles import ProfileService
from yomiai.store.matches import MatchStore
from yomiai.store.practice import Mistake, PracticeStore

INTERVALS = (1, 3, 7, 14, 30)  # days, after each time running that it is solved
MISTAKES_A_MATCH = 2
COSTLY = 0.25  # in chance given up: a smaller mistake has no clear answer
DAILY, MISTAKE = "daily", "mistake"  # how a puzzle's topic begins


def today() -> int:
    return date.today().toordinal()


class Puzzles:
    def __init__(
        self, store: PracticeStore, matches: MatchStore, profiles: ProfileService, reviewer: Reviewer
    ) -> None:
        self.today: Callable[[], int] = today
        self._store = store
        self._matches = matches
        self._profiles = profiles
        self._reviewer = reviewer

    def catch_up(self) -> None:
        """Grades the answers that were saved just before the app stopped, and so never got a result."""
        for match, seat, profile, day in self._store.ungraded_dailies():
            with suppress(Refusal):  # a damaged match counts as not tried
                if grade := self._reviewer.grade_answer(self._matches.load(match), seat):
                    self._store.keep_daily(profile, day, solved=grade.sound)

    def due(self) -> list[Mistake]:
        return self._store.due(self._profiles.current().id, self.today())

    def daily_solved(self) -> bool | None:
        """None until it is tried."""
        return self._store.dailies(self._profiles.current().id).get(self.today())

    def streak(self) -> int:
        """Days running with the puzzle solved. Today's doesn't break it until it is tried."""
        solved, day = self._store.dailies(self._profiles.current().id), self.today()
        day = start = day if day in solved else day - 1
        while solved.get(day):
            day -= 1
        return start - day

    def learn_from(self, review: Review) -> None:
        if review.match.exercise is None:
            costly = [
                m
                for m in review.moments
                if not m.grade.sound and m.grade.best_chance - m.grade.chance >= COSTLY
            ]
            worst = sorted(costly, key=lambda moment: -moment.grade.gap)[:MISTAKES_A_MATCH]
            mistakes = (Mistake(review.match.id, review.seat, moment.step) for moment in worst)
            self._store.add_mistakes(mistakes, self.today() + INTERVALS[0])

    def give_up(self, mistake: Mistake) -> None:
        self._store.put_off(mistake, 0, None)

    def settle(self, review: Review) -> Text:
        """Takes note of a finished puzzle, and says how it went."""
        solved = review.moments[0].grade.sound
        kind, *key = review.match.topic.split()
        if kind == DAILY:
            first = self._store.dailies(self._own(review)).get(int(key[0])) is None
            self._store.keep_daily(self._own(review), int(key[0]), solved=solved)
            said = "missed" if not solved else "streak" if first and self.streak() > 1 else "solved"
            return text(f"puzzle.{said}", days=self.streak())
        mistake = Mistake(key[0], int(key[1]), int(key[2]))
        running = self._store.solved(mistake) + 1 if solved else 0
        days = INTERVALS[running] if running < len(INTERVALS) else 0
        self._store.put_off(mistake, running, self.today() + days if days else None)
        return text("puzzle." + ("tomorrow" if not solved else "later" if days else "learned"), days=days)

    def _own(self, review: Review) -> ProfileId:
        return review.match.players[review.seat].profile or self._profiles.current().id
