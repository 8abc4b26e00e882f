"""The result of a finished match. It is stored, and every podium and scoreboard draws it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from yomiai.core.game import Standing
from yomiai.core.text import Text, text


class Placing(Struct, frozen=True):
    seat: int
    place: int
    score: int  # the number to show
    why: Text | None = None  # the reason for a tie, or for an order that the number doesn't explain


class MatchResult(Struct, frozen=True):
    rows: tuple[Placing, ...]  # best first
    winners: tuple[int, ...]  # seats; none if everyone is level

    @property
    def places(self) -> list[int]:
        """Returns each seat's place, in the order of the seats."""
        return [row.place for row in sorted(self.rows, key=lambda row: row.seat)]


def match_result(standings: Sequence[Standing], resigned: int | None = None) -> MatchResult:
    """Orders the seats by place. For example, places 1, 3, 1 give the seats 0, 2, 1, and two winners."""
    sharers = Counter(standing.place for standing in standings)

    def why(seat: int, standing: Standing) -> Text | None:
        if seat == resigned and not standing.out:
            return text("result.resigned")
        return standing.why or (text("result.shared") if sharers[standing.place] > 1 else None)

    rows = [Placing(seat, own.place, own.score, why(seat, own)) for seat, own in enumerate(standings)]
    rows.sort(key=lambda row: row.place)
    return MatchResult(tuple(rows), tuple(row.seat for row in rows if row.place == 1 < rows[-1].place))
