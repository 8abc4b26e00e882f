"""The ladder, the notebook, what rivals remember and the puzzles, on a real room and save file."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tests.services.learner import Learner, always
from yomiai.core.people import Participant
from yomiai.match import engine
from yomiai.services.practice.daily import daily_of
from yomiai.services.practice.ladder import Rung, next_rung
from yomiai.services.solo_tables import moment_of, moment_table
from yomiai.store.database import FILE_NAME
from yomiai.store.history import Finished


@pytest.fixture
def learner(tmp_path):
    with closing(Learner(tmp_path)) as own:
        yield own


def test_stars_are_won_and_lost_until_the_step_is_passed():
    rung, players = (
        Rung("oni", 1200, 2),
        (Participant("A", "cat"), Participant("Oni", "", "hard", rival="oni")),
    )
    stars = []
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
    assert (stars, rung.wins, rung.losses) == ([0, 1, 1, 1, 0, 1, 2, 2], 3, 3)
    low, high = Rung("daruma", 1000, 1), Rung("master", 1500, 3)
    assert next_rung([low, rung, high]) is high and next_rung([low, high]) is low


def test_a_hint_is_no_way_out_of_a_loss(learner):
    learner.meet("daruma", always(100), hinted=True)
    assert (learner.rung("daruma").wins, learner.rung("daruma").losses) == (0, 1)


def test_a_hinted_match_is_unrated_and_one_given_up_is_lost(learner):
    assert "hint" in learner.told(learner.meet("daruma", always(30), hinted=True))[0]
    assert learner.told(learner.meet("daruma", always(30), choices=0))[0] == "Not rated."
    record = learner.meet("daruma", always(30), choices=2)
    assert record.standings(record.state)[0].place == 3 and "(−" in learner.told(record)[0]
    assert (learner.rung("daruma").wins, learner.rung("daruma").losses) == (0, 1)


def test_the_notebook_waits_for_the_evidence(learner):
    assert learner.ladder.notebook("beauty", learner.rung("kappa"))[0] is None
    learner.meet("kappa", always(30), choices=2)
    assert learner.ladder.notebook("beauty", learner.rung("kappa"))[0] is None
    told = [line for _ in range(3) for line in learner.told(learner.meet("kappa", always(30)))]
    assert sum(line.startswith("New in your notebook: copying the last winning") for line in told) == 1


def test_a_strong_rival_remembers_tells_and_forgets(learner):
    for _ in range(2):
        learner.meet("daruma", always(77))
    record = learner.meet("ninja", always(77))
    assert {"likes.77", "same"} & {habit.name for habit in record.participants[0].habits}
    assert any(line.startswith("What gave you away") for line in learner.told(record))
    learner.workspace.profiles.add("Ben", "bear")
    assert learner.ladder.read("beauty") == {}
    learner.workspace.profiles.switch(record.participants[0].profile)
    for keep_new in (False, True):
        learner.ladder.forget(keep_new=keep_new)
        assert learner.ladder.read("beauty") == {}
        learner.meet("daruma", always(77)), learner.meet("daruma", always(77))
        assert bool(learner.ladder.read("beauty")) == keep_new == learner.ladder.remembers


def test_a_mistake_comes_back_at_growing_intervals(learner):
    record = learner.meet("daruma", always(100))
    learner.told(record)
    assert learner.puzzles.due() == []
    learner.day += 1
    mistake, _ = learner.puzzles.due()
    review = learner.workspace.reviewer.review(record.id, 0)
    best = next(moment.grade.hint.best for moment in review.moments if moment.step == mistake.step)
    moment, topic, waits = (
        moment_of(review.match, mistake.step),
        " ".join(map(str, ("mistake", *mistake))),
        [],
    )
    for choice in (best, (98,) * len(best), best, best, best, best):
        learner.solve(moment, topic, choice)
        start = learner.day
        while mistake not in learner.puzzles.due():
            learner.day += 1
        waits.append(learner.day - start)
    assert waits == [3, 1, 3, 7, 14, 30]
    assert learner.solve(moment, topic, best) == "puzzle.learned"
    learner.day += 999
    assert mistake not in learner.puzzles.due()
    assert len(learner.workspace.progress.matches("beauty", 9, 0)[0]) == 1


def test_the_daily_streak_counts_first_tries(learner):
    def answer(right):
        daily = daily_of(learner.day)
        wrong = (100,) if daily.game == "beauty" else 1 + daily.answer % 3
        return learner.solve(
            daily.position(),
            f"daily {learner.day}",
            daily.answer if right else wrong,
        )

    assert answer(True) == "puzzle.solved"
    learner.day += 1
    assert (learner.puzzles.streak(), learner.puzzles.daily_solved()) == (1, None)
    assert (answer(True), learner.puzzles.streak()) == ("puzzle.streak", 2)
    learner.day += 1
    assert (answer(False), answer(True)) == ("puzzle.missed", "puzzle.solved")
    assert (learner.puzzles.streak(), learner.puzzles.daily_solved()) == (0, False)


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


def test_the_sample_of_format_3_keeps_its_practice(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "saves" / "format-3.sqlite3", tmp_path / FILE_NAME)
    with closing(Learner(tmp_path)) as learner:
        learner.day += 1
        assert (learner.rung("onigiri").losses, len(learner.puzzles.due()), learner.puzzles.streak()) == (
            1,
            2,
            1,
        )
        assert not learner.ladder.remembers
