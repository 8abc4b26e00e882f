"""Plays one loop of music at a time, and fades from each to the next."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer

FADE_STEP = 0.06  # of full volume, so a whole fade takes half a second
FADE_MILLISECONDS = 30
FOR_EVER = -2  # QSoundEffect's loop count


class MusicPlayer(QObject):
    """`load` makes the QSoundEffect for a piece's name, or returns None if it can't be played."""

    def __init__(self, parent: QObject, load: Callable[[str], Any]) -> None:
        super().__init__(parent)
        self._load = load
        self._piece, self._level = "", 0.0
        self._sounding: dict[str, tuple[Any, float]] = {}  # each effect, with its present level
        self._fading = QTimer(self)  # PySide misreads the keyword `interval` in a Turkish locale
        self._fading.setInterval(FADE_MILLISECONDS)
        self._fading.timeout.connect(self._fade)

    def play(self, piece: str, level: float) -> None:
        """Fades to that piece at a level from 0 to 1. The one that is playing goes on; "" is silence."""
        self._piece, self._level = piece if level else "", level
        if self._piece and piece not in self._sounding and (effect := self._load(piece)):
            effect.setLoopCount(FOR_EVER)
            effect.setVolume(0)
            effect.play()
            self._sounding[piece] = effect, 0
        if self._sounding:
            self._fading.start()

    def restart(self) -> None:
        """Loads the piece again, for a new loudspeaker."""
        for piece in list(self._sounding):
            self._drop(piece)
        self.play(self._piece, self._level)

    def _fade(self) -> None:
        self._fading.stop()
        for piece, (effect, level) in list(self._sounding.items()):
            wanted = self._level if piece == self._piece else 0
            level = min(max(wanted, level - FADE_STEP), level + FADE_STEP)
            effect.setVolume(level**2)  # nearer to how loudness is heard
            self._sounding[piece] = effect, level
            if level != wanted:
                self._fading.start()
            elif not level:
                self._drop(piece)

    def _drop(self, piece: str) -> None:
        effect, _ = self._sounding.pop(piece)
        effect.stop()
        effect.deleteLater()
