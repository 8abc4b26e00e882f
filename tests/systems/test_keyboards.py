"""H and P on a keyboard with no Latin letters, where each system numbers the keys in its own way."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtQml import QJSEngine

from yomiai.core.paths import RESOURCES

CYRILLIC_ER = 0x420  # on the key that is H in Latin


@pytest.mark.parametrize(
    ("system", "scan_code", "is_h"),
    [
        ("windows", 0x23, True),  # scan code set 1
        ("windows", 0x2B, False),
        ("linux", 0x2B, True),  # X11 and Wayland add 8
        ("linux", 0x23, False),
        ("osx", 0, False),  # Qt gives no scan code there
    ],
)
def test_the_hint_key_is_found_by_its_place(qapp, system, scan_code, is_h):
    """QML's `Qt.platform` can't be replaced, so the function runs in a plain engine beside a stand-in."""
    source = (RESOURCES / "qml" / "Yomiai" / "App.qml").read_text(encoding="utf-8")
    body = re.search(r"function isLetter\(.*?\{\n(.*?)\n    \}", source, re.DOTALL)[1]
    qt = f"{{ platform: {{ os: '{system}' }}, Key_Escape: {Qt.Key.Key_Escape.value} }}"
    event = f"{{ key: {CYRILLIC_ER}, nativeScanCode: {scan_code} }}"
    engine = QJSEngine()
    assert engine.evaluate(f"((Qt, event, letter) => {{ {body} }})({qt}, {event}, 'H')").toVariant() is is_h
