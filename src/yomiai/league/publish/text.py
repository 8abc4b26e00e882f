"""Texts to paste into a message board. Names are as they are written, so that masters can copy them."""

from collections.abc import Iterator

from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.words import change_text, date_text, day_text
from yomiai.league.model import League
from yomiai.league.results import meetings_of
from yomiai.league.status import Status, WrestlerStatus, status_of
from yomiai.league.wording import Wording

MOST_LEADERS = 12


def banzuke_post(status: Status, words: Wording) -> str:
    """With all that a master needs in order to enter."""
    heading = f"{status.title} {words.text(status.heading)} {words.word('league.banzuke')}"
    lines = [
        f"{words.text(row.rank)} {_wanted(row, words) if row.master else row.name}"
        for row in status.wrestlers
    ]
    return (
        "\n".join([heading, *map(words.text, status.news), "", *lines, "", words.word("league.post.how")])
        + "\n"
    )


def _wanted(row: WrestlerStatus, words: Wording) -> str:
    age = words.word(f"sumo.age.{'injured' if row.injured else row.age}")
    return (
        f"{row.name} ({row.master}) {age} {words.word('league.site.purse', sum=row.sum, points=row.points)}"
    )


def day_post(league: League, shown: State, words: Wording) -> str:
    """The latest day that was fought and the leaders, or before the first, the banzuke."""
    names = [wrestler.name.kanji for wrestler in shown.wrestlers]
    if shown.day:
        day = words.text(day_text(shown.day, shown.figures))
        lines = [f"{league.title} {words.text(date_text(shown.date))} {day}"]
        lines += _results(shown, names, words)
        lines += ["", f"【{words.word('league.champions' if shown.championships else 'league.leaders')}】"]
        lines += _leaders(shown, names, words)
    else:
        lines = [banzuke_post(status_of(league), words).rstrip()]
    if league.is_open:
        lines += ["", words.say("league.site.open", basho=date_text(league.state.date))]
        lines += [words.text(change_text(change)) for change in league.state.changes]
    if coming := changes_of(league.record):
        lines += ["", words.word("league.site.coming"), *(words.text(change_text(each)) for each in coming)]
    return "\n".join(lines) + "\n"


def _results(state: State, names: list[str], words: Wording) -> Iterator[str]:
    for division, meetings in meetings_of(state, state.day).items():
        yield from ("", f"【{words.word(f'sumo.division.{division}')}】")
        for bout in meetings:
            east, west = (
                f"{names[own]} ({words.score(state.records[own])})" for own in (bout.east, bout.west)
            )
            yield f"○ {east} - {west} ●" if bout.winner == bout.east else f"● {east} - {west} ○"


def _leaders(state: State, names: list[str], words: Wording) -> list[str]:
    champions, lines = {cup.division: (cup.champion,) for cup in state.championships}, []
    playoffs = {cup.division: cup.playoff for cup in state.championships}
    for division in state.divisions():
        if best := champions.get(division) or state.leaders(division):
            many = words.say("league.many", count=len(best))
            who = many if len(best) > MOST_LEADERS else words.word("list.comma").join(names[p] for p in best)
            if playoff := playoffs.get(division):
                who += f" ({words.say('league.site.playoff', count=len(playoff))})"
            lines.append(
                f"{words.word(f'sumo.division.{division}')} {words.score(state.records[best[0]])} {who}"
            )
    return lines + [f"{words.word(f'award.{prize.kind}')} {names[prize.wrestler]}" for prize in state.prizes]
