"""One basho as its pages show it. It is given only the public part of the state."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from yomiai.games.sumo.rules.bout import technique_of
from yomiai.games.sumo.rules.days import bout_again
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import TITLES, Division, Rank, ranks_of
from yomiai.games.sumo.rules.words import change_text, date_text, day_text
from yomiai.league.notation import spelled
from yomiai.league.results import Meeting, days_of, meetings_of
from yomiai.league.wording import STARS, Wording


@dataclass(frozen=True)
class Man:
    link: str
    name: Name
    called: str
    short: str
    rank: Rank
    ranked: str
    stable: str
    age: str
    injured: bool
    sum: int
    points: int
    record: str
    score: str
    entry: str  # once the basho is over


class Basho:
    """What is the same in both languages."""

    def __init__(self, state: State, number: int) -> None:
        self.state, self.number = state, number
        self.over = state.phase == "over"
        self.last_day = 0 if state.phase == "entries" else min(state.day + 1, state.figures.days)
        self._days: dict[int, dict[Division, list[tuple[Meeting, str]]]] = {}

    def day(self, day: int) -> dict[Division, list[tuple[Meeting, str]]]:
        """Each bout with its technique, which would tell of the entries and so waits for the end."""
        if day not in self._days:
            self._days[day] = {
                division: [(bout, self._technique(bout) if self.over else "") for bout in bouts]
                for division, bouts in meetings_of(self.state, day).items()
            }
        return self._days[day]

    def _technique(self, bout: Meeting) -> str:
        return technique_of(bout_again(self.state, bout.east, bout.nth).outcome)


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

    @cached_property
    def men(self) -> list[Man]:
        state, words = self.state, self._words
        ranks = ranks_of([wrestler.title for wrestler in state.wrestlers])
        return [
            Man(
                link=f"wrestler{own.serial}.html",
                name=own.name,
                called=words.name(own.name),
                short=own.name.kanji if words.language == "ja" else own.name.romaji,
                rank=rank,
                ranked=words.rank(rank),
                stable=words.stable(state.stables[own.stable].name),
                age=words.word(f"sumo.age.{'injured' if own.injured else own.age}"),
                injured=own.injured,
                sum=state.figures.total(own.title),
                points=own.points,
                record=state.records[place].translate(STARS),
                score=words.score(state.records[place]) if state.day else "",
                entry=spelled(state.entries[place]) if self.basho.over else "",
            )
            for place, (own, rank) in enumerate(zip(state.wrestlers, ranks, strict=True))
        ]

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
