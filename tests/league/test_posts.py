"""Which lines of a thread are sure, which are held, and which are skipped."""

from datetime import datetime
from functools import cache

import pytest

from tests.league.generator import STYLES, measure
from tests.league.support import CASES, read_roster
from yomiai.core.text import LANGUAGES, render
from yomiai.league.founding import founded
from yomiai.league.inbox.intake import arrivals_of, received
from yomiai.league.inbox.readings import entry_of
from yomiai.league.inbox.resolve import resolve
from yomiai.league.inbox.view import inbox_view
from yomiai.league.notation import entry_line, spelled

HARD = CASES / "hard"
NOW = datetime(2027, 1, 10, 12).timestamp()


@cache
def league_of(roster):
    return founded("Ours", read_roster(roster), seed=1)


def read(source, roster=CASES / "roster.csv"):
    """Returns the entries that stand, the open questions, and the league."""
    league = league_of(roster)
    arrivals = arrivals_of(league, source, "ja", NOW)
    league, _ = received(league, arrivals, set())
    assert received(league, arrivals, set())[0] == league
    found, names = resolve(league), {own.serial: own.name.kanji for own in league.state.wrestlers}
    for item, language in ((item, language) for item in found.questions for language in LANGUAGES):
        assert all(render(words, language) for words in (item.cause, *(each.label for each in item.readings)))
    return {names[serial]: spelled(entry) for serial, entry in found.entries.items()}, found.questions, league


def likeliest(question):
    return render(question.readings[0].label).removeprefix("Enter ").partition(", and retire")[0]


def board(*posts):
    return "\n".join(
        f"{n} ：{author} ：2027/01/05(火) 12:{n:02}:00\n{text}\n" for n, (author, text) in enumerate(posts, 1)
    )


NOTHING = "Change nothing"
# What stands, and the likeliest reading of each question.
HARD_CASES = {
    "sign-offs.txt": ({}, ["朝光 11877", "雪ノ里 55553"]),
    "count-read-as-retire.txt": ({}, ["朝光 11877 d", "雪ノ里 55553 g", "Maplestorm 99411 b"]),
    "bracket-strategies.txt": ({}, ["朝光 11877 ddef", "雪ノ里 55553 gz", "髙ノ海 66666 1"]),
    "strategies-next-line.txt": (
        {"朝光": "11877 dde", "北颯": "77761 b"},
        ["雪ノ里 55553 gz", "髙ノ海 66666 bbq"],
    ),
    "strategy-first.txt": ({}, ["朝光 11877 dd", "雪ノ里 55553 gz"]),
    "corrections-skipped.txt": (
        {"朝光": "11877 ff", "雪ノ里": "55553 gz"},
        ["Withdraw 雪ノ里", "朝光 11877 ee"],
    ),
    "reply-anchor.txt": (
        {"朝光": "55554 b", "雪ノ里": "55553 g"},
        ["朝光 11877 ddef", "雪ノ里 35555 gz", "北颯 77761 b"],
    ),
    "variant-spelling.txt": ({}, ["Withdraw 髙ノ海"]),
    "example-and-reference.txt": ({}, ["朝光 11877 ddef"]),
    "newest-first.txt": ({"朝光": "11877 ddef"}, []),
    "labelled-post.txt": ({"朝光": "11877 ddef", "雪ノ里": "55553 gz"}, []),
    "chat-apps.txt": ({"朝光": "11877 ddef", "北颯": "77761", "雪ノ里": "55553 gz"}, []),
    "strategy-columns.csv": ({"朝光": "11877 ddef"}, []),
    "two-wrestlers-one-heading.csv": ({"朝光": "11877 dd", "髙ノ海": "66666 bb"}, []),
    "retire-column.csv": ({"Maplestorm": "99411 1b"}, []),
    "offset-dst.csv": ({"朝光": "55554"}, []),
    "error-strategies.xlsx": ({}, ["朝光 11877"]),
    "formula-strategies.xlsx": ({}, ["朝光 11877"]),
    "hidden-entries.xlsx": ({"朝光": "11877 ddef"}, [NOTHING]),
    "struck-letters.xlsx": ({}, [NOTHING]),
    "far-duration.xlsx": ({"朝光": "11877 ddef"}, []),
}


