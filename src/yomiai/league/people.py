"""Renames, replaces and removes masters, and renames wrestlers."""

from msgspec.structs import replace

from yomiai.core.names import checked_name, name_key
from yomiai.core.text import Refusal
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.record import STABLES
from yomiai.league.enrolling import member_named, ring_name, stable_name
from yomiai.league.inbox.answers import pinned
from yomiai.league.model import MOST_MASTERS, MOST_WRESTLERS, Alias, League, Master


def master_renamed(league: League, member: int, name: str, stable: str) -> League:
    old, name = league.masters[member], checked_name(name)
    called = old.called if name == old.name else (*old.called, old.name)
    return _with_master(league, member, replace(old, name=name, called=called), stable)


def master_replaced(league: League, member: int, name: str, stable: str) -> League:
    """Hands a stable to a new master, with its wrestlers, their history and any entries made so far."""
    old, name = league.masters[member], checked_name(name)
    before = old.before if name_key(name) == name_key(old.name) else (*old.before, old.name)
    league = _with_master(league, member, Master(name, before=before, stables=old.stables), stable)
    if sum(not master.gone for master in league.masters) > MOST_MASTERS:
        raise Refusal("league.refuse.masters", most=MOST_MASTERS)
    if league.size > MOST_WRESTLERS:
        raise Refusal("league.refuse.wrestlers", most=MOST_WRESTLERS)
    return league


def master_removed(league: League, member: int) -> League:
    """Leaves a stable to the bots until someone takes it over. Its waiting recruits are dropped."""
    waiting = tuple(recruit for recruit in league.recruits if recruit.stable != STABLES + member)
    return _with_master(replace(league, recruits=waiting), member, replace(league.masters[member], gone=True))


def _with_master(league: League, member: int, master: Master, stable: str = "") -> League:
    if not master.gone and member_named(league.masters, master.name) not in (None, member):
        raise Refusal("league.refuse.master_taken", name=master.name)
    old = league.record.stables[STABLES + member].name
    name = stable_name(stable) if stable.strip() and not (old and stable == old.kanji) else old
    if old and name and old.kanji != name.kanji:
        master = replace(master, stables=(*master.stables, old.kanji))
    if not master.gone:
        league = pinned(
            league, {own.serial for own in league.state.wrestlers if own.stable == STABLES + member}
        )
    handles = {key: own for key, own in league.handles.items() if own != STABLES + member or master.called}
    league = replace(
        league, masters=(*league.masters[:member], master, *league.masters[member + 1 :]), handles=handles
    )
    kept = tuple(replace(own, name=name) if own.member == member else own for own in league.record.stables)
    shown = tuple(replace(own, name=name) if own.member == member else own for own in league.state.stables)
    return replace(
        league, record=replace(league.record, stables=kept), state=replace(league.state, stables=shown)
    )


def recruit_withdrawn(league: League, name: str) -> League:
    return replace(league, recruits=tuple(each for each in league.recruits if each.name.kanji != name))


def wrestler_renamed(league: League, old: str, written: str, reading: str) -> League:
    """Renames a wrestler on the banzuke, or a recruit who is waiting for the next one."""
    name, state, record = ring_name(written, reading), league.state, league.record
    names = {name_key(own.kanji): own for own, _ in league.everyone}
    if (was := names.get(name_key(old))) is None:
        raise Refusal("league.refuse.no_wrestler", name=old)
    if names.get(name_key(name.kanji), was) != was:
        raise Refusal("league.bad.taken")
    serial = next((own.serial for own in state.wrestlers if own.name == was), 0)
    league = pinned(league, {serial})
    aliases = [Alias(was.kanji, dict(league.everyone)[was], serial)] * (was.kanji != name.kanji)
    lives = (roster.altered(e, name=name) if e.wrestler.name == was else e for e in record.banzuke)
    return replace(
        league,
        record=replace(record, banzuke=tuple(lives)),
        state=replace(
            state,
            wrestlers=tuple(replace(w, name=name) if w.name == was else w for w in state.wrestlers),
            notices=tuple(replace(n, name=name) if n.name == was else n for n in state.notices),
        ),
        renamed=(*league.renamed, *aliases),
        recruits=tuple(replace(r, name=name) if r.name == was else r for r in league.recruits),
    )
