"""The commands and their options."""

from pathlib import Path
from typing import Annotated

import typer

from yomiai import __version__
from yomiai.catalog import GAMES, PACKAGES
from yomiai.cli import careers, league
from yomiai.cli.lines import answer_lines
from yomiai.cli.window import run_desktop
from yomiai.core.paths import FROZEN, MODELS
from yomiai.protocol import DEFAULT_PORT, EVERYWHERE
from yomiai.store.database import data_folder

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.add_typer(careers.app, name="career")
app.add_typer(league.app, name="league")


@app.callback(invoke_without_command=True)
def open_app(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    self_test: Annotated[
        bool, typer.Option("--self-test", help="Play each game through the real screens.")
    ] = False,
    screenshots: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="With --self-test, save a PNG of each stage here."),
    ] = None,
    bind: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Host and look for tables only on this address.")
    ] = EVERYWHERE,
) -> None:
    """Japanese games of secret choices. With no command, opens the app."""
    if version:
        print(f"yomiai {__version__}")
        raise typer.Exit
    if screenshots and not self_test:
        context.fail("--screenshots needs --self-test.")
    if context.invoked_subcommand is None:
        raise typer.Exit(run_desktop(bind, testing=self_test, screenshots=screenshots))
    if self_test:
        context.fail("--self-test takes no command.")


@app.command()
def serve(
    bind: Annotated[str, typer.Option(metavar="ADDRESS", help="Listen only on this address.")] = EVERYWHERE,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help=f"0 picks a free one; {DEFAULT_PORT} is tried first."
        ),
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Bring back the latest evening.")] = False,
    career: Annotated[str | None, typer.Option(metavar="TITLE", help="Play this career.")] = None,
) -> None:
    """Host a table without a display, and print the link to join it."""
    from yomiai.cli.serve import serve_table

    raise typer.Exit(serve_table(bind, port, career, resume=resume))


@app.command()
def judge() -> None:
    """Resolve rounds: one JSON case a line in, one answer a line out."""
    raise typer.Exit(answer_lines(lambda game, fields: PACKAGES[game].judge(fields)))


@app.command()
def advise(
    models: Annotated[
        Path, typer.Option(metavar="DIR", show_default=False, help="Use these models, not the shipped ones.")
    ] = MODELS,
) -> None:
    """Ask what a bot would do: one JSON request a line in, one answer a line out."""
    raise typer.Exit(answer_lines(lambda game, fields: PACKAGES[game].advise(fields, models)))


@app.command()
def train(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="GAME", help=f"Of {', '.join(GAMES)}; all by default.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same models.")] = 0,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write; trained/ in the data folder by default."),
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A small, weak fit, to try the pipeline.")] = False,
) -> None:
    """Simulate play and fit the bots' models."""
    if FROZEN:
        typer.echo("Training isn't in the installed app. In a source checkout: python run.py train", err=True)
        raise typer.Exit(1)
    from yomiai.cli.train import train_games

    for game in games or ():
        if game not in GAMES:
            raise typer.BadParameter(f"unknown game {game!r}; the games are {', '.join(GAMES)}")
    folder = out or data_folder() / "trained"
    raise typer.Exit(train_games(list(dict.fromkeys(games or GAMES)), folder, seed, quick=quick))


@app.command()
def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")],
    levels: Annotated[
        list[str] | None, typer.Argument(metavar="LEVEL", help="Repeated to fill the seats; all by default.")
    ] = None,
    matches: Annotated[int, typer.Option(min=1, max=10**6, metavar="N", help="How many to play.")] = 200,
    seats: Annotated[
        int | None, typer.Option(metavar="N", help="The game's usual number by default.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same result.")] = 0,
    setting: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="One of the game's settings.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes; one a core by default.")
    ] = None,
    rate: Annotated[
        bool, typer.Option("--rate", help="Print every level's and rival's rating instead.")
    ] = False,
) -> None:
    """Play bots against each other, and print each level's share of first places."""
    from yomiai.cli.arena import plan_contest, run_contest, run_ratings

    contest = plan_contest(game, levels or (), seats, setting or (), seed)
    if rate and (levels or seats or setting):
        raise typer.BadParameter(
            "--rate uses the ladder's own tables, so it takes no levels, seats or settings"
        )
    raise typer.Exit(run_ratings(game, seed, matches, jobs) if rate else run_contest(contest, matches, jobs))
