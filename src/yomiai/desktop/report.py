"""The text of Save a report: what this computer is and where Yomiai failed, with nothing about its people.

An error's message may quote a name, a token or a choice, a path has the user's name in it, and a speaker may
be called "Hana's AirPods". So nothing is copied and then cleaned: only parts of a known shape are taken.
"""

import platform
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import PySide6
from PySide6.QtCore import QSysInfo, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtQuick import QQuickWindow

from yomiai import __version__
from yomiai.core.paths import FROZEN
from yomiai.desktop import crashes, graphics
from yomiai.desktop.run_record import Stage
from yomiai.desktop.speech import quietly

_ENTRY = re.compile(r"\d{4}-\d\d-\d\d [\d:,]{12} Yomiai [\w.+]+ \w+ \w* [\w.]+(:\d+)?(?=: )", re.ASCII)
_FRAME = re.compile(r'[ |]+File "(?P<path>.*)", line (?P<line>\d+),? in (?P<function>[\w<>.]+)', re.ASCII)
# What comes before a file's place in its package. The installed app's paths start there already.
_FOLDERS = re.compile(r".*/(site-packages|python3\.\d+|Lib|src(?=/yomiai/))/|(/|\w:).*/")
_ERROR = re.compile(r"[A-Za-z_][\w.]*(?=:|$)(: \[(Errno|WinError) \d+\])?", re.ASCII)
_QML_PLACE = re.compile(r"(?<=/)\w+\.(?:qml|mjs):\d+", re.ASCII)
_NATIVE = re.compile(
    rf"Stage: ({'|'.join(Stage)})|(Fatal Python error|Windows fatal exception): [\w ]+"
    r"|(Current thread|Thread) 0x[0-9a-f]+|Traceback \(most recent call last\):",
    re.ASCII,
)


def report(data: Path, window: QQuickWindow) -> str:
    screens = (
        f"{each.size().width()}x{each.size().height()} at {each.devicePixelRatio():g}x"
        for each in QGuiApplication.screens()
    )
    facts = {
        "Yomiai": f"{__version__}, {'installed' if FROZEN else 'from source'}",
        "System": f"{QSysInfo.prettyProductName()}, {QSysInfo.kernelVersion()}, {platform.machine()}",
        "Python": platform.python_version(),
        "Qt": f"{qVersion()}, PySide {PySide6.__version__}",
        "SQLite": sqlite3.sqlite_version,
        "Windowing": QGuiApplication.platformName(),
        "Graphics": graphics.describe(window),
        "Graphics driver has failed": "yes" if graphics.driver_has_failed(data) else "no",
        "Screens": ", ".join(screens),
        "Audio": _audio(),
    }
    log = [*outline(_read_log(data))] or ["(empty)"]
    return "\n".join(
        [*(f"{name}: {fact}" for name, fact in facts.items()), "", "Log, without its messages:", *log, ""]
    )


@quietly()
def _audio() -> str:
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return "Qt Multimedia doesn't load"
    if (output := QMediaDevices.defaultAudioOutput()).isNull():
        return "no output"
    sound = output.preferredFormat()
    return (
        f"{len(QMediaDevices.audioOutputs())} outputs; the default has {sound.channelCount()} channels "
        f"at {sound.sampleRate()} Hz"
    )


def _read_log(data: Path) -> str:
    """Returns the text of all the log files, oldest first."""
    parts = []
    for suffix in (*(f".{age}" for age in range(crashes.OLDER_FILES, 0, -1)), ""):
        with suppress(OSError):
            parts.append(
                (data / f"{crashes.FILE_NAME}{suffix}").read_text(encoding="utf-8", errors="replace")
            )
    return "".join(parts)


def outline(log: str) -> Iterator[str]:
    """Yields the log's times, places in the code and kinds of error.

    `KeyError: 'Hana'` becomes `KeyError`, and `/home/mum/src/yomiai/host/room.py` becomes
    `yomiai/host/room.py`.
    """
    in_traceback = False
    for line in log.splitlines():
        if frame := _FRAME.fullmatch(line):
            in_traceback = True
            path = frame["path"].replace("\\", "/")
            path = path[folders.end() :] if (folders := _FOLDERS.match(path)) else path
            yield f"  {path}:{frame['line']} in {frame['function']}"
        elif known := _ENTRY.match(line) or _NATIVE.match(line):
            in_traceback = False
            yield known[0]
        elif in_traceback and not line.startswith(" "):
            in_traceback = False  # any further lines are the error's message
            if error := _ERROR.match(line):
                yield error[0]
        else:
            yield from (f"  {place}" for place in _QML_PLACE.findall(line))
