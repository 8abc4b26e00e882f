"""A league's year: entries open and close, days are fought, and each basho makes the next banzuke."""

from collections.abc import Sequence

from msgspec.structs import replace

from yomiai.core.bots import Bots, Observation
from yomiai.core.chance import Chance
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.career.record import Record
from yomiai.games.sumo.career.turnover import fates_of, redrawn
from yomiai.games.sumo.rules.days import fight_day
from yomiai.games.sumo.rules.entries import closed_on
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.prizes import crowned
from yomiai.games.sumo.rules.prompt import prompts_of
from yomiai.games.sumo.rules.state import Entry, Stable, State, Wrestler
from yomiai.games.sumo.rules.view import view_of
from yomiai.league.model import Annal, Finished, Former, Honour, League, Recruit
from yomiai.league.next_banzuke import next_order


def opening(record: Record, newcomers: Sequence[Recruit]) -> tuple[Record, State]:
    figures = figures_of(record.amendments)
    purses = {recruit.name: recruit.points for recruit in newcomers if recruit.points is not None}

    def ready(wrestler: Wrestler) -> Wrestler:
        if wrestler.name in purses:
            return replace(wrestler, points=purses[wrestler.name])
        return roster.granted(wrestler, figures)

    state = State(
        people=0,
        seconds=None,
        stables=tuple(Stable(own.id, own.name, None, own.member) for own in record.stables),
        phase="entries",
        date=record.date,
        rulebook=figures.rulebook,
        changes=changes_of(record),
        notices=record.notices,
        wrestlers=tuple(ready(life.wrestler) for life in record.banzuke),
        records=("",) * len(record.banzuke),
        opponents=((),) * len(record.banzuke),
    )
    return replace(record, announced=figures.rulebook), state


def fought(league: League, bots: Bots) -> tuple[League, Finished | None]:
    """One more day. The first closes the entries, and the last opens the next basho's."""
    if league.is_open:
        league = _closed(league, bots)
    state, _ = fight_day(league.state)
    if state.phase == "days":
        return replace(league, state=state), None
    return _finished(league, crowned(state))


def _closed(league: League, bots: Bots) -> League:
    state, sent = league.state, league.entries
    made = {place: sent[w.serial].entry for place, w in enumerate(state.wrestlers) if w.serial in sent}
    present = {wrestler.serial for wrestler in state.wrestlers}
    counted = {serial: stamp for serial, stamp in league.counted.items() if serial in present}
    counted |= {serial: received.stamp for serial, received in sent.items() if received.stamp}
    return replace(
        league,
        state=closed_on(state, _bots_entries(league, bots) | made),
        entries={},
        counted=counted,
        unread=(),
        refused=(),
        mends={},
        read={},
    )


def _bots_entries(league: League, bots: Bots) -> dict[int, Entry]:
    """Made from the open basho alone, which holds nobody's entry."""
    state, chance = league.state, Chance(league.seed, league.played)
    theirs = sorted({w.stable for w in state.wrestlers if not league.master_of(w.stable)})
    seated = [replace(state.stables[stable], seat=seat) for seat, stable in enumerate(theirs)]
    asked = replace(state, stables=(*seated, *(own for own in state.stables if own.id not in theirs)))
    view, entries = view_of(asked), dict[int, Entry]()
    for seat, prompt in prompts_of(asked).items():
        decision = bots.decide(
            "normal", Observation(seat, view, None, prompt), chance.derive(f"bot {theirs[seat]}")
        )
        entries |= dict(zip(asked.team(seated[seat]), decision.choice, strict=True))
    return entries


def _finished(league: League, state: State) -> tuple[League, Finished]:
    record, chance = league.record, Chance(league.seed, league.played)
    sizes = figures_of(record.amendments)
    lives, order = next_order(league, fates_of(record, state, chance), sizes, chance)
    retired = tuple(life for life in lives if life.reason != "held")
    record, following = opening(redrawn(record, state, lives, order, sizes, chance), league.recruits)
    former = (Former(e.wrestler.serial, e.wrestler.name, e.wrestler.stable, e.best) for e in retired)
    return replace(
        league,
        record=record,
        state=following,
        recruits=(),
        former=(*league.former, *former),
        annals=(*league.annals, _annal(state)),
    ), Finished(state, retired)


def _annal(state: State) -> Annal:
    assert state.date is not None
    winners = [
        *((cup.division, cup.champion) for cup in state.championships),
        *((prize.kind, prize.wrestler) for prize in state.prizes),
    ]
    honours = (
        Honour(kind, wrestler.serial, wrestler.name, wrestler.stable, state.records[place])
        for kind, place in winners
        for wrestler in [state.wrestlers[place]]
    )
    return Annal(state.date, tuple(honours), state.changes)
