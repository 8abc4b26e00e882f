"""Has the coach grade every choice of a stored match."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from yomiai.core.coach import Coach, Decided, Grade, Luck, quality_of
from yomiai.core.habits import Counts
from yomiai.core.package import AnyPackage
from yomiai.core.text import Refusal, Text
from yomiai.match.bots import rivals_of
from yomiai.match.record import MatchRecord, ResolvedStep, observation_of
from yomiai.store.history import History, StoredMatch
from yomiai.store.practice import PracticeStore

SEED = 0  # one seed, so that a choice gets the same grade at the table and in the review


class Moment(Struct, frozen=True):
    """One choice of the player's, with its grade."""

    step: int
    choices: Mapping[int, object]  # everyone's
    what: Text
    grade: Grade
    luck: Luck | None
    expected: dict[int, Text]  # what each bot thought the player would choose, by its seat


class Review(Struct, frozen=True):
    match: StoredMatch
    seat: int
    moments: list[Moment]

    @property
    def quality(self) -> int | None:
        return quality_of([moment.grade for moment in self.moments])

    @property
    def lucks(self) -> list[Luck]:
        return [moment.luck for moment in self.moments if moment.luck]


class Reviewer:
    """Grading is slow: call it on the worker's thread. The latest two reviews are cached."""

    def __init__(self, packages: Mapping[str, AnyPackage], history: History, store: PracticeStore) -> None:
        self._packages = packages
        self._history = history
        self._store = store
        self.review = lru_cache(maxsize=2)(self._review)

    def coach(self, game: str) -> Coach:
        return self._packages[game].coach()

    def grade_answer(self, puzzle: MatchRecord, seat: int) -> Grade | None:
        """Grades a puzzle's one choice, whether or not the others have chosen yet."""
        last, players = puzzle.last, puzzle.participants
        state, choices = (last.before, last.choices) if last else (puzzle.state, puzzle.choices)
        if seat not in choices:
            return None
        made = Decided(observation_of(puzzle.game, state, seat, players), choices[seat])
        return self.coach(puzzle.game.id).grade(made, rivals_of(players, seat), SEED)

    def counts(self, match: str, seat: int) -> Counts:
        """How a seat's choices fitted each habit. Empty for a damaged match, whose replay says so."""
        if (counts := self._store.counts(match, seat)) is None:
            try:
                stored = self._history.load(match)
            except Refusal:
                return {}
            made = [decided for _, decided in decisions(stored, seat)]
            counts = (
                self.coach(stored.game.id).count(made, stored.game.view(stored.steps[-1].after))
                if made
                else {}
            )
            self._store.keep_counts(match, seat, counts)
        return counts

    def _review(self, match: str, seat: int) -> Review:
        stored = self._history.load(match)
        coach, rivals = self.coach(stored.game.id), rivals_of(stored.players, seat)
        grades = ((step, made, coach.grade(made, rivals, SEED)) for step, made in decisions(stored, seat))
        return Review(
            stored, seat, [_moment(coach, stored, step, made, grade) for step, made, grade in grades if grade]
        )


def decisions(match: StoredMatch, seat: int) -> list[tuple[ResolvedStep, Decided]]:
    """Returns each step in which a seat chose, with the choice and what the seat knew then."""
    chosen = (step for step in match.steps if seat in step.choices)
    return [
        (step, Decided(observation_of(match.game, step.before, seat, match.players), step.choices[seat]))
        for step in chosen
    ]


def _moment(coach: Coach, match: StoredMatch, step: ResolvedStep, made: Decided, grade: Grade) -> Moment:
    game = match.game
    guesses = (
        (
            bot,
            coach.expected(
                observation_of(game, step.before, bot, match.players), level, made.observation.seat, SEED
            ),
        )
        for bot in step.choices
        if (level := match.players[bot].level)
    )
    luck = coach.luck(made, grade, game.view(match.steps[-1].after))
    expected = {bot: guess for bot, guess in guesses if guess}
    return Moment(step.number, step.choices, coach.describe(made), grade, luck, expected)
