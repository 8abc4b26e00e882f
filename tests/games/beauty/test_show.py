"""The reveal, and the words that go with it."""

import json
from random import Random
from string import Formatter

import pytest

from tests.games.beauty.support import (
    GAME,
    beats_of,
    closing,
    just_arrived,
    midgame,
    opening,
    position,
    reachable,
)
from yomiai.core.paths import RESOURCES
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.view import decimal

NAMES = ["Aki", "Ben", "Cho", *(f"P{seat}" for seat in range(3, 16))]
SOUNDS = {file.stem for file in (RESOURCES / "sounds").glob("*.wav")}


def words_of(language):
    return json.loads((RESOURCES / "i18n" / language / "beauty.json").read_bytes())


def said(beat, language="en"):
    return " ".join(render(sentence, language, NAMES) for sentence in beat.caption)


def legal_choice(prompt, dice):
    """Leans on a few numbers, so that clashes, ties and short sales happen."""
    legal = [number for number in range(prompt.lowest, 101) if number not in prompt.banned]
    if dice.random() < 0.1:
        return None
    return tuple(dice.choice([legal[0], legal[-1], dice.choice(legal)]) for _ in range(prompt.count))


@pytest.mark.parametrize("survival", [False, True])
def test_every_reachable_set_of_rules_is_played_and_shown(survival):
    dice = Random(1)
    for seed, (rules, duel) in enumerate(reachable(survival)):
        seats = 2 if duel else dice.choice([3, 4, 5, 16])
        lives = [*(dice.randint(1, 9) for _ in range(min(seats, 15))), 0] if survival else None
        previous = [dice.choice([None, 0, 37, 99, 100]) for _ in range(seats)]
        before = position(*rules, seats=seats, lives=lives, previous=previous, duel_rule_added=duel)
        opened = opening(before, seed=seed)
        prompts = GAME.step(opened.state).prompts
        written = [legal_choice(prompts[seat], dice) for seat in sorted(prompts)]
        closed = closing(opened.state, written, seed)
        reveal = GAME.show(opened.state, closed.events, closed.state)

        assert 5 <= sum(beat.seconds for beat in reveal) <= 10, rules
        assert [beat.settled for beat in reveal] == [False] * (len(reveal) - 1) + [True], rules
        final = reveal[-1].scene
        shown = tuple(score + final.changes.get(seat, 0) for seat, score in enumerate(before.scores))
        assert shown == closed.state.scores, rules
        assert tuple(sorted(token.seat for token in final.tokens if token.look == "won")) == closed.answer
        assert len({token.id for token in final.tokens}) == len(final.tokens), rules
        for beat in (*GAME.show(before, opened.events, opened.state), *reveal):
            assert beat.sound in SOUNDS
            assert all(said(beat, language) for language in LANGUAGES)


@pytest.mark.parametrize("rule", Rule)
def test_each_rule_has_a_beat_of_its_own(rule):
    written = [(0, 1), (36, 37), (99, 100)] if rule == Rule.HEDGE else [0, 36, 100]
    extra = {Rule.RED_OCEAN: [36], Rule.ZOMBIE: [None, 50]}.get(rule, [])
    state = just_arrived(position(rule, lives=[9, 9, 9, 9, 0], previous=[(), 5, 6]))
    _, reveal = beats_of(state, written + extra)
    assert {(beat.kind, beat.scene.rule) for beat in reveal if beat.scene.rule} == {(rule, rule)}


@pytest.mark.parametrize(
    ("rules", "written", "verdict"),
    [
        ((), [20, 30, 70], "Ben wins: 30 is nearest to 32."),
        ((), [20, 30, 40, 100], "Cho wins with 40, thanks to P3's 100!"),
        ((), [5, 40, 41, 42, 43, 80], "Ben wins: 40 is nearest"),  # he would have won without the 80
        ((), [30, 50, 70], "Aki and Ben tie for nearest to 40, and win."),
        ((), [10, 10, 10, 10, 60], "4 players tie for nearest to 16, and win."),
        ((), [None, 5, 5], "Aki sent no number and is disqualified. All are equally far"),
        ((Rule.RED_OCEAN,), [5, 5, 9], "Aki and Ben had matching numbers and are disqualified. Cho wins"),
        ((Rule.RED_OCEAN,), [5, 5, 5], "Aki, Ben and Cho had matching numbers and are disqualified. No"),
        ((Rule.CONTRARIAN,), [20, 30, 70], "Cho wins: 70 is farthest from 32."),
        ((Rule.SHORT_SELLING,), [0, 100, 20], "100 beats 0, so Ben wins!"),
        ((Rule.HEDGE,), [(0, 41), (30, 30), (99, 100)], "Aki wins: 41 is nearest to 40."),
    ],
)
def test_the_verdict_says_why(rules, written, verdict):
    _, reveal = beats_of(midgame(*rules, seats=len(written)), written)
    assert said(reveal[-1]).startswith(verdict)


