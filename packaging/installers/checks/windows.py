"""The setup program, in a new Wine prefix."""

import getpass
import struct
from pathlib import Path
from tempfile import TemporaryDirectory

from installers import wine
from installers.checks import app as checks
from installers.checks.app import App, eventually, expect
from installers.product import NAME, RUNTIME_FOLDER, VERSION
from installers.tools import Failure
from installers.windows import INSTALLER
from yomiai.protocol import LOOPBACK

FOLDER = "読み合い games"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"
WINDOWED_SUBSYSTEM = 2


def check(screenshots: Path) -> None:
    wine.windows_python()
    with TemporaryDirectory(prefix="yomiai-wine-") as prefix, wine.running(Path(prefix)) as session:
        drive = session.prefix / "drive_c"
        place, app_data = drive / FOLDER, drive / "users" / getpass.getuser() / "AppData"
        shortcut = app_data / "Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"
        program = place / f"{NAME}.exe"
        # Direct3D stalls under Wine, which hands on Qt's variables only with this prefix.
        env = session.env | {"WINEQSG_RHI_BACKEND": "opengl", "QSG_RHI_BACKEND": "opengl"}
        app = App(["wine", program], env, place / RUNTIME_FOLDER, app_data / "Local" / NAME)

        # NSIS wants /D unquoted, and Wine would quote an argument that has a space.
        session.call(INSTALLER, "/S", *f"/D=C:\\{FOLDER}".split())
        expect(
            program.is_file() and shortcut.is_file(), f"it installs to C:\\{FOLDER}, with a Start-menu entry"
        )
        expect(VERSION in session.call("reg", "query", ENTRY, "/s"), "it is listed among the installed apps")
        _check_program(program.read_bytes())
        checks.check_contents(app)
        checks.check_upgrade(app)
        checks.check_commands(app)
        checks.check_league(app, screenshots, wine.windows_path(screenshots))
        checks.check_self_test(app, screenshots, wine.windows_path(screenshots))
        checks.check_hosting(app, screenshots)
        checks.check_crash(app, screenshots)
        _check_double_click(session, app, program, screenshots)
        checks.check_broken_start(app, screenshots)

        saves = app.saves()
        stale, foreign = app.runtime / "stale.dll", place / "not ours.txt"
        for file in (stale, foreign):
            file.touch()
        session.call(INSTALLER, "/S")  # it must remember the folder
        mended = checks.is_mended(app) and not stale.exists()
        expect(mended and app.saves() == saves, "installing again replaces it, and keeps the saves")

        session.call(place / "Uninstall.exe", "/S")  # returns at once: a copy of it does the work
        expect(
            eventually(lambda: list(place.iterdir()) == [foreign]), "uninstalling removes only its own files"
        )
        unlisted = eventually(
            lambda: NAME not in session.call("reg", "query", ENTRY.rpartition("\\")[0], "/s")
        )
        expect(unlisted and not shortcut.exists(), "its entries are gone")
        expect(app.saves() == saves, "the saves remain")


def _check_program(image: bytes) -> None:
    (header,) = struct.unpack_from("<I", image, 0x3C)
    (subsystem,) = struct.unpack_from("<H", image, header + 0x5C)
    expect(subsystem == WINDOWED_SUBSYSTEM, "it opens no console")
    expect(f"ProductVersion\0{VERSION}".encode("utf-16-le") in image, "it carries its version")


def _check_double_click(session: wine.Wine, app: App, program: Path, screenshots: Path) -> None:
    """`start` gives it no standard streams, as Explorer doesn't."""
    opener = App(["wine", "start", "/wait", wine.windows_path(program)], app.env, app.runtime, app.data)
    expect(opener.call("--help") == "", "a command works with no standard streams")
    with opener.started("--bind", LOOPBACK):
        expect(checks.shows_window(app), "it opens its window with no standard streams")
        checks.photograph(app, screenshots / "opened.png")
        try:
            session.call(INSTALLER, "/S")
        except Failure:
            refused = True
        else:
            refused = False
        expect(refused and checks.is_mended(app), "the installer leaves a running copy alone")
        session.call("taskkill", "/f", "/im", program.name)
