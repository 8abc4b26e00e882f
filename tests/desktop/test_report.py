"""Save a report, and the record of a run."""

import logging
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent

from tests.desktop.support import in_qt, opened, text_of
from tests.desktop.test_sumo import pick_file
from yomiai import __version__
from yomiai.desktop import graphics
from yomiai.desktop.crashes import Crashes
from yomiai.desktop.report import outline, report
from yomiai.desktop.run_record import RunRecord, Stage

SECRETS = ("Hana", "はなこ", "s3cr3t-t0k3n", "(9, 9, 4, 1, 1)")


def fail_with_secrets(crashes):
    for secret in SECRETS:
        logging.getLogger("yomiai.host").warning("%s can't sit down\n%s", secret, secret)
        try:
            try:
                {}[secret]
            except KeyError as cause:
                raise OSError(28, f"{secret}\n{secret}\n{secret}: {secret}", secret) from cause
        except OSError as error:
            crashes.report(error, f"In the callback {secret}")


@pytest.mark.qt_log_ignore("DelegateModel::cancel")
@in_qt
async def test_a_report_has_the_versions_and_the_failures_but_nothing_about_people(tmp_path):
    crashes = Crashes(data := tmp_path / "Hana")
    with crashes.watching():
        fail_with_secrets(crashes)
    async with opened(data, name="Hana", language="en") as robot:
        await robot.click("settings")
        await pick_file(robot, "saveReport", tmp_path / "report")
        await robot.until(lambda: any("Saved report.txt" in text for text in robot.texts()))
        await pick_file(robot, "saveReport", tmp_path / "no such folder" / "report")
        await robot.see("notice")
        assert "no such folder" in text_of(robot, "notice")
    saved = (tmp_path / "report.txt").read_text(encoding="utf-8")
    for wanted in (f"Yomiai: {__version__}", "\nGraphics: ", "\nAudio: ", "yomiai.host:"):
        assert wanted in saved
    assert saved.count("\nKeyError\n") == saved.count("\nOSError: [Errno 28]\n") == len(SECRETS)
    assert "in fail_with_secrets" in saved
    assert [secret for secret in (*SECRETS, str(Path(__file__).parent)) if secret in saved] == []


@pytest.mark.qt_log_ignore("Hana is not defined")
@in_qt
async def test_an_error_on_a_screen_is_reported_once_by_its_place(tmp_path):
    async with opened(tmp_path) as robot:
        screen = QQmlComponent(robot.desktop.engine)
        place = QUrl.fromLocalFile(tmp_path / "Broken.qml")
        screen.setData(b"import QtQuick\nItem { width: Hana }", place)
        with Crashes(tmp_path).watching():
            assert screen.create() and screen.create()
        robot.desktop.warnings.clear()
        saved = report(tmp_path, robot.window)
    assert saved.count("Broken.qml:2") == 1 and "Hana" not in saved


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        (
            r'  File "C:\Users\Hana\yomiai\src\yomiai\host\room.py", line 3, in f',
            "yomiai/host/room.py:3 in f",
        ),
        (r'  File "C:\Users\Hana\Python\Lib\json\decoder.py", line 3, in f', "json/decoder.py:3 in f"),
        (
            '  File "/home/hana/yomiai/.venv/lib/python3.11/site-packages/a/b.py", line 3 in f',
            "a/b.py:3 in f",
        ),
        ('  File "/opt/yomiai/Hana/run.py", line 3, in <module>', "run.py:3 in <module>"),
        ("file:///home/hana/yomiai/resources/qml/Main.qml:12:5: Hana is not defined", "Main.qml:12"),
        ("Windows fatal exception: access violation", "Windows fatal exception: access violation"),
        ("Thread 0x00007f [Hana] (most recent call first):", "Thread 0x00007f"),
    ],
)
def test_a_place_in_the_code_is_kept_without_the_users_folders(line, kept):
    assert [each.strip() for each in outline(line)] == [kept]


@pytest.mark.parametrize("language", ["en", "ja"])
@in_qt
async def test_settings_offers_the_graphics_card_again_only_after_it_failed(tmp_path, language):
    graphics.note_driver_failure(tmp_path)
    async with opened(tmp_path, language=language) as robot:
        await robot.click("settings")
        await robot.snap(f"settings-after-a-failure-{language}")
        await robot.click("retryDriver")
        assert not graphics.driver_has_failed(tmp_path) and not robot.find("retryDriver")


@pytest.mark.parametrize(
    ("trace", "crashes"),
    [
        ("", []),
        ("Windows fatal exception: code 0x8001010d\n", []),
        ("Windows fatal exception: access violation\n", [Stage.LOGGING_OUT]),
    ],
)
def test_being_ended_by_logging_out_is_no_crash(tmp_path, trace, crashes):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "earlier.log").write_text(f"Stage: running\nStage: logging out\n{trace}")
    assert RunRecord(tmp_path).collect_crashes() == crashes


def test_a_data_folder_that_cannot_be_written_does_not_stop_the_start(tmp_path):
    (tmp_path / "a file").touch()
    run = RunRecord(tmp_path / "a file")
    run.begin()
    assert run.collect_crashes() == []
    run.end(properly=True)
