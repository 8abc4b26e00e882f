"""A day's show: the few bouts worth watching in full, then the summary."""

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.acts import featured_pair
from yomiai.games.sumo.rules.pairing import is_late
from yomiai.games.sumo.rules.state import Bout, Fought, State
from yomiai.games.sumo.rules.terms import Division
from yomiai.games.sumo.rules.words import day_text, name_text
from yomiai.games.sumo.show.bout import bout_beats, is_gold_star, report_of, secures_winning_record
from yomiai.games.sumo.show.scenes import Race, Summary, cards_of

CROWD = 5  # from this many people on, the summary is long, so a day has one of their bouts in full
MOST_SUMMARY_SECONDS = 9
LAST_DAYS = 2  # on which even someone alone is shown the title race


def day_beats(before: State, fought: Fought, after: State) -> list[Beat]:
    day = day_text(fought.day, before.figures)
    shown = featured(before, fought)
    beats = [b for bout in shown for b in bout_beats(day, report_of(before, bout), before.people)]
    theirs = [
        b for b in fought.bouts if before.acts or before.is_persons(b.east) or before.is_persons(b.west)
    ]
    races = _races(after)
    reports = tuple(report_of(before, bout) for bout in theirs)
    scene = Summary(day, reports, cards_of(after, after.leaders("makuuchi")), races)
    caption = (text("sumo.say.day_over", day=day), *_race(after, races))
    seconds = min(4 + len(theirs) / 4, MOST_SUMMARY_SECONDS)
    # In a family basho the next day's prediction is the pause.
    hold = not before.acts or after.phase != "days"
    return [*beats, Beat("summary", seconds, caption, scene, "taiko", settled=True, hold=hold)]


def featured(before: State, fought: Fought) -> list[Bout]:
    """Picks the bouts to show in full. People take turns, and the late days add one from the title race."""
    if before.acts:
        return [bout for bout in fought.bouts if (bout.east, bout.west) == featured_pair(before)]
    days = before.figures.days

    def turns(day: int) -> int:
        if before.people == 1:
            return len(before.team(before.stables[0]))
        return 1 if before.people >= CROWD or is_late(day, days) else 2

    chosen: list[Bout] = []
    taken = sum(turns(day) for day in range(1, fought.day))
    for turn in range(taken, taken + turns(fought.day)) if before.people else ():
        own = [b for b in fought.bouts if turn % before.people in _seats(before, b) and b not in chosen]
        chosen += sorted(own, key=lambda bout: _drama(before, bout))[-1:]
    if fought.day > days - LAST_DAYS if before.people == 1 else is_late(fought.day, days):
        leaders = set(before.leaders("makuuchi"))
        race = [bout for bout in fought.bouts if leaders & {bout.east, bout.west}]
        race.sort(key=lambda bout: ({bout.east, bout.west} <= leaders, _drama(before, bout)))
        chosen += [bout for bout in race[-1:] if bout not in chosen]
    return chosen


def _seats(state: State, bout: Bout) -> set[int]:
    return {seat for seat in (state.seat_of(bout.east), state.seat_of(bout.west)) if seat is not None}


def _drama(before: State, bout: Bout) -> tuple[int, ...]:
    people = sum(seat < before.people for seat in _seats(before, bout))
    margin = abs(bout.outcome.columns[0] - bout.outcome.columns[1])
    # Among equals the day decides, so that no wrestler is always the one left out.
    lot = (bout.east + bout.west + before.day) % 3
    return is_gold_star(before, bout), people, secures_winning_record(before, bout), -margin, lot


def _races(state: State) -> tuple[Race, ...]:
    """Returns the title races in the people's divisions, the one they are nearest to winning first."""

    def behind(division: Division) -> int:
        ours = filter(state.is_persons, state.divisions()[division])
        return state.wins(state.leaders(division)[0]) - max(map(state.wins, ours))

    theirs = [
        key
        for key, men in state.divisions().items()
        if any(map(state.is_persons, men)) and state.leaders(key)
    ]
    return tuple(Race(key, cards_of(state, state.leaders(key))) for key in sorted(theirs, key=behind))


def _race(state: State, races: tuple[Race, ...]) -> tuple[Text, ...]:
    if not races:
        return ()
    first, *others = races[0].leaders
    wins, losses = first.record.count("W"), first.record.count("L")
    if others:
        said = text("sumo.say.leaders", count=1 + len(others), wins=wins, losses=losses)
    else:
        said = text("sumo.say.leader", name=name_text(first.name), wins=wins, losses=losses)
    return (
        said
        if state.party
        else text("sumo.say.in", division=text(f"sumo.division.{races[0].division}"), race=said),
    )
