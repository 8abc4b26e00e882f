"""Who belongs to the evening: joining as a profile, a visitor or a one-off guest; renaming; and leaving."""

from dataclasses import replace

from msgspec import structs

from yomiai.core.bots import Level
from yomiai.core.names import FACES, checked_face, checked_name, name_key, unused_name
from yomiai.core.people import MOST_PROFILES, Profile, ProfileId, namesake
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
    """Whom a typed name means: the household member who has it, or else someone new."""
    name, face = checked_name(name), checked_face(face)
    known = None if guest else namesake(table.profiles.values(), name)
    return Profile(known.id if known else fresh, name, face)


def check_name_free(table: Table, name: str, person: int | None = None) -> None:
    if name_key(name) in names_in_use(other for other in table.people.values() if other.id != person):
        raise Refusal("refuse.name_taken", name=name)


def join(table: Table, profile: Profile, token: str, *, guest: bool = False, watching: bool = False) -> Table:
    """Adds the person `table.joined`, with any points that they left with. A name in use gets a number."""
    _check_room(table)
    new = profile.id not in table.profiles
    kind = sum(kept.visitor == profile.visitor for kept in table.profiles.values())
    guest = guest or (new and kind >= MOST_PROFILES)
    name = unused_name(profile.name, names_in_use(table.people.values()))
    number = table.joined + 1
    face = _free_face(table, profile.face, number)
    person = Person(
        name, face, profile=profile.id, id=number, token=token, guest=guest, new=new, watching=watching
    )
    person = structs.replace(person, help=table.profiles.get(profile.id, profile).help)
    departed, tallies = dict(table.departed), dict(table.tallies)
    if tally := departed.pop(_known_as(person), None):
        tallies[number] = tally
    table = replace(table.with_person(person), joined=number, departed=departed, tallies=tallies)
    profile = structs.replace(table.profiles.get(profile.id, profile), name=profile.name, face=profile.face)
    return _keep(table, profile) if (new or profile.visitor) and not guest else table


def keep(table: Table, person: int) -> Table:
    """Makes sure that someone has a lasting profile, as a career's members must."""
    who = table.person(person)
    if who.profile in table.profiles:
        return table
    taken = {name_key(kept.name) for kept in table.profiles.values() if not kept.visitor}
    profile = structs.replace(profile_of(table, who), name=unused_name(who.name, taken))
    return _keep(table, profile).with_person(structs.replace(who, guest=False))


def _keep(table: Table, profile: Profile) -> Table:
    return replace(table, profiles={**table.profiles, profile.id: profile})


def follow_renames(table: Table) -> Table:
    """For an evening that is resumed: people go by what their profiles are now called."""
    for person in table.humans:
        own = table.profiles.get(person.profile) if person.profile else None
        if own and name_key(own.name) not in names_in_use(table.people.values()):
            table = table.with_person(structs.replace(person, name=own.name))
    return table


def edit(table: Table, person: int, name: str, face: str, *, watching: bool) -> Table:
    """Renames a person, and their profile with them. Taking a household member's name makes you them."""
    who, name, face = table.person(person), checked_name(name), checked_face(face)
    check_name_free(table, name, person)
    edited = structs.replace(who, name=name, face=_free_face(table, face, person), watching=watching)
    own = table.profiles.get(who.profile) if who.profile else None
    if (
        own is None or person_with_profile(table, own.id) is not who
    ):  # the second of two who have since been merged
        return table.with_person(edited)
    other = None if own.visitor or name == who.name else namesake(table.profiles.values(), name)
    if other and other.id != own.id:
        return _become(table, edited, other)
    # What the evening gave them to tell them from another isn't their profile's.
    changes = {key: new for key, new in (("name", name), ("face", face)) if new != getattr(who, key)}
    return _keep(table, structs.replace(own, **changes)).with_person(edited)


def _become(table: Table, person: Person, profile: Profile) -> Table:
    """A mistyped name that has played nothing leaves no profile behind."""
    if person_with_profile(table, profile.id):
        raise Refusal("refuse.name_taken", name=person.name)
    in_career = table.career and table.career.member_of(person.profile) is not None
    seated = table.match and table.match.seat_of(person.id) is not None
    if person.new and not (in_career or seated or person.id in table.tallies):
        table = replace(
            table, profiles={key: p for key, p in table.profiles.items() if key != person.profile}
        )
    return table.with_person(structs.replace(person, profile=profile.id, new=False))


def set_help(table: Table, person: int, *, on: bool) -> Table:
    who = table.person(person)
    if who.level:
        raise Refusal("refuse.is_bot")
    own = table.profiles.get(who.profile) if who.profile else None
    return (_keep(table, structs.replace(own, help=on)) if own else table).with_person(
        structs.replace(who, help=on)
    )


def add_bot(table: Table, level: Level) -> Table:
    _check_room(table)
    if sum(not person.watching for person in table.people.values()) >= MOST_SEATS:
        raise Refusal("refuse.seats_full", most=MOST_SEATS)
    bot = Person.of(new_bot(level, table.people.values()), table.joined + 1)
    return replace(table.with_person(bot), joined=bot.id)


def leave(table: Table, person: int) -> Table:
    """A player in a running match keeps their seat and score, in case they change their mind."""
    if table.playing and table.playing.seat_of(person) is not None:
        return table.with_person(structs.replace(table.person(person), left=True))
    return remove(table, person)


def remove(table: Table, person: int) -> Table:
    """A bot plays on in a seat that they held. Their points are kept for their return."""
    who, tallies = table.person(person), dict(table.tallies)
    tally = tallies.pop(person, None)
    return replace(
        table,
        people={key: other for key, other in table.people.items() if key != person},
        tallies=tallies,
        departed={**table.departed, _known_as(who): tally} if tally and not who.level else table.departed,
        away={key: ends for key, ends in table.away.items() if key != person},
        absent=table.absent - {person},
        excused=table.excused - {person},
        leader=None if table.leader == person else table.leader,
    )


def _known_as(person: Person) -> str:
    return f"guest {name_key(person.name)}" if person.guest else str(person.profile)


def _free_face(table: Table, wanted: str, person: int) -> str:
    worn = {other.face for other in table.people.values() if other.id != person}
    owned = {profile.face for profile in table.profiles.values()}
    spare = sorted(FACES, key=owned.__contains__)  # children find themselves by their faces
    return next((face for face in (wanted, *spare) if face not in worn), wanted)


def _check_room(table: Table) -> None:
    if len(table.people) >= MOST_PEOPLE:
        raise Refusal("refuse.table_full", most=MOST_PEOPLE)
