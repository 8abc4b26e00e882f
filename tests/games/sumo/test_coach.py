"""Banzuke Sumo's coach."""

import dataclasses

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from tests.games.sumo import exploits
from tests.games.sumo.seated import BOTS, advised, entered, fought, observations_of, party_at_entries
from tests.games.sumo.support import CAREERS, GAME, SETTINGS, at_entries, founded, seasoned, steps
from yomiai.core.coach import Decided, quality_of
from yomiai.core.habits import Habit
from yomiai.core.text import LANGUAGES, catalogue, render
from yomiai.games.sumo.bots.effects import out_of_reach
from yomiai.games.sumo.coach import make_coach
from yomiai.games.sumo.coach.entry_advisor import SumoEntryAdvisor
from yomiai.games.sumo.coach.forecast import forecasts
from yomiai.games.sumo.coach.reasons import reason_for
from yomiai.games.sumo.rules.state import Entry, Past

COACH = make_coach(BOTS)
PARTY = party_at_entries()
OBSERVATION = observations_of(PARTY)[0]
MASTERS = dict.fromkeys(range(1, 14), "master")
LOPSIDED = Entry((9, 9, 4, 1, 1))


def worded(*texts):
    return all(render(text, language) for text in texts for language in LANGUAGES)


def altered(state, **changes):
    """With the first stable's wrestlers changed."""
    own = state.stables[0].id
    return replace(
        state, wrestlers=tuple(replace(w, **changes) if w.stable == own else w for w in state.wrestlers)
    )


def career():
    return at_entries(CAREERS.begin(seasoned(), SETTINGS, (0,)))


def masters_choice(seed=0):
    return BOTS.decide("master", OBSERVATION, seed).choice


@pytest.mark.parametrize("draft", [None, 7, "x", {}, [], [None, {"digits": [9] * 5}, {"digits": "a"}, 1]])
def test_an_unusable_draft_gets_a_suggestion_but_no_chances(draft):
    hint = COACH.hint(OBSERVATION, MASTERS, 0, draft)
    assert hint.chances == (None, None, None)
    GAME.check(PARTY, 0, hint.best)
    assert worded(hint.summary, hint.assumes)


def test_chances_are_for_each_legal_entry_and_count_conditional_strategies():
    def chances(strategies):
        draft = [{"digits": [1, 2, 6, 7, 8], "strategies": s} for s in (strategies, "aaaaa", "z")]
        return COACH.hint(OBSERVATION, MASTERS, 0, draft).chances

    plain, *illegal = chances("")
    assert illegal == [None, None]
    assert chances("pppp")[0] > plain + 0.5


def test_a_careers_hint_is_legal_and_repeatable():
    state = career()
    observation = observations_of(state)[0]
    draft = msgspec.to_builtins([sheet.builds[0].entry for sheet in observation.prompt.wrestlers])
    hint = COACH.hint(observation, {1: None, 2: "easy"}, 4, draft)
    GAME.check(state, 0, hint.best)
    assert all(
        0 < wins < sheet.bouts for wins, sheet in zip(hint.chances, observation.prompt.wrestlers, strict=True)
    )
    assert hint == COACH.hint(observation, {1: None, 2: "easy"}, 4, draft)
    assert hint.assumes.key == "sumo.coach.assumes.people"
    assert worded(hint.summary, hint.assumes)


@pytest.mark.parametrize("level", ["easy", "master"])
def test_chances_come_true_against_the_bots(level):
    choice, team = masters_choice(), PARTY.team(PARTY.stables[0])
    said = COACH.hint(OBSERVATION, dict.fromkeys(MASTERS, level), 0, choice).chances
    ends = [fought(entered(PARTY, lambda _: level, seed, {0: choice})) for seed in range(20)]
    assert np.mean([end.wins(w) for end in ends for w in team]) == pytest.approx(np.mean(said), abs=0.7)


def test_the_masters_own_entries_score_well_and_a_lopsided_one_badly():
    grades = [COACH.grade(Decided(OBSERVATION, masters_choice(seed)), MASTERS, seed) for seed in range(4)]
    assert (
        quality_of(grades)
        > 75
        > 30
        > quality_of([COACH.grade(Decided(OBSERVATION, (LOPSIDED,) * 3), MASTERS, 0)])
    )


