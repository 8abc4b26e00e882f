"""The ladder, the notebook, what rivals remember and the puzzles, on a real room and save file."""

import re
import shutil
from contextlib import closing
from dataclasses import replace
from itertools import count, pairwise, permutations
from pathlib import Path
from statistics import fmean

import pytest

from tests.services.learner import BEAUTY, Learner, always
from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST, STARS
from yomiai.core.coach import Grade, Luck
from yomiai.core.people import Participant
from yomiai.core.text import render, text
from yomiai.match import engine
from yomiai.services.debriefing import task_of
from yomiai.services.practice.commentary import WORDINGS, RivalTalk, praise
from yomiai.services.practice.daily import dailies, daily_of, find_puzzles
from yomiai.services.practice.ladder import Meeting
from yomiai.services.practice.rating import rating_after
from yomiai.services.practice.review import decisions
from yomiai.services.practice.rungs import Rung, next_rung
from yomiai.services.solo_tables import lesson_table, moment_of, moment_table, owed_match, rival_table
from yomiai.store.database import FILE_NAME
from yomiai.store.history import Finished
from yomiai.store.migrations.format_4_practice import GAMES, RELEASED_RATINGS


@pytest.fixture
def learner(tmp_path):
    with closing(Learner(tmp_path)) as own:
        yield own


def test_stars_are_won_and_lost_until_the_step_is_passed():
    rung, players = (
        Rung("oni", 1200, 2),
        (Participant("A", "cat"), Participant("Oni", "", "hard", rival="oni")),
    )
    stars, outcomes = [], []
    for places, rated in [
        ((2, 1), 1),
        ((1, 2), 1),
        ((1, 1), 1),
        ((1, 2), 0),
        ((2, 1), 1),
        *[((1, 2), 1)] * 2,
        ((2, 1), 1),
    ]:
        rung.note(Finished("", "beauty", 0, bool(rated), players, places, seat=0), 1)
        stars.append(rung.stars)
        outcomes.append(rung.outcome)
    assert " ".join(outcomes) == "behind star_won level uncounted star_lost star_won star_won behind"
    assert (stars, rung.wins, rung.losses) == ([0, 1, 1, 1, 0, 1, 2, 2], 3, 3)
    low, high = Rung("daruma", 1000, 1), Rung("master", 1500, 3)
    assert next_rung([low, rung, high]) is high and next_rung([low, high]) is low


def test_a_hint_is_no_way_out_of_a_loss(learner):
    assert "(−" in learner.told(learner.meet("daruma", always(100), hinted=True))[0]
    assert "(−" in learner.told(learner.meet("daruma", always(30), hinted=True, choices=1))[0]  # given up
    assert (learner.rung("daruma").wins, learner.rung("daruma").losses) == (0, 2)


def test_a_match_is_unrated_until_its_first_choice_and_then_lost_if_given_up(learner):
    assert learner.told(learner.meet("daruma", always(30), choices=0))[0] == "Not rated."
    record = learner.meet("daruma", always(30), choices=2)
    assert record.standings(record.state)[0].place == len(record.participants)
    assert "(−" in learner.told(record)[0]
    assert (learner.rung("daruma").wins, learner.rung("daruma").losses) == (0, 1)


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("rival", ["fugu", "kappa", "master"])
def test_a_challenge_moves_the_rating_the_way_that_it_moves_the_star(rival, hinted):
    players = (Participant("A", "cat"), BEAUTY.ladder.seat(rival), Participant("B", "", "master"))
    for places in permutations((1, 2, 3)):
        match = Finished("", "beauty", 0, True, players, places, seat=0, hinted=hinted)
        before, after = rating_after([match]).ratings
        ahead = places[0] < places[1]
        assert (after > before, after < before) == (ahead and not hinted, not ahead), places


def test_a_match_that_was_left_in_its_last_reveal_still_has_to_be_finished(learner, monkeypatch):
    saved, save = [], learner.workspace.store.save
    monkeypatch.setattr(learner.workspace.store, "save", lambda now, old: (saved.append(now), save(now, old)))
    learner.meet("fugu", always(99))
    last_reveal = next(table for table in saved if table.match.reveal and table.match.record.step is None)
    assert owed_match([saved[0], saved[-1], last_reveal], "beauty") is last_reveal


