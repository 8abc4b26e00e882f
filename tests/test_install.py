"""A built wheel works away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.command import CASE, REQUEST, line_of

ROOT = Path(__file__).parents[1]


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.decode()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    output(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    output(
        sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", folder / "site", wheel
    )
    return folder / "site"


def test_the_installed_command_judges_and_advises_from_its_own_files(site, tmp_path):
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    models = output(sys.executable, "-c", "from yomiai.core.paths import MODELS; print(MODELS)", **away)
    assert Path(models.strip()) == site.resolve() / "yomiai" / "models"
    (command,) = site.glob("bin/yomiai*")
    assert json.loads(output(command, "judge", input=line_of(CASE), **away))["target"] == "32"
    assert len(json.loads(output(command, "advise", input=line_of(REQUEST), **away))["numbers"]) == 1


@pytest.mark.skipif(
    not ((ROOT / ".git").exists() and shutil.which("git")), reason="only git knows which files are tracked"
)
@pytest.mark.parametrize("folder", ["resources", "models"])
def test_every_tracked_file_is_installed(site, folder):
    tracked = output("git", "ls-files", "-z", folder, cwd=ROOT).split("\0")[:-1]
    assert tracked
    assert [name for name in tracked if not (site / "yomiai" / name).is_file()] == []
