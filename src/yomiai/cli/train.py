"""`yomiai train`: runs each game's training under a progress bar."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeElapsedColumn

from yomiai.catalog import PACKAGES
from yomiai.core.bots import Training


def train_games(games: Sequence[str], folder: Path, seed: int, *, quick: bool) -> int:
    """Trains each game's models into `folder`, and returns the exit status."""
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    try:
        _try_writing(folder)  # now, rather than after minutes of work
        for game in games:
            _train(game, folder, seed, quick, console)
    except OSError as error:
        console.print(f"Can't write to {folder}: {error.strerror or error}. Choose a folder with --out.")
        return 1
    console.print(f"Wrote the models to {folder}")
    return 0


def _try_writing(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()


def _train(game: str, folder: Path, seed: int, quick: bool, console: Console) -> None:
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    bars: dict[str, TaskID] = {}
    with Progress(*columns, console=console) as display:

        def progress(stage: str, done: int, total: int) -> None:
            if stage not in bars:
                bars[stage] = display.add_task(f"{game}: {stage}")
            display.update(bars[stage], completed=done, total=total)

        PACKAGES[game].train(Training(folder, seed, quick, progress))
