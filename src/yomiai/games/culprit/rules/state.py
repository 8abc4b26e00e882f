"""A match between steps, and what happens in it. These are saved, so a field or tag is never renamed."""

from msgspec import Struct

from yomiai.games.culprit.rules.rulebook import CARDS, MAX_SEATS, RULEBOOK, Places, Rulebook, exchange


class Hand(Struct, frozen=True):
    seats: tuple[int, ...]  # by place
    deal: tuple[int, ...]  # secret until the showdown
    points: tuple[Places, ...] = ()  # one for each exchange so far

    def layout(self, exchanges: int | None = None) -> Places:
        """For each place, where its card was dealt. This follows a card without giving away its number."""
        layout = tuple(range(len(CARDS)))
        for points in self.points[:exchanges]:
            layout = exchange(points).apply(layout)
        return layout

    def cards(self, exchanges: int | None = None) -> tuple[int, ...]:
        return tuple(self.deal[origin] for origin in self.layout(exchanges))


class Played(Struct, frozen=True):
    hand: Hand
    eliminated: int  # a seat


class Series(Struct, frozen=True):
    hands: int  # that score points
    final: bool = False  # in a match stored under the earlier rules: the best three or four always play off
    schedule: tuple[tuple[int, ...], ...] = ()  # drawn with the first deal
    calls: dict[int, int] = {}  # right predictions by seat, which break ties for such a final
    finalists: tuple[int, ...] = ()  # those in the play-off, once it has begun
    playoff: bool = False  # two to four level leaders play for first place; a practice has no play-off
    head_start: dict[int, int] = {}  # points that a seat begins with, at a beginner's table


class State(Struct, frozen=True):
    seats: int
    seconds: int | None
    history: tuple[Played, ...] = ()
    hand: Hand | None = None  # None between hands
    rulebook: Rulebook = RULEBOOK
    series: Series | None = None

    @property
    def heats(self) -> int:
        """How many hands of a series score points and put nobody out. 0 in a knock-out."""
        return self.series.hands if self.series else 0

    @property
    def knocked_out(self) -> tuple[int, ...]:
        return tuple(played.eliminated for played in self.history[self.heats :])

    @property
    def living(self) -> tuple[int, ...]:
        field = (self.series and self.series.finalists) or range(self.seats)
        return tuple(seat for seat in field if seat not in self.knocked_out)

    @property
    def leaders(self) -> tuple[int, ...]:
        points = [self.points(seat) for seat in range(self.seats)]
        return tuple(seat for seat in range(self.seats) if points[seat] == max(points))

    @property
    def over(self) -> bool:
        series = self.series
        if series is None or len(self.history) != series.hands or series.final:
            return len(self.living) <= 1
        return not (series.playoff and 2 <= len(self.leaders) <= MAX_SEATS)

    def points(self, seat: int) -> int:
        """The hands that a seat has survived, and any head start. A play-off adds none."""
        counted = self.history[: self.heats or None]
        given = self.series.head_start.get(seat, 0) if self.series else 0
        return given + sum(seat in played.hand.seats and seat != played.eliminated for played in counted)


class _Event(Struct, frozen=True, tag=True):
    pass


class Dealt(_Event, frozen=True):
    seats: tuple[int, ...]


class Pointed(_Event, frozen=True):
    points: Places
    by_lot: Places  # the players who didn't point in time


class Exchanged(_Event, frozen=True):
    clashes: Places
    taken: tuple[tuple[int, int], ...]
    handed_back: tuple[tuple[int, int], ...]


class Shown(_Event, frozen=True):
    cards: tuple[int, ...]
    reversed: bool
    loser: int  # a place


Event = Dealt | Pointed | Exchanged | Shown
