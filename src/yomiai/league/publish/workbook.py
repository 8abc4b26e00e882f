"""The workbook of a league's results."""

import io
from collections.abc import Mapping, Sequence
from datetime import datetime

from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.terms import division_of, ranks_of
from yomiai.league.model import Finished, League
from yomiai.league.results import days_of
from yomiai.league.wording import STARS, Wording

Rows = Sequence[Sequence[str | int]]


def results_workbook(league: League, last: Finished | None, words: Wording) -> bytes:
    """Makes the workbook of the present basho, or between basho, of the `last` one and the new banzuke."""
    shown = last.state if last else league.state
    now = ["" if own.gone else own.name for own in league.masters]
    # Format 1 didn't record a basho's masters, so name only those whose stable has never changed hands.
    certain = ["" if own.before else own.name for own in league.masters]
    sheets = {
        words.word("league.banzuke"): _banzuke(shown, (last.masters or certain) if last else now, words),
        words.word("league.chart"): _chart(shown, words),
    }
    if last:
        sheets[words.word("league.new_banzuke")] = _banzuke(league.state, now, words)
    return workbook_of(sheets)


def _banzuke(state: State, masters: Sequence[str], words: Wording) -> Rows:
    """Returns the banzuke sheet's rows. `masters` are the masters' names, by member."""
    columns = ("rank", "wrestler", "reading", "stable", "master", "age", "sum", "points")
    rows: list[Sequence[str | int]] = [[words.word(f"league.column.{column}") for column in columns]]
    for own, rank in zip(state.wrestlers, ranks_of([w.title for w in state.wrestlers]), strict=True):
        member, name = state.stables[own.stable].member, own.name
        rows.append(
            [
                words.rank(rank),
                name.kanji,
                name.kana if words.language == "ja" else name.romaji,
                words.stable(state.stables[own.stable].name),
                "" if member is None else masters[member],
                words.word(f"sumo.age.{'injured' if own.injured else own.age}"),
                state.figures.total(own.title),
                own.points,
            ]
        )
    return rows


def _chart(state: State, words: Wording) -> Rows:
    days = range(1, state.figures.days + 1)
    headings = (words.word(f"league.column.{column}") for column in ("rank", "wrestler", "wins", "losses"))
    rows: list[Sequence[str | int]] = [[*headings, *(words.word("sumo.day", day=day) for day in days)]]
    for place, rank in enumerate(ranks_of([wrestler.title for wrestler in state.wrestlers])):
        record, rivals = state.records[place], state.opponents[place]
        bouts = zip(days_of(state, division_of(rank.title)), record.translate(STARS), rivals, strict=False)
        stars = {day: star + state.wrestlers[rival].name.kanji for day, star, rival in bouts}
        own: list[str | int] = [words.rank(rank), state.wrestlers[place].name.kanji]
        rows.append([*own, record.count("W"), record.count("L"), *(stars.get(day, "") for day in days)])
    return rows


def workbook_of(sheets: Mapping[str, Rows]) -> bytes:
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that the same results are the same file
        heading = book.add_format({"bold": True, "bg_color": "#F5EEDC", "bottom": 1})
        as_text = book.add_format({"num_format": "@"})
        number = book.add_format({"align": "left"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 2)
            sheet.set_column(0, len(rows[0]) - 1, 18, as_text)
            for line, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(line, column, cell, number)
                    elif cell:
                        sheet.write_string(line, column, cell, as_text if line else heading)
    return content.getvalue()
