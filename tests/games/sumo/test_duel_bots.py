"""The family basho's bots, its coach and its puzzles. The bots' figures are in benchmarks/sumo_duels.py."""

from random import Random

import numpy as np
import pytest

from tests.contract.ladder import Bout
from tests.games.sumo import duels
from tests.games.sumo.duels import day, observation, opened
from tests.games.sumo.seated import BOTS
from tests.games.sumo.support import GAME
from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.core.coach import Decided
from yomiai.core.habits import Habit
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.games.sumo.bots.duel.corner import Corner
from yomiai.games.sumo.rules.bout import fight
from yomiai.games.sumo.rules.duel import duelist
from yomiai.games.sumo.rules.puzzles import SOLVING, beats, puzzle_state
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.training import duelists

SUMO = PACKAGES["sumo"]
COACH, MEMORY = SUMO.coach(), SUMO.memory()
EVEN, THREE = (5, 5, 5, 5, 4), (8, 7, 7, 1, 1)


def after(*days, **settings):
    state = opened(2, **settings)
    for entries in days:
        state = day(state, dict(enumerate(entries))).state
    return state


def test_the_bots_arithmetic_is_the_engines():
    random, state = Random(0), opened(2, points="4", helped=[1])
    for _ in range(5):
        own = Corner.of(observation(state, 0))
        (rival,) = own.rivals
        for _ in range(60):
            pair = [
                (a, Entry(random.choice(a.lineups.listed), random.choice(a.kits(b))))
                for a, b in ((own, rival), (rival, own))
            ]
            ours, theirs = (
                a.strengths(np.array([e.digits]), a.bonuses(rival if a is own else own, e.strategies))
                for a, e in pair
            )
            fighters = [duelist(state, corner.wrestler, entry) for corner, entry in pair]
            won = fight(*fighters, state.figures, final_day=state.day == 4).winner == "east"
            assert ours.chances(theirs, higher=own.wrestler < rival.wrestler)[0] == won
        state = day(state, {0: pair[0][1], 1: pair[1][1]}).state


def test_master_punishes_a_fixed_entry_and_easy_loses_to_a_counter():
    assert duels.share(duelists.keep, "master", 10, since=1) <= 0.3
    assert duels.share(duelists.any_counter, "easy", 20) >= 0.65


@pytest.mark.slow
@pytest.mark.parametrize("rule", duels.RULES)
def test_no_simple_rule_beats_master(rule):
    assert duels.share(duels.RULES[rule], "master", 40) <= 0.55


def test_owl_beats_a_repeated_sequence_by_the_third_match_and_says_so():
    sequence, past = [THREE, (2, 9, 2, 9, 2), (6, 1, 6, 5, 6), (1, 7, 1, 7, 8), (4, 4, 8, 4, 4)], []
    for seed in range(3):
        bout = Bout(
            "sumo", "master", lambda seen, _: (Entry(sequence[seen.view.day], "bcde"),), seed, past=past
        )
        past.append(bout.recalled())
    assert past[0] == list(map(list, sequence)) and bout.standings[0].score <= 1
    said = [
        MEMORY.claim(rival.observation, "master", 0, own, bout.end)
        for own, rival in zip(*bout.made.values(), strict=True)
    ]
    assert "I had you at 2-9-2-9-2." in [claim and render(claim) for claim in said]


def test_a_rival_claims_nothing_that_it_didnt_foresee():
    state = after((THREE, EVEN))
    result = day(state, {0: (9, 1, 9, 1, 4), 1: EVEN})
    own = Decided(observation(state, 0), (Entry((9, 1, 9, 1, 4)),))
    assert MEMORY.claim(observation(state, 1), "master", 0, own, GAME.view(result.state)) is None


