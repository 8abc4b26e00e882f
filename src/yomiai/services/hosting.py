"""Running a table on this computer: alone, in the window for a family, or under `serve`."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace

from msgspec import structs

from yomiai.core.text import Refusal
from yomiai.host.room import Room
from yomiai.host.runner import Runner, host_clock
from yomiai.services.workspace import Workspace
from yomiai.table import programme
from yomiai.table.model import Table


@dataclass(frozen=True)
class HostingPlan:
    """What `serve` is about to host."""

    saved: Table | None  # the one to resume
    last_played: float
    career: str | None  # to bring to a new one
    passed_over: bool  # a new one is begun although a match is unfinished


def plan_evening(workspace: Workspace, career: str | None, *, resume: bool) -> HostingPlan:
    """Decides whether `serve` resumes a table or opens a new one.

    It changes nothing, since another host may still be running the table that it finds.
    """
    evenings = [found for found in workspace.store.unfinished(workspace.notify) if not found[1].solo]
    if resume and not evenings:
        raise Refusal("refuse.nothing_to_resume")
    listed = workspace.careers.named(career) if career else None
    if listed and listed.table:
        for updated, table in evenings:
            if table.id == listed.table:
                return HostingPlan(table, updated, None, passed_over=False)
        raise Refusal("refuse.career_busy")  # it was begun alone, so no phone holds its seat
    if resume and not listed:
        return HostingPlan(evenings[0][1], evenings[0][0], None, passed_over=False)
    return HostingPlan(None, 0, listed.id if listed else None, bool(evenings and evenings[0][1].playing))


def take_evening(workspace: Workspace, evening: HostingPlan) -> Table:
    if evening.saved:
        return replace(workspace.store.take(evening.saved.id), owned=False)
    return workspace.careers.bring(new_evening(workspace, owned=False), evening.career)


def new_evening(workspace: Workspace, *, owned: bool) -> Table:
    """Makes a new table with the last evening's champions and settings.

    If it is `owned` by a window, it is set up for an evening of three games.
    """
    table = workspace.context.new_table(owned=owned)
    with suppress(Refusal):  # the table itself reports a save file that can't be used
        workspace.store.evenings.forget_those_who_never_played()
        for last in workspace.store.evenings.played(1):
            defending = tuple(who.id for who in last.champions if who.id)
            table = table.with_night(defending=defending, remembered=last.saved.night.remembered)
            kept = last.saved.setup
            setup = structs.replace(
                table.setup, relaxed=kept.relaxed, reactions=kept.reactions, pace=kept.pace
            )
            table = replace(table, setup=setup)
    games = workspace.context.games
    table = programme.pick_game(table, games[table.setup.game])
    # Under `serve`, a program's `start` plays the game that it sees set up, and nothing after it.
    return programme.set_playlist(table, games, on=True) if owned else table


@asynccontextmanager
async def running(
    workspace: Workspace, table: Table, name: str, bind: str, port: int | None = None
) -> AsyncIterator[Room]:
    """Runs a table with its timers and bots. Unless it is solo, it listens on `room.table.port`."""
    match = table.playing
    if match and any(map(table.bot_level, range(len(match.seats)))):
        workspace.context.bots(table.setup.game)  # a missing model is refused now
    room = Room(workspace.context, workspace.store, table, host_clock)
    async with AsyncExitStack() as stack:
        if not table.solo:
            from yomiai.host.network.hosting import hosting  # aiohttp and zeroconf are slow to load

            await stack.enter_async_context(hosting(room, name, bind, port))
        stack.callback(Runner(room).stop)
        yield room
