#!/usr/bin/env python3
"""Sets Yomiai up in `.venv` and starts it.

python run.py                     play
python run.py test [PYTEST ARGS]  run every check and test
python run.py test-wine [ARGS]    run the tests with a Windows Python, under Wine
python run.py package [SYSTEM]    build an installer into dist/
python run.py ARGS                the same as `yomiai ARGS`
"""

import hashlib
import os
import platform
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

# This file keeps to the syntax of Python 3.6, so that an old one gets as far as this message.
OLDEST_PYTHON = (3, 11)
if sys.version_info < OLDEST_PYTHON:
    sys.exit("Yomiai needs Python {}.{} or later; this is {}.{}.".format(*OLDEST_PYTHON, *sys.version_info))

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
HEADLESS = {"judge", "advise", "train", "serve", "--version", "--help", "-h"}
# What Qt's X11 plugin, Qt Quick and Qt Multimedia link to, and the typeface.
DISPLAY_PACKAGES = """
    fonts-mplus libdbus-1-3 libegl1 libfontconfig1 libfreetype6 libgl1 libglib2.0-0 libgssapi-krb5-2 libpulse0
    libva-drm2 libx11-xcb1 libxcb-cursor0 libxcb-glx0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1
    libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-util1 libxcb-xfixes0
    libxcb-xkb1 libxkbcommon-x11-0 libxkbcommon0
"""
BIOME = "@biomejs/biome@2.6.11"  # checks the phone page, where Node.js is installed
QML_TYPES = "build/qml-types"
TEST_PACKAGES = """
    at-spi2-core chromium dbus fonts-ipafont-gothic git iproute2 locales python3-pyatspi webkit2gtk-driver
    x11-xkb-utils xauth xdotool xvfb
"""
NEWER_NAMES = {"webkit2gtk-driver": "webkitgtk-webdriver"}  # in later releases of Debian and Ubuntu
MYPY_PLATFORMS = ("linux", "win32", "darwin")
OLDEST_MACOS = 14  # for the PySide6 that Python 3.14 and later need


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def set_up(*command: str | Path) -> bool:
    """Standard input and output are left alone: they may be a conversation with `judge`."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def ask(*command: str | Path) -> str | None:
    """What a command prints, or None if it fails or can't start."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")