def test_the_last_target_is_a_clue_in_the_lesson_that_says_so(learner):
    workspace = learner.workspace
    for _ in range(3):
        table = lesson_table(workspace.context, BEAUTY, workspace.profiles.playing())
        steps = workspace.store.history.load(learner.play(table, always(30)).id).steps
        first, second = [[n for (n,) in step.choices.values()] for step in steps if step.choices][:2]
        assert all(abs(number - 0.8 * fmean(first)) < 4 for number in second if number != 30)


def until_asked(learner, rival):
    for _ in range(8):
        record = learner.meet(rival, always(30))
        if (page := learner.page(rival)).state == "asking":
            return record, page
    raise AssertionError(f"{rival}'s habit never showed")


def test_the_notebook_asks_once_the_habit_has_shown_and_only_then_is_the_coach_told(learner):
    def known_to_the_coach():
        stored = learner.workspace.store.history.load(learner.meet("kappa", always(30), choices=2).id)
        return [habit.name for habit in decisions(stored, 0)[0][1].observation.habits.get(1, ())]

    def answer(habit):
        return learner.ladder.notebook.answer("beauty", learner.rung("kappa"), habit)

    assert (known_to_the_coach(), answer("winner").state) == ([], "watching")
    _, page = until_asked(learner, "kappa")
    choices = [name for name, _ in page.choices]
    assert len(set(choices)) == 3 and "winner" in choices and page.habit is None
    wrong = next(name for name in choices if name != "winner")
    assert (answer(wrong).state, answer("winner").state) == ("missed", "missed")
    assert known_to_the_coach() == []
    page = answer("winner")
    assert "copying the last winning number" in render(page.habit) and "a round behind" in render(
        page.trigger
    )
    assert known_to_the_coach() == ["winner"]


def test_the_first_rivals_habit_can_be_named_after_the_one_match_that_passes_it(learner):
    learner.meet("fugu", always(30))
    assert learner.page("fugu").state == "asking"


def test_a_rival_is_handed_earlier_matches_and_claims_from_its_own_forecast(learner, monkeypatch):
    class Memory:
        def recall(self, match, end):
            return tuple(made.choice for made in match)

        def claim(self, rival, level, seed, player, view):
            return text("ui.thinking", chose=BEAUTY.bots().decide(level, rival, seed).choice[0])

    monkeypatch.setattr(type(BEAUTY), "memory", lambda package: Memory())
    for number in (41, 42):
        learner.meet("daruma", always(number), choices=2)
    assert learner.ladder.meeting("beauty", "daruma").past == ()
    past = learner.ladder.meeting("beauty", "master").past
    assert [(match[0], len(match)) for match in past] == [([41], 2), ([42], 2)]
    monkeypatch.setattr(learner.ladder, "_past", lambda game: ())  # the real bots couldn't read that shape
    record = learner.meet("master", always(30), choices=2)
    step = [step for step in learner.workspace.store.history.load(record.id).steps if step.choices][-1]
    said = RivalTalk(BEAUTY, 0).after(record, step)
    assert said.args["chose"] == step.choices[1][0]  # so a claim rests on the very forecast that was played


def test_a_rival_does_not_boast_of_a_round_that_the_player_won(learner, monkeypatch):
    record = learner.meet("fugu", always(30))
    boast = text("beauty.coach.claim", number=30)
    monkeypatch.setattr(RivalTalk, "_claim", lambda *_: boast)
    boasted = {}
    for step in learner.workspace.store.history.load(record.id).steps:
        before, after = (BEAUTY.game.standings(state) for state in (step.before, step.after))
        gain = after[0].score - after[1].score - (before[0].score - before[1].score)
        boasted.setdefault(gain > 0, set()).add(RivalTalk(BEAUTY, 0).after(record, step) == boast)
    assert boasted[True] == {False} and True in boasted[False]


def test_a_strong_rival_remembers_tells_and_forgets(learner):
    for _ in range(2):
        learner.meet("daruma", always(77))
    record = learner.meet("ninja", always(77))
    assert {"likes.77", "same"} & {habit.name for habit in record.participants[0].habits}
    stored = learner.workspace.store.history.load(record.id)
    rival, bystander = (decisions(stored, seat)[0][1].observation for seat in (1, 2))
    assert len(rival.past[0]) == 2 and 0 in rival.habits and not (bystander.past or bystander.habits)
    assert any(line.startswith("What gave you away") for line in learner.told(record))
    learner.workspace.profiles.add("Ben", "bear")
    assert learner.ladder.habits_found("beauty") == {}
    learner.workspace.profiles.switch(record.participants[0].profile)
    for keep_new in (False, True):
        learner.ladder.forget(keep_new=keep_new)
        assert learner.ladder.habits_found("beauty") == {}
        learner.meet("daruma", always(77)), learner.meet("daruma", always(77))
        assert bool(learner.ladder.habits_found("beauty")) == keep_new == learner.ladder.remembers


