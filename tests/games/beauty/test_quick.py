"""The quick match for coins, its tips, and the near miss."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.games.beauty.support import GAME, beats_of, closing, midgame, opening, play, position
from tests.games.beauty.test_show import legal_choice, said
from yomiai.core.text import LANGUAGES, render
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import State


def quick(seats=3):
    return GAME.start({"mode": "standard", "clock": "off", **GAME.evening_settings}, seats)


def test_a_win_earns_two_coins_a_loss_costs_none_and_silence_costs_one():
    assert play(quick(4), [20, 30, 70, None]).scores == (3, 5, 3, 2)


@pytest.mark.parametrize("seed", range(40))
def test_coins_are_the_published_score_plus_a_wage_so_the_order_is_the_same(seed):
    dice, coins = Random(seed), quick(3 + seed % 5)
    # The same match as the release without coins stored it.
    stored = msgspec.to_builtins(replace(coins, starting_score=0, scores=(0,) * len(coins.scores)))
    del stored["rulebook"]["wage"], stored["rulebook"]["withheld"]
    points = msgspec.json.decode(msgspec.json.encode(stored), type=State)
    for paid in (1, 2, 3, 4, 6):
        prompts = GAME.step(opening(coins, seed=seed).state).prompts
        written = [legal_choice(prompts[seat], dice) for seat in sorted(prompts)]
        coins, points = play(coins, written, seed), play(points, written, seed)
        assert coins.scores == tuple(3 + paid + score for score in points.scores)
    assert GAME.step(coins) is None
    assert [s.place for s in GAME.standings(coins)] == [s.place for s in GAME.standings(points)]
    assert (GAME.view(coins).coins, GAME.view(points).coins) == (True, False)


def test_with_a_little_help_the_rules_with_hard_sums_are_never_drawn():
    def drawn(state):
        found = set()
        for seed in range(60):
            match = state
            for _ in range(4):
                match = play(match, [], seed)
            found |= set(match.drawn)
        return found

    assert drawn(quick()) - drawn(GAME.with_help(quick(), frozenset({1}))) == {Rule.ARBITRAGE, Rule.MERGER}
    assert GAME.with_help(position(), frozenset({1})) == position()


def test_captions_speak_of_coins():
    state = replace(quick(), rounds=1, script={1: (Rule.ARBITRAGE, Rule.ANTI_DUMPING)})
    announced, reveal = beats_of(state, [20, 29, 60])
    assert said(announced[-1]) == "Last round! Coins count ×2."
    assert said(reveal[-1]).endswith("Bullseye! The others pay a coin. Aki went lowest and pays a coin.")
    assert reveal[-1].scene.changes == {0: -4, 1: 4, 2: -2}


@pytest.mark.parametrize(
    ("rules", "written", "caption"),
    [
        ((), [30, 27, 29, 60], "So close! Aki lost by 0.6."),
        ((), [20, 30, 70], None),
        ((Rule.CONTRARIAN,), [99, 100, 10, 10, 10], "So close! Aki lost by 1."),
        ((Rule.HEDGE,), [(30, 31), (0, 70), (5, 99)], None),  # the winner's own spare number is no miss
    ],
)
def test_a_near_miss_has_a_beat(rules, written, caption):
    _, reveal = beats_of(midgame(*rules, seats=len(written)), written)
    assert [said(beat) for beat in reveal if beat.kind == "near_miss"] == ([caption] if caption else [])
    assert reveal[-1].scene.close == ((0,) if caption else ())


@pytest.mark.parametrize("rule", [None, *Rule])
@pytest.mark.parametrize("written", [[], [0, 0, 1], [20, 30, 70], [100, 100, 99]])
def test_every_round_has_a_tip_with_numbers_on_the_line(rule, written):
    state = play(replace(quick(), script={2: (rule,) if rule else ()}), written)
    tip = GAME.view(opening(state).state).tip
    assert all(render(tip.text, language) for language in LANGUAGES)
    assert tip.span is None or 0 <= tip.span[0] <= tip.span[1] - 4 <= 96


def test_the_tip_goes_by_the_last_target():
    first = opening(quick()).state
    second = opening(replace(closing(first, [20, 30, 70]).state, script={})).state
    assert [GAME.view(state).tip.span for state in (first, second)] == [(25, 38), (23, 31)]


def test_a_finished_survival_is_scored_in_rounds_survived():
    state = play(position(lives=[1, 1, 5, 0], played=4), [None, 90, 20])
    assert [(s.score, s.place) for s in GAME.standings(state)] == [(4, 3), (4, 2), (5, 1), (0, 4)]
    assert render(GAME.standings(state)[1].why) == "Out in round 5, but by less"