def test_the_ladder_is_head_to_head_with_points_on_the_upper_steps():
    points = [int(SUMO.ladder.terms(GAME, rival)["points"]) for rival in SUMO.ladder.order]
    assert points == sorted(points) and (points[0], points[-1]) == (0, 4)
    for rival, spent in zip(SUMO.ladder.order, points, strict=True):
        assert len(GAME.standings(SUMO.ladder.opening(GAME, rival))) == 2
        assert (str(spent) in render(SUMO.ladder.announcement(GAME, rival))) == bool(spent)
    assert all(f"sumo.rival.{rival}.gains" in catalogue("ja") for rival in CAST)


def why(state, digits, level, **known):
    grade = COACH.grade(Decided(observation(state, 0, **known), (Entry(digits),)), {1: level}, 0)
    assert all(
        render(said, language, "AB") for language in LANGUAGES for said in (grade.skill, grade.hint.why)
    )
    return grade.hint.why.key.removeprefix("sumo.coach.duel.why."), grade


def test_the_reason_is_why_the_players_own_entry_was_worse():
    state = after((EVEN, THREE))
    reason, grade = why(state, EVEN, "easy")
    assert (reason, grade.sound) == ("keeps.yours", False) and beats(grade.hint.best[0].digits, THREE)
    assert why(state, (1, 8, 8, 4, 3), "easy")[1].sound
    assert why(state, EVEN, "master")[0] == "aims"
    assert why(after((THREE, EVEN), points="4"), (6, 6, 6, 3, 3), "hard")[0] == "kit"


def test_a_habit_counts_only_once_it_is_known():
    state, into_it = after(), (1, 2, 6, 7, 8)
    reason, knowing = why(state, into_it, "normal", habits={1: (Habit("rising", 0.9),)})
    unknowing = why(state, into_it, "normal", unnamed=frozenset({1}))
    assert reason == "habit" != unknowing[0] and unknowing[1].gap < knowing.gap


def test_the_coachs_chance_against_a_bot_is_what_happens():
    state, digits = after((THREE, EVEN), (EVEN, THREE)), (1, 8, 8, 4, 3)
    for level in ("easy", "hard"):
        theirs = [BOTS.decide(level, observation(state, 1), seed).choice[0] for seed in range(120)]
        won = np.mean([beats(digits, entry.digits) for entry in theirs])
        assert why(state, digits, level)[1].chance == pytest.approx(won, abs=0.1)


@pytest.mark.parametrize("seed", range(4))
def test_the_lessons_bot_does_what_the_tips_say(seed):
    state, entered = COACH.lesson()[0], []
    for own in (THREE, EVEN, EVEN):
        entered.append(BOTS.decide("easy", observation(state, 1), seed).choice[0].digits)
        result = day(state, {0: own, 1: entered[-1]})
        kinds = {beat.kind for beat in GAME.show(state, result.events, result.state)}
        assert {f"sumo.lesson.{kind}" for kind in kinds} <= catalogue("ja").keys()
        *_, decided, _ = GAME.show(state, result.events, result.state)
        assert (decided.scene.topic == "judges") == (decided.scene.rings[0].bout.by != "columns")
        state = result.state
    assert entered[1] == entered[0] and not beats(EVEN, entered[2]) and state.phase == "ceremony"


@pytest.mark.parametrize("difficulty", range(5))
def test_a_puzzle_is_solved_only_by_beating_all_three(difficulty):
    state = puzzle_state(7, difficulty)
    seen, rivals = observation(state, 0), [own.past[0].digits for own in state.wrestlers[1:]]
    lineups = Corner.of(seen).lineups.listed
    least, most = SOLVING[difficulty]
    assert least <= np.mean([all(beats(own, rival) for rival in rivals) for own in lineups]) <= most
    assert GAME.step(state).prompts.keys() == {0}
    answer, opening = COACH.hint(seen, {}, 0).best[0].digits, seen.prompt.wrestlers[0].opening.digits
    for digits in (answer, opening, *Random(0).sample(lineups, 20)):
        end, grade = day(state, {0: digits}).state, COACH.grade(Decided(seen, (Entry(digits),)), {}, 0)
        assert grade.sound == (end.records[0] == "WWW") and GAME.step(end) is None
        assert grade.sound == (digits == answer) or digits not in (answer, opening)
