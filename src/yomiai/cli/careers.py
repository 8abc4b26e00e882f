"""`yomiai career`: careers and their files, for a host without a display."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from yomiai.catalog import GAMES
from yomiai.cli.data import Force, opened
from yomiai.services.careers import CareerService

app = typer.Typer(
    help="List, start, export and import careers, and change their figures.", no_args_is_help=True
)
Name = Annotated[str, typer.Argument(metavar="CAREER", help="Its title, or its id.")]


@contextmanager
def _careers(*, writing: bool) -> Iterator[CareerService]:
    with opened(writing=writing) as workspace:
        yield workspace.careers


@app.command("list")
def list_careers() -> None:
    """Print each career's id, title, matches played and members."""
    with _careers(writing=False) as careers:
        for career in careers.listed():
            members = ", ".join(member.name for member in career.members if member.profile)
            print(career.id, career.title, career.played, members, sep="\t")


@app.command()
def new(title: str) -> None:
    """Start a career, and print its id."""
    with _careers(writing=True) as careers:
        print(careers.create(next(game.id for game in GAMES.values() if game.careers), title))


@app.command()
def export(name: Name, file: Path, force: Force = False) -> None:
    """Write a career to one file, as it stood after its last finished match."""
    with _careers(writing=False) as careers:
        careers.export(careers.named(name).id, file, force=force)


@app.command("import")
def import_career(file: Path) -> None:
    """Add a file, or a backup, as a new career, and print its id."""
    with _careers(writing=True) as careers:
        print(careers.import_file(file))


@app.command()
def figures(name: Name, file: Annotated[Path | None, typer.Argument()] = None) -> None:
    """Print a career's figures, or change them to those in a file."""
    with _careers(writing=file is not None) as careers:
        if file:
            careers.amend(careers.named(name).id, file)
        else:
            typer.echo(careers.figures(careers.named(name).id), nl=False)
