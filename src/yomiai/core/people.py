"""Who people are. A profile lasts for years; a participant is one seat of one match."""

import hashlib
from collections.abc import Iterable
from typing import Any, NewType

from msgspec import Struct

from yomiai.core.bots import Level
from yomiai.core.habits import Habit
from yomiai.core.names import name_key

ProfileId = NewType("ProfileId", str)
AT_HOST = "host"
MOST_PROFILES = 200  # in the household, and as many visitors again


class Profile(Struct, frozen=True):
    """A person whom this computer knows: one of its household, or a visitor from another desktop."""

    id: ProfileId
    name: str
    face: str
    visitor: bool = False
    help: bool = False  # has "a little help": extra time, simpler words and large text
    lessons: tuple[str, ...] = ()  # the games that it needn't be taught
    language: str = ""  # empty until they have played at a family night
    device: str = (
        ""  # the same for those who last shared a phone; AT_HOST if they played at the host's screen
    )


class Participant(Struct, frozen=True, omit_defaults=True):
    """A person or a bot, under the name and face that they had at the time."""

    name: str
    face: str
    level: Level | None = None  # only bots have one
    alias: str = ""  # the catalogue key of a bot's name
    profile: ProfileId | None = None  # only people have one
    rival: str = ""  # which of the cast a bot is, if any
    habits: tuple[Habit, ...] = ()  # a bot's own, or what a rival remembers of a person
    unnamed: bool = False  # the player hasn't named this rival's habit, so the coach isn't told it
    past: tuple[Any, ...] = ()  # a person's earlier matches as a rival remembers them, oldest first


def namesake(profiles: Iterable[Profile], name: str) -> Profile | None:
    """Finds the household member whose name reads like this one. Visitors are ignored."""
    wanted = name_key(name)
    return next((p for p in profiles if not p.visitor and name_key(p.name) == wanted), None)


def id_from_name(name: str) -> ProfileId:
    """Derives a profile id from a name, for files of format 1, which had no ids.

    A career in such a file then still finds its member after they are renamed.
    """
    return _derived(f"name/{name_key(name)}")


def id_from_identity(identity: str) -> ProfileId:
    """Derives a visitor's profile id from their desktop's secret. The id doesn't reveal the secret."""
    return _derived(f"visitor/{identity}")


def _derived(source: str) -> ProfileId:
    return ProfileId(hashlib.sha256(source.encode()).hexdigest()[:24])