def tool(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def system_packages(args: Sequence[str]) -> list[str]:
    if HEADLESS.intersection(args) and args[0] != "test":
        return []
    return DISPLAY_PACKAGES.split() + (TEST_PACKAGES.split() if args and args[0] == "test" else [])


def missing_packages(wanted: Sequence[str]) -> list[str]:
    """Empty on anything but Debian and its relatives."""
    if not wanted or sys.platform != "linux" or not shutil.which("apt-get"):
        return []
    listing = ask("dpkg-query", "-W", "-f", "${db:Status-Status} ${Package}\n") or ""
    installed = {line.split()[1] for line in listing.splitlines() if line.startswith("installed ")}
    # Newer releases add "t64" to some names, and Ubuntu has its own for Chromium. apt takes ours for each.
    return [
        name
        for name in wanted
        if not installed & {name, f"{name}t64", f"{name}-browser", NEWER_NAMES.get(name)}
    ]


def install_packages(wanted: Sequence[str]) -> None:
    missing = missing_packages(wanted)
    if not missing:
        return
    say(f"installing system packages: {' '.join(missing)}")
    install = ["apt-get", "install", "-y", "--no-install-recommends"]
    root = ask("id", "-u") == "0\n"
    if root or (shutil.which("sudo") and set_up("sudo", "true")):
        prefix = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive"]
        set_up(*prefix, "apt-get", "update", "-qq")  # one dead source fails this, yet the rest may serve
        if set_up(*prefix, *install, *missing):
            return
        # apt installs nothing if it doesn't know one name.
        missing = [
            name
            for name in missing
            if not set_up(*prefix, *install, name)
            and not (name in NEWER_NAMES and set_up(*prefix, *install, NEWER_NAMES[name]))
        ]
    if missing:
        command = shlex.join([*install, *missing])
        say(
            f"couldn't install {' '.join(missing)}, so going on without. To do it yourself:\n  sudo {command}"
        )


def fingerprint(pins: Path) -> str:
    return hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def read(stamp: Path) -> str | None:
    return stamp.read_text(encoding="utf-8", errors="replace") if stamp.is_file() else None


def make_venv() -> None:
    """Keeps an existing one, whoever made it, unless it is broken or its scripts point to an old place."""
    home = VENV / "yomiai-home"
    probe = f"import sys, pip; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    if read(home) not in (None, str(ROOT)) or ask(tool("python"), "-c", probe) is None:
        say(f"making a virtual environment in {VENV}")
        if ask(sys.executable, "-c", "import ensurepip") is None:
            install_packages([f"python3.{sys.version_info.minor}-venv"])
        if not set_up(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(f"run.py: couldn't make a virtual environment in {VENV}; the reason is above.")
    if not home.exists():
        home.write_text(str(ROOT), encoding="utf-8")


def check_macos(release: str, processor: str) -> None:
    """Stops, with advice, on a Mac for which this Python's packages have no wheels."""
    if release and sys.version_info >= (3, 14) and int(release.split(".")[0]) < OLDEST_MACOS:
        sys.exit(
            f"run.py: on macOS {release}, use Python 3.11 to 3.13. Later ones need macOS {OLDEST_MACOS}."
        )
    if release and sys.version_info >= (3, 15) and processor == "x86_64":  # zeroconf has none
        sys.exit("run.py: on an Intel Mac, use Python 3.11 to 3.14.")


def install_requirements(*, dev: bool) -> None:
    pins = ROOT / "packaging" / ("requirements-dev.txt" if dev else "requirements.txt")
    stamp = VENV / f"yomiai-{pins.stem}"
    if read(stamp) == fingerprint(pins) and tool("yomiai").exists():
        return
    say(f"installing the packages in {pins.name}; the first time takes a few minutes")
    pip = (tool("python"), "-m", "pip", "install", "--disable-pip-version-check")
    if not (set_up(*pip, "-r", pins) and set_up(*pip, "--quiet", "--no-deps", "-e", ROOT)):
        sys.exit("run.py: couldn't install the Python packages; the reason is above. Run it again to retry.")
    stamp.write_text(fingerprint(pins), encoding="utf-8")


def checks(pytest_args: Sequence[str]) -> list[list[str]]:
    # Relative, since Windows limits a command's length.
    qml = sorted(file.relative_to(ROOT).as_posix() for file in ROOT.glob("resources/qml/**/*.qml"))
    return [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        *(["mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}"] for name in MYPY_PLATFORMS),
        ["lint-imports"],
        *([["python", "scripts/make_qml_types.py", QML_TYPES]] if qml else []),
        *([["pyside6-qmllint", "-W", "0", "-I", "resources/qml", "-I", QML_TYPES, *qml]] if qml else []),
        *([["npx", "--yes", BIOME, "ci"]] if shutil.which("npx") and (ROOT / "biome.json").exists() else []),
        # One more than the cores, since many tests wait on a window or a browser.
        ["pytest", "-n", str(min(4, (os.cpu_count() or 1) + 1)), "--dist", "worksteal", *pytest_args],
    ]


def run_checks(pytest_args: Sequence[str]) -> int:
    """All of them, even after a failure, so that one run shows all there is to fix."""
    failed = []
    for name, *args in checks(pytest_args):
        title = " ".join([name, *args[:1]]).replace("--platform=", "for ").split(" -")[0]
        say(title)
        if subprocess.call([(name == "npx" and shutil.which(name)) or tool(name), *args], cwd=ROOT):
            failed.append(title)
    say(f"FAILED: {', '.join(failed)}" if failed else "all checks passed")
    return 1 if failed else 0


def start(args: Sequence[str]) -> int:
    command = [str(tool("python")), "-P", "-m", "yomiai", *args]
    if os.name != "nt":
        os.execv(command[0], command)  # so that signals reach the app itself
    signal.signal(signal.SIGINT, lambda *_: None)  # the app gets Ctrl-C too, and decides what it means
    return subprocess.call(command)


def run_module(module: str, args: Sequence[str]) -> int:
    """Runs a module of `packaging/`."""
    paths = os.pathsep.join([str(ROOT / "packaging"), str(ROOT)])
    return subprocess.call([tool("python"), "-m", module, *args], env={**os.environ, "PYTHONPATH": paths})


def main(args: Sequence[str]) -> int:
    chores: dict[str, Callable[[Sequence[str]], int]] = {
        "test": run_checks,
        "test-wine": partial(run_module, "installers.wine_tests"),
        "package": partial(run_module, "installers"),
    }
    chore = chores.get(args[0]) if args else None
    try:
        check_macos(platform.mac_ver()[0], platform.machine())
        install_packages(system_packages(args))
        make_venv()
        install_requirements(dev=chore is not None)
        return chore(args[1:]) if chore else start(args)
    except OSError as error:
        say(f"{error}. If this goes on, delete {VENV} and try again.")
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
