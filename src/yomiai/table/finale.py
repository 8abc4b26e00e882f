"""The end of a night: an award each, the best moment again, the places from last to first, and goodbye."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from msgspec import structs

from yomiai.table import awards, lobby, presence
from yomiai.table.model import Finale, FinaleFrame, Table
from yomiai.table.scoreboard import EveningResult, evening_result, is_secret

AWARD_SECONDS, PLACE_SECONDS, CHAMPION_SECONDS = 4, 3, 9
LONGEST_MOMENT = 15  # seconds
LAST_OWN_PLACE = 8  # at a larger table, the places from this one down are shown together


def begin(table: Table, moment: Sequence[float]) -> Table:
    """`moment` is how long each beat of the best moment lasts."""
    lobby.check_idle(table)
    result = evening_result(table)
    given = awards.one_each(table).items()
    parts = [[FinaleFrame("award", AWARD_SECONDS, people, award)] for award, people in given]
    parts.append(_moment(moment))
    if result.champions:
        parts += [[FinaleFrame("place", PLACE_SECONDS, people)] for people in _last_to_second(result)]
        parts.append([FinaleFrame("champion", CHAMPION_SECONDS, result.champions)])
    parts.append([FinaleFrame("goodbye", None, result.champions)])
    frames = tuple(structs.replace(frame, part=n) for n, part in enumerate(parts) for frame in part)
    secret = table.night.before_last_game if is_secret(table) else None
    return replace(table, briefing=None, finale=Finale(frames)).with_night(
        playlist=None, before_last_game=secret
    )


def _moment(seconds: Sequence[float]) -> list[FinaleFrame]:
    """As many of its last beats as fit the time."""
    fitting = (beat for beat in range(len(seconds)) if sum(seconds[beat:]) <= LONGEST_MOMENT)
    beats = range(next(fitting, max(0, len(seconds) - 1)), len(seconds))
    return [FinaleFrame("moment", min(seconds[beat], LONGEST_MOMENT), beat=beat) for beat in beats]


def _last_to_second(result: EveningResult) -> list[tuple[int, ...]]:
    others = [row for row in result.rows if row.place > 1]
    places = groupby(others, key=lambda row: min(row.place, LAST_OWN_PLACE))
    return [tuple(row.person for row in rows) for _, rows in places][::-1]


def tick(table: Table, finale: Finale, now: float) -> Table:
    """Returns the very same table if no move is due. A resumed finale waits until someone is back."""
    if table.held:
        return replace(table, held=None) if presence.in_line(table) else table
    if finale.frame.seconds is None:
        return table
    if finale.until is None:
        return replace(table, finale=structs.replace(finale, until=now + finale.frame.seconds))
    return table if now < finale.until else replace(table, finale=Finale(finale.frames, finale.at + 1))


def skip(table: Table, part: int | None) -> Table:
    """Goes on from that part, if it is the one on show. So a second tap does nothing."""
    finale = table.finale
    if finale is None or finale.frame.part != part or finale.over:
        return table
    at = next(at for at, frame in enumerate(finale.frames) if frame.part > finale.frame.part)
    return replace(table, finale=Finale(finale.frames, at), held=None)
