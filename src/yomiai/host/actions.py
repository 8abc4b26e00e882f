"""The buttons that a device should show. Each is a request that `rights.check_right` lets it send."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from yomiai.core.game import AnyGame
from yomiai.core.text import Refusal, Text, text
from yomiai.host.rights import check_right, check_space, leads
from yomiai.host.session import Session
from yomiai.protocol import requests as rq
from yomiai.protocol.replies import Action, ChangeShown, MaySection
from yomiai.table import changes, flow, lobby, membership, presence, programme
from yomiai.table.model import Change, Person, ProfileChange, Table


def may_section(
    table: Table, session: Session, games: Mapping[str, AnyGame], for_table: Iterable[Action]
) -> MaySection:
    """The buttons for one connection. `for_table` is from `table_actions`, which is the same for all."""

    def allowed(actions: Iterable[Action]) -> list[Action]:
        return [action for action in actions if _is_allowed(table, session, action.request)]

    general = {action.name: action for action in allowed(for_table)}
    may = MaySection(general, _main_action(table, general))
    with suppress(Refusal):
        check_space(session)
        general["join"] = Action("join", text("may.join"), rq.Join())
        if not (session.owner and table.night.stage):  # a TV has no seats, so that it shows no secrets
            may.claim = [person.id for person in table.humans if person.id not in session.people]
    leading = leads(table, session)
    lineup = {person.id for person in programme.next_lineup(table, games)} if leading else set()
    for person in table.people if leading else session.people:
        own = person in session.people
        may.people[person] = allowed(_for_person(table, table.people[person], lineup, own=own))
    for member in range(len(table.career.members) if table.career and not table.playing else 0):
        if offered := allowed(_for_stable(table, member)):
            may.stables[member] = offered
    if leading:
        may.changes = [_shown(change) for change in table.changes if changes.is_open(table, change)]
    return may


def match_phase(table: Table) -> object:
    """Returns a cache key for the buttons during a match: they change only when it does."""
    match = table.match
    if match is None or match.record.over:
        return match and match.record.id
    moves = flow.may_skip(table), flow.may_hurry(table), flow.ending_resigns(table)
    return match.record.id, presence.pause(table), moves


def _is_allowed(table: Table, session: Session, request: rq.Request) -> bool:
    try:
        check_right(table, session, request)
    except Refusal:
        return False
    return True


def _main_action(table: Table, offered: Mapping[str, Action]) -> str | None:
    name = "finish" if table.night.playlist == () else "start"
    return name if name in offered else None


def table_actions(table: Table, games: Mapping[str, AnyGame]) -> Iterator[Action]:
    """What could be done to the table now, such as Start or Pause, by someone who has the right."""
    yield Action("configure", text("lobby.options"), rq.Configure())
    if table.finale:
        if table.finale.over:
            yield Action("lobby", text("finale.one_more"), rq.Lobby())
        else:
            yield Action("skip", text("ui.skip"), rq.Finish(table.finale.frame.part))
    elif table.playing:
        yield from _during_a_match(table)
    else:
        yield from _between_matches(table, games)


def _during_a_match(table: Table) -> Iterator[Action]:
    if table.held:
        yield Action("resume", text("ui.go_on"), rq.Resume())
    else:
        yield Action("pause", text("ui.pause"), rq.Pause())
    if flow.may_skip(table):
        yield Action("skip", text("ui.skip"), rq.Skip("", -1))
    if flow.may_hurry(table):
        yield Action("hurry", text("ui.hurry"), rq.Hurry(ceremony=True))
    with suppress(Refusal):
        lobby.check_may_stop(table)
        key = "ui.resign" if flow.ending_resigns(table) else "ui.end"
        if not _is_unplayed_solo_match(table):
            yield Action("end", text(key), rq.End(), text(f"{key}_sure"))
        if not table.solo:
            yield Action("lobby", text("may.lobby"), rq.Lobby(), text("may.abandon_sure"))


def _is_unplayed_solo_match(table: Table) -> bool:
    """Whether a lone player has yet to choose. Ending then would make a head start a win, or deal afresh."""
    record = table.running().record
    return table.solo and not table.failed and record.counts and record.number <= 1


def _between_matches(table: Table, games: Mapping[str, AnyGame]) -> Iterator[Action]:
    yield from _starts(table, games)
    if table.match or table.briefing:
        yield Action("lobby", text("may.lobby"), rq.Lobby())
    if table.matches and not table.solo:
        sure = text("may.finish_sure") if table.night.playlist else None
        label = text("finale.begin" if table.night.playlist == () else "finale.finish")
        yield Action("finish", label, rq.Finish(), sure)
    with suppress(Refusal):
        membership.check_room_for_a_bot(table)
        if not table.career:
            yield Action("add_bot", text("may.add_bot"), rq.AddBot())


def _starts(table: Table, games: Mapping[str, AnyGame]) -> Iterator[Action]:
    coming = programme.coming(table, games)
    game = games[coming.setup.game]
    players, bots = len(lobby.lineup(coming, game)), programme.bots_needed(table, games)
    teach = bool(programme.newcomers(coming, game))
    plain = text("may.start", count=players)
    if bots:
        if players and not table.career:
            label = text("may.start_with_a_bot" if bots == 1 else "may.start_with_bots")
            yield Action("start", label, rq.Start(teach=teach, with_bots=True))
    elif table.briefing:
        yield Action("start", text("teach.go_on"), rq.Start())
    elif table.match and not table.night.playlist:
        yield Action("start", text("may.play_on" if table.career else "ui.rematch"), rq.Start())
    elif table.match:
        yield Action("start", text("playlist.next", game=text(f"{game.id}.name")), rq.Start(teach=teach))
    elif teach:
        yield Action("start", text("may.teach"), rq.Start(teach=True))
        yield Action("start_untaught", text("may.skip_rules"), rq.Start())
    else:
        yield Action("start", plain, rq.Start())


def _for_person(table: Table, who: Person, lineup: set[int], *, own: bool) -> Iterator[Action]:
    def action(name: str, request: rq.Request, sure: Text | None = None) -> Action:
        return Action(name, text(f"may.{name}"), request, sure)

    person = who.id
    seated = table.playing is not None and table.playing.seat_of(person) is not None
    if not who.level:
        yield action("edit", rq.Edit(person, who.name, who.face, who.watching))
        yield action(
            "play" if who.watching else "watch", rq.Edit(person, who.name, who.face, not who.watching)
        )
        yield action("unhelp" if who.help else "help", rq.Help(person, not who.help))
        if person != table.leader and person not in table.away and not table.solo:
            yield action("hand_over", rq.HandOver(person))
    if seated and not who.level:
        yield action("take_back", rq.TakeBack(person)) if who.lent else action("lend", rq.Lend(person))
        if not who.lent and person in table.away and person not in table.excused:
            yield action("go_on", rq.GoOn(person))
    if not table.playing and not table.career and lobby.may_be_benched(table, who, lineup):
        yield action("unbench" if who.benched else "bench", rq.Bench(person, not who.benched))
    if own:
        yield action("leave", rq.Leave(person), text("may.leave_sure", name=who.name))
    else:
        yield action(
            "remove", rq.Remove(person), None if who.level else text("may.remove_sure", name=who.name)
        )


def _for_stable(table: Table, number: int) -> Iterator[Action]:
    assert table.career is not None
    member = table.career.members[number]
    owner = table.profiles.get(member.profile, member).name if member.profile else member.name
    for heir in table.humans:
        if not heir.left and table.career.member_of(heir.profile) is None:
            sure = text("career.hand_sure", name=owner, heir=heir.name)
            label = text("may.hand_stable", name=heir.name)
            yield Action("hand_stable", label, rq.HandStable(number, heir.id), sure)
    if member.profile:
        sure = text("career.give_up_sure", name=owner)
        yield Action("give_up", text("career.give_up"), rq.HandStable(number, None), sure)


def _shown(change: Change) -> ChangeShown:
    if isinstance(change, ProfileChange):
        kind = "face" if change.before.name == change.after.name else "name"
    else:
        kind = "stable" if change.after.profile else "give_up"
    words = text(
        f"change.{kind}.{'made' if change.made else 'asked'}", name=change.before.name, new=change.after.name
    )
    if change.made:
        return ChangeShown(words, [Action("undo", text("may.undo"), rq.Undo(change.id))])
    answers = (("allow", True), ("deny", False))
    return ChangeShown(words, [Action(a, text(f"may.{a}"), rq.Decide(change.id, yes)) for a, yes in answers])
