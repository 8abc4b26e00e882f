"""What a career keeps between basho. Every part of it is bounded."""

from typing import Literal

from msgspec import Struct

from yomiai.games.sumo.rules.figures import Amendments, Rulebook
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Date, Notice, Wrestler
from yomiai.games.sumo.rules.terms import TITLES, Division, Rank, Title

STABLES = 16  # open at any time; member N's has the id STABLES + N
PAST_ENTRIES = 3
HISTORY_BASHO = 90
HALL_SIZE = 12
ROLL_BASHO = 12
TITLE_CODES: dict[Title, str] = dict(zip(TITLES, "YOSKMJmdnk", strict=True))

Reason = Literal[
    "debut", "up", "down", "held", "lifted", "squeezed", "yokozuna", "ozeki", "demoted", "warned", "keeps",
    "retired", "resigned", "bowed_out", "resized",
]  # fmt: skip


class History(Struct, frozen=True, omit_defaults=True):
    """A wrestler's latest basho, oldest first, as columns of equal length."""

    titles: str = ""  # by TITLE_CODES
    slots: tuple[int, ...] = ()  # within the title: 0 is east 1, 1 is west 1, 2 is east 2
    places: tuple[int, ...] = ()  # on the whole banzuke, from 1
    wins: tuple[int, ...] = ()
    losses: tuple[int, ...] = ()
    cups: tuple[int, ...] = ()  # not a column: the indexes of the basho in which he won his division


class Totals(Struct, frozen=True, omit_defaults=True):
    wins: int = 0
    losses: int = 0
    championships: int = 0  # in makuuchi
    lower_championships: int = 0
    gold_stars: int = 0
    prizes: int = 0

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))


class Meetings(Struct, frozen=True, array_like=True):
    """A wrestler's record against one opponent."""

    serial: int
    wins: int
    losses: int


class Life(Struct, frozen=True):
    wrestler: Wrestler
    debut: int  # the year
    best: Title
    reason: Reason = "debut"  # for where he now stands
    history: History = History()
    totals: Totals = Totals()
    met: tuple[Meetings, ...] = ()  # kept only for members' wrestlers


class Legend(Struct, frozen=True):
    """A retired wrestler in the hall of fame."""

    name: Name
    stable: int
    best: Title
    debut: int
    retired: int
    totals: Totals
    history: History
    look: int = 0


class StableRecord(Struct, frozen=True, omit_defaults=True):
    """A stable. A bot's closes when a member needs its place."""

    id: int
    name: Name | None = None
    member: int | None = None
    closed: bool = False
    totals: Totals = Totals()


class Cup(Struct, frozen=True):
    date: Date
    division: Division
    name: Name
    stable: int
    wins: int
    losses: int


class Outing(Struct, frozen=True):
    """How the last basho went for one of a member's wrestlers."""

    name: Name
    stable: int
    was: Rank
    now: Rank | None  # None if he retired
    totals: Totals
    reason: Reason
    look: int = 0
    saved: int = 0  # points


class Record(Struct, frozen=True):
    played: int
    date: Date  # of the next basho
    next_serial: int
    banzuke: tuple[Life, ...]
    stables: tuple[StableRecord, ...]  # by id
    announced: Rulebook = ()  # the figures of the last basho
    amendments: Amendments = ()  # the organiser's changes to the shipped ones, for the next
    notices: tuple[Notice, ...] = ()
    hall: tuple[Legend, ...] = ()  # greatest first
    roll: tuple[Cup, ...] = ()  # newest first
    outings: tuple[Outing, ...] = ()
