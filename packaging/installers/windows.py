"""The Windows setup program, built on Windows or under Wine."""

import os
from pathlib import Path

from installers import dlls, icons, wine
from installers.freezing import freeze, native_python
from installers.product import (
    BUILD,
    DIST,
    HOST,
    NAME,
    NOTICES,
    PACKAGING,
    RUNTIME_FOLDER,
    VERSION,
    version_numbers,
)
from installers.tools import Failure, call, kibibytes, require, say

PACKAGES = ("nsis", *wine.PACKAGES)
INSTALLER = DIST / f"{NAME}-{VERSION}-windows-setup.exe"
WORK = BUILD / "windows"


def build(*, quick: bool) -> Path:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    makensis = require("makensis", "Install NSIS 3 (on Windows: winget install NSIS.NSIS).", usual_place)
    icon, sidebar = WORK / "yomiai.ico", WORK / "sidebar.bmp"
    sidebar.write_bytes(icons.setup_sidebar())
    icon.write_bytes(icons.ico())
    app = freeze("windows", native_python()) if HOST == "windows" else _freeze_under_wine()
    _check_imports(app)
    say("compressing the installer")
    definitions = {
        "APP": app,
        "ICON": icon,
        "SIDEBAR": sidebar,
        "OUTPUT": INSTALLER,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, version_numbers())),
        "RUNTIME": RUNTIME_FOLDER,
        "NOTICES": NOTICES,
        "KIBIBYTES": kibibytes(app),
        "COMPRESSOR": "zlib" if quick else "lzma",
        # NSIS for Windows makes only 32-bit installers, and 64-bit Wine runs only 64-bit ones.
        "TARGET": "x86-unicode" if HOST == "windows" else "amd64-unicode",
    }
    defined = (f"-D{name}={value}" for name, value in definitions.items())
    call(makensis, "-WX", "-INPUTCHARSET", "UTF8", *defined, PACKAGING / "windows" / "setup.nsi")
    return INSTALLER


def _check_imports(app: Path) -> None:
    """Wine, and a developer's Windows, both have DLLs that a player's Windows may not."""
    programs = [file for file in app.rglob("*") if file.suffix.lower() in dlls.SUFFIXES]
    if faults := list(dlls.faults(programs)):
        raise Failure("\n".join(["the app would be broken:", *faults]))
    say(f"{len(programs)} programs and libraries find all that they import")


def _freeze_under_wine() -> Path:
    python = wine.windows_python()
    with wine.running(WORK / "wine") as session:
        return freeze("windows", "wine", python, env=session.env | wine.library_path(python))
