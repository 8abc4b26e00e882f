"""`yomiai league`: a sumo league by correspondence."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from yomiai.cli import league_inbox
from yomiai.cli.data import Force
from yomiai.cli.league_support import File, LanguageOption, Name, open_leagues, source_of
from yomiai.core.bots import Progress
from yomiai.core.text import Refusal, render, text
from yomiai.games.sumo.rules.words import change_text
from yomiai.league import corrections, people
from yomiai.league.enrolling import RosterLine, member_named
from yomiai.league.messages import call_lines, reminder
from yomiai.league.model import League
from yomiai.league.publish.text import day_post
from yomiai.league.service import read_roster
from yomiai.league.status import status_of
from yomiai.league.wording import Wording

app = typer.Typer(help="Run a sumo league by correspondence.", no_args_is_help=True)
app.add_typer(league_inbox.app)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(console=console, transient=True, disable=not console.is_terminal) as display:
        bar = display.add_task("", total=None)
        yield lambda stage, done, total: display.update(bar, description=stage, completed=done, total=total)


def _roster(file: Path, language: str) -> list[RosterLine]:
    read = read_roster(source_of(file), language)
    if read.note:
        typer.echo(render(read.note), err=True)
    return read.lines


@app.command()
def new(
    title: str,
    roster: Annotated[Path, typer.Option(metavar="FILE", help="A sheet with a master and a wrestler a row.")],
    figures: Annotated[Path | None, typer.Option(metavar="FILE", help="Start with these figures.")] = None,
    basho: Annotated[
        int, typer.Option(metavar="N", help="The number of its next basho, if it moves in.")
    ] = 1,
) -> None:
    """Found a league, open its first entries, and print its id."""
    with open_leagues(writing=True) as (leagues, language):
        print(leagues.found(title, _roster(roster, language), figures, basho))


@app.command()
def roster(name: Name, file: File) -> None:
    """Add masters and recruits. They start at the bottom: of this banzuke until day 1, then of the next."""
    with open_leagues(writing=True) as (leagues, language):
        print(render(leagues.enrol(leagues.named(name), _roster(file, language))))


@app.command()
def form(name: Name, file: File, language: LanguageOption = None, force: Force = False) -> None:
    """Write a .xlsx or .csv for masters to fill in."""
    with open_leagues(writing=False, language=language) as (leagues, chosen):
        leagues.write_form(leagues.named(name), file, chosen, force=force)


@app.command()
def status(
    name: Name,
    as_json: Annotated[bool, typer.Option("--json", help="Everything, secret entries too.")] = False,
    language: LanguageOption = None,
) -> None:
    """Print who has entered, or how far the basho is."""
    with open_leagues(writing=False, language=language) as (leagues, chosen):
        league = leagues.load(leagues.named(name))
    now, words = status_of(league), Wording(chosen)
    if as_json:
        print(json.dumps(msgspec.to_builtins(now)))
    elif now.open:
        print(words.say("league.entered_of", entered=now.entered, expected=now.expected))
        if now.questions:
            print(words.say("league.inbox.open", count=now.questions, blocking=now.blocking))
        print(reminder(league, words), end="")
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
    force: Annotated[bool, typer.Option("--force", help="Close entries over open questions.")] = False,
    language: LanguageOption = None,
) -> None:
    """Close the entries if they are open, fight a day, and print its results."""
    with open_leagues(writing=True, language=language) as (leagues, chosen):
        with _progress_bar() as progress:
            state = leagues.fight(key := leagues.named(name), days, progress, force=force)
        print(day_post(leagues.load(key), state, Wording(chosen)), end="")


@app.command()
def undo(name: Name) -> None:
    """Take back the latest day. From day 1, entries are open again, as they were."""
    with open_leagues(writing=True) as (leagues, _):
        league = leagues.undo(leagues.named(name))
    print(render(text("league.undone_open" if league.is_open else "league.undone", day=league.state.day + 1)))


@app.command()
def settings(
    name: Name,
    title: Annotated[str | None, typer.Option(help="The league's new name.")] = None,
    deadline: Annotated[str | None, typer.Option(metavar="TIME", help="Later posts are held.")] = None,
    address: Annotated[str | None, typer.Option(metavar="TEXT", help="Where to send entries.")] = None,
    notice: Annotated[str | None, typer.Option(metavar="TEXT", help="For the site and every text.")] = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="Earlier posts are held.")] = None,
    language: LanguageOption = None,
) -> None:
    """Rename the league, or set what masters are told. A TIME is like "2027/01/09 24:00"; "" clears one."""
    with open_leagues(writing=True, language=language) as (leagues, chosen):
        key = leagues.named(name)
        corrections.announced(leagues.load(key), deadline, address, notice, since)  # refuses before a rename
        if title is not None:
            leagues.rename(key, title)
        league = leagues.change(key, lambda old: corrections.announced(old, deadline, address, notice, since))
    print(league.title, *call_lines(league, Wording(chosen)), sep="\n")


@app.command()
def correct(
    name: Name,
    wrestler: str,
    rank: Annotated[str, typer.Option(help="Such as M3e or 東前頭3.")] = "",
    age: Annotated[str, typer.Option(help="Such as rookie or 古参.")] = "",
    injured: Annotated[bool | None, typer.Option("--injured/--fit")] = None,
    points: Annotated[int | None, typer.Option(metavar="N", help="That he has to spend.")] = None,
) -> None:
    """Correct a wrestler while entries are open. The site lists each correction."""
    if not rank and not age and injured is None and points is None:
        raise typer.BadParameter("give --rank, --age, --injured, --fit or --points")
    with open_leagues(writing=True) as (leagues, _):
        known = len(leagues.load(key := leagues.named(name)).log)
        league = leagues.change(
            key, lambda old: corrections.corrected(old, wrestler, rank, age, injured, points)
        )
    print(*(render(item.text) for item in league.log[known:]), sep="\n")


@app.command()
def publish(
    name: Name,
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    language: LanguageOption = None,
    force: Force = False,
) -> None:
    """Write the results so far as a site."""
    with open_leagues(writing=False, language=language) as (leagues, chosen), _progress_bar() as progress:
        leagues.publish(leagues.named(name), folder, chosen, progress, force=force)
    print(folder / "index.html")


@app.command("list")
def list_leagues() -> None:
    """Print each league's id, title, basho played and day."""
    with open_leagues(writing=False) as (leagues, _):
        for league in leagues.listed():
            print(league.id, league.title, league.played, league.day, sep="\t")


