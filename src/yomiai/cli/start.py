"""The entry point. Opening the app is the common case, so it doesn't wait for the command line to load."""

import io
import os
import sys

from yomiai.cli.window import run_desktop
from yomiai.protocol import EVERYWHERE


def main() -> None:
    # The bots' matrices are small: more threads only spin, and take the screen's core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may be outside the terminal's code page
    if len(sys.argv) == 1:
        sys.exit(run_desktop(EVERYWHERE))
    from yomiai.cli.main import app

    app(prog_name="yomiai")
