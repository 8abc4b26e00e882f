from dataclasses import replace
from random import Random
from statistics import median

import numpy as np
import pytest
from msgspec import structs

from tests.contract.playthrough import bots_choose
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.chance import Chance
from yomiai.core.coach import Decided
from yomiai.core.evidence import DOUBT
from yomiai.core.habits import Habit, clearest, summed
from yomiai.core.text import LANGUAGES, Refusal, catalogue, render
from yomiai.games.beauty.coach.rivals import imagine
from yomiai.games.beauty.rules.judge import Sheet, judge
from yomiai.games.beauty.rules.rulebook import RULEBOOK, Rule
from yomiai.games.beauty.rules.state import Prompt, State

GAME, BOTS, COACH = GAMES["beauty"], PACKAGES["beauty"].bots(), PACKAGES["beauty"].coach()
PEOPLE = dict.fromkeys((1, 2, 3))
STEADY = [(25, 20, 40, 60)] * 6


def advance(state, numbers=()):
    choices = {seat: (number,) for seat, number in enumerate(numbers)}
    return GAME.resolve(
        state, choices, frozenset(range(len(state.scores))), Chance(0, len(state.history))
    ).state


def after(rounds, *rules):
    """Plain rounds have been played, and the next opens with these rules."""
    state = State(13, None, 0, (0,) * 4, script={len(rounds) + 1: rules})
    for numbers in rounds:
        state = advance(advance(state), numbers)
    return advance(state)


def observation_of(state, seat=0):
    return Observation(seat, GAME.view(state), None, GAME.step(state).prompts[seat])


def grade_of(state, *choice, rivals=PEOPLE):
    return COACH.grade(Decided(observation_of(state), choice), rivals, 0)


def kind(message):
    return message.key.split(".", 3)[3]


def test_the_hint_shows_where_the_round_is_won():
    hint = COACH.hint(observation_of(after(STEADY, Rule.OBSOLESCENCE)), PEOPLE, 0)
    assert len(hint.chances) == 101
    assert hint.chances[25] == 0
    assert hint.chances[80] < 0.02 < 0.7 < hint.chances[30]
    assert hint.summary.args["percent"] == round(100 * hint.chances[hint.best[0]])


def test_under_hedge_the_chances_are_beside_the_drafted_number():
    observation = observation_of(after(STEADY, Rule.HEDGE))
    for draft in ([30, None], [None, 30], [30, 90]):
        hint = COACH.hint(observation, PEOPLE, 0, draft)
        assert hint.chances[45] > 0.5
        assert hint.best[0] == 30
    for draft in (None, [], [None, None], [101], ["30"], 30):
        assert COACH.hint(observation, PEOPLE, 0, draft).chances[45] < 0.2


def test_a_zombie_has_nothing_at_stake():
    observation = replace(observation_of(after(STEADY)), prompt=Prompt(zombie=True))
    assert COACH.hint(observation, PEOPLE, 0) is COACH.grade(Decided(observation, (5,)), PEOPLE, 0) is None


@pytest.mark.parametrize(
    ("level", "rules"), [*((level, ()) for level in LEVELS), ("easy", (Rule.PRISONERS_DILEMMA,))]
)
def test_bots_are_imagined_as_they_really_play(level, rules):
    state = after([(30, 50, 20, 40), (25, 9, 20, 31)], *rules)
    pair = next((pair for pair in state.round.pairs if 0 not in pair), (1,))
    levels = dict.fromkeys(pair, level)
    real = [bots_choose(GAME, state, BOTS, levels, Chance(n, 0))[pair[0]][0] for n in range(50)]
    imagined = imagine(BOTS.reader, observation_of(state), levels, np.random.default_rng(0)).rounds.numbers[
        0, pair[0]
    ]
    assert max(abs(np.mean(imagined <= n) - np.mean(np.array(real) <= n)) for n in range(101)) < 0.3


def test_a_hopeless_number_is_faulted_and_luck_does_not_change_that():
    state = after(STEADY)
    good, bad = grade_of(state, 30), grade_of(state, 95)
    assert (good.mark, bad.mark, kind(bad.skill)) == ("best", "miss", "miss")
    assert bad.loss > 0.9

    def luck(number, grade, others):
        view = GAME.view(advance(state, (number, *others)))
        return kind(COACH.luck(Decided(observation_of(state), (number,)), grade, view).text)

    assert (luck(30, good, (20, 40, 60)), luck(30, good, (1, 2, 9))) == ("won", "unlucky")
    assert (luck(95, bad, (20, 40, 60)), luck(95, bad, (99, 99, 99))) == ("lost", "lucky")


