"""A sheet's columns, found by their headings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from yomiai.core.text import Refusal, Text, text
from yomiai.league.notation import SHOWN, is_nothing, plain, whole

SINGLE_DIGITS = tuple("12345")
_HEADINGS = {
    "master": "master 親方 親方名 stablemaster oyakata",
    "wrestler": "wrestler 四股名 しこ名 力士 力士名 shikona wrestlername",
    "stable": "stable 部屋 部屋名 heya",
    "reading": "reading 読み よみ 読み方 読み仮名 よみがな ふりがな フリガナ",
    "rank": "rank 番付",
    "age": "age 年齢",
    "points": "points 強化ポイント ポイント",
    "digits": "digits 数字 numbers",
    "strategies": "strategies 強化戦略 戦略 strategy",
    "timestamp": "timestamp タイムスタンプ 完了時刻 completiontime",
} | {digit: digit for digit in SINGLE_DIGITS}
_STRATEGIES = re.compile("(?!.*(前回|前場所|先場所|last|previous)).*(戦略|作戦|strateg|strats).*")
_COLUMN_OF = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}


@dataclass(frozen=True)
class Sheet:
    """From its headings down. Each row has the number that its program shows."""

    rows: Sequence[tuple[int, Sequence[str]]]
    delimited: bool  # so a cell past the headings means that a cell was split


@dataclass(frozen=True)
class Row:
    line: int
    cells: Mapping[str, str]
    fault: Text | None


@dataclass(frozen=True)
class Layout:
    needs: tuple[tuple[str, ...], ...]  # any one of these sets of columns
    others: tuple[str, ...]
    missing: str  # the words for a file without them

    def heads(self, cells: Sequence[str]) -> bool:
        found = {_COLUMN_OF.get(_key(cell)) for cell in cells if cell}
        return any(found.issuperset(needed) for needed in self.needs)

    def rows(self, sheet: Sheet) -> Iterator[Row]:
        (_, headings), *rest = sheet.rows
        places, spread = self._places(headings), self.strategy_columns(headings)
        for line, cells in rest:
            if self.heads(cells):  # another sheet was pasted below
                headings, places, spread = cells, self._places(cells), self.strategy_columns(cells)
                continue
            own = {column: _typed(cells[place]) for column, place in places.items() if place < len(cells)}
            if spread:
                chosen = (cells[place] for place in spread if place < len(cells))
                own["strategies"] = " ".join(cell for cell in chosen if not is_nothing(cell))
            extra = "".join(cells[len(headings) :]).strip() if sheet.delimited else ""
            if any(own.values()):
                yield Row(line, own, text("league.bad.split", typed=extra[:SHOWN]) if extra else None)

    def strategy_columns(self, headings: Sequence[str]) -> list[int]:
        """A form may word the heading as a question, or have a column for each of the four."""
        if "strategies" not in self.others:
            return []
        keys = [_key(heading) for heading in headings]
        exact = [place for place, key in enumerate(keys) if _COLUMN_OF.get(key) == "strategies"]
        return exact or [place for place, key in enumerate(keys) if _STRATEGIES.fullmatch(key)]

    def _places(self, headings: Sequence[str]) -> dict[str, int]:
        wanted, places = {*self.others, *(column for needed in self.needs for column in needed)}, {}
        for place, heading in enumerate(headings):
            if (column := _COLUMN_OF.get(_key(heading), "")) in wanted:
                if column in places:
                    raise Refusal("league.file.twice", heading=heading.strip()[:SHOWN])
                places[column] = place
        absent = [heading for heading, column in _COLUMN_OF.items() if column in wanted - places.keys()]
        if self.strategy_columns(headings):
            absent = [heading for heading in absent if _COLUMN_OF[heading] != "strategies"]
        for heading in headings:
            key = _key(heading)
            if key not in _COLUMN_OF and (meant := get_close_matches(key, absent, 1, cutoff=0.84)):
                raise Refusal("league.file.misspelt", heading=heading.strip()[:SHOWN], meant=meant[0])
        return places


def _key(heading: str) -> str:
    """A form's heading may be in both languages, and have a remark such as (required)."""
    words = re.findall(r"[^\W_]+", re.sub(r"[(\[【].*", "", whole(heading[:100]), flags=re.DOTALL))
    same = {_COLUMN_OF.get(word) for word in words}
    return words[0] if len(same) == 1 and None not in same else plain("".join(words))


def _typed(cell: str) -> str:
    """Without the mark that keeps a spreadsheet from taking a name for a formula."""
    return re.sub(r"^'(?=[-=+@])", "", cell.strip())


ROSTER = Layout(
    (("master", "wrestler"),), ("stable", "reading", "rank", "age", "points"), "league.file.roster"
)
ENTRIES = Layout(
    (("wrestler", "digits"), ("wrestler", *SINGLE_DIGITS)),
    ("strategies", "master", "timestamp"),
    "league.file.entries",
)
