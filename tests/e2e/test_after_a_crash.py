"""The real app is crashed, and started again."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from installers.display import virtual_display
from yomiai.desktop.graphics import forget_driver_failure
from yomiai.desktop.report import outline
from yomiai.store.database import data_folder


@contextmanager
def started(ending, **variables):
    """Yields the process, and what it showed if it got that far."""
    command = [sys.executable, "-P", Path(__file__).with_name("crashing.py"), ending]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as app:
        yield app, json.loads(app.stdout.readline() or "null")


def visit(ending="quit", **variables):
    with started(ending, **variables) as (_, shown):
        return shown


def test_a_crash_in_native_code_leaves_a_trace_and_is_mentioned_once():
    assert visit("segfault")["notices"] == []
    assert visit()["notices"] == ["crash.earlier"]
    trace = "\n".join(outline((data_folder() / "errors.log").read_text(encoding="utf-8")))
    assert "Segmentation fault" in trace and "yomiai/desktop/app.py" in trace
    assert visit()["notices"] == []
    assert not list((data_folder() / "runs").iterdir())


def test_a_second_copy_is_no_crash_until_it_is_killed():
    with started("when told") as (first, _):
        assert visit()["notices"] == []
        first.kill()
    assert visit()["notices"] == ["crash.earlier"]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("Xvfb"), reason="needs X")
def test_after_the_graphics_driver_fails_it_draws_in_software_until_asked_to_try_again():
    with virtual_display() as display:
        # Qt is left with no way to reach OpenGL, as when a driver is missing.
        broken = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_XCB_GL_INTEGRATION": "none"}
        broken["QSG_RHI_BACKEND"] = "opengl"
        assert visit(**broken) is None
        assert visit(**broken) == {"notices": ["crash.graphics"], "graphics": "Software"}
        assert visit(**broken) == {"notices": [], "graphics": "Software"}
        forget_driver_failure(data_folder())
        assert visit(DISPLAY=display, QT_QPA_PLATFORM="xcb")["graphics"].startswith("OpenGL, ")
