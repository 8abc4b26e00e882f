"""Files that a user names, with refusals that say what went wrong."""

import logging
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from hashlib import file_digest, sha256
from pathlib import Path
from secrets import token_hex

from yomiai.core.text import Refusal

SUFFIX = ".yomiai"
LARGEST_FILE = 16 * 1024 * 1024
BACKUPS_KEPT = 6  # for each career or league
BACKUPS, LOCKS, RECEIPTS = "backups", "locks", "written"  # folders in the data folder
_OWN = ("*.sqlite3", "*.sqlite3-*", "errors.log*", "runs", BACKUPS, LOCKS, RECEIPTS)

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


def write_file(path: Path, content: bytes, *, data: Path, subject: str, force: bool = False) -> None:
    """Writes a file that a user named, such as an export or a form. `data` is the data folder.

    An existing file is replaced only if it is empty, or is exactly what was last written there about the same
    `subject` (say "league 3f9a export"). `force` replaces any other file, except the data folder's own.
    """
    with as_refusal(path):
        target = Path(os.path.realpath(path))  # so that a link can't lead to the save file
        if is_data_file(target, data):
            raise Refusal("refuse.file_ours", path=str(path))
        if path.exists() and not path.is_file():
            raise Refusal("refuse.file_special", path=str(path))
        receipt = data / RECEIPTS / sha256(os.fsencode(target)).hexdigest()[:32]
        if not force and target.exists() and target.stat().st_size and not _matches(target, subject, receipt):
            raise Refusal("refuse.file_exists", path=str(path))
        replace_file(target, content)
    with suppress(OSError):  # a read-only data folder can still be exported from
        receipt.parent.mkdir(exist_ok=True)
        receipt.write_bytes(subject.encode() + sha256(content).digest())


def _matches(file: Path, subject: str, receipt: Path) -> bool:
    with suppress(FileNotFoundError):
        expected = receipt.read_bytes()
        with file.open("rb") as stream:
            return expected == subject.encode() + file_digest(stream, "sha256").digest()
    return False


def is_data_file(path: Path, data: Path) -> bool:
    """Whether a resolved path is one that Yomiai keeps in its data folder, whether or not it exists yet."""
    for place in (path, *path.parents):
        with suppress(OSError):
            if place.parent.samefile(data) and any(fnmatchcase(place.name.lower(), own) for own in _OWN):
                return True
    return False


def replace_file(path: Path, content: bytes) -> None:
    """Writes beside `path` and renames, so that an interrupted write leaves the old file. Raises OSError."""
    draft = path.with_name(f".yomiai-{token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(path, draft)  # a private file stays private
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def as_refusal(path: Path) -> Iterator[None]:
    """Turns a failure to write into a refusal that names `path` and the cause."""
    try:
        yield
    except OSError as error:
        raise Refusal("refuse.file_write", path=str(path), detail=error.strerror or str(error)) from None


@contextmanager
def locked(path: Path, busy: Refusal, *, wait: float = 0) -> Iterator[None]:
    """Holds a lock between processes, or raises `busy` after `wait` seconds. A killed process lets go."""
    from filelock import FileLock, Timeout  # it loads asyncio, which Home doesn't wait for

    with as_refusal(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(path).acquire(timeout=wait)
        except Timeout:
            raise busy from None
    with held:
        yield


def inflated(packed: bytes, most: int) -> bytes:
    """Decompresses zlib or gzip data, up to `most` bytes. Raises zlib.error if it is damaged or larger."""
    unpacker = zlib.decompressobj(wbits=32 + zlib.MAX_WBITS)
    body = unpacker.decompress(packed, most)
    if not unpacker.eof:
        raise zlib.error("it is cut short, or too large")
    return body


def keep_backup(folder: Path, name: str, number: int, content: bytes) -> None:
    """Writes a numbered backup file, and deletes the oldest. A failure is only logged.

    Backups are separate files so that they outlive damage to the database.
    """
    try:
        folder.mkdir(exist_ok=True)
        replace_file(folder / f"{name}-{number:06}{SUFFIX}", content)
        for old in sorted(folder.glob(f"{name}-*{SUFFIX}"))[:-BACKUPS_KEPT]:
            old.unlink(missing_ok=True)
    except OSError as error:
        log.warning("No backup of %s: %s", name, error)
