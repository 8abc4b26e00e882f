"""The Debian package."""

import os
import sys
from pathlib import Path

from installers import icons
from installers.freezing import freeze, native_python
from installers.product import BUILD, DIST, NAME, NOTICES, RUNTIME_FOLDER, SUMMARY, SUMMARY_JA, VERSION
from installers.tools import call, emptied, kibibytes, require, say

# The build must find every library that the plugins link to, in order to name its package.
PACKAGES = ["binutils", "dpkg-dev", "libwayland-client0", "libwayland-cursor0", "libwayland-egl1"]
if sys.base_prefix == "/usr":  # PyInstaller needs Python as a library, which Debian packages apart
    PACKAGES.append(f"libpython3.{sys.version_info.minor}")
WORK = BUILD / "linux"
# Libraries that come with debugging symbols. Not numpy's, which strip breaks, or zeroconf's, which we ship
# unmodified.
WITH_SYMBOLS = (
    "libpython*",
    "**/lib-dynload/*.so",
    *(f"{package}/**/*.so" for package in ("aiohttp", "frozenlist", "multidict", "propcache", "yarl")),
)
DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment={SUMMARY}
Comment[ja]={SUMMARY_JA}
Exec=/opt/yomiai/yomiai
Icon=yomiai
Terminal=false
Categories=Game;BoardGame;
StartupWMClass={NAME}
"""
CONTROL = """\
Package: yomiai
Version: {version}
Architecture: {architecture}
Maintainer: {name}
Installed-Size: {size}
Depends: {depends}
Suggests: fonts-noto-cjk, speech-dispatcher
Section: games
Priority: optional
Description: {summary}
 Play against trained bots, or host a table that the family joins from
 their phones' browsers.
"""


def installer() -> Path:
    return DIST / f"yomiai_{VERSION}_{_architecture()}.deb"


def _architecture() -> str:
    return call("dpkg", "--print-architecture").strip()


def build(*, quick: bool) -> Path:
    for tool in ("dpkg-deb", "dpkg-shlibdeps"):
        require(tool, "A .deb is built on Debian or one of its relatives, with dpkg-dev.")
    os.umask(0o022)
    tree = emptied(WORK / "debian" / "yomiai")
    app = tree / "opt" / "yomiai"
    app.parent.mkdir()
    freeze("linux", native_python()).rename(app)
    _strip_symbols(app / RUNTIME_FOLDER)
    files = {
        "usr/share/applications/yomiai.desktop": DESKTOP_ENTRY.encode(),
        "usr/share/icons/hicolor/scalable/apps/yomiai.svg": icons.LOGO.read_bytes(),
        "usr/share/icons/hicolor/256x256/apps/yomiai.png": icons.png(256),
        "usr/share/doc/yomiai/copyright": (app / RUNTIME_FOLDER / NOTICES).read_bytes(),
    }
    for name, content in files.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_bytes(content)
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / "yomiai").symlink_to("/opt/yomiai/yomiai")
    (tree / "DEBIAN").mkdir()
    control = CONTROL.format(
        name=NAME,
        version=VERSION,
        architecture=_architecture(),
        size=kibibytes(tree),
        depends=_linked_packages(app),
        summary=SUMMARY,
    )
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    say("compressing the package")
    compression = ("-Zgzip", "-z1") if quick else ("-Zxz", "-z9")
    call("dpkg-deb", "--root-owner-group", *compression, "--build", tree, installer())
    return installer()


def _strip_symbols(runtime: Path) -> None:
    files = [file for pattern in WITH_SYMBOLS for file in runtime.glob(pattern)]
    call("strip", "--strip-unneeded", *files)


def _linked_packages(app: Path) -> str:
    say("finding the packages that it depends on")
    libraries = [file for file in app.rglob("*.so*") if not file.is_symlink()]
    (WORK / "debian" / "control").write_text("Source: yomiai\n", encoding="utf-8")  # the tool insists on one
    private = (
        f"-l{folder}" for folder in sorted({file.parent for file in libraries if file.name[:3] == "lib"})
    )
    answer = call("dpkg-shlibdeps", "-O", "--warnings=0", *private, app / "yomiai", *libraries, cwd=WORK)
    return answer.strip().removeprefix("shlibs:Depends=")
