"""A bare Debian 12 in a folder. It shows what a build or a package needs and hasn't said so."""

import os
import shlex
import shutil
import ssl
from collections.abc import Sequence
from pathlib import Path

from installers.product import BUILD, DIST, ROOT
from installers.tools import Failure, call, emptied, require, say
from run import install_packages

WORK = BUILD / "bare"
RELEASE = "bookworm"
_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "DEBIAN_FRONTEND": "noninteractive"}


def new_system(name: str) -> Path:
    """Returns the root of a fresh copy. The first call downloads the system."""
    if call("id", "-u").strip() != "0":
        raise Failure("--bare needs root, for debootstrap and chroot")
    base, finished = WORK / "base", WORK / "base-is-complete"
    if not finished.exists():
        install_packages(["debootstrap"])
        say("installing a bare Debian")
        call("debootstrap", "--variant=minbase", RELEASE, emptied(base))
        finished.touch()
    call("cp", "--archive", f"{base}/.", root := emptied(WORK / name))
    call(*inside(root), "apt-get", "update", env=_ENVIRONMENT)
    return root


def inside(root: Path, shared: Sequence[Path] = ()) -> list[str]:
    """Returns what to put before a command to run it there, with the `shared` folders at their usual paths.

    The mounts belong to that command alone, so none is left behind for a later delete to walk into.
    """
    mount, chroot, unshare = (
        require(tool, "It comes with Debian.") for tool in ("mount", "chroot", "unshare")
    )
    steps = []
    for folder in (Path("/proc"), Path("/dev"), *shared):
        (place := root / folder.relative_to("/")).mkdir(parents=True, exist_ok=True)
        steps.append(shlex.join([mount, "--rbind", str(folder), str(place)]))
    steps.append(f'exec {shlex.join([chroot, str(root)])} "$@"')
    return [unshare, "--mount", "--propagation", "private", "/bin/sh", "-ec", "\n".join(steps), "-"]


def build(*, quick: bool) -> None:
    """Does what the manual tells a person to do, with only Python and a copy of the tracked files added."""
    root = new_system("builder")
    for name in call("git", "ls-files", "-z", cwd=ROOT).split("\0")[:-1]:
        (copy := root / "yomiai" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy)
    settings = _ENVIRONMENT | {name: value for name, value in os.environ.items() if name.endswith("_proxy")}
    if trusted := ssl.get_default_verify_paths().cafile:  # so that pip works behind the same proxy as here
        shutil.copy(trusted, root / "trusted.pem")
        settings["PIP_CERT"] = "/trusted.pem"
    call(*inside(root), "apt-get", "install", "-y", "--no-install-recommends", "python3", env=settings)
    say("building in it")
    command = ("python3", "/yomiai/run.py", "package", "linux", *(["--quick"] if quick else []))
    call(*inside(root), *command, env=settings, timeout=7200)
    shutil.copytree(root / "yomiai" / "dist", DIST, dirs_exist_ok=True)
