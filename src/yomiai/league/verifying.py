"""Whether a league from a file can be played on and published."""

from collections.abc import Sequence
from datetime import datetime

from yomiai.core.text import render
from yomiai.games.sumo.career.record import STABLES, TITLE_CODES, Life
from yomiai.games.sumo.rules.amending import check_playable
from yomiai.games.sumo.rules.entries import check_entry, on_offer
from yomiai.games.sumo.rules.pairing import fighting_days
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import DIVISIONS, TITLES, lowest_title
from yomiai.league.inbox.view import inbox_view
from yomiai.league.model import MOST_WRESTLERS, Finished, League
from yomiai.league.next_banzuke import pairable
from yomiai.league.submissions import Inbox


def _require(condition: object, part: str) -> None:
    if not condition:
        raise ValueError(f"the league is inconsistent in its {part}")


def verify_league(league: League) -> None:
    record, state = league.record, league.state
    check_playable(record.amendments)
    verify_basho(state, len(record.stables))
    _require(state.phase in ("entries", "days") and state.date == record.date, "present basho")
    _require(len(league.annals) == league.played, "history")
    _require([own.id for own in record.stables] == list(range(STABLES + len(league.masters))), "stables")
    _require(all(own.name for own in record.stables), "stables")
    _require([e.wrestler.serial for e in record.banzuke] == [w.serial for w in state.wrestlers], "banzuke")
    honours = (honour for annal in league.annals for honour in annal.honours)
    owners = {each.stable for group in (league.recruits, league.former, honours) for each in group}
    _require(owners <= set(range(len(record.stables))), "stables")
    _verify_lives(record.banzuke, league.played)
    _require(max(wrestler.serial for wrestler in state.wrestlers) < record.next_serial, "serials")
    _require(league.first >= 1 and set(league.handles.values()) <= set(range(len(record.stables))), "stables")
    for inbox in (league.inbox, *([league.postponed.inbox] if league.postponed else ())):
        _verify_inbox(inbox)
    for item in league.log:
        render(item.text)
    inbox_view(league)


def _verify_inbox(inbox: Inbox) -> None:
    for answer in inbox.answers:
        submission, line, *_ = map(int, answer.item.split("."))
        _require(0 < submission <= len(inbox.submissions) and line > 0, "answers")
    _require(not inbox.deadline or datetime.fromisoformat(inbox.deadline).tzinfo, "deadline")


def verify_finished(basho: Finished, number: int, league: League) -> None:
    state = basho.state
    verify_basho(state, len(league.record.stables))
    _require(state.phase == "over" and state.day == state.figures.days, "earlier basho")
    _require(state.date == league.annals[number - 1].date, "earlier basho")
    _verify_lives(basho.retired, number)
    _verify_inbox(basho.inbox)
    _require(len(basho.masters) <= len(league.masters), "earlier basho")


def _verify_lives(lives: Sequence[Life], played: int) -> None:
    for history in (life.history for life in lives):
        columns = history.titles, history.slots, history.places, history.wins, history.losses
        _require(len(set(map(len, columns))) == 1 and len(history.titles) <= played, "histories")
        _require(set(history.titles) <= set(TITLE_CODES.values()), "histories")


def verify_basho(state: State, stables: int) -> None:
    figures, wrestlers = state.figures, state.wrestlers
    check_playable(figures.amendments)
    titles = [wrestler.title for wrestler in wrestlers]
    _require(titles == sorted(titles, key=TITLES.index) and len(titles) <= 2 * MOST_WRESTLERS, "banzuke")
    _require(len({wrestler.serial for wrestler in wrestlers}) == len(wrestlers), "serials")
    _require([own.id for own in state.stables] == list(range(len(state.stables))), "stables")
    _require(all(0 <= w.stable < len(state.stables) <= stables for w in wrestlers), "stables")
    _require(len(state.records) == len(state.opponents) == len(wrestlers), "results")
    _require(0 <= state.day <= figures.days and set(DIVISIONS) <= state.divisions().keys(), "present basho")
    for division, members in state.divisions().items():
        title, count = lowest_title(division), len(members)
        size = (
            figures[f"division.{division}.size"] if division in DIVISIONS else pairable(count, title, figures)
        )
        _require(count == size, "banzuke")
        bouts = sum(day <= state.day for day in fighting_days(figures.bouts(title), figures.days))
        for place in members:
            rivals = state.opponents[place]
            _require(len(state.records[place]) == len(rivals) == bouts, "results")
            _require(all(state.opponents[r][nth] == place for nth, r in enumerate(rivals)), "results")
    if state.phase != "entries":
        for wrestler, entry in zip(wrestlers, state.entries, strict=True):
            check_entry(wrestler, entry, on_offer(state), figures)