@pytest.mark.parametrize("name", HARD_CASES)
def test_the_hard_cases(name):
    entries, questions, _ = read(HARD / name)
    assert (entries, list(map(likeliest, questions))) == HARD_CASES[name]
    assert all(question.blocking for question in questions)


def test_a_messy_thread_leaves_nothing_wrong_without_a_question():
    entries, questions, league = read(HARD / "whole-thread.txt", HARD / "whole-thread-roster.xlsx")
    names = {own.serial: own.name.kanji for own in league.state.wrestlers}
    waiting = {names[serial] for question in questions for serial in question.waiting}
    wrong = {"雪颯", "琴颯", "大和", "松颯", "北霞", "豊霞", "豊ノ峰"}  # corrected or withdrawn later
    beside_words = {"琴霞", "玉霞", "玉碇", "豊碇", "玉乃湖"}
    assert waiting & entries.keys() == wrong | beside_words
    assert not entries.keys() & {"星ノ峰", "星ヶ嶽", "花ノ峰", "玉ヶ嶽", "若ノ峰"}
    assert [entries[name] for name in ("琴霞", "北ノ峰", "若乃湖")] == ["44466 ff", "33666 dde", "99311 1"]
    assert {"雪颯 66651 u, 琴颯 66622 t", "豊ノ峰 65543 ee", "星ヶ嶽 99321 bbc", "花ノ峰 77731 b"} < set(
        map(likeliest, questions)
    )
    assert (len(entries), len(questions)) == (36, 21)
    post = inbox_view(league).posts[-1]
    assert (post.author, post.time, [line.mark for line in post.lines]) == (
        "あずき",
        "2027-01-10 02:30",
        ["held", "sure"],
    )


@pytest.mark.parametrize(
    "text",
    [
        "・西前頭3　朝光（あさひかり）　1,1,8,7,7（計24）　強化：d,d,e,f（4pt）",
        "Asahikari - 11877 - ddef",
        "||朝光 11877 ddef|| (edited)\n👍\n1",
        "【朝光】11877【がっぷり、がっぷり、がぶり寄り、土俵際】",
        "■四股名：朝光\n■番付：西前頭3\n■数字：11877\n■強化戦略：ddef",
        "朝光 11877 ddef でお願いします🙏",
        "Asahikari 11877 with Grip, Grip, Drive and Last Push",
        "すみません、合計を間違えていたので訂正します。\n朝光 11877 ddef\nよろしくお願いします。",
        ">>1 乙です\n朝光 11877 ddef\n今場所こそ勝ち越したい\n--\n朝凪部屋 A",
        "> 朝光 55554\n朝光 11877 ddef\n朝光 11877 ddef",
    ],
)
def test_what_is_only_a_rank_a_label_a_greeting_or_an_apps_mark_leaves_an_entry_sure(text):
    assert read(board(("運営", "記入例：\n朝光 55554 b"), ("A", text)))[:2] == ({"朝光": "11877 ddef"}, [])


