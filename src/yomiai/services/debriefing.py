"""What a lone player is told before an exercise or a challenge, and after any match."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.core.habits import evidence_text, habit_text
from yomiai.core.text import Refusal, Text, text
from yomiai.match.record import MatchRecord
from yomiai.services.practice.puzzles import DAILY, MISTAKE, mistake_of
from yomiai.services.practice.review import decisions
from yomiai.services.workspace import Workspace

DRILL_GOAL = 60  # the quality to reach; quality ignores luck


@dataclass(frozen=True)
class Findings:
    rating: Text | None = None
    change: int = 0  # of the rating
    note: Text | None = None  # what the rival has learned of the player
    grade: Text | None = None
    goal_met: bool = False  # a drill's


def task_of(workspace: Workspace, record: MatchRecord) -> list[Text]:
    """Returns what the player is told before the first choice. The last sentence is the goal."""
    game, ladder = record.game.id, PACKAGES[record.game.id].ladder
    rival = next((who.rival for who in record.participants if who.rival), None)
    if rival and ladder and not record.exercise:
        # A match that an older version began may have other rules than the rival's table has now.
        if _opening_of(workspace, record) != ladder.opening(record.game, rival):
            return [text("rivals.how")]
        return [ladder.announcement(record.game, rival), text("rivals.how")]
    if record.exercise == "drill" and record.topic:
        return [_drill_tip(record), text("drill.goal", goal=DRILL_GOAL)]
    if record.exercise != "puzzle":
        return []
    told = [
        text("puzzle.habit", who=(seat,), habit=habit_text(game, who.habits[0].name))
        for seat, who in enumerate(record.participants)
        if who.level and who.habits and not who.unnamed
    ]
    if record.topic.startswith(MISTAKE):
        told[:0] = _what_was_chosen(workspace, record)
    again = record.topic.startswith(DAILY) and workspace.puzzles.daily_solved() is not None
    return [
        *told,
        text("puzzle.practice" if again else "puzzle.one_try", question=text(f"{game}.coach.puzzle")),
    ]


def _opening_of(workspace: Workspace, record: MatchRecord) -> object:
    """Returns the state that the match began in, or None if its stored steps are damaged."""
    if not record.number:
        return record.state
    with suppress(Refusal):
        return workspace.store.history.load(record.id).steps[0].before
    return None


def reminder_of(record: MatchRecord) -> Text | None:
    """What the coach says between remarks: a drill's tip, the rival's habit, or that there is one to find."""
    if record.exercise == "drill" and record.topic:
        return _drill_tip(record)
    for seat, who in enumerate(record.participants):
        if who.rival and who.habits and not record.exercise:
            if who.unnamed:
                return text("notebook.spot", who=(seat,))
            return text("puzzle.habit", who=(seat,), habit=habit_text(record.game.id, who.habits[0].name))
    return None


def _drill_tip(record: MatchRecord) -> Text:
    return Text("drill.mixed" if " " in record.topic else f"{record.game.id}.drill.{record.topic}.tip")


def _what_was_chosen(workspace: Workspace, record: MatchRecord) -> Iterator[Text]:
    mistake = mistake_of(record.topic)
    with suppress(Refusal):  # it was whole a moment ago, when the puzzle was set up from it
        for step, made in decisions(workspace.store.history.load(mistake.match), mistake.seat):
            if step.number == mistake.step:
                yield text("puzzle.own", choice=workspace.reviewer.coach(record.game.id).describe(made))


def findings_of(workspace: Workspace, record: MatchRecord, seat: int) -> Iterator[Findings]:
    """Works out what the podium says. Grading is slow, so it yields again each time that it knows more."""
    yield (found := _rating(workspace, record))
    if record.exercise in (None, "drill"):
        yield (found := replace(found, note=_note(workspace, record, seat)))
        if (quality := workspace.progress.quality(record.id, seat)) is not None:
            met = quality >= DRILL_GOAL and record.game.step(record.state) is None and not record.hinted
            drilled = (
                "hinted" if record.hinted else "met" if met else "short" if quality < DRILL_GOAL else "cut"
            )
            grade = text(
                f"drill.{drilled}" if record.exercise else "podium.quality", quality=quality, goal=DRILL_GOAL
            )
            yield replace(found, grade=grade, goal_met=met and record.exercise is not None)


def _rating(workspace: Workspace, record: MatchRecord) -> Findings:
    if record.exercise:
        return Findings()
    if [match.id for match in workspace.progress.rated(record.game.id)[-1:]] != [record.id]:
        return Findings(text("podium.unrated"))
    *_, before, after = workspace.progress.rating(record.game.id).ratings
    if record.hinted and after == before:
        return Findings(text("podium.hinted", rating=after))
    change = f"{after - before:+}".replace("-", "−")
    return Findings(text("podium.rating", rating=after, change=change), after - before)


def _note(workspace: Workspace, record: MatchRecord, seat: int) -> Text | None:
    if record.exercise or not any(who.rival and CAST[who.rival].remembers for who in record.participants):
        return None
    for name, count in workspace.ladder.habits_found(record.game.id).items():
        used = any(habit.name == name for habit in record.participants[seat].habits)
        habit = evidence_text(record.game.id, name, count)
        return text("rivals.gave_away" if used else "rivals.noticed", habit=habit)
    return None
