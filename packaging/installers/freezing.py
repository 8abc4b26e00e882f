"""Running PyInstaller, in a Python that has the app's packages and nothing else."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from packaging.requirements import Requirement

from installers.contents import TRAINING_DISTRIBUTIONS
from installers.product import BUILD, HOST, NAME, PACKAGING
from installers.tools import call, emptied, say

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
INSTALL = ("install", "--no-deps", "--no-compile")


def read_pins(file: str, markers: Mapping[str, str] | None = None) -> list[str]:
    """Returns the `name==version` lines of a file in `packaging/` that apply to this machine.

    `markers` describe another machine instead, which pip alone can't choose for.
    """
    wanted = map(Requirement, (PACKAGING / file).read_text(encoding="utf-8").splitlines())
    return [f"{pin.name}{pin.specifier}" for pin in wanted if not pin.marker or pin.marker.evaluate(markers)]


def pins(markers: Mapping[str, str] | None = None) -> list[str]:
    """Returns what a build installs: the app's packages, less those for training, and PyInstaller."""
    wanted = (*read_pins("requirements.txt", markers), *read_pins("requirements-build.txt", markers))
    return [pin for pin in wanted if pin.split("==")[0] not in TRAINING_DISTRIBUTIONS]


def is_current(folder: Path, recipe: list[str]) -> bool:
    stamp = folder / "recipe.txt"
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == "\n".join([str(folder), *recipe])


def mark_current(folder: Path, recipe: list[str]) -> None:
    (folder / "recipe.txt").write_text("\n".join([str(folder), *recipe]), encoding="utf-8")


def native_python() -> Path:
    folder, recipe = BUILD / HOST / "python", [sys.version, *pins()]
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not is_current(folder, recipe):
        say("installing the app's packages and PyInstaller")
        call(sys.executable, "-m", "venv", "--without-pip", emptied(folder))
        call(*PIP, "--python", python, *INSTALL, *pins())
        mark_current(folder, recipe)
    return python


def freeze(system: str, *python: str | Path, env: Mapping[str, str] | None = None) -> Path:
    """Returns the app's folder. Paths are relative, so that they mean the same under Wine."""
    call(sys.executable, "-m", "yomiai", "--version")  # a broken checkout freezes without complaint
    say("freezing the app")
    work = BUILD / system
    spec = os.path.relpath(PACKAGING / "yomiai.spec", work)
    # PyInstaller's cache misses a change in what the spec leaves out.
    emptied(work / "analysis")
    emptied(work / "frozen")
    places = ("--workpath", "analysis", "--distpath", "frozen")
    call(*python, "-m", "PyInstaller", "--noconfirm", *places, spec, env=env, cwd=work)
    return work / "frozen" / NAME