@pytest.mark.parametrize(
    ("text", "kind", "reading"),
    [
        ("朝光 55555", "illegal", NOTHING),
        ("髙ノ海 66666 bbbb", "illegal", "髙ノ海 66666"),
        ("朝光 555541", "digits", "朝光 55554"),
        ("朝光 5 5 5 5 4 1", "retire", "朝光 55554 1"),
        ("朝光 55554 b×2", "count", "朝光 55554 bb"),
        ("朝光 55554 bad", "word", "朝光 55554 abd"),
        ("朝光 55554 Ed", "word", "朝光 55554 de"),
        ("朝光 55554 w", "word", "朝光 55554"),
        ("朝光 55554 — bc", "word", "朝光 55554 bc"),
        ("高の海 66666", "name", "髙ノ海 66666"),
        ("朝光山 55554", "extra", "朝光 55554"),
        ("朝日光 55554 b", "name", "朝光 55554 b"),
        ("55554 b", "nameless", "朝光 55554 b"),
        ("朝光 55554 instead of 11877", "extra", "朝光 55554"),
        ("朝光 55554\n↑すみません、45555の間違いでした", "remark", "朝光 45555"),
        ("朝光 55554\n朝光は今場所で見納めにします", "remark", "朝光 55554 1"),
        ("朝光 55554\nまだ仮です", "remark", "朝光 55554"),
        ("朝光 55554\n朝光 11877", "twice", "朝光 11877"),
        ("前回はこれ\n朝光 55554", "example", NOTHING),
        ("北颯 77761", "author", NOTHING),
        ("北颯 77761\nBさんの代理です", "author", "北颯 77761"),
        ("朝光は99411でくると予想", "extra", NOTHING),
        ("今日は寒いですね", "chat", NOTHING),
        ("長い前置きです。" * 40 + "朝光 55554 b", "long", "朝光 55554 b"),
    ],
)
def test_what_isnt_sure_is_held_and_changes_nothing(text, kind, reading):
    entries, (question,), _ = read(board(("A", text)))
    assert (entries, question.kind, likeliest(question), question.blocking) == ({}, kind, reading, True)


@pytest.mark.parametrize(("letters", "meant"), [("be", "be"), ("ed", "de"), ("Ｗ", "w")])
def test_letters_that_would_say_nothing_as_a_word_are_strategies(letters, meant):
    assert read(board(("A", f"朝光 55554 {letters}")))[:2] == ({"朝光": f"55554 {meant}"}, [])


@pytest.mark.parametrize("said", ["うーん、一晩寝かせます", "北颯に勝てそうにないので一晩寝かせます"])
def test_unknown_words_beside_an_entry_are_put_to_the_organiser(said):
    entries, (question,), _ = read(board(("A", f"朝光 55554\n{said}")))
    assert (entries, question.kind, question.wrestlers) == ({"朝光": "55554"}, "chat", ("朝光",))


@pytest.mark.parametrize(
    "thread",
    [
        board(("A", "朝光 11877"), ("B", "朝光 55554")),
        board(("あさ", "朝光 11877"), ("きた", "北颯 77761"), ("きた", "朝光 55554")),
        board(("A@朝凪部屋 ◆x1", "朝光 11877"), ("通りすがり", "朝光 55554")),
        board(("名無しさん", "朝光 11877"), ("名無しさん", "北風部屋です\n朝光 55554")),
        "A: 朝光 11877\nB: 朝光 55554",
        "朝凪部屋\n朝光 11877\n21:04\n北風部屋\n朝光 55554\n21:05",
        '2027/01/05(火)\n21:04\tA\t朝光 11877\n21:05\tB\t"こんばんは\n朝光 55554"',
        "A — Yesterday at 9:04 PM\n朝光 11877\nB — 9:05 AM\n朝光 55554",
        "B\n@b\n·\n2h\n朝光 55554\n\nA\n@a\n·\nJan 8\n朝光 11877\n1\n12",
    ],
)
def test_a_post_for_another_masters_wrestler_is_held(thread):
    entries, (question,), _ = read(thread)
    assert (entries["朝光"], question.kind, question.wrestlers) == ("11877", "author", ("朝光",))


def test_a_near_name_offers_the_authors_own_wrestler_first():
    roster = "master,wrestler,rank\nA,雪ヶ嶽,M1\nA,朝嵐山,M2\nB,雪ケ浜,M3\nB,朝嵐海,M4\n"
    _, questions, _ = read(board(("A", "雪ケ岳 55554\n朝嵐 55554"), ("B", "朝嵐 11877")), roster)
    assert [question.wrestlers for question in questions] == [("雪ヶ嶽",), ("朝嵐山",), ("朝嵐海",)]


