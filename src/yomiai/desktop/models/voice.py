"""Reads aloud with the system's voice, or stays silent where it has none for the language."""

import asyncio
import sys
from functools import cached_property

import shiboken6
from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from yomiai.desktop.models.base import ViewModel
from yomiai.desktop.phrases import JOINER
from yomiai.desktop.speech import QtSpeaker, SpeechDispatcher

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
ENGINE = ""  # one of Qt's, in place of the system's own


@QmlElement
@QmlSingleton
class Voice(ViewModel):
    unavailable = Signal()

    @cached_property
    def speaker(self) -> QtSpeaker | SpeechDispatcher:
        return SpeechDispatcher() if sys.platform == "linux" and not ENGINE else QtSpeaker(ENGINE, self)

    @Slot(str, str)
    def say(self, words: str, language: str) -> None:
        self._saying = asyncio.ensure_future(self._say(words.replace(JOINER, ""), language))

    async def _say(self, words: str, language: str) -> None:
        # The window may close before this starts, or while it waits.
        if (
            shiboken6.isValid(self)
            and not await self.speaker.say(words, language)
            and shiboken6.isValid(self)
        ):
            self.unavailable.emit()
