"""Recruits who join a basho whose banzuke is already out."""

from itertools import count, islice

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.record import STABLES, Life
from yomiai.games.sumo.rules.state import Stable, Wrestler
from yomiai.games.sumo.rules.terms import EVERY_DIVISION, TITLES, lowest_title
from yomiai.league.model import Former, League
from yomiai.league.next_banzuke import bottom_size


def joined(league: League) -> tuple[League, tuple[Life, ...]]:
    """Puts the waiting recruits at the bottom of the open banzuke. Nobody else changes division.

    The lowest bots make room. Those of them who have fought are returned, to be listed as retired.
    """
    record, state, figures = league.record, league.state, league.state.figures
    serials, year = count(record.next_serial), record.date.year
    names = roster.recruit_names(
        record,
        Chance(league.seed, league.played).of(f"joining {record.next_serial}"),
        (r.name for r in league.recruits),
    )
    new_bots = (roster.newcomer(n, next(names), n % STABLES, TITLES[-1], year) for n in serials)
    recruits = [
        roster.altered(
            roster.newcomer(next(serials), own.name, own.stable, TITLES[-1], year),
            age=own.age or "rookie",
            injured=own.injured,
        )
        for own in league.recruits
    ]
    bottom, members = list(state.divisions().items())[-1]
    lives, rest = list(record.banzuke[: members[0]]), [*record.banzuke[members[0] :], *recruits]
    for division in EVERY_DIVISION[EVERY_DIVISION.index(bottom) :]:
        bots = [life.wrestler.serial for life in rest if not league.master_of(life.wrestler.stable)]
        size = bottom_size(division, len(rest) - len(bots), len(members) * (division == bottom), figures)
        surplus = set(bots[::-1][: max(0, len(rest) - size)])
        rest = [life for life in rest if life.wrestler.serial not in surplus]
        own, rest = rest[:size], rest[size:]
        lives += (
            roster.titled(life, lowest_title(division)) for life in (*own, *islice(new_bots, size - len(own)))
        )
        if not rest:
            break
    present = {own.serial: own for own in state.wrestlers}
    purses = {own.name: own.points for own in league.recruits if own.points is not None}

    def ready(own: Wrestler) -> Wrestler:
        is_given = own.name in purses
        return present.get(own.serial) or (
            replace(own, points=purses[own.name]) if is_given else roster.granted(own, figures)
        )

    staying = {life.wrestler.serial for life in lives}
    gone = [life for life in record.banzuke if life.wrestler.serial not in staying]
    retired = tuple(replace(life, reason="retired") for life in gone if life.history.titles)
    notices = (
        *(each for each in state.notices if each.name not in {life.wrestler.name for life in gone}),
        *(roster.notice("recruit", life) for life in recruits),
    )
    after = replace(
        league,
        record=replace(record, banzuke=tuple(lives), next_serial=next(serials), notices=notices),
        state=replace(
            state,
            stables=tuple(Stable(own.id, own.name, None, own.member) for own in record.stables),
            notices=notices,
            wrestlers=tuple(ready(life.wrestler) for life in lives),
            records=("",) * len(lives),
            opponents=((),) * len(lives),
        ),
        recruits=(),
        former=(
            *league.former,
            *(Former(e.wrestler.serial, e.wrestler.name, e.wrestler.stable, e.best) for e in retired),
        ),
    )
    if retired:
        annals = (*league.annals[:-1], replace(league.annals[-1], revision=league.revisions + 1))
        after = replace(after, annals=annals, revisions=league.revisions + 1)
    return after, retired
