"""What Home shows: the summary stored by the last visit, until the games are loaded and renew it."""

from typing import Any

from msgspec import to_builtins
from PySide6.QtCore import Property, Signal
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.desktop.models.base import ViewModel
from yomiai.store.preferences import HomeSummary

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Overview(ViewModel):
    changed = Signal()

    def __init__(self, engine: QQmlEngine, summary: HomeSummary) -> None:
        super().__init__(engine)
        self.summary = summary

    def show(self, summary: HomeSummary) -> None:
        if summary != self.summary:
            self.summary = summary
            self.changed.emit()

    @Property(list, notify=changed)
    def cards(self) -> list[dict[str, Any]]:
        return [to_builtins(card) for card in self.summary.cards]

    @Property(str, notify=changed)
    def name(self) -> str:
        return self.summary.name

    @Property(str, notify=changed)
    def face(self) -> str:
        return self.summary.face

    @Property(bool, notify=changed)
    def help(self) -> bool:
        return self.summary.help

    @Property(int, notify=changed)
    def saved(self) -> int:
        return self.summary.saved

    @Property(str, notify=changed)
    def latestGame(self) -> str:
        return self.summary.latest_game

    @Property(str, notify=changed)
    def daily(self) -> str:
        return self.summary.daily

    @Property(int, notify=changed)
    def streak(self) -> int:
        return self.summary.streak
