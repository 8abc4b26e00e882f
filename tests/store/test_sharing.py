"""Two windows or commands on one save file."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from yomiai.catalog import GAMES
from yomiai.services.settings import UserSettings
from yomiai.store.database import FILE_NAME, Database
from yomiai.store.preferences import Preferences, load_preferences, save_preferences


def test_a_file_that_is_busy_at_opening_is_saved_to_once_it_is_free(tmp_path):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other, ThreadPoolExecutor(1) as pool:
        other.execute("BEGIN IMMEDIATE")
        with closing(Database(tmp_path)) as database:
            assert database.on_disk and database.notice is None
            trying = threading.Event()
            with database.transaction() as sql:
                sql.set_trace_callback(lambda statement: statement.startswith("INSERT") and trying.set())
            saving = pool.submit(save_preferences, database, Preferences(address="Gran"))
            assert trying.wait(30) and not saving.done()
            other.rollback()
            saving.result()
        assert other.execute("SELECT value FROM preferences WHERE key = 'address'").fetchone() == ('"Gran"',)


def test_two_windows_keep_each_others_set_ups_and_folders(tmp_path):
    with closing(Database(tmp_path)) as one, closing(Database(tmp_path)) as other:
        UserSettings(one, pytest.fail).change_solo(GAMES["beauty"], level="normal")
        first, second = UserSettings(one, pytest.fail), UserSettings(other, pytest.fail)
        first.change_solo(GAMES["beauty"], level="hard")
        second.change_solo(GAMES["culprit"], level="master")
        second.change_solo(GAMES["culprit"], bots=2)
        first.change(sites={"a": "here"})
        second.change(sites={"b": "there"})
        stored = load_preferences(one)
    assert {game: setup.level for game, setup in stored.solo.items()} == {
        "beauty": "hard",
        "culprit": "master",
    }
    assert stored.sites == {"a": "here", "b": "there"}
