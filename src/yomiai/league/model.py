"""What a league keeps. Master N's stable has the id STABLES + N, and the ids below that are the bots'."""

from msgspec import Struct

from yomiai.games.sumo.career.record import STABLES, Life, Record
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Change, Date, Entry, PrizeKind, State
from yomiai.games.sumo.rules.terms import Age, Division, Title

MOST_WRESTLERS = 600  # bots aside
MOST_MASTERS = 200
LONGEST_TITLE = 40
Stamp = tuple[str, ...]  # a form's time, read month first and day first; empty if there is none


class Master(Struct, frozen=True, omit_defaults=True):
    name: str
    gone: bool = False  # bots run the stable
    before: tuple[str, ...] = ()  # its earlier masters
    called: tuple[str, ...] = ()  # this one's earlier names


class Recruit(Struct, frozen=True, omit_defaults=True):
    name: Name
    stable: int
    age: Age | None = None
    injured: bool = False
    points: int | None = None  # to spend in his first basho


class Received(Struct, frozen=True, array_like=True):
    entry: Entry
    stamp: Stamp = ()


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
    changes: tuple[Change, ...]  # that first counted in it


class League(Struct, frozen=True):
    title: str
    seed: int
    masters: tuple[Master, ...]
    record: Record  # as the present basho opened; its amendments are for the one after
    state: State  # the present basho
    entries: dict[int, Received] = {}  # by serial number, while they are open
    counted: dict[int, Stamp] = {}  # of each wrestler's latest entry in an earlier basho
    recruits: tuple[Recruit, ...] = ()  # waiting for the next banzuke
    former: tuple[Former, ...] = ()
    annals: tuple[Annal, ...] = ()  # oldest first
    renamed: tuple[tuple[str, int], ...] = ()  # wrestlers' earlier names, each with its stable
    # Kept while entries are open, since a thread or a sheet is given again as it grows.
    unread: tuple[int, ...] = ()  # serial numbers of those whose latest line was refused
    refused: tuple[str, ...] = ()  # such lines as they were posted, and as often
    mends: dict[str, tuple[str, str, str]] = {}  # the organiser's, by line as posted
    read: dict[int, tuple[Received, ...]] = {}  # by serial number: each good line, as often as it was sent

    @property
    def played(self) -> int:
        return self.record.played

    @property
    def is_open(self) -> bool:
        return self.state.phase == "entries"

    @property
    def everyone(self) -> list[tuple[Name, int]]:
        """The name and stable of each on the banzuke or waiting for it."""
        waiting = [(recruit.name, recruit.stable) for recruit in self.recruits]
        return [(wrestler.name, wrestler.stable) for wrestler in self.state.wrestlers] + waiting

    @property
    def size(self) -> int:
        """Bots aside."""
        return sum(self.master_of(stable) is not None for _, stable in self.everyone)

    def master_of(self, stable: int) -> Master | None:
        """None where bots run it."""
        master = self.masters[stable - STABLES] if stable >= STABLES else None
        return None if master is None or master.gone else master


class Finished(Struct, frozen=True):
    """A basho that is over. Each is kept apart from the league, which so stays quick to load."""

    state: State
    retired: tuple[Life, ...]
