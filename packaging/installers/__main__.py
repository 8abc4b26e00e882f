"""`python run.py package`."""

import argparse
import sys
import time
from pathlib import Path

from installers import bare, borrowed, linux, macos, rehearsal, windows
from installers.product import BUILD, DIST, HOST
from installers.tools import Failure, require, say
from run import install_packages

BUILDERS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}
DEBIAN_PACKAGES = {"linux": linux.PACKAGES, "windows": windows.PACKAGES}
MOST_MEGABYTES = {"linux": 65, "windows": 55}


def build(system: str, *, quick: bool) -> Path:
    if system != HOST and (HOST, system) != ("linux", "windows"):
        instead = ". To check its wheels from here, add --rehearse" if system == "macos" else ""
        raise Failure(f"the {system} installer can't be built on {HOST}{instead}")
    install_packages(DEBIAN_PACKAGES.get(system, ()))
    if not borrowed.is_complete():
        require(
            "apt-get", f"Run packaging/installers/borrowed.py on Debian 12, and copy {borrowed.FOLDER} here."
        )
        borrowed.fetch()
    for folder in (BUILD / system, DIST):
        folder.mkdir(parents=True, exist_ok=True)
    started = time.monotonic()
    installer = BUILDERS[system](quick=quick)
    megabytes = installer.stat().st_size / 1e6
    say(f"built {installer}: {megabytes:.1f} MB, in {time.monotonic() - started:.0f} s")
    if not quick and megabytes > MOST_MEGABYTES.get(system, megabytes):
        raise Failure(f"that is over its limit of {MOST_MEGABYTES[system]} MB")
    return installer


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python run.py package", description="Build an installer into dist/."
    )
    parser.add_argument("system", nargs="?", choices=BUILDERS, default=HOST, help="this one by default")
    parser.add_argument("--quick", action="store_true", help="compress lightly, and ignore the size limit")
    parser.add_argument("--bare", action="store_true", help="build in a bare Debian, and check in another")
    checking = parser.add_mutually_exclusive_group()
    checking.add_argument("--check", action="store_true", help="then install it, play, and uninstall it")
    checking.add_argument("--check-only", action="store_true", help="check the one already in dist/")
    checking.add_argument("--rehearse", action="store_true", help="check the Mac's wheels, without a Mac")
    options = parser.parse_args()
    if options.rehearse and options.system != "macos":
        parser.error("only macos has a rehearsal: the others can be built on Linux")
    if options.bare and (HOST, options.system) != ("linux", "linux"):
        parser.error("--bare is for the linux installer")
    checked = options.check or options.check_only
    if checked and (HOST != "linux" or options.system == "macos"):
        parser.error("the checks run on Linux, for the linux and windows installers")
    try:
        if options.rehearse:
            rehearsal.rehearse()
        elif options.bare and not options.check_only:
            bare.build(quick=options.quick)
        elif not options.check_only:
            build(options.system, quick=options.quick)
        if checked:
            from installers.checks import check

            check(options.system, bare=options.bare)
    except Failure as failure:
        say(str(failure))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
