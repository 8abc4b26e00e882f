"""Notices that an earlier run crashed, and whether that was before it had drawn anything.

Each run keeps a locked file in the data folder's `runs/`, and deletes it when it ends properly. It holds
the stages that the run reached and, from `faulthandler`, where Python was if native code crashed.
"""

import faulthandler
import logging
import os
import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TextIO

from PySide6.QtCore import QLockFile

FOLDER = "runs"
# On Windows, faulthandler also writes "fatal exception: code 0x…" for errors that are then handled.
_NATIVE_CRASH = re.compile(r"Fatal Python error|Windows fatal exception: (?!code)")

log = logging.getLogger(__name__)


class Stage(StrEnum):
    STARTING = "starting"
    FIRST_FRAME = "first frame"  # the graphics driver is being started
    RUNNING = "running"
    FAILED = "failed"  # with an error that it has logged
    LOGGING_OUT = "logging out"  # the system may now end it without warning


class RunRecord:
    def __init__(self, data: Path) -> None:
        self._path = data / FOLDER / f"{os.urandom(6).hex()}.log"
        self._lock = _lock_of(self._path)
        self._file: TextIO | None = None
        self.stage = Stage.STARTING

    def begin(self) -> None:
        with suppress(OSError):  # a read-only data folder is no reason not to play
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._lock.tryLock(0):
                self._file = self._path.open("a", encoding="utf-8", buffering=1)
                faulthandler.enable(self._file)
        self.reach(Stage.STARTING)

    def reach(self, stage: Stage) -> None:
        self.stage = stage
        if self._file:
            with suppress(OSError):
                self._file.write(f"Stage: {stage}\n")

    def end(self, *, properly: bool) -> None:
        if self._file:
            faulthandler.disable()
            with suppress(OSError):
                self._file.close()
                if properly:
                    self._path.unlink()
            self._file = None
        self._lock.unlock()

    def collect_crashes(self) -> list[Stage]:
        """Returns the last stage of each run that crashed since the last call, and logs its record."""
        stages = []
        for path in sorted(self._path.parent.glob("*.log")):
            lock = _lock_of(path)
            if path != self._path and lock.tryLock(0):  # else that copy of the app is still running
                with suppress(OSError):
                    record = path.read_text(encoding="utf-8", errors="replace")
                    path.unlink()
                    reached = re.findall(rf"^Stage: ({'|'.join(Stage)})$", record, re.MULTILINE)
                    if reached and (reached[-1] != Stage.LOGGING_OUT or _NATIVE_CRASH.search(record)):
                        log.error("An earlier run didn't end properly\n%s", record.rstrip())
                        stages.append(Stage(reached[-1]))
                lock.unlock()
        return stages


def _lock_of(record: Path) -> QLockFile:
    lock = QLockFile(str(record.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # it is stale only once its process has gone, however old it is
    return lock
