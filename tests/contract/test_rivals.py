"""What the ladder relies on, in every game."""

import pytest

from tests.contract.ladder import RIVAL, Bout, like_a_bot, read_after
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bot_ratings import NEWCOMER, bot_ratings
from yomiai.core.bots import LEVELS
from yomiai.core.cast import CAST, TOP
from yomiai.core.coach import Decided
from yomiai.core.habits import Habit, habit_text, summed
from yomiai.core.paths import RESOURCES
from yomiai.core.people import Participant
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.match.bots import rivals_of
from yomiai.match.record import habits_known, observation_of
from yomiai.services.practice.daily import dailies, daily_of
from yomiai.services.practice.ladder import NOTEBOOK_DOUBT

LADDERS = {game: package.ladder for game, package in PACKAGES.items() if package.ladder}


def test_every_rival_has_a_face_and_lines_and_a_habit_of_its_own_in_each_game():
    for rival, who in CAST.items():
        assert (RESOURCES / "art" / "faces" / f"{who.face}.svg").exists()
        keys = {f"rival.{rival}{line}" for line in ("", ".hello", ".won", ".lost")}
        assert all(keys <= catalogue(language).keys() for language in LANGUAGES)
    for game, ladder in LADDERS.items():
        assert ladder.habits.keys() == CAST.keys() - {TOP}
        for language in LANGUAGES:
            assert len({render(habit_text(game, name), language) for name in ladder.habits.values()}) == 12


@pytest.mark.parametrize("game", LADDERS)
def test_the_measured_ratings_rise_with_the_level(game):
    ratings = bot_ratings(game)
    assert ratings.keys() == {*LEVELS, *CAST}
    assert NEWCOMER == ratings["easy"] < ratings["normal"] < min(ratings["hard"], ratings["master"])


@pytest.mark.parametrize("game", LADDERS)
def test_each_rivals_habit_shows_in_its_public_play(game):
    play, most = like_a_bot(game, "easy"), 30
    for rival, habit in LADDERS[game].habits.items():
        seen = []
        while not (habit in (counts := summed(seen)) and counts[habit].shows(NOTEBOOK_DOUBT)):
            assert len(seen) < most, (rival, counts.get(habit))
            seen.append(Bout(game, rival, play, len(seen)).counts(RIVAL))


@pytest.mark.parametrize(("game", "habit"), [("beauty", "winner"), ("culprit", "late"), ("sumo", "rising")])
def test_a_persons_habit_is_remembered_and_none_is_invented(game, habit):
    matches = 8 if game == "culprit" else 3
    read = read_after(game, lambda _: like_a_bot(game, "normal", (Habit(habit, 0.95),)), matches, 0)
    assert read[0].name == habit and 0.7 < read[0].rate < 1
    assert read_after(game, lambda _: like_a_bot(game, "normal"), matches, 0) == ()


def test_knowing_a_habit_beats_its_rival_more_often():
    plain, knowing = (
        sum(
            Bout("culprit", "maneki", like_a_bot("culprit", "master", knows=knows), n).ahead
            for n in range(150)
        )
        for knows in (False, True)
    )
    assert knowing > plain + 5


def test_only_the_rival_is_told_what_is_remembered_and_no_bot_anothers_habit():
    read, rival = (Habit("victim", 0.8),), LADDERS["culprit"].seat("ninja")
    players = [Participant("Ann", "cat", habits=read), rival, Participant("Mochi", "", "master")]
    assert [habits_known(players, seat) for seat in range(3)] == [
        {0: read, 1: rival.habits},
        {0: read, 1: rival.habits},
        {},
    ]


def test_every_day_of_a_year_has_its_own_puzzle():
    assert len({(daily_of(day).game, daily_of(day).seed) for day in range(740_000, 740_366)}) == 366


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
def test_a_daily_puzzle_has_a_clear_answer_that_is_explained(stride):
    for daily in dailies()[::stride]:
        record, coach = daily.position(GAMES), PACKAGES[daily.game].coach()
        observation, rivals = (
            observation_of(record.game, record.state, 0, record.participants),
            rivals_of(record.participants, 0),
        )
        grade = coach.grade(Decided(observation, daily.answer), rivals, 0)
        assert grade.mark == "best" and grade.chance >= 0.75 and grade.stake >= 0.16
        assert render(grade.hint.why, "ja", ["A", "B", "C"])
