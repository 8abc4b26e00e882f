from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from tests.games.culprit.support import GAME, PACKAGE, beats_of, dealt, observation_of, point
from yomiai.core.bots import LEVELS
from yomiai.core.chance import Chance
from yomiai.core.coach import Decided, quality_of
from yomiai.core.evidence import DOUBT, percent
from yomiai.core.habits import Habit, clearest, summed
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.games.culprit.bots.habits import leaned
from yomiai.games.culprit.coach.reading import Reading
from yomiai.games.culprit.coach.reasons import causes
from yomiai.games.culprit.rules.rulebook import CARDS, exchange, loser, targets

BOTS, COACH = PACKAGE.bots(), PACKAGE.coach()
SEAT = 3  # in every hand, at the last place


def pointings(players):
    return product(*(targets(players, place) for place in range(players)))


def situations(players):
    """Everything that the player can know, once each."""
    for points in ((), *((first,) for first in pointings(players))):
        source = exchange(points[0]).apply(range(5))[players - 1] if points else players - 1
        places = list(dict.fromkeys((players - 1, source)))
        for cards in permutations(CARDS, len(places)):
            rest = iter(card for card in CARDS if card not in cards)
            deal = [cards[places.index(place)] if place in places else next(rest) for place in range(5)]
            yield observation_of(dealt(players, deal, points), SEAT)


def everyone(level):
    return dict.fromkeys(range(SEAT), level)


def brute(observation, policies):
    """At the second exchange of three, by counting: the chance of any event, and each target's survival."""
    (first,), cases = observation.view.hand.points, []
    for deal in permutations(CARDS, 4):
        held = exchange(first).apply(deal)
        for replies in (
            product(targets(3, 0), targets(3, 1)) if (deal[2], held[2]) == observation.private.seen else ()
        ):
            weight = 1
            for place, policy in enumerate(policies):
                weight *= policy.chances(place, [deal[place]], ())[first[place]]
                weight *= policy.chances(place, [deal[place], held[place]], [first])[replies[place]]
            cases.append((held, replies, weight))

    def share(test):
        return sum(weight for held, replies, weight in cases if test(held, replies)) / sum(
            case[2] for case in cases
        )

    return share, {
        target: share(lambda held, replies, t=target: loser(exchange((*replies, t)).apply(held), 3) != 2)
        for target in targets(3, 2)
    }


def test_a_choice_among_equal_cards_earns_no_quality():
    grades = [COACH.grade(Decided(observation, 0), everyone("master"), 0) for observation in situations(2)]
    spread = [max(grade.hint.chances.values()) - min(grade.hint.chances.values()) for grade in grades]
    level = [grade for grade, apart in zip(grades, spread, strict=True) if apart < 0.01]
    worst = max(grades, key=lambda grade: grade.gap)
    assert level and quality_of(level) is None
    assert quality_of([worst, *level]) == quality_of([worst]) == 0


def sentences(why):
    if why.key == "culprit.coach.then":
        return sentences(why.args["one"]) | sentences(why.args["other"])
    return {why.key.removeprefix("culprit.coach."): why.args}


def last_exchanges(habit, count=60):
    """Each comes with a function that gives the chance of any event, by counting every deal and reply."""
    habits = {1: (Habit(habit, 0.9),)}
    policies = [leaned(BOTS.policies["normal", 3], habits.get(seat, ())) for seat in (1, 2)]
    for observation in Random(0).sample([o for o in situations(3) if o.view.hand.points], count):
        yield replace(observation, habits=habits), *brute(observation, policies)


def test_each_figure_of_the_deduction_is_true():
    kinds = set()
    for observation, share, chances in last_exchanges("low"):
        hint = COACH.hint(observation, everyone("normal"), 0)
        assert hint.chances == pytest.approx(chances)
        layout, card = observation.view.hand.layout, observation.private.seen[-1]

        def after(held, replies, best=hint.best):
            return exchange((*replies, best)).apply(held)

        for tell in hint.expects:
            assert tell.percent == percent(share(lambda held, _, t=tell: held[t.now] in t.cards)) >= 60
        for kind, figures in sentences(hint.why).items():
            kinds.add(kind)
            if kind.startswith("tell."):
                now, cards = layout.index(figures["who"][0] - 1), figures["cards"].args.values()
                assert figures["percent"] == percent(share(lambda held, _, n=now, c=cards: held[n] in c))
            elif kind == "ends.gets":
                chance = share(lambda *case, new=figures["new"]: after(*case)[2] == new)
                assert figures["percent"] == percent(chance) >= 50
            elif kind.startswith("ends."):
                where = figures["place"].args["who"][0] - 1 if figures["place"].args else 3
                chance = share(lambda *case, w=where, c=card: after(*case)[w] == c)
                assert figures["percent"] == percent(chance) and (where == 2) == (kind == "ends.kept")
            elif kind.startswith("reversal."):
                assert figures["percent"] == percent(share(lambda *case: after(*case)[3] in (2, 3)))
    assert {"tell.moved", "tell.stayed", "old_card", "reversal.maybe"} <= kinds
    assert {"ends.kept", "ends.gone", "ends.gets"} <= kinds


