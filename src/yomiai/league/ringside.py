"""A league's bouts for the organiser's window: a day's list, and any one of them in the ring."""

from msgspec import Struct

from yomiai.core.game import Beat
from yomiai.core.text import Refusal, Text
from yomiai.games.sumo.rules.days import bout_again
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import ranks_of
from yomiai.games.sumo.rules.words import date_text, day_text, rank_text, stable_text
from yomiai.games.sumo.show.bout import bout_beats, report_of
from yomiai.league.publish.text import leaders
from yomiai.league.results import before_bout, meetings_of
from yomiai.league.wording import Wording


class Side(Struct, frozen=True):
    name: str
    rank: Text
    wins: int
    losses: int
    won: bool


class Listed(Struct, frozen=True):
    wrestler: int
    nth: int
    sides: tuple[Side, ...]


class DaySheet(Struct, frozen=True):
    heading: Text
    day: int
    fought: int
    leaders: str  # of the top division, or its champion, as of the latest day
    bouts: tuple[Listed, ...]
    watchable: bool  # the ring shows both entries, so only once the basho is over


class Replay(Struct, frozen=True):
    beats: list[Beat]
    stables: list[dict[str, int | Text]]


def day_sheet(state: State, day: int, words: Wording) -> DaySheet:
    ranks = ranks_of([wrestler.title for wrestler in state.wrestlers])

    def side(place: int, nth: int) -> Side:
        record = state.records[place][: nth + 1]
        name, rank = words.wrestler(state.wrestlers[place]), rank_text(ranks[place])
        return Side(name, rank, record.count("W"), record.count("L"), record[-1] == "W")

    bouts = tuple(
        Listed(bout.east, bout.nth, (side(bout.east, bout.nth), side(bout.west, bout.nth)))
        for meetings in meetings_of(state, day).values()
        for bout in meetings
    )
    is_over = state.phase == "over"
    top = words.say("league.won_by" if is_over else "league.led_by", leaders=leaders(state, words)[0])
    return DaySheet(date_text(state.date), day, state.day, top, bouts, is_over)


def replay(state: State, day: int, wrestler: int, nth: int) -> Replay:
    if state.phase != "over":
        raise Refusal("league.refuse.secret")
    report = report_of(before_bout(state, nth), bout_again(state, wrestler, nth))
    beats = bout_beats(day_text(day, state.figures), report, 0)
    return Replay(beats, [{"id": stable.id, "label": stable_text(stable)} for stable in state.stables])
