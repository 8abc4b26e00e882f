"""The inbox over time: answers, reading things again, earlier basho, deadlines, and what masters are told."""

import json
from datetime import datetime

import pytest

from tests.cli.command import yomiai
from tests.league.support import CASES, ENTERED, refusal
from tests.league.test_posts import board
from yomiai.league import people
from yomiai.league.corrections import announced
from yomiai.league.inbox.view import inbox_view
from yomiai.league.messages import receipt, reminder
from yomiai.league.publish.text import banzuke_post, day_post
from yomiai.league.ringside import replay
from yomiai.league.wording import Wording

EN = Wording("en")


def at(organiser, *moment):
    organiser.leagues.clock = lambda: datetime(*moment).timestamp()


def kinds(organiser):
    return [question.kind for question in organiser.questions]


def test_an_answer_is_for_one_line_and_can_be_changed_or_taken_back(small):
    small.enter(thread := "数字：55554\n\n数字：55554")
    first, second = small.questions
    small.leagues.answer_typed(small.key, first.id, "朝光 55554 b")
    assert (small.entries, small.questions) == ({"朝光": "55554b"}, [second])
    assert list(small.enter(thread)) == [3]
    small.leagues.answer_typed(small.key, first.id, "little oak 5-5-5-5-4")
    assert small.entries == {"Little Oak": "55554"}
    assert refusal(small.leagues.answer_typed, small.key, first.id, "朝光 55555") == "bad.sum"
    assert refusal(small.leagues.answer, small.key, ["9.9"], 0) == "refuse.no_question"
    small.leagues.answer(small.key, [first.id], "reopen")
    assert (small.entries, len(small.questions)) == ({}, 2)


def test_questions_of_one_kind_are_answered_at_once_and_any_line_can_be_overruled(small):
    small.enter("朝光 11877 d×2\n雪ノ里 55553 g x2\n北颯 77761\n\n> 髙ノ海 66666")
    view = inbox_view(small.league)
    (group,), (*_, sure, quoted) = view.groups, view.posts[0].lines
    small.leagues.answer(small.key, group.ids, "take")
    small.leagues.answer(small.key, [sure.id], "ignore")
    small.leagues.answer_typed(small.key, quoted.id, "髙ノ海 66666")
    assert small.entries == {"髙ノ海": "66666", "朝光": "11877dd", "雪ノ里": "55553gg"}
    assert [line.mark for line in inbox_view(small.league).posts[0].lines] == ["answered"] * 4


def test_answering_many_at_once_never_takes_a_line_for_another_masters_wrestler(small):
    small.enter(board(("B", "朝光 55554 1"), ("A", "髙ノ海 66666 b×2")))
    small.leagues.answer(small.key, [question.id for question in small.questions], "take")
    assert (small.entries, kinds(small)) == ({"髙ノ海": "66666bb"}, ["author"])
    small.leagues.answer(small.key, [small.questions[0].id], "take")
    assert small.entries["朝光"] == "555541"


def test_entries_dont_close_over_a_question_that_is_newer_than_the_entry(small):
    small.enter("朝光 11878\n朝光 11877\n髙ノ海 66666\n髙ノ海 77665")
    assert [row.name for row in small.status.wrestlers if row.unread] == ["髙ノ海"]
    assert refusal(small.fight, 1) == "refuse.questions"
    small.fight(1, force=True)
    assert (small.entries["髙ノ海"], refusal(small.enter, "朝光 55554")) == ("66666", "refuse.closed")
    small.leagues.undo(small.key)
    small.enter("髙ノ海 77664")
    assert small.fight(1).day == 1


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("朝光 55554\n北颯 77761\n", "朝光 45555"),
        (board(("A", "朝光 55554"), ("B", "北颯 77761")), "3 ：A ：2027/01/06(水) 9:00:00\n朝光 45555"),
        (
            "timestamp,wrestler,digits\n2027/01/10 9:00,朝光,55554\n2027/01/10 9:00,北颯,77761\n",
            "2027/01/11 9:00,朝光,45555",
        ),
    ],
)
@pytest.mark.parametrize(("typed", "kept"), [(("11877", "d"), "11877d"), (("",), None)])
def test_a_change_by_hand_holds_until_the_master_sends_something_new(small, first, later, typed, kept):
    small.enter(first)
    small.leagues.enter_by_hand(small.key, "朝光", *typed)
    assert small.enter(first) == {} and small.entries.get("朝光") == kept
    assert small.enter(first + later) == {} and small.entries["朝光"] == "45555"


def test_an_undated_row_that_goes_back_to_an_earlier_entry_is_asked_about_once(small):
    sheet = "wrestler,digits\n北颯,77761\n朝光,{}\n".format
    assert small.enter(sheet(55554)) == small.enter(sheet(11877)) == {}
    assert "gone back" in small.enter(sheet(55554))[3] and small.entries["朝光"] == "11877"
    small.enter(sheet(55554))
    small.leagues.answer(small.key, [question.id for question in small.questions], "take")
    assert (small.entries["朝光"], small.enter(sheet(55554)), kinds(small)) == ("55554", {}, [])


