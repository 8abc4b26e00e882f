"""A wrestler's history, as his page shows it."""

from dataclasses import dataclass
from math import log

from yomiai.games.sumo.career.record import TITLE_CODES, History
from yomiai.games.sumo.rules.terms import SIDES, Rank
from yomiai.league.model import League
from yomiai.league.wording import Wording

WIDTH, HEIGHT, MARGIN = 600, 200, 14
_TITLES = {code: title for title, code in TITLE_CODES.items()}


@dataclass(frozen=True)
class Graph:
    points: str
    last: tuple[int, int]
    top: str  # the highest and the lowest rank drawn
    bottom: str


class Histories:
    def __init__(self, league: League, words: Wording) -> None:
        self._words = words
        self._dates = [words.date(annal.date) for annal in league.annals]
        self._ranks: dict[tuple[str, int], str] = {}

    def rows(self, history: History, last: int) -> list[tuple[int, str, str, str, bool]]:
        """Returns a row for each basho, newest first: number, name, rank, score, and any cup."""
        first = last - len(history.titles) + 1
        columns = zip(history.titles, history.slots, history.wins, history.losses, strict=True)
        return [
            (
                first + index,
                self._dates[first + index - 1],
                self._rank(code, slot),
                self._words.word("league.score", wins=wins, losses=losses),
                index in history.cups,
            )
            for index, (code, slot, wins, losses) in enumerate(columns)
        ][::-1]

    def graph(self, history: History, now: tuple[int, str] | None) -> Graph | None:
        """Plots his rank over time, on a log scale that spreads out the top. `now` is his place and rank."""
        steps = [*zip(history.places, map(self._rank, history.titles, history.slots), strict=True)]
        steps += [now] if now else []
        if len(steps) < 2:
            return None
        (high, top), (low, bottom) = min(steps), max(steps)
        across, down = (WIDTH - 2 * MARGIN) / (len(steps) - 1), HEIGHT - 2 * MARGIN
        span = log((low + 5) / (high + 5)) or 1
        points = [
            (round(MARGIN + nth * across), round(MARGIN + down * log((place + 5) / (high + 5)) / span))
            for nth, (place, _) in enumerate(steps)
        ]
        return Graph(" ".join(f"{x},{y}" for x, y in points), points[-1], top, bottom if low > high else "")

    def _rank(self, code: str, slot: int) -> str:
        if (code, slot) not in self._ranks:
            self._ranks[code, slot] = self._words.rank(Rank(_TITLES[code], slot // 2 + 1, SIDES[slot % 2]))
        return self._ranks[code, slot]
