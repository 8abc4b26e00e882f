"""Between basho: the results go on the record, some retire, the banzuke is redrawn, and some get hurt."""

from random import Random

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.nemesis import meetings_after
from yomiai.games.sumo.career.promotion import has_slumped, next_banzuke
from yomiai.games.sumo.career.record import (
    HISTORY_BASHO,
    PAST_ENTRIES,
    ROLL_BASHO,
    STABLES,
    TITLE_CODES,
    Cup,
    History,
    Life,
    Outing,
    Record,
    Totals,
)
from yomiai.games.sumo.rules.days import leaks_of
from yomiai.games.sumo.rules.figures import UNIT, Figures
from yomiai.games.sumo.rules.state import Date, News, Notice, Past, State
from yomiai.games.sumo.rules.strategies import RETIRE, cost, savings
from yomiai.games.sumo.rules.terms import DIVISIONS, SIDES, Rank, division_of, ranks_of

NEWS: dict[str, News] = {
    kind: kind for kind in ("yokozuna", "ozeki", "demoted", "retired", "resigned", "bowed_out")
}


def turned_over(record: Record, state: State, chance: Chance) -> Record:
    lives = fates_of(record, state, chance)
    owed = [life.wrestler.stable for life in lives if life.reason != "held"]
    new = roster.recruits(moved_on(record, state.figures), owed, chance.of("recruits"))
    staying = [life for life in lives if life.reason == "held"]
    order = next_banzuke(staying, new, state.figures, state.figures)
    return redrawn(record, state, lives, order, state.figures, chance)


def fates_of(record: Record, state: State, chance: Chance) -> list[Life]:
    """Adds this basho to every wrestler's record, and marks who leaves. Anyone who stays is "held"."""
    ranks, luck = ranks_of([wrestler.title for wrestler in state.wrestlers]), chance.of("retirements")
    return [
        _fate(_credited(life, state, place, ranks[place], _result(state, place)), state.figures, luck)
        for place, life in enumerate(record.banzuke)
    ]


def moved_on(record: Record, figures: Figures) -> Record:
    year, basho = record.date.year, record.date.basho
    return replace(
        record, date=Date(year + 1, 1) if basho >= figures["basho.per_year"] else Date(year, basho + 1)
    )


def redrawn(
    record: Record, state: State, lives: list[Life], order: list[Life], sizes: Figures, chance: Chance
) -> Record:
    """The record with `order` as its banzuke. `lives` are the basho's wrestlers; `sizes` gives the ages."""
    figures, ranks = state.figures, ranks_of([wrestler.title for wrestler in state.wrestlers])
    results = [_result(state, place) for place in range(len(ranks))]
    leaving = [life for life in lives if life.reason != "held"]
    new = [life for life in order if life.wrestler.serial >= record.next_serial]
    ranked = roster.aged(order, sizes)
    luck = chance.of("injuries")
    banzuke = tuple(roster.altered(life, injured=_gets_hurt(life, figures, luck)) for life in ranked)
    notices = [roster.notice(NEWS[life.reason], life) for life in (*banzuke, *leaving) if life.reason in NEWS]
    notices += _arrivals(lives, banzuke)
    notices += [roster.notice("recruit", life) for life in new]
    notices += [roster.notice("injured", life) for life in banzuke if life.wrestler.injured]
    stables = list(record.stables)
    for wrestler, result in zip(state.wrestlers, results, strict=True):
        stables[wrestler.stable] = replace(
            stables[wrestler.stable], totals=stables[wrestler.stable].totals + result
        )
    return replace(
        moved_on(record, figures),
        played=record.played + 1,
        next_serial=record.next_serial + len(new),
        banzuke=banzuke,
        stables=tuple(stables),
        announced=figures.rulebook,
        notices=tuple(notices),
        hall=roster.enshrined(record.hall, leaving, record.date.year),
        roll=(*_cups(record.date, state), *record.roll)[: ROLL_BASHO * len(DIVISIONS)],
        outings=_outings(state, ranks, results, lives, banzuke),
    )


