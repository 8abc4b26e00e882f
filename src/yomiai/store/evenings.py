"""Past family nights, read from their saved tables, and who has finished above whom."""

from collections import Counter
from dataclasses import dataclass

import msgspec
from msgspec import structs

from yomiai.core.people import Profile, ProfileId
from yomiai.store.database import Database
from yomiai.store.profiles import Directory, forget_unused, read_directory
from yomiai.store.saved_tables import SavedTable, table_of
from yomiai.table.scoreboard import EveningResult, EveningRow, evening_result

_SHARED = "json_valid(body) AND NOT json_extract(body, '$.solo')"


@dataclass(frozen=True)
class PastEvening:
    id: str
    when: float
    saved: SavedTable
    result: EveningResult  # under people's present names; one whose profile was removed has none

    @property
    def scores(self) -> list[tuple[Profile, EveningRow]]:
        """The people, best first. A one-off guest's profile has no id."""
        people = (row for row in self.result.rows if not row.level)
        return [(Profile(row.profile or ProfileId(""), row.name, row.face), row) for row in people]

    @property
    def champions(self) -> list[Profile]:
        return [who for who, row in self.scores if row.person in self.result.champions]


class EveningStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def played(self, count: int = -1) -> list[PastEvening]:
        """Lists the evenings in which a match was finished, newest first. Unreadable ones are skipped."""
        query = (
            f"SELECT id, updated, CAST(body AS BLOB) FROM tables WHERE {_SHARED}"
            " AND json_extract(body, '$.matches') > 0 ORDER BY sequence DESC LIMIT ?"
        )
        with self._database.transaction() as sql:
            rows, directory = sql.execute(query, (count,)).fetchall(), read_directory(sql)
        evenings = []
        for table, when, body in rows:
            try:
                saved = msgspec.json.decode(body, type=SavedTable)
                # Before format 4, an evening's points were stored but not its result.
                result = saved.result or evening_result(table_of(table, saved, None, None))
            except (ValueError, msgspec.DecodeError):
                continue
            rows_now = tuple(_as_now(row, directory) for row in result.rows)
            evenings.append(PastEvening(table, when, saved, structs.replace(result, rows=rows_now)))
        return evenings

    def forget_those_who_never_played(self) -> None:
        """Deletes the profiles that people made by joining an evening now closed, and have never used."""
        query = f"""
            SELECT json_extract(value, '$.profile') FROM (
                SELECT body FROM tables WHERE status = 'closed' AND {_SHARED} ORDER BY sequence DESC LIMIT 10
            ), json_each(body, '$.people')
            WHERE json_extract(value, '$.new')
            AND json_extract(body, '$.tallies."' || json_extract(value, '$.id') || '"') IS NULL
        """
        with self._database.transaction() as sql:
            forget_unused(sql, [profile for (profile,) in sql.execute(query).fetchall()])

    def wins_over(self) -> Counter[tuple[ProfileId, ProfileId]]:
        """Counts, for each pair of profiles, the matches in which the first finished above the second."""
        query = (
            "SELECT a.profile, b.profile, count(*) FROM participants a JOIN participants b USING (match)"
            " JOIN matches ON id = match WHERE a.place < b.place AND exercise IS NULL GROUP BY 1, 2"
        )
        wins: Counter[tuple[ProfileId, ProfileId]] = Counter()
        with self._database.transaction() as sql:
            directory = read_directory(sql)
            for above, below, count in sql.execute(query):
                wins[directory.resolve(above), directory.resolve(below)] += count
        return wins


def _as_now(row: EveningRow, directory: Directory) -> EveningRow:
    now = directory.active.get(directory.resolve(row.profile)) if row.profile else None
    if now is None:
        return structs.replace(row, profile=None)
    return structs.replace(row, profile=now.id, name=now.name)
