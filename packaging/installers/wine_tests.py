"""`python run.py test-wine`: runs the tests with a Windows Python, under Wine."""

import shutil
import subprocess
import sys
from collections.abc import Sequence

from installers import wine
from installers.freezing import read_pins
from installers.product import BUILD, ROOT
from installers.tools import Failure, say
from run import install_packages

WORK = BUILD / "wine-tests"
NEED_A_BROWSER = ("tests/phone",)
FONT_PACKAGE, FONTS = "fonts-mplus", "/usr/share/fonts/opentype/mplus"


def run_tests(pytest_args: Sequence[str]) -> int:
    install_packages([*wine.PACKAGES, FONT_PACKAGE])
    pinned = read_pins("requirements-dev.txt", wine.MARKERS)
    python = wine.windows_python(WORK / "python", [*pinned, "pip"])
    source = wine.windows_path(ROOT / "src")
    (python.parent / "Lib" / "site-packages" / "yomiai.pth").write_text(source, encoding="utf-8")
    with wine.running(WORK / "prefix", python.parent) as session:
        # Wine's folder is empty, and Qt's offscreen platform looks nowhere else.
        shutil.copytree(FONTS, session.prefix / "drive_c" / "windows" / "Fonts", dirs_exist_ok=True)
        ignored = (f"--ignore={folder}" for folder in NEED_A_BROWSER)
        with subprocess.Popen(
            ["wine", python, "-u", "-m", "pytest", *ignored, *pytest_args],
            cwd=ROOT,
            env=session.env | wine.library_path(python),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # Python under Wine can't write to a file or a terminal
            stderr=subprocess.STDOUT,
        ) as pytest:
            for line in pytest.stdout or ():
                print(line.decode(errors="replace").rstrip(), flush=True)
        return pytest.returncode


if __name__ == "__main__":
    try:
        sys.exit(run_tests(sys.argv[1:]))
    except Failure as failure:
        say(str(failure))
        sys.exit(1)
