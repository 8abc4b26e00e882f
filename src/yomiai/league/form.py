"""The sheet that masters fill in with their entries."""

import csv
import io

from yomiai.core.text import Refusal
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import ranks_of
from yomiai.league.model import League
from yomiai.league.notation import spelled
from yomiai.league.publish.workbook import workbook_of
from yomiai.league.wording import Wording

COLUMNS = ("master", "wrestler", "rank", "sum", "points", "last", "digits", "strategies")


def form_file(league: League, suffix: str, words: Wording) -> bytes:
    """Writes an .xlsx or .csv form. It holds no entry of this basho, and each row has the basho's number."""
    state, lines = league.state, []
    for own, rank in zip(state.wrestlers, ranks_of([w.title for w in state.wrestlers]), strict=True):
        if master := league.master_of(own.stable):
            last = spelled(Entry(own.past[-1].digits, own.past[-1].strategies)) if own.past else ""
            given: list[str | int] = [
                master.name,
                own.name.kanji,
                words.rank(rank),
                state.figures.total(own.title),
            ]
            lines.append((own.stable, [*given, own.points, last, "", "", league.number]))
    headings: list[str | int] = [words.word(f"league.column.{column}") for column in COLUMNS]
    rows = [
        [*headings, words.word("league.form.basho")],
        *(row for _, row in sorted(lines, key=lambda line: line[0])),
    ]
    if suffix.lower() == ".xlsx":
        return workbook_of({words.word("league.entries"): rows})
    if suffix.lower() != ".csv":
        raise Refusal("league.file.form")
    sheet = io.StringIO()
    guarded = ([f"'{cell}" if str(cell)[:1] in tuple("=+-@") else cell for cell in row] for row in rows)
    csv.writer(sheet).writerows(guarded)
    return sheet.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in the system's code page
