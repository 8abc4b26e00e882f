"""A league's year: entries open and close, days are fought, and each basho makes the next banzuke."""

from collections.abc import Sequence

from msgspec.structs import replace

from yomiai.core.bots import Bots, Observation
from yomiai.core.chance import Chance
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.overview import changes_of
from yomiai.games.sumo.career.record import STABLES, Life, Record
from yomiai.games.sumo.career.turnover import fates_of, moved_on, redrawn
from yomiai.games.sumo.rules.days import fight_day
from yomiai.games.sumo.rules.entries import closed_on
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.prizes import crowned
from yomiai.games.sumo.rules.prompt import prompts_of
from yomiai.games.sumo.rules.state import Entry, Stable, State, Wrestler
from yomiai.games.sumo.rules.terms import LOWER_DIVISIONS, SALARIED, TITLES, Title, division_of
from yomiai.games.sumo.rules.view import view_of
from yomiai.league.model import Annal, Finished, Former, Honour, League, Recruit


def pairable(count: int, title: Title, figures: Figures) -> int:
    """The fewest, from `count` up, with whom a lower division can be fought."""
    enough = max(count, figures.bouts(title) + 1) if count else 0
    return enough + enough % 2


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
    lives, new = _intake(league, fates_of(record, state, chance), sizes, chance)
    retired = tuple(life for life in lives if life.reason != "held")
    record, following = opening(redrawn(record, state, lives, new, sizes, chance), league.recruits)
    former = (Former(e.wrestler.serial, e.wrestler.name, e.wrestler.stable, e.best) for e in retired)
    return replace(
        league,
        record=record,
        state=following,
        recruits=(),
        former=(*league.former, *former),
        annals=(*league.annals, _annal(state)),
    ), Finished(state, retired)


def _intake(
    league: League, lives: list[Life], sizes: Figures, chance: Chance
) -> tuple[list[Life], list[Life]]:
    """A master's retired wrestler is replaced. Bots come and go at the bottom, to leave just enough."""

    def is_masters(life: Life) -> bool:
        return league.master_of(life.wrestler.stable) is not None

    owed = [life.wrestler.stable for life in lives if life.reason != "held" and is_masters(life)]
    staying = [place for place, life in enumerate(lives) if life.reason == "held"]
    bots = [place for place in staying if not is_masters(lives[place])]
    count = len(staying) + len(owed) + len(league.recruits)
    spare = sum(division_of(lives[place].wrestler.title) not in SALARIED for place in bots)
    titles = roster.all_titles((), sizes, count - spare)
    wanted, lowest = len(titles), titles[-1]
    if lowest in LOWER_DIVISIONS:
        wanted += pairable(titles.count(lowest), lowest, sizes) - titles.count(lowest)
    for place in bots[::-1][: max(0, count - wanted)]:
        lives[place] = replace(lives[place], reason="retired")
    dated, waiting = moved_on(league.record, league.state.figures), league.recruits
    owed += [(dated.next_serial + nth) % STABLES for nth in range(wanted - count)]
    new = [
        roster.altered(
            roster.newcomer(0, recruit.name, recruit.stable, lowest, dated.date.year),
            age=recruit.age or "rookie",
        )
        for recruit in waiting
    ] + roster.recruits(dated, owed, chance.of("recruits"), (recruit.name for recruit in waiting))
    numbered = (roster.altered(life, serial=serial) for serial, life in enumerate(new, dated.next_serial))
    return lives, [replace(life, best=TITLES[-1]) for life in numbered]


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
