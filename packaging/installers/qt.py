"""The parts of Qt to ship. PyInstaller's own hooks would take every plugin and QML module that there is."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from installers.product import HOST
from installers.tools import Failure

# Each is "kind/name", without "lib" or a suffix. A build fails if one matches no file.
_EVERYWHERE = ("platforms/qoffscreen", "imageformats/qsvg", "iconengines/qsvgicon")
PLUGINS = {
    "windows": (*_EVERYWHERE, "platforms/qwindows", "texttospeech/*_winrt", "texttospeech/*_sapi"),
    "macos": (*_EVERYWHERE, "platforms/qcocoa", "texttospeech/*_speechdarwin"),
    "linux": (
        *_EVERYWHERE,
        "platforms/qxcb",
        "platforms/qwayland*",
        "platforminputcontexts/compose*",
        "platforminputcontexts/ibus*",
        "platformthemes/qxdgdesktopportal",
        "xcbglintegrations/*",
        "wayland-decoration-client/*",
        "wayland-graphics-integration-client/qt-plugin-wayland-egl",
        "wayland-shell-integration/xdg-shell",
    ),
}
_LIBRARIES = (".so", ".dll", ".dylib")
_IMPORT = re.compile(r"^\s*\.?import\s+(Qt[\w.]*)", re.MULTILINE)
_QMLDIR_NEEDS = re.compile(r"^(?:depends|import|default import)\s+(Qt[\w.]*)", re.MULTILINE)
_HOOK = """\
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports = add_qt6_dependencies(__file__)[0]
"""

Files = list[tuple[str, str]]  # each file, and its folder in the app


def installed() -> Path:
    spec = find_spec("PySide6")
    assert spec and spec.origin
    return inside(Path(spec.origin).parent)


def inside(package: Path) -> Path:
    """The folder of this copy of PySide6 that holds `plugins` and `qml`."""
    return package / "Qt" if (package / "Qt" / "plugins").is_dir() else package


def _imports(files: Iterable[Path]) -> set[str]:
    return {name for file in files for name in _IMPORT.findall(file.read_text(encoding="utf-8"))}


def imported_by(screens: Path) -> set[str]:
    return _imports(screens.rglob("*.qml"))


def _module_files(folder: Path) -> Iterator[Path]:
    """Not those of modules inside it, of other styles ("+Fusion"), or for Qt's design tools."""
    for path in sorted(folder.iterdir()):
        if path.is_file():
            if path.suffix != ".qmltypes":
                yield path
        elif not ((path / "qmldir").exists() or path.name.startswith("+") or path.name == "designer"):
            yield from _module_files(path)


def qml_files(qml: Path, imports: Iterable[str]) -> list[Path]:
    """Those of these modules, and of all that they need in turn."""
    found: dict[str, list[Path]] = {}
    wanted = set(imports)
    while missing := wanted - found.keys():
        module = min(missing)
        folder = qml.joinpath(*module.split("."))
        if not (folder / "qmldir").is_file():
            raise Failure(f"the screens need the QML module {module}, which {qml} lacks")
        found[module] = list(_module_files(folder))
        wanted.update(_QMLDIR_NEEDS.findall((folder / "qmldir").read_text(encoding="utf-8")))
        wanted.update(_imports(file for file in found[module] if file.suffix == ".qml"))
    return [file for files in found.values() for file in files]


def plugin_files(qt: Path, system: str) -> Iterator[Path]:
    for plugin in PLUGINS[system]:
        kind, pattern = plugin.split("/")
        offered = sorted((qt / "plugins" / kind).glob("*"))
        found = [file for file in offered if fnmatch(file.stem.removeprefix("lib"), pattern)]
        if not found:
            names = ", ".join(file.name for file in offered) or "none"
            raise Failure(f"the app needs Qt's plugin {plugin}. Of that kind, {qt} has {names}")
        yield from found


def plugins_and_qml(qt: Path, imports: Iterable[str], system: str = HOST) -> tuple[Files, Files]:
    """Libraries, then other files. PyInstaller adds the libraries that they link to."""
    site = qt.parents[1] if qt.name == "Qt" else qt.parent
    binaries: Files = []
    data: Files = []
    for file in (*plugin_files(qt, system), *qml_files(qt / "qml", imports)):
        (binaries if file.suffix in _LIBRARIES else data).append(
            (str(file), str(file.parent.relative_to(site)))
        )
    return binaries, data


def write_hooks(folder: Path) -> Path:
    """Stand-ins for PyInstaller's, which keep only the imports between Qt's Python modules."""
    folder.mkdir(parents=True, exist_ok=True)
    package = installed().parent if installed().name == "Qt" else installed()
    for stub in package.glob("Qt*.pyi"):
        (folder / f"hook-PySide6.{stub.stem}.py").write_text(_HOOK, encoding="utf-8")
    return folder
