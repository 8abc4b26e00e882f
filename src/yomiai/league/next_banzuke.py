"""A league's next banzuke: recruits join at the bottom, and bots come and go to fill the divisions."""

from collections.abc import Iterator
from itertools import chain, count, islice

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.promotion import divided, ranked
from yomiai.games.sumo.career.record import STABLES, Life
from yomiai.games.sumo.career.turnover import moved_on
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import DIVISIONS, EVERY_DIVISION, TITLES, Division, Title, lowest_title
from yomiai.league.model import League


def pairable(count: int, title: Title, figures: Figures) -> int:
    """Rounds a lower division's size up until it is even, and large enough that nobody meets twice."""
    enough = max(count, figures.bouts(title) + 1) if count else 0
    return enough + enough % 2


def next_order(
    league: League, lives: list[Life], sizes: Figures, chance: Chance
) -> tuple[list[Life], list[Life]]:
    """Returns `lives` with the bots that are no longer needed retired, and the next banzuke.

    A master's retired wrestler is replaced. A vacancy that no winning record can take goes to a new bot.
    `sizes` are the next basho's figures.
    """
    room = _room(league.state, sizes)
    upper, divisions = divided([life for life in lives if life.reason == "held"], league.state.figures, room)
    joining, new_bots = _newcomers(league, lives, chance)
    bottom = list(room)[-1]
    rest = divisions[bottom] + joining
    for division in EVERY_DIVISION[EVERY_DIVISION.index(bottom) :]:
        bots = [life for life in rest if not league.master_of(life.wrestler.stable)]
        room[division] = bottom_size(division, len(rest) - len(bots), room.get(division, 0), sizes)
        surplus = {life.wrestler.serial for life in bots[::-1][: max(0, len(rest) - room[division])]}
        lives = [replace(e, reason="retired") if e.wrestler.serial in surplus else e for e in lives]
        rest = [life for life in rest if life.wrestler.serial not in surplus]
        divisions[division], rest = rest[: room[division]], rest[room[division] :]
        if not rest:
            break
    for division, members in divisions.items():
        members += islice(new_bots, room[division] - len(members))
    titles = [lowest_title(division) for division, members in divisions.items() for _ in members]
    return lives, ranked(list(chain(*divisions.values())), upper + titles[len(upper) :])


def _room(state: State, sizes: Figures) -> dict[Division, int]:
    """Returns each division's size for the next basho.

    A lower one keeps its size until its figure changes.
    """
    fought, room = state.divisions(), dict[Division, int]()
    for division in EVERY_DIVISION[: EVERY_DIVISION.index(list(fought)[-1]) + 1]:
        key = f"division.{division}.size"
        if division in DIVISIONS or sizes.values.get(key) != state.figures.values.get(key):
            room[division] = sizes[key]
        else:
            room[division] = pairable(len(fought.get(division, ())) or 1, lowest_title(division), sizes)
    return room


def bottom_size(division: Division, masters: int, room: int, sizes: Figures) -> int:
    """The size of the lowest division, given how many of its wrestlers have masters."""
    if division in DIVISIONS:
        return room
    needed = pairable(masters or 1, lowest_title(division), sizes)
    if division == EVERY_DIVISION[-1]:
        return needed
    return min(needed, max(room, sizes[f"division.{division}.size"]))


def _newcomers(league: League, lives: list[Life], chance: Chance) -> tuple[list[Life], Iterator[Life]]:
    """Returns the masters' recruits, and an endless supply of new bots, with rising serial numbers."""
    dated, waiting = moved_on(league.record, league.state.figures), league.recruits
    owed = [e.wrestler.stable for e in lives if e.reason != "held" and league.master_of(e.wrestler.stable)]
    names = roster.recruit_names(dated, chance.of("recruits"), (recruit.name for recruit in waiting))
    serials = count(dated.next_serial)

    def newcomer(name: Name, stable: int) -> Life:
        return roster.newcomer(next(serials), name, stable, TITLES[-1], dated.date.year)

    joining = [roster.altered(newcomer(own.name, own.stable), age=own.age or "rookie") for own in waiting]
    joining += [newcomer(next(names), stable) for stable in owed]
    return joining, (newcomer(next(names), nth % STABLES) for nth in count(dated.next_serial))
