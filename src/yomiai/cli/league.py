"""`yomiai league`: a sumo league by correspondence."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from yomiai.cli.data import Force, opened
from yomiai.core.bots import Progress
from yomiai.core.text import Refusal, Text, render, text
from yomiai.league import people
from yomiai.league.enrolling import BadRoster, member_named
from yomiai.league.inbox.sheets import LARGEST_FILE, Source
from yomiai.league.model import League
from yomiai.league.notation import spelled
from yomiai.league.publish.text import day_post, reminder
from yomiai.league.service import LeagueService, read_roster
from yomiai.league.status import status_of
from yomiai.league.wording import Wording


class Language(StrEnum):
    en = "en"
    ja = "ja"


app = typer.Typer(help="Run a sumo league by correspondence.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(metavar="LEAGUE", help="Its title, or its id.")]
File = Annotated[Path, typer.Argument(metavar="FILE")]
Tongue = Annotated[Language | None, typer.Option("--language", help="That of the app by default.")]


@contextmanager
def _leagues(
    *, writing: bool, language: Language | None = None, unsaved: str = "command.nothing_changed"
) -> Iterator[tuple[LeagueService, str]]:
    """With the language for what masters will read."""
    with opened(writing=writing, unsaved=unsaved) as workspace:
        try:
            yield workspace.leagues, language.value if language else workspace.settings.language
        except BadRoster as roster:
            for line, problem in roster.problems:
                _report(line.number, line.wrestler, problem)
            raise


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(console=console, transient=True, disable=not console.is_terminal) as display:
        bar = display.add_task("", total=None)
        yield lambda stage, done, total: display.update(bar, description=stage, completed=done, total=total)


def _report(line: int, wrestler: str, problem: Text) -> None:
    who = "".join(letter for letter in wrestler[:40] if letter.isprintable())
    typer.echo(f"line {line}: {who or '?'}: {render(problem)}", err=True)


def _source(file: Path) -> Source:
    return sys.stdin.buffer.read(LARGEST_FILE + 1) if str(file) == "-" else file


@app.command()
def new(
    title: str,
    roster: Annotated[Path, typer.Option(metavar="FILE", help="A sheet with a master and a wrestler a row.")],
    figures: Annotated[Path | None, typer.Option(metavar="FILE", help="Start with these figures.")] = None,
) -> None:
    """Found a league, open its first entries, and print its id."""
    with _leagues(writing=True) as (leagues, _):
        print(leagues.found(title, read_roster(_source(roster)), figures))


@app.command()
def roster(name: Name, file: File) -> None:
    """Add masters and recruits. They start at the bottom of the next banzuke."""
    with _leagues(writing=True) as (leagues, _):
        print(render(leagues.enrol(leagues.named(name), read_roster(_source(file)))))


@app.command()
def form(name: Name, file: File, language: Tongue = None, force: Force = False) -> None:
    """Write a .xlsx or .csv for masters to fill in."""
    with _leagues(writing=False, language=language) as (leagues, tongue):
        leagues.write_form(leagues.named(name), file, tongue, force=force)


@app.command()
def enter(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A sheet or posts; - is standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check it, and keep nothing.")] = False,
) -> None:
    """Take entries. Good rows are kept, and the status is 1 if any was bad."""
    with _leagues(writing=not dry_run, unsaved="command.no_entry_kept") as (leagues, _):
        batch = leagues.read_entries(key := leagues.named(name), _source(file))
        verdicts = leagues.enter(key, batch.lines, dry_run=dry_run)
    for verdict in verdicts:
        if verdict.problem:
            _report(verdict.line.number, verdict.name, verdict.problem)
        elif verdict.entry and verdict.outcome == "entered":
            print(verdict.name, spelled(verdict.entry), *map(render, verdict.remarks))
        elif verdict.entry and verdict.outcome == "repeated":
            why = (text("league.outcome.repeated"), *verdict.remarks)
            print(verdict.name, spelled(verdict.entry), *map(render, why))
    for note in batch.notes:
        print(render(note))
    counts = Counter[str](verdict.outcome for verdict in verdicts) + Counter(skipped=batch.skipped)
    kinds = (
        "entered",
        "bad",
        *(kind for kind in ("replaced", "repeated", "settled", "old", "blank", "skipped") if counts[kind]),
    )
    print(", ".join(render(text(f"league.count.{kind}", count=counts[kind])) for kind in kinds))
    if dry_run:
        print("This was a dry run: nothing was kept.")
    raise typer.Exit(1 if counts["bad"] else 0)


@app.command()
def status(
    name: Name,
    as_json: Annotated[bool, typer.Option("--json", help="Everything, secret entries too.")] = False,
    language: Tongue = None,
) -> None:
    """Print who has entered, or how far the basho is."""
    with _leagues(writing=False, language=language) as (leagues, tongue):
        now, words = status_of(leagues.load(leagues.named(name))), Wording(tongue)
    if as_json:
        print(json.dumps(msgspec.to_builtins(now)))
    elif now.open:
        print(words.say("league.entered_of", entered=now.entered, expected=now.expected))
        print(reminder(now, words), end="")
    else:
        print(
            now.title,
            words.text(now.heading),
            words.say("league.day_of", day=now.day, days=now.days),
            sep="\n",
        )


@app.command()
def fight(
    name: Name,
    days: Annotated[int, typer.Option(min=1, metavar="N", help="It stops after the last day.")] = 1,
    language: Tongue = None,
) -> None:
    """Close the entries if they are open, fight a day, and print its results."""
    with _leagues(writing=True, language=language) as (leagues, tongue):
        with _progress_bar() as progress:
            state = leagues.fight(key := leagues.named(name), days, progress)
        print(day_post(leagues.load(key), state, Wording(tongue)), end="")


@app.command()
def publish(
    name: Name,
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    language: Tongue = None,
    force: Force = False,
) -> None:
    """Write the results so far as a site."""
    with _leagues(writing=False, language=language) as (leagues, tongue), _progress_bar() as progress:
        leagues.publish(leagues.named(name), folder, tongue, progress, force=force)
    print(folder / "index.html")


@app.command("list")
def list_leagues() -> None:
    """Print each league's id, title, basho played and day."""
    with _leagues(writing=False) as (leagues, _):
        for league in leagues.listed():
            print(league.id, league.title, league.played, league.day, sep="\t")


