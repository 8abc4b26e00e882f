"""Sound effects and music, or silence where there is nothing to play them on."""

from functools import cached_property
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLoggingCategory, QUrl, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.paths import RESOURCES
from yomiai.desktop.models.base import ViewModel
from yomiai.desktop.music import MusicPlayer

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1
QUIET = "qt.multimedia*=false"


@QmlElement
@QmlSingleton
class Sounds(ViewModel):
    def __init__(self, engine: QQmlEngine) -> None:
        super().__init__(engine)
        self._effects: dict[str, Any] = {}

    @Slot(str, int)
    def play(self, name: str, volume: int) -> None:
        if volume and self._has_output and not self._effects:
            self._effects = {file.stem: self._effect(file) for file in (RESOURCES / "sounds").glob("*.wav")}
        if volume and (effect := self._effects.get(name)):
            effect.setVolume((volume / 100) ** 2)  # nearer to how loudness is heard
            effect.play()

    @Slot(str, float)
    def playMusic(self, piece: str, level: float) -> None:
        """Fades to a loop in resources/music, at a level from 0 to 1."""
        self._music.play(piece, level)

    @cached_property
    def _music(self) -> MusicPlayer:
        def load(piece: str) -> Any:
            file = RESOURCES / "music" / f"{piece}.wav"
            return self._effect(file) if file.exists() and self._has_output else None

        return MusicPlayer(self, load)

    @cached_property
    def _devices(self) -> Any:
        # Qt reports every sound system that it tries and doesn't find.
        QLoggingCategory.setFilterRules(f"{QUIET}\ndefault.warning=false")
        try:
            # Its system libraries may be missing, and loading it would slow the start.
            from PySide6.QtMultimedia import QMediaDevices

            devices = QMediaDevices(self)
            devices.audioOutputsChanged.connect(self._follow_output)
            devices.audioOutputs()
        except ImportError:
            return None
        finally:
            QLoggingCategory.setFilterRules(QUIET)
        return devices

    @property
    def _has_output(self) -> bool:
        return bool(self._devices and self._devices.audioOutputs())

    def _effect(self, file: Path) -> Any:
        from PySide6.QtMultimedia import QSoundEffect

        effect = QSoundEffect(self._devices.defaultAudioOutput(), self)
        effect.setSource(QUrl.fromLocalFile(file))
        return effect

    def _follow_output(self) -> None:
        """Remakes the sounds for a new output, such as a TV: an effect keeps its first one."""
        for effect in self._effects.values():
            effect.deleteLater()
        self._effects = {}
        self._music.restart()