def test_a_post_that_is_edited_back_is_asked_about(small):
    post = "A — 2027/01/05 21:04\n朝光 {} (edited)".format
    assert small.enter(post(55554)) == small.enter(post(11877)) == {} and small.entries["朝光"] == "11877"
    assert "gone back" in small.enter(post(55554))[2]


@pytest.mark.parametrize(
    ("heading", "comment", "asked"),
    [
        ("何かあればどうぞ", "一晩寝かせます", ["chat"]),
        ("何かあればどうぞ", "よろしくお願いします", []),
        ("近況", "朝光はもう少し様子を見ます", ["column"]),
        ("Notes", "checked", []),
        ("好きな食べ物", "ちゃんこ", []),
    ],
)
def test_a_comment_on_a_form_is_asked_about_unless_it_is_a_greeting(small, heading, comment, asked):
    small.enter(f"timestamp,wrestler,digits,{heading}\n2027/01/09 9:00,朝光,55554,{comment}\n")
    assert kinds(small) == asked


def test_a_post_copied_as_today_is_the_same_post_when_it_has_a_date(small):
    at(small, 2027, 1, 5, 22)
    small.enter("A — Today at 9:04 PM\n朝光 55554 thx")
    at(small, 2027, 1, 9)
    before = small.league
    small.enter("A — 2027/01/05 21:04\n朝光 55554 thx")
    assert small.league == before


def test_last_bashos_posts_are_left_out_and_one_that_came_too_late_is_held(small, tmp_path):
    small.enter(CASES / "board.txt")
    small.enter(
        sheet := "timestamp,wrestler,digits\n2027/01/09 9:00,Little Oak,55554\n2027/01/09 9:01,高野海,99999\n"
    )
    at(small, 2027, 1, 25)
    small.fight(force=True)
    small.change(people.wrestler_renamed, "朝光", "夕光", "")
    assert small.enter(CASES / "board.txt") == small.enter(sheet) == {} and not small.league.inbox.submissions
    digits = small.legal(next(row for row in small.status.wrestlers if row.name == "北颯"))[0]
    small.enter(f"{sheet}2027/01/11 9:00,北颯,{digits}\n")
    assert (kinds(small), small.entries) == (["old"], {})
    small.enter(f"{sheet}2027/03/01 9:00,北颯,{digits}\n")
    assert small.entries == {"北颯": digits}


@pytest.mark.parametrize("way", ["line", "tagged", "form", "old form"])
def test_an_undated_repeat_is_held_unless_it_is_marked_for_this_basho(small, tmp_path, way):
    def form():
        small.leagues.write_form(small.key, file := tmp_path / "form.csv", "en")
        rows = [line.split(",") for line in file.read_text(encoding="utf-8-sig").splitlines()]
        return "\n".join(",".join([*r[:6], "66666" if r[1] == "髙ノ海" else r[6], *r[7:]]) for r in rows)

    small.enter(old := form())
    small.fight()
    small.enter(
        {"line": "髙ノ海 6-6-6-6-6", "tagged": "髙ノ海 66666 (basho 2)", "form": form(), "old form": old}[way]
    )
    held = {"line": ["repeat"], "old form": ["old"]}.get(way, [])
    assert (kinds(small), small.entries) == (held, {} if held else {"髙ノ海": "66666"})


def test_a_deadline_holds_later_posts_and_goes_out_with_every_text(small):
    small.enter(CASES / "board.txt")
    small.change(announced, "2027/01/09", "https://example.com/board", "新年おめでとう")
    assert kinds(small) == ["late", "late"] and small.entries["朝光"] == "55554"
    league = small.league
    for text in (reminder(league, EN), receipt(league, 0, EN), day_post(league, league.state, EN)):
        assert all(
            part in text for part in ("Deadline: 2027-01-09 23:59", "example.com/board", "新年おめでとう")
        )
    assert small.change(announced, small.status.deadline) == league
    assert refusal(small.change, announced, "2/3/2027") == "bad.time"
    small.change(announced, "2027年1月10日 24時")
    assert small.entries == ENTERED
    small.fight()
    assert (small.league.deadline, small.league.address) == (None, "https://example.com/board")


def test_the_reminder_says_why_and_gives_no_entry_away_and_a_receipt_does(small):
    small.enter("髙ノ海 66666 bb\n朝光 11878 dd\n北颯 77761 ab\n雪ノ里 55553 thx\nMaplestorm 99411 1")
    text = reminder(small.league, EN)
    assert all(
        why in text for why in ("add up to 25, but must add up to 24", "more points than", "may be a word")
    )
    assert not any(secret in text for secret in ("66666", "11878", "77761", "55553", "髙ノ海"))
    before = small.questions
    assert small.enter(board(("だれか", text))) == {} and small.questions == before
    assert "髙ノ海 66666 bb\n朝光: no entry" in receipt(small.league, 0, EN)
    assert "99411 1 (he retires" in receipt(small.league, 2, EN) and "66666" not in receipt(
        small.league, 2, EN
    )


