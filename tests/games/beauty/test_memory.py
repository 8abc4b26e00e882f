"""Rivals who forecast a player from earlier matches, master's opening, and the ladder's tables."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.contract.ladder import PLAYER, RIVAL, Bout
from tests.games.beauty.support import GAME, closing, opening
from yomiai.catalog import PACKAGES
from yomiai.core.bots import Observation
from yomiai.core.coach import Decided
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.games.beauty.bots.recollection import recollected
from yomiai.games.beauty.rules.judge import Sheet, judge
from yomiai.games.beauty.rules.rulebook import RULEBOOK, Rule
from yomiai.games.beauty.training import patterns

PACKAGE = PACKAGES["beauty"]
SEQUENCE, FLAT = [22, 8, 2, 1, 0], np.full(101, 1 / 101)


def first_round(seat, **known):
    state = opening(GAME.start({"mode": "standard", "rounds": "5", "clock": "off"}, 3)).state
    return state, replace(Observation(seat, GAME.view(state), None, GAME.step(state).prompts[seat]), **known)


def test_no_number_nearly_always_wins_the_first_round_against_two_masters():
    _, observation = first_round(1)
    theirs = [PACKAGE.bots().decide("master", observation, seed).choice for seed in range(300)]
    pairs = list(zip(theirs[::2], theirs[1::2], strict=True))
    wins = [sum(0 in judge(Sheet({0: (n,), 1: a, 2: b})).winners for a, b in pairs) for n in range(10, 40)]
    assert max(wins) <= 0.75 * len(pairs)


@pytest.mark.parametrize("played", range(5))
def test_a_sequence_that_was_played_twice_is_expected_round_by_round(played):
    number = SEQUENCE[played]
    chances = recollected(FLAT, [SEQUENCE] * 2, SEQUENCE[:played])
    assert chances.argmax() == number and chances[max(number - 1, 0) : number + 2].sum() > 0.75


def test_the_first_round_tells_which_of_two_sequences_is_being_played():
    other = [35, 30, 25, 20, 15]
    assert [recollected(FLAT, [SEQUENCE, other] * 2, [first]).argmax() for first in (22, 35)] == [8, 30]


def test_someone_who_never_repeats_or_who_changes_is_not_forecast_from_memory():
    dice = Random(0)
    varied = [[dice.randint(5, 60) for _ in range(5)] for _ in range(8)]
    assert recollected(FLAT, varied, [33]).max() < 0.05
    assert recollected(FLAT, [SEQUENCE] * 2, [40, 30, 20]).max() < 0.35
    assert recollected(FLAT, [SEQUENCE], SEQUENCE) is FLAT  # no earlier match was this long


@pytest.mark.parametrize("rival", ["kuri", "ninja"])
def test_a_rival_who_remembers_a_repeated_sequence_takes_its_rounds(rival):
    def play(observation, seed):
        return patterns.cycle(*SEQUENCE)(observation, Random(seed))

    past = [Bout("beauty", rival, play, 0).recalled()] * 2
    assert past[0][:2] == SEQUENCE[:2]
    ends = [Bout("beauty", rival, play, seed, past=past).standings for seed in range(6)]
    assert sum(end[PLAYER].place == 1 for end in ends) <= 1


def test_owl_takes_the_first_round_from_a_number_that_it_expects_though_its_company_does_not():
    state = opening(PACKAGE.ladder.opening(GAME, "master")).state
    plain = [Observation(seat, GAME.view(state), None, GAME.step(state).prompts[seat]) for seat in range(4)]
    owl = replace(plain[RIVAL], rival=RIVAL, company={2: "master", 3: "master"}, past={0: ([22], [22])})
    wins = Counter()
    for seed in range(30):
        bots = {
            o.seat: PACKAGE.bots().decide("master", o, 4 * seed + o.seat).choice for o in (owl, *plain[2:])
        }
        wins.update(judge(Sheet({PLAYER: (22,), **bots})).winners)
    assert wins[RIVAL] > wins[PLAYER]


def test_a_rival_says_what_it_expected_only_if_it_was_sure_and_right():
    def claim(past, number):
        state, rival = first_round(RIVAL, past={PLAYER: past} if past else {})
        view = GAME.view(closing(state, [number, 20, 30]).state)
        return PACKAGE.memory().claim(rival, "master", 0, Decided(first_round(PLAYER)[1], (number,)), view)

    assert render(claim([SEQUENCE] * 2, 22)) == render(claim([SEQUENCE] * 2, 23)) == "I had you at 22."
    assert claim([SEQUENCE] * 2, 30) is claim([], 22) is claim([SEQUENCE, [50], [10]], 10) is None


def test_the_ladder_climbs_through_every_rule_long_matches_and_a_survival():
    openings = [PACKAGE.ladder.opening(GAME, rival) for rival in PACKAGE.ladder.order]
    tables = [[rule for rules in (state.script or {}).values() for rule in rules] for state in openings]
    assert {rule for rules in tables for rule in rules} == set(Rule)
    assert not any(map(RULEBOOK.conflict, tables))
    assert {state.rounds for state in openings} == {5, 10, 12, None}


@pytest.mark.parametrize("game", ["beauty", "culprit"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_rival_has_a_table_and_lines_of_its_own(game, language):
    for part, most in (("table", 90), ("gains", 60), ("slips", 60), ("level", 60)):
        lines = [catalogue(language)[f"{game}.rival.{rival}.{part}"] for rival in PACKAGES[game].ladder.order]
        assert len(set(lines)) == len(lines) and max(map(len, lines)) <= most
