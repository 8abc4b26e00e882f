"""What a lone player is told before an exercise, and after any match."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from yomiai.core.cast import CAST
from yomiai.core.habits import evidence_text, habit_text
from yomiai.core.text import Text, text
from yomiai.match.record import MatchRecord
from yomiai.services.practice.puzzles import DAILY
from yomiai.services.workspace import Workspace

DRILL_GOAL = 60  # in quality, so that luck can neither meet it nor miss it


@dataclass(frozen=True)
class Findings:
    rating: Text | None = None
    notes: tuple[Text, ...] = ()
    grade: Text | None = None
    goal_met: bool = False


def task_of(workspace: Workspace, record: MatchRecord) -> list[Text]:
    game = record.game.id
    if record.exercise == "drill" and record.topic:
        tip = "drill.mixed" if " " in record.topic else f"{game}.drill.{record.topic}.tip"
        return [text(tip), text("drill.goal", goal=DRILL_GOAL)]
    if record.exercise != "puzzle":
        return []
    question = text(f"{game}.coach.puzzle")
    if not record.topic.startswith(DAILY):
        return [text("puzzle.own"), text("puzzle.one_try", question=question)]
    tries = "puzzle.one_try" if workspace.puzzles.daily_solved() is None else "puzzle.practice"
    known = [(seat, who.habits[0].name) for seat, who in enumerate(record.participants) if who.habits]
    habits = [text("puzzle.habit", who=(seat,), habit=habit_text(game, name)) for seat, name in known]
    return [*habits, text(tries, question=question)]


def findings_of(workspace: Workspace, record: MatchRecord, seat: int) -> Iterator[Findings]:
    """Slow. Each has more in it than the last."""
    yield (found := Findings(_rating(workspace, record)))
    if record.exercise in (None, "drill"):
        yield (found := replace(found, notes=tuple(_notes(workspace, record))))
        if (quality := workspace.progress.quality(record.id, seat)) is not None:
            met = quality >= DRILL_GOAL and record.game.step(record.state) is None and not record.hinted
            drilled = (
                "hinted" if record.hinted else "met" if met else "short" if quality < DRILL_GOAL else "cut"
            )
            key = f"drill.{drilled}" if record.exercise else "podium.quality"
            yield replace(found, grade=text(key, quality=quality, goal=DRILL_GOAL), goal_met=met)


def _rating(workspace: Workspace, record: MatchRecord) -> Text | None:
    if record.exercise:
        return None
    if [match.id for match in workspace.progress.rated(record.game.id)[-1:]] != [record.id]:
        return text("podium.hinted" if record.hinted else "podium.unrated")
    *_, before, after = workspace.progress.rating(record.game.id).ratings
    return text("podium.rating", rating=after, change=f"{after - before:+}".replace("-", "−"))


def _notes(workspace: Workspace, record: MatchRecord) -> Iterator[Text]:
    game, ladder = record.game.id, workspace.ladder
    for rival in (who.rival for who in record.participants if who.rival and not record.exercise):
        habit, shown_in = ladder.notebook(game, next(r for r in ladder.rungs(game) if r.rival == rival))
        if habit:
            yield text("rivals.noted" if shown_in == record.id else "rivals.habit", habit=habit)
        for found in list(ladder.read(game).items())[:1] if CAST[rival].remembers else ():
            used = any(
                habit.name == found[0] for who in record.participants if not who.level for habit in who.habits
            )
            yield text("rivals.gave_away" if used else "rivals.noticed", habit=evidence_text(game, *found))
