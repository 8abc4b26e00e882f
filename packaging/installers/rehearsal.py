"""`python run.py package macos --rehearse`: finds what would go wrong in a Mac build, without a Mac.

It unpacks the wheels that the build would install, picks files by the recipe's own rules, and follows their
links. Nothing is frozen or run, and Python's own files aren't looked at.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from installers import contents, macho, qt
from installers.freezing import INSTALL, PIP, is_current, mark_current, pins, read_pins
from installers.macos import OLDEST_MACOS, WORK
from installers.notices import licence_of, shipped_packages
from installers.product import ROOT
from installers.tools import Failure, call, emptied, say

PROCESSORS = ("arm64", "x86_64")
# As in the Installers workflow. pip takes the newest wheels that the building Mac can run.
BUILDING_MACOS, PYTHON_VERSION = "15_0", "3.11"
_QT_IMPORT = re.compile(r"^\s*(?:from|import) PySide6\.(Qt\w+)", re.MULTILINE)
_NOT_FROZEN = {"tests", "include", "f2py", "testing"}


def markers(processor: str) -> dict[str, str]:
    return {
        "os_name": "posix",
        "sys_platform": "darwin",
        "platform_system": "Darwin",
        "platform_machine": processor,
        "python_version": PYTHON_VERSION,
        "python_full_version": f"{PYTHON_VERSION}.0",
    }


def rehearse() -> None:
    for processor in PROCESSORS:
        site, tools = _unpack(processor)
        for package in shipped_packages([str(site), str(tools)]):
            licence_of(package)
        files = chosen_files(site)
        bootloader = tools / "PyInstaller" / "bootloader" / "Darwin-64bit" / "runw"
        libraries = with_links([bootloader, *filter(macho.is_library, files)], processor)
        if found := list(faults(libraries)):
            raise Failure("\n".join([f"the {processor} app would be broken:", *found]))
        size = sum(each.size for each in libraries.values())
        size += sum(file.stat().st_size for file in files if file not in libraries)
        needed = ".".join(map(str, max(each.oldest_macos for each in libraries.values())))
        say(
            f"{processor}: {len(libraries)} libraries, which need macOS {needed} and find all that they link "
            f"to; at most {size / 1e6:.0f} MB unpacked, besides Python"
        )
    say("the rehearsal passed. It is not a build, and nothing was run")


def _unpack(processor: str) -> tuple[Path, Path]:
    """Returns a folder of the app's packages, and one of the build's tools. Each pin must have a wheel."""
    folder, wanted = WORK / f"rehearsal-{processor}", pins(markers(processor))
    tools = read_pins("requirements-build.txt", markers(processor))
    if not is_current(folder, wanted):
        say(f"fetching {len(wanted)} wheels for {processor}")
        emptied(folder)
        system = ("--platform", f"macosx_{BUILDING_MACOS}_{processor}", "--python-version", PYTHON_VERSION)
        for name, packages in {"site": [pin for pin in wanted if pin not in tools], "tools": tools}.items():
            call(*PIP, *INSTALL, *system, "--only-binary", ":all:", "--target", folder / name, *packages)
        mark_current(folder, wanted)
    return (folder / "site").resolve(), (folder / "tools").resolve()


def qt_modules() -> set[str]:
    """Returns the parts of PySide6 that the app's shipped modules import, such as "QtQuick"."""
    places = (ROOT.joinpath("src", *name.split(".")) for name in contents.app_modules())
    files = (place / "__init__.py" if place.is_dir() else place.with_suffix(".py") for place in places)
    return {name for file in files for name in _QT_IMPORT.findall(file.read_text(encoding="utf-8"))}


def chosen_files(site: Path) -> set[Path]:
    """Returns the app's own files, Qt as the recipe picks it, and the other packages whole."""
    pyside = site / "PySide6"
    libraries, data = qt.plugins_and_qml(
        qt.inside(pyside), qt.imported_by(ROOT / "resources" / "qml"), "macos"
    )
    files = {Path(source) for source, _ in (*libraries, *data)}
    for name in qt_modules():
        if not (module := pyside / f"{name}.abi3.so").is_file():
            raise Failure(f"the app imports PySide6.{name}, which the Mac's wheels lack")
        files.add(module)
    others = (folder for folder in site.iterdir() if folder != pyside and folder.name != "bin")
    for folder in (*others, ROOT / "src" / "yomiai", ROOT / "resources", ROOT / "models"):
        files.update(
            file
            for file in folder.rglob("*")
            if file.is_file() and file.suffix not in (".pyc", ".pyi")
            if not _NOT_FROZEN.intersection(file.relative_to(folder).parts)
        )
    return files


def with_links(files: Iterable[Path], processor: str) -> dict[Path, macho.Library]:
    """Reads these libraries and all that they lead to, as PyInstaller gathers them."""
    found: dict[Path, macho.Library] = {}
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in found:
            found[file] = macho.read(file, processor)
            links = [link for link in found[file].links.values() if link]
            waiting += links
            if file.name.endswith(".abi3.so"):  # a Qt module imports the modules of the libraries under it
                waiting += filter(Path.is_file, (file.with_name(f"{link.name}.abi3.so") for link in links))
    return found


def faults(libraries: dict[Path, macho.Library]) -> Iterator[str]:
    claimed = tuple(map(int, OLDEST_MACOS.split(".")))
    for file, library in sorted(libraries.items()):
        for name, link in library.links.items():
            if link is None:
                yield f"{file} links to {name}, which is neither shipped nor the system's"
        if library.oldest_macos > claimed:
            yield "{} needs macOS {}.{}, and we claim {}".format(file, *library.oldest_macos, OLDEST_MACOS)
