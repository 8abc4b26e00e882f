"""A career as screens show it."""

from msgspec import Struct

from yomiai.core.text import Text, text
from yomiai.games.sumo.career.nemesis import nemeses
from yomiai.games.sumo.career.record import (
    TITLE_CODES,
    Cup,
    History,
    Legend,
    Life,
    Outing,
    Reason,
    Record,
    StableRecord,
    Totals,
)
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.headlines import by_importance
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Change, Date, Nemesis, Notice
from yomiai.games.sumo.rules.terms import SIDES, Age, Rank, Title, ranks_of
from yomiai.games.sumo.rules.words import change_text, date_text, name_text, notice_text

MOST_STORIES = 12
QUOTING_THE_RECORD = ("up", "down", "held", "lifted", "squeezed", "warned", "keeps")


class WrestlerRow(Struct, frozen=True):
    serial: int
    name: Name
    stable: int
    rank: Rank
    age: Age
    injured: bool
    points: int
    debut: int
    best: Title
    move: Text  # why he stands here
    totals: Totals  # in JSON, without its zeros
    history: History
    look: int
    was: Rank | None  # on the last banzuke; None for a newcomer
    climb: int  # in places, since then
    nemesis: Nemesis | None


class Story(Struct, frozen=True):
    notice: Notice
    text: Text


class RecapLine(Struct, frozen=True):
    outing: Outing
    move: Text


class Recap(Struct, frozen=True):
    member: int
    lines: tuple[RecapLine, ...]
    news: tuple[Text, ...]
    coming: tuple[Text, ...]  # what bears on the next basho


class Overview(Struct, frozen=True):
    played: int
    date: Date  # of the next basho
    heading: Text
    banzuke: tuple[WrestlerRow, ...]
    stables: tuple[StableRecord, ...]  # by id
    notices: tuple[Notice, ...]
    stories: tuple[Story, ...]  # the notices that matter most, greatest first
    hall: tuple[Legend, ...]
    roll: tuple[Cup, ...]
    recaps: tuple[Recap, ...]  # by member
    changes: tuple[Text, ...]  # of figures, still to be announced


def changes_of(record: Record) -> tuple[Change, ...]:
    old, new = figures_of(record.announced), figures_of(record.amendments)
    return tuple(Change(key, old[key], value) for key, value in new.values.items() if value != old[key])


def overview_of(record: Record) -> Overview:
    ranks = ranks_of([life.wrestler.title for life in record.banzuke])
    feared = nemeses(record.banzuke)
    news = by_importance(record.notices, [house.id for house in record.stables if house.member is not None])
    return Overview(
        played=record.played,
        date=record.date,
        heading=date_text(record.date),
        banzuke=tuple(
            _row(life, place, ranks[place], feared.get(place)) for place, life in enumerate(record.banzuke)
        ),
        stables=record.stables,
        notices=record.notices,
        stories=tuple(Story(notice, notice_text(notice)) for notice in news[:MOST_STORIES]),
        hall=record.hall,
        roll=record.roll,
        recaps=tuple(_recap(record, h.id, h.member) for h in record.stables if h.member is not None),
        changes=tuple(map(change_text, changes_of(record))),
    )


def _move(reason: Reason, wins: int, losses: int) -> Text:
    key = f"sumo.move.{reason}"
    return text(key, wins=wins, losses=losses) if reason in QUOTING_THE_RECORD else text(key)


def _last_rank(history: History) -> Rank | None:
    if not history.titles:
        return None
    number, side = divmod(history.slots[-1], len(SIDES))
    title = next(title for title, code in TITLE_CODES.items() if code == history.titles[-1])
    return Rank(title=title, number=number + 1, side=SIDES[side])


def _row(life: Life, place: int, rank: Rank, nemesis: Nemesis | None) -> WrestlerRow:
    wrestler, history = life.wrestler, life.history
    return WrestlerRow(
        serial=wrestler.serial,
        name=wrestler.name,
        stable=wrestler.stable,
        rank=rank,
        age=wrestler.age,
        injured=wrestler.injured,
        points=wrestler.points,
        debut=life.debut,
        best=life.best,
        move=_move(life.reason, sum(history.wins[-1:]), sum(history.losses[-1:])),
        totals=life.totals,
        history=history,
        look=wrestler.look,
        was=_last_rank(history),
        climb=history.places[-1] - (place + 1) if history.places else 0,
        nemesis=nemesis,
    )


def _recap(record: Record, stable: int, member: int) -> Recap:
    outings = [outing for outing in record.outings if outing.stable == stable]
    lines = tuple(RecapLine(o, _move(o.reason, o.totals.wins, o.totals.losses)) for o in outings)
    ours = [notice for notice in record.notices if notice.stable == stable]
    news = [notice_text(notice) for notice in ours if notice.kind not in ("injured", "recruit")]
    news += [text("sumo.news.saved", name=name_text(o.name), points=o.saved) for o in outings if o.saved]
    coming = (notice_text(notice) for notice in ours if notice.kind in ("injured", "recruit"))
    return Recap(member, lines, tuple(news), tuple(coming))