@app.command()
def figures(
    name: Name,
    file: Annotated[Path | None, typer.Argument(metavar="FILE")] = None,
    now: Annotated[bool, typer.Option("--now", help="For this basho too, if nobody has entered.")] = False,
) -> None:
    """Print a league's figures, or change them from the basho after this one."""
    with open_leagues(writing=file is not None) as (leagues, _):
        if file is None:
            typer.echo(leagues.figures(leagues.named(name)), nl=False)
            return
        league = leagues.amend(leagues.named(name), file, now=now)
    if changes := tuple(map(change_text, league.state.changes)) if now else status_of(league).coming:
        print(
            *map(render, (text("league.site.changed" if now else "league.site.coming"), *changes)), sep="\n"
        )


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

    with open_leagues(writing=True) as (leagues, _):
        leagues.change(leagues.named(name), changed)


@app.command()
def rename(name: Name, wrestler: str, new_name: str, reading: Annotated[str, typer.Argument()] = "") -> None:
    """Give a wrestler another name."""
    with open_leagues(writing=True) as (leagues, _):
        leagues.change(
            leagues.named(name), lambda old: people.wrestler_renamed(old, wrestler, new_name, reading)
        )


@app.command()
def export(name: Name, file: File, force: Force = False) -> None:
    """Write a league to one file, secret entries and all."""
    with open_leagues(writing=False) as (leagues, _):
        leagues.export(leagues.named(name), file, force=force)


@app.command("import")
def import_league(file: File) -> None:
    """Add a file, or a backup, as a new league, and print its id."""
    with open_leagues(writing=True) as (leagues, _):
        print(leagues.import_file(file))
