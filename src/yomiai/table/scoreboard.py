"""The result of an evening so far. It is stored, and the finale, the keepsake and the album all draw it."""

from collections import Counter

from msgspec import Struct

from yomiai.core.bots import Level
from yomiai.core.game import places
from yomiai.core.people import ProfileId
from yomiai.core.text import Text, text
from yomiai.table.model import Person, Table


class EveningRow(Struct, frozen=True):
    person: int
    name: str
    alias: str
    face: str
    level: Level | None
    profile: ProfileId | None  # None for a bot or a one-off guest
    left: bool
    place: int  # 0 for a bot
    points: int
    gained: int  # in the latest match
    wins: int
    predictions: int
    awards: tuple[str, ...]
    why: Text | None


class EveningResult(Struct, frozen=True):
    rows: tuple[EveningRow, ...] = ()  # people best first, then bots
    champions: tuple[int, ...] = ()  # none until a person has a point


def evening_result(table: Table) -> EveningResult:
    """Ranks everyone who has played or predicted, whether or not they are still at the table."""
    everyone = [table.anyone(person) for person in table.tallies]
    everyone.sort(key=lambda who: (bool(who.level), -table.tallies[who.id].points, who.id))
    people = [who.id for who in everyone if not who.level]
    place = dict(zip(people, places([table.tallies[person].points for person in people]), strict=True))
    sharers, won = Counter(place.values()), awards(table)

    def why(who: Person) -> Text | None:
        if who.level:
            return text("result.bot")
        return text("result.shared") if sharers[place[who.id]] > 1 else None

    def row(who: Person) -> EveningRow:
        tally = table.tallies[who.id]
        return EveningRow(
            person=who.id,
            name=who.name,
            alias=who.alias,
            face=who.face,
            level=who.level,
            profile=None if who.guest else who.profile,
            left=who.left or who.id in table.leavers,
            place=place.get(who.id, 0),
            points=tally.points,
            gained=tally.gained,
            wins=tally.wins,
            predictions=tally.predictions,
            awards=tuple(award for award, winners in won.items() if who.id in winners),
            why=why(who),
        )

    rows = tuple(map(row, everyone))
    return EveningResult(rows, tuple(row.person for row in rows if row.place == 1 and row.points > 0))


def awards(table: Table) -> dict[str, tuple[int, ...]]:
    """Who leads in each catalogue key `award.KEY`. Bots are left out: these are for the children."""
    counts: dict[str, Counter[int]] = {}
    for person, tally in table.tallies.items():
        if not table.anyone(person).level:
            for key, count in {**tally.honours, "oracle": tally.predictions}.items():
                if count:
                    counts.setdefault(key, Counter())[person] = count
    return {key: tuple(p for p in by if by[p] == max(by.values())) for key, by in sorted(counts.items())}
