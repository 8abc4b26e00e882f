"""A league's year: entries open and close, days are fought, and each basho makes the next banzuke."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from yomiai.core.bots import Bots, Observation
from yomiai.core.chance import Chance
from yomiai.core.text import Refusal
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
from yomiai.league.inbox.intake import fingerprints
from yomiai.league.inbox.resolve import Reader, resolve
from yomiai.league.model import Annal, Finished, Former, Honour, League, Recruit
from yomiai.league.next_banzuke import next_order
from yomiai.league.people import wrestler_renamed
from yomiai.league.submissions import Inbox
from yomiai.league.undo import resumption


def opening(record: Record, newcomers: Sequence[Recruit]) -> tuple[Record, State]:
    """Opens entries for the record's banzuke, and grants each wrestler his points."""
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


def fought(league: League, bots: Bots, now: int, *, force: bool = False) -> tuple[League, Finished | None]:
    """Fights one more day. The first closes the entries, and the last opens the next basho's at `now`.

    Entries don't close over a question that is newer than its wrestler's entry, unless by `force`.
    """
    if league.is_open:
        league = _closed(league, bots, force=force)
    state, _ = fight_day(league.state)
    if state.phase == "days":
        return replace(league, state=state), None
    after, over = _finished(league, crowned(state))
    return _reopened(league, after, now), replace(
        over,
        masters=tuple("" if master.gone else master.name for master in league.masters),
        inbox=league.inbox,
        seen=fingerprints(league, Reader(league)),
    )


def _closed(league: League, bots: Bots, *, force: bool) -> League:
    state, resolution = league.state, resolve(league)
    if resolution.blocking and not force:
        waiting = {serial for item in resolution.blocking for serial in item.waiting}
        names = [own.name.kanji for own in state.wrestlers if own.serial in waiting]
        shown = ", ".join(names[:8]) + "…" * (len(names) > 8) or "?"
        raise Refusal("league.refuse.questions", count=len(resolution.blocking), names=shown)
    sent = resolution.entries
    made = {place: sent[own.serial] for place, own in enumerate(state.wrestlers) if own.serial in sent}
    return replace(league, state=closed_on(state, _bots_entries(league, bots) | made))


def _reopened(before: League, after: League, now: int) -> League:
    """Gives the next basho its inbox: a new one, or the one that it had before a last day was taken back."""
    resolution = resolve(before)
    counted = (before.inbox.submissions[item.submission].time for item in resolution.items if item.stands)
    ended = max([now, *(min(time.at, time.other) for time in counted if time and not time.relative)])
    league = replace(
        after,
        inbox=before.postponed.inbox if before.postponed else Inbox(opened=ended),
        annals=(*after.annals[:-1], replace(after.annals[-1], revision=after.revisions)),
        handles=resolution.handles,
        before_last_day=resumption(before, after),
        postponed=None,
    )
    for old, name in before.postponed.names if before.postponed else ():
        with suppress(Refusal):  # that recruit didn't join this time
            league = wrestler_renamed(league, old, name.kanji, name.kana or name.romaji)
    return league


def _bots_entries(league: League, bots: Bots) -> dict[int, Entry]:
    """Chooses the bots' entries, by place. They see only the open basho, which holds nobody's entry."""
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