def _arrivals(before: list[Life], after: tuple[Life, ...]) -> list[Notice]:
    """Members' wrestlers who have reached a salaried division for the first time."""
    best = {life.wrestler.serial: division_of(life.best) for life in before}
    return [
        roster.notice(division, life)
        for life in after
        for division in ("makuuchi", "juryo")
        if life.wrestler.stable >= STABLES
        and division_of(life.best) == division != best.get(life.wrestler.serial, division)
    ]


def _result(state: State, place: int) -> Totals:
    won = [cup.division for cup in state.championships if cup.champion == place]
    top, losses = won.count("makuuchi"), state.records[place].count("L")
    prizes = sum(prize.wrestler == place for prize in state.prizes)
    return Totals(state.wins(place), losses, top, len(won) - top, len(state.gold_stars(place)), prizes)


def _credited(life: Life, state: State, place: int, rank: Rank, result: Totals) -> Life:
    entry, figures, old = state.entries[place], state.figures, life.history
    cut = max(0, len(old.titles) + 1 - HISTORY_BASHO)
    cups = (*old.cups, len(old.titles)) if result.championships or result.lower_championships else old.cups
    history = History(
        titles=old.titles[cut:] + TITLE_CODES[rank.title],
        slots=(*old.slots[cut:], 2 * (rank.number - 1) + SIDES.index(rank.side)),
        places=(*old.places[cut:], place + 1),
        wins=(*old.wins[cut:], result.wins),
        losses=(*old.losses[cut:], result.losses),
        cups=tuple(index - cut for index in cups if index >= cut),
    )
    had, spent = state.wrestlers[place].points, cost(entry.strategies, figures)
    saved = savings(entry.strategies, result.wins, figures)
    past = (*life.wrestler.past, Past(entry.digits, entry.strategies, rank.title))[-PAST_ENTRIES:]
    life = roster.altered(life, points=had - spent + saved, past=past, purse=(), leaks=())
    if state.is_persons(place):
        life = roster.altered(life, purse=(had, spent, saved), leaks=leaks_of(state, place))
    return replace(life, history=history, totals=life.totals + result, met=meetings_after(life, state, place))


def _happens(percent: int, luck: Random) -> bool:
    return luck.randrange(100 * UNIT) < percent


def _fate(life: Life, figures: Figures, luck: Random) -> Life:
    """Decides whether he retires. His `reason` becomes why he leaves, or "held" if he stays."""
    if RETIRE in life.wrestler.past[-1].strategies:
        return replace(life, reason="resigned")
    if has_slumped(life, "yokozuna", figures):
        return replace(life, reason="bowed_out")
    retires = _happens(figures[f"age.{life.wrestler.age}.retirement"], luck)
    return replace(life, reason="retired" if retires else "held")


def _gets_hurt(life: Life, figures: Figures, luck: Random) -> bool:
    """Draws whether he is injured: never twice running, and never before his first bout."""
    fit = bool(life.history.titles) and not life.wrestler.injured
    return fit and _happens(figures[f"age.{life.wrestler.age}.injury"], luck)


def _cups(date: Date, state: State) -> list[Cup]:
    winners = ((c, state.wrestlers[c.champion], state.records[c.champion]) for c in state.championships)
    return [Cup(date, c.division, w.name, w.stable, r.count("W"), r.count("L")) for c, w, r in winners]


def _outings(
    state: State, ranks: tuple[Rank, ...], results: list[Totals], lives: list[Life], banzuke: tuple[Life, ...]
) -> tuple[Outing, ...]:
    new_ranks = ranks_of([life.wrestler.title for life in banzuke])
    moves = {life.wrestler.serial: (rank, life.reason) for life, rank in zip(banzuke, new_ranks, strict=True)}
    outings = []
    for place, wrestler in enumerate(state.wrestlers):
        if wrestler.stable >= STABLES:
            now, reason = moves.get(wrestler.serial) or (None, lives[place].reason)
            saved = savings(state.entries[place].strategies, state.wins(place), state.figures)
            who = wrestler.name, wrestler.stable
            outings.append(Outing(*who, ranks[place], now, results[place], reason, wrestler.look, saved))
    return tuple(outings)