@pytest.mark.parametrize(
    ("points", "entry", "fault"), [(0, LOPSIDED, "digits"), (4, Entry((3, 3, 5, 6, 7)), "kit")]
)
def test_a_mistake_is_named_with_something_better(points, entry, fault):
    state = replace(PARTY, wrestlers=tuple(replace(w, points=points) for w in PARTY.wrestlers))
    decided = Decided(observations_of(state)[0], (entry,) * 3)
    grade = COACH.grade(decided, MASTERS, 0)
    assert grade.hint.why.key == f"sumo.coach.why.{fault}"
    assert not grade.sound
    assert 0 < grade.chance < grade.best_chance < 1
    GAME.check(state, 0, grade.hint.best)
    assert worded(grade.skill, grade.hint.why, COACH.describe(decided))


def test_the_more_points_a_career_wrestler_leaves_unspent_the_worse_the_mark():
    def gap(points):
        observation = observations_of(altered(career(), points=points))[0]
        choice = tuple(advised("master", sheet.rank.title, 0, 1)[0] for sheet in observation.prompt.wrestlers)
        return COACH.grade(Decided(observation, choice), MASTERS, 0).gap

    assert gap(0) < gap(2) < gap(12)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_career_basho_in_which_nothing_was_touched_is_not_perfect(level):
    observation = observations_of(at_entries(CAREERS.begin(founded(1, 1), SETTINGS, (0,))))[0]
    untouched = Decided(observation, tuple(sheet.opening for sheet in observation.prompt.wrestlers))
    assert quality_of([COACH.grade(untouched, dict.fromkeys(range(1, 17), level), 0)]) < 70


def test_luck_waits_for_the_last_day_and_compares_the_record():
    decided = Decided(OBSERVATION, masters_choice())
    grade, closed = COACH.grade(decided, MASTERS, 0), entered(PARTY, lambda _: "easy", 0, {0: decided.choice})
    assert COACH.luck(decided, grade, GAME.view(closed)) is None
    end = GAME.view(fought(closed))
    share = sum(end.banzuke[w].record.count("W") for w in end.stables[0].wrestlers) / 45
    lucks = [COACH.luck(decided, replace(grade, chance=share + gap), end).text for gap in (-0.2, 0, 0.2)]
    assert [luck.key.rpartition(".")[2] for luck in lucks] == ["good", "even", "bad"]
    assert worded(*lucks)


def test_a_scouting_bot_expects_a_repeated_line_up():
    def expected(level, *lineups):
        state = altered(PARTY, past=tuple(Past(digits, "", "maegashira") for digits in lineups))
        return COACH.expected(observations_of(state)[1], level, 0, 0)

    read, unread = (
        expected("master", *[LOPSIDED.digits] * 3),
        expected("master", (3, 3, 5, 6, 7), (7, 6, 5, 3, 3)),
    )
    assert read.args["digits"] == "9-9-4-1-1"
    assert unread.key == "sumo.coach.expected.anything"
    assert worded(read, unread)
    assert expected("easy", *[LOPSIDED.digits] * 3) is None
    assert expected("master") is None


def test_faults_need_evidence():
    lazy = [Decided(OBSERVATION, (LOPSIDED,) * 3)]
    habits = COACH.faults([lazy] * 3)
    assert [habit.key.rpartition(".")[2] for habit in habits] == ["unspent", "weak"]
    assert worded(*habits)
    assert COACH.faults([lazy]) == COACH.faults([]) == ()
    assert COACH.faults([[Decided(OBSERVATION, masters_choice(seed))] for seed in range(8)]) == ()


def test_the_lesson_is_short_and_has_a_tip_for_every_beat():
    state, seats = COACH.lesson()
    assert seats == 1
    assert fought(entered(state, lambda _: "easy")).day == 3
    GAME.check(state, 0, COACH.hint(observations_of(state)[0], {}, 0).best)
    for seed in range(8):
        beats = [
            beat
            for before, _, done in steps(state, seed)
            for beat in GAME.show(before, done.events, done.state)
        ]
        assert sum(beat.seconds for beat in beats) < 75
        for language in LANGUAGES:
            tips = (
                catalogue(language)[f"sumo.lesson.{kind}"] for kind in ("choose", *(b.kind for b in beats))
            )
            assert max(map(len, tips)) <= 120


