"""What the ladder relies on, in every game."""

import pytest

from tests.contract.ladder import RIVAL, Bout, like_a_bot, read_after
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bot_ratings import NEWCOMER, bot_ratings
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.cast import CAST, STARS, TOP
from yomiai.core.coach import Decided
from yomiai.core.habits import Habit, habit_text, summed, trigger_text
from yomiai.core.paths import RESOURCES
from yomiai.core.people import Participant
from yomiai.core.puzzles import EASIEST, HARDEST
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.match import engine
from yomiai.match.bots import rivals_of
from yomiai.match.record import informed, observation_of
from yomiai.services.practice.daily import dailies, daily_of, find_puzzles
from yomiai.services.practice.notebook import ASKING_DOUBT, FEWEST_SIGHTINGS

LADDERS = {game: package.ladder for game, package in PACKAGES.items() if package.ladder}
WITH_PUZZLES = [game for game, package in PACKAGES.items() if package.puzzles]


def test_every_rival_has_a_face_and_lines_and_a_habit_of_its_own_in_each_game():
    for rival, who in CAST.items():
        assert (RESOURCES / "art" / "faces" / f"{who.face}.svg").exists()
        keys = {f"rival.{rival}{line}" for line in ("", ".hello", ".won", ".lost")}
        assert all(keys <= catalogue(language).keys() for language in LANGUAGES)
    for game, ladder in LADDERS.items():
        assert ladder.habits.keys() == CAST.keys() - {TOP}
        for language in LANGUAGES:
            assert len({render(habit_text(game, name), language) for name in ladder.habits.values()}) == 12
            assert all(render(trigger_text(game, name), language) for name in ladder.habits.values())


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
        while not (habit in (counts := summed(seen)) and counts[habit].shows(ASKING_DOUBT, FEWEST_SIGHTINGS)):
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
            Bout("culprit", "kappa", like_a_bot("culprit", "master", knows=knows), n).ahead
            for n in range(100)
        )
        for knows in (False, True)
    )
    assert knowing > plain + 5


@pytest.mark.parametrize("named", [True, False])
def test_only_the_rival_has_its_memories_and_the_coach_only_a_named_habit(named):
    read, past, rival = (Habit("victim", 0.8),), ([1, 2],), LADDERS["culprit"].seat("ninja", named=named)
    players = [Participant("Ann", "cat", habits=read, past=past), rival, Participant("Mochi", "", "master")]
    coach, ninja, mochi = (informed(Observation(seat, None, None, None), players) for seat in range(3))
    assert (ninja.habits, ninja.past) == ({0: read, 1: rival.habits}, {0: past})
    assert (mochi.habits, mochi.past) == ({}, {})
    assert (coach.habits.get(1), coach.unnamed) == ((rival.habits, set()) if named else (None, {1}))


@pytest.mark.parametrize("game", LADDERS)
def test_each_rival_announces_a_table_that_can_be_played(game):
    ladder, rules = LADDERS[game], GAMES[game]
    for rival in ladder.order:
        assert all(render(ladder.announcement(rules, rival), language) for language in LANGUAGES)
        assert len(rules.standings(ladder.opening(rules, rival))) >= 2 + len(ladder.table(rival).company)


@pytest.mark.parametrize(
    ("game", "one_star", "two_stars"),
    [
        ("beauty", "fugu onigiri daruma maneki", "kuri kappa chochin tengu oni"),
        ("culprit", "fugu daruma onigiri kuri", "chochin kappa maneki tsuru ninja"),
        ("sumo", "onigiri daruma fugu maneki", "kappa chochin tengu snowball oni"),
    ],
)
def test_a_step_takes_the_stars_that_it_took_when_released(game, one_star, two_stars):
    """Stars are counted from the stored matches, so a step that took more would no longer be passed."""
    needed = dict(zip(LADDERS[game].order, STARS, strict=True))
    assert [{needed[rival] for rival in rivals.split()} for rivals in (one_star, two_stars)] == [{1}, {2}]


@pytest.mark.parametrize("game", WITH_PUZZLES)
@pytest.mark.parametrize("difficulty", range(EASIEST, HARDEST + 1))
def test_a_fresh_puzzle_is_soon_found_and_its_answer_is_marked_best(game, difficulty):
    puzzle = next(find_puzzles(game, difficulty, range(1000, 1200)))
    assert graded(puzzle).mark == "best"


def graded(puzzle):
    record = puzzle.position()
    observation = observation_of(record.game, record.state, 0, record.participants)
    answer = Decided(observation, engine.legal(record, 0, puzzle.answer))
    return PACKAGES[puzzle.game].coach().grade(answer, rivals_of(record.participants, 0), 0)


def test_every_day_of_a_year_has_its_own_puzzle():
    assert len({(daily_of(day).game, daily_of(day).seed) for day in range(740_000, 740_366)}) == 366


@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", WITH_PUZZLES)
def test_a_daily_puzzle_has_a_clear_answer_that_is_explained(game, stride):
    for daily in dailies(game)[::stride]:
        grade = graded(daily)
        assert grade.mark == "best" and grade.chance >= 0.75 and grade.stake >= 0.16
        assert render(grade.hint.why, "ja", list("ABCDEFGH"))
