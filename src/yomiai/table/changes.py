"""Lasting changes made at a table: a profile's name or face, or who owns a stable in a career.

If the profile or the career has been played with, the change needs the leader's yes and can be undone.
"""

from dataclasses import replace

from msgspec import structs

from yomiai.core.people import Profile, namesake
from yomiai.core.text import Refusal
from yomiai.match import career as careers
from yomiai.table import lobby, membership
from yomiai.table.model import Change, ProfileChange, StableChange, Table


def edit(table: Table, person: int, name: str, face: str, *, watching: bool, leads: bool) -> Table:
    """Changes a person's name and face for tonight, and their profile's too once that is allowed."""
    was = table.person(person)
    table = membership.edit(table, person, name, face, watching=watching)
    who, own = table.people[person], membership.own_profile(table, was)
    # Don't save a suffix such as " 2", or a spare face: they only tell two people at this table apart.
    wanted = {key: new for key, new in (("name", who.name), ("face", face)) if new != getattr(was, key)}
    if own is None or not wanted:
        return table
    if not membership.has_history(table, who):
        return membership.with_profile(table, structs.replace(own, **wanted))
    asked = (c.after for c in table.changes if isinstance(c, ProfileChange) and not c.made)
    pending = next((profile for profile in asked if profile.id == own.id), own)
    change = ProfileChange(before=own, after=structs.replace(pending, **wanted))
    return _ask(table.with_person(structs.replace(who, restyled=True)), change, leads=leads)


def hand_stable(table: Table, member: int, person: int | None, *, leads: bool) -> Table:
    """Gives a member's place in the career to someone at the table, or with nobody, to the bots."""
    # Only a trial, so that an impossible change is refused now.
    handed = lobby.hand_stable(table, member, person).career
    assert table.career is not None and handed is not None
    before, after = table.career.members[member], handed.members[member]
    change = StableChange(career=handed.id, member=member, before=before, after=after, heir=person)
    return _ask(table, change, leads=leads or not table.career.played)


def decide(table: Table, number: int, *, allow: bool) -> Table:
    change = _find(table, number, made=False)
    table = _without(table, change)
    if not allow:
        return table
    if isinstance(change, ProfileChange):
        table = _restyle(table, change.after)
    else:
        table = lobby.hand_stable(table, change.member, change.heir)
    # After several changes to one thing, undo goes back to before the first.
    for earlier in [other for other in table.changes if other.subject == change.subject]:
        table, change = _without(table, earlier), structs.replace(change, before=earlier.before)
    return replace(table, changes=(*table.changes, structs.replace(change, made=True)))


def undo(table: Table, number: int) -> Table:
    change = _find(table, number, made=True)
    table = _without(table, change)
    if isinstance(change, ProfileChange):
        table = _restyle(table, change.before)
        if who := membership.person_with_profile(table, change.before.id):
            table = table.with_person(structs.replace(who, restyled=False))
        return membership.follow_renames(table)
    assert table.career is not None
    was = change.before
    owner = Profile(was.profile, was.name, was.face, was.visitor) if was.profile else None
    return replace(table, career=careers.hand_over(table.career, change.member, owner))


def is_open(table: Table, change: Change) -> bool:
    """Whether a change can be approved or undone now. A stable can't change hands during a match."""
    if isinstance(change, ProfileChange):
        return change.before.id in table.profiles
    if table.playing or table.career is None or table.career.id != change.career:
        return False
    expected = change.after if change.made else change.before
    heir_is_here = change.made or change.heir is None or change.heir in table.people
    return heir_is_here and table.career.members[change.member].profile == expected.profile


def _ask(table: Table, change: Change, *, leads: bool) -> Table:
    """Records a request for a change, and approves it at once if the leader made it.

    It replaces any unanswered request about the same thing. Asking for no change withdraws that request.
    """
    kept = tuple(other for other in table.changes if other.made or other.subject != change.subject)
    if change.after == change.before:
        return replace(table, changes=kept)
    number = table.changes_asked + 1
    table = replace(table, changes=(*kept, structs.replace(change, id=number)), changes_asked=number)
    return decide(table, number, allow=True) if leads else table


def _find(table: Table, number: int, *, made: bool) -> Change:
    for change in table.changes:
        if change.id == number and change.made == made and is_open(table, change):
            return change
    raise Refusal("refuse.no_change")


def _without(table: Table, change: Change) -> Table:
    return replace(table, changes=tuple(other for other in table.changes if other.id != change.id))


def _restyle(table: Table, like: Profile) -> Table:
    other = namesake(table.profiles.values(), like.name)
    if other and other.id != like.id:
        raise Refusal("refuse.profile_exists", name=other.name)
    own = structs.replace(table.profiles[like.id], name=like.name, face=like.face)
    return membership.with_profile(table, own)
