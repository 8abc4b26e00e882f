"""Opens the app's window, or runs its self-test."""

import gc
import sys
from pathlib import Path

from yomiai.core.paths import FROZEN


def run_desktop(bind: str, *, testing: bool = False, screenshots: Path | None = None) -> int:
    gc.disable()  # loading makes no garbage, and the window turns collecting back on in its own way
    try:
        if testing:
            from yomiai.desktop.self_test import self_test
        else:
            from yomiai.desktop.app import play
    except ImportError as error:  # on Linux, usually a system library that Qt links to
        if FROZEN:
            raise  # for its launcher to show: there may be no terminal
        print(f"Yomiai can't load its window: {error}", file=sys.stderr)
        return 1
    return self_test(screenshots) if testing else play(bind)
