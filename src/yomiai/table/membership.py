"""Who belongs to the evening: joining as a profile, a visitor or a one-off guest; renaming; and leaving."""

from dataclasses import replace

from msgspec import structs

from yomiai.core.bots import Level
from yomiai.core.names import FACES, checked_face, checked_name, name_key, unused_name
from yomiai.core.people import AT_HOST, MOST_PROFILES, Profile, ProfileId, namesake
from yomiai.core.text import Refusal
from yomiai.match.bots import names_in_use, new_bot
from yomiai.table.model import Person, Table

MOST_SEATS = 16
MOST_PEOPLE = MOST_SEATS + 50


def person_with_profile(table: Table, profile: ProfileId | None) -> Person | None:
    """Whoever is at the table as this profile."""
    return next((person for person in table.humans if person.profile == profile), None)


def profile_of(table: Table, person: Person) -> Profile:
    assert person.profile is not None
    return table.profiles.get(person.profile) or Profile(person.profile, person.name, person.face)


def typed_profile(table: Table, name: str, face: str, fresh: ProfileId, *, guest: bool) -> Profile:
    """The profile of the household member with this name, or else a new one with the id `fresh`."""
    name, face = checked_name(name), checked_face(face)
    known = None if guest else namesake(table.profiles.values(), name)
    return Profile(known.id if known else fresh, name, face)


def check_not_a_members_name(table: Table, name: str, own: ProfileId | None = None) -> None:
    """Refuses a household member's name and says whose it is, so that a screen can ask "Is that you?"."""
    member = namesake(table.profiles.values(), name)
    if member and member.id != own:
        raise Refusal("refuse.name_known", name=member.name, profile=member.id, face=member.face)


def check_name_free(table: Table, name: str, person: int | None = None) -> None:
    if name_key(name) in names_in_use(other for other in table.people.values() if other.id != person):
        raise Refusal("refuse.name_taken", name=name)


def join(table: Table, profile: Profile, token: str, *, guest: bool = False, watching: bool = False) -> Table:
    """Adds someone, as the last of `table.people`. A name that is in use gets a number, as in "Ann 2".

    Someone who left earlier gets their old id back, and with it their points, their awards and their seat.
    """
    _check_room(table)
    new = profile.id not in table.profiles
    kind = sum(kept.visitor == profile.visitor for kept in table.profiles.values())
    guest = guest or (new and kind >= MOST_PROFILES)
    name = unused_name(profile.name, names_in_use(table.people.values()))
    known_as = _known_as(profile.id, name, guest=guest)
    earlier = (
        p.id for p in table.leavers.values() if _known_as(p.profile, p.name, guest=p.guest) == known_as
    )
    number = next(earlier, table.joined + 1)
    face = _free_face(table, profile.face, number)
    person = Person(
        name, face, profile=profile.id, id=number, token=token, guest=guest, new=new, watching=watching
    )
    known = table.profiles.get(profile.id, profile)
    person = structs.replace(person, help=known.help, language=known.language)
    leavers = {key: leaver for key, leaver in table.leavers.items() if key != number}
    table = replace(table.with_person(person), joined=max(number, table.joined), leavers=leavers)
    profile = structs.replace(table.profiles.get(profile.id, profile), name=profile.name, face=profile.face)
    return with_profile(table, profile) if (new or profile.visitor) and not guest else table


def keep(table: Table, person: int) -> Table:
    """Makes sure that someone has a lasting profile, as a career's members must."""
    who = table.person(person)
    if who.profile in table.profiles:
        return table
    taken = {name_key(kept.name) for kept in table.profiles.values() if not kept.visitor}
    profile = structs.replace(profile_of(table, who), name=unused_name(who.name, taken))
    return with_profile(table, profile).with_person(structs.replace(who, guest=False))


def with_profile(table: Table, profile: Profile) -> Table:
    return replace(table, profiles={**table.profiles, profile.id: profile})


def follow_renames(table: Table) -> Table:
    """Gives people their profiles' present names, which may have changed while the evening was saved."""
    for person in table.humans:
        own = table.profiles.get(person.profile) if person.profile else None
        if own and not person.restyled and name_key(own.name) not in names_in_use(table.people.values()):
            table = table.with_person(structs.replace(person, name=own.name))
    return table


def edit(table: Table, person: int, name: str, face: str, *, watching: bool) -> Table:
    """Changes how a person appears tonight. `changes.edit` carries that over to their profile."""
    who, name, face = table.person(person), checked_name(name), checked_face(face)
    check_name_free(table, name, person)
    own = own_profile(table, who)
    if name != who.name and not (own and own.visitor):
        check_not_a_members_name(table, name, who.profile)
    face = _free_face(table, face, person)
    return table.with_person(structs.replace(who, name=name, face=face, watching=watching))