def test_a_reply_in_discord_doesnt_enter_what_it_quotes():
    thread = "A — 2027/01/05 21:04\n朝光 55554\nA — 2027/01/05 21:10\n朝光 11877\n"
    thread += "@A 朝光 55554\nB — 2027/01/05 21:20\nよろしく"
    assert read(thread)[:2] == ({"朝光": "11877"}, [])


@pytest.mark.parametrize(
    "thread",
    [
        "1: 運営 ★ 2027/01/03(日) 12:00:00.12 ID:???\nテンプレ\n"
        "2: 名無しさん＠お腹いっぱい。 2027/01/03(日) 12:10:00.12 ID:abc\n朝光 11877",
        "B — 1/4/27, 9:04 PMMonday, January 4, 2027 9:04 PM\nhi\n"
        "A\nRole icon, Oyakata\n — \n1/4/27, 9:05 PM\n朝光 55554\n[\n9:06 PM\n]\n朝光 11877",
        "A [SUMO],  — Yesterday at 9:04 PM\nhi\n[9:05 PM]Saturday, January 9, 2027 9:05 PM\n朝光 11877",
        "January 6, 2027\nA — Yesterday at 9:04 PM\n朝光 55554\nA — 8:00 AM\n朝光 11877",
        "A — 2027/01/05 21:04\n朝光 55554\nA — 2027/01/05 21:10\n朝光 11877\n"
        "A — 2027/01/05 21:11\nよろしく\n@A\n朝光 55554\nB — 2027/01/05 21:20\nよろしく",
        "B 2027/01/05 21:04\nよろしく\nA 21:05\n朝光 11877",
        "12\nB\n2027/01/05(火) 21:04:11.11 ID:a\n乙\n"
        "0013\nA\n垢版 | 大砲\n2027/01/05(火) 21:14:11.11ID:b\n朝光 11877",
        "0014 A (ワッチョイ 1a2b-3c4d [123.45.67.89]) 2027/01/05(火) 21:24:11.11\nID:c\n朝光 11877",
        "B @b · Jan 5\nhi\nA\n@a\n朝光 11877\n9:04 PM · Jan 5, 2027\n·\n123\n Views",
        "朝凪部屋\n朝光 11877\n21:04\n既読",
        "A — 2027/01/05 21:04\nName | Digits | Strats\n--- | --- | ---\n朝光 | 11877 | -",
        "Post by B » Mon Jan 04, 2027 9:04 pm\nHi\nPost by A » Tue Jan 05, 2027 9:04 pm\n朝光 11877",
    ],
)
def test_headings_are_found_as_apps_copy_them(thread):
    assert read(thread)[:2] == ({"朝光": "11877"}, [])


@pytest.mark.parametrize(
    "later",
    [
        "朝光は取り消し 2027/01/05 12:30",
        "朝光は様子見 2027/01/05 12:30",
        "朝光 ×",
        "朝光 〃",
        "朝光もお願いします",
    ],
)
def test_a_line_that_names_a_wrestler_is_neither_a_heading_nor_a_greeting(later):
    _, (question,), _ = read(board(("A", "朝光 11877"), ("A", later)))
    assert (question.wrestlers[0], question.blocking) == ("朝光", True)


def test_posts_under_unknown_headings_arent_skipped_as_the_organisers_examples():
    entries, questions, _ = read(
        board(("運営", "例：\n朝光 55554\n<A>\n髙ノ海 66666\n<B>\n北颯 77761\n雪ノ里 55553"))
    )
    assert not entries and {"髙ノ海", "北颯", "雪ノ里"} <= {name for q in questions for name in q.wrestlers}


