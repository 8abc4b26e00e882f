"""Who is playing on this computer, and the rest of the household."""

from collections.abc import Callable

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.core.people import Profile, ProfileId
from yomiai.core.text import Refusal, text
from yomiai.desktop.models.base import Row, ViewModel, replace_rows, to_json
from yomiai.services.profiles import ProfileService

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class ProfileRow(Row):
    value: tuple[Profile, Profile | None]

    @Property(str, constant=True)
    def key(self) -> str:
        return self.value[0].id

    @Property(str, constant=True)
    def name(self) -> str:
        return self.value[0].name

    @Property(str, constant=True)
    def face(self) -> str:
        return self.value[0].face

    @Property(bool, constant=True)
    def help(self) -> bool:
        return self.value[0].help

    @Property(str, constant=True)
    def mergedInto(self) -> str:
        return self.value[1].name if self.value[1] else ""


@QmlElement
@QmlSingleton
class Profiles(ViewModel):
    """The household's profiles. A slot that changes one returns the reason if it is refused, or null."""

    changed = Signal()
    listChanged = Signal()

    def __init__(self, engine: QQmlEngine, profiles: ProfileService) -> None:
        super().__init__(engine)
        self._profiles = profiles
        self._current = profiles.current()
        self._lessons: tuple[str, ...] = ()
        self._household: list[ProfileRow] = []
        self._retired: list[ProfileRow] = []
        self.refresh()

    @Property(str, notify=changed)
    def key(self) -> str:
        """The current profile's id. Empty until someone has played, or said who they are."""
        return self._current.id

    @Property(str, notify=changed)
    def name(self) -> str:
        return self._current.name

    @Property(str, notify=changed)
    def face(self) -> str:
        return self._current.face

    @Property(bool, notify=changed)
    def help(self) -> bool:
        return self._current.help

    @Property(list, notify=changed)
    def lessons(self) -> list[str]:
        return list(self._lessons)

    @Property(list, notify=listChanged)
    def household(self) -> list[ProfileRow]:
        return self._household

    @Property(list, notify=listChanged)
    def retired(self) -> list[ProfileRow]:
        return self._retired

    @Slot()
    def refresh(self) -> None:
        """Reads the profiles again, since phones at a table add and rename them too."""
        household = [
            (profile, None) for profile in sorted(self._profiles.household(), key=lambda p: p.name.casefold())
        ]
        retired = self._profiles.retired()
        if (household, retired) != (
            [row.value for row in self._household],
            [row.value for row in self._retired],
        ):
            replace_rows(self._household, [ProfileRow(self, value) for value in household])
            replace_rows(self._retired, [ProfileRow(self, value) for value in retired])
            self.listChanged.emit()
        if (now := (self._profiles.current(), self._profiles.lessons())) != (self._current, self._lessons):
            self._current, self._lessons = now
            self.changed.emit()

    @Slot(str, result=str)
    def belongings(self, profile: str) -> str:
        try:
            kept = self._profiles.belongings(ProfileId(profile))
        except Refusal as refusal:
            return to_json(refusal.reason)
        return to_json(
            text("profile.has", matches=kept.matches, stables=kept.stables, unfinished=kept.unfinished)
        )

    @Slot(str, result=str)
    def switchTo(self, profile: str) -> str:
        return self._try(lambda: self._profiles.switch(ProfileId(profile)))

    @Slot(str, str, result=str)
    def add(self, name: str, face: str) -> str:
        return self._try(lambda: self._profiles.add(name, face))

    @Slot(str, str, str, result=str)
    def rename(self, profile: str, name: str, face: str) -> str:
        return self._try(lambda: self._profiles.rename(ProfileId(profile), name, face))

    @Slot(str, bool, result=str)
    def setHelp(self, profile: str, on: bool) -> str:
        return self._try(lambda: self._profiles.set_help(ProfileId(profile), on=on))

    @Slot(str, str, result=str)
    def merge(self, profile: str, into: str) -> str:
        return self._try(lambda: self._profiles.merge(ProfileId(profile), ProfileId(into)))

    @Slot(str, result=str)
    def remove(self, profile: str) -> str:
        return self._try(lambda: self._profiles.remove(ProfileId(profile)))

    @Slot(str, result=str)
    def restore(self, profile: str) -> str:
        return self._try(lambda: self._profiles.restore(ProfileId(profile)))

    @Slot(str, result=str)
    def noteLesson(self, game: str) -> str:
        return self._try(lambda: self._profiles.note_lesson(game))

    def _try(self, change: Callable[[], object]) -> str:
        try:
            change()
        except Refusal as refusal:
            return to_json(refusal.reason)
        finally:
            self.refresh()
        return to_json(None)