def own_profile(table: Table, who: Person) -> Profile | None:
    """The profile that this person may change. None for a one-off guest.

    If two people here have had their profiles merged, only the first of them may change it.
    """
    own = table.profiles.get(who.profile) if who.profile else None
    first = person_with_profile(table, who.profile)
    return own if first and first.id == who.id else None


def has_history(table: Table, who: Person) -> bool:
    """Whether this person's profile has been played with, so that changing it needs the leader's yes.

    Always False for a visitor, whose real profile is on their own desktop.
    """
    own = own_profile(table, who)
    return own is not None and not own.visitor and (not who.new or _has_played(table, who))


def _has_played(table: Table, who: Person) -> bool:
    in_career = table.career is not None and table.career.member_of(who.profile) is not None
    return in_career or who.id in table.tallies or _is_seated(table, who)


def _is_seated(table: Table, who: Person) -> bool:
    return table.match is not None and who.id in table.match.seats


def set_help(table: Table, person: int, *, on: bool) -> Table:
    return _set_and_remember(table, person, help=on)


def set_language(table: Table, person: int, language: str) -> Table:
    return _set_and_remember(table, person, language=language)


def remember_devices(table: Table) -> Table:
    """Notes on each profile who shares its phone, so that next week one tap seats them all."""
    for person in table.humans:
        own = own_profile(table, person)
        if own is None or person.id in table.away:
            continue
        shared = next((f"{table.id}.{min(group)}" for group in table.sharing if person.id in group), "")
        device = AT_HOST if person.id in table.at_host else shared
        table = table if device == own.device else with_profile(table, structs.replace(own, device=device))
    return table


def shares_with(table: Table, profile: Profile) -> list[Profile]:
    """The others who were on that profile's device the last time that they played."""
    others = (other for other in table.profiles.values() if other.id != profile.id and not other.visitor)
    return [other for other in others if other.device == profile.device] if profile.device else []


def _set_and_remember(table: Table, person: int, **settings: object) -> Table:
    who = table.person(person)
    if who.level:
        raise Refusal("refuse.is_bot")
    own = table.profiles.get(who.profile) if who.profile else None
    return (with_profile(table, structs.replace(own, **settings)) if own else table).with_person(
        structs.replace(who, **settings)
    )


def check_room_for_a_bot(table: Table) -> None:
    _check_room(table)
    if sum(not person.watching for person in table.people.values()) >= MOST_SEATS:
        raise Refusal("refuse.seats_full", most=MOST_SEATS)


def add_bot(table: Table, level: Level) -> Table:
    check_room_for_a_bot(table)
    bot = Person.of(new_bot(level, table.people.values()), table.joined + 1)
    return replace(table.with_person(bot), joined=bot.id)


def leave(table: Table, person: int) -> Table:
    """Removes someone, unless they are in a match: then they are marked as left, and keep their seat."""
    if table.playing and table.playing.seat_of(person) is not None:
        return table.with_person(structs.replace(table.person(person), left=True))
    return remove(table, person)


def remove(table: Table, person: int) -> Table:
    """Takes someone off the table. They keep their place on the scoreboard, and a bot plays on in their seat.

    A profile that was made by joining, and has played nothing, isn't kept.
    """
    who = table.person(person)
    played = not who.level and (person in table.tallies or _is_seated(table, who))
    if who.new and not _has_played(table, who):
        profiles = {key: kept for key, kept in table.profiles.items() if key != who.profile}
        table = replace(table, profiles=profiles)
    return replace(
        table,
        people={key: other for key, other in table.people.items() if key != person},
        tallies={key: tally for key, tally in table.tallies.items() if key != person or played},
        leavers={**table.leavers, person: structs.replace(who, token="")} if played else table.leavers,
        away={key: ends for key, ends in table.away.items() if key != person},
        absent=table.absent - {person},
        excused=table.excused - {person},
        leader=None if table.leader == person else table.leader,
        rightful_leader=None if table.rightful_leader == person else table.rightful_leader,
    )


def _known_as(profile: ProfileId | None, name: str, *, guest: bool) -> str:
    """Returns the key that recognises someone who rejoins: their profile, or a one-off guest's name."""
    return f"guest {name_key(name)}" if guest else str(profile)


def _free_face(table: Table, wanted: str, person: int) -> str:
    worn = {other.face for other in table.people.values() if other.id != person}
    owned = {profile.face for profile in table.profiles.values()}
    # Unowned faces first: children find themselves by their faces.
    spare = sorted(FACES, key=owned.__contains__)
    return next((face for face in (wanted, *spare) if face not in worn), wanted)


def _check_room(table: Table) -> None:
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("refuse.table_full", most=MOST_PEOPLE)
