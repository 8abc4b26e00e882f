"""How long people are given: to read a caption, and to choose."""

from collections.abc import Sequence

from yomiai.core.game import Step
from yomiai.core.text import Text, render
from yomiai.table.model import LiveMatch, Reveal, Table

SPEED = {"slow": 0.65, "normal": 1, "fast": 2, "brief": 1}
NOTICING_SECONDS = 0.4
SECONDS_A_WORD = 0.3  # 200 a minute
SECONDS_A_CHARACTER = 0.125  # of Japanese: 480 a minute
HELP = 1.5  # times the usual clock
LEAST_SECONDS_AFTER_PAUSE = 10


def reading_seconds(caption: Sequence[Text], names: Sequence[str]) -> float:
    """Returns the time needed to read a caption in the slower language, since a table may have both."""
    english, japanese = ([render(part, language, names) for part in caption] for language in ("en", "ja"))
    words = sum(len(part.split()) for part in english)
    return NOTICING_SECONDS + max(SECONDS_A_WORD * words, SECONDS_A_CHARACTER * sum(map(len, japanese)))


def beat_seconds(table: Table, reveal: Reveal) -> float:
    """Returns how long the present beat stays on screen, at the table's pace.

    If several beats share a caption, the last is stretched until there has been time to read it.
    """
    beats, index, pace = reveal.beats, reveal.index, table.setup.pace
    beat, seconds = beats[index], beats[index].seconds
    if pace == "fast" and not beat.hold:
        return seconds / SPEED[pace]
    if index + 1 == len(beats) or beats[index + 1].caption != beat.caption:
        start = index
        while start and beats[start - 1].caption == beat.caption:
            start -= 1
        needed = reading_seconds(beat.caption, [player.name for player in table.running().players])
        seconds = max(seconds, needed - sum(earlier.seconds for earlier in beats[start:index]))
    return round(seconds / min(1, SPEED[pace]), 2)


def turn_seconds(table: Table, match: LiveMatch, step: Step) -> int | None:
    """Returns the seconds allowed for a choice, or None if untimed. A solo prediction is untimed."""
    if step.seconds is None or (table.solo and not step.prompts):
        return None
    helped = any(table.people[person].help for person in _choosers(table, match, step))
    return round(step.seconds * HELP) if helped else step.seconds


def _choosers(table: Table, match: LiveMatch, step: Step) -> set[int]:
    people = {person.id for person in table.humans}
    return people & {match.seats[seat] for seat in step.awaited} if step.prompts else people
