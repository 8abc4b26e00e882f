"""Texts to paste into a message board."""

from collections.abc import Iterator

from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import division_of
from yomiai.games.sumo.rules.words import change_text, date_text, day_text
from yomiai.league.messages import call_lines
from yomiai.league.model import League
from yomiai.league.results import meetings_of
from yomiai.league.status import WrestlerStatus, status_of
from yomiai.league.wording import Wording

MOST_LEADERS = 12


def banzuke_post(league: League, words: Wording) -> str:
    """The call for entries, then the banzuke. A lower division of nothing but bots is left out."""
    status = status_of(league)
    heading = f"{status.title} {words.text(status.heading)} {words.word('league.banzuke')}"
    shown = {division_of(row.title) for place, row in enumerate(status.wrestlers) if row.master or not place}
    ranks = [
        f"{words.text(row.rank)} {_wanted(row, words) if row.master else words.wrestler(own)}"
        for row, own in zip(status.wrestlers, league.state.wrestlers, strict=True)
        if division_of(row.title) in shown
    ]
    lines = [heading, *map(words.text, status.news), *_announcements(league, words), "", *ranks]
    return "\n".join(lines) + "\n"


def _announcements(league: League, words: Wording) -> Iterator[str]:
    """Whether entries are open, the organiser's deadline and notice, and any changed figures."""
    call = call_lines(league, words)
    if league.is_open:
        opened = words.say("league.site.open", basho=date_text(league.state.date))
        call = [opened, words.word("league.post.how"), *call]
    yield from ("", *call) if call else ()
    changed = league.state.changes if league.is_open else ()
    for heading, changes in (("changed", changed), ("coming", changes_of(league.record))):
        if changes:
            yield from ("", words.word(f"league.site.{heading}"))
            yield from (words.text(change_text(change)) for change in changes)


def _wanted(row: WrestlerStatus, words: Wording) -> str:
    age = words.word(f"sumo.age.{'injured' if row.injured else row.age}")
    return (
        f"{row.name} ({row.master}) {age} {words.word('league.site.purse', sum=row.sum, points=row.points)}"
    )


def day_post(league: League, shown: State, words: Wording) -> str:
    """Writes the latest day's results and the leaders, or the banzuke if no day has been fought."""
    if not shown.day:
        return banzuke_post(league, words)
    day = words.text(day_text(shown.day, shown.figures))
    lines = [f"{league.title} {words.text(date_text(shown.date))} {day}", *_results(shown, words)]
    lines += ["", f"【{words.word('league.champions' if shown.championships else 'league.leaders')}】"]
    lines += [*leaders(shown, words), *_announcements(league, words)]
    return "\n".join(lines) + "\n"


def _results(state: State, words: Wording) -> Iterator[str]:
    names = [*map(words.wrestler, state.wrestlers)]
    for division, meetings in meetings_of(state, state.day).items():
        yield from ("", f"【{words.word(f'sumo.division.{division}')}】")
        for bout in meetings:
            east, west = (
                f"{names[own]} ({words.score(state.records[own])})" for own in (bout.east, bout.west)
            )
            yield f"○ {east} - {west} ●" if bout.winner == bout.east else f"● {east} - {west} ○"


def leaders(state: State, words: Wording) -> list[str]:
    """A line for each division's leaders or champion, from the top, and then one for each prize."""
    names = [*map(words.wrestler, state.wrestlers)]
    champions, lines = {cup.division: (cup.champion,) for cup in state.championships}, []
    playoffs = {cup.division: cup.playoff for cup in state.championships}
    for division in state.divisions():
        if best := champions.get(division) or state.leaders(division):
            many = f"({words.say('league.many', count=len(best))})"
            who = many if len(best) > MOST_LEADERS else words.word("list.comma").join(names[p] for p in best)
            if playoff := playoffs.get(division):
                who += f" ({words.say('league.site.playoff', count=len(playoff))})"
            lines.append(
                f"{words.word(f'sumo.division.{division}')} {words.score(state.records[best[0]])} {who}"
            )
    return lines + [f"{words.word(f'award.{prize.kind}')} {names[prize.wrestler]}" for prize in state.prizes]
