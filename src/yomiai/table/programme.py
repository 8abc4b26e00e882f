"""What a family night plays next: remembered settings, the playlist, and teaching those who are new."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from yomiai.core.game import AnyGame, most_seats
from yomiai.core.options import Settings, complete
from yomiai.core.text import Refusal
from yomiai.table import lobby, membership, presence
from yomiai.table.model import Briefing, Person, Table, Tally

# Measured with `python -m tests.table.playlist`.
BETWEEN_MINUTES = 0.8  # the standings and the finale
AWARD_MINUTES = 0.12  # one person's award and place in the finale
TEACHING_MINUTES = 0.55  # one game's slides
SHARE_OF_A_TURN = 0.3  # each further person at one device adds this share of a match's length


def pick_game(table: Table, game: AnyGame) -> Table:
    """Sets up a game with the settings last chosen for it, or else its defaults."""
    offered = {(option.key, value) for option in game.options for value in option.values}
    kept = {
        key: value
        for key, value in table.night.remembered.get(game.id, {}).items()
        if (key, value) in offered
    }
    return lobby.choose_game(table, game, complete(game.options, kept, solo=table.solo))


def remember(table: Table, settings: Settings) -> Table:
    kept = table.night.remembered
    return table.with_night(
        remembered={**kept, table.setup.game: {**kept.get(table.setup.game, {}), **settings}}
    )


def roomier(table: Table, game: AnyGame) -> dict[str, str]:
    """Returns the settings that would seat everyone, or {} if the present ones already do."""
    willing = sum(not person.watching and not person.left for person in table.humans)
    if table.career or willing <= most_seats(game, table.setup.settings):
        return {}
    return {option.key: value for option in game.options for value in option.max_seats}


def set_playlist(table: Table, games: Mapping[str, AnyGame], *, on: bool) -> Table:
    lobby.check_idle(table)
    listed = table.with_night(playlist=tuple(games) if on else None)
    return follow_playlist(replace(listed, career=None), games) if on else listed


def follow_playlist(table: Table, games: Mapping[str, AnyGame]) -> Table:
    """Sets up the playlist's next game in its short form, with room for everyone."""
    if not table.night.playlist or table.playing:
        return table
    return _short_form(table, games[table.night.playlist[0]])


def coming(table: Table, games: Mapping[str, AnyGame]) -> Table:
    """The table as it will be set up for the next match."""
    return table if table.briefing else follow_playlist(table, games)


def next_lineup(table: Table, games: Mapping[str, AnyGame]) -> tuple[Person, ...]:
    table = coming(table, games)
    return lobby.lineup(table, games[table.setup.game])


def bots_needed(table: Table, games: Mapping[str, AnyGame]) -> int:
    """How many more players the next game needs."""
    return max(0, games[coming(table, games).setup.game].min_seats - len(next_lineup(table, games)))


def fill_with_bots(table: Table, games: Mapping[str, AnyGame]) -> Table:
    for _ in range(bots_needed(table, games)):
        table = membership.add_bot(table, "normal")
    return table


def _short_form(table: Table, game: AnyGame) -> Table:
    table = lobby.choose_game(table, game, complete(game.options, game.evening_settings))
    return lobby.choose_game(table, game, roomier(table, game))


def minutes(table: Table, game: AnyGame) -> int:
    """Estimates a game's length, under its present settings or those that it would get if picked."""
    idle = replace(table, match=None)
    return _minutes(idle if game.id == table.setup.game else pick_game(idle, game), game)


def evening_minutes(table: Table, game: AnyGame) -> int:
    """Estimates a game's length in its short form, as one of an evening of three games."""
    return _minutes(_short_form(replace(table, match=None, career=None), game), game)


def extra_minutes(table: Table, games: Mapping[str, AnyGame]) -> int:
    """What an evening of three takes besides its games: the teaching, the standings and the finale."""
    idle = replace(table, match=None, career=None)
    taught = sum(bool(newcomers(_short_form(idle, game), game)) for game in games.values())
    return round(BETWEEN_MINUTES + AWARD_MINUTES * len(table.humans) + TEACHING_MINUTES * taught)


def _minutes(table: Table, game: AnyGame) -> int:
    """Estimates a match's length. People who share a device take turns, so the fullest one sets the pace."""
    players = {person.id for person in lobby.lineup(table, game)}
    queue = max([1, *(len(group & players) for group in table.sharing)])
    alone = game.minutes(table.setup.settings, max(game.min_seats, len(players)))
    return round(alone * (1 + SHARE_OF_A_TURN * (queue - 1)))


def newcomers(table: Table, game: AnyGame) -> list[Person]:
    """Lists the players who have never been taught the game. Solo play and careers have their own lessons."""
    if table.solo or table.career:
        return []

    def knows(person: Person) -> bool:
        profile = table.profiles.get(person.profile) if person.profile else None
        return game.id in (
            *table.tallies.get(person.id, Tally()).games,
            *(profile.lessons if profile else ()),
        )

    return [person for person in lobby.lineup(table, game) if not person.level and not knows(person)]


def brief(table: Table, game: AnyGame, now: float) -> Table:
    """Explains the game. A practice round follows, except in an evening of three, which is kept short."""
    lobby.check_idle(table)
    if len(lobby.lineup(table, game)) < game.min_seats:
        raise Refusal("refuse.too_few", least=game.min_seats)
    briefing = table.briefing or Briefing(practised=False, since=now, practice_next=not table.night.playlist)
    return replace(table, match=None, briefing=briefing, finale=None)


def ready(table: Table, person: int) -> Table:
    """Notes that a person has read the explanation. Does nothing if it is no longer on show."""
    briefing = table.briefing
    if briefing is None:
        return table
    return replace(table, briefing=structs.replace(briefing, ready=briefing.ready | {person}))


def all_ready(table: Table, game: AnyGame) -> bool:
    """Whether every player has tapped Ready. A sleeping phone is waited for as long as in a match."""
    if table.briefing is None:
        return False
    playing = lobby.lineup(table, game)
    awaited = {person.id for person in playing if not person.level} - table.absent
    enough = len(playing) >= game.min_seats and bool(presence.in_line(table))
    return enough and bool(awaited) and awaited <= table.briefing.ready
