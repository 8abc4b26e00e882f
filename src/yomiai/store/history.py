"""Finished matches, read back as they were stored, under their players' present names."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.game import AnyGame
from yomiai.core.options import complete
from yomiai.core.people import Participant, ProfileId
from yomiai.core.text import Refusal
from yomiai.match.record import ResolvedStep
from yomiai.store.database import Database
from yomiai.store.matches import UNREADABLE, as_json, read_steps
from yomiai.store.profiles import read_directory

_COLUMNS = (
    "id, game, finished, rated, CAST(players AS BLOB), CAST(places AS BLOB), CAST(stood_in AS BLOB),"
    " CAST(settings AS BLOB), exercise, sequence, hinted, CAST(coalesce(bot_ratings, 'null') AS BLOB)"
)
_LISTED = "coalesce(exercise, '') NOT IN ('practice', 'puzzle', 'retry')"
# Starts from the profile's own rows, so that other people's matches don't slow the query.
_OF_PROFILE = (
    "participants CROSS JOIN matches ON id = match"
    " WHERE profile IN (SELECT value FROM json_each(:profiles)) AND place IS NOT NULL"
)


class Finished(Struct, frozen=True):
    id: str
    game: str
    finished: float
    rated: bool  # played from its start to its end or a resignation
    players: tuple[Participant, ...]
    places: tuple[int, ...]
    stood_in: frozenset[int] = frozenset()  # people's seats for which a bot chose
    seat: int | None = None  # of the profile that was asked about
    settings: dict[str, str] = {}
    exercise: str | None = None
    sequence: int = 0  # in the order of finishing
    hinted: bool = False
    # Only from before format 4: the bots' ratings then, when a challenge was rated against the whole table.
    bot_ratings: dict[str, int] | None = None

    @property
    def level(self) -> bool:
        """Whether everyone finished level."""
        return max(self.places) == 1


@dataclass(frozen=True)
class StoredMatch:
    id: str
    game: AnyGame
    settings: dict[str, str]
    players: tuple[Participant, ...]
    steps: tuple[ResolvedStep, ...]
    exercise: str | None = None
    topic: str = ""


class History:
    def __init__(self, database: Database, games: Mapping[str, AnyGame]) -> None:
        self._database = database
        self._games = games

    def finished(
        self, game: str, count: int, skip: int = 0, profile: ProfileId | None = None, *, rivals: bool = False
    ) -> tuple[list[Finished], bool]:
        """Returns a page of finished matches, newest first, and whether there are more.

        They are one profile's, or everyone's. Unreadable ones are skipped.
        """
        source = f"min(seat) FROM {_OF_PROFILE}" if profile else "NULL FROM matches WHERE sequence > 0"
        query = (
            f"SELECT {_COLUMNS}, {source} AND game = :game AND {_LISTED}"
            f" {'AND rival IS NOT NULL' if rivals else ''}"
            f" {'GROUP BY id' if profile else ''}"
            " ORDER BY sequence DESC LIMIT :count OFFSET :skip"
        )
        with self._database.transaction() as sql:
            directory = read_directory(sql)
            profiles = as_json(directory.with_merged(profile) if profile else [])
            wanted = {"profiles": profiles, "game": game, "count": count + 1, "skip": skip}
            rows = sql.execute(query, wanted).fetchall()
        found = filter(None, map(_finished, rows[:count]))
        return [replace(match, players=directory.as_now(match.players)) for match in found], len(rows) > count

    def count(self, profile: ProfileId) -> int:
        """How many matches a profile has finished, in all games."""
        with self._database.transaction() as sql:
            wanted = {"profiles": as_json(read_directory(sql).with_merged(profile))}
            return int(
                sql.execute(f"SELECT count(DISTINCT id) FROM {_OF_PROFILE} AND {_LISTED}", wanted).fetchone()[
                    0
                ]
            )

    def load(self, match: str) -> StoredMatch:
        try:
            with self._database.transaction() as sql:
                query = (
                    "SELECT game, CAST(settings AS BLOB), CAST(players AS BLOB), exercise, topic"
                    " FROM matches WHERE id = ?"
                )
                game_id, settings, players, exercise, topic = sql.execute(query, (match,)).fetchone()
                game = self._games[game_id]
                steps, directory = tuple(read_steps(sql, game, match))[1:], read_directory(sql)
            return StoredMatch(
                match,
                game,
                # A match from an earlier release lacks the settings that have been added since.
                complete(game.options, {}) | msgspec.json.decode(settings, type=dict[str, str]),
                directory.as_now(msgspec.json.decode(players, type=tuple[Participant, ...])),
                steps,
                exercise,
                topic,
            )
        except UNREADABLE:
            raise Refusal("notice.match_damaged", path=str(self._database.path)) from None

    def opening(self, match: Finished) -> Any:
        """Returns a match's opening state, or None if it can't be read. Much quicker than `load`."""
        with suppress(Refusal, *UNREADABLE), self._database.transaction() as sql:
            for step in read_steps(sql, self._games[match.game], match.id):
                return step.after
        return None

    def quality(self, match: str, seat: int) -> float | None:
        with self._database.transaction() as sql:
            row = sql.execute(
                "SELECT quality FROM grades WHERE match = ? AND seat = ?", (match, seat)
            ).fetchone()
        return float(row[0]) if row else None

    def keep_quality(self, match: str, seat: int, quality: float) -> None:
        """Stores the coach's grade for a match, since working it out is slow."""
        with self._database.transaction() as sql:
            query = "INSERT OR REPLACE INTO grades (match, seat, quality) VALUES (?, ?, ?)"
            sql.execute(query, (match, seat, quality))


def _finished(row: tuple[Any, ...]) -> Finished | None:
    match, game, finished, rated, players, places, stood_in, settings, exercise, sequence, *rest = row
    hinted, ratings, seat = rest
    try:
        seats = msgspec.json.decode(players, type=tuple[Participant, ...])
        ranks = msgspec.json.decode(places, type=tuple[int, ...])
        lent = msgspec.json.decode(stood_in, type=frozenset[int])
        chosen = msgspec.json.decode(settings, type=dict[str, str])
        rating_terms = bool(hinted), msgspec.json.decode(ratings, type=dict[str, int] | None)
    except UNREADABLE:
        return None
    if len(seats) != len(ranks) or (seat or 0) >= len(seats):
        return None
    return Finished(
        match,
        game,
        finished,
        bool(rated),
        seats,
        ranks,
        lent,
        seat,
        chosen,
        exercise,
        sequence,
        *rating_terms,
    )
