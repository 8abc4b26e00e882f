"""Windows on Linux: a Wine prefix with a display of its own, and a Windows Python to freeze."""

import json
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installers.display import virtual_display
from installers.freezing import INSTALL, PIP, is_current, mark_current, pins
from installers.notices import RUNTIME_LICENCES
from installers.product import BUILD, PACKAGING
from installers.tools import call, clean_environment, emptied, require, say

PACKAGES = ("binutils", "wine", "wine64", "xvfb", "fonts-liberation")
PYTHON = BUILD / "windows" / "python"
PYTHON_VERSION = "3.11"  # 3.12 crashes on importing aiohttp under Wine 8
MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": PYTHON_VERSION,
    "python_full_version": f"{PYTHON_VERSION}.0",
}
_NOT_SHIPPED = (
    "python",
    "pip",
    "setuptools",
    "wheel",
    "packaging",
    "tk",
    "tzdata",
    "ca-certificates",
    "ucrt",
)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def windows_python(folder: Path = PYTHON, packages: Sequence[str] = ()) -> Path:
    """Returns a `python.exe` that has these pinned packages, or by default those of a build."""
    packages = packages or pins(MARKERS)
    recipe = [PYTHON_VERSION, *packages]
    if not is_current(folder, recipe):
        micromamba = require("micromamba", "It fetches a Windows Python: see mamba.readthedocs.io.")
        say(f"installing a Windows Python and {len(packages)} packages")
        emptied(folder).rmdir()
        source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
        call(micromamba, "create", "-y", "-p", folder, *source, f"python={PYTHON_VERSION}")
        for misplaced in ("lib", "bin"):  # laid out for Linux, and Wine would take "lib" for "Lib"
            shutil.rmtree(folder / misplaced, ignore_errors=True)
        _keep_licences(folder)
        wheels = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:")
        call(*PIP, *INSTALL, *wheels, "--target", folder / "Lib" / "site-packages", *packages)
        mark_current(folder, recipe)
    return folder / "python.exe"


def library_path(python: Path) -> dict[str, str]:
    """Returns the variable by which this Python finds the DLLs that micromamba put beside it."""
    return {"WINEPATH": ";".join(map(windows_path, (python.parent, python.parent / "Library" / "bin")))}


def _keep_licences(folder: Path) -> None:
    for record in (folder / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if package["name"] not in _NOT_SHIPPED and licences.is_dir():
            shutil.copytree(licences, folder / RUNTIME_LICENCES / f"{package['name']} {package['version']}")


@dataclass(frozen=True)
class Wine:
    prefix: Path
    env: dict[str, str]

    def call(self, *command: str | Path, send: str = "", timeout: float = 600) -> str:
        return call("wine", *command, env=self.env, send=send, timeout=timeout)

    def boot(self) -> None:
        """Wine's services would hold the pipes of whichever program started them, so they get none."""
        quiet = subprocess.DEVNULL
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            subprocess.run(command, env=self.env, stdin=quiet, stdout=quiet, stderr=quiet, check=True)

    def imitate_windows_10(self, python: Path) -> None:
        self.call("winecfg", "-v", "win10")
        system = self.prefix / "drive_c" / "windows" / "system32"
        (system / "ucrtbase.dll").unlink()
        shutil.copy(python / "ucrtbase.dll", system)  # numpy crashes on Wine's own
        if not (library := system / "bcryptprimitives.dll").exists():
            exports = PACKAGING / "windows" / "bcryptprimitives.def"
            call("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports)

    def stop(self) -> None:
        """Ends every program in this prefix, and no other."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.env, check=False)


@contextmanager
def running(prefix: Path, python: Path = PYTHON) -> Iterator[Wine]:
    for tool in ("wine", "wineserver"):
        require(tool, "Install Wine, or build on Windows.")
    prefix.mkdir(parents=True, exist_ok=True)
    with virtual_display() as display:
        settings = {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # Wine has no voice, and asking its speech library for one never returns.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=;winemenubuilder.exe,windows.media.speech=d",
        }
        wine = Wine(prefix, clean_environment() | settings)
        try:
            wine.boot()
            if not is_current(prefix, []):
                wine.imitate_windows_10(python)
                mark_current(prefix, [])
            yield wine
        finally:
            wine.stop()
