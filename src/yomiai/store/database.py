"""Opening the save file without ever harming it."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from platformdirs import user_data_path

from yomiai.core.text import Refusal, Text, text
from yomiai.store.migrations import MIGRATIONS

FILE_NAME = "yomiai.sqlite3"
APPLICATION_ID = int.from_bytes(b"Yomi", "big")
BUSY_SECONDS = 15  # how long to keep trying while another program is writing
_HEADER_BYTES = 100
_PARTS = ("", "-wal", "-shm", "-journal")

FORMAT = len(MIGRATIONS)


def data_folder() -> Path:
    return Path(os.environ.get("YOMIAI_DATA") or user_data_path("Yomiai", appauthor=False))


class _NotOurs(sqlite3.DatabaseError):
    pass


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return isinstance(error, _NotOurs) or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def next_in(table: str) -> str:
    """SQL for a row's place in the order of saving, which a computer's clock can't be trusted to give."""
    return f"(SELECT coalesce(max(sequence), 0) + 1 FROM {table})"


def file_uri(path: PurePath) -> str:
    """Returns a `file:` URI that SQLite accepts. It rejects what `as_uri` gives for a network share."""
    return "file://" + quote(os.fsencode(("" if str(path)[0] in "/\\" else "/") + path.as_posix()), "/:")


class Damaged(Refusal):
    """The file was damaged and has been set aside. The database is now an empty one."""


class Database:
    """The save file. If it can't be written, a copy in memory is used, and `notice` says why."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.path = self.folder / FILE_NAME
        self.notice: Text | None = None
        self._file: int | None = None  # the identity of the open file; None for a copy in memory
        self.readable = True  # false if what is in memory is not what the file holds
        self._lock = threading.RLock()
        self._connection = self._open()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Runs a transaction. Any thread may call this; callers take turns."""
        self._lock.acquire()
        try:
            if self._file is not None and not self._is_current():
                self._connection.close()
                self._connection = self._open()
            with self._connection:
                yield self._connection
        except sqlite3.Error as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise Refusal("refuse.save_busy", path=str(self.path)) from None
            if not _is_damage(error):
                raise Refusal("refuse.save_failed", path=str(self.path), detail=str(error)) from None
            self._connection = self._open(damaged=self._connection)
            assert self.notice is not None
            raise Damaged(self.notice.key, **self.notice.args) from None
        finally:
            self._lock.release()

    @property
    def on_disk(self) -> bool:
        return self._file is not None

    @property
    def unsaved(self) -> Text | None:
        """Why nothing is being saved, if so."""
        return None if self.on_disk else self.notice

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _is_current(self) -> bool:
        """Whether the open file is still usable: another copy of the app may have moved or upgraded it."""
        return _identity(self.path) == self._file and _pragma(self._connection, "user_version") <= FORMAT

    def _open(self, *, damaged: sqlite3.Connection | bool = False) -> sqlite3.Connection:
        self._file = None
        try:
            if damaged:
                self.notice = text("notice.save_damaged", path=str(self._set_aside(damaged)))
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._stored_format() <= FORMAT:
                connection = _connect(self.path)
                self._file = _identity(self.path)
                return connection
            self.notice = text("notice.save_newer", path=str(self.path))
        except (OSError, sqlite3.Error) as error:
            if _is_damage(error) and not damaged:
                return self._open(damaged=True)
            self.notice = text("notice.save_unusable", path=str(self.path), detail=str(error))
            with suppress(OSError, sqlite3.Error):
                if not damaged:
                    return _copy_in_memory(self.path)
        self.readable = False
        return _connect(":memory:")

    def _stored_format(self) -> int:
        log = Path(f"{self.path}-wal")
        if _size(self.path) < _HEADER_BYTES:
            # SQLite would take this for a new file, write over it, and delete its log.
            if _size(self.path) or _size(log):
                raise _NotOurs
            return 0
        # Without a log to read, "immutable" keeps SQLite from making files beside one that we may refuse.
        mode = "mode=ro" if log.exists() else "immutable=1"
        with closing(sqlite3.connect(f"{file_uri(self.path)}?{mode}", uri=True)) as peek:
            peek.execute("BEGIN")  # another copy may be creating it just now
            version = _pragma(peek, "user_version")
            ours = _pragma(peek, "application_id") == APPLICATION_ID and version > 0
            if ours and version > FORMAT:
                return version
            if (peek.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0] or version) and not ours:
                raise _NotOurs
        return version

    def _set_aside(self, connection: sqlite3.Connection | bool) -> Path:
        names = (f"damaged-{datetime.now():%Y%m%d-%H%M%S}-{n}.sqlite3" for n in count(1))
        aside = next(
            path
            for path in map(self.path.with_name, names)
            if not any(Path(f"{path}{suffix}").exists() for suffix in _PARTS)
        )

        def move() -> None:
            for suffix in _PARTS:
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")

        if isinstance(connection, sqlite3.Connection):
            # Closing writes the log into a file, unless the file has moved. Windows moves only closed files.
            with closing(connection), suppress(OSError):
                move()
                return aside
        move()
        return aside


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _identity(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    value: int = connection.execute(f"PRAGMA {name}").fetchone()[0]
    return value


def _connect(path: Path | str) -> sqlite3.Connection:
    """Opens the file, retrying while it is busy: SQLite doesn't wait if two programs create it at once."""
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            return _connect_once(path)
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
        time.sleep(0.05)


def _connect_once(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        # An acknowledged choice outlives a power cut. A Mac's plain fsync stops at the drive's cache.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        _migrate(connection, path if isinstance(path, Path) else None)
        _check_writable(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _check_writable(connection: sqlite3.Connection) -> None:
    """Raises for a read-only file, which opens without complaint. A busy one passes, with no waiting."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        with connection:
            connection.execute("DELETE FROM preferences WHERE 0")
    except sqlite3.OperationalError as error:
        if _code(error) != sqlite3.SQLITE_BUSY:
            raise
    connection.execute(f"PRAGMA busy_timeout = {round(BUSY_SECONDS * 1000)}")


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """What a file holds, for when it can be read but not written."""
    memory = sqlite3.connect(":memory:", check_same_thread=False)
    try:
        with TemporaryDirectory(prefix="yomiai-") as scratch:
            source = f"{file_uri(path)}?mode=ro&immutable=1"
            if _size(log := Path(f"{path}-wal")):  # reading a log takes a folder that can be written
                source = file_uri(Path(shutil.copyfile(path, Path(scratch, path.name))))
                shutil.copyfile(log, Path(scratch, log.name))
            with closing(sqlite3.connect(source, uri=True)) as stored:
                stored.backup(memory)
        if _pragma(memory, "user_version") > FORMAT:
            raise _NotOurs
        _migrate(memory, None)
    except BaseException:
        memory.close()
        raise
    return memory


def _migrate(connection: sqlite3.Connection, path: Path | None) -> None:
    """Upgrades the file to today's format in one transaction, so a crash can't leave it half done."""
    if _pragma(connection, "user_version") >= FORMAT:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = _pragma(connection, "user_version")  # another copy may have got there first
        if path and 0 < version < FORMAT:
            _copy_aside(path, path.with_stem(f"{path.stem}-format-{version}"))
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            migration(connection)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {number}")


def _copy_aside(path: Path, aside: Path) -> None:
    draft = aside.with_suffix(".part")
    try:
        for suffix in _PARTS:
            Path(f"{draft}{suffix}").unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as stored, closing(sqlite3.connect(draft)) as copy:
            stored.backup(copy)
        draft.replace(aside)
    finally:
        draft.unlink(missing_ok=True)