def test_equally_hopeless_numbers_get_one_verdict_unless_one_is_a_sacrifice():
    state = after([(25, 20, 40, 60)] * 6)
    assert {grade_of(state, number).mark for number in (2, 70, 100)} == {"miss"}
    # In the last round, the player leads by one, and loses the match only if one rival takes the round.
    rounds = [(18, number, 25, 30) for number in (17, 19, 18, 20, 16, 18) * 2]
    last = structs.replace(after(rounds), scores=(5, 4, -20, -20))
    thrown, idle = grade_of(last, 100), grade_of(last, 0)
    assert (kind(thrown.skill), thrown.gap, thrown.skill.args["who"]) == ("sacrifice", 0, (1,))
    assert idle.gap


def real_rounds(observation, rivals, choice):
    """The rounds that the coach imagined, by the real judge, with the numbers that were in them."""
    numbers = (
        imagine(BOTS.reader, observation, rivals, np.random.default_rng([0, 0])).rounds.numbers[0, :, 0].T
    )
    rules = observation.view.round.rules
    rows = [row for row in numbers.tolist() if min(row) >= 0]
    return rows, [judge(Sheet(dict(enumerate(zip([*choice, *row[1:]]))), rules)) for row in rows]


def best_among(rows, rules=()):
    rows = rows[:120]
    wins = [
        sum(judge(Sheet(dict(enumerate(zip([n, *row[1:]]))), rules)).deltas[0] for row in rows)
        for n in range(101)
    ]
    return {number for number, won in enumerate(wins) if won >= max(wins) - 0.04 * len(rows)}


def test_a_reason_that_names_a_rule_is_true_and_goes_with_the_rule():
    observation = observation_of(after(STEADY, Rule.CONTRARIAN))
    hint = COACH.hint(observation, PEOPLE, 0)
    rows, outcomes = real_rounds(observation, PEOPLE, hint.best)
    assert kind(hint.why) == "rule"
    assert hint.why.args["target"] == pytest.approx(median(o.target for o in outcomes), abs=1)
    plain = best_among(rows)
    assert hint.why.args["other"] in plain and hint.best[0] not in plain


def test_a_reason_that_names_a_rival_is_true_and_goes_with_its_habit():
    state, rivals = after([(20, 22, 21, 20)]), dict.fromkeys((1, 2, 3), "hard")
    observation = replace(observation_of(state), habits={2: (Habit("swing", 1),)})
    hint = COACH.hint(observation, rivals, 0)
    rows, outcomes = real_rounds(observation, rivals, hint.best)
    figures = hint.why.args
    assert (kind(hint.why), figures["who"]) == ("rival", (2,))
    assert 90 <= figures["number"] == pytest.approx(median(row[2] for row in rows), abs=1)
    assert figures["target"] == pytest.approx(median(o.target for o in outcomes), abs=1)
    assert [(r.low, r.high) for r in hint.expects if r.seat == 2] == [
        tuple(np.percentile([row[2] for row in rows], (25, 75)))
    ]
    assert COACH.grade(Decided(observation_of(state), hint.best), rivals, 0).gap


@pytest.mark.parametrize("rules", [(), (Rule.HEDGE,), (Rule.INVISIBLE_HAND,)])
@pytest.mark.parametrize("level", [None, "easy", "hard"])
def test_the_target_of_a_reason_follows_from_the_average_that_it_gives(rules, level):
    observation = observation_of(after([(25, 30, 34, 28)] * 3, *rules))
    hint = COACH.hint(observation, dict.fromkeys((1, 2, 3), level), 0)
    assert kind(hint.why) in ("plain", "crowd")
    figures, others = hint.why.args, 3 * len(hint.best) + (Rule.INVISIBLE_HAND in rules)
    mean = (others * figures["number"] + sum(hint.best)) / (others + len(hint.best))
    assert figures["target"] == pytest.approx(0.8 * mean, abs=1)


def test_a_reason_that_names_a_throw_is_true_and_goes_with_it():
    state, rivals = after([(20, 14, 21, 12)] * 5), {1: None, 2: "hard", 3: None}
    observation = replace(observation_of(state), habits={2: (Habit("swing", 0.5),)})
    hint = COACH.hint(observation, rivals, 0)
    rows, outcomes = real_rounds(observation, rivals, hint.best)
    figures = hint.why.args
    assert (kind(hint.why), figures["who"]) == ("throw", (2,))
    lifted = [
        outcome.target for row, outcome in zip(rows, outcomes, strict=True) if row[2] >= figures["high"]
    ]
    assert (figures["percent"], figures["target"]) == pytest.approx(
        (100 * len(lifted) / len(rows), median(lifted)), abs=1
    )
    assert hint.best[0] not in best_among([row for row in rows if row[2] < figures["high"]])