@pytest.mark.parametrize("rule", [Rule.OBSOLESCENCE, Rule.RATCHET])
def test_forbidden_numbers_are_shown_only_in_the_rules_first_round(rule):
    first = just_arrived(position(rule, previous=[1, 2, 3]))
    second = closing(opening(first).state, [10, 20, 30]).state
    assert beats_of(first, [10, 20, 30])[1][0].kind == rule
    assert beats_of(second, [11, 21, 31])[1][0].kind == "drop"


def test_swapped_faces_move_to_their_partners_numbers():
    (pairs,), reveal = beats_of(midgame(Rule.PRISONERS_DILEMMA), [10, 20, 30])
    ((a, b),) = pairs.scene.pairs
    expected = [10, 20, 30]
    expected[a], expected[b] = expected[b], expected[a]
    assert [token.number for token in reveal[-1].scene.tokens] == expected


@pytest.mark.parametrize(
    ("rules", "written", "working"),
    [
        ((), [20, 30, 70], "40 × 0.8 = 32"),
        ((), [10, 30, 60], "33.33 × 0.8 ≈ 26.67"),
        ((), [0] * 7 + [5], "0.63 × 0.8 ≈ 0.5"),
        ((Rule.ARBITRAGE,), [20, 30, 70], "40 × 0.8 = 32"),
        ((Rule.ARBITRAGE,), [20, 30, 76], "42 × 0.8 = 33.6 ≈ 34"),
    ],
)
def test_the_working_is_true_as_written(rules, written, working):
    _, reveal = beats_of(midgame(*rules, seats=len(written)), written)
    assert reveal[-1].scene.sum == working


@pytest.mark.parametrize(
    ("exact", "shown"),
    [("0", "0"), ("100", "100"), ("61/2", "30.5"), ("80/3", "26.67"), ("5032/165", "30.497")],
)
def test_a_target_is_never_shown_as_a_half_unless_it_is_one(exact, shown):
    assert decimal(exact) == shown


@pytest.mark.parametrize(
    ("state", "kinds"),
    [
        (position(played=0), []),
        (position(played=2), ["news"]),
        (position(), ["last_round"]),
        (position(Rule.MERGER, lives=[5, 5, 0]), ["news", "suspended"]),
        (position(lives=[5, 5, 5], drawn=(Rule.MERGER,)), ["restored"]),
        (position(Rule.BUBBLE, lives=[5, 5, 5]), ["bubble"]),
        (position(Rule.BUBBLE, lives=[5, 5, 5, 0], out_in={3: 12}), ["burst"]),
    ],
)
def test_what_is_announced_before_a_round(state, kinds):
    announced, _ = beats_of(state, [])
    assert [beat.kind for beat in announced] == kinds
    assert all(said(beat, language) for beat in announced for language in LANGUAGES)


def test_both_languages_have_the_same_keys_and_placeholders():
    def placeholders(language):
        parse = Formatter().parse
        return {
            key: {part[1] for part in parse(line)} - {None}
            for key, line in words_of(language).items()
            if "#" not in key
        }

    assert placeholders("en") == placeholders("ja")


@pytest.mark.parametrize(("language", "card"), [("en", 40), ("ja", 21)])
def test_every_rule_is_explained_in_words_that_fit(language, card):
    room = {"": 16, ".jargon": 24, ".short": card, ".long": 170, ".example": 110, ".term": 100}
    for rule in Rule:
        for part, most in room.items():
            assert 0 < len(catalogue(language)[f"beauty.rule.{rule}{part}"]) <= most, (rule, part)


@pytest.mark.parametrize(("language", "word"), [("en", "target"), ("ja", "目標")])
def test_no_number_is_called_the_target_until_the_die_is_added(language, word):
    _, reveal = beats_of(position(Rule.RANDOM_WALK), [20, 30, 70])
    naming = [said(beat, language) for beat in reveal if word in said(beat, language)]
    assert naming and all(reveal[-1].scene.target in caption for caption in naming)
