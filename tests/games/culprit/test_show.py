"""What screens are sent: true to the rules, in words that exist, and with no card before its time."""

from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tests.games.culprit.measure import pointings
from tests.games.culprit.support import GAME, SIZES, beats_of, dealt, point
from yomiai.core.chance import Chance
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.games.culprit.rules.rulebook import CARDS, exchange

DEALS = list(permutations(CARDS))
NAMES = ["Aki", "Ben", "Cho", "Dai"]


def hands(players):
    """Each pointing comes once as the first and once as the second."""
    dice, firsts = Random(players), pointings(players)
    for first, second in zip(firsts, dice.sample(firsts, len(firsts)), strict=True):
        yield dice.choice(DEALS), first, second


@pytest.mark.parametrize("players", SIZES)
def test_scenes_carry_each_card_to_where_the_rules_put_it(players):
    for deal, *exchanges in hands(players):
        state, at, cards = dealt(players, deal), tuple(range(5)), deal
        for number, points in enumerate(exchanges, start=1):
            beats = beats_of(state, points)
            for beat in beats:
                scene = beat.scene
                assert (scene.seats, scene.exchange) == (state.hand.seats, number)
                moved = {(old, new) for old, new in zip(at, scene.at, strict=True) if old != new}
                assert moved == set(scene.moves)
                held = [place for card, place in enumerate(scene.at) if card not in scene.spare]
                assert len(set(held)) == len(held)
                at = scene.at
            scenes = {beat.kind: beat.scene for beat in beats}
            assert scenes["point"].points == points
            assert (scenes["clash"].clashes if "clash" in scenes else ()) == exchange(points).clashes
            assert [beat.settled for beat in beats] == [False] * (len(beats) - 1) + [True]
            state, cards = point(state, points).state, exchange(points).apply(cards)
            assert tuple(cards[place] for place in at) == deal
        verdict = scenes["verdict"]
        assert verdict.seats[verdict.loser] == state.knocked_out[-1]
        assert verdict.reversed == ("reversal" in scenes) == (cards[players] in (2, 3))


@pytest.mark.parametrize("players", SIZES)
def test_a_face_shows_from_its_beat_on(players):
    turned_by = {"hands": players, "victim": players + 1, "verdict": 5}
    for deal, first, second in hands(players):
        turned = 0
        for beat in beats_of(dealt(players, deal), first) + beats_of(dealt(players, deal, (first,)), second):
            turned = turned_by.get(beat.kind, turned)
            faces = tuple(card * (place < turned) for card, place in zip(deal, beat.scene.at, strict=True))
            assert beat.scene.faces == faces
        assert turned == 5


@pytest.mark.parametrize("players", SIZES)
def test_no_beat_depends_on_a_card_that_is_still_face_down(players):
    first, second = Random(1).sample(pointings(players), 2)
    versions = defaultdict(set)
    for deal in DEALS:
        for number, beat in enumerate(beats_of(dealt(players, deal, (first,)), second)):
            versions[number, beat.scene.faces].add(encode(beat))
    assert {len(same) for same in versions.values()} == {1}


def sent_to(seat, state):
    step = GAME.step(state)
    public = [GAME.view(state), GAME.standings(state), GAME.honours(state), step.question]
    return encode([public, GAME.private(state, seat), step.prompts.get(seat)])


@pytest.mark.parametrize("players", SIZES)
def test_a_seat_is_sent_the_cards_that_it_has_seen_and_nothing_of_the_others(players):
    for points in Random(2).sample(pointings(players), 2):
        versions = defaultdict(set)
        for deal in DEALS:
            before = dealt(players, deal)
            resolution = point(before, points)
            reveal = encode([resolution.events, resolution.answer, beats_of(before, points)])
            for seat in range(4):
                place = seat - (4 - players)
                seen = (deal[place], exchange(points).apply(deal)[place]) if place >= 0 else ()
                versions[seat, 1, seen[:1]].add(sent_to(seat, before))
                versions[seat, 2, seen].add(reveal + sent_to(seat, resolution.state))
                if private := GAME.private(resolution.state, seat):
                    assert (private.place, private.seen) == (place, seen)
                    assert private.known == {deal.index(card): card for card in seen}
                assert (private is None) == (place < 0)
        assert {len(same) for same in versions.values()} == {1}


def every_kind_of_beat(players):
    state = dealt(players)
    between = replace(state, hand=None)
    deal = GAME.resolve(between, {}, frozenset(), Chance(0, 0))
    yield from GAME.show(between, deal.events, deal.state)
    for points in [*pointings(players), (None,) * players]:
        yield from beats_of(state, points)
    stand_still = (players,) * players
    for cards in DEALS:
        yield from beats_of(dealt(players, cards, (stand_still,)), stand_still)


def beats_of_a_series(seed):
    state, number = GAME.start({"format": "series", "clock": "off"}, 4), 0
    while step := GAME.step(state):
        choices = {seat: prompt.targets[-1 - seat % 2] for seat, prompt in step.prompts.items()}
        result = GAME.resolve(state, choices, frozenset(choices), Chance(seed, number := number + 1))
        yield from GAME.show(state, result.events, result.state)
        state = result.state


@pytest.mark.parametrize("seed", range(4))
def test_a_series_tells_its_later_hands_briskly_and_still_moves_every_card(seed):
    state, dice, seconds = GAME.start({"format": "series", "clock": "off"}, 8), Random(seed), Counter()
    while step := GAME.step(state):
        choices = {seat: dice.choice(prompt.targets) for seat, prompt in step.prompts.items()}
        result = GAME.resolve(state, choices, frozenset(choices), Chance(seed, dice.randrange(10**6)))
        beats = GAME.show(state, result.events, result.state)
        hand = result.state.hand or result.state.history[-1].hand
        assert beats[-1].settled and beats[-1].scene.at == tuple(map(hand.layout().index, range(5)))
        seconds[len(state.history)] += sum(beat.seconds for beat in beats)
        state = result.state
    assert seconds.pop(0) > 15 > max(seconds.values())


def test_every_line_can_come_up_and_reads_in_both_languages():
    lines = {encode(line): line for n in SIZES for beat in every_kind_of_beat(n) for line in beat.caption}
    lines |= {
        encode(line): line for seed in range(12) for beat in beats_of_a_series(seed) for line in beat.caption
    }
    for language in LANGUAGES:
        keys = {key.partition("#")[0] for key in catalogue(language)}
        written = {key for key in keys if key.startswith(("culprit.say.", "culprit.story."))}
        assert {line.key for line in lines.values()} == written | {"culprit.heat"}
        for line in lines.values():
            words = render(line, language, NAMES)
            assert all(NAMES[seat] in words for seat in line.args.get("who", ()))


@pytest.mark.parametrize("players", SIZES)
def test_the_story_is_about_who_is_out_and_their_card(players):
    stand_still = (players,) * players
    for deal in DEALS:
        state = dealt(players, deal, (stand_still,))
        (out,) = point(state, stand_still).answer
        story = beats_of(state, stand_still)[-1].caption[0]
        order = "high" if deal[players] in (2, 3) else "low"
        assert story.key == f"culprit.story.{order}.{deal[state.hand.seats.index(out)]}"
        assert story.args["who"] == (out,)
