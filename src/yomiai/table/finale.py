"""The end of a night: its awards one at a time, its best moment again, its champion, and goodbye."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from yomiai.table import lobby, presence
from yomiai.table.model import Finale, FinaleFrame, Table
from yomiai.table.scoreboard import awards, evening_result

AWARD_SECONDS, CHAMPION_SECONDS = 5, 9
MOST_AWARDS = 8


def begin(table: Table, moment: Sequence[float]) -> Table:
    """`moment` is how long each beat of the best moment lasts."""
    lobby.check_idle(table)
    won, champions = list(awards(table).items())[:MOST_AWARDS], evening_result(table).champions
    parts = [[FinaleFrame("award", AWARD_SECONDS, people, award)] for award, people in won]
    parts.append([FinaleFrame("moment", seconds, beat=beat) for beat, seconds in enumerate(moment)])
    parts.append([FinaleFrame("champion", CHAMPION_SECONDS, champions)] if champions else [])
    parts.append([FinaleFrame("goodbye", None, champions)])
    frames = tuple(structs.replace(frame, part=n) for n, part in enumerate(parts) for frame in part)
    return replace(table, briefing=None, finale=Finale(frames)).with_night(playlist=None)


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
