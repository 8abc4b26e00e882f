"""A league read for its window, off the UI thread. Most people never run one, so this loads on first use."""

from dataclasses import dataclass

from yomiai.core.text import Text, text
from yomiai.desktop.models.base import to_json
from yomiai.games.sumo.rules.state import State
from yomiai.league.inbox.intake import Report
from yomiai.league.inbox.view import inbox_view
from yomiai.league.model import League
from yomiai.league.service import LeagueService
from yomiai.league.status import status_of


@dataclass(frozen=True)
class Reading:
    """The strings are JSON for QML. With no league open, there is only the list."""

    listed: str
    status: str = "null"
    inbox: str = "null"
    league: League | None = None
    latest: State | None = None  # the basho with the newest results


def read(leagues: LeagueService, key: str) -> Reading:
    listed = to_json(leagues.listed())
    if not key:
        return Reading(listed)
    league = leagues.load(key)
    inbox = to_json(inbox_view(league) if league.is_open else None)
    return Reading(listed, to_json(status_of(league)), inbox, league, leagues.latest(key, league))


def report_texts(report: Report) -> list[Text]:
    """What became of a paste or a file, such as how many entries were new."""
    counts = {"new": report.new, "known": report.known, "earlier": report.earlier}
    return [
        text(f"league.report.{kind}", count=count) for kind, count in counts.items() if count or kind == "new"
    ]
