"""The end of a night: an award each, the best moment again, the places from last to first, and goodbye."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from msgspec import structs

from yomiai.table import awards, lobby, presence
from yomiai.table.model import Finale, FinaleFrame, Table
from yomiai.table.scoreboard import EveningResult, evening_result, is_secret

AWARD_SECONDS, PLACE_SECONDS, CHAMPION_SECONDS = 3, 2.2, 8
DRUMROLL_SECONDS, SHOWDOWN_SECONDS = 1.4, 4
LONGEST_MOMENT = 15  # seconds
LAST_OWN_PLACE = 8  # at a larger table, the places from this one down are shown together


def begin(table: Table, moment: Sequence[float]) -> Table:
    """Starts the finale. `moment` gives the seconds of each beat of the evening's best moment."""
    lobby.check_idle(table)
    result = evening_result(table)
    given = awards.one_each(table)
    parts = [[frame] for frame in _awards(given)]
    parts.append(_moment(moment))
    if result.champions:
        parts += [[frame] for frame in _countdown(result)]
    parts.append([FinaleFrame("goodbye", None, result.champions)])
    frames = tuple(structs.replace(frame, part=n) for n, part in enumerate(parts) for frame in part)
    secret = table.night.before_last_game if is_secret(table) else None
    return replace(table, briefing=None, finale=Finale(frames)).with_night(
        playlist=None, before_last_game=secret, awards=given
    )


def _awards(given: awards.Awards) -> Iterator[FinaleFrame]:
    """Yields the awards' frames: a drumroll over those who have no award yet, then the award."""
    waiting = {person for people in given.values() for person in people}
    for award, people in given.items():
        if len(waiting) > len(people):
            yield FinaleFrame("drumroll", DRUMROLL_SECONDS, tuple(sorted(waiting)), award)
        yield FinaleFrame("award", AWARD_SECONDS, people, award)
        waiting -= set(people)


def _moment(seconds: Sequence[float]) -> list[FinaleFrame]:
    """Returns frames for the best moment: as many of its last beats as fit in `LONGEST_MOMENT`."""
    fitting = (beat for beat in range(len(seconds)) if sum(seconds[beat:]) <= LONGEST_MOMENT)
    beats = range(next(fitting, max(0, len(seconds) - 1)), len(seconds))
    return [FinaleFrame("moment", min(seconds[beat], LONGEST_MOMENT), beat=beat) for beat in beats]


def _countdown(result: EveningResult) -> Iterator[FinaleFrame]:
    """Yields the places from last to third, then a showdown, since naming the second would name the first.

    Those who are still in the race are listed by id, so that their order gives nothing away.
    """
    racing = {row.person for row in result.rows if row.place}
    behind = [row for row in reversed(result.rows) if row.place > 2]
    for _, rows in groupby(behind, key=lambda row: min(row.place, LAST_OWN_PLACE)):
        people = tuple(row.person for row in rows)[::-1]
        yield FinaleFrame("drumroll", DRUMROLL_SECONDS, tuple(sorted(racing)))
        yield FinaleFrame("place", PLACE_SECONDS, people)
        racing -= set(people)
    if len(racing) > 1:
        yield FinaleFrame("showdown", SHOWDOWN_SECONDS, tuple(sorted(racing)))
    yield FinaleFrame("champion", CHAMPION_SECONDS, result.champions)


def tick(table: Table, finale: Finale, now: float) -> Table:
    """Moves the finale on, or returns the same table if nothing is due.

    A resumed finale waits until someone has reconnected.
    """
    if table.held:
        return replace(table, held=None) if presence.in_line(table) else table
    if finale.frame.seconds is None:
        return table
    if finale.until is None:
        return replace(table, finale=structs.replace(finale, until=now + finale.frame.seconds))
    return table if now < finale.until else replace(table, finale=Finale(finale.frames, finale.at + 1))


def skip(table: Table, part: int | None) -> Table:
    """Skips to the part after `part`, but only if `part` is on show, so that a second tap does nothing."""
    finale = table.finale
    if finale is None or finale.frame.part != part or finale.over:
        return table
    at = next(at for at, frame in enumerate(finale.frames) if frame.part > finale.frame.part)
    return replace(table, finale=Finale(finale.frames, at), held=None)
