"""The .deb, installed on this machine for the length of the check."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.checks import app as checks
from installers.checks.app import App, expect
from installers.display import virtual_display
from installers.linux import installer
from installers.product import RUNTIME_FOLDER
from installers.tools import Failure, call

PLACE = Path("/opt/yomiai")
COMMAND = Path("/usr/bin/yomiai")
DESKTOP_ENTRY = Path("/usr/share/applications/yomiai.desktop")


def _user() -> str:
    return call("id", "-u").strip()


def _as_root(*command: str | Path) -> None:
    call(*([] if _user() == "0" else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", *command)


def _install() -> None:
    _as_root("apt-get", "install", "-y", "--reinstall", "--no-install-recommends", installer())


def check(screenshots: Path) -> None:
    if PLACE.exists():
        raise Failure(f"{PLACE} exists, and the check would remove it. First: sudo apt-get remove yomiai")
    with TemporaryDirectory(prefix="yomiai-") as home, virtual_display() as display:
        env = {"HOME": home, "PATH": home, "DISPLAY": display, "LANG": "C.UTF-8"}  # no Python on that path
        env |= {name: os.environ[name] for name in ("SPEECHD_ADDRESS",) if name in os.environ}
        app = App([COMMAND], env, PLACE / RUNTIME_FOLDER, Path(home, ".local/share/Yomiai"))
        _install()
        try:
            saves = _use(app, screenshots)
        finally:
            _as_root("dpkg", "--purge", "yomiai")
        expect(not any(map(os.path.lexists, (PLACE, COMMAND, DESKTOP_ENTRY))), "uninstalling removes it")
        expect(app.saves() == saves, "the saves remain")


def _use(app: App, screenshots: Path) -> dict[str, bytes]:
    expect(DESKTOP_ENTRY.is_file(), "it installs, with a desktop entry")
    checks.check_contents(app)
    checks.check_upgrade(app)
    checks.check_commands(app)
    checks.check_league(app, screenshots, str(screenshots))
    checks.check_self_test(app, screenshots, str(screenshots))
    checks.check_hosting(app, screenshots)
    _as_root("chown", _user(), checks.main_screen(app))
    checks.check_broken_start(app, screenshots)
    saves = app.saves()
    _install()
    expect(checks.is_mended(app) and app.saves() == saves, "installing again mends it, and keeps the saves")
    return saves
