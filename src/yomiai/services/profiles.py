"""The household: who is playing on this computer, and adding, renaming, merging and removing people."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import structs

from yomiai.core.names import FACES, checked_face, checked_name, name_key, unused_name
from yomiai.core.people import MOST_PROFILES, Profile, ProfileId, namesake
from yomiai.core.text import Refusal, Text, catalogue
from yomiai.host.context import HostContext
from yomiai.services.settings import UserSettings
from yomiai.store.profiles import Directory
from yomiai.store.tables import TableStore
from yomiai.table.membership import person_with_profile

UNKEPT = ProfileId("")  # the id of a user who has no saved profile yet


@dataclass(frozen=True)
class Belongings:
    matches: int
    stables: int
    unfinished: int


class ProfileService:
    def __init__(
        self, context: HostContext, store: TableStore, settings: UserSettings, notify: Callable[[Text], None]
    ) -> None:
        self._context = context
        self._store = store
        self._settings = settings
        self._notify = notify

    def current(self) -> Profile:
        """Returns the current profile. If there is none yet, an unsaved one with the id `UNKEPT`."""
        directory = self._directory()
        if kept := directory.active.get(directory.resolve(ProfileId(self._settings.chosen.profile))):
            return kept
        return Profile(UNKEPT, self._free_name(self._face_name(FACES[0])), FACES[0])

    def playing(self) -> Profile:
        """Returns the current profile, saving it first if it is still `UNKEPT`."""
        profile = self.current()
        return profile if profile.id else self.add(profile.name, profile.face)

    def household(self) -> list[Profile]:
        """Lists the household's profiles, the most recently played first."""
        return [profile for profile in self._directory().active.values() if not profile.visitor]

    def retired(self) -> list[tuple[Profile, Profile | None]]:
        """Lists the removed and merged profiles, each with the one that it was merged into, if any."""
        directory = self._directory()
        everyone = {**directory.active, **directory.retired}
        return [(p, everyone.get(directory.merged.get(p.id, UNKEPT))) for p in directory.retired.values()]

    def switch(self, profile: ProfileId) -> None:
        self._settings.change(profile=self._kept(profile).id)

    def add(self, name: str, face: str) -> Profile:
        """Adds a profile and makes it the current one. With no name given, it is named after its face."""
        self._check_room()
        profile = self._named(Profile(self._context.profile_id(), "", ""), name, face)
        self._store.profiles.write(profile)
        self._settings.change(profile=profile.id)
        return profile

    def rename(self, profile: ProfileId, name: str, face: str) -> None:
        if profile == UNKEPT:
            self.add(name, face)
        else:
            self._store.profiles.write(self._named(self._kept(profile), name, face))

    def set_help(self, profile: ProfileId, *, on: bool) -> None:
        self._store.profiles.write(structs.replace(self._kept(profile), help=on))

    def merge(self, profile: ProfileId, into: ProfileId) -> None:
        """Merges `profile` into `into`. In a career where both have a stable, `into` keeps its own."""
        if self._kept(profile) != self._kept(into):
            self._store.profiles.retire(profile, into)

    def remove(self, profile: ProfileId) -> None:
        """Hides a profile, with its results and matches. Bots run its stables."""
        was_current = self.current().id == profile
        self._store.profiles.retire(self._kept(profile).id)
        if was_current:
            self._settings.change(profile=next((other.id for other in self.household()), UNKEPT))

    def restore(self, profile: ProfileId) -> None:
        """Undoes a removal or a merge."""
        if retired := self._directory().retired.get(profile):
            self._check_room()
            self._store.profiles.write(structs.replace(retired, name=self._free_name(retired.name)))

    def belongings(self, profile: ProfileId) -> Belongings:
        stables = sum(m.profile == profile for career in self._store.careers.listed() for m in career.members)
        tables = (table for _, table in self._store.unfinished(self._notify))
        unfinished = sum(bool(table.playing and person_with_profile(table, profile)) for table in tables)
        return Belongings(self._store.history.count(profile), stables, unfinished)

    def identity(self, profile: ProfileId) -> str:
        return self._store.profiles.identity(self._kept(profile).id)

    def lessons(self) -> tuple[str, ...]:
        """The games whose lesson the current profile has taken or turned down."""
        profile = self.current()
        return self._store.profiles.lessons(profile.id) if profile.id else ()

    def note_lesson(self, game: str) -> None:
        self._store.profiles.add_lesson(self.playing().id, game)

    def _directory(self) -> Directory:
        try:
            return self._store.profiles.directory()
        except Refusal as refusal:
            self._notify(refusal.reason)
            return Directory({}, {}, {})

    def _kept(self, profile: ProfileId) -> Profile:
        if found := self._directory().active.get(profile):
            return found
        raise Refusal("refuse.no_profile")

    def _named(self, profile: Profile, name: str, face: str) -> Profile:
        others = [other for other in self.household() if other.id != profile.id]
        face = checked_face(face)
        if not name:
            name = unused_name(self._face_name(face), {name_key(other.name) for other in others})
        if twin := namesake(others, name := checked_name(name)):
            raise Refusal("refuse.profile_exists", name=twin.name)
        return structs.replace(profile, name=name, face=face)

    def _face_name(self, face: str) -> str:
        return catalogue(self._settings.language)[f"face.{face}"]

    def _free_name(self, name: str) -> str:
        return unused_name(name, {name_key(other.name) for other in self.household()})

    def _check_room(self) -> None:
        if len(self.household()) >= MOST_PROFILES:
            raise Refusal("refuse.profiles_full", most=MOST_PROFILES)
