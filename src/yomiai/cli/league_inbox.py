"""The `yomiai league` commands that take entries, and list and answer the questions that they raise."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from yomiai.cli.league_support import LanguageOption, Name, open_leagues, printable, report_line, source_of
from yomiai.core.text import Refusal, render, text
from yomiai.games.sumo.rules.strategies import RETIRE
from yomiai.league import messages
from yomiai.league.enrolling import member_named
from yomiai.league.inbox.answers import Choice
from yomiai.league.inbox.resolve import Item, resolve
from yomiai.league.inbox.view import inbox_view
from yomiai.league.model import League
from yomiai.league.notation import spelled
from yomiai.league.wording import Wording

app = typer.Typer()


@app.command()
def enter(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A sheet or posts; - is standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check it, and keep nothing.")] = False,
) -> None:
    """Take entries. Sure ones are kept, and the status is 1 if anything was held."""
    with open_leagues(writing=not dry_run, unsaved="command.no_entry_kept") as (leagues, language):
        report = leagues.enter(leagues.named(name), source_of(file), language, dry_run=dry_run)
    held = [item for item in report.items if item.mark == "held"]
    entered = [
        (wrestler, ruling.entry)
        for item in report.items
        for wrestler, ruling in zip(item.wrestlers, item.rulings, strict=False)
        if item.stands and ruling.entry
    ]
    for wrestler, entry in entered:
        print(
            wrestler, spelled(entry), *[render(text("league.inbox.retires"))] * (RETIRE in entry.strategies)
        )
    for item in held:
        assert item.cause is not None
        report_line(item.line, ", ".join(item.wrestlers) or item.text.split("\n")[0], item.cause)
    counts = {
        "replaced": sum(bool(item.rulings) and not item.stands for item in report.items),
        "known": report.known,
        "earlier": report.earlier,
        "skipped": report.skipped,
    }
    counts = {"entered": len(entered), "held": len(held)} | {kind: n for kind, n in counts.items() if n}
    print(", ".join(render(text(f"league.tally.{kind}", count=count)) for kind, count in counts.items()))
    if dry_run:
        print("This was a dry run: nothing was kept.")
    elif held:
        print("To see and answer what was held: yomiai league questions, and yomiai league answer.")
    raise typer.Exit(1 if held else 0)


@app.command()
def questions(
    name: Name,
    as_json: Annotated[bool, typer.Option("--json", help="As a JSON list.")] = False,
    language: LanguageOption = None,
) -> None:
    """List the open questions, each with its id, its cause and its numbered readings."""
    with open_leagues(writing=False, language=language) as (leagues, chosen):
        open_items, words = resolve(leagues.load(leagues.named(name))).questions, Wording(chosen)
    if as_json:
        print(json.dumps([_as_json(item, words) for item in open_items]))
        return
    for item in open_items:
        post = f"post {item.post}" if item.post else ""
        heading = (item.id, f"[{item.kind}]", post, item.author, item.time, ", ".join(item.wrestlers))
        print(printable("  ".join(filter(None, heading))))
        print(*(f"    | {printable(line)}" for line in item.text.split("\n")), sep="\n")
        print("   ", printable(words.text(item.cause)) if item.cause else "")
        if item.is_overtaken:
            print("   ", words.say("league.kind.overtaken"))
        print(*(f"    {n}. {words.text(each.label)}" for n, each in enumerate(item.readings, 1)), sep="\n")
    print(words.say("league.inbox.open", count=len(open_items), blocking=sum(q.blocking for q in open_items)))


def _as_json(item: Item, words: Wording) -> dict[str, object]:
    fields = ("id", "kind", "line", "text", "author", "time", "wrestlers", "blocking")
    return {field: msgspec.to_builtins(getattr(item, field)) for field in fields} | {
        "cause": item.cause and words.text(item.cause),
        "readings": [words.text(reading.label) for reading in item.readings],
    }


@app.command()
def answer(
    name: Name,
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="ID...", help="Of questions, or any lines.")
    ] = None,
    kind: Annotated[str | None, typer.Option(help="Every open question of this kind, or “all”.")] = None,
    reading: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The reading of this number.")
    ] = None,
    take: Annotated[
        bool, typer.Option("--take", help="The likeliest reading that changes an entry.")
    ] = False,
    ignore: Annotated[bool, typer.Option("--ignore", help="It changes nothing.")] = False,
    entry: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What it means: “朝光 11877 ddef”.")
    ] = None,
    reopen: Annotated[bool, typer.Option("--reopen", help="Take an answer back.")] = False,
) -> None:
    """Answer questions, or overrule a line. A later answer replaces an earlier one."""
    if (reading is not None) + take + ignore + (entry is not None) + reopen != 1:
        raise typer.BadParameter("give one of --reading, --take, --ignore, --entry and --reopen")
    if bool(ids) == bool(kind) or (entry is not None and len(ids or ()) != 1):
        raise typer.BadParameter("give ids or --kind, and just one id with --entry")
    with open_leagues(writing=True) as (leagues, _):
        key = leagues.named(name)
        ids = ids or [item.id for item in resolve(leagues.load(key)).questions if kind in ("all", item.kind)]
        if not ids:
            raise Refusal("league.refuse.no_kind", kind=kind or "")
        choice: Choice = reading - 1 if reading else "take" if take else "ignore" if ignore else "reopen"
        league = (
            leagues.answer(key, ids, choice) if entry is None else leagues.answer_typed(key, ids[0], entry)
        )
    _print_outcomes(league, set(ids))


def _print_outcomes(league: League, ids: set[str]) -> None:
    resolution = resolve(league)
    for item in (item for item in resolution.items if item.id in ids and item.outcome):
        later = [text("league.inbox.replaced")] * (bool(item.rulings) and not item.stands)
        print(item.id, *map(render, filter(None, (item.outcome, *later))))
    print(
        render(text("league.inbox.open", count=len(resolution.questions), blocking=len(resolution.blocking)))
    )


@app.command()
def inbox(name: Name) -> None:
    """Print every post and row of this basho, with each line's id and mark. It shows the secret entries."""
    with open_leagues(writing=False) as (leagues, _):
        view = inbox_view(leagues.load(leagues.named(name)))
    for post in view.posts:
        heading = (f"post {post.number}" if post.number else "", post.author, post.time, post.source)
        print(printable("  ".join(filter(None, heading))) or "–")
        for line in post.lines:
            print(f"  {line.id:<8} {line.mark:<8} {printable(line.text)}")


@app.command("entry")
def entry_by_hand(
    name: Name,
    wrestler: str,
    digits: Annotated[str, typer.Argument(help="Five digits, or “none” to withdraw his entry.")],
    strategies: Annotated[str, typer.Argument()] = "",
) -> None:
    """Enter one wrestler by hand."""
    with open_leagues(writing=True) as (leagues, _):
        league = leagues.enter_by_hand(leagues.named(name), wrestler, digits, strategies)
    _print_outcomes(league, {league.inbox.answers[-1].item})


@app.command()
def receipt(
    name: Name, who: Annotated[str, typer.Argument(metavar="MASTER")], language: LanguageOption = None
) -> None:
    """Print what stands for one master's wrestlers, to send to that master alone."""
    with open_leagues(writing=False, language=language) as (leagues, chosen):
        league = leagues.load(leagues.named(name))
        if (member := member_named(league.masters, who)) is None:
            raise Refusal("league.refuse.no_master", name=who)
        print(messages.receipt(league, member, Wording(chosen)), end="")
