import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.league.support import CASES, ENTERED, refusal, workbook
from yomiai.core.text import catalogue, render
from yomiai.league.inbox.entering import entered_alone, with_mend
from yomiai.league.service import read_roster

SHEET = (CASES / "entries.csv").read_text(encoding="utf-8")
ROWS = [line.split(",") for line in SHEET.splitlines()]
WIDE = {code: code + 0xFEE0 for code in (*range(48, 58), *range(65, 91))}


def ods(rows):
    names = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        table = f'<table:table table:name="s">{rows}</table:table>'
        body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
        file.writestr("content.xml", f"<office:document-content {names}>{body}</office:document-content>")
    return content.getvalue()


def ods_row(cells, times=1, width=1):
    opening = f'<table:table-cell office:value-type="string" table:number-columns-repeated="{width}">'
    inner = "".join(f"{opening}<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{inner}</table:table-row>'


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
    "ods": ods("".join(map(ods_row, ROWS)) + ods_row([], times=1_000_000)),
    "a form's headings": SHEET.replace("四股名,数字", '"四股名\n（必須）",数字 / Digits:'),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_way_of_saving_gives_the_same_entries_and_twice_changes_nothing(small, form):
    assert small.enter(FORMS[form]) == {} and small.entries == ENTERED
    once = small.league
    assert small.enter(FORMS[form]) == {} and small.league == once


@pytest.mark.parametrize(
    ("post", "said"),
    [
        ("朝光 55555", "add up to 25, but must add up to 24"),
        ("北颯 77761 ab", "cost 2, and he has 1"),
        ("高ノ海 66666", "nearest is 髙ノ海"),
        ("雪の里 5 5 5 5 3", "nearest is 雪ノ里"),
        ("朝光山 55554", "nearest is 朝光"),
        ("北颯 777611", "isn't just his name"),
        ("朝光 5555", "isn't just his name"),
        (">>3 朝光 55554", "朝光"),
        ("訂正 朝光 5555 です", "isn't just his name"),
        ("朝光 55554 b2", "“b2” can't be read"),
        ("朝光 55590", "from 1 to 9"),
        ("Nobody 55554", "No wrestler"),
    ],
)
def test_a_bad_post_is_reported_with_its_line_and_the_good_ones_are_kept(small, post, said):
    problems = small.enter(f"Jan 9 21:04\n{post}\nリトル 1/9 です\nlittle oak: 5,5,5,5,4 (none)")
    assert list(problems) == [2] and said in problems[2]
    assert small.entries == {"Little Oak": "55554"}


def test_what_may_not_have_been_meant_is_pointed_out(small):
    def said(source):
        batch = small.leagues.read_entries(small.key, source)
        remarks = (remark for each in small.leagues.enter(small.key, batch.lines) for remark in each.remarks)
        return [remark.key.rpartition(".")[2] for remark in (*batch.notes, *remarks)]

    assert said("髙ノ海 66666\nbb\n朝光 55554 x1") == ["skipped", "retires"]
    assert said("wrestler,digits,kit\n髙ノ海,77664,bb") == ["no_strategies", "replaces"]
    small.fight()
    assert said("髙ノ海 77664") == ["same"]


def test_a_sheets_bad_rows(small):
    rows = ["B,朝光,55554", ",朝光,55554,b,b", ",,55554", ",朝光,5.56E+04", ",朝光,,b", "ａ,髙ノ海,66666.0"]
    problems = small.enter("master,wrestler,digits,strategies\n" + "\n".join(rows))
    said = ["master is A, not B", "past the last heading", "name is missing", "isn't five digits"]
    assert all(words in problems.pop(line) for line, words in enumerate(said, start=2)) and not problems
    assert small.entries == {"髙ノ海": "66666"}


def test_the_latest_stands_by_time_across_files_and_an_earlier_bashos_rows_are_left(small):
    def stamped(*rows):
        return "タイムスタンプ,四股名,数字\n" + "".join(f"{time},髙ノ海,{digits}\n" for time, digits in rows)

    sheet = stamped(
        ("2027/01/10 1:00:00 午後 GMT+9", 77664), ("2027年1月10日 9:00", 66666), ("46396.9", 88662)
    )
    assert small.enter(sheet) == {} and small.entries == {"髙ノ海": "77664"}
    small.enter(workbook([["timestamp", "wrestler", "digits"], [datetime(2027, 1, 10, 12), "髙ノ海", 99444]]))
    assert small.entries == {"髙ノ海": "77664"}
    small.enter("髙ノ海 99921")
    small.enter(sheet)
    assert small.entries == {"髙ノ海": "99921"}
    assert "day or the month" in small.enter(stamped(("2/3/2027", 66666), ("3/2/2027", 77664)))[3]
    small.enter(stamped(("1/4/2027 9:00", 88662), ("31/3/2027 9:00", 77664)))
    assert small.entries == {"髙ノ海": "88662"}
    small.fight()
    assert small.enter(sheet) == {} and small.entries == {}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_the_form_reads_back_and_holds_no_secret_or_formula(organiser, tmp_path, suffix):
    own, form = organiser("master,wrestler\n@me,=1+1\n"), tmp_path / f"form{suffix}"
    own.leagues.write_form(own.key, form, "ja")
    blank = form.read_bytes()
    assert own.enter(form) == {} and own.entries == {}
    if suffix == ".csv":
        assert b"'@me,'=1+1," in blank
        own.enter(blank.replace(b",,,\r\n", b",,55554,\r\n"))
    else:
        assert b"<f>" not in ZipFile(form).read("xl/worksheets/sheet1.xml")
        assert [(line.master, line.wrestler) for line in read_roster(form)] == [("@me", "=1+1")]
        own.enter("=1+1 55554")
    own.leagues.write_form(own.key, form, "ja")
    assert own.entries == {"=1+1": "55554"} and form.read_bytes() == blank


def zipped(name, content):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(name, content)
    return packed.getvalue()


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
    "file.sheets": lambda: workbook(ROWS, ROWS),
    "file.entries": lambda: workbook(ROWS[1:]),
    "file.twice": lambda: SHEET.replace("強化戦略", "digits"),
    "file.misspelt": lambda: SHEET.replace("強化戦略", "stratgies"),
    "file.quotes": lambda: SHEET.replace("bbq", '"bbq'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_safely_is_refused_by_its_cause(small, cause):
    assert refusal(small.enter, REFUSED[cause]()) == cause.partition(",")[0] and small.entries == {}


def test_a_quoted_entry_never_replaces_its_correction_but_an_answer_counts(small):
    assert small.enter("髙ノ海 66666\n> 髙ノ海 77664\n＞＞髙ノ海 88662") == {}
    assert small.entries == {"髙ノ海": "66666"}
    assert list(small.enter(">>12 髙ノ海 77664")) == [1]


def test_strategies_may_be_written_by_their_japanese_names(small):
    d, e, f = (catalogue("ja")[f"sumo.strategy.{letter}"] for letter in "def")
    assert small.enter(f"朝光 11877 {d}、{d}・{e} {f}") == {}
    assert small.entries == {"朝光": "11877ddef"}


def test_a_correction_that_could_not_be_read_is_remembered_until_a_good_one_comes(small):
    def marked():
        return [row.name for row in small.status.wrestlers if row.unread]

    small.enter("髙ノ海 66666\n髙ノ海 77665\n朝光 11878\n朝光 11877")
    small.enter("北颯 77761")
    assert marked() == ["髙ノ海"] and small.entries["髙ノ海"] == "66666"
    small.enter("髙ノ海 77664")
    assert marked() == []
    small.enter("髙ノ海 1")
    small.fight()
    assert marked() == []


def test_no_line_that_could_be_an_entry_is_passed_over(small):
    name = catalogue("ja")["sumo.strategy.b"]
    problems = small.enter(
        f"朝光 55554\n↑すみません、45555の間違いでした\n\n高野海 66666 {name} お願いします\n> 55554"
    )
    assert list(problems) == [2, 4] and "correction" in problems[2] and "髙ノ海" in problems[4]
    assert [row.name for row in small.status.wrestlers if row.unread] == ["朝光"]
    assert len(small.leagues.read_entries(small.key, f"朝光 55554\n{name}").notes) == 1


def test_a_mend_is_kept_with_the_league_for_when_the_thread_is_pasted_again(small):
    thread = "朝光 55554\n朝光山 11877"
    posted = small.leagues.read_entries(small.key, thread).lines[1]
    small.leagues.change(small.key, lambda league: with_mend(league, posted, "朝光", "11877", "d"))
    assert small.enter(thread) == {} and small.entries == {"朝光": "11877d"}


def by_hand(organiser, name, digits, strategies=""):
    serial = next(each.serial for each in organiser.league.state.wrestlers if each.name.kanji == name)
    organiser.leagues.change(
        organiser.key, lambda league: entered_alone(league, serial, name, digits, strategies)
    )


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("朝光 55554\n", "朝光 45555"),
        ("timestamp,wrestler,digits\n2027/01/10 9:00,朝光,55554\n", "2027/01/11 9:00,朝光,45555"),
    ],
)
@pytest.mark.parametrize(("typed", "kept"), [(("11877", "d"), {"朝光": "11877d"}), (("",), {})])
def test_a_change_by_hand_holds_until_the_master_sends_something_new(small, first, later, typed, kept):
    small.enter(first)
    by_hand(small, "朝光", *typed)
    assert small.enter(first) == {} and small.entries == kept
    assert small.enter(first + later) == {} and small.entries == {"朝光": "45555"}
    by_hand(small, "朝光", "55554")
    assert small.enter(first + later) == {} and small.entries == {"朝光": "55554"}


