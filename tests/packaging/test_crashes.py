"""Errors that nobody expected, and the app without a terminal."""

import asyncio
import logging
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from typer.testing import CliRunner

import launch
from tests.desktop.support import in_qt, opened, text_of
from yomiai.cli import main
from yomiai.core.text import render
from yomiai.desktop import app, crashes, startup_window
from yomiai.desktop.crashes import Crashes
from yomiai.protocol import LOOPBACK
from yomiai.store.database import data_folder


@in_qt
async def test_errors_from_slots_threads_and_tasks_are_logged_and_shown(tmp_path):
    async def in_a_task():
        raise KeyError("タスク")

    watcher, log = Crashes(tmp_path), tmp_path / "errors.log"
    sources = {
        "ZeroDivisionError": lambda: QTimer.singleShot(0, lambda: 1 / 0),
        "IndexError": lambda: threading.Thread(target=lambda: [][0]).start(),
        "タスク": lambda: asyncio.ensure_future(in_a_task()),
    }
    with watcher.watching():
        async with opened(tmp_path) as robot:
            watcher.show_with(robot.desktop.shell.notify)
            for trace, fail in sources.items():
                fail()
                await robot.see("notice")
                assert str(log) in text_of(robot, "notice")
                assert trace in log.read_text(encoding="utf-8")
                await robot.snap("crash")
                await robot.click("dismiss")


def shown_after(folder, trouble):
    async def run():
        watcher, shown = Crashes(folder), []
        with watcher.watching():
            watcher.show_with(shown.append)
            trouble(watcher)
            await asyncio.sleep(0)
        return [render(notice) for notice in shown]

    return asyncio.run(run())


def test_a_fault_that_repeats_is_shown_once_and_cannot_fill_the_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(crashes, "MOST_BYTES", 1000)
    assert (
        len(shown_after(tmp_path, lambda watcher: [watcher.report(ValueError(n)) for n in range(100)])) == 1
    )
    assert {file.name for file in tmp_path.iterdir()} == {"errors.log", "errors.log.1", "errors.log.2"}
    assert "ValueError: 99" in (tmp_path / "errors.log").read_text()


def test_warnings_and_dropped_connections_are_logged_without_a_dialog(tmp_path):
    def trouble(_):
        logging.getLogger("yomiai.host").warning("a warning")
        asyncio.get_running_loop().call_exception_handler(
            {"message": "gone", "exception": ConnectionResetError()}
        )

    assert shown_after(tmp_path, trouble) == []
    assert all(words in (tmp_path / "errors.log").read_text() for words in ("a warning", "gone"))


def test_the_dialog_gives_the_error_itself_when_the_log_cannot_be_written(tmp_path):
    (tmp_path / "a file").touch()
    [words] = shown_after(tmp_path / "a file", lambda watcher: watcher.report(ValueError("why")))
    assert "couldn't be written" in words and "ValueError('why')" in words


@pytest.mark.qt_log_ignore(".*")
def test_screens_that_do_not_load_end_in_a_message_box(qapp, tmp_path, monkeypatch):
    boxes = []
    monkeypatch.setattr(startup_window, "QML", tmp_path)
    monkeypatch.setattr(crashes, "message_box", boxes.append)
    assert app.play(LOOPBACK) == 1
    log = data_folder() / "errors.log"
    assert boxes[0].count(str(log)) == 2 and "終了します" in boxes[0]
    assert "Main.qml" in log.read_text(encoding="utf-8")


@pytest.mark.parametrize("args", [[], ["--self-test"]])
def test_the_installed_app_says_when_qt_does_not_load(monkeypatch, capsys, args):
    boxes = []
    monkeypatch.setattr(sys, "argv", ["yomiai", *args])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # typer sets its own
    monkeypatch.setitem(sys.modules, "yomiai.desktop.self_test", None)
    monkeypatch.setattr("yomiai.cli.window.FROZEN", True)
    monkeypatch.setitem(sys.modules, "yomiai.desktop.app", None)
    monkeypatch.setattr(crashes, "message_box", boxes.append)
    with pytest.raises(SystemExit, match="1"):
        launch.start()
    assert "ModuleNotFoundError" in capsys.readouterr().err
    assert ["errors.log" in box for box in boxes] == ([] if args else [True])


def test_the_installed_app_says_that_it_cannot_train(monkeypatch, tmp_path):
    monkeypatch.setattr(main, "FROZEN", True)
    result = CliRunner().invoke(main.app, ["train", "--quick", "--out", str(tmp_path)])
    assert result.exit_code == 1 and "isn't in the installed app" in result.output


def test_missing_standard_streams_are_replaced(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["yomiai"])
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        launch.connect_streams()
        with sys.stdin, sys.stdout, sys.stderr:
            assert (sys.stdin.buffer.read(), sys.stdout.write("読"), sys.stderr.write("\udc80")) == (
                b"",
                1,
                1,
            )
