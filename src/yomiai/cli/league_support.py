"""What the `yomiai league` commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from yomiai.cli.data import opened
from yomiai.core.text import Text, render
from yomiai.league.enrolling import BadRoster
from yomiai.league.inbox.sheets import LARGEST_FILE, Source
from yomiai.league.service import LeagueService


class Language(StrEnum):
    en = "en"
    ja = "ja"


Name = Annotated[str, typer.Argument(metavar="LEAGUE", help="Its title, or its id.")]
File = Annotated[Path, typer.Argument(metavar="FILE")]
LanguageOption = Annotated[Language | None, typer.Option("--language", help="That of the app by default.")]


@contextmanager
def open_leagues(
    *, writing: bool, language: Language | None = None, unsaved: str = "command.nothing_changed"
) -> Iterator[tuple[LeagueService, str]]:
    """Opens the leagues, and gives the language that was asked for, or else the app's."""
    with opened(writing=writing, unsaved=unsaved) as workspace:
        try:
            yield workspace.leagues, language.value if language else workspace.settings.language
        except BadRoster as roster:
            for line, problem in roster.problems:
                report_line(line.number, line.wrestler, problem)
            raise


def printable(typed: str) -> str:
    """Keeps a post's control characters away from the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in typed)


def report_line(line: int, who: str, problem: Text) -> None:
    typer.echo(printable(f"line {line}: {who[:40] or '?'}: {render(problem)}"), err=True)


def source_of(file: Path) -> Source:
    return sys.stdin.buffer.read(LARGEST_FILE + 1) if str(file) == "-" else file
