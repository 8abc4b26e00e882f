"""A match record's rows: how it began, each resolved step, the open step's choices, and how it ended."""

import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from yomiai.core.game import AnyGame
from yomiai.core.options import complete
from yomiai.core.patches import difference, patched
from yomiai.core.people import Participant
from yomiai.core.text import Refusal
from yomiai.match import engine
from yomiai.match.record import Exercise, MatchRecord, ResolvedStep
from yomiai.match.result import MatchResult
from yomiai.store.database import Database, next_in

PACKED_FROM = 4096  # bytes
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, zlib.error, msgspec.DecodeError)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _packed(value: object) -> str | bytes:
    """JSON text, or if it is large, compressed bytes."""
    plain = msgspec.json.encode(value)
    return zlib.compress(plain) if len(plain) > PACKED_FROM else plain.decode()


def _unpacked(stored: bytes) -> Any:
    return msgspec.json.decode(
        zlib.decompress(stored) if stored.startswith(b"x") else stored
    )  # zlib's header


class MatchStore:
    def __init__(self, database: Database, games: Mapping[str, AnyGame]) -> None:
        self._database = database
        self._games = games
        # The state last written, as JSON values, by match and step. The next is stored as a patch to it.
        self._written: dict[tuple[str, int], Any] = {}

    def save(self, record: MatchRecord) -> None:
        """Saves a match that has no table. Call it after every step that is resolved."""
        with self._database.transaction() as sql:
            self.write(sql, record)

    def load(self, match: str) -> MatchRecord:
        try:
            with self._database.transaction() as sql:
                return self.read(sql, match)
        except UNREADABLE:
            raise Refusal("notice.match_damaged", path=str(self._database.path)) from None

    def known_game(self, game: str, settings: Mapping[str, str]) -> AnyGame:
        """Looks up a game. Refuses an unknown game or setting as a newer version's, rather than as damage."""
        with suppress(KeyError, Refusal):
            complete(self._games[game].options, settings)
            return self._games[game]
        raise Refusal("notice.match_newer")

    def write(self, sql: sqlite3.Connection, record: MatchRecord) -> None:
        row = sql.execute("SELECT number, finished FROM matches WHERE id = ?", (record.id,)).fetchone()
        number, finished = row or (self._begin(sql, record), None)
        if record.number != number:
            if record.last is None or record.number != number + 1:
                raise ValueError(f"step {record.number} doesn't follow the saved step {number}")
            self._write_step(sql, record, record.last)
        progress = (record.number, as_json(record.choices), as_json(sorted(record.stood_in)))
        sql.execute(
            "UPDATE matches SET number = ?, choices = ?, stood_in = ?, hinted = ?, resigned = ? WHERE id = ?",
            (*progress, record.hinted, record.resigned, record.id),
        )
        if record.over and finished is None:
            _finish(sql, record)

    def _begin(self, sql: sqlite3.Connection, record: MatchRecord) -> int:
        """Inserts a new match's rows, and returns the number of its first stored step.

        That is 0, unless a damaged file was set aside during the match.
        """
        settings, players = as_json(record.settings), as_json(record.participants)
        kind = (record.exercise, record.topic, next((p.rival for p in record.participants if p.rival), None))
        sql.execute(
            "INSERT INTO matches (id, game, seed, settings, players, started, rated,"
            " exercise, topic, rival) VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, ?)",
            (record.id, record.game.id, str(record.seed), settings, players, time.time(), *kind),
        )
        for seat, participant in enumerate(record.participants):
            if profile := participant.profile:
                row = (record.id, seat, profile)
                sql.execute("INSERT INTO participants (match, seat, profile) VALUES (?, ?, ?)", row)
                sql.execute(f"UPDATE profiles SET sequence = {next_in('profiles')} WHERE id = ?", (profile,))
        last = record.last
        first = ResolvedStep(record.number - bool(last), None, {}, (), last.before if last else record.state)
        self._written.clear()
        self._write_step(sql, record, first)
        return first.number

    def _write_step(self, sql: sqlite3.Connection, record: MatchRecord, step: ResolvedStep) -> None:
        state = msgspec.json.decode(msgspec.json.encode(step.after))
        earlier = self._written.get((record.id, step.number - 1))
        self._written = {(record.id, step.number): state}
        sql.execute(
            "INSERT INTO steps (match, number, version, choices, events, answer, patch, state)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(record.id, step.number, record.game.version),
                *(as_json(step.choices), _packed(step.events), as_json(step.answer)),
                *(earlier is not None, _packed(state if earlier is None else difference(earlier, state))),
            ),
        )

    def read(self, sql: sqlite3.Connection, match: str) -> MatchRecord:
        name, seed, number, finished, exercise, settings, players, choices, stood_in = sql.execute(
            "SELECT game, seed, number, finished, exercise, CAST(settings AS BLOB), CAST(players AS BLOB),"
            " CAST(choices AS BLOB), CAST(stood_in AS BLOB) FROM matches WHERE id = ?",
            (match,),
        ).fetchone()
        query = "SELECT topic, hinted, resigned, CAST(result AS BLOB) FROM matches WHERE id = ?"
        topic, hinted, resigned, result = sql.execute(query, (match,)).fetchone()
        settings = msgspec.json.decode(settings, type=dict[str, str])
        game = self.known_game(name, settings)
        last = {step.number: step for step in read_steps(sql, game, match, since=number - 1)}[number]
        record = MatchRecord(
            id=match,
            game=game,
            seed=int(seed),
            settings=complete(game.options, settings),
            participants=msgspec.json.decode(players, type=tuple[Participant, ...]),
            state=last.after,
            number=number,
            last=None if last.before is None else last,
            choices=typed_choices(game, msgspec.json.decode(choices)),
            result=msgspec.json.decode(result, type=MatchResult) if result else None,
            stood_in=msgspec.json.decode(stood_in, type=frozenset[int]),
            exercise=msgspec.convert(exercise, Exercise | None),
            topic=str(topic),
            hinted=bool(hinted),
            resigned=msgspec.convert(resigned, int | None),
        )
        # Before format 4, only a finished match's places were stored. Its last state gives the rest.
        return engine.end(record) if finished is not None and not result else record


