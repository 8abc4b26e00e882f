"""`yomiai arena`: bots against each other, in any game."""

import json
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from typing import Any, TypeVar

import typer
from rich.console import Console
from rich.progress import track

from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bots import LEVELS, Level
from yomiai.core.chance import Chance
from yomiai.core.game import AnyGame, most_seats
from yomiai.core.levels import read_level
from yomiai.core.options import Settings, complete, rivals_level
from yomiai.core.people import Participant
from yomiai.core.requests import BadRequest
from yomiai.core.text import Refusal
from yomiai.match import engine
from yomiai.match.headless import with_bots_choices

Result = TypeVar("Result")
Z_95 = 1.96
MOST_JOBS = 61  # Windows can't wait for more processes
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


@dataclass(frozen=True)
class Contest:
    game: str
    settings: Settings
    seats: int  # as the game is started with
    levels: tuple[Level, ...]
    rotating: int  # how many seats the levels take turns in
    fixed: tuple[Level, ...]  # the seats after those
    seed: int

    def seating(self, match: int) -> tuple[Level, ...]:
        turning = (self.levels[(seat + match) % len(self.levels)] for seat in range(self.rotating))
        return (*turning, *self.fixed)

    def play(self, match: int) -> tuple[int, ...]:
        """Plays one match, and returns the seats that came first."""
        game, bots, levels = GAMES[self.game], PACKAGES[self.game].bots(), self.seating(match)
        seed = Chance(self.seed, match).derive("arena")
        bots_seated = [Participant(level, "", level) for level in levels]
        record = engine.open_match(
            "", game, self.settings, bots_seated, seed, game.start(self.settings, self.seats)
        )
        while record.step:
            record = engine.resolve(with_bots_choices(record, bots))
        return tuple(
            seat for seat, standing in enumerate(game.standings(record.state)) if standing.place == 1
        )


def plan_contest(
    name: str, names: Sequence[str], seats: int | None, given: Sequence[str], seed: int
) -> Contest:
    if name not in GAMES:
        raise typer.BadParameter(f"unknown game {name!r}; the games are {', '.join(GAMES)}")
    game = GAMES[name]
    try:
        levels = tuple(map(read_level, names)) or LEVELS
    except BadRequest as problem:
        raise typer.BadParameter(str(problem)) from None
    chosen = _read_settings(game, given)
    settings = complete(game.options, chosen)
    most = most_seats(game, settings)

    def all_seats(brought: int) -> int:
        return len(game.standings(game.start(settings, brought)))

    if seats is None:
        roomy = "rivals" not in chosen and all_seats(game.default_seats) >= len(levels)
        seats = game.default_seats if roomy else min(max(game.default_seats, len(levels)), most)
    if not game.min_seats <= seats <= most:
        raise typer.BadParameter(f"{name} takes {game.min_seats} to {most} seats, not {seats}")
    fixed = (rivals_level(settings),) * (all_seats(seats) - seats) if "rivals" in chosen else ()
    rotating = all_seats(seats) - len(fixed)
    if names and len(levels) > rotating:
        raise typer.BadParameter(f"{len(levels)} levels don't fit in {rotating} seats")
    return Contest(name, settings, seats, levels, rotating, fixed, seed)


def _read_settings(game: AnyGame, given: Sequence[str]) -> dict[str, str]:
    known = {option.key: option.values for option in game.options}
    chosen = {}
    for setting in given:
        key, equals, value = setting.partition("=")
        if not equals:
            raise typer.BadParameter(f"a setting is KEY=VALUE, not {setting!r}")
        if key not in known:
            raise typer.BadParameter(f"unknown setting {key!r}; {game.id} has {', '.join(known)}")
        if value not in known[key]:
            raise typer.BadParameter(f"{key} can't be {value!r}; it may be {', '.join(known[key])}")
        chosen[key] = value
    return chosen


def run_contest(contest: Contest, matches: int, jobs: int | None) -> int:
    return _run(contest.game, contest.play, lambda firsts: report(contest, firsts), matches, jobs)


def run_ratings(game: str, seed: int, matches: int, jobs: int | None) -> int:
    _use_one_thread()
    from yomiai.cli.rating_arena import RatingContest, fitted_ratings

    def as_json(results: Sequence[Any]) -> str:
        return json.dumps(fitted_ratings(results), indent=2)

    return _run(game, RatingContest(game, seed).play, as_json, matches, jobs)


def _use_one_thread() -> None:
    """Limits numpy to one thread. Call it before numpy loads.

    Its threads would compete with the workers, and change the last bit of a sum.
    """
    os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))


def _run(
    game: str,
    play: Callable[[int], Result],
    tell: Callable[[list[Result]], str],
    matches: int,
    jobs: int | None,
) -> int:
    """Plays the matches in worker processes, prints what `tell` makes of them, and returns the status."""
    _use_one_thread()
    console = Console(stderr=True)
    results = _results(play, matches, min(jobs or _cores(), matches, MOST_JOBS))
    try:
        PACKAGES[game].bots()  # a damaged model is reported once, and not by each worker
        quiet = not console.is_terminal
        played = list(track(results, "Playing", matches, console=console, transient=True, disable=quiet))
    except Refusal as refusal:
        typer.echo(str(refusal), err=True)
        return 1
    typer.echo(tell(played))
    return 0


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _results(play: Callable[[int], Result], matches: int, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(play, range(matches))
        return
    # Ctrl+C is left to this process, which drops the matches that haven't begun.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, range(matches), chunksize=1 + min(matches // (50 * jobs), 7))
    finally:
        pool.shutdown(cancel_futures=True)


def report(contest: Contest, firsts: Sequence[tuple[int, ...]]) -> str:
    seated: Counter[Level] = Counter()
    won = dict.fromkeys(LEVELS, 0.0)
    for match, winners in enumerate(firsts):
        seating = contest.seating(match)
        seated.update(seating)
        for seat in winners:
            won[seating[seat]] += 1 / len(winners)
    matches = len(firsts)
    lines = [
        f"{contest.game}: {matches} {'match' if matches == 1 else 'matches'}, "
        f"{len(contest.seating(0))} seats, seed {contest.seed}",
        f"{'level':8}{'first places':>13}{'95% interval':>18}{'fair share':>13}{'ratio':>9}",
    ]
    for level in filter(seated.get, LEVELS):
        share, fair = won[level] / matches, seated[level] / seated.total()
        interval = "{:.1%} to {:.1%}".format(*wilson(share, matches))
        lines.append(f"{level:8}{share:13.1%}{interval:>18}{fair:13.1%}{share / fair:9.2f}")
    return "\n".join(lines)


def wilson(share: float, count: int) -> tuple[float, float]:
    """Returns Wilson's 95% interval for a share.

    It holds near 0 and 1, where the normal interval fails. Ties that split a win only make it cautious.
    """
    pull = Z_95**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(max(pull * share * (1 - share), 0) + pull**2 / 4) / (1 + pull)
    return max(centre - reach, 0), min(centre + reach, 1)