@app.command()
def figures(name: Name, file: Annotated[Path | None, typer.Argument(metavar="FILE")] = None) -> None:
    """Print a league's figures, or change them from the basho after this one."""
    with _leagues(writing=file is not None) as (leagues, _):
        if file is None:
            typer.echo(leagues.figures(leagues.named(name)), nl=False)
        elif coming := status_of(leagues.amend(leagues.named(name), file)).coming:
            print(*map(render, (text("league.site.coming"), *coming)), sep="\n")


@app.command()
def master(
    name: Name,
    who: Annotated[str, typer.Argument(metavar="MASTER")],
    rename: Annotated[str | None, typer.Option(metavar="NAME", help="The same person's new name.")] = None,
    replace: Annotated[str | None, typer.Option(metavar="NAME", help="Who takes the stable over.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Bots run the stable.")] = False,
    stable: Annotated[str, typer.Option(metavar="NAME", help="The stable's new name.")] = "",
) -> None:
    """Rename, replace or remove a master."""
    if (rename is not None) + (replace is not None) + remove > 1 or not (
        rename or replace or remove or stable
    ):
        raise typer.BadParameter("give one of --rename, --replace and --remove, or --stable")

    def changed(league: League) -> League:
        gone = (n for n, each in enumerate(league.masters) if each.name == who)
        member = member_named(league.masters, who)
        if (member := next(gone, None) if member is None else member) is None:
            raise Refusal("league.refuse.no_master", name=who)
        if remove:
            return people.master_removed(league, member)
        if replace:
            return people.master_replaced(league, member, replace, stable)
        return people.master_renamed(league, member, rename or league.masters[member].name, stable)

    with _leagues(writing=True) as (leagues, _):
        leagues.change(leagues.named(name), changed)


@app.command()
def rename(name: Name, wrestler: str, new_name: str, reading: Annotated[str, typer.Argument()] = "") -> None:
    """Give a wrestler another name."""
    with _leagues(writing=True) as (leagues, _):
        leagues.change(
            leagues.named(name), lambda old: people.wrestler_renamed(old, wrestler, new_name, reading)
        )


@app.command()
def export(name: Name, file: File, force: Force = False) -> None:
    """Write a league to one file, secret entries and all."""
    with _leagues(writing=False) as (leagues, _):
        leagues.export(leagues.named(name), file, force=force)


@app.command("import")
def import_league(file: File) -> None:
    """Add a file, or a backup, as a new league, and print its id."""
    with _leagues(writing=True) as (leagues, _):
        print(leagues.import_file(file))