def second_chance(learner, mistake, *, right):
    review = learner.workspace.reviewer.review(mistake.match, 0)
    best = next(moment.grade.hint.best for moment in review.moments if moment.step == mistake.step)
    topic = " ".join(map(str, ("mistake", *mistake)))
    return learner.solve(moment_of(review.match, mistake.step), topic, best if right else (98,) * len(best))


def test_a_mistake_comes_back_at_growing_intervals(learner):
    learner.told(learner.meet("daruma", always(100)))
    assert learner.puzzles.due("beauty") == []
    learner.day += 1
    mistake, waits = learner.puzzles.due("beauty")[0], []
    for right in (True, False, True, True, True, True):
        second_chance(learner, mistake, right=right)
        start = learner.day
        while mistake not in learner.puzzles.due("beauty"):
            learner.day += 1
        waits.append(learner.day - start)
    assert waits == [3, 1, 3, 7, 14, 30]
    assert second_chance(learner, mistake, right=True) == "puzzle.learned"
    learner.day += 999
    assert mistake not in learner.puzzles.due("beauty")
    assert len(learner.workspace.progress.matches("beauty", 9, 0)[0]) == 1


def test_second_chances_come_in_the_order_of_play_a_few_a_day_with_the_old_choice(learner):
    matches = [learner.meet("daruma", always(100)) for _ in range(3)]
    for record in matches:
        learner.told(record)
    learner.day += 1
    first, second, third = learner.puzzles.due("beauty")
    assert first.match == second.match == matches[-1].id != third.match and first.step < second.step
    for mistake in (first, second, third):
        assert learner.puzzles.due("beauty")[0] == mistake
        second_chance(learner, mistake, right=True)
    reminder = render(task_of(learner.workspace, learner.last)[0])
    assert re.match(r"Last time: Round \d+: you wrote (99|100)", reminder)
    assert learner.puzzles.due("beauty") == [] == learner.puzzles.due("culprit")
    learner.day += 1
    assert len(learner.puzzles.due("beauty")) == 3


def test_fresh_puzzles_rise_with_the_results(learner):
    levels = []
    for seed, right in enumerate((False, True, True, True, True, True, False)):
        level = learner.puzzles.difficulty("beauty")
        puzzle = next(find_puzzles("beauty", level, count(100 * seed)))
        learner.solve(puzzle.position(), f"fresh {level}", puzzle.answer if right else (100,))
        levels.append(learner.puzzles.difficulty("beauty"))
    assert levels == [1, 1, 2, 2, 3, 3, 2] and learner.puzzles.difficulty("culprit") == 1


def answer_the_daily(learner, *, right=True):
    puzzle = dailies("beauty")[0]
    return learner.solve(puzzle.position(), f"daily {learner.day}", puzzle.answer if right else (100,))


def test_the_daily_streak_counts_first_tries(learner):
    assert answer_the_daily(learner) == "puzzle.solved"
    learner.day += 1
    assert (learner.puzzles.streak(), learner.puzzles.daily_solved()) == (1, None)
    assert (answer_the_daily(learner), learner.puzzles.streak()) == ("puzzle.streak", 2)
    learner.day += 1
    assert answer_the_daily(learner, right=False) == "puzzle.missed"
    assert answer_the_daily(learner) == "puzzle.solved"
    assert (learner.puzzles.streak(), learner.puzzles.daily_solved()) == (0, False)


@pytest.mark.parametrize(
    ("hours", "days", "streaks"),
    [(23, 2, (1, 2)), (-23, -1, (1, 2)), (0, 2, (0, 1)), (1, 2, (0, 1)), (23, 3, (0, 1))],
)
def test_the_date_line_doesnt_break_a_streak_but_a_missed_day_does(learner, hours, days, streaks):
    learner.puzzles.utc_offset = lambda: 0
    answer_the_daily(learner)
    learner.puzzles.utc_offset = lambda: 3600 * hours
    learner.day += days
    on_landing = learner.puzzles.streak()
    answer_the_daily(learner)
    assert (on_landing, learner.puzzles.streak()) == streaks


