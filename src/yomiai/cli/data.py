"""The data folder, opened for one command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from yomiai.catalog import host_context
from yomiai.core.text import Refusal, Text, render, text
from yomiai.services.workspace import Workspace
from yomiai.store.database import data_folder

Force = Annotated[bool, typer.Option("--force", help="Replace what is there, even if Yomiai didn't make it.")]
# The app's wording of these invites the user to play on without saving, which no command does.
_FOR_COMMANDS = {"notice.save_unusable": "command.save_unusable", "notice.save_newer": "command.save_newer"}


def _warn(notice: Text) -> None:
    typer.echo(render(Text(_FOR_COMMANDS.get(notice.key, notice.key), notice.args)), err=True)


@contextmanager
def opened(*, writing: bool, unsaved: str = "command.nothing_changed") -> Iterator[Workspace]:
    """Opens the data folder. A refusal is printed, and ends the command with the status 1.

    `unsaved` is the key of the sentence that tells the user what became of their work if it can't be saved.
    """
    try:
        with closing(Workspace(data_folder(), host_context(), _warn)) as workspace:
            if not (workspace.database.on_disk if writing else workspace.database.readable):
                if writing:
                    _warn(text(unsaved))
                raise typer.Exit(1)
            yield workspace
    except Refusal as refusal:
        _warn(refusal.reason)
        if (
            refusal.reason.key in ("refuse.save_failed", "refuse.save_busy")
            and unsaved != "command.nothing_changed"
        ):
            _warn(text(unsaved))
        raise typer.Exit(1) from None
