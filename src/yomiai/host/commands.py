"""Maps each request that changes only the table to the operation in `yomiai.table` that does it."""

from dataclasses import replace

from msgspec import structs

from yomiai.core.text import Refusal
from yomiai.host.context import HostContext
from yomiai.protocol import requests as rq
from yomiai.table import changes, finale, flow, lobby, membership, presence, programme, sharing, turns
from yomiai.table.model import Table


def carry_out(context: HostContext, table: Table, request: rq.Request, now: float, *, leads: bool) -> Table:
    """Returns the table after a request. If the asker `leads`, a lasting change needs no approval."""
    if isinstance(request, rq.Start) and request.with_bots:
        table = programme.fill_with_bots(table, context.games)
    match request:
        case rq.Edit():
            return changes.edit(
                table, request.person, request.name, request.face, watching=request.watching, leads=leads
            )
        case rq.Decide():
            return changes.decide(table, request.change, allow=request.allow)
        case rq.Undo():
            return changes.undo(table, request.change)
        case rq.PassOn():
            return sharing.pass_on(table, request.person, request.turn, now)
        case rq.Choose():
            return turns.choose(table, request.person, request.turn, request.choice)
        case rq.Draft():
            return turns.draft(table, request.person, request.turn, request.choice)
        case rq.Say():
            return turns.say(
                table, request.person, request.turn, request.choice, request.text, request.phrase
            )
        case rq.Predict():
            return turns.predict(table, request.person, request.turn, request.seat)
        case rq.TakeBack():
            return presence.lend(table, request.person, lent=False)
        case rq.Configure():
            return _configure(context, table, request)
        case rq.AddBot():
            context.bots(table.setup.game)
            return membership.add_bot(table, request.level)
        case rq.Remove():
            return membership.remove(table, request.person)
        case rq.HandOver():
            return lobby.hand_over(table, request.person)
        case rq.HandStable():
            return changes.hand_stable(table, request.member, request.person, leads=leads)
        case rq.Lend():
            context.bots(table.setup.game)
            return presence.lend(table, request.person)
        case rq.GoOn():
            return presence.go_on_without(table, request.person)
        case rq.Help():
            return membership.set_help(table, request.person, on=request.on)
        case rq.SetLanguage():
            return membership.set_language(table, request.person, request.language)
        case rq.Bench():
            return lobby.bench(table, request.person, benched=request.benched)
        case rq.Ready():
            return programme.ready(table, request.person)
        case rq.Start() if request.teach and not table.career:
            table = programme.coming(table, context.games)
            return programme.brief(table, context.games[table.setup.game], now)
        case rq.Start():
            return context.go_on(table, now)
        case rq.Pause():
            return presence.hold(table, "host")
        case rq.Resume():
            return presence.release(table, now)
        case rq.Finish():
            return finale.skip(table, request.part)
        case rq.Skip() if table.finale:
            return finale.skip(
                table, table.finale.frame.part if table.finale.frame.kind == "moment" else None
            )
        case rq.Skip():
            return flow.skip(table, request.turn, request.beat)
        case rq.Hurry():
            return flow.hurry(table, ceremony=request.ceremony)
        case rq.End():
            return flow.end(table)
        case rq.Lobby():
            return lobby.back_to_lobby(table)
    return table


def _configure(context: HostContext, table: Table, request: rq.Configure) -> Table:
    if request.game is not None or request.settings:
        game = context.games.get(request.game or table.setup.game)
        if game is None:
            raise Refusal("refuse.setting", name="game", value=str(request.game)[:40])
        table = programme.pick_game(table, game) if request.game else table
        table = programme.remember(lobby.choose_game(table, game, request.settings), request.settings)
        table = table.with_night(playlist=None)
    if request.playlist is not None:
        table = programme.set_playlist(table, context.games, on=request.playlist)
    if request.stage is not None:
        table = table.with_night(stage=request.stage)
    given = {key: getattr(request, key) for key in ("relaxed", "pace", "reactions")}
    changes = {key: value for key, value in given.items() if value is not None}
    return replace(table, setup=structs.replace(table.setup, **changes))
