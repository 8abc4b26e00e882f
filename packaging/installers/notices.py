"""The licences of what is shipped. This runs in the Python that is being frozen, and reads its packages."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from installers import borrowed
from installers.product import NAME, NOTICES, PACKAGING
from installers.tools import Failure

RUNTIME_LICENCES = "runtime-licences"  # in a Python made by micromamba, those of the libraries beside it
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = """\
{name} uses Qt and Qt for Python (PySide6 and Shiboken6) {version}, unmodified, under the GNU Lesser
General Public License, version 3, which follows with the GNU General Public License that it builds on.
Copyright (C) The Qt Company Ltd. and other contributors.

They are shared libraries, in the folders PySide6 and shiboken6. You may replace them with your own.

Their exact source:
https://download.qt.io/archive/qt/{series}/{version}/single/qt-everywhere-src-{version}.tar.xz
https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{version}-src/

The notices of the third-party code inside Qt follow below, as Debian collects them.
"""
_ZEROCONF = """\
Unmodified, as the files in the folder zeroconf, which you may replace with your own.
Its exact source: https://github.com/python-zeroconf/python-zeroconf/releases/tag/{version}

"""


def _read(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text(encoding="utf-8", errors="replace").strip() for file in files)


def licence_of(package: metadata.Distribution) -> str:
    files = [
        Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    if not files:
        raise Failure(f"{package.name} comes with no licence text to ship")
    return _read(files)


def shipped_packages(folders: list[str] = sys.path) -> Iterator[metadata.Distribution]:
    """PyInstaller is one, for its bootloader."""
    pins = (PACKAGING / "requirements.txt").read_text(encoding="utf-8")
    for name in sorted({"pyinstaller", *re.findall(r"^[\w.-]+(?===)", pins, re.MULTILINE)}):
        if not name.startswith(("pyside6", "shiboken6")):
            yield from list(metadata.distributions(name=name, path=folders))[:1]


def _sections() -> Iterator[tuple[str, str]]:
    version = metadata.version("PySide6_Essentials")
    qt = _QT.format(name=NAME, version=version, series=".".join(version.split(".")[:2]))
    yield "Qt", f"{qt}\n{_read(PACKAGING / 'licences' / name for name in ('LGPL-3.0.txt', 'GPL-3.0.txt'))}"
    home = Path(sys.base_prefix)
    own = [*home.glob("LICENSE*.txt"), *Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt")]
    if not own:
        raise Failure(f"the Python in {home} comes with no licence text to ship")
    yield f"Python {sys.version.split()[0]}", _read(own[:1])
    for folder in sorted(home.glob(f"{RUNTIME_LICENCES}/*")):
        yield folder.name, _read(file for file in sorted(folder.rglob("*")) if file.is_file())
    for package in shipped_packages():
        terms = _ZEROCONF.format(version=package.version) if package.name == "zeroconf" else ""
        yield f"{package.name} {package.version}", terms + licence_of(package)
    for title, name in borrowed.LICENSED.items():
        yield title, _read([borrowed.FOLDER / name])
    for name in borrowed.COMMON_LICENCES:
        yield f"The licence {name}", _read([borrowed.FOLDER / name])


def write(folder: Path) -> Path:
    rule = "=" * 80
    sections = (f"{rule}\n{title}\n{rule}\n\n{body}\n" for title, body in _sections())
    path = folder / NOTICES
    path.write_text("\n".join([f"{NAME} includes the following software.\n", *sections]), encoding="utf-8")
    return path
