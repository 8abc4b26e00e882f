"""One basho as its pages show it. It is given only the public part of the state."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby

from yomiai.games.sumo.rules.bout import Modifier
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import SIDES, TITLES, Division, Rank, division_of, ranks_of
from yomiai.games.sumo.rules.words import change_text, date_text, day_text, modifier_text
from yomiai.league.notation import spelled
from yomiai.league.publish.bouts import Explained, explained, playoff_product
from yomiai.league.results import Meeting, days_of, meetings_of
from yomiai.league.wording import STARS, Wording


@dataclass(frozen=True)
class Move:
    """How a wrestler came to his rank."""

    kind: str  # "up", "down", "held" or "new"
    words: str  # as "▲4 from East Juryo 1, 9–6"


@dataclass(frozen=True)
class Man:
    place: int
    serial: int
    link: str
    name: Name
    called: str
    short: str
    rank: Rank
    ranked: str
    brief: str  # his rank, as "M7w" or "西前頭7"
    stable: str
    age: str
    injured: bool
    sum: int
    points: int
    record: str
    score: str
    entry: str  # once the basho is over
    move: Move | None  # None on a league's first banzuke


@dataclass(frozen=True)
class Fixture:
    """One of a wrestler's bouts, as his or his master's page lists it."""

    day: int
    rival: Man
    star: str  # empty until it is fought
    link: str


class Basho:
    """The data of one basho's pages that doesn't depend on the language. `before` is the previous basho."""

    def __init__(self, state: State, number: int, before: State | None) -> None:
        self.state, self.number, self.before = state, number, before
        self.over = state.phase == "over"
        self.last_day = 0 if state.phase == "entries" else min(state.day + 1, state.figures.days)
        self._days: dict[int, dict[Division, list[tuple[Meeting, Explained | None]]]] = {}

    def day(self, day: int) -> dict[Division, list[tuple[Meeting, Explained | None]]]:
        """Returns a day's bouts.

        Explanations would reveal the entries, so they wait until the basho is over.
        """
        if day not in self._days:
            self._days[day] = {
                division: [(bout, explained(self.state, bout) if self.over else None) for bout in bouts]
                for division, bouts in meetings_of(self.state, day).items()
            }
        return self._days[day]

    @cached_property
    def next_rivals(self) -> dict[int, int]:
        """Who meets whom on the next day, by place."""
        days = self.day(self.last_day).values() if self.last_day > self.state.day else ()
        pairs = {bout.east: bout.west for bouts in days for bout, _ in bouts}
        return pairs | {west: east for east, west in pairs.items()}


class BashoPages:
    def __init__(self, basho: Basho, words: Wording) -> None:
        self.basho, self.state, self._words = basho, basho.state, words
        self.key = f"basho{basho.number}"
        self.title = words.text(date_text(self.state.date))
        self.divisions = self.state.divisions()
        self.changes = [words.text(change_text(change)) for change in self.state.changes]
        self.days = {
            day: words.text(day_text(day, self.state.figures)) for day in range(1, basho.last_day + 1)
        }
        self.modifier = cache(self._modifier)

    @cached_property
    def men(self) -> list[Man]:
        state, words = self.state, self._words
        ranks = ranks_of([wrestler.title for wrestler in state.wrestlers])
        return [
            Man(
                place=place,
                serial=own.serial,
                link=f"wrestler{own.serial}.html",
                name=own.name,
                called=words.name(own.name),
                short=own.name.kanji if words.language == "ja" else own.name.romaji,
                rank=rank,
                ranked=words.rank(rank),
                brief=self._brief(rank),
                stable=words.stable(state.stables[own.stable].name),
                age=words.word(f"sumo.age.{'injured' if own.injured else own.age}"),
                injured=own.injured,
                sum=state.figures.total(own.title),
                points=own.points,
                record=state.records[place].translate(STARS),
                score=words.score(state.records[place]) if state.day else "",
                entry=spelled(state.entries[place]) if self.basho.over else "",
                move=self._move(own.serial, place, rank),
            )
            for place, (own, rank) in enumerate(zip(state.wrestlers, ranks, strict=True))
        ]

    def _brief(self, rank: Rank) -> str:
        title, side = (self._words.word(f"league.brief.{part}") for part in (rank.title, rank.side))
        number = rank.number if rank.number > 1 or rank.title in TITLES[4:] else ""
        return self._words.say("league.brief", title=title, number=number, side=side)

    @cached_property
    def by_serial(self) -> dict[int, Man]:
        return {man.serial: man for man in self.men}

    @cached_property
    def _earlier(self) -> dict[int, tuple[int, Rank]]:
        wrestlers = self.basho.before.wrestlers if self.basho.before else ()
        ranks = ranks_of([own.title for own in wrestlers])
        return {own.serial: (place, ranks[place]) for place, own in enumerate(wrestlers)}

    def _move(self, serial: int, place: int, rank: Rank) -> Move | None:
        if (before := self.basho.before) is None:
            return None
        if serial not in self._earlier:
            return Move("new", self._words.word("league.move.new"))
        old_place, old = self._earlier[serial]
        kind = "held" if old == rank else "up" if _order(rank) < _order(old) else "down"
        # When the top titles change in number, a rank can rise while its place on the sheet doesn't.
        places = max(0, old_place - place if kind == "up" else place - old_place) or ""
        was, score = self._words.rank(old), self._words.score(before.records[old_place])
        return Move(kind, self._words.say(f"league.move.{kind}", places=places, rank=was, score=score))

    def _modifier(self, modifier: Modifier) -> str:
        return self._words.text(modifier_text(modifier))

    def fixtures(self, man: Man) -> list[Fixture]:
        """His bouts so far, and the next day's if he has one."""
        rivals = list(self.state.opponents[man.place])
        rivals += [rival] if (rival := self.basho.next_rivals.get(man.place)) is not None else []
        days = self.fighting_days(division_of(man.rank.title))
        return [
            Fixture(day, self.men[rival], man.record[nth : nth + 1], self._link(day, min(rival, man.place)))
            for nth, (day, rival) in enumerate(zip(days, rivals, strict=False))
        ]

    def _link(self, day: int, east: int) -> str:
        return f"{self.key}-day{day}.html" + (f"#b{east}" if self.basho.over else "")

    def rows(self, division: Division) -> list[tuple[str, list[Man]]]:
        """Each rank's name, with its east and west."""
        men = (self.men[place] for place in self.divisions[division])
        return [
            (
                self._words.word(f"sumo.title.{title}") + (f" {number}" if title in TITLES[4:] else ""),
                list(pair),
            )
            for (title, number), pair in groupby(men, lambda man: (man.rank.title, man.rank.number))
        ]

    def side(self, division: Division, side: str) -> list[Man]:
        return [self.men[place] for place in self.divisions[division] if self.men[place].rank.side == side]

    def fighting_days(self, division: Division) -> tuple[int, ...]:
        return days_of(self.state, division)

    def score_after(self, place: int, bout: Meeting) -> str:
        return self._words.score(self.state.records[place][: bout.nth + 1])

    def product(self, place: int) -> str:
        return playoff_product(self.state, place)


def _order(rank: Rank) -> tuple[int, int, int]:
    return TITLES.index(rank.title), rank.number, SIDES.index(rank.side)
