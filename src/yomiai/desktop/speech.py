"""The system's voices. Each speaks at its own normal speed, and a new sentence interrupts the last."""

import asyncio
import subprocess
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QLocale, QLoggingCategory, QObject

PATIENCE_SECONDS = 5


@contextmanager
def quietly() -> Iterator[None]:
    """Hides Qt's warnings about each sound system and speech engine that it tries and doesn't find."""
    usual = "qt.multimedia*=false"
    QLoggingCategory.setFilterRules(
        f"{usual}\nqt.speech*=false\ndefault.warning=false\ndefault.critical=false"
    )
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(usual)


class QtSpeaker:
    """Speaks through Qt, on Windows and macOS. An empty `engine` is the system's own."""

    def __init__(self, engine: str, owner: QObject) -> None:
        self._engine, self._owner = engine, owner
        self._output: object = None
        self.speech: Any = None

    async def say(self, words: str, language: str) -> bool:
        """Starts speaking, or returns False if there is no voice for the language."""
        try:
            with quietly():
                speech = self._current()
        except ImportError:  # Windows' N editions lack the media libraries
            return False
        # Qt falls back on its silent engine for tests.
        if speech.engine() == "mock" and not self._engine:
            return False
        wanted = QLocale(language).language()
        locale = next((each for each in speech.availableLocales() if each.language() == wanted), None)
        if locale is None:
            return False
        if speech.locale().language() != wanted:
            speech.setLocale(locale)
        speech.say(words)
        return True

    def _current(self) -> Any:
        """Returns the engine, remade if the output has changed: Windows' engine keeps its first one."""
        from PySide6.QtTextToSpeech import QTextToSpeech  # loading it would slow the start

        output = None if self._engine else default_output()
        if self.speech is None or output != self._output:
            if self.speech is not None:
                self.speech.deleteLater()
            self.speech, self._output = QTextToSpeech(self._engine, self._owner), output
        return self.speech


def default_output() -> object:
    from PySide6.QtMultimedia import QMediaDevices

    return QMediaDevices.defaultAudioOutput().id()


class SpeechDispatcher:
    """Speaks through `spd-say`, on Linux.

    Qt's own plugin waits for Speech Dispatcher with no time limit, so one that hangs would freeze the window.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "voice")
        self._latest: Future[bool] = Future()
        self._languages: set[str] = set()

    async def say(self, words: str, language: str) -> bool:
        """Starts speaking, or returns False if there is no voice for the language or it doesn't answer."""
        self._latest.cancel()  # if it is still waiting its turn, it is out of date
        self._latest = self._thread.submit(self._say, words, language)
        return await asyncio.wrap_future(self._latest)

    def _say(self, words: str, language: str) -> bool:
        try:
            if language not in self._languages:
                # Each row is a name, a language such as "en-GB", and a variant.
                rows = (line.split() for line in _spd_say("--list-synthesis-voices").splitlines())
                self._languages = {row[-2].split("-")[0] for row in rows if len(row) > 2}
            if language in self._languages:
                _spd_say("--language", language, "--", words)
                return True
        except (OSError, subprocess.SubprocessError):
            pass
        return False


def _spd_say(*args: str) -> str:
    return subprocess.run(
        ["spd-say", *args],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE_SECONDS,
        check=True,
    ).stdout