def test_praise_varies_and_fits_what_happened():
    best, good, miss, key = (
        Grade(0.5, 0.5, gap, stake, None, None)
        for gap, stake in ((0, 0.2), (0.05, 0.2), (0.2, 0.2), (0, 0.6))
    )
    match = [best, good, best, miss, best, key]
    said = [praise(match[: n + 1], None, 0) for n in range(len(match))]
    assert [line and line.key.split(".")[1] for line in said] == [
        "best",
        "good",
        "run",
        None,
        "comeback",
        "key",
    ]
    assert "unlucky" in praise([best], Luck(0, 0.9, None, surprising=True), 0).key
    assert praise([miss], Luck(1, 0.35, None, surprising=False), 0).key == "praise.came_off"
    assert praise([miss], Luck(0, 0.35, None, surprising=False), 0) is None
    long_run = [praise([best] * n, None, 7) for n in range(1, 13)]
    assert all(one != following for one, following in pairwise(long_run))
    for kind, wordings in WORDINGS.items():
        assert len({render(text(f"praise.{kind}.{n + 1}"), "ja") for n in range(wordings)}) == wordings


@pytest.mark.parametrize("game", PACKAGES)
def test_a_rivals_table_is_announced_only_if_the_match_is_played_at_it(learner, game):
    """A challenge that an older version began is resumed with the rules that it had then."""
    workspace, package = learner.workspace, PACKAGES[game]
    ladder, how = package.ladder, text("rivals.how")
    for rival in ladder.order:
        table = rival_table(workspace.context, package, Meeting(rival), workspace.profiles.playing())
        record = learner.play(table, None, choices=0)
        assert task_of(workspace, record) == [ladder.announcement(package.game, rival), how]
    *others, owl = ladder.order
    older = rival_table(workspace.context, package, Meeting(others[0]), workspace.profiles.playing())
    player, _, *company = older.match.record.participants
    renamed = replace(older.match.record, participants=(player, ladder.seat(owl), *company))
    assert task_of(workspace, learner.play(older.with_match(record=renamed), None, choices=0)) == [how]


def test_a_daily_answer_counts_once_it_is_sent_and_not_before(learner):
    workspace, daily = learner.workspace, daily_of(learner.day)
    position, who = daily.position(), workspace.profiles.playing()
    asked = moment_table(workspace.context, position, 0, who, "puzzle", f"daily {learner.day}")
    workspace.store.save(asked, None)
    learner.puzzles.catch_up()
    assert learner.puzzles.daily_solved() is None
    workspace.store.save(asked.with_match(record=engine.submit(asked.match.record, 0, daily.answer)), asked)
    learner.puzzles.catch_up()
    assert learner.puzzles.daily_solved()


def released(folder, name):
    shutil.copy(Path(__file__).parents[1] / "saves" / name, folder / FILE_NAME)
    return closing(Learner(folder))


def test_the_sample_of_format_3_keeps_its_practice(tmp_path):
    with released(tmp_path, "format-3.sqlite3") as learner:
        learner.day += 1
        learner.puzzles.catch_up()
        assert (len(learner.puzzles.due("beauty")), learner.puzzles.streak()) == (2, 1)
        assert (learner.rung("onigiri").losses, learner.page("onigiri").state) == (1, "named")
        assert learner.workspace.progress.rating("beauty").ratings == [1000, 952]
        assert not learner.ladder.remembers


@pytest.mark.parametrize("game", GAMES)
def test_each_rival_takes_as_many_stars_as_in_the_first_release(game):
    """Stars are counted again from the matches, so a step that took more would be taken from its owner."""
    released_order = sorted(CAST, key=lambda rival: RELEASED_RATINGS[rival][GAMES.index(game)])
    needed = dict(zip(PACKAGES[game].ladder.order, STARS, strict=True))
    assert tuple(needed[rival] for rival in released_order) == STARS


def test_stars_ratings_and_notes_earned_with_the_first_release_are_kept(tmp_path):
    """The first release played these nine challenges. It showed these figures, and the two named habits."""
    with released(tmp_path, "ladder-3.sqlite3") as learner:
        met = [rung for rung in learner.ladder.rungs("beauty") if rung.met]
        assert {r.rival: (r.passed, r.wins, r.losses, learner.page(r.rival).state) for r in met} == {
            "fugu": (True, 2, 0, "asking"),
            "onigiri": (True, 1, 0, "watching"),
            "daruma": (False, 0, 1, "named"),
            "kuri": (False, 0, 2, "asking"),
            "kappa": (False, 0, 3, "named"),
        }
        ratings = learner.workspace.progress.rating("beauty").ratings
        assert ratings == [1000, 1089, 1169, 1245, 1158, 1140, 1074, 1027, 978]
