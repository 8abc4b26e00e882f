"""Installs what was built, plays it, and uninstalls it. Minutes long, so not among the tests."""

import time

from installers.checks import linux, windows
from installers.product import BUILD
from installers.tools import emptied, say
from run import install_packages

CHECKS = {"linux": linux.check, "windows": windows.check}


def check(system: str, *, bare: bool) -> None:
    install_packages(["chromium", "xdotool", "xvfb"])
    started = time.monotonic()
    screenshots = emptied(BUILD / system / "screenshots")
    (linux.check_bare if bare else CHECKS[system])(screenshots)
    say(f"all checks passed in {time.monotonic() - started:.0f} s; look at the pictures in {screenshots}")
