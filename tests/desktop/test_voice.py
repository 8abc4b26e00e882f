"""Reading aloud, with Qt's mock engine and with a stand-in for Linux's `spd-say`."""

import asyncio
import os
import sys
from types import SimpleNamespace

import psutil
import pytest
from PySide6.QtQml import QQmlEngine

from tests.desktop.support import in_qt, opened, text_of
from tests.desktop.test_family_night import add_bot, host_table
from yomiai.desktop import speech
from yomiai.desktop.models import voice

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is Linux's")
VOICES = """\
                     NAME                 LANGUAGE                  VARIANT
  English (Great Britain)                    en-GB                     none
"""


def speaker_of(robot):
    return robot.desktop.engine.findChild(voice.Voice).speaker


async def turn_on(robot):
    for name in ("settings", "aloud.true"):
        await robot.click(name)


def says_there_is_no_voice(robot):
    return any("has no voice" in text for text in robot.texts())


@in_qt
async def test_captions_are_read_aloud_at_the_voices_normal_speed(tmp_path):
    async with opened(tmp_path, name="Mum", language="en", read_aloud=True) as host:
        speaker, said = speaker_of(host), []
        assert not await speaker.say("Only to start the engine", "ko")
        speaker.speech.sayingWord.connect(lambda word, *_: said.append(word))
        await host_table(host)
        for _ in range(2):
            await add_bot(host)
        await host.click("teach")
        await host.until(lambda: said and host.find("caption"))
        assert text_of(host, "caption").startswith(said[0])
        assert speaker.speech.rate() * 5 + 1 == 1  # the speed that Qt then asks of Windows


@in_qt
async def test_with_no_voice_the_setting_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(voice, "ENGINE", "none")
    async with opened(tmp_path, name="Mum", language="en") as robot:
        await turn_on(robot)
        await robot.until(lambda: says_there_is_no_voice(robot))


@pytest.fixture
def system_engine(monkeypatch):
    """Like Windows' engine, it plays on the output that was the default when it was made."""
    from PySide6 import QtTextToSpeech

    class Engine(QtTextToSpeech.QTextToSpeech):
        default, name, heard = "laptop", "winrt", []

        def __init__(self, _, owner):
            super().__init__("mock", owner)
            self.output = Engine.default

        def engine(self):
            return Engine.name

        def say(self, words):
            Engine.heard.append((words, self.output))

    monkeypatch.setattr(QtTextToSpeech, "QTextToSpeech", Engine)
    monkeypatch.setattr(speech, "default_output", lambda: Engine.default)
    return Engine


@pytest.mark.parametrize("system", ["win32", "darwin"])
@in_qt
async def test_the_systems_voice_moves_to_a_tv_that_is_plugged_in(system_engine, monkeypatch, system):
    monkeypatch.setattr(voice, "ENGINE", "")
    monkeypatch.setattr(voice, "sys", SimpleNamespace(platform=system))
    engine = QQmlEngine()
    speaker = voice.Voice(engine).speaker
    await speaker.say("one", "en")
    system_engine.default = "TV"
    await speaker.say("two", "en")
    assert system_engine.heard == [("one", "laptop"), ("two", "TV")]
    system_engine.name = "mock"
    assert not await speaker.say("three", "en")


@pytest.fixture
def spd_say(tmp_path, monkeypatch):
    """Returns the file that it writes its process and its arguments to. It hangs while `wedged` exists."""
    program, calls = tmp_path / "bin" / "spd-say", tmp_path / "calls"
    program.parent.mkdir()
    program.write_text(
        f"#!/bin/sh\nprintf '%s|' $$ \"$@\" >> '{calls}'; echo >> '{calls}'\n"
        f"[ -e '{tmp_path}/wedged' ] && exec sleep 600\necho '{VOICES}'\n"
    )
    program.chmod(0o755)
    calls.touch()
    monkeypatch.setenv("PATH", str(program.parent), prepend=os.pathsep)
    monkeypatch.setattr(voice, "ENGINE", "")
    monkeypatch.setattr(speech, "PATIENCE_SECONDS", 60)
    return calls


@linux_only
def test_speech_dispatcher_is_given_words_as_words_in_a_language_that_it_has(spd_say, monkeypatch):
    speaker = speech.SpeechDispatcher()
    assert asyncio.run(speaker.say("--cancel wins", "en"))
    assert spd_say.read_text().endswith("|--language|en|--|--cancel wins|\n")
    assert not asyncio.run(speaker.say("こんにちは", "ja"))
    monkeypatch.setenv("PATH", "")
    assert not asyncio.run(speaker.say("It isn't installed", "en"))


@linux_only
@in_qt
async def test_the_window_stays_alive_while_speech_dispatcher_hangs(tmp_path, spd_say, monkeypatch):
    (tmp_path / "wedged").touch()
    async with opened(tmp_path / "data", language="en") as robot:
        await turn_on(robot)
        await robot.until(lambda: "\n" in spd_say.read_text())
        hung = psutil.Process(int(spd_say.read_text().split("|")[0]))
        await robot.click("back")
        await robot.click("settings")
        assert hung.is_running()
        monkeypatch.setattr(speech, "PATIENCE_SECONDS", 0.1)
        hung.kill()
        assert not await speaker_of(robot).say("This one is given up on", "en")
        monkeypatch.setattr(speech, "PATIENCE_SECONDS", 60)
        (tmp_path / "wedged").unlink()
        assert await speaker_of(robot).say("It has recovered", "en")
