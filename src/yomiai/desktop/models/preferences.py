"""This computer's settings."""

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.desktop.models.base import ViewModel
from yomiai.services.settings import UserSettings

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Preferences(ViewModel):
    changed = Signal()

    def __init__(self, engine: QQmlEngine, settings: UserSettings) -> None:
        super().__init__(engine)
        self._settings = settings

    @Property(str, notify=changed)
    def language(self) -> str:
        return self._settings.chosen.language

    @Property(int, notify=changed)
    def volume(self) -> int:
        return self._settings.chosen.volume

    @Property(int, notify=changed)
    def music(self) -> int:
        return self._settings.chosen.music

    @Property(str, notify=changed)
    def pace(self) -> str:
        return self._settings.chosen.pace

    @Property(bool, notify=changed)
    def reducedMotion(self) -> bool:
        return self._settings.chosen.reduced_motion

    @Property(bool, notify=changed)
    def largeText(self) -> bool:
        return self._settings.chosen.large_text

    @Property(bool, notify=changed)
    def readAloud(self) -> bool:
        return self._settings.chosen.read_aloud

    @Property(bool, notify=changed)
    def notebook(self) -> bool:
        return self._settings.chosen.notebook

    @Property(bool, notify=changed)
    def remarks(self) -> bool:
        return self._settings.chosen.remarks

    @Property(bool, notify=changed)
    def stage(self) -> bool:
        return self._settings.chosen.stage

    @Property(str, notify=changed)
    def address(self) -> str:
        return self._settings.chosen.address

    @Slot(str)
    def setLanguage(self, value: str) -> None:
        self._settings.change(language=value)

    @Slot(int)
    def setVolume(self, value: int) -> None:
        self._settings.change(volume=value)

    @Slot(int)
    def setMusic(self, value: int) -> None:
        self._settings.change(music=value)

    @Slot(str)
    def setPace(self, value: str) -> None:
        self._settings.change(pace=value)

    @Slot(bool)
    def setReducedMotion(self, value: bool) -> None:
        self._settings.change(reduced_motion=value)

    @Slot(bool)
    def setLargeText(self, value: bool) -> None:
        self._settings.change(large_text=value)

    @Slot(bool)
    def setReadAloud(self, value: bool) -> None:
        self._settings.change(read_aloud=value)

    @Slot(bool)
    def setNotebook(self, value: bool) -> None:
        self._settings.change(notebook=value)

    @Slot(bool)
    def setRemarks(self, value: bool) -> None:
        self._settings.change(remarks=value)

    @Slot(bool)
    def setStage(self, value: bool) -> None:
        self._settings.change(stage=value)

    @Slot(str)
    def setAddress(self, value: str) -> None:
        self._settings.change(address=value)