def test_an_old_post_undoes_neither_a_form_nor_a_change_to_it(small):
    thread = "朝光 55554\n"
    small.enter(thread)
    small.enter("wrestler,digits\n朝光,99222\n")
    (verdict,) = small.leagues.enter(small.key, small.leagues.read_entries(small.key, thread).lines)
    assert (verdict.outcome, render(verdict.remarks[0])) == ("repeated", "99222 came later, and stands.")
    by_hand(small, "朝光", "92229")
    assert small.enter(thread + "髙ノ海 66666") == {} and small.entries["朝光"] == "92229"
    assert small.enter(thread + "やっぱり戻します\n" + thread) == {} and small.entries["朝光"] == "55554"


@pytest.mark.parametrize(
    "wish",
    ["田中です。朝光の戦略をaに変更してください", "すみません、朝光は取り消します", "Please withdraw 朝光"],
)
def test_a_wish_in_words_is_reported_until_it_is_settled(small, wish):
    thread = f"朝光 55554\n\n今場所も朝光をよろしく\n{wish}\n"
    for _ in range(2):
        assert list(small.enter(thread)) == [4] and small.league.unread
    by_hand(small, "朝光", "55554", "a")
    assert small.enter(thread) == {} and not small.league.unread and small.entries == {"朝光": "55554a"}
    assert list(small.enter(thread + wish)) == [5]


