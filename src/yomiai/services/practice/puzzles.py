"""Which puzzles are set, and their results: the daily one, fresh ones, and second chances at own mistakes."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from yomiai.core.puzzles import EASIEST, HARDEST
from yomiai.core.text import Refusal, Text, text
from yomiai.match.record import MatchRecord
from yomiai.services.practice.review import Review, Reviewer
from yomiai.services.profiles import ProfileService
from yomiai.store.matches import MatchStore
from yomiai.store.practice import Mistake, PracticeStore

INTERVALS = (1, 3, 7, 14, 30)  # days until a second chance returns, by its successes in a row
MISTAKES_A_MATCH = 2
MISTAKES_A_DAY = 3  # in each game
COSTLY = 0.25  # in chance given up: a smaller mistake has no clear answer
SOLVED_TO_RISE = 2  # fresh puzzles in a row
SUMMER_TIME = 3600  # seconds; a larger change of UTC offset means that the player has travelled
# A puzzle's topic is "daily DAY", "fresh DIFFICULTY" or "mistake MATCH SEAT STEP".
DAILY, FRESH, MISTAKE = "daily", "fresh", "mistake"


def today() -> int:
    return date.today().toordinal()


def utc_offset() -> int:
    return time.localtime().tm_gmtoff


def mistake_of(topic: str) -> Mistake:
    _, match, seat, step = topic.split()
    return Mistake(match, int(seat), int(step))


class Puzzles:
    def __init__(
        self, store: PracticeStore, matches: MatchStore, profiles: ProfileService, reviewer: Reviewer
    ) -> None:
        self.today: Callable[[], int] = today
        self.utc_offset: Callable[[], int] = utc_offset
        self._store = store
        self._matches = matches
        self._profiles = profiles
        self._reviewer = reviewer

    def due(self, game: str) -> list[Mistake]:
        """Today's second chances that are left. Those of one match come in the order of play."""
        profile, day = self._profiles.current().id, self.today()
        tried = sum(own.day == day for own in self._store.tries(profile, game, MISTAKE, MISTAKES_A_DAY))
        return self._store.due(profile, game, day)[: MISTAKES_A_DAY - tried]

    def difficulty(self, game: str) -> int:
        """Returns the next fresh puzzle's level: one up after two solved in a row, one down after a miss."""
        latest = self._store.tries(self._profiles.current().id, game, FRESH, SOLVED_TO_RISE)
        if not latest:
            return EASIEST
        last = latest[0]
        rises = sum(own.solved and own.topic == last.topic for own in latest) == SOLVED_TO_RISE
        return min(max(int(last.topic.split()[1]) + rises - (not last.solved), EASIEST), HARDEST)

    def daily_solved(self) -> bool | None:
        """Whether today's puzzle was solved, or None if it hasn't been tried."""
        tried = self._store.dailies(self._profiles.current().id).get(self.today())
        return tried.solved if tried else None

    def streak(self) -> int:
        """Counts the days in a row on which the puzzle was solved. An untried today doesn't end the run.

        Crossing the date line doesn't end it either, whether that skips a date or repeats one.
        """
        tries = self._store.dailies(self._profiles.current().id)
        streak, later_day, later_offset = 0, self.today(), self.utc_offset()
        for day in sorted(tries, reverse=True):
            solved, offset = tries[day]
            offset = later_offset if offset is None else offset
            if not solved or later_day - day > 1 + (later_offset - offset > SUMMER_TIME):
                break
            streak, later_day, later_offset = streak + 1, day, offset
        return streak

    def learn_from(self, review: Review) -> None:
        """Keeps a match's costliest choices as tomorrow's second chances."""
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
        """Stops offering a second chance, such as one whose match is damaged."""
        self._store.put_off(mistake, 0, None)

    def catch_up(self) -> None:
        """Grades the answers that were saved just before the app stopped, and so never got a result."""
        for match, seat in self._store.ungraded_puzzles():
            with suppress(Refusal):  # a damaged match counts as not tried
                puzzle = self._matches.load(match)
                grade = self._reviewer.grade_answer(puzzle, seat)
                self._keep_result(puzzle, seat, solved=bool(grade and grade.sound))

    def settle(self, puzzle: MatchRecord, review: Review) -> Text:
        """Stores an answered puzzle's result, unless that has been done, and says how it went."""
        solved, (kind, key, *_) = review.moments[0].grade.sound, puzzle.topic.split()
        self._keep_result(puzzle, review.seat, solved=solved)
        if kind == MISTAKE:
            days = _interval(self._store.solved(mistake_of(puzzle.topic)))
            return text("puzzle." + ("tomorrow" if not solved else "later" if days else "learned"), days=days)
        if solved and kind == DAILY and (days := self.streak()) > 1:
            return text("puzzle.streak", days=days)
        if solved and kind == FRESH and (level := self.difficulty(puzzle.game.id)) > int(key):
            return text("puzzle.harder", level=level)
        return text("puzzle.solved" if solved else "puzzle.missed")

    def _keep_result(self, puzzle: MatchRecord, seat: int, *, solved: bool) -> None:
        kind, key, *_ = puzzle.topic.split()
        if kind == DAILY:  # saved first, so that a crash before the next save only has it graded again
            profile = puzzle.participants[seat].profile or self._profiles.current().id
            self._store.keep_daily(profile, int(key), self.utc_offset(), solved=solved)
        if self._store.keep_try(puzzle.id, self.today(), solved=solved) and kind == MISTAKE:
            mistake = mistake_of(puzzle.topic)
            running = self._store.solved(mistake) + 1 if solved else 0
            days = _interval(running)
            self._store.put_off(mistake, running, self.today() + days if days else None)


def _interval(running: int) -> int:
    """Days until a mistake comes back, or 0 once it has been learned."""
    return INTERVALS[running] if running < len(INTERVALS) else 0
