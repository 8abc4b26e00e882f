import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtQml import QQmlEngine

from yomiai.catalog import GAMES
from yomiai.desktop import self_test
from yomiai.desktop.models import sounds, voice


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="Xvfb is not installed")
def test_the_self_test_plays_every_game_in_a_real_window(tmp_path):
    command = [
        "xvfb-run",
        "-a",
        sys.executable,
        "-m",
        "yomiai",
        "--self-test",
        "--screenshots",
        tmp_path / "shots",
    ]
    env = os.environ | {"QT_QPA_PLATFORM": "xcb", "QT_QUICK_BACKEND": "software"}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Self-test passed."), (
        done.stdout + done.stderr
    )
    stages = {
        f"{language}-{game}-{stage}"
        for language in ("en", "ja")
        for game in GAMES
        for stage in ("choose", "podium")
    }
    assert stages <= {shot.stem for shot in (tmp_path / "shots").glob("*.png")}
    assert not (tmp_path / "data").exists()


def test_the_self_test_passes_in_one_language(qapp, monkeypatch, capsys):
    monkeypatch.setattr(voice, "ENGINE", "mock")
    monkeypatch.setattr(self_test, "LANGUAGES", ("ja",))
    assert self_test.self_test(None) == 0, capsys.readouterr().out


def test_a_qml_warning_fails_the_self_test(qapp, monkeypatch, capsys):
    async def warn(robot, *_):
        robot.desktop.warnings.append("Main.qml:1: something is null")

    for part in ("_visit_menus", "_play", "_host", "_read_aloud", "_practise"):
        monkeypatch.setattr(self_test, part, warn)
    assert self_test.self_test(None) == 1
    assert "something is null" in capsys.readouterr().out


def test_without_sound_libraries_there_is_silence(qapp, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    engine = QQmlEngine()
    speaker = sounds.Sounds(engine)
    speaker.play("coin", 100)
    assert speaker.children() == []
