"""Each way of saving gives the same entries, and what can't be trusted is held or refused."""

import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from xlsxwriter import Workbook

from tests.league.support import CASES, ENTERED, read_roster, refusal, workbook
from yomiai.core.text import render
from yomiai.league import service
from yomiai.league.enrolling import BadRoster

SHEET = (CASES / "entries.csv").read_text(encoding="utf-8")
ROWS = [line.split(",") for line in SHEET.splitlines()]
WIDE = {code: code + 0xFEE0 for code in (*range(48, 58), *range(65, 91))}


def ods(rows, styles="", manifest="<manifest/>"):
    names = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text", "style")
    )
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", manifest)
        table = f'<table:table table:name="s">{rows}</table:table>'
        body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
        file.writestr(
            "content.xml", f"<office:document-content {names}>{styles}{body}</office:document-content>"
        )
    return content.getvalue()


def ods_row(cells, times=1, width=1):
    opening = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{width}">'
    inner = "".join(f"{opening}<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{inner}</table:table-row>'


def zipped(name, content):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(name, content)
    return packed.getvalue()


FORMS = {
    "board": CASES / "board.txt",
    "csv": CASES / "entries.csv",
    "cp932": SHEET.upper().translate(WIDE).replace("\n", "\r\n").encode("cp932"),
    "utf-16 tabs": SHEET.replace(",", "\t").encode("utf-16"),
    "semicolons": ("sep=;\n" + SHEET.replace(",", ";")).encode("utf-8-sig"),
    "titles and blanks": "初場所,,\n\n" + SHEET.replace("77761,", "7-7-7-6-1,なし\n,,"),
    "numbers": workbook([["題"], [], *([int(c) if c.isdigit() else c for c in row] for row in ROWS)], []),
    "five columns": workbook(
        [["Strategies", 1, 2, 3, 4, 5, "Wrestler"], *([s, *map(int, d), n] for n, d, s in ROWS[1:])]
    ),
    "exponents": SHEET.replace("66666", "6.66660E+04").replace("77761,", "77761,n/a"),
    "a column for each strategy": "\n".join(
        [
            "wrestler,digits,last strategies,strategy 1,作戦2",
            *(f"{n},{d},z,{s[:1]},{s[1:]}" for n, d, s in ROWS[1:]),
        ]
    ),
    "posts with more round them": "東横綱 髙ノ海 66666 bbq\n1. 朝光（あさひかり）11877\n戦略：ddef\n"
    "East Ozeki 北颯 77761\n・雪ノ里 55553 gz\nMaplestorm 99411 1",
    "a zipped download": zipped("初場所.csv", SHEET),
    "a grid": "四股名,数字 [1],数字 [2],数字 [3],数字 [4],数字 [5],強化戦略\n"
    + "".join(f"{n},{','.join(d)},{s}\n" for n, d, s in ROWS[1:]),
    "Microsoft's questions": workbook(
        [
            [
                "ID",
                "Completion time",
                "Email",
                "Name",
                "Which wrestler?",
                "His five digits",
                "Any strategies?",
                "Points - Which wrestler?",
            ],
            *([n, datetime(2027, 1, 4, n), "anonymous", "", *row, 0] for n, row in enumerate(ROWS[1:])),
        ]
    ),
    "ods": ods("".join(map(ods_row, ROWS)) + ods_row([], times=1_000_000)),
    "a form's headings": SHEET.replace("四股名,数字", '"四股名\n（必須）",数字 / Digits:'),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_saving_gives_the_same_entries_and_twice_changes_nothing(small, form):
    assert small.enter(FORMS[form]) == {} and small.entries == ENTERED
    once = small.league
    assert small.enter(FORMS[form]) == {} and small.league == once


def test_a_sheets_bad_rows(small):
    rows = ["B,朝光,55554", ",朝光,55554,b,b", ",,55554", ",朝光,5.56E+04", ",朝光,,b", "ａ,髙ノ海,66666.0"]
    problems = small.enter("master,wrestler,digits,strategies\n" + "\n".join(rows))
    said = [
        "master is A, not B",
        "past the last heading",
        "name is missing",
        "isn't five digits",
        "five digits",
    ]
    assert all(words in problems.pop(line) for line, words in enumerate(said, start=2)) and not problems
    assert small.entries == {"髙ノ海": "66666"}


@pytest.mark.parametrize(
    ("heading", "value", "kind"),
    [
        ("備考", "やっぱり引退させます", "column"),
        ("Comments", "with bb please", "column"),
        ("Anything else?", "朝光 is out this time", "column"),
        ("予備の数字", "55554", "column"),
        ("引退しますか", "考え中", "column"),
        ("強化戦略", "same", "word"),
        ("強化戦略", "b×2", "count"),
        ("備考", "よろしくお願いします", None),
        ("Comments", "Good luck, 朝光!", None),
        ("前回の強化戦略", "zz", None),
        ("引退しますか", "いいえ", None),
        ("Email", "same@example.com", None),
    ],
)
def test_another_column_is_held_only_if_it_speaks_of_the_entry(small, heading, value, kind):
    small.enter(f'四股名,数字,{heading}\n朝光,11877,"{value}"\n')
    assert [question.kind for question in small.questions] == [kind] * bool(kind)
    assert small.entries == ({} if kind else {"朝光": "11877"})


def test_a_grid_of_strategies_gives_counts_and_retires_nobody(small):
    assert small.enter("四股名,数字,強化戦略 [b],強化戦略 [がっぷり]\n朝光,11877,1,2\n") == {}
    assert small.entries == {"朝光": "11877bdd"}


def test_the_latest_stands_by_time_across_files_and_else_by_position(small):
    def stamped(*rows):
        return "タイムスタンプ,四股名,数字\n" + "".join(f"{time},髙ノ海,{digits}\n" for time, digits in rows)

    sheet = stamped(
        ("2027/01/12 1:00:00 午後 GMT+9", 77664), ("2027年1月10日 9:00", 66666), ("46396.9", 88662)
    )
    assert small.enter(sheet) == {} and small.entries == {"髙ノ海": "77664"}
    small.enter(workbook([["timestamp", "wrestler", "digits"], [datetime(2027, 1, 10, 12), "髙ノ海", 99444]]))
    assert small.entries == {"髙ノ海": "77664"}
    small.enter("髙ノ海 99921")
    small.enter(sheet + "2027/01/01 9:00,髙ノ海,99831\n")
    assert small.entries == {"髙ノ海": "99921"}
    assert "day or the month" in small.enter(stamped(("2/3/2097", 66666), ("3/2/2097", 77664)))[3]
    small.enter(stamped(("1/4/2097 9:00", 88662), ("31/3/2097 9:00", 77664)))
    assert small.entries == {"髙ノ海": "88662"}
    assert "isn't a date" in small.enter(stamped(("soon", 66666)))[2]


def test_hidden_struck_and_broken_cells_of_an_ods_are_held(small):
    struck = '<style:text-properties style:text-line-through-style="solid"/>'
    struck = f'<style:style style:name="x">{struck}</style:style>'
    rows = [
        ods_row(ROWS[0]),
        ods_row(ROWS[1]).replace("<table:table-row", '<table:table-row table:visibility="collapse"'),
        ods_row(["朝光", "11877", 'dd<text:span text:style-name="x">ef</text:span>']),
        ods_row(ROWS[3][:2]).replace(
            "</table:table-row>", '<table:table-cell table:formula="of:=A1"/></table:table-row>'
        ),
        ods_row(ROWS[4]),
    ]
    small.enter(ods("".join(rows), f"<office:automatic-styles>{struck}</office:automatic-styles>"))
    assert [question.kind for question in small.questions] == ["hidden", "struck", "error"]
    assert small.entries == {"雪ノ里": "55553gz"}


def test_a_row_that_is_struck_out_after_it_was_read_is_asked_about(small, organiser):
    def saved(rows, struck=None):
        content = io.BytesIO()
        with Workbook(content, {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row, book.add_format({"font_strikeout": line == struck}))
        return content.getvalue()

    assert small.enter(saved(ROWS)) == {}
    assert list(small.enter(saved(ROWS, struck=2))) == [3]
    assert "Withdraw 朝光" in [render(reading.label) for reading in small.questions[0].readings]
    with pytest.raises(BadRoster) as caught:
        organiser(saved([["master", "wrestler"], ["A", "One"], ["B", "Two"]], struck=2))
    assert [(line.number, why.key) for line, why in caught.value.problems] == [(3, "league.flaw.struck")]


@pytest.mark.parametrize(
    ("name", "language", "masters", "assumed"),
    [
        ("openoffice-roster.ods", "en", ["Aki", "Ben"], None),
        ("backslash-roster.xlsx", "en", ["Aki", "Ben"], None),
        ("merged-master.xlsx", "en", ["Aki", "Aki"], None),
        ("cp932-mostly-latin.csv", "ja", ["太郎", "Ben"], "CP932 was assumed. The names were read as: 太郎."),
        ("cp1252-ines.csv", "en", ["Inés", "Ben"], "CP1252 was assumed. The names were read as: Inés."),
    ],
)
def test_hard_rosters_are_read_and_a_legacy_encoding_is_named(name, language, masters, assumed):
    roster = service.read_roster(CASES / "hard" / name, language)
    assert [line.master for line in roster.lines[:2]] == masters
    assert assumed in render(roster.note) if assumed else roster.note is None


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_form_reads_back_and_holds_no_secret_or_formula(organiser, tmp_path, suffix):
    own, form = organiser("master,wrestler\n@me,=1+1\n"), tmp_path / f"form{suffix}"
    own.leagues.write_form(own.key, form, "ja")
    blank = form.read_bytes()
    assert own.enter(form) == {} and own.entries == {}
    if suffix == ".csv":
        assert b"'@me,'=1+1," in blank
        own.enter(blank.replace(b",,,,1\r\n", b",,55554,,1\r\n"))
    else:
        assert b"<f>" not in ZipFile(form).read("xl/worksheets/sheet1.xml")
        assert [(line.master, line.wrestler) for line in read_roster(form)] == [("@me", "=1+1")]
        own.enter("=1+1 55554")
    own.leagues.write_form(own.key, form, "ja")
    assert own.entries == {"=1+1": "55554"} and form.read_bytes() == blank


REFUSED = {
    "file.large": lambda: b" " * (10 * 2**20 + 1),
    "file.rows, csv": lambda: SHEET + "朝光,55554\n" * 20_000,
    "file.rows, posts": lambda: "hello\n" * 20_001,
    "file.rows, a far cell": lambda: workbook({0: ROWS[0], 1_000_000: ["x"]}),
    "file.rows, repeated": lambda: ods(ods_row(["x"], times=10**9)),
    "file.cells": lambda: ods(ods_row(["x"], times=10_000, width=1000)),
    "file.unpacked": lambda: zipped("xl/workbook.xml", bytes(101 * 2**20)),
    "file.unpacked, one text many times": lambda: workbook([["x" * 30_000] * 1000]),
    "file.damaged": lambda: workbook(ROWS)[:-200],
    "file.kind": lambda: zipped("word/document.xml", "<a/>"),
    "file.password": lambda: ods("", manifest="<manifest><encryption-data/></manifest>"),
    "file.password, xlsx": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "file.sheets": lambda: workbook(ROWS, ROWS),
    "file.entries": lambda: workbook(ROWS[1:]),
    "file.twice": lambda: SHEET.replace("強化戦略", "digits"),
    "file.misspelt": lambda: SHEET.replace("強化戦略", "stratgies"),
    "file.quotes": lambda: SHEET.replace("bbq", '"bbq'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_safely_is_refused_by_its_cause(small, cause):
    assert refusal(small.enter, REFUSED[cause]()) == cause.partition(",")[0] and small.entries == {}
