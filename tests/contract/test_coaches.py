"""What the practice screens rely on, for every game that has a coach."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from string import Formatter

import msgspec
import pytest

from tests.contract.ladder import Bout, like_a_bot
from tests.contract.playthrough import bots_choose
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.chance import Chance
from yomiai.core.coach import Decided, quality_of
from yomiai.core.evidence import DOUBT
from yomiai.core.habits import clearest
from yomiai.core.text import LANGUAGES, Refusal, catalogue, render

COACHED = [name for name in GAMES if find_spec(f"yomiai.games.{name}.coach")]
NAMES = [f"Player {seat}" for seat in range(16)]
PLAYER = 0


class Lesson:
    """The first match, played to its end by easy bots."""

    def __init__(self, name):
        self.game, self.coach = GAMES[name], PACKAGES[name].coach()
        state, self.brought = self.coach.lesson()
        self.seats = range(len(self.game.standings(state)))
        self.turns = []  # in which the player chose
        levels, steps = dict.fromkeys(self.seats, "easy"), 0
        while step := self.game.step(state):
            chance, steps = Chance(1, steps), steps + 1
            choices = bots_choose(self.game, state, PACKAGES[name].bots(), levels, chance)
            if PLAYER in choices:
                self.turns.append(
                    (state, step, Decided(self.observation(state, step, PLAYER), choices[PLAYER]))
                )
            state = self.game.resolve(state, choices, frozenset(self.seats), chance).state
        self.last_view = self.game.view(state)

    def observation(self, state, step, seat):
        return Observation(seat, self.game.view(state), self.game.private(state, seat), step.prompts[seat])

    def rivals(self, *levels):
        return {seat: levels[seat % len(levels)] for seat in self.seats if seat != PLAYER}


lesson_of = cache(Lesson)


@pytest.fixture(params=COACHED)
def lesson(request):
    return lesson_of(request.param)


def longest(message):
    return max(len(render(message, language, NAMES)) for language in LANGUAGES)


def test_a_lesson_is_a_short_untimed_match_that_can_be_saved(lesson):
    state, _ = lesson.coach.lesson()
    assert msgspec.json.decode(msgspec.json.encode(state), type=lesson.game.state_type) == state
    assert lesson.game.min_seats <= lesson.brought <= lesson.game.max_seats
    assert 1 <= len(lesson.turns) <= 4
    assert all(step.seconds is None for _, step, _ in lesson.turns)


def test_both_languages_have_the_same_words_and_the_tips_are_short(lesson):
    def blanks(language):
        prefixes = (f"{lesson.game.id}.coach.", f"{lesson.game.id}.lesson.")
        ours = {key: words for key, words in catalogue(language).items() if key.startswith(prefixes)}
        ours = {key: words for key, words in ours.items() if "#" not in key}  # only English has singulars
        tips = {key: words for key, words in ours.items() if ".lesson." in key}
        assert any(".lesson.choose" in key for key in tips)
        assert max(map(len, tips.values())) <= 120
        return {key: {part[1] for part in Formatter().parse(words)} - {None} for key, words in ours.items()}

    assert blanks("en") == blanks("ja")


@pytest.mark.parametrize("levels", [("easy",), (None,), (*LEVELS, None)])
def test_the_hinted_choice_is_legal_and_graded_as_sound(lesson, levels):
    state, _, decided = lesson.turns[-1]
    hint = lesson.coach.hint(decided.observation, lesson.rivals(*levels), 3)
    lesson.game.check(state, PLAYER, hint.best)
    assert max(longest(hint.summary), longest(hint.assumes)) <= 120 and longest(hint.why) <= 180
    assert lesson.coach.grade(Decided(decided.observation, hint.best), lesson.rivals(*levels), 3).loss == 0


def test_every_choice_is_graded_and_its_luck_is_told_only_afterwards(lesson):
    coach = lesson.coach
    for state, _, decided in lesson.turns:
        grade = coach.grade(decided, lesson.rivals("easy"), 0)
        lesson.game.check(state, PLAYER, grade.hint.best)
        assert all(0 <= figure <= 1 for figure in (grade.chance, grade.best_chance, grade.loss))
        assert coach.luck(decided, grade, decided.observation.view) is None
        luck = coach.luck(decided, grade, lesson.last_view)
        assert all(map(longest, (grade.skill, grade.hint.why, grade.hint.assumes, coach.describe(decided))))
    assert longest(luck.text) and luck.got >= 0 < luck.expected


def test_answers_depend_on_the_seed_and_not_on_the_thread(lesson):
    decided, rivals = lesson.turns[0][2], lesson.rivals("normal")

    def ask(seed):
        answers = (
            lesson.coach.hint(decided.observation, rivals, seed),
            lesson.coach.grade(decided, rivals, seed),
        )
        return msgspec.json.encode(answers)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(ask, (1, -2, 1))) == [first := ask(1), ask(-2), first]


@pytest.mark.parametrize("level", LEVELS)
def test_what_a_bot_expected_can_be_read(lesson, level):
    state, step, _ = lesson.turns[-1]
    bot = next(seat for seat in step.prompts if seat != PLAYER)
    expected = lesson.coach.expected(lesson.observation(state, step, bot), level, PLAYER, 0)
    assert expected is None or longest(expected) <= 90


def test_a_newcomer_has_no_habits(lesson):
    first = lesson.turns[0][2]
    assert lesson.coach.faults([]) == lesson.coach.faults([[], [first]]) == ()
    assert not clearest(lesson.coach.count([first], lesson.last_view), DOUBT)


@pytest.mark.parametrize("game", COACHED)
def test_quality_tells_the_coachs_play_from_a_beginners(game):
    coach, rivals = PACKAGES[game].coach(), dict.fromkeys((1, 2, 3), "normal")
    bouts = (
        Bout(game, "kappa", like_a_bot(game, "easy"), seed) for seed in range(2 + 8 * (game == "culprit"))
    )
    made = [decided for bout in bouts for decided in bout.made[PLAYER]]
    grades = [coach.grade(decided, rivals, 0) for decided in made]
    best = [
        coach.grade(Decided(d.observation, grade.hint.best), rivals, 0)
        for d, grade in zip(made[:3], grades, strict=False)
    ]
    beginners_best = 70 if game == "culprit" else 45  # with only three or four cards to choose from
    assert quality_of(grades) < beginners_best and quality_of(best) == 100


@pytest.mark.parametrize("game", [game for game, package in PACKAGES.items() if package.drills])
def test_drills_have_names_and_other_topics_are_refused(game):
    drills = PACKAGES[game].drills()
    for language in LANGUAGES:
        for topic in drills.topics:
            name = f"{game}.{'rule' if drills.combine else 'drill'}.{topic}"
            assert {name, f"{name}.short", f"{game}.drill.{topic}.tip"} <= catalogue(language).keys()
    with pytest.raises(Refusal) as refusal:
        drills.opening(["juggling"], GAMES[game].default_seats)
    assert longest(refusal.value.reason)
