"""A career as one file, for export, import and backups: JSON in gzip, whose checksum shows any damage."""

import gzip
import zlib
from collections.abc import Mapping
from itertools import repeat
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from yomiai.core.career import AnyCareers
from yomiai.core.game import AnyGame
from yomiai.core.names import checked_face, checked_name
from yomiai.core.people import id_from_name
from yomiai.core.text import Refusal
from yomiai.match.career import Career, CareerMember, rules_of
from yomiai.store.files import LARGEST_FILE, inflated, keep_backup, read_file

KIND, FORMAT = "yomiai-career", 2
LARGEST_COUNT = 10**8  # checked only at import, so that playing on can never make a stored career unreadable


class _Heading(Struct):
    kind: str
    format: int


class _SavedCareer(_Heading):
    game: str
    title: str
    members: tuple[dict[str, Any], ...]
    played: Annotated[int, Meta(ge=0)]
    record: Raw
    version: int = 1  # of the game's record


def encode_career(career: Career) -> bytes:
    record, members = Raw(msgspec.json.encode(career.record)), msgspec.to_builtins(career.members)
    version = rules_of(career.game).version
    return msgspec.json.encode(
        _SavedCareer(KIND, FORMAT, career.game.id, career.title, members, career.played, record, version)
    )


def decode_career(career: str, body: bytes, games: Mapping[str, AnyGame]) -> Career:
    try:
        heading = msgspec.json.decode(body, type=_Heading)
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise Refusal("refuse.career_foreign") from None
    if heading.kind != KIND:
        raise Refusal("refuse.career_foreign")
    if heading.format > FORMAT:
        raise Refusal("refuse.career_newer")
    try:
        saved = msgspec.json.decode(body, type=_SavedCareer)
        rules = rules_of(games[saved.game])
        if saved.version <= rules.version:
            record = msgspec.json.decode(_upgraded(saved, rules), type=rules.record_type)
            rules.verify(record, len(saved.members), saved.played)
            members = tuple(_member(fields, saved.format) for fields in saved.members)
            return Career(career, games[saved.game], checked_name(saved.title), record, members, saved.played)
    except Exception as error:  # a game's rules may fail in any way on a record that they never made
        raise Refusal("refuse.career_damaged", detail=str(error)[:200]) from None
    raise Refusal("refuse.career_newer")


def _upgraded(saved: _SavedCareer, rules: AnyCareers) -> bytes | Raw:
    if saved.version == rules.version:
        return saved.record
    return msgspec.json.encode(rules.upgrade(msgspec.json.decode(saved.record), saved.version))


def _member(fields: dict[str, Any], file_format: int) -> CareerMember:
    if file_format == 1:  # which knew people only by name
        fields = fields | {"profile": id_from_name(fields["name"])}
    member = msgspec.convert(fields, CareerMember)
    return CareerMember(checked_name(member.name), checked_face(member.face), member.profile, member.visitor)


def career_file(career: Career) -> bytes:
    return gzip.compress(encode_career(career), compresslevel=6, mtime=0)


def import_career(career: str, path: Path, games: Mapping[str, AnyGame]) -> Career:
    """Reads an exported career, gzipped or not: some browsers unpack a download."""
    content = read_file(path)
    imported = decode_career(
        career, _unpacked(content) if content.startswith(b"\x1f\x8b") else content, games
    )
    _check_counts("record", msgspec.to_builtins(imported.record))
    return imported


def _check_counts(key: str, value: object) -> None:
    if isinstance(value, int) and abs(value) > LARGEST_COUNT:
        raise Refusal("refuse.career_damaged", detail=f"{key} has a number over {LARGEST_COUNT:,}")
    if isinstance(value, dict | list | tuple):
        for name, part in value.items() if isinstance(value, dict) else zip(repeat(key), value):
            _check_counts(name, part)


def _unpacked(packed: bytes) -> bytes:
    try:
        return inflated(packed, LARGEST_FILE)
    except zlib.error as error:
        raise Refusal("refuse.career_damaged", detail=str(error)) from None


def back_up(career: Career, folder: Path) -> None:
    keep_backup(folder, career.id, career.played, career_file(career))