@pytest.mark.parametrize(
    ("rules", "rounds", "choice", "cause"),
    [
        ((), STEADY, 55, "high"),
        ((), STEADY, 5, "low"),
        (
            (Rule.RED_OCEAN,),
            [(15, 4, 6, 9)] * 6,
            15,
            "high",
        ),  # the rule moves the best number, but not this one
        ((Rule.RED_OCEAN,), [(25, 24, 20, 60)] * 6, 24, "twin"),
        ((Rule.ANTI_DUMPING,), [(25, 20, 23, 50)] * 6, 19, "lowest"),
        ((Rule.MERGER,), [(25, 30, 40, 60)] * 6, 29, "merged"),
        ((Rule.SHORT_SELLING,), [(25, 0, 2, 3)] * 6, 40, "no_sale"),
        ((Rule.CONTRARIAN,), STEADY, 30, "near"),
    ],
)
def test_a_worse_number_is_told_why_it_was_worse(rules, rounds, choice, cause):
    state = after(rounds, *rules)
    why = grade_of(state, choice).hint.why
    assert (kind(why), why.args["own"]) == (cause, choice)
    assert all(len(render(why, language, ["Grandmother"] * 4)) <= 120 for language in LANGUAGES)
    rows, outcomes = real_rounds(observation_of(state), PEOPLE, (choice,))
    if cause == "twin":
        assert why.args["percent"] == pytest.approx(100 * np.mean([choice in row[1:] for row in rows]), abs=1)
    if "who" in why.args:
        (who,) = why.args["who"]
        won = [
            (row[who], outcome.target)
            for row, outcome in zip(rows, outcomes, strict=True)
            if who in outcome.winners
        ]
        assert (why.args["number"], why.args["target"]) == pytest.approx(
            tuple(map(median, zip(*won, strict=True))), abs=1
        )


def test_a_habit_that_the_player_has_not_named_is_not_held_against_them():
    state, rivals = after([(30, 40, 35, 45)]), dict.fromkeys((1, 2, 3), "normal")
    told = replace(observation_of(state), habits={1: (Habit("swing", 0.9),)})
    untold = replace(observation_of(state), unnamed=frozenset({1}))
    expected = [COACH.hint(observation, rivals, 0).expects[0].middle for observation in (told, untold)]
    assert expected[1] < 50 < 90 <= expected[0]
    blind = COACH.hint(untold, rivals, 0).best
    assert [COACH.grade(Decided(known, blind), rivals, 0).sound for known in (untold, told)] == [True, False]


def test_the_round_is_graded_on_points_and_not_only_on_winning():
    state = after([(50, 20, 40, 60)] * 6, Rule.ANTI_DUMPING)
    lowest, highest = grade_of(state, 1), grade_of(state, 99)
    assert max(lowest.chance, highest.chance) < 0.05
    assert lowest.gap > highest.gap + 0.2


def test_under_prisoners_dilemma_the_number_is_the_partners():
    state = after([(25, 30, 30, 30)] * 6, Rule.PRISONERS_DILEMMA)
    observation = observation_of(state)
    assert kind(COACH.hint(observation, PEOPLE, 0).summary) == "partner"
    assert render(COACH.describe(Decided(observation, (23,)))) == "Round 7: you gave your partner 23"
    assert kind(grade_of(state, 23).skill) == "partner"  # a winning number, given away
    assert grade_of(state, 100).sound


def test_a_review_draws_the_chances_that_the_hint_drew_under_hedge():
    state = after(STEADY, Rule.HEDGE)
    assert grade_of(state, 0, 0).hint.chances == COACH.hint(observation_of(state), PEOPLE, 0).chances


def test_only_a_bot_that_remembers_reads_a_steady_player():
    bot = observation_of(after(STEADY), 1)
    assert render(COACH.expected(bot, "master", 3, 0)) == "expected you at about 60"
    assert render(COACH.expected(bot, "easy", 3, 0)) == "took no notice of your earlier numbers"
    vague = COACH.expected(observation_of(after([]), 1), "easy", 3, 0).args
    assert vague["low"] + 5 < vague["number"] < vague["high"] - 5
    assert COACH.expected(bot, "master", 1, 0) is None


