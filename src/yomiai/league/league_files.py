"""A league as bytes, and as one file for export and backups: a zip of its body and each finished basho."""

import io
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Generic, TypeVar, cast
from zipfile import BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec import Struct

from yomiai.core.text import Refusal
from yomiai.league import format_1
from yomiai.league.inbox.intake import MOST_LINES, MOST_TEXT, entry_print, unpacked
from yomiai.league.model import Finished, League
from yomiai.league.undo import undone
from yomiai.league.verifying import verify_finished, verify_league
from yomiai.store.files import inflated, keep_backup, read_file

FORMAT = 2
LARGEST_FILE = 128 * 2**20
LARGEST_PART = 32 * 2**20  # unpacked
Part = TypeVar("Part", bound=Struct)


class _Heading(Struct):
    format: int


class _Packed(_Heading, Generic[Part]):
    body: Part


class _Seen(Struct):
    seen: bytes | None = None


def pack(part: League | Finished) -> bytes:
    body = msgspec.json.encode({"format": FORMAT, "body": part})
    if len(body) > LARGEST_PART:  # it couldn't be opened again
        raise Refusal("league.refuse.inbox_full", lines=f"{MOST_LINES:,}", most=MOST_TEXT // 2**20)
    return zlib.compress(body, 1)


def unpack(packed: bytes, kind: type[Part]) -> Part:
    """Reads a league or a finished basho, migrating it if it is of an older format."""
    try:
        body = inflated(packed, LARGEST_PART)
        if (version := msgspec.json.decode(body, type=_Heading).format) > FORMAT:
            raise Refusal("league.refuse.newer")
        part = msgspec.json.decode(body, type=_Packed[kind]).body  # type: ignore[valid-type]
        if version == 1 and isinstance(part, League):
            old = msgspec.json.decode(body, type=_Packed[format_1.Bookkeeping]).body
            return cast(Part, format_1.migrated(part, old))
        return cast(Part, part)
    except (zlib.error, ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Refusal("league.refuse.damaged", detail=str(error)[:200]) from None


def fingerprints_in(packed: bytes) -> Iterable[bytes]:
    """Returns the fingerprints of a finished basho's posts and entries. Format 1 has only its entries."""
    if (seen := unpack(packed, _Seen).seen) is not None:
        return unpacked(seen)
    state = unpack(packed, Finished).state
    return (entry_print(own.serial, entry) for own, entry in zip(state.wrestlers, state.entries, strict=True))


def league_file(body: bytes, basho: Sequence[bytes]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w") as file:
        file.writestr(ZipInfo("league"), body)
        for number, packed in enumerate(basho, start=1):
            file.writestr(ZipInfo(f"basho/{number}"), packed)
    return content.getvalue()


def import_league(path: Path) -> tuple[League, list[bytes]]:
    content = read_file(path, LARGEST_FILE)
    if not content.startswith(b"PK"):
        raise Refusal("league.refuse.foreign")
    try:
        with ZipFile(io.BytesIO(content)) as file:
            if "league" not in file.namelist():
                raise Refusal("league.refuse.foreign")
            if sum(part.file_size for part in file.infolist()) > LARGEST_FILE:
                raise Refusal("refuse.file_large", path=str(path), most=LARGEST_FILE // 2**20)
            league = unpack(file.read("league"), League)
            verify_league(league)
            basho = [file.read(f"basho/{number}") for number in range(1, league.played + 1)]
        for number, packed in enumerate(basho, start=1):
            verify_finished(unpack(packed, Finished), number, league)
        if league.before_last_day and league.is_open and basho:
            verify_league(undone(league, unpack(basho[-1], Finished)))
    except (BadZipFile, zlib.error, ValueError, LookupError, RuntimeError, EOFError, OverflowError) as error:
        raise Refusal("league.refuse.damaged", detail=str(error)[:200]) from None
    return league, basho


def back_up(league: str, body: bytes, basho: Sequence[bytes], folder: Path) -> None:
    """Writes the league's backup for the present basho, replacing the one from its previous change."""
    keep_backup(folder, f"league-{league}", len(basho), league_file(body, basho))
