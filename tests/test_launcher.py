"""`run.py`, in a scratch folder. Nothing is installed: pip and apt are stood in for."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

import run

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")
linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Debian")

# Answers for `python`, both outside the venv and in it, and writes down what it was asked.
PYTHON = """
case "$*" in
    "-m venv"*) echo venv >> "$LOG"; rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python" ;;
    "-m pip"*" -r "*) echo pins >> "$LOG"; echo chatter; cat; exit ${PIP_STATUS:-0} ;;
    "-m pip"*" -e "*) touch "${0%/*}/yomiai" ;;
    *"-m yomiai"*) shift 3; printf '%s|' "$@"; cat; exit 7 ;;
esac
"""
DRIVER = "import sys, run; sys.executable = sys.argv[1]; sys.exit(run.main(sys.argv[2:]))"


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class Machine:
    def __init__(self, folder):
        self.bin, self.root, self.log = folder / "bin", folder / "my games", folder / "log"
        (self.root / "packaging").mkdir(parents=True)
        (self.root / "run.py").write_bytes(Path(run.__file__).read_bytes())
        for name in ("pyproject.toml", "packaging/requirements.txt", "packaging/requirements-dev.txt"):
            (self.root / name).write_text(name)
        script(self.bin / "python", PYTHON)
        script(self.bin / "apt-get", 'echo apt "$@" >> "$LOG"')
        script(self.bin / "sudo", "exit 1")
        script(self.bin / "id", "echo 0")
        self.has(run.system_packages(["test"]))

    def has(self, packages):
        script(self.bin / "dpkg-query", f"printf 'installed %s\\n' {' '.join(packages)}")

    def launch(self, *args, **variables):
        """The finished process, and the set-up that it did."""
        self.log.write_text("")
        path = f"{self.bin}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            [sys.executable, "-c", DRIVER, self.bin / "python", *args],
            cwd=self.root,
            env={"PATH": path, "LOG": str(self.log), **variables},
            input="a line",
            capture_output=True,
            text=True,
        )
        return done, self.log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_first_run_sets_up_and_leaves_input_output_and_status_to_yomiai(machine):
    done, work = machine.launch("judge", "two words")
    assert work == ["venv", "pins"]
    assert (done.stdout, done.returncode) == ("judge|two words|a line", 7)
    assert "chatter" in done.stderr


def test_a_second_run_does_nothing_again(machine):
    machine.launch()
    done, work = machine.launch()
    assert (work, done.stderr) == ([], "")


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/requirements.txt"])
def test_changed_pins_are_installed_into_the_same_venv(machine, name):
    machine.launch()
    (machine.root / name).write_text("changed")
    assert machine.launch()[1] == ["pins"]


def test_a_broken_or_moved_venv_is_made_again(machine):
    machine.launch()
    (machine.root / ".venv/bin/python").unlink()
    assert machine.launch()[1] == ["venv", "pins"]
    machine.root = machine.root.rename(machine.root.with_name("elsewhere"))
    assert machine.launch()[1] == ["venv", "pins"]


def test_someone_elses_venv_is_adopted(machine):
    script(machine.root / ".venv/bin/python", PYTHON)
    assert machine.launch()[1] == ["pins"]


def test_a_failed_install_is_said_and_tried_again(machine):
    done, _ = machine.launch(PIP_STATUS="1")
    assert done.returncode == 1
    assert "couldn't install" in done.stderr
    assert machine.launch()[1] == ["pins"]


@linux
def test_only_missing_system_packages_are_installed_and_only_for_a_window(machine):
    machine.has({*run.system_packages([]), "libglib2.0-0t64"} - {"libglib2.0-0", "libegl1"})
    assert machine.launch("train")[1] == ["venv", "pins"]
    done, work = machine.launch()
    assert "installing system packages: libegl1\n" in done.stderr
    assert work == ["apt update -qq", "apt install -y --no-install-recommends libegl1"]


@linux
def test_one_unknown_package_does_not_lose_the_rest(machine):
    machine.has(set(run.system_packages(["test"])) - {"libegl1", "chromium", "webkit2gtk-driver"})
    refuses = 'case "$*" in update*) ;; *chromium*|*webkit2gtk*) exit 100 ;; *) echo "$4" >> "$LOG" ;; esac'
    script(machine.bin / "apt-get", refuses)
    done, work = machine.launch("test")
    assert work[:2] == ["libegl1", "webkitgtk-webdriver"]
    assert "couldn't install chromium, so going on" in done.stderr


@linux
def test_without_sudo_it_prints_the_command_and_goes_on(machine):
    machine.has(set(run.system_packages([])) - {"libegl1"})
    script(machine.bin / "id", "echo 1000")
    done, work = machine.launch()
    assert "sudo apt-get install -y --no-install-recommends libegl1" in done.stderr
    assert (work, done.returncode) == (["venv", "pins"], 7)


@pytest.mark.parametrize("failing", [None, "ruff", "mypy", "lint-imports", "pyside6-qmllint", "pytest"])
def test_every_check_runs_and_any_one_fails_the_run(machine, failing):
    machine.launch()
    script(machine.root / "resources/qml/deep/A.qml", "")
    tools = ["ruff", "ruff", "mypy", "mypy", "mypy", "lint-imports", "pyside6-qmllint", "pytest"]
    for name in tools:
        script(machine.root / ".venv/bin" / name, f'echo {name} "$@" >> "$LOG"; exit {int(name == failing)}')
    done, work = machine.launch("test", "-k", "judge")
    assert [line.split()[0] for line in work] == ["pins", *tools]
    assert work[-2].endswith("-I build/qml-types resources/qml/deep/A.qml")
    assert work[-1].endswith("-k judge")
    assert [line.split()[1] for line in work[3:6]] == [
        f"--platform={p}" for p in ("linux", "win32", "darwin")
    ]
    assert done.returncode == (1 if failing else 0)


def test_an_old_python_can_read_the_file_and_is_told_that_it_is_old():
    ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 6))
    pretend = "import sys; sys.version_info = (3, 10, 4); import run"
    done = subprocess.run([sys.executable, "-c", pretend], cwd=run.ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "Yomiai needs Python 3.11 or later; this is 3.10.\n")


def test_an_old_mac_with_a_new_python_is_told_what_to_use(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 15, 0))
    run.check_macos("14.1", "arm64")
    run.check_macos("", "x86_64")
    with pytest.raises(SystemExit, match=r"on an Intel Mac, use Python 3\.11 to 3\.14"):
        run.check_macos("14.1", "x86_64")
    with pytest.raises(SystemExit, match=r"on macOS 13\.6, use Python 3\.11 to 3\.13"):
        run.check_macos("13.6", "arm64")
