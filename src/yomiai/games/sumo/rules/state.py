"""A basho, and what happens in it. A wrestler is known by his index in the banzuke, 0 at the top."""

from functools import cached_property
from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from yomiai.games.sumo.rules.bout import Outcome
from yomiai.games.sumo.rules.figures import Figures, Rulebook, figures_of
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.terms import Age, Division, Title, division_of

Phase = Literal["opening", "entries", "days", "ceremony", "over"]
News = Literal[
    "yokozuna", "ozeki", "makuuchi", "juryo", "demoted", "retired", "resigned", "bowed_out",
    "recruit", "injured",
]  # fmt: skip
PrizeKind = Literal["giant_killer", "fighting_spirit", "technique"]


class Entry(Struct, frozen=True):
    digits: Digits
    strategies: str = ""
    # A master's wishes, which close with the entries. None of them bears on a bout.
    recruit: int | UnsetType = UNSET  # which of a newcomer's candidates
    name: str | UnsetType = UNSET
    reading: str | UnsetType = UNSET
    stable: str | UnsetType = UNSET  # its name, from any of its entries
    stable_reading: str | UnsetType = UNSET

    @property
    def plain(self) -> "Entry":
        return Entry(self.digits, self.strategies)


Choice = tuple[Entry, ...]  # one for each wrestler of the stable, highest rank first


class Past(Struct, frozen=True, array_like=True):
    """An earlier entry, and the title that it was made for."""

    digits: Digits
    strategies: str
    title: Title


class Wrestler(Struct, frozen=True, array_like=True):
    serial: int
    name: Name
    stable: int
    title: Title
    age: Age
    injured: bool = False
    points: int = 0
    past: tuple[Past, ...] = ()  # oldest first; in a family basho, one for each day
    look: int = 0
    purse: tuple[int, ...] = ()  # last basho's points: what he had, spent, and earned by saving
    leaks: tuple[int, ...] = ()  # how often each column fell in the bouts that he lost then


class Stable(Struct, frozen=True):
    id: int
    name: Name | None  # None for a person's until they name it, when screens name it after them
    seat: int | None  # None while its member is away
    member: int | None = None


class Date(Struct, frozen=True):
    year: int
    basho: int  # within the year, from 1


class Notice(Struct, frozen=True):
    kind: News
    name: Name
    stable: int
    look: int = 0
    title: Title | None = None  # at the time; the first release didn't store it


class Nemesis(Struct, frozen=True):
    """The wrestler who keeps beating someone, and that someone's record against him."""

    place: int
    wins: int
    losses: int


class Goal(Struct, frozen=True):
    """What a wrestler gains by reaching so many wins. Its text is `sumo.goal.KIND`."""

    kind: Literal["record", "keeps", "ozeki", "yokozuna"]
    wins: int  # 0 for one that takes the cup


class Prize(Struct, frozen=True):
    kind: PrizeKind
    wrestler: int


class Change(Struct, frozen=True):
    key: str
    old: int
    new: int


class Championship(Struct, frozen=True):
    division: Division
    champion: int
    playoff: tuple[int, ...] = ()  # the equal leaders, best first


class Bout(Struct, frozen=True):
    east: int
    west: int
    outcome: Outcome

    @property
    def winner(self) -> int:
        return self.east if self.outcome.winner == "east" else self.west

    @property
    def loser(self) -> int:
        return self.west if self.outcome.winner == "east" else self.east


class Duel(Struct, frozen=True, omit_defaults=True):
    """What a family basho, which is a duel a day, adds to the state."""

    points: int = 0  # that each wrestler may spend on every day's entry
    helped: tuple[int, ...] = ()  # the seats that have a little help
    bouts: tuple[tuple[Bout, ...], ...] = ()  # of each day so far, and then of the playoff
    playoff: tuple[int, ...] = ()  # the leaders who are level after the last day
    exercise: Literal["", "lesson", "puzzle"] = ""


class State(Struct, frozen=True, omit_defaults=True, dict=True):
    people: int  # the first seats, which the table brought
    seconds: int | None
    stables: tuple[Stable, ...]  # those with seats first, in the order of their seats
    phase: Phase = "opening"
    date: Date | None = None  # None in a party basho
    rulebook: Rulebook = ()  # complete in any match; empty means as shipped
    changes: tuple[Change, ...] = ()
    notices: tuple[Notice, ...] = ()
    wrestlers: tuple[Wrestler, ...] = ()
    entries: tuple[Entry, ...] = ()
    day: int = 0  # days fought
    records: tuple[str, ...] = ()
    opponents: tuple[tuple[int, ...], ...] = ()
    championships: tuple[Championship, ...] = ()
    prizes: tuple[Prize, ...] = ()
    goals: dict[int, Goal] = {}  # those that a career's history sets
    nemeses: dict[int, Nemesis] = {}  # of the members' wrestlers, in a career
    duel: Duel | None = None  # only in a family basho
    acts: bool = field(default=False, name="family")  # a stored family basho of 15 days: see acts.py
    practice: bool = False  # a single day, with no ceremony

    @cached_property
    def figures(self) -> Figures:
        return figures_of(self.rulebook)

    @property
    def party(self) -> bool:
        return self.date is None

    @property
    def seats(self) -> int:
        return sum(stable.seat is not None for stable in self.stables)

    @cached_property
    def _seats(self) -> dict[int, int | None]:
        return {stable.id: stable.seat for stable in self.stables}

    def seat_of(self, wrestler: int) -> int | None:
        return self._seats[self.wrestlers[wrestler].stable]

    def is_persons(self, wrestler: int) -> bool:
        seat = self.seat_of(wrestler)
        return seat is not None and seat < self.people

    def goal(self, wrestler: int) -> Goal:
        return self.goals.get(wrestler) or Goal(
            "record", self.figures.majority(self.wrestlers[wrestler].title)
        )

    def team(self, stable: Stable) -> tuple[int, ...]:
        return tuple(index for index, wrestler in enumerate(self.wrestlers) if wrestler.stable == stable.id)

    def divisions(self) -> dict[Division, list[int]]:
        found: dict[Division, list[int]] = {}
        for index, wrestler in enumerate(self.wrestlers):
            found.setdefault(division_of(wrestler.title), []).append(index)
        return found

    def wins(self, wrestler: int) -> int:
        return self.records[wrestler].count("W")

    def leaders(self, division: Division) -> tuple[int, ...]:
        wins = {index: self.wins(index) for index in self.divisions().get(division, ())}
        most = max(wins.values(), default=0)
        return tuple(index for index, count in wins.items() if count == most > 0)

    def gold_stars(self, wrestler: int) -> tuple[int, ...]:
        """Returns the numbers, from 0, of the bouts in which he beat a yokozuna as a maegashira."""
        if self.wrestlers[wrestler].title != "maegashira":
            return ()
        bouts = enumerate(zip(self.records[wrestler], self.opponents[wrestler], strict=True))
        return tuple(n for n, (star, r) in bouts if star == "W" and self.wrestlers[r].title == "yokozuna")


class Opened(Struct, frozen=True, tag="opened"):
    pass


class Entered(Struct, frozen=True, tag="entered"):
    missing: tuple[int, ...]  # the seats that made no entry


class Fought(Struct, frozen=True, tag="fought"):
    day: int
    bouts: tuple[Bout, ...]  # the people's and the top division's leaders'; the state has every result


class Crowned(Struct, frozen=True, tag="crowned"):
    championships: tuple[Championship, ...]


Event = Opened | Entered | Fought | Crowned
