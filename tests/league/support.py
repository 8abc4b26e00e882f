"""An organiser with a data folder, and masters who send entries."""

import io
from pathlib import Path
from random import Random

import pytest
from xlsxwriter import Workbook

from yomiai.catalog import host_context
from yomiai.core.text import Refusal, render
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.lineups import every_lineup
from yomiai.host.context import HostContext
from yomiai.league import service
from yomiai.league.inbox.resolve import resolve
from yomiai.league.status import status_of
from yomiai.services.workspace import Workspace

CASES = Path(__file__).parents[1] / "cases" / "league"
ENTERED = {
    "髙ノ海": "66666bbq",
    "朝光": "11877ddef",
    "北颯": "77761",
    "雪ノ里": "55553gz",
    "Maplestorm": "994111",
}
SIGNS = "亜伊宇江尾加木久毛古佐志須瀬曽田知津手戸奈仁沼根野"


def roster_of(wrestlers, masters, start=0):
    names = (
        f"{SIGNS[n // 25 % 25]}{SIGNS[n % 25]}{'錦龍'[n // 625]}" for n in range(start, start + wrestlers)
    )
    return "master,wrestler\n" + "".join(f"M{n % masters},{name}\n" for n, name in enumerate(names, start))


def read_roster(source, language="en"):
    return service.read_roster(source, language).lines


def workbook(*sheets):
    content = io.BytesIO()
    with Workbook(content, {"in_memory": True, "default_date_format": "yyyy/mm/dd hh:mm"}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for line, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(line, 0, row)
    return content.getvalue()


def refusal(action, *args):
    with pytest.raises(Refusal) as caught:
        action(*args)
    return caught.value.reason.key.removeprefix("league.")


class Organiser:
    def __init__(self, folder, roster=CASES / "roster.csv", seed=1):
        usual = host_context()
        self.folder, self.dice = folder, Random(seed)
        self.workspace = Workspace(folder, HostContext(usual.games, usual.bots, Random(seed)), pytest.fail)
        self.leagues = self.workspace.leagues
        self.key = roster and self.leagues.found("初ノ会", read_roster(roster))

    @property
    def league(self):
        return self.leagues.load(self.key)

    @property
    def status(self):
        return status_of(self.league)

    @property
    def entries(self):
        own = (row for row in self.status.wrestlers if row.entry)
        return {row.name: "".join(map(str, row.entry.digits)) + row.entry.strategies for row in own}

    @property
    def questions(self):
        return resolve(self.league).questions

    def enter(self, source):
        """Returns each held line's cause."""
        report = self.leagues.enter(self.key, source)
        return {item.line: render(item.cause) for item in report.items if item.mark == "held"}

    def change(self, operation, *args, **kwargs):
        return self.leagues.change(self.key, lambda league: operation(league, *args, **kwargs))

    def legal(self, row):
        figures = figures_of()
        digits = self.dice.choice(every_lineup(row.sum, figures["entry.lowest"], figures["entry.highest"]))
        letters = self.dice.choices("abcdefghkpqruz", k=self.dice.randint(0, min(4, row.points)))
        return "".join(map(str, digits)), "".join(sorted(letters))

    def posts(self):
        own = (row for row in self.status.wrestlers if row.master)
        tag = f"(basho {self.league.number})"
        return "\n".join(" ".join((row.name, *self.legal(row), tag)) for row in own)

    def fight(self, days=15, force=False):
        return self.leagues.fight(self.key, days, force=force)

    def publish(self, folder, language="en", force=False):
        self.leagues.publish(self.key, folder, language, force=force)
        return {f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.rglob("*") if f.is_file()}

    def amend(self, figures, now=False):
        (file := self.folder / "figures.toml").write_text(figures)
        self.leagues.amend(self.key, file, now=now)
