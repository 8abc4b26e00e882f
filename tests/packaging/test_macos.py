"""What can be known of the macOS build without a Mac. Apple's tools are stood in for."""

import json
import plistlib
import runpy
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from PySide6.QtGui import QImageReader

from installers import freezing, icons, macos, notices, product, qt
from installers.tools import Failure
from yomiai.core.text import LANGUAGES
from yomiai.host.network.discovery import SERVICE

CREDENTIALS = {
    "MACOS_SIGNING_IDENTITY": "identity",
    "APPLE_ID": "id",
    "APPLE_TEAM_ID": "team",
    "APPLE_APP_PASSWORD": "password",
}


def test_the_plist_declares_the_service_that_tables_announce():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    assert [f"{service}.local." for service in plist["NSBonjourServices"]] == [SERVICE]
    assert plist["NSLocalNetworkUsageDescription"]
    assert tuple(plist["CFBundleLocalizations"]) == LANGUAGES


@pytest.mark.parametrize(
    ("draw", "sizes"), [(icons.icns, {32, 64, 128, 256, 512, 1024}), (icons.ico, {16, 24, 32, 48, 64, 256})]
)
def test_qts_own_readers_find_the_logo_in_the_icons(qapp, tmp_path, draw, sizes):
    file = tmp_path / f"icon.{draw.__name__}"
    file.write_bytes(draw())
    reader, found = QImageReader(str(file)), set()
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        image = reader.read()
        middle = image.width() // 2
        assert image.pixelColor(0, 0).alpha() < 128 < image.pixelColor(middle, middle).alpha()
        found.add(image.width())
    assert found == sizes


def test_the_recipe_signs_the_program_and_wraps_it_in_an_app(monkeypatch, tmp_path):
    monkeypatch.setattr(product, "HOST", "macos")
    monkeypatch.setattr(product, "BUILD", tmp_path)
    monkeypatch.setattr(notices, "write", lambda folder: folder / product.NOTICES)
    monkeypatch.setattr(qt, "plugins_and_qml", lambda *_: ([], []))
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("MACOS_SIGNING_IDENTITY", "identity")
    steps = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    runpy.run_path(product.PACKAGING / "yomiai.spec", {"SPECPATH": str(product.PACKAGING), **steps})
    program, app = steps["EXE"].call_args, steps["BUNDLE"].call_args
    # PyInstaller's bootloader finds an app's files only in their usual place.
    assert program.kwargs["codesign_identity"] == "identity" and "contents_directory" not in program.kwargs
    assert app.args == (steps["COLLECT"].return_value,) and app.kwargs["name"] == "Yomiai.app"
    assert app.kwargs["info_plist"]["LSMinimumSystemVersion"] == macos.OLDEST_MACOS


@pytest.fixture
def build(monkeypatch, tmp_path):
    def steps(**environment):
        commands = []
        for name in CREDENTIALS:
            monkeypatch.setenv(name, environment.get(name, ""))
        monkeypatch.setattr(macos, "WORK", tmp_path)
        monkeypatch.setattr(macos, "require", lambda *_: "")
        monkeypatch.setattr(macos, "call", lambda *command: commands.append(" ".join(map(str, command[:3]))))
        monkeypatch.setattr(icons, "icns", bytes)
        monkeypatch.setattr(freezing, "native_python", lambda: "python")
        monkeypatch.setattr(freezing, "freeze", lambda *_: tmp_path / "Yomiai")
        macos.build(quick=False)
        return commands[1:]

    return steps


def test_without_credentials_the_image_holds_the_app_beside_applications(build, tmp_path):
    assert build() == ["python -m dmgbuild"]
    settings = json.loads((tmp_path / "image.json").read_bytes())
    app, link, *_ = settings["contents"]
    assert (Path(app["path"]).name, link["type"], link["path"]) == ("Yomiai.app", "link", "/Applications")
    assert Path(settings["icon"]).exists()
    window, half = settings["window"]["size"], settings["icon-size"] / 2
    assert all(
        i["x"] + half < window["width"] and i["y"] + half < window["height"] for i in settings["contents"]
    )


def test_with_credentials_the_image_is_signed_notarised_and_stapled(build):
    assert build(**CREDENTIALS)[1:] == [
        "codesign --sign identity",
        "xcrun notarytool submit",
        "xcrun stapler staple",
    ]


def test_half_the_credentials_stop_the_build(build):
    with pytest.raises(Failure, match="APPLE_APP_PASSWORD, MACOS_SIGNING_IDENTITY"):
        build(APPLE_ID="id", APPLE_TEAM_ID="team")
