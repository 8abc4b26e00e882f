"""Whatever is found in the data folder, nothing in it is harmed."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from yomiai.catalog import GAMES
from yomiai.store import database as db
from yomiai.store.database import FILE_NAME, FORMAT, Database
from yomiai.store.preferences import Preferences, load_preferences, save_preferences
from yomiai.store.tables import TableStore

PAGE = 4096
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows can't move an open file")


def run(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def corrupt(database, table):
    """Points a table at a page that isn't one of a table's, as a torn write might."""
    run(
        database.path,
        "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage ="
        f" (SELECT rootpage FROM sqlite_schema WHERE name = 'match_order') WHERE name = '{table}';"
        "PRAGMA schema_version = 1000",
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def save(party):
    party.start()
    party.play_step()
    party.database.close()
    return party.database.path


def foreign(script):
    return lambda path: (path.unlink(), run(path, script))


DAMAGE = {
    "garbage": lambda path: path.write_bytes(b"not a database" * 500),
    "one byte": lambda path: path.write_bytes(b"S"),
    "truncated": lambda path: os.truncate(path, 2 * PAGE + 100),
    "corrupt pages": lambda path: path.write_bytes(
        path.read_bytes()[:PAGE].ljust(path.stat().st_size, b"\xff")
    ),
    "foreign": foreign("CREATE TABLE recipes (name)"),
    "foreign with a high version": foreign("CREATE TABLE recipes (name); PRAGMA user_version = 40"),
    "foreign and empty": foreign("PRAGMA user_version = 1"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_byte_for_byte_with_a_message(save, damage):
    found = []
    for _ in range(2):  # a second one doesn't replace the first
        DAMAGE[damage](save)
        found.append(save.read_bytes())
        with closing(Database(save.parent)) as database:
            assert TableStore(database, GAMES).unfinished(lambda notice: None) == []
            assert database.notice.key == "notice.save_damaged"
            save_preferences(database, Preferences(address="Ann"))
    assert [path.read_bytes() for path in sorted(save.parent.glob("damaged-*.sqlite3"))] == found
    with closing(Database(save.parent)) as database:
        assert (database.notice, load_preferences(database).address) == (None, "Ann")


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(Database(tmp_path)) as database, database.transaction() as sql:
        assert sql.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_log_whose_file_was_emptied_is_kept(party, tmp_path):
    party.start()
    folder = shutil.copytree(party.folder, tmp_path / "crashed")
    os.truncate(folder / FILE_NAME, 0)
    log = (folder / f"{FILE_NAME}-wal").read_bytes()
    Database(folder).close()
    assert [path.read_bytes() for path in folder.glob("damaged-*-wal")] == [log]


@posix_only
def test_damage_in_mid_match_is_set_aside_as_found_and_the_match_is_saved_anew(party):
    ann, *_ = party.start()
    party.play_step()
    party.watch()
    corrupt(party.database, "tables")
    found = contents(party.folder)
    ann.write(7)
    aside = party.tv["you"]["notice"]["args"]["path"]
    for suffix in ("", "-wal"):
        assert contents(party.folder)[f"{os.path.split(aside)[1]}{suffix}"] == found[FILE_NAME + suffix]
    party.restart()
    assert ann.connect().me["choice"] == [7] and len(party.played) == 1


def test_a_match_is_saved_anew_when_something_else_finds_the_damage(party):
    ann, *_ = party.start()
    corrupt(party.database, "preferences")
    load_preferences(party.database)
    ann.write(7)
    party.restart()
    assert ann.connect().me["choice"] == [7]


@posix_only
def test_a_second_copy_follows_when_the_first_sets_the_file_aside(party):
    ann, *_ = party.start()
    with closing(Database(party.folder)) as other:
        corrupt(other, "preferences")
        load_preferences(other)
        save_preferences(other, Preferences(address="Gran"))
        ann.write(7)
    party.restart()
    assert ann.connect().me["choice"] == [7] and load_preferences(party.database).address == "Gran"
    assert len(list(party.folder.glob("damaged-*.sqlite3"))) == 1


def test_a_newer_format_is_left_untouched_and_play_goes_on(save, make_party):
    run(save, f"DROP TABLE steps; PRAGMA user_version = {FORMAT + 1}")
    found = contents(save.parent)
    party = make_party(folder=save.parent)
    party.start()
    party.play_step()
    assert party.database.notice.key == "notice.save_newer" and contents(save.parent) == found


def test_a_file_upgraded_under_us_is_not_taken_for_damage(party):
    ann, *_ = party.start()
    run(party.database.path, f"ALTER TABLE tables RENAME TO rooms; PRAGMA user_version = {FORMAT + 1}")
    ann.write(7)
    assert party.tv["you"]["notice"]["key"] == "notice.save_newer" and not list(
        party.folder.glob("damaged-*")
    )


def test_a_folder_that_cannot_be_made_gives_a_message_and_play_goes_on(tmp_path, make_party):
    (tmp_path / "file").write_text("mine")
    party = make_party(folder=tmp_path / "file" / "Yomiai")
    party.start()
    assert party.database.notice.key == "notice.save_unusable"


@pytest.fixture
def read_only(monkeypatch):
    """As SQLite opens such a file; permissions wouldn't stop a test that runs as root."""
    connect = sqlite3.connect

    def protect(save):
        def opening(path, **options):
            return connect(f"{save.as_uri()}?mode=ro", uri=True) if path == save else connect(path, **options)

        monkeypatch.setattr(sqlite3, "connect", opening)

    return protect


