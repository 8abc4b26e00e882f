"""The .deb, installed for the length of the check: on this machine, or in a bare Debian."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from installers import bare
from installers.checks import app as checks
from installers.checks.app import App, expect
from installers.display import virtual_display
from installers.linux import installer
from installers.product import DIST, RUNTIME_FOLDER
from installers.tools import Failure, call

PLACE = "opt/yomiai"
COMMAND = "usr/bin/yomiai"
DESKTOP_ENTRY = "usr/share/applications/yomiai.desktop"


def check(screenshots: Path) -> None:
    if Path("/", PLACE).exists():
        raise Failure(f"/{PLACE} exists, and the check would remove it. First: sudo apt-get remove yomiai")
    with TemporaryDirectory(prefix="yomiai-") as home:
        _check(Path("/"), [], Path(home), screenshots)


def check_bare(screenshots: Path) -> None:
    """The app gets only the packages that it asks for. The display and the browser stay outside."""
    root = bare.new_system("player")
    with TemporaryDirectory(prefix="yomiai-") as home:
        _check(root, bare.inside(root, [DIST, screenshots, Path(home)]), Path(home), screenshots)


def _check(root: Path, enter: Sequence[str], home: Path, screenshots: Path) -> None:
    user = call("id", "-u").strip()
    as_root = (*([] if user == "0" else ["sudo"]), *enter, "env", "DEBIAN_FRONTEND=noninteractive")
    apt = (*as_root, "apt-get", "install", "-y", "--reinstall", "--no-install-recommends")
    install = (*apt, str(installer()))
    if voice := shutil.which("spd-say"):
        (home / "spd-say").symlink_to(voice)
    with virtual_display() as display:
        env = {"HOME": str(home), "PATH": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}  # with no Python
        env |= {name: os.environ[name] for name in ("SPEECHD_ADDRESS",) if name in os.environ}
        app = App([*enter, f"/{COMMAND}"], env, root / PLACE / RUNTIME_FOLDER, home / ".local/share/Yomiai")
        call(*install)
        try:
            expect((root / DESKTOP_ENTRY).is_file(), "it installs, with a desktop entry")
            _use(app, screenshots)
            call(*as_root, "chown", user, "/" / checks.main_screen(app).relative_to(root))
            checks.check_broken_start(app, screenshots)
            saves = app.saves()
            call(*install)
            mended = checks.is_mended(app) and app.saves() == saves
            expect(mended, "installing again mends it, and keeps the saves")
        finally:
            call(*as_root, "dpkg", "--purge", "yomiai")
    left = [name for name in (PLACE, COMMAND, DESKTOP_ENTRY) if os.path.lexists(root / name)]
    expect(not left, "uninstalling removes it")
    expect(app.saves() == saves, "the saves remain")


def _use(app: App, screenshots: Path) -> None:
    checks.check_contents(app)
    checks.check_upgrade(app)
    checks.check_commands(app)
    checks.check_league(app, screenshots, str(screenshots))
    checks.check_self_test(app, screenshots, str(screenshots))
    checks.check_hosting(app, screenshots)
    checks.check_crash(app, screenshots)