def test_a_worse_choice_is_told_its_own_mishap():
    kinds = set()
    for observation, share, chances in last_exchanges("again"):
        choice = min(chances, key=chances.get)
        grade = COACH.grade(Decided(observation, choice), everyone("normal"), 0)
        if not grade.gap:
            continue
        ((kind, figures),) = sentences(grade.hint.why).items()
        kinds.add(kind)

        def mishap(held, replies, target, kind=kind, card=figures["card"]):
            cards = exchange((*replies, target)).apply(held)
            own_victim = cards[3] == held[2] and cards[3] in (2, 3)
            return (
                loser(cards, 3) == 2
                and cards[2] == card
                and (cards[3] in (2, 3)) == ("revers" in kind)
                and own_victim == ("own" in kind)
            )

        own, best = (share(lambda *case, t=t: mishap(*case, t)) for t in (choice, grade.hint.best))
        assert (figures["percent"], figures["best_percent"]) == (percent(own), percent(best)) and own > best
        assert all(len(render(grade.hint.why, language)) <= 120 for language in LANGUAGES)
    assert {"worse.kept", "worse.got", "worse.own_reversal", "worse.got_reversed"} <= kinds


@pytest.mark.parametrize(("held", "named"), [(2, "the 3"), (3, "the 2"), (5, "the 2 or the 3")])
def test_the_victim_is_never_said_to_be_the_players_own_card(held, named):
    deal = [card for card in CARDS if card != held]
    observation = observation_of(dealt(3, (*deal[:2], held, *deal[2:])), SEAT)
    reading = Reading.of(BOTS, observation, everyone("easy"))
    assert [render(c.figures["cards"]) for c in causes(reading, 3) if c.kind == "reversal"] == [named]


def test_a_reversal_that_lost_the_hand_is_named():
    state = dealt(2, (5, 1, 3, 2, 4), ((2, 2),))
    decided = Decided(observation_of(state, 2), 2)
    luck = COACH.luck(decided, COACH.grade(decided, {}, 0), GAME.view(point(state, (2, 2)).state))
    assert "reversal" in render(luck.text) and "the 3" in render(luck.text)


def test_an_unnamed_habit_is_expected_only_as_far_as_it_has_shown():
    state, expected = GAME.start({"format": "series", "clock": "off"}, 3), []
    for number in range(4):
        state = GAME.resolve(state, {}, frozenset(), Chance(0, number)).state
        observation = replace(observation_of(state, 0), unnamed=frozenset({1}))
        expected.append(Reading.of(BOTS, observation, {1: "easy", 2: "easy"}).pointing(1)[3])
        for _ in range(2):
            state = point(state, (1, 3, 0)).state  # the rival always grabs the victim
    assert expected[0] < 0.6 < 0.8 < expected[-1]


def test_a_rival_claims_only_a_pointing_that_it_foresaw_and_only_after_the_showdown():
    memory, habits = PACKAGE.memory(), {SEAT: (Habit("victim", 0.9),)}

    def claim(state, choice, habits=habits):
        rival, player = replace(observation_of(state, 1), habits=habits), observation_of(state, SEAT)
        view = GAME.view(point(state, (1, 0, choice)).state)
        return memory.claim(rival, "master", 0, Decided(player, choice), view)

    last = dealt(3, CARDS, ((3, 3, 3),))
    assert render(claim(last, 3)) == "I knew you would point at the victim."
    assert claim(last, 0) is claim(last, 3, {}) is claim(dealt(3), 3) is None