@pytest.mark.parametrize(
    ("later", "reading"),
    [
        ("actually scratch the c on Oak", "Little Oak 55554 b"),
        ("oh and Oak should be 45555", "Little Oak 45555 bc"),
    ],
)
def test_a_correction_in_words_keeps_the_rest_of_the_entry(later, reading):
    roster = "master,wrestler,rank,points\nC,Little Oak,M1,4\nC,Red Pine,M2,4\n"
    _, (question,), _ = read(board(("C", "Little Oak 55554 bc\nRed Pine 55554 c"), ("C", later)), roster)
    assert likeliest(question) == reading


@pytest.mark.parametrize(
    ("posts", "reading"),
    [
        (["Little Oak 55554 b\nRed Pineも同じで"], "Red Pine 55554 b"),
        (["Little Oak 55554\nRed Pine 55554", ">>1の2人目は保留でお願いします"], "Withdraw Red Pine"),
        (["Little Oak 55554", "if it aint broke"], NOTHING),
        (["lol he is always with the 55554"], NOTHING),
    ],
)
def test_the_first_reading_is_what_the_words_mean(posts, reading):
    roster = "master,wrestler,rank,points\nC,Little Oak,M1,4\nC,Red Pine,M2,4\n"
    _, (question,), _ = read(board(*(("C", post) for post in posts)), roster)
    assert likeliest(question) == reading


def test_a_title_a_made_up_example_and_a_picture_beside_an_entry_raise_no_question():
    posts = board(("運営", "Entries are open! Format: Name 55554 bb"), ("A", "すまん\n朝光 55554\nImage"))
    assert read(f"【BGM2】エントリースレ Part12\n\n{posts}")[:2] == ({"朝光": "55554"}, [])


def test_a_mistyped_name_is_shown_as_it_was_typed():
    _, (question,), _ = read(board(("C", "Maplestrom 99411")))
    assert "called Maplestrom" in render(question.cause)


def test_questions_that_need_no_answer_come_last():
    *_, league = read(board(("A", "朝光 55555"), ("B", "寒いですね"), ("A", "朝光 55554\n髙ノ海 66666 thx")))
    assert [group.kind for group in inbox_view(league).groups] == ["word", "chat", "overtaken"]


@pytest.mark.parametrize("said", [">>1は無効です", "朝凪部屋の登録は無効です"])
def test_the_organiser_can_void_a_post(said):
    _, (question,), _ = read(board(("A", "朝光 11877"), ("運営", said)))
    assert "朝光" in question.wrestlers and likeliest(question).startswith("Withdraw")


def test_where_masters_have_no_names_anyones_words_are_asked_about():
    _, (question,), _ = read(
        board(("名無しさん", "朝光 55554"), ("名無しさん", "昨日のやつ、いったん寝かせます"))
    )
    assert question.kind == "chat"


def test_a_wish_from_nobody_known_keeps_entries_open():
    _, (question,), _ = read(board(("名無しさん", "朝光 55554"), ("名無しさん", "さっきのは取り消します")))
    assert (question.wrestlers, question.blocking) == ((), True)


@pytest.mark.parametrize(
    "name", ["朝光", "Little Oak", "=1+1", ">>12", "@me #1", "W 55554", "Retire", "先場所", "21:05 A"]
)
@pytest.mark.parametrize("letters", ["", "abd", "1b", "w", "1"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_entry_pages_line_is_always_sure(name, letters, language):
    roster, entry = f"master,wrestler,rank,points\nA,{name},M1,4\n", entry_of("55554", letters)
    line = entry_line(name, entry, 1, language)
    for source in (line, board(("A", line))):
        assert read(source, roster)[:2] == ({name: spelled(entry)}, [])
    entries, (question,), _ = read(entry_line(name, entry, 2, language), roster)
    assert (entries, question.kind) == ({}, "old")


def test_generated_threads_and_sheets_leave_nothing_wrong_without_a_question():
    totals, failed = measure(range(20 * len(STYLES)))
    assert failed == [] and totals["sure"] >= 0.98 * totals["plain"] > 500
