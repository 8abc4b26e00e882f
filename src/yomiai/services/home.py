"""What Home shows."""

from collections.abc import Sequence

from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.services.practice.ladder import next_rung
from yomiai.services.workspace import Workspace
from yomiai.store.preferences import GameCard, HomeSummary, NextRival
from yomiai.table.model import Table


def summarise(workspace: Workspace, saved: Sequence[Table]) -> HomeSummary:
    """`saved` are the tables that wait to be resumed, newest first."""
    games, profile, puzzles = workspace.context.games, workspace.profiles.current(), workspace.puzzles
    last_played, solved = workspace.settings.chosen.game, puzzles.daily_solved()
    return HomeSummary(
        cards=tuple(_card(workspace, game) for game in games),
        favourite=last_played if last_played in games else next(iter(games)),
        name=profile.name,
        face=profile.face,
        help=profile.help,
        saved=len(saved),
        latest_game=saved[0].setup.game if saved and saved[0].solo else "",
        daily="open" if solved is None else "solved" if solved else "missed",
        streak=puzzles.streak(),
        mistakes_due=len(puzzles.due()),
    )


def _card(workspace: Workspace, key: str) -> GameCard:
    game = workspace.context.games[key]
    setup = workspace.settings.solo_setup(game)
    level = setup.settings.get("rivals", setup.level)
    rival = _next_rival(workspace, key) if PACKAGES[key].ladder else None
    return GameCard(key, game.careers is not None, setup.bots, level, rival)


def _next_rival(workspace: Workspace, game: str) -> NextRival:
    rungs = workspace.ladder.rungs(game)
    rung = next_rung(rungs)
    return NextRival(
        rung.rival, CAST[rung.rival].face, rungs.index(rung) + 1, len(rungs), rung.stars, rung.needed
    )