def test_the_chances_against_mixed_levels_are_those_of_counting_every_deal():
    first, levels = (3, 0, 1), ("easy", "master")
    observation = observation_of(dealt(3, (2, 5, 1, 4, 3), (first,)), SEAT)
    _, expected = brute(observation, [BOTS.policies[level, 3] for level in levels])
    assert COACH.hint(observation, dict(enumerate(levels, start=1)), 0).chances == pytest.approx(expected)


def test_a_blunder_is_faulted_and_all_the_words_are_short():
    names, worst = ["Grandmother"] * 4, 0
    for observation in Random(0).sample(list(situations(3)), 25):
        for rivals in (everyone("normal"), everyone(None), {1: "easy", 2: "hard"}):
            hint = COACH.hint(observation, rivals, 0)
            grade = COACH.grade(Decided(observation, min(hint.chances, key=hint.chances.get)), rivals, 0)
            worst = max(worst, grade.loss)
            for message, most in ((hint.summary, 90), (hint.assumes, 90), (grade.skill, 100)):
                assert all(len(render(message, language, names)) <= most for language in LANGUAGES)
    assert worst > 0.5
    for language in LANGUAGES:
        lucks = [words for key, words in catalogue(language).items() if key.startswith("culprit.coach.luck.")]
        assert max(len(words) for words in lucks) <= 80


def test_luck_tells_what_happened_to_this_player():
    state = dealt(2, (5, 1, 4, 2, 3), ((2, 2),))
    view = GAME.view(point(state, (2, 2)).state)
    for seat, ending in ((2, 1), (3, 0)):
        decided = Decided(observation_of(state, seat), 2)
        assert COACH.luck(decided, COACH.grade(decided, {}, 0), view).got == ending
    assert render(COACH.describe(decided)) == "Night 3, exchange 2: you pointed at the victim"


def test_a_bot_expects_from_the_cards_that_it_has_seen():
    # The two swapped, so the bot knows both of the player's cards, and so the player's whole mix.
    state = dealt(2, (5, 1, 4, 2, 3), ((1, 0),))
    mix = BOTS.chances("master", observation_of(state, SEAT))
    assert Reading.of(BOTS, observation_of(state, 2), {}).pointing(1) == pytest.approx(mix)
    assert all(COACH.expected(observation_of(state, 2), level, SEAT, 0) for level in LEVELS)
    assert COACH.expected(observation_of(state, 2), "master", 0, 0) is None  # that seat is out


def habits_of(choose, seed=0):
    dice, counts = Random(seed), []
    for _ in range(20):
        state = dealt(4, dice.sample(CARDS, 5))
        made = []
        for _ in range(2):
            observations = [observation_of(state, seat) for seat in range(4)]
            points = [
                BOTS.decide("master", observation, dice.getrandbits(32)).choice
                for observation in observations
            ]
            points[SEAT] = choose(observations[SEAT], points[SEAT])
            made.append(Decided(observations[SEAT], points[SEAT]))
            state = point(state, points).state
            assert bool(COACH.count(made, GAME.view(state))) == (len(made) == 2)  # only after the showdown
        counts.append(COACH.count(made, GAME.view(state)))
    return set(clearest(summed(counts), DOUBT))


def test_habits_are_found():
    def again(observation, sound):
        return next((points[SEAT] for points in observation.view.hand.points), sound)

    def old_card(observation, sound):
        return place if (place := observation.view.hand.layout.index(SEAT)) != SEAT else sound

    assert "victim" in habits_of(lambda *_: 4)
    assert "players" in habits_of(lambda *_: 0)
    assert "again" in habits_of(again)
    assert "old_card" in habits_of(old_card)


def test_a_player_who_mixes_like_master_has_no_habits():
    assert not any(habits_of(lambda _, sound: sound, seed) for seed in range(20))


def test_every_tip_belongs_to_a_moment_of_the_lesson():
    state, _ = COACH.lesson()
    opening = GAME.resolve(state, {}, frozenset(range(3)), Chance(0, 0))
    kinds = {beat.kind for beat in GAME.show(state, opening.events, opening.state)}
    kinds |= {beat.kind for beat in beats_of(dealt(3, (1, 4, 5, 2, 3), ((3, 3, 3),)), (3, 3, 0))}
    tips = {
        key.removeprefix("culprit.lesson.") for key in catalogue("en") if key.startswith("culprit.lesson.")
    }
    assert tips - kinds == {f"choose.{n}" for n in (1, 2, 3, 4)}
