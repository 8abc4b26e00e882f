"""The checks of what a Mac's and Windows' libraries link to, on small files made here."""

import re
import struct
from pathlib import Path

import pip
import pytest

from installers import dlls, freezing, qt, rehearsal
from installers.tools import Failure

ARM64, LC_LOAD_DYLIB, LC_RPATH, LC_BUILD_VERSION = 0x0100000C, 0xC, 0x8000001C, 0x32


def dylib(path, *links, macos=12):
    def named(command, name, *fields):
        start, text = 12 + 4 * len(fields), name.encode() + b"\0"
        text += bytes(-(start + len(text)) % 8)
        return struct.pack(f"<{3 + len(fields)}I", command, start + len(text), start, *fields) + text

    commands = [struct.pack("<6I", LC_BUILD_VERSION, 24, 1, macos << 16, 0, 0)]
    commands += [
        named(LC_RPATH, "@loader_path/lib"),
        *(named(LC_LOAD_DYLIB, link, 0, 0, 0) for link in links),
    ]
    body = b"".join(commands)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(struct.pack("<8I", 0xFEEDFACF, ARM64, 0, 6, len(commands), len(body), 0, 0) + body)
    return path.resolve()


def test_links_are_followed_and_a_qt_module_brings_the_modules_under_it(tmp_path):
    files = [
        dylib(tmp_path / "QtGui.abi3.so", "@rpath/QtCore", "/usr/lib/libc++.1.dylib"),
        dylib(tmp_path / "lib" / "QtCore", "/System/Library/Frameworks/AppKit.framework/AppKit"),
        dylib(tmp_path / "QtCore.abi3.so", "@loader_path/lib/QtCore", macos=14),
    ]
    dylib(tmp_path / "lib" / "QtPdf")
    found = rehearsal.with_links(files[:1], "arm64")
    assert set(found) == set(files) and list(rehearsal.faults(found)) == []


@pytest.mark.parametrize(
    ("links", "macos", "fault"),
    [
        (["@rpath/QtGone"], 12, "links to @rpath/QtGone, which is neither shipped nor the system's"),
        (["/opt/homebrew/lib/libssl.dylib"], 12, "links to /opt/homebrew"),
        ([], 99, "needs macOS 99.0, and we claim"),
    ],
)
def test_a_fault_deep_in_the_links_is_found(tmp_path, links, macos, fault):
    dylib(tmp_path / "lib" / "deep", *links, macos=macos)
    [found] = rehearsal.faults(rehearsal.with_links([dylib(tmp_path / "top", "@rpath/deep")], "arm64"))
    assert "deep " + fault in found


def test_a_library_for_the_other_processor_is_a_fault(tmp_path):
    with pytest.raises(Failure, match="no code for x86_64"):
        rehearsal.with_links([dylib(tmp_path / "top")], "x86_64")


def test_a_mac_build_has_its_voice_or_fails(tmp_path):
    for name in (
        "platforms/libqcocoa",
        "platforms/libqoffscreen",
        "imageformats/libqsvg",
        "iconengines/libqsvgicon",
        "texttospeech/libqtexttospeech_mock",
        "texttospeech/libqtexttospeech_speechdarwin",
    ):
        (file := tmp_path / "plugins" / f"{name}.dylib").parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    assert file in list(qt.plugin_files(tmp_path, "macos"))
    file.unlink()
    with pytest.raises(Failure, match=r"needs Qt's plugin texttospeech/.* has libqtexttospeech_mock"):
        list(qt.plugin_files(tmp_path, "macos"))


def test_the_rehearsal_sees_the_qt_modules_that_are_imported_late():
    assert {"QtQuick", "QtTextToSpeech", "QtMultimedia", "QtWidgets"} < rehearsal.qt_modules()


@pytest.mark.parametrize("processor", rehearsal.PROCESSORS)
def test_each_mac_gets_one_pin_of_each_package(processor):
    names = [pin.split("==")[0] for pin in freezing.pins(rehearsal.markers(processor))]
    assert len(names) == len(set(names)) and {"zeroconf", "appnope", "dmgbuild"} < set(names)


def test_a_real_programs_imports_must_be_shipped_or_part_of_windows(monkeypatch):
    program = Path(pip.__file__).parent / "_vendor" / "distlib" / "t64.exe"
    assert list(dlls.faults([program])) == []
    monkeypatch.setattr(dlls, "_SYSTEM", re.compile(r"kernel32\.dll"))
    [fault] = dlls.faults([program])
    assert fault.endswith("imports shlwapi.dll, which is neither shipped nor part of Windows")


def test_every_copy_of_visual_cpps_runtime_must_be_new_enough(monkeypatch):
    qt_core, new, old = Path("Qt6Core.dll"), Path("PySide6/MSVCP140.dll"), Path("msvcp140.dll")
    monkeypatch.setattr(
        dlls, "imports", lambda file: {"msvcp140.dll": {b"a", b"b"}} if file == qt_core else {}
    )
    monkeypatch.setattr(dlls, "exports", {new: {b"a", b"b"}, old: {b"a"}}.get)
    assert list(dlls.faults([qt_core, new])) == []
    assert list(dlls.faults([qt_core, new, old])) == [
        "Qt6Core.dll imports b, which msvcp140.dll is too old to have"
    ]
