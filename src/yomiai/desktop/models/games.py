"""The games on offer, and how each is played alone on this computer."""

from collections.abc import Mapping

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.package import AnyPackage
from yomiai.core.paths import RESOURCES
from yomiai.desktop.models.base import ViewModel, to_json
from yomiai.services.settings import UserSettings

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GameRow(QObject):
    changed = Signal()

    def __init__(self, owner: QObject, package: AnyPackage, settings: UserSettings) -> None:
        super().__init__(owner)
        self._package = package
        self._game = package.game
        self._settings = settings

    @Property(str, constant=True)
    def key(self) -> str:
        return self._game.id

    @Property(bool, constant=True)
    def hasDrills(self) -> bool:
        return self._package.drills is not None

    @Property(bool, constant=True)
    def hasLadder(self) -> bool:
        return self._package.ladder is not None

    @Property(bool, constant=True)
    def hasPuzzles(self) -> bool:
        return self._package.puzzles is not None

    @Property(bool, constant=True)
    def hasCareers(self) -> bool:
        return self._game.careers is not None

    @Slot(result=bool)
    def drillsCombine(self) -> bool:
        return bool(self._package.drills and self._package.drills().combine)

    @Property(str, constant=True)
    def options(self) -> str:
        return to_json(self._game.options)

    @Property(int, notify=changed)
    def bots(self) -> int:
        return self._settings.solo_setup(self._game).bots

    @Property(str, notify=changed)
    def level(self) -> str:
        return self._settings.solo_setup(self._game).level

    @Property(dict, notify=changed)
    def settings(self) -> dict[str, str]:
        return self._settings.solo_setup(self._game).settings

    @Slot(int)
    def setBots(self, bots: int) -> None:
        self._settings.change_solo(self._game, bots=bots)

    @Slot(str)
    def setLevel(self, level: str) -> None:
        self._settings.change_solo(self._game, level=level)

    @Slot(str, str)
    def setOption(self, key: str, value: str) -> None:
        settings = self._settings.solo_setup(self._game).settings
        self._settings.change_solo(self._game, settings=settings | {key: value})

    @Slot(result=list)
    def drillTopics(self) -> list[str]:
        return list(self._package.drills().topics) if self._package.drills else []

    @Slot(result=str)
    def slides(self) -> str:
        file = RESOURCES / "web" / "games" / self._game.id / "slides.json"
        return file.read_text(encoding="utf-8") if file.exists() else "[]"

    @Slot(result=str)
    def glossary(self) -> str:
        return to_json(self._package.glossary() if self._package.glossary else ())


@QmlElement
@QmlSingleton
class Games(ViewModel):
    changed = Signal()

    def __init__(
        self, engine: QQmlEngine, packages: Mapping[str, AnyPackage], settings: UserSettings
    ) -> None:
        super().__init__(engine)
        self._rows = {key: GameRow(self, package, settings) for key, package in packages.items()}
        for row in self._rows.values():
            self.changed.connect(row.changed)

    @Property(list, constant=True)
    def keys(self) -> list[str]:
        return list(self._rows)

    @Slot(str, result=GameRow)
    def named(self, key: str) -> GameRow:
        return self._rows[key]
