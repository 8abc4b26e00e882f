"""Bots that point by a mixed strategy, found by self-play and kept in a tree for each level."""

from yomiai.games.culprit.bots.model import load_bots
from yomiai.games.culprit.bots.player import CulpritBots

__all__ = ["CulpritBots", "load_bots"]
