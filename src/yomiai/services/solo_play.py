"""Starts solo play for the current profile: a match, a challenge, a lesson, a drill or a puzzle."""

from collections.abc import Callable, Sequence

from yomiai.core.package import AnyPackage
from yomiai.core.text import Refusal
from yomiai.match.record import Exercise, MatchRecord
from yomiai.services.current_table import CurrentTable
from yomiai.services.practice.daily import Puzzle, daily_of
from yomiai.services.practice.ladder import Meeting
from yomiai.services.practice.puzzles import DAILY, FRESH, MISTAKE
from yomiai.services.solo_tables import (
    drill_table,
    has_work_in_it,
    lesson_table,
    match_table,
    moment_of,
    moment_table,
    owed_match,
    rival_table,
    same_match,
    unplayed_matches,
)
from yomiai.services.workspace import Workspace
from yomiai.store.history import StoredMatch
from yomiai.store.practice import Mistake
from yomiai.table.model import Table


class SoloPlay:
    def __init__(self, workspace: Workspace, tables: CurrentTable) -> None:
        self._workspace = workspace
        self._tables = tables

    def play_alone(self, game: str) -> None:
        workspace, rules = self._workspace, self._workspace.context.games[game]
        setup = workspace.settings.solo_setup(rules)
        self._begin(game, lambda: match_table(workspace.context, rules, setup, workspace.profiles.playing()))

    def _begin(self, game: str, make: Callable[[], Table]) -> None:
        """Starts a rated match, unless one of this game is waiting to be finished."""
        if owed := owed_match([table for _, table in self._tables.unfinished()], game):
            self._tables.resume(owed.id)
        else:
            self._tables.sit(lambda: self._replace_unplayed(make()))

    def _replace_unplayed(self, new: Table) -> Table:
        """Puts away the matches that were left before their first choice, so that they don't pile up.

        If one of them is the same match as `new`, it is returned instead: leaving doesn't get a fresh deal.
        """
        store = self._workspace.store
        for old in unplayed_matches([table for _, table in self._tables.unfinished()], new.setup.game):
            if same_match(old, new):
                return store.take(old.id)
            if not has_work_in_it(old):
                store.put_away(old.id)
        return new

    def take_lesson(self, package: AnyPackage, afterwards: str = "") -> None:
        def lesson() -> Table:
            workspace = self._workspace
            workspace.profiles.note_lesson(package.game.id)
            who = workspace.profiles.playing()
            return lesson_table(workspace.context, package, who, afterwards)

        self._tables.forget_if_unplayed()
        self._tables.sit(lesson)

    def drill(self, package: AnyPackage, topics: Sequence[str]) -> None:
        """Starts a drill. Raises a Refusal at once if the topics don't go together."""
        assert package.drills is not None
        workspace, game = self._workspace, package.game
        setup, who = workspace.settings.solo_setup(game), workspace.profiles.playing()
        table = drill_table(workspace.context, game, package.drills(), topics, setup, who)
        self._tables.sit(lambda: table)

    def meet(self, package: AnyPackage, meeting: Meeting) -> None:
        workspace = self._workspace
        self._begin(
            package.game.id,
            lambda: rival_table(workspace.context, package, meeting, workspace.profiles.playing()),
        )

    def try_again(self, match: StoredMatch, seat: int, step: int) -> None:
        self._sit_at_moment(lambda: moment_of(match, step), seat, "retry")

    def daily_puzzle(self) -> None:
        day = self._workspace.puzzles.today()
        self._sit_at_moment(lambda: daily_of(day).position(), 0, "puzzle", f"{DAILY} {day}")

    def fresh_puzzle(self, puzzle: Puzzle) -> None:
        self._sit_at_moment(puzzle.position, 0, "puzzle", f"{FRESH} {puzzle.difficulty}")

    def second_chance(self, mistake: Mistake) -> None:
        def moment() -> MatchRecord:
            try:
                return moment_of(self._workspace.store.history.load(mistake.match), mistake.step)
            except Refusal:
                self._workspace.puzzles.give_up(mistake)  # or it would block the other second chances
                raise

        self._sit_at_moment(moment, mistake.seat, "puzzle", " ".join(map(str, (MISTAKE, *mistake))))

    def _sit_at_moment(
        self, moment: Callable[[], MatchRecord], seat: int, kind: Exercise, topic: str = ""
    ) -> None:
        context, profiles = self._workspace.context, self._workspace.profiles
        self._tables.sit(lambda: moment_table(context, moment(), seat, profiles.playing(), kind, topic))
