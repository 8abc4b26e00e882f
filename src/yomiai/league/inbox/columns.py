"""A sheet's columns, found by their headings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from yomiai.core.text import Refusal
from yomiai.league.inbox.workbook_marks import Marks
from yomiai.league.notation import SHOWN, plain, whole

SINGLE_DIGITS = tuple("12345")
_HEADINGS = {
    "master": "master 親方 親方名 stablemaster oyakata mastername",
    "wrestler": "wrestler 四股名 しこ名 力士 力士名 shikona wrestlername",
    "stable": "stable 部屋 部屋名 heya",
    "reading": "reading 読み よみ 読み方 読み仮名 よみがな ふりがな フリガナ",
    "rank": "rank 番付",
    "age": "age 年齢",
    "points": "points 強化ポイント ポイント",
    "last": "last lastdigits lastentry 前回 前回の数字 前回の登録 先場所の数字 前場所の数字",
    "record": "record careerrecord 通算 通算成績 成績",
    "sum": "sum 合計",
    "basho": "basho 場所",
    "author": "name 名前 お名前 yourname ハンドルネーム",
    "digits": "digits 数字 numbers",
    "strategies": "strategies 強化戦略 戦略 作戦 strategy",
    "retire": "retire retirement retiring 引退 自主引退",
    "timestamp": "timestamp タイムスタンプ 完了時刻 completiontime",
} | {digit: digit for digit in SINGLE_DIGITS}
_COLUMN_OF = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_ORDINAL = re.compile(
    r"[0-9一二三四五]+(?:人目|つ目|個目|番目|st|nd|rd|th)の?|first|second|third|fourth|(?<=\D)[0-9]+$"
)
_ONE_DIGIT = re.compile(
    r"(?:数字|digit|number|column|列)の?([1-5])(?:列目|つ目|番目)?|([1-5])(?:列目|桁目|つ目の数字)"
)
# Headings to ignore: columns about an earlier basho, and the marks that Microsoft Forms adds to a quiz.
_ASIDE = re.compile("前回|前場所|先場所|last|previous|^(?:点数|フィードバック|points|feedback) ?- ")
_TOPICS = {
    "retire": "引退|retir",
    "strategies": "戦略|作戦|strateg|strats",
    "digits": "数字|配分|digits|numbers|line-?up",
    "master": "親方|master",
    "wrestler": "四股名|しこ名|力士|wrestler|shikona",
}


@dataclass(frozen=True)
class Sheet:
    """A sheet's rows from its headings down, each with the row number that a spreadsheet shows."""

    rows: Sequence[tuple[int, Sequence[str]]]
    delimited: bool  # CSV or the like, where a cell past the last heading means that a cell was split
    marks: Marks = field(default_factory=Marks)
    encoding: str = ""  # of a text file


class Heading(NamedTuple):
    column: str  # a key of _HEADINGS, or empty
    is_exact: bool  # False if it only mentions the column's subject, as a form's question does
    detail: str = ""  # in square brackets: the row of a form's grid


@lru_cache(maxsize=4096)
def heading_of(typed: str) -> Heading:
    """Reads a heading. It may be in both languages, be numbered, or have a remark such as "(required)"."""
    written = whole(typed[:100])
    key, grid = _key(written), re.search(r"\[(.*)\]$", written)
    detail = grid[1].strip() if grid else ""
    if key not in _COLUMN_OF and _ASIDE.search(re.sub(r"(?s)[(\n].*", "", written)):
        return Heading("", is_exact=True)
    single = _ONE_DIGIT.fullmatch(key)
    column = (
        single[1] or single[2] if single else _COLUMN_OF.get(key) or _COLUMN_OF.get(_ORDINAL.sub("", key))
    )
    topic = column or next((topic for topic, words in _TOPICS.items() if re.search(words, key)), "")
    if topic == "digits" and (place := re.fullmatch(r"\D*([1-5])\D*", detail)):
        return Heading(place[1], is_exact=True)
    return Heading(topic, bool(column), detail)


def _key(heading: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"(?s)(?<=.)[(\[【\n].*", "", heading))
    same = {_COLUMN_OF.get(word) for word in words}
    return words[0] if len(same) == 1 and None not in same else plain("".join(words))


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str]  # as many as there are headings
    headings: Sequence[str]
    flaws: Mapping[int, str]  # by place: "error", "struck" or "hidden"
    is_hidden: bool
    extra: str  # past the last heading


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of sheet: a roster, or entries."""

    needs: tuple[tuple[str, ...], ...]  # any one of these sets of columns
    others: tuple[str, ...]
    missing: str  # the words for a file without them

    def heads(self, cells: Sequence[str], *, exactly: bool = False) -> bool:
        """Whether these cells are the sheet's row of headings."""
        found = [heading_of(cell) for cell in cells if (cell and not cell.isdigit()) or cell in SINGLE_DIGITS]
        columns = {each.column for each in found if each.is_exact}
        if not exactly and "timestamp" in columns:  # a form, whose headings are its questions
            columns = {each.column for each in found}
        return any(columns.issuperset(needed) for needed in self.needs)

    def rows(self, sheet: Sheet) -> Iterator[Row]:
        (_, headings), *rest = sheet.rows
        self._check_spelling(headings)
        marks = sheet.marks
        flawed = {line for line, _ in marks.flaws}
        for line, cells in rest:
            if self.heads(cells, exactly=True) or cells == headings:  # another sheet was pasted below
                self._check_spelling(headings := cells)
                continue
            own = [_typed(cell) for cell in cells[: len(headings)]] + [""] * (len(headings) - len(cells))
            flaws = {c - 1: "hidden" for c in marks.hidden_columns if c <= len(own) and own[c - 1]}
            if line in flawed:
                flaws |= {p: flaw for p in range(len(own)) if (flaw := marks.flaws.get((line, p + 1)))}
            extra = "".join(cells[len(headings) :]).strip() if sheet.delimited else ""
            if any(own):
                yield Row(line, own, headings, flaws, line in marks.hidden_rows, extra)

    def _check_spelling(self, headings: Sequence[str]) -> None:
        wanted = {*self.others, *(column for needed in self.needs for column in needed)}
        wanted -= {heading_of(heading).column for heading in headings}
        absent = [heading for heading, column in _COLUMN_OF.items() if column in wanted]
        for heading in headings:
            is_unknown = heading_of(heading) == Heading("", is_exact=False)
            if is_unknown and (
                meant := get_close_matches(_key(whole(heading[:100])), absent, 1, cutoff=0.84)
            ):
                raise Refusal("league.file.misspelt", heading=heading.strip()[:SHOWN], meant=meant[0])


def _typed(cell: str) -> str:
    """Removes the apostrophe that keeps a spreadsheet from reading a name such as "=1+1" as a formula."""
    return re.sub(r"^'(?=[-=+@])", "", cell.strip()) if cell else ""


def twice(heading: str) -> Refusal:
    return Refusal("league.file.twice", heading=heading.strip()[:SHOWN])


ROSTER = Layout(
    (("master", "wrestler"),), ("stable", "reading", "rank", "age", "points"), "league.file.roster"
)
ENTRIES = Layout(
    (("wrestler", "digits"), ("wrestler", *SINGLE_DIGITS)),
    ("strategies", "master", "timestamp"),
    "league.file.entries",
)
