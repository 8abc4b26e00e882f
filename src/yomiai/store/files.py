"""Files that a user names, with refusals that say what went wrong."""

import logging
import os
import zlib
from collections.abc import Callable
from pathlib import Path

from yomiai.core.text import Refusal

SUFFIX = ".yomiai"
LARGEST_FILE = 16 * 1024 * 1024
BACKUPS_KEPT = 6  # for each career or league

log = logging.getLogger(__name__)


def read_file(path: Path, most: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise Refusal("refuse.file_read", path=str(path), detail=error.strerror or str(error)) from None
    if len(content) > most:
        raise Refusal("refuse.file_large", path=str(path), most=most // 2**20)
    return content


def write_file(path: Path, content: bytes) -> None:
    """An interrupted write leaves the old file."""
    draft = path.parent / f".{path.name}.part"
    try:
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("refuse.file_write", path=str(path), detail=error.strerror or str(error)) from None


def inflated(packed: bytes, most: int) -> bytes:
    """From zlib or gzip. Raises zlib.error."""
    unpacker = zlib.decompressobj(wbits=32 + zlib.MAX_WBITS)
    body = unpacker.decompress(packed, most)
    if not unpacker.eof:
        raise zlib.error("it is cut short, or too large")
    return body


def keep_backup(folder: Path, name: str, number: int, export: Callable[[Path], None]) -> None:
    """Files of their own, so that they outlive damage to the database. A failure never stops play."""
    try:
        folder.mkdir(exist_ok=True)
        export(folder / f"{name}-{number:06}{SUFFIX}")
        for old in sorted(folder.glob(f"{name}-*{SUFFIX}"))[:-BACKUPS_KEPT]:
            old.unlink()
    except (OSError, Refusal) as error:
        log.warning("No backup of %s: %s", name, error)
