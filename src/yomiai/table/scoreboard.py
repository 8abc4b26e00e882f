"""The result of an evening so far. It is stored, and the finale, the keepsake and the album all draw it."""

from collections import Counter
from dataclasses import replace

from msgspec import Struct

from yomiai.core.bots import Level
from yomiai.core.game import places
from yomiai.core.people import ProfileId
from yomiai.core.text import Text, text
from yomiai.table import awards
from yomiai.table.model import Finale, Person, Table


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
    everyone = [table.anyone(person) for person, tally in table.tallies.items() if tally.counts]
    everyone.sort(key=lambda who: (bool(who.level), -table.tallies[who.id].points, who.id))
    people = [who.id for who in everyone if not who.level]
    place = dict(zip(people, places([table.tallies[person].points for person in people]), strict=True))
    sharers, won = Counter(place.values()), table.night.awards or awards.leaders(table)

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


def is_secret(table: Table) -> bool:
    """Whether the points are hidden: from the last game of an evening until the champion is crowned."""
    if table.night.before_last_game is None:
        return False
    if table.finale:
        return table.finale.frame.kind not in ("champion", "goodbye")
    return table.night.playlist is not None and len(table.night.playlist) <= 1


def public_result(table: Table) -> EveningResult:
    """What screens may show: while the points are secret, the result as it was before the last game."""
    if not is_secret(table):
        return evening_result(table)
    earlier = (table.night.before_last_game or {}).items()
    tallies = {person: tally for person, tally in earlier if person in table.tallies}
    return evening_result(replace(table, tallies=tallies).with_night(awards=None))


def revealed_rows(table: Table, finale: Finale) -> tuple[EveningRow, ...]:
    """The rows that the finale has got to, from last place up."""
    rows = evening_result(table).rows
    if finale.frame.kind in ("champion", "goodbye"):
        return rows
    told = {
        person for frame in finale.frames[: finale.at + 1] if frame.kind == "place" for person in frame.people
    }
    return tuple(row for row in rows if row.person in told)