@pytest.mark.parametrize("crashed", [False, True])
def test_a_read_only_file_is_still_read_and_everyone_is_told_that_nothing_is_saved(
    party, make_party, tmp_path, read_only, crashed
):
    ann, *_ = party.start()
    ann.write(7)
    if not crashed:
        party.database.close()
    folder = shutil.copytree(party.folder, tmp_path / "read-only")
    read_only(folder / FILE_NAME)
    found = (folder / FILE_NAME).read_bytes()
    later = make_party(folder=folder, seed=2)
    ((_, evening),) = later.store.unfinished(pytest.fail)
    later.run(later.store.take(evening.id))
    ann.party = later
    assert ann.connect().me["choice"] == [7]
    assert ann["room"]["unsaved"]["key"] == "notice.save_unusable"
    ann.write(8)
    assert (folder / FILE_NAME).read_bytes() == found


def test_a_column_from_elsewhere_harms_nothing(party):
    for table in ("preferences", "tables", "matches", "steps", "participants", "profiles", "careers"):
        run(party.database.path, f"ALTER TABLE {table} ADD COLUMN extra")
    party.start(rounds="10")
    party.play_out()
    party.store.careers.add(party.context.new_career("sumo", "Ours"))
    save_preferences(party.database, Preferences())
    assert party.database.notice is None and len(party.store.history.finished("beauty", 9)[0]) == 1


def test_an_error_that_is_not_corruption_refuses_the_move_and_leaves_the_file(party):
    ann, *_ = party.start()
    run(party.database.path, "ALTER TABLE tables RENAME TO rooms")
    assert ann.move("choose", choice=[7]) == "refuse.save_failed"
    run(party.database.path, "ALTER TABLE rooms RENAME TO tables")
    ann.write(7)
    assert not list(party.folder.glob("damaged-*"))


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b\y.db"), "file:////server/share/a%20b/y.db"),
        (PureWindowsPath(r"C:\Users\花#1\y.db"), "file:///C:/Users/%E8%8A%B1%231/y.db"),
        (PurePosixPath("/home/100%?/y.db"), "file:///home/100%25%3F/y.db"),
    ],
)
def test_sqlite_is_never_given_a_server_as_the_authority(path, uri):
    assert db.file_uri(path) == uri


def test_a_migration_keeps_the_data_and_may_be_made_by_another_copy_first(save, monkeypatch):
    monkeypatch.setattr(
        db, "MIGRATIONS", (*db.MIGRATIONS, lambda sql: sql.execute("CREATE TABLE later (id)"))
    )
    monkeypatch.setattr(db, "FORMAT", FORMAT + 1)
    first = []

    def let_another_in(statement):
        if statement == "BEGIN IMMEDIATE" and not first:
            first.append(Database(save.parent))

    with closing(sqlite3.connect(save)) as slower:
        slower.set_trace_callback(let_another_in)
        db._migrate(slower, save)
        assert slower.execute("SELECT * FROM later").fetchall() == []
    with closing(first[0]) as database:
        assert len(TableStore(database, GAMES).unfinished(pytest.fail)) == 1