def _finish(sql: sqlite3.Connection, record: MatchRecord) -> None:
    assert record.result is not None
    places = record.result.places
    rated = record.counts and (record.game.step(record.state) is None or record.resigned is not None)
    sql.execute(
        f"UPDATE matches SET finished = ?, sequence = {next_in('matches')}, places = ?, rated = ?,"
        " result = ? WHERE id = ?",
        (time.time(), as_json(places), rated, as_json(record.result), record.id),
    )
    rows = [(place, record.id, seat) for seat, place in enumerate(places)]
    sql.executemany("UPDATE participants SET place = ? WHERE match = ? AND seat = ?", rows)


def typed_choices(game: AnyGame, plain: Mapping[Any, Any]) -> dict[int, Any]:
    return {int(seat): typed_choice(game, choice) for seat, choice in plain.items()}


def typed_choice(game: AnyGame, plain: object) -> Any:
    return None if plain is None else msgspec.convert(plain, game.choice_type)


def read_steps(sql: sqlite3.Connection, game: AnyGame, match: str, since: int = 0) -> Iterator[ResolvedStep]:
    """Yields a match's steps from `since` on, upgraded to today's shape. The first has no `before`."""
    rows = sql.execute(
        "SELECT number, version, patch, CAST(state AS BLOB), CAST(choices AS BLOB), CAST(events AS BLOB),"
        " CAST(answer AS BLOB) FROM steps WHERE match = :match AND number >= coalesce("
        "(SELECT max(number) FROM steps WHERE match = :match AND number <= :since AND NOT patch), 0)"
        " ORDER BY number",
        {"match": match, "since": since},
    ).fetchall()
    state = before = None
    for expected, (number, version, patch, stored, choices, events, answer) in enumerate(rows):
        if number != rows[0][0] + expected:
            raise ValueError(f"the step before {number} is missing")
        if version > game.version:
            raise Refusal("notice.match_newer")
        state = patched(state, _unpacked(stored)) if patch else _unpacked(stored)
        if number < since:
            continue
        plain: Mapping[str, Any] = {
            "choices": _unpacked(choices),
            "events": _unpacked(events),
            "state": state,
        }
        plain = plain if version == game.version else game.upgrade(plain, version)
        after = _typed(plain["state"], game.state_type)
        happened = tuple(_typed(event, game.event_type) for event in plain["events"])
        answer = msgspec.json.decode(answer, type=tuple[int, ...] | None)
        yield ResolvedStep(number, before, typed_choices(game, plain["choices"]), happened, after, answer)
        before = after


def _typed(plain: object, shape: Any) -> Any:
    return msgspec.convert(plain, shape, str_keys=True)
