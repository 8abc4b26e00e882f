"""Bots that mix their line-ups, value strategies with a fitted network, and scout past entries."""

from pathlib import Path

from yomiai.games.sumo.bots.duel.reader import READER_FILE, Reader
from yomiai.games.sumo.bots.model import MODEL_FILE, Model
from yomiai.games.sumo.bots.player import SumoBots


def load_bots(models: Path) -> SumoBots:
    return SumoBots(Model.load(models / MODEL_FILE), Reader.load(models / READER_FILE))
