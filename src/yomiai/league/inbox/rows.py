"""Turns a sheet of entries into submissions, and reads what each row claims."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import takewhile

from msgspec.structs import replace

from yomiai.core.names import name_key
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.strategies import RETIRE
from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.claims import Claim, is_greeting
from yomiai.league.inbox.columns import ENTRIES, SINGLE_DIGITS, Row, Sheet, heading_of, twice
from yomiai.league.inbox.directory import Directory, Found
from yomiai.league.inbox.lines import DIGITS, LONGEST_LINE, read_text
from yomiai.league.inbox.short_words import WORDS
from yomiai.league.inbox.strategies import guesses, read_letters
from yomiai.league.inbox.times import read_times
from yomiai.league.notation import SHOWN, bare, is_nothing, plain, split_entry, whole
from yomiai.league.submissions import Cells, Submission, Time

_YES = re.compile(
    r"(?:自主)?引退(?:する|します|させる)?|する|します|はい|あり|有|[○◯〇✓✔1y]|yes|#?true|retire"
)
_NO = re.compile(r"(?:引退)?(?:しない|しません|させない)|いいえ|現役続行|続行|[×0n]|no|#?false")
_COMMENT = re.compile(
    "備考|コメント|メモ|連絡(?!先)|その他|ひとこと|一言|強化|あれば|自由|意気込|要望|質問|感想|伝言|メッセージ"
    "|note|comment|remark|message|else|anything|request|question"
)
_OWN_NOTES = re.compile("メモ|note|remark")  # a column that the organiser probably added
_NO_WORDS = re.compile(r"\S+@\S+|anonymous|匿名|[0-9 :/.+-]*")  # an address, a time or a row's number
_SHARED = ("timestamp", "master", "author", "basho")
# Columns that describe a wrestler, and are no part of his entry.
_ABOUT_HIM = ("stable", "reading", "rank", "age", "points", "last", "record", "sum")


@dataclass
class _Group:
    """The places of one wrestler's columns."""

    wrestler: int
    digits: dict[str, int] = field(default_factory=dict)  # by "digits", or "1" to "5"
    strategies: list[int] = field(default_factory=list)
    retire: list[int] = field(default_factory=list)
    # Unknown columns just after these, into which strategies may have spilt.
    next_door: list[int] = field(default_factory=list)

    @property
    def places(self) -> list[int]:
        return [self.wrestler, *self.digits.values(), *self.strategies, *self.retire]


