"""Home is drawn first, as it was left, and the rest is loaded behind it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from installers.display import virtual_display
from tests.desktop.support import context, in_qt, opened
from yomiai.catalog import host_context
from yomiai.desktop.loop import run_with_qt
from yomiai.desktop.startup_window import first_home
from yomiai.services.home import summarise
from yomiai.services.workspace import Workspace


async def visit(folder):
    async with opened(folder, name="Hana", language="en"):
        pass


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs X")
@pytest.mark.parametrize("returning", [True, False])
def test_home_is_drawn_before_the_games_load_and_an_early_click_counts(qapp, tmp_path, returning):
    if returning:
        run_with_qt(visit(tmp_path / "data"))
    settings = {"QT_QPA_PLATFORM": "xcb", "QT_QUICK_BACKEND": "software", "QML_DISABLE_DISK_CACHE": "1"}
    with virtual_display() as display:
        done = subprocess.run(
            [sys.executable, "-P", Path(__file__).with_name("early_click.py")],
            env=os.environ | settings | {"DISPLAY": display},
            capture_output=True,
            timeout=90,
        )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    texts = found.pop("texts")
    assert "Dancing Culprit" in texts and ("Hana" in texts) == returning
    assert found == {"loaded": [], "game": "culprit", "warnings": []}, done.stderr


def test_the_home_that_is_shipped_is_a_newcomers(tmp_path):
    with closing(Workspace(tmp_path, host_context(), pytest.fail)) as workspace:
        assert first_home() == replace(summarise(workspace, []), name="", face="")


@in_qt
async def test_home_catches_up_with_what_changed_while_the_app_was_closed(tmp_path):
    await visit(tmp_path)
    with closing(Workspace(tmp_path, context(), pytest.fail)) as workspace:
        assert workspace.settings.chosen.home.name == "Hana"
        workspace.profiles.rename(workspace.profiles.current().id, "Ken", "frog")
    async with opened(tmp_path) as robot:
        assert "Ken" in robot.texts() and "Hana" not in robot.texts()
