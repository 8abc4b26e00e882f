"""What Home shows."""

from collections.abc import Sequence

from msgspec.structs import replace

from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.services.practice.rungs import next_rung
from yomiai.services.solo_tables import owed_match
from yomiai.services.workspace import Workspace
from yomiai.store.preferences import GameCard, HomeSummary, NextRival
from yomiai.table.model import Table


def summarise(workspace: Workspace, saved: Sequence[Table]) -> HomeSummary:
    """Works out what Home shows. `saved` are the tables that wait to be resumed, newest first."""
    games, profile, puzzles = workspace.context.games, workspace.profiles.current(), workspace.puzzles
    solved = puzzles.daily_solved()
    return HomeSummary(
        cards=tuple(_card(workspace, game, saved) for game in games),
        name=profile.name,
        face=profile.face,
        help=profile.help,
        saved=len(saved),
        latest_game=saved[0].setup.game if saved and saved[0].solo else "",
        daily="open" if solved is None else "solved" if solved else "missed",
        streak=puzzles.streak(),
    )


def _card(workspace: Workspace, game: str, saved: Sequence[Table]) -> GameCard:
    owed, due = owed_match(saved, game), len(workspace.puzzles.due(game))
    card = GameCard(game, None, due=due)
    if owed:
        opponent = next((who.face for who in owed.running().players if who.level), "")
        card = replace(card, owed=owed.id, owed_face=opponent)
    if PACKAGES[game].ladder is None:
        return card
    rungs = workspace.ladder.rungs(game)
    rung = next_rung(rungs)
    step = rungs.index(rung) + 1
    rival = NextRival(rung.rival, CAST[rung.rival].face, step, len(rungs), rung.stars, rung.needed)
    return replace(card, next=rival, champion=rungs[-1].passed)
