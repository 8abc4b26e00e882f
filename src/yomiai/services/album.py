"""The family album: past evenings, all-time standings, and who beats whom."""

from collections import Counter
from dataclasses import dataclass

from yomiai.core.people import Profile
from yomiai.store.evenings import EveningStore, PastEvening


@dataclass(frozen=True)
class AllTime:
    who: Profile
    evenings: int
    crowns: int
    points: int
    # Against each person in the standings: matches finished above them, and below.
    records: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Album:
    evenings: list[PastEvening]
    standings: list[AllTime]  # by crowns, then points


def album_of(store: EveningStore) -> Album:
    evenings, wins = store.played(), store.wins_over()
    came: Counter[Profile] = Counter()
    points: Counter[Profile] = Counter()
    crowns = Counter(who for evening in evenings for who in set(evening.champions))
    for evening in evenings:
        came.update({who for who, _ in evening.scores if who.id})
        for who, tally in evening.scores:
            points[who] += tally.points
    order = sorted(came, key=lambda who: (-crowns[who], -points[who]))
    records = {
        who: tuple((wins[who.id, other.id], wins[other.id, who.id]) for other in order) for who in order
    }
    return Album(evenings, [AllTime(who, came[who], crowns[who], points[who], records[who]) for who in order])