class _Plan:
    """What each column is for. A form may ask for several wrestlers in one row."""

    def __init__(self, headings: Sequence[str]) -> None:
        read = [heading_of(heading) for heading in headings]
        exact = {each.column for each in read if each.is_exact}
        exact |= {"digits"} if exact.issuperset(SINGLE_DIGITS) else set()
        kinds = [each.column if each.is_exact or each.column not in exact else "" for each in read]
        self.shared: dict[str, int] = {}
        for place, kind in enumerate(kinds):
            if kind in _SHARED and self.shared.setdefault(kind, place) != place and kind == "timestamp":
                raise twice(headings[place])
        self.groups = [_Group(place) for place, kind in enumerate(kinds) if kind == "wrestler"]
        starts = [group.wrestler for group in self.groups]
        is_interleaved = all(
            {"digits", "1"} & set(kinds[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)
        )
        for place, kind in enumerate(kinds):
            if kind not in ("digits", "strategies", "retire", *SINGLE_DIGITS):
                continue
            if len(starts) == 1 or (is_interleaved and place > starts[0]):
                group = self.groups[max(0, sum(start < place for start in starts) - 1)]
            elif kinds.count(kind) == len(starts):
                group = self.groups[kinds[:place].count(kind)]
            else:
                raise twice(headings[starts[1]])
            if kind in ("strategies", "retire"):
                (group.strategies if kind == "strategies" else group.retire).append(place)
            elif group.digits.setdefault(kind, place) != place:
                raise twice(headings[place])
        used = {*self.shared.values(), *(place for group in self.groups for place in group.places)}
        self.unknown = [
            place
            for place, each in enumerate(read)
            if place not in used and each.column not in _ABOUT_HIM and (each.column or not each.is_exact)
        ]
        unknown = {place for place in self.unknown if not _is_comment(headings[place])}
        for group in self.groups:
            after = range(max(group.places) + 1, len(headings))
            group.next_door = list(takewhile(unknown.__contains__, after))

    def cell(self, row: Row, column: str) -> str:
        return row.cells[self.shared[column]][:LONGEST_LINE] if column in self.shared else ""


def submissions_of(sheet: Sheet, directory: Directory, source: str, now: float) -> list[Submission]:
    """Makes a submission of each row that has an entry or a comment. `source` is the file's name."""
    rows: list[tuple[Row, _Plan]] = []
    for row in ENTRIES.rows(sheet):
        is_same = rows and rows[-1][0].headings is row.headings
        rows.append((row, rows[-1][1] if is_same else _Plan(row.headings)))
    times = read_times([plan.cell(row, "timestamp") for row, plan in rows], now)
    found = (
        _submission(row, plan, time, directory, source) for (row, plan), time in zip(rows, times, strict=True)
    )
    return [submission for submission in found if submission.cells or submission.notes]


def _submission(row: Row, plan: _Plan, time: Time | None, directory: Directory, source: str) -> Submission:
    notes = tuple(
        (" ".join(row.headings[place].split())[:SHOWN], " ".join(row.cells[place].split()))
        for place in plan.unknown
        if row.cells[place]
        and (
            _is_comment(row.headings[place])
            or _is_about_entries(row.headings[place], row.cells[place])
            or _mentions_wrestler(row.cells[place], directory)
        )
    )
    cells = [_cells(row, group) for group in plan.groups]
    cells = [own for own in cells if not all(map(is_nothing, (own.wrestler, own.digits, own.strategies)))]
    stamp = plan.cell(row, "timestamp")
    flaw = ("hidden", "") if row.is_hidden else ("split", row.extra[:SHOWN]) if row.extra else None
    if not flaw and time is None and (stamp or row.flaws.get(plan.shared.get("timestamp", -1)) == "error"):
        flaw = "time", stamp[:SHOWN]
    if flaw:
        cells = [replace(own, flaw=flaw[0], detail=flaw[1]) for own in cells]
    shown = [" ".join(f"{own.wrestler} {own.digits} {own.strategies}".split()) for own in cells]
    shown += [f"{heading}: {value[:LONGEST_LINE]}" for heading, value in notes]
    number = re.fullmatch(r"(?:basho|第)?([0-9]{1,5})(?:場所|回)?", bare(plan.cell(row, "basho")))
    return Submission(
        kind="row",
        text=" | ".join(shown),
        author=plan.cell(row, "master") or plan.cell(row, "author"),
        time=time,
        source=source,
        line=row.line,
        cells=tuple(cells),
        master=plan.cell(row, "master"),
        notes=notes,
        basho=int(number[1]) if number else 0,
    )


def _cells(row: Row, group: _Group) -> Cells:
    flaw = next(((row.flaws[p], row.headings[p][:SHOWN]) for p in group.places if p in row.flaws), ("", ""))
    typed = {column: row.cells[place] for column, place in group.digits.items()}
    digits, singles = typed.get("digits", ""), [bare(typed.get(column, "")) for column in SINGLE_DIGITS]
    if any(singles):
        joined = " ".join(single if len(single) == 1 else f"?{single}" for single in singles)
        digits = joined if bare(digits) in ("", bare(joined)) else f"{digits} / {joined}"
    letters = []
    for place in (*group.strategies, *group.retire):
        value, grid = plain(whole(row.cells[place])), heading_of(row.headings[place]).detail
        letter = RETIRE if place in group.retire else _letter_of(grid)
        if is_nothing(value) or (letter and _NO.fullmatch(value)):
            continue
        if not letter:
            letters.append(value)
        elif count := re.fullmatch("([1-4])[つ個回]?", value) if letter != RETIRE else None:
            letters += letter * int(count[1])
        elif _YES.fullmatch(value):
            letters.append(letter)
        else:
            flaw = "column", f"{row.headings[place][:SHOWN]}: {row.cells[place][:SHOWN]}"
    spilt = [value for p in group.next_door if _is_letters(value := plain(row.cells[p][:SHOWN]))]
    if spilt and not flaw[0]:
        flaw = "column", " ".join(spilt)[:SHOWN]
    return Cells(
        row.cells[group.wrestler][:LONGEST_LINE],
        digits[:LONGEST_LINE],
        " ".join(letters)[:LONGEST_LINE],
        *flaw,
    )


def _is_letters(value: str) -> bool:
    return bool(re.fullmatch("[a-z]{1,4}", value)) and value not in WORDS and not is_nothing(value)


def _letter_of(grid: str) -> str:
    """The strategy that a grid's row is named for, as in "強化戦略 [b]". "[1]" is only a first choice."""
    letters = read_letters(grid, in_cell=True).options[0] if grid and not re.search("[0-9]", grid) else ""
    return letters if len(letters) == 1 else ""


def _is_about_entries(heading: str, value: str) -> bool:
    """Whether a cell that wasn't understood speaks of wrestlers, digits, strategies or retiring."""
    said = plain(value)
    if (
        is_nothing(said[:SHOWN])
        or _NO.fullmatch(said)
        or re.fullmatch(r"\S+@\S+|https?:\S+", said[:LONGEST_LINE])
    ):
        return False
    if heading_of(heading).column in ("wrestler", "digits", "strategies", "retire"):
        return True
    has_digits = (
        (digits := DIGITS.search(said))
        and "0" not in digits[0]
        and not re.search("[0-9][/:]|[0-9]{4}-", said)
    )
    rest = words.PLEASANTRY.sub(" ", said[:LONGEST_LINE])
    is_written_out = _is_comment(heading) and (
        has_digits or guesses(rest) or words.QUALIFIER.search(rest) or words.NEGATION.search(rest)
    )
    return bool(words.REQUEST.search(said) or is_written_out)


def _mentions_wrestler(value: str, directory: Directory) -> bool:
    """Whether a cell says something about a wrestler. His name alone, as in a column of rivals, doesn't."""
    said = plain(value)
    return (
        not _NO_WORDS.fullmatch(said[:LONGEST_LINE])
        and bool(directory.find(said))
        and not directory.look_up(said)
    )


def _is_comment(heading: str) -> bool:
    return bool(_COMMENT.search(plain(heading[:100])))


def claims_of_row(row: Submission, directory: Directory) -> list[Claim]:
    """Returns a claim for each wrestler in the row, and one for a comment that is about any others."""
    claims = list(_claims(row, directory))
    is_blank = not any(claim.is_entry for claim in claims)  # so a comment is all that it was sent for
    present = {serial for claim in claims for serial in claim.serials}
    written = [note for note in row.notes if is_blank or not _is_cheer(note, present, directory)]
    notes = [
        (heading, value)
        for heading, value in written
        if _is_about_entries(heading, value) or directory.find(plain(value)) or (is_blank and row.time)
    ]
    remark = plain(" ".join(value for _, value in notes))
    named = {serial: None for name in directory.find(remark) for serial in name.serials}
    cause = text("league.flaw.column", detail=f"{notes[0][0]}: {notes[0][1][:SHOWN]}") if notes else None
    for claim in claims:
        if notes and (not named or named.keys() & set(claim.serials) or not words.REQUEST.search(remark)):
            claim.kind, claim.cause = (
                (claim.kind, claim.cause) if claim.kind not in ("", "skip") else ("column", cause)
            )
            if not named or named.keys() & set(claim.serials):  # so that only its own letters are offered
                claim.remark = remark[:LONGEST_LINE]
    absent = tuple(serial for serial in named if serial not in present)
    if notes and (absent or not claims or words.OTHERS.search(remark)):
        claims.append(
            Claim([0], "column", len(row.cells), serials=absent, remark=remark[:LONGEST_LINE], cause=cause)
        )
    elif row.time and not notes and (said := _comment(written, directory)):
        nearby = tuple(serial for claim in claims for serial in claim.serials)
        claims.append(Claim([0], "chat", len(row.cells), remark=said, nearby=nearby))
    return claims or [Claim([0], "skip")]


def _is_cheer(note: tuple[str, str], present: Set[int], directory: Directory) -> bool:
    """Whether a comment only greets the row's own wrestlers, as "Good luck, 朝光!" does."""
    said = plain(note[1])[:LONGEST_LINE]
    names = directory.find(said)
    for name in names[::-1]:
        said = f"{said[: name.start]} {said[name.end :]}"
    is_own = bool(names) and all(present >= set(name.serials) for name in names)
    return is_own and not _is_about_entries(*note) and is_greeting(said, directory)


def _comment(notes: Sequence[tuple[str, str]], directory: Directory) -> str:
    """Returns a form's comments, unless they are only a greeting. They may be a request about an entry."""
    values = (
        plain(value)[:LONGEST_LINE] for heading, value in notes if not _OWN_NOTES.search(plain(heading))
    )
    said = " ".join(v for v in values if not (is_nothing(v) or _NO.fullmatch(v) or _NO_WORDS.fullmatch(v)))
    return "" if is_greeting(said, directory) else said


def _claims(row: Submission, directory: Directory) -> Iterator[Claim]:
    for part, cells in enumerate(row.cells):
        found = _named(cells.wrestler, directory)
        claim = Claim(
            [0], part=part, serials=found.serials if found else (), name=cells.wrestler, basho=row.basho
        )
        if (
            is_nothing(cells.digits)
            and not cells.strategies
            and cells.flaw in ("", "hidden", "struck", "time")
        ):
            claim.kind = "skip"  # a form's row that nobody filled in
            if found and row.time and cells.digits:  # but whoever sends "none" may be withdrawing him
                claim.kind, claim.remark = "remark", "withdraw"
            yield claim
            continue
        parts = split_entry(whole(cells.digits))
        letters = read_letters(f"{parts[1] if parts else ''} {cells.strategies}".strip(), in_cell=True)
        claim.is_entry, claim.digits, claim.letters = True, parts[:1] if parts else (), letters.options
        claim.remark = plain(f"{cells.digits} {cells.strategies}")
        if not found or found.match != "exact" or len(found.serials) > 1:
            claim.kind = "name" if name_key(cells.wrestler) else "nameless"
        elif cells.flaw:
            claim.kind = "column" if cells.flaw in ("split", "time") else cells.flaw
            claim.cause = text(f"league.flaw.{cells.flaw}", detail=cells.detail)
        elif not parts or re.search("[0-9]", parts[1]) or not (is_nothing(parts[1]) or not cells.strategies):
            problem = "league.bad.digits" if cells.digits else "league.bad.no_digits"
            claim.kind, claim.cause = "digits", text(problem, typed=cells.digits[:SHOWN])
        elif letters.doubt:
            claim.kind, claim.cause = letters.doubt, _bad_letters(cells)
        if cells.flaw == "column" and all(map(_is_letters, cells.detail.split())):
            claim.letters = (claim.letters[0] + cells.detail.replace(" ", ""), *claim.letters)
            claim.remark = ""
        yield claim


def _named(typed: str, directory: Directory) -> Found | None:
    """Finds the wrestler in a cell, which may add a rank or reading, as in "東横綱 髙ノ海（たかのうみ）"."""
    if found := directory.look_up(typed):
        return found
    line = read_text(plain(typed), directory)
    return line.names[0] if line.kind == "name" else None


def _bad_letters(cells: Cells) -> Text:
    return text("league.bad.strategies", typed=(cells.strategies or cells.digits)[:SHOWN])
