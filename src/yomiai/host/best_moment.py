"""Reads an evening's best moment back from its stored match, to show it again."""

from dataclasses import replace

from msgspec import structs

from yomiai.core.text import Refusal
from yomiai.match.record import MatchRecord
from yomiai.store.history import History
from yomiai.table import timing
from yomiai.table.model import Highlight, LiveMatch, Reveal, Table


def frames_of(best: Highlight | None, history: History) -> list[LiveMatch]:
    """Rebuilds the match at each beat of the best moment. Empty if the match can't be read back."""
    if best is None:
        return []
    try:
        stored = history.load(best.match)
    except Refusal:
        return []
    step = next(step for step in stored.steps if step.number == best.step)
    record = MatchRecord(stored.id, stored.game, 0, stored.settings, stored.players, step.after, step.number)
    beats = stored.game.show(step.before, step.events, step.after)[: best.beat + 1]
    start = max((index + 1 for index, beat in enumerate(beats[:-1]) if beat.drama), default=0)
    return [LiveMatch(record, best.seats, reveal=Reveal(step, beats, n)) for n in range(start, len(beats))]


def seconds_of(table: Table, frames: list[LiveMatch]) -> list[float]:
    """How long each frame lasts, at the normal pace."""
    table = replace(table, setup=structs.replace(table.setup, pace="normal"))
    return [timing.beat_seconds(replace(table, match=f), f.reveal) for f in frames if f.reveal]
