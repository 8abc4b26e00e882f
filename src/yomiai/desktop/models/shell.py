"""The app as a whole: its version, the words of the user's language, and messages for them."""

from functools import cache, lru_cache

from PySide6.QtCore import Property, QFileInfo, QLocale, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai import __version__
from yomiai.core.bots import LEVELS
from yomiai.core.names import FACES
from yomiai.core.paths import RESOURCES
from yomiai.core.text import LANGUAGES, Text, catalogue
from yomiai.desktop.models.base import ViewModel, to_json
from yomiai.desktop.phrases import phrased

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


def system_language() -> str:
    wanted = (tag.split("-")[0] for tag in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LANGUAGES), "en")


@cache
def _drawing(art: str) -> str:
    return (RESOURCES / "art" / f"{art}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=1)
def words_json(language: str) -> str:
    """The language's catalogue, as QML reads it."""
    words = catalogue(language)
    if language == "ja":
        words = {key: phrased(text) for key, text in words.items()}
    return to_json({"language": language, **words})


@QmlElement
@QmlSingleton
class Shell(ViewModel):
    languageChanged = Signal()
    noticeChanged = Signal()
    fullScreenToggled = Signal()
    toasted = Signal(str)
    readyChanged = Signal()
    quitting = Signal()

    def __init__(self, engine: QQmlEngine) -> None:
        super().__init__(engine)
        self.leaving = False
        self._ready = False
        self.pending: list[Text] = []
        self._language = LANGUAGES[0]

    @Property(bool, notify=readyChanged)
    def ready(self) -> bool:
        """Whether the app has loaded. Before that, only `Overview` and `Preferences` exist besides this."""
        return self._ready

    @Property(str, constant=True)
    def version(self) -> str:
        return __version__

    @Property(list, constant=True)
    def faces(self) -> list[str]:
        return list(FACES)

    @Property(list, constant=True)
    def levels(self) -> list[str]:
        return list(LEVELS)

    @Property(str, notify=languageChanged)
    def words(self) -> str:
        return words_json(self._language)

    @Property(str, notify=languageChanged)
    def otherWords(self) -> str:
        return words_json(next(language for language in LANGUAGES if language != self._language))

    @Property(str, notify=noticeChanged)
    def notice(self) -> str:
        """The oldest notice that hasn't been dismissed."""
        return to_json(next(iter(self.pending), None))

    def begin(self) -> None:
        self._ready = True
        self.readyChanged.emit()

    def set_language(self, language: str) -> None:
        if language != self._language:
            self._language = language
            self.languageChanged.emit()

    def notify(self, notice: Text) -> None:
        """Shows a notice that has to be dismissed."""
        if notice not in self.pending:
            self.pending.append(notice)
            self.noticeChanged.emit()

    def toast(self, message: Text) -> None:
        self.toasted.emit(to_json(message))

    @Slot(str, result=str)
    def drawing(self, art: str) -> str:
        """Returns a drawing's SVG source, for a screen to recolour."""
        return _drawing(art)

    @Slot(QUrl, result=bool)
    def fileExists(self, file: QUrl) -> bool:
        return QFileInfo.exists(file.toLocalFile())

    @Slot()
    def dismiss(self) -> None:
        self.pending = self.pending[1:]
        self.noticeChanged.emit()

    @Slot()
    def quit(self) -> None:
        self.leaving = True
        self.quitting.emit()