def test_an_old_post_does_not_answer_a_newer_row_that_was_refused(small):
    small.enter("朝光 55554")
    assert "Please withdraw 朝光" in small.enter("Please withdraw 朝光")[1]
    assert small.enter("朝光 55554") == {} and small.league.unread
    assert small.enter("朝光 45555") == {} and not small.league.unread


def test_an_entry_that_follows_a_withdrawal_says_so(small):
    small.enter("朝光 55554")
    by_hand(small, "朝光", "")
    sheet = small.leagues.read_entries(small.key, "timestamp,wrestler,digits\n2027/01/10 9:00,朝光,55554\n")
    (verdict,) = small.leagues.enter(small.key, sheet.lines)
    assert (verdict.outcome, *map(render, verdict.remarks)) == ("entered", "You had withdrawn his entry.")


def test_strategies_on_the_line_below_are_never_dropped_in_silence(small):
    assert list(small.enter("朝光 55554\n戦略はbとcでお願いします")) == [1]
    assert small.enter("朝光 55554\n【戦略】b") == {} and small.entries == {"朝光": "55554b"}
    name = catalogue("ja")["sumo.strategy.b"]
    for below in (f"{name}でいきます", "今場所の戦略、bcで", "bcでお願いします", "My strategies are b and c"):
        assert len(small.leagues.read_entries(small.key, f"朝光 55554\n{below}").notes) == 1, below
    assert not small.leagues.read_entries(small.key, "朝光 55554\nよろしくお願いします").notes


@pytest.mark.parametrize("slip", ["高野海,66666", "髙ノ海,99999"])
def test_a_slip_in_an_earlier_bashos_row_is_not_raised_again(small, slip):
    sheet = f"timestamp,wrestler,digits\n2027/01/10 9:00,{slip}\n2027/01/11 9:00,朝光,11877\n"
    assert list(small.enter(sheet)) == [2]
    small.fight()
    assert list(small.enter(sheet + "2027/03/10 9:00,高野海,66666\n")) == [4]