def test_the_reminder_says_when_an_earlier_entry_still_counts(small):
    small.enter("朝光 11878")
    assert "still counts" not in reminder(small.league, EN)
    small.enter("朝光 11877")
    small.enter("朝光 11879")
    text, before = reminder(small.league, EN), small.questions
    assert text.count("His earlier entry still counts.") == 1
    assert small.enter(board(("だれか", text))) == {} and small.questions == before


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_organisers_own_posts_in_the_thread_raise_no_question(small, language):
    words = Wording(language)
    small.fight()
    results = day_post(small.league, small.leagues.latest(small.key, small.league), words)
    small.enter(board(("だれか", results), ("だれか", banzuke_post(small.league, words))))
    assert not small.questions and not small.entries


def test_the_reminder_still_says_why_after_a_bad_entry_was_turned_down(small):
    small.enter(board(("A", "朝光 11878"), ("B", "北颯 77761"), ("B", "寒いですね")))
    small.leagues.answer(small.key, [question.id for question in small.questions], "ignore")
    text = reminder(small.league, EN)
    assert "add up to 25" in text and "北颯" not in text
    small.enter("朝光 11877")
    assert "朝光" not in reminder(small.league, EN)


def test_the_reminder_sorts_masters_as_people_do(organiser):
    own = organiser(
        "master,wrestler\n"
        + "".join(f"{m},W{n}\n" for n, m in enumerate(["Zoe", "M10", "adam", "Émile", "M2"]))
    )
    assert [line.split()[1] for line in reminder(own.league, EN).splitlines()[2:7]] == [
        "(adam)",
        "(Émile)",
        "(M2)",
        "(M10)",
        "(Zoe)",
    ]


def test_entries_outlast_new_names_and_a_former_name_is_then_offered(small):
    small.enter(board(("A", "朝光 11877"), ("B", "北颯 77761")))
    small.change(people.wrestler_renamed, "朝光", "夕光", "")
    small.change(people.master_replaced, 1, "Ben", "")
    small.change(people.master_renamed, 2, "B", "")
    assert (small.entries, small.questions) == ({"北颯": "77761", "夕光": "11877"}, [])
    small.enter("朝光 55554")
    assert [question.wrestlers for question in small.questions] == [("夕光",)]


def test_a_handle_is_remembered_for_the_next_basho(small):
    small.enter(board(("kuma", "北颯 77761")))
    small.fight()
    small.enter("kuma — 2099/01/01 9:00\n髙ノ海 66666")
    assert kinds(small) == ["author"]


def test_no_bout_can_be_replayed_while_its_entries_are_secret(small):
    assert refusal(replay, small.fight(1), 1, 0, 0) == "refuse.secret"
    assert replay(small.fight(), 1, 0, 0).beats


def test_an_inbox_that_is_full_takes_nothing(small, monkeypatch):
    monkeypatch.setattr("yomiai.league.inbox.intake.MOST_LINES", 3)
    assert refusal(small.enter, CASES / "board.txt") == "refuse.inbox_full" and not small.entries


def test_the_commands_list_and_answer_questions(small):
    def league(verb, *args, status=0):
        done = yomiai(
            "league", verb, small.key, *map(str, args), YOMIAI_DATA=str(small.folder), PYTHONUTF8="1"
        )
        assert done.returncode == status, done.stderr
        return (done.stdout + done.stderr).decode()

    assert "2 entered, 2 held" in league("enter", CASES / "hard" / "corrections-skipped.txt", status=1)
    assert "--force" in league("fight", status=1)
    assert "3.1  [remark]  post 16  B  2027-01-08 12:34  雪ノ里" in league("questions")
    asked = json.loads(league("questions", "--json"))
    assert [(each["id"], each["readings"][0]) for each in asked] == [
        ("3.1", "Withdraw 雪ノ里"),
        ("4.1", "Enter 朝光 11877 ee"),
    ]
    assert "Open questions: 0" in league("answer", "--kind", "remark", "--take")
    assert "Enter 朝光 11877 d" in league("answer", "4.1", "--entry", "11877 d")
    assert "Enter 北颯 77761 b" in league("entry", "きたはやて", 77761, "b")
    assert "4.1      answered" in league("inbox") and "朝光 11877 d" in league("receipt", "A")
    assert league("settings", "--title", "New", "--notice", "Hello").splitlines() == ["New", "Hello"]
    assert "from 4 to 9" in league("correct", "朝光", "--points", 9)
    small.fight(1)
    assert "entries are open again" in league("undo")
    assert small.entries == {"北颯": "77761b", "朝光": "11877d"}
