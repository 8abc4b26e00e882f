"""What will be played, by whom, and starting it."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from yomiai.core.game import AnyGame, Handicaps, most_seats
from yomiai.core.options import Settings, complete
from yomiai.core.text import Refusal
from yomiai.match import career as careers
from yomiai.match import engine
from yomiai.match.career import Career
from yomiai.table import membership
from yomiai.table.model import LiveMatch, Person, Table, Tally


def hand_over(table: Table, person: int) -> Table:
    if table.person(person).level:
        raise Refusal("refuse.is_bot")
    return replace(table, leader=person, leader_is_temporary=False, rightful_leader=None)


def choose_game(table: Table, game: AnyGame, settings: Settings) -> Table:
    check_idle(table)
    kept = table.setup.settings if game.id == table.setup.game else {}
    chosen = complete(game.options, {**kept, **settings}, solo=table.solo)
    career = table.career if table.career and table.career.game is game else None
    setup = structs.replace(table.setup, game=game.id, settings=chosen)
    return replace(table, setup=setup, career=career, briefing=None)


def bench(table: Table, person: int, *, benched: bool) -> Table:
    return table.with_person(structs.replace(table.person(person), benched=benched))


def may_be_benched(table: Table, who: Person, playing: set[int]) -> bool:
    """Whether the leader may pick this person to sit out: only when there are more people than seats.

    `playing` is the next match's lineup.
    """
    willing = (person for person in table.people.values() if not person.watching and not person.left)
    return who.benched or (who.id in playing and any(person.id not in playing for person in willing))


def bring_career(table: Table, career: Career | None) -> Table:
    check_idle(table)
    if career:
        table = choose_game(table, career.game, {}).with_night(playlist=None)
    return replace(table, career=career, match=None)


def hand_stable(table: Table, member: int, person: int | None) -> Table:
    """Gives a member's place in the career to someone at the table, or with nobody, to the bots."""
    check_idle(table)
    career, heir = table.career, None
    if career is None:
        raise Refusal("refuse.no_member")
    if person is not None:
        if table.person(person).level:
            raise Refusal("refuse.is_bot")
        table = membership.keep(table, person)
        heir = membership.profile_of(table, table.people[person])
    return replace(table, career=careers.hand_over(career, member, heir))


def lineup(table: Table, game: AnyGame) -> tuple[Person, ...]:
    """Who plays the next match, even if they are away just now.

    If there are too many, people go before bots, then those who have waited longest or played least.
    """

    def place_in_queue(person: Person) -> tuple[bool, bool, int, int]:
        tally = table.tallies.get(person.id, Tally())
        return person.benched, person.level is not None, tally.last_match, tally.played

    willing = [person for person in table.people.values() if not person.watching and not person.left]
    if table.career:
        willing = _admissible(table.career, willing)
    willing.sort(key=place_in_queue)
    seats = game.max_seats if table.career else most_seats(game, table.setup.settings)
    return tuple(sorted(willing[:seats], key=lambda person: person.id))


def _admissible(career: Career, people: list[Person]) -> list[Person]:
    """Who may play in a career: its members, and as many newcomers as fit. It brings its own bots."""
    # Two people can have one profile, if their profiles were merged before the evening was resumed.
    humans = list({person.profile: person for person in reversed(people) if not person.level}.values())[::-1]
    newcomers = [person for person in humans if career.member_of(person.profile) is None]
    return [person for person in humans if person not in newcomers[career.free_places :]]


def start(table: Table, game: AnyGame, match: str, seed: int, state: Any = None) -> Table:
    check_idle(table)
    players, settings, career = lineup(table, game), table.setup.settings, table.career
    if career and players:
        for player in players:
            table = membership.keep(table, player.id)
        profiles = [membership.profile_of(table, player) for player in players]
        career, state = careers.begin(career, match, settings, profiles)
    record = engine.open_match(match, game, settings, [p.participant for p in players], seed, state)
    helped = frozenset(seat for seat, player in enumerate(players) if player.help)
    if helped and state is None and isinstance(game, Handicaps):
        record = replace(record, state=game.with_help(record.state, helped))
    seats = (*(p.id for p in players), *(-seat for seat in range(len(players), len(record.participants))))
    people = {key: structs.replace(person, lent=False, benched=False) for key, person in table.people.items()}
    table = replace(table, people=people, match=LiveMatch(record, seats), career=career, briefing=None)
    tallies = {person: structs.replace(tally, gained=0) for person, tally in table.tallies.items()}
    frozen = tallies if table.night.playlist == (game.id,) else None
    if table.night.playlist == ():  # a rematch of the last game keeps the points secret
        frozen = table.night.before_last_game
    table = replace(table, held=None, finale=None, tallies=tallies)
    table = table.with_night(before_last_game=frozen, awards=None)
    return table if table.solo else membership.remember_devices(table)


def back_to_lobby(table: Table) -> Table:
    check_may_stop(table)
    career = replace(table.career, match=None) if table.career and table.playing else table.career
    return replace(table, match=None, career=career, held=None, failed=False, briefing=None, finale=None)


def check_may_stop(table: Table) -> None:
    if table.career and table.playing and not table.failed:
        raise Refusal("refuse.career_running")


def check_idle(table: Table) -> None:
    if table.playing:
        raise Refusal("refuse.match_running")
