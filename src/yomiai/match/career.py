"""A career: a game's long record, its members, and the match that will advance it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct, structs

from yomiai.core.career import AnyCareers
from yomiai.core.chance import Chance
from yomiai.core.game import AnyGame
from yomiai.core.names import checked_name
from yomiai.core.options import Settings
from yomiai.core.people import Profile, ProfileId
from yomiai.core.text import Refusal
from yomiai.match.record import MatchRecord


class CareerMember(Struct, frozen=True, omit_defaults=True):
    """A place in a career, with the name and face of whoever last held it."""

    name: str
    face: str
    profile: ProfileId | None  # None once it is given up
    visitor: bool = False

    @classmethod
    def of(cls, profile: Profile) -> "CareerMember":
        return cls(profile.name, profile.face, profile.id, profile.visitor)


@dataclass(frozen=True, eq=False)  # a record is large, and each change makes a new one anyway
class Career:
    id: str
    game: AnyGame
    title: str
    record: Any
    members: tuple[CareerMember, ...] = ()
    played: int = 0
    match: str | None = None  # the one that will advance it
    revision: int = 0  # of the saved row that it was read from

    def member_of(self, profile: ProfileId | None) -> int | None:
        held = (number for number, member in enumerate(self.members) if member.profile == profile)
        return next(held, None) if profile else None

    @property
    def given_up(self) -> frozenset[int]:
        return frozenset(number for number, member in enumerate(self.members) if member.profile is None)

    @property
    def free_places(self) -> int:
        return self.game.max_seats - len(self.members) + len(self.given_up)


def rules_of(game: AnyGame) -> AnyCareers:
    if game.careers is None:
        raise Refusal("refuse.no_careers")
    return game.careers


def create(career: str, game: AnyGame, title: str, seed: int) -> Career:
    return Career(career, game, checked_name(title), rules_of(game).create(Chance(seed, 0)))


def admit(career: Career, profile: Profile) -> Career:
    """Makes a profile a member, if it isn't one. A place that was given up is used before a new one."""
    if career.member_of(profile.id) is not None:
        return career
    if career.given_up:
        return hand_over(career, min(career.given_up), profile)
    record = rules_of(career.game).admit(career.record, len(career.members))
    return replace(career, record=record, members=(*career.members, CareerMember.of(profile)))


def hand_over(career: Career, member: int, heir: Profile | None) -> Career:
    """Gives a member's place to someone who has none, or with no heir, to the bots."""
    if not 0 <= member < len(career.members):
        raise Refusal("refuse.no_member")
    if heir and career.member_of(heir.id) not in (None, member):
        raise Refusal("refuse.has_stable", name=heir.name)
    members = list(career.members)
    members[member] = CareerMember.of(heir) if heir else structs.replace(members[member], profile=None)
    return replace(career, members=tuple(members))


def begin(career: Career, match: str, settings: Settings, playing: Sequence[Profile]) -> tuple[Career, Any]:
    """Admits those who are playing, and returns the opening state, whose first seats are theirs."""
    for profile in playing:
        career = admit(career, profile)
    numbers = {member.profile: number for number, member in enumerate(career.members)}
    members = tuple(numbers[profile.id] for profile in playing)
    state = rules_of(career.game).begin(career.record, settings, members, career.given_up)
    return replace(career, match=match), state


def advance(career: Career, match: MatchRecord) -> Career:
    record = rules_of(career.game).advance(career.record, match.state, match.chance)
    return replace(career, record=record, played=career.played + 1, match=None)


def amend(career: Career, figures: bytes) -> Career:
    return replace(career, record=rules_of(career.game).amend(career.record, figures))
