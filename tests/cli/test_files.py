"""Commands never destroy a file by default, and two at once don't spoil each other's work."""

import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.league.support import CASES
from yomiai.cli import train
from yomiai.cli.main import app
from yomiai.core.paths import MODELS
from yomiai.core.text import Refusal
from yomiai.store import database
from yomiai.store.database import FILE_NAME, data_folder
from yomiai.store.files import LOCKS, locked

WRITERS = [("league", "export"), ("league", "form"), ("career", "export")]


def run(*args):
    return CliRunner().invoke(app, list(map(str, args)))


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture(autouse=True)
def key(scratch_data_folder):
    for title in ("Theirs", "Ours"):
        run("career", "new", title)
        made = run("league", "new", title, "--roster", CASES / "roster.csv")
    return made.stdout.strip()


@pytest.fixture
def leagues():
    from yomiai.cli.data import opened

    with opened(writing=True) as workspace:
        yield workspace.leagues


@pytest.mark.parametrize("command", WRITERS)
def test_only_its_own_unchanged_file_is_replaced_without_force(tmp_path, command):
    (file := tmp_path / "out.csv").touch()
    assert [run(*command, "Ours", file).exit_code for _ in range(2)] == [0, 0]
    ours = file.read_bytes()
    assert run(*command, "Theirs", file).exit_code == 1 and file.read_bytes() == ours
    file.write_bytes(ours + b"filled in")
    refused = run(*command, "Ours", file)
    assert refused.exit_code == 1 and "--force" in refused.stderr and file.read_bytes() == ours + b"filled in"
    assert run(*command, "Ours", file, "--force").exit_code == 0 and file.read_bytes() == ours
    assert sorted(each.name for each in tmp_path.iterdir()) == ["data", "out.csv"]


@pytest.mark.parametrize("kind", ["league", "career"])
def test_the_data_folders_own_files_are_never_replaced(tmp_path, kind):
    data = data_folder()
    targets = [data / FILE_NAME, data / f"{FILE_NAME}-wal", data / "backups" / ".." / FILE_NAME.upper()]
    targets += (data / "backups").iterdir()
    if os.name == "posix":
        (tmp_path / "link").symlink_to(data / FILE_NAME)
        targets.append(tmp_path / "link")
    for target in targets:
        refused = run(kind, "export", "Ours", target, "--force")
        assert refused.exit_code == 1 and "own data files" in refused.stderr
    assert "Theirs" in run(kind, "list").stdout
    assert "Name a file" in run(kind, "export", "Ours", tmp_path, "--force").stderr


@pytest.mark.parametrize("theirs", ["index.html", "results.xlsx", None])
def test_publishing_leaves_someone_elses_pages(tmp_path, theirs):
    (site := tmp_path / "site").mkdir()
    if theirs:
        (site / theirs).write_text("mine")
    else:
        run("league", "publish", "Theirs", site)
    found = contents(site)
    refused = run("league", "publish", "Ours", site)
    assert refused.exit_code == 1 and "--force" in refused.stderr and contents(site) == found
    assert run("league", "publish", "Ours", site, "--force").exit_code == 0
    assert run("league", "publish", "Ours", site).exit_code == 0


def test_two_publishings_at_once_take_turns(tmp_path, leagues, key):
    leagues.fight(key, 3)
    leagues.publish(key, tmp_path / "alone", "en")
    together, order = threading.Barrier(2), []

    def publish(who):
        together.wait()
        leagues.publish(key, tmp_path / "site", "en", lambda *_: order.append(who))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(publish, "ab"))
    assert order == sorted(order, key=order.index)
    assert contents(tmp_path / "site") == contents(tmp_path / "alone")


def test_a_second_fight_is_refused_while_the_first_runs(leagues, key):
    second = []
    leagues.fight(key, 2, lambda *_: second.append(run("league", "fight", "Ours", "--days", 15)))
    assert [(each.exit_code, "is fighting" in each.stderr) for each in second] == [(1, True)] * 2
    assert (leagues.load(key).played, leagues.load(key).state.day) == (0, 2)


def test_a_lock_is_free_again_after_a_failure(tmp_path):
    busy = Refusal("refuse.league_busy")
    with pytest.raises(ZeroDivisionError), locked(tmp_path / LOCKS / "one", busy):
        raise ZeroDivisionError
    with (
        locked(tmp_path / LOCKS / "one", busy),
        pytest.raises(Refusal),
        locked(tmp_path / LOCKS / "one", busy),
    ):
        pass


def test_a_dry_run_needs_no_write_lock_and_a_busy_file_is_named_as_busy(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(data_folder() / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        dry = run("league", "enter", "Ours", CASES / "entries.csv", "--dry-run")
        assert (dry.exit_code, dry.stderr) == (0, "")
        real = run("league", "enter", "Ours", CASES / "entries.csv")
        assert real.exit_code == 1 and "busy" in real.stderr and "disk" not in real.stderr


def test_a_full_disk_says_what_became_of_the_entries(monkeypatch):
    def full(path):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(database, "_connect", full)
    refused = run("league", "enter", "Ours", CASES / "entries.csv")
    assert refused.exit_code == 1 and "disk is full" in refused.stderr
    assert "None of these entries was kept" in refused.stderr and "play" not in refused.stderr


def test_training_writes_over_the_apps_models_only_when_told_to(monkeypatch):
    folders = []
    monkeypatch.setattr(train, "_train", lambda game, folder, *_: folders.append(folder))
    run("train", "culprit", "--quick")
    run("train", "culprit", "--out", MODELS)
    assert folders == [data_folder() / "trained", MODELS]
