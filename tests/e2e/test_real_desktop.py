"""The app under X, in a Turkish locale, with a Russian keyboard, and through a screen reader's eyes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from installers.display import virtual_display

SYSTEM_PYTHON = "/usr/bin/python3"
TOOLS = ("Xvfb", "dbus-run-session", "localedef", "setxkbmap", "xdotool")
# For each game: the button that starts it, then each that begins a choice, with those that finish it.
PLAYS = {
    "Play Fugu: Beauty Contest": {"More": ["Write it"]},
    "Play Fugu: Dancing Culprit": {"Victim": ["Point at it"]},
    "Play Onigiri: Banzuke Sumo": {"Fight!": []},
}


def has_tools():
    return all(map(shutil.which, TOOLS)) and not subprocess.call([SYSTEM_PYTHON, "-c", "import pyatspi"])


@pytest.mark.slow
@pytest.mark.skipif(not has_tools(), reason="needs X and AT-SPI")
@pytest.mark.timeout(240)
def test_each_game_is_played_from_the_accessibility_tree(tmp_path):
    subprocess.run(["localedef", "-i", "tr_TR", "-f", "UTF-8", tmp_path / "tr_TR.UTF-8"], check=True)
    settings = {"LOCPATH": str(tmp_path), "LC_ALL": "tr_TR.UTF-8", "XDG_RUNTIME_DIR": str(tmp_path)}
    settings |= {
        "QT_QPA_PLATFORM": "xcb",
        "QT_QUICK_BACKEND": "software",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
    }
    reader = [SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py"), json.dumps(PLAYS)]
    with virtual_display() as display:
        variables = os.environ | settings | {"DISPLAY": display}
        subprocess.run(["setxkbmap", "ru"], env=variables, check=True)
        command = ["dbus-run-session", *reader, sys.executable, "-m", "yomiai", "--bind", "127.0.0.1"]
        done = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-3000:]
    heard = "\n".join(json.loads(done.stdout.splitlines()[-1]))
    for words in ("Your turn.", "nearest", "Your card: ", "wins"):
        assert words in heard
    assert not (tmp_path / "data" / "errors.log").exists()
