from collections import Counter

import pytest
from typer.testing import CliRunner

from tests.cli.command import yomiai
from yomiai.catalog import GAMES
from yomiai.cli.arena import plan_contest, report, wilson
from yomiai.cli.main import app
from yomiai.core.bots import LEVELS


def rows(output):
    return {line.split()[0]: line.split()[1:] for line in output.splitlines()[2:]}


def test_the_result_is_the_same_for_any_number_of_jobs_and_master_beats_easy():
    alone, together = (
        yomiai("arena", "culprit", "master", "easy", "--matches=600", "--jobs", jobs) for jobs in "12"
    )
    assert (alone.returncode, alone.stderr) == (together.returncode, together.stderr) == (0, b"")
    assert alone.stdout == together.stdout
    _, low, _, _, fair, _ = rows(alone.stdout.decode())["master"]
    assert float(low[:-1]) > float(fair[:-1]) == 50


def test_another_seed_plays_other_matches():
    one, other = ([*map(plan_contest("culprit", (), None, (), seed).play, range(12))] for seed in (0, 1))
    assert one != other


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played(game):
    contest = plan_contest(game, ["easy"], None, (), 0)
    assert rows(report(contest, [contest.play(0)]))["easy"][0] == "100.0%"


def test_every_level_takes_every_seat_equally_often():
    contest = plan_contest("beauty", (), None, (), 0)
    taken = Counter(place for match in range(8) for place in enumerate(contest.seating(match)))
    assert taken == {(seat, level): 2 for seat in range(5) for level in LEVELS}


def test_the_table_grows_to_fit_the_levels():
    assert len(plan_contest("beauty", ["master", *["hard"] * 6], None, (), 0).seating(0)) == 7


def test_seats_that_the_game_adds_are_shared_unless_rivals_is_set():
    assert Counter(plan_contest("sumo", ["master", "hard"], None, ["format=classic"], 0).seating(0)) == {
        "master": 7,
        "hard": 7,
    }
    easy_field = plan_contest("sumo", ["master"], None, ["format=classic", "rivals=easy"], 0)
    assert easy_field.seating(0) == ("master", *["easy"] * 13)


def test_a_tie_is_split_and_the_fair_share_follows_the_seats():
    contest = plan_contest("culprit", ["master", "easy", "easy", "easy"], None, (), 0)
    table = rows(report(contest, [(0, 1), (3,)]))  # master sits first, and then last
    assert [table["master"][column] for column in (0, 4, 5)] == ["75.0%", "25.0%", "3.00"]
    assert [table["easy"][column] for column in (0, 4)] == ["25.0%", "75.0%"]


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("chess", "the games are beauty"),
        ("beauty genius", "the levels are easy"),
        ("culprit --seats 5", "3 to 4 seats"),
        ("culprit easy easy easy easy hard", "5 levels don't fit in 4"),
        ("beauty --setting mode", "KEY=VALUE"),
        ("beauty --setting speed=9", "beauty has mode"),
        ("beauty --setting mode=fast", "standard, survival"),
        ("beauty --matches 0", "--matches"),
        ("beauty --jobs 0", "--jobs"),
    ],
)
def test_a_bad_argument_is_explained(arguments, says):
    done = CliRunner().invoke(app, ["arena", *arguments.split()])
    assert done.exit_code == 2
    assert says in " ".join(done.output.replace("│", " ").split())