def habits_of(write, rules=(), seed=0):
    """`write(last mean, dice)` plays two matches against people who wander."""
    dice, matches = Random(seed), []
    for _ in range(2):
        state, mean = State(12, None, 0, (0,) * 4, script={1: rules}), 50
        matches.append([])
        while not state.over:
            state, mood = advance(state), dice.randint(15, 70)
            numbers = (round(write(mean, dice)), *(mood + dice.randint(-9, 9) for _ in range(3)))
            matches[-1].append(Decided(observation_of(state), numbers[:1]))
            state, mean = advance(state, numbers), sum(numbers) / 4
    found = clearest(summed(COACH.count(match, None) for match in matches), DOUBT)
    return {*found, *map(kind, COACH.faults(matches))}


def test_habits_are_found():
    assert "mean" in habits_of(lambda mean, dice: mean + dice.gauss(0, 0.5))
    assert "likes.33" in habits_of(lambda _, dice: 33 if dice.random() < 0.8 else dice.randint(10, 60))
    assert "fives" in habits_of(lambda _, dice: 5 * dice.randint(3, 10))
    assert habits_of(lambda _, dice: dice.randint(60, 89)) == {"high"}
    assert habits_of(lambda _, dice: dice.randint(1, 9)) == {"low"}
    assert habits_of(lambda mean, _: 0.8 * mean, (Rule.CONTRARIAN,)) == {"missed"}


def test_habits_are_not_invented():
    assert not any(habits_of(lambda _, dice: dice.randint(10, 55), seed=seed) for seed in range(20))
    assert not habits_of(lambda _, dice: dice.choice((0, 100)), (Rule.CONTRARIAN,))


def played(state):
    """Each opened round, the rules announced as news, and the kinds of beat."""
    rounds, news, kinds, steps = [], [], set(), 0
    seats = range(len(state.scores))
    while GAME.step(state):
        chance, steps = Chance(2, steps), steps + 1
        choices = bots_choose(GAME, state, BOTS, dict.fromkeys(seats, "easy"), chance)
        resolution = GAME.resolve(state, choices, frozenset(seats), chance)
        beats = GAME.show(state, resolution.events, resolution.state)
        state = resolution.state
        rounds += [state.round] if state.round else []
        news += [(state.round.number, beat.scene.rule) for beat in beats if beat.kind == "news"]
        kinds |= {beat.kind for beat in beats}
    return rounds, news, kinds


@pytest.mark.parametrize("rules", [*((rule,) for rule in Rule), (Rule.MERGER, Rule.ZOMBIE, Rule.BUBBLE)])
def test_a_drill_has_exactly_its_rules_from_the_start(rules):
    state = PACKAGES["beauty"].drills().opening([rule.value for rule in rules * 2], 4).state
    rounds, news, kinds = played(state)
    assert news == [(1, rule) for rule in rules]
    assert rounds[0].rules == rules
    assert GAME.view(advance(state)).next_rule_in is None
    assert state.survival == bool(set(RULEBOOK.survival_only).intersection(rules))
    assert 2 <= len(rounds) <= 8
    assert ("zombie" in kinds) == (Rule.ZOMBIE in rules)


def test_impossible_drills_are_refused_with_the_reason():
    for pair in RULEBOOK.conflicts:
        with pytest.raises(Refusal) as refusal:
            PACKAGES["beauty"].drills().opening(pair, 4)
        assert all(catalogue("en")[f"beauty.rule.{rule}"] in str(refusal.value) for rule in pair)
    for topics, seats in (((), 4), (("hedge",), 2), (("hedge",), 17), (("zombie", "merger"), 3)):
        with pytest.raises(Refusal):
            PACKAGES["beauty"].drills().opening(topics, seats)


def test_the_lesson_ends_on_an_extra_rule_and_every_tip_is_shown():
    rounds, news, kinds = played(COACH.lesson()[0])
    assert (len(rounds), news) == (3, [(3, Rule.RED_OCEAN)])
    tips = {key.removeprefix("beauty.lesson.") for key in catalogue("en") if key.startswith("beauty.lesson.")}
    assert tips - kinds - {"near_miss"} == {"choose.1", "choose.2", "choose.3"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_are_short_with_the_longest_arguments(language):
    widest = {"best": "100 and 100", "percent": 100, "best_percent": 100, "level": "Tanuki"}
    widest |= {"who": "Grandmother", "before": 99, "after": 99, "got": 12, "expected": 10.5}
    for key, words in catalogue(language).items():
        for group, most in (("hint", 90), ("assumes", 90), ("skill", 100), ("luck", 80)):
            assert not key.startswith(f"beauty.coach.{group}.") or len(words.format(**widest)) <= most, key
