"""A basho's bouts day by day, read back from its star chart."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from yomiai.games.sumo.rules.bout import fight
from yomiai.games.sumo.rules.cases import answer_of, case_of
from yomiai.games.sumo.rules.days import fighter_of
from yomiai.games.sumo.rules.pairing import fighting_days, pairs_of_day
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import Division, division_of, lowest_title


class Meeting(Struct, frozen=True):
    east: int
    west: int
    nth: int  # of their bouts, from 0
    winner: int | None  # None until it is fought


def days_of(state: State, division: Division) -> tuple[int, ...]:
    return fighting_days(state.figures.bouts(lowest_title(division)), state.figures.days)


def meetings_of(state: State, day: int) -> dict[Division, list[Meeting]]:
    """Lists the bouts of a day that has been fought, or of the next one, highest ranks first."""
    found: dict[Division, list[Meeting]] = {}
    if day > state.day:
        for east, west in pairs_of_day(state, day)[::-1]:
            meeting = Meeting(east, west, len(state.records[east]), None)
            found.setdefault(division_of(state.wrestlers[east].title), []).append(meeting)
        return found
    for division, members in state.divisions().items():
        if day in (days := days_of(state, division)):
            nth = days.index(day)
            found[division] = [
                Meeting(east, west, nth, east if state.records[east][nth] == "W" else west)
                for east in members
                if east < (west := state.opponents[east][nth])
            ]
    return found


def before_bout(state: State, nth: int) -> State:
    """Returns the basho with each wrestler's record cut to his first `nth` bouts."""
    return replace(
        state,
        records=tuple(record[:nth] for record in state.records),
        opponents=tuple(rivals[:nth] for rivals in state.opponents),
    )


def checkable_bouts(state: State) -> Iterator[dict[str, Any]]:
    """Yields each bout as a request to `yomiai judge`, with that command's answer."""
    for day in range(1, state.day + 1):
        final = day == state.figures.days
        for meetings in meetings_of(state, day).values():
            for meeting in meetings:
                east, west = (fighter_of(state, side, meeting.nth) for side in (meeting.east, meeting.west))
                yield {
                    "day": day,
                    "east": state.wrestlers[meeting.east].name.kanji,
                    "west": state.wrestlers[meeting.west].name.kanji,
                    "case": case_of(east, west, state.figures, final_day=final),
                    "result": answer_of(fight(east, west, state.figures, final_day=final)),
                }
