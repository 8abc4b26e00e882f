"""Reads a Mac's libraries on any system: what each links to, and which macOS it needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

from installers.tools import Failure

_MAGIC = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\xca\xfe\xba\xbf")  # 64-bit, and universal
_CPU_TYPES = {"x86_64": 0x01000007, "arm64": 0x0100000C}
_SYSTEM = ("/usr/lib/", "/System/Library/")


@dataclass(frozen=True)
class Library:
    """One processor's part of a file."""

    links: dict[str, Path | None]  # each name that isn't the system's, and the file that it leads to
    oldest_macos: tuple[int, int]
    size: int


def is_library(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) in _MAGIC


def read(file: Path, processor: str) -> Library:
    part = next((p for p in MachO(str(file)).headers if p.header.cputype == _CPU_TYPES[processor]), None)
    if part is None:
        raise Failure(f"{file} has no code for {processor}")
    run_paths, version = [], 0
    for command, details, data in part.commands:
        if command.cmd == mach_o.LC_RPATH:
            run_paths.append(data.rstrip(b"\0").decode())
        elif command.cmd == mach_o.LC_BUILD_VERSION:
            version = details.minos
        elif command.cmd == mach_o.LC_VERSION_MIN_MACOSX:
            version = details.version
    links = {
        name: next((place for place in _places(name, file, run_paths) if place.is_file()), None)
        for _, _, name in part.walkRelocatables()
        if not name.startswith(_SYSTEM)
    }
    return Library(links, (version >> 16, version >> 8 & 0xFF), part.size)


def _places(name: str, file: Path, run_paths: list[str]) -> Iterator[Path]:
    """Where dyld would look inside the app. An absolute path, such as Homebrew's, isn't on a player's Mac."""
    for path in [name.replace("@rpath", each) for each in run_paths] if "@rpath" in name else [name]:
        if path.startswith("@loader_path"):
            yield Path(path.replace("@loader_path", str(file.parent))).resolve()
