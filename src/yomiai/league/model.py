"""What a league keeps. Master N's stable has the id STABLES + N, and the ids below that are the bots'."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.text import Text
from yomiai.games.sumo.career.record import STABLES, Life, Record
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Change, Date, PrizeKind, State
from yomiai.games.sumo.rules.terms import Age, Division, Title
from yomiai.league.submissions import Inbox

MOST_WRESTLERS = 600  # not counting bots
MOST_MASTERS = 200
LONGEST_TITLE = 40


class Master(Struct, frozen=True, omit_defaults=True):
    name: str
    gone: bool = False  # bots run the stable
    before: tuple[str, ...] = ()  # its earlier masters
    called: tuple[str, ...] = ()  # this one's earlier names
    stables: tuple[str, ...] = ()  # the stable's earlier names


class Recruit(Struct, frozen=True, omit_defaults=True):
    name: Name
    stable: int
    age: Age | None = None
    injured: bool = False
    points: int | None = None  # to spend in his first basho
    last: tuple[int, ...] = ()  # his digits and his record from before the league moved in
    wins: int = 0
    losses: int = 0


class Alias(Struct, frozen=True, array_like=True):
    """A wrestler's former name."""

    name: str
    stable: int
    serial: int = 0  # 0 for a waiting recruit, or where an earlier release didn't note it


class LogItem(Struct, frozen=True, array_like=True):
    """A correction, or a published day that was taken back. The site lists them."""

    number: int  # of the basho
    text: Text


class Postponed(Struct, frozen=True):
    """What was prepared for the next basho, kept while a last day is undone and fought again."""

    inbox: Inbox
    names: tuple[tuple[str, Name], ...]  # the new names of recruits, by the names that they came with


class Former(Struct, frozen=True, array_like=True):
    serial: int
    name: Name
    stable: int
    best: Title


class Honour(Struct, frozen=True, array_like=True):
    kind: Division | PrizeKind
    serial: int
    name: Name
    stable: int
    record: str


class Annal(Struct, frozen=True):
    """A finished basho, as the league's history lists it."""

    date: Date
    honours: tuple[Honour, ...]
    changes: tuple[Change, ...]  # the changed figures that first counted in it
    revision: int = 0  # changes whenever its pages must be published anew


class League(Struct, frozen=True):
    title: str
    seed: int
    masters: tuple[Master, ...]
    record: Record  # as the present basho opened; its amendments are for the one after
    state: State  # the present basho
    inbox: Inbox = Inbox()  # the present basho's, and secret until it is over
    recruits: tuple[Recruit, ...] = ()  # waiting for the next banzuke
    former: tuple[Former, ...] = ()
    annals: tuple[Annal, ...] = ()  # oldest first
    renamed: tuple[Alias, ...] = ()
    first: int = 1  # the number of its first basho here
    address: str = ""  # where masters send their entries
    notice: str = ""
    log: tuple[LogItem, ...] = ()
    handles: dict[str, int] = {}  # the stable that each poster entered for, by the `name_key` of their name
    # The latest (basho played, day) that masters were shown. Day 0 is the banzuke.
    published: tuple[int, int] = (0, -1)
    revisions: int = 0  # how often a finished basho has been changed or taken back
    before_last_day: bytes = b""  # the packed league, from which the last finished basho can be resumed
    postponed: Postponed | None = None
    read_until: int | None = None  # an earlier release dealt with every row dated up to this

    @property
    def number(self) -> int:
        """The number of the present basho, counting any from before the league moved in."""
        return self.first + self.played

    @property
    def deadline(self) -> datetime | None:
        return datetime.fromisoformat(self.inbox.deadline) if self.inbox.deadline else None

    def published_view(self) -> "League":
        """Returns the league without its secrets: the seed, and this basho's entries and posts."""
        return replace(
            self,
            seed=0,
            state=replace(self.state, entries=()),
            inbox=Inbox(deadline=self.inbox.deadline),
            handles={},
            before_last_day=b"",
            postponed=None,
        )

    @property
    def played(self) -> int:
        return self.record.played

    @property
    def is_open(self) -> bool:
        return self.state.phase == "entries"

    @property
    def everyone(self) -> list[tuple[Name, int]]:
        """Lists the name and stable of every wrestler on the banzuke or waiting to join it."""
        waiting = [(recruit.name, recruit.stable) for recruit in self.recruits]
        return [(wrestler.name, wrestler.stable) for wrestler in self.state.wrestlers] + waiting

    @property
    def size(self) -> int:
        """How many wrestlers the masters have, counting recruits who are waiting."""
        return sum(self.master_of(stable) is not None for _, stable in self.everyone)

    def master_of(self, stable: int) -> Master | None:
        """Returns a stable's master, or None if bots run it."""
        master = self.masters[stable - STABLES] if stable >= STABLES else None
        return None if master is None or master.gone else master


class Finished(Struct, frozen=True):
    """A basho that is over. Each is stored apart from the league, so that the league loads quickly."""

    state: State
    retired: tuple[Life, ...]
    masters: tuple[str, ...] = ()  # by member, as they were: "" for bots. Empty if they weren't noted.
    inbox: Inbox = Inbox()
    seen: bytes | None = None  # the fingerprints of its posts and entries; None if they weren't noted