def test_the_editor_the_hint_and_the_review_give_one_forecast_and_builds_differ():
    state = exploits.family_at_entries(0, people=4)
    advisor, rivals, openings = SumoEntryAdvisor(BOTS.model), dict.fromkeys(range(4)), set()
    for seat, observation in observations_of(state).items():
        (aid,) = advisor.aid(observation, rivals, seat, None)
        hint = COACH.hint(observation, rivals, 0, msgspec.to_builtins([aid.entry]))
        grade = COACH.grade(Decided(observation, (aid.entry,)), rivals, 0)
        assert aid.wins == hint.chances[0] == round(5 * grade.chance, 1) and hint.differs == bool(grade.gap)
        assert advisor.aid(observation, rivals, seat, hint.best)[0].wins >= aid.wins
        openings.add(aid.builds)
    assert len(openings) == 4


def test_the_reason_names_a_rival_who_repeats_and_goes_when_he_doesnt():
    *_, third, _ = exploits.family_basho(None, 1)
    own, level = third.team(third.stables[0])[0], Past((5, 5, 5, 5, 4), "", "maegashira")

    def why(first):
        wrestlers = tuple(
            w if n == own else replace(w, past=(first, level)) for n, w in enumerate(third.wrestlers)
        )
        state = replace(third, wrestlers=wrestlers, records=("WLWLWLWLWL",) * 4)
        (forecast,) = forecasts(BOTS.model, observations_of(state)[0], dict.fromkeys(range(4)))
        return reason_for(forecast, Entry((9, 9, 2, 2, 2)), Entry((6, 6, 6, 3, 3))).key

    assert why(level) == "sumo.coach.why.repeats"
    assert why(Past((9, 1, 9, 1, 4), "", "maegashira")) == "sumo.coach.why.digits"


def test_the_reason_names_a_rival_with_a_habit_and_goes_when_he_has_none():
    state, rivals = exploits.family_at_entries(0, people=4), dict.fromkeys((1, 2, 3), "normal")
    plain = observations_of(state)[0]
    observation, draft = (
        dataclasses.replace(plain, habits=dict.fromkeys(rivals, (Habit("rising", 1),))),
        [{"digits": [2, 3, 5, 6, 8]}],
    )
    hint = COACH.hint(observation, rivals, 0, draft)
    assert hint.why.key == "sumo.coach.why.habit"
    theirs = [
        BOTS.decide(
            "normal", dataclasses.replace(observations_of(state)[1], habits={1: observation.habits[1]}), n
        )
        for n in range(60)
    ]
    usual = np.mean([decision.choice[0].digits for decision in theirs], axis=0)
    assert list(map(int, hint.why.args["digits"].split("-"))) == pytest.approx(usual, abs=1)
    unread = COACH.hint(plain, rivals, 0, msgspec.to_builtins(hint.best))
    assert float(hint.why.args["wins"]) == pytest.approx(unread.chances[0], abs=0.4)
    assert COACH.hint(plain, rivals, 0, draft).best != hint.best


def test_a_clean_sheet_is_out_of_reach_after_a_loss():
    assert out_of_reach(PARTY.figures, "makuuchi", "") == ""
    assert "u" not in out_of_reach(PARTY.figures, "makuuchi", "WWWWW")
    assert "u" in out_of_reach(PARTY.figures, "makuuchi", "WWLWW")


def test_advice_for_a_stable_names_one_wrestler_and_credits_him_with_his_own_bouts():
    observation = observations_of(career())[0]
    sheets = observation.prompt.wrestlers
    choice = tuple(Entry(sheet.start) for sheet in sheets)
    grade = COACH.grade(Decided(observation, choice), dict.fromkeys(range(1, 16), "easy"), 0)
    (named,) = [sheet for sheet in sheets if sheet.name.romaji in render(grade.skill)]
    assert named.name.romaji in render(grade.hint.summary)
    assert float(grade.skill.args["best_wins"]) <= grade.skill.args["bouts"] == named.bouts
