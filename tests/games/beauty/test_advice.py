import pytest

from yomiai.core.bots import LEVELS, Decision
from yomiai.core.paths import MODELS
from yomiai.core.requests import BadRequest
from yomiai.games.beauty.bots import load_bots
from yomiai.games.beauty.bots.advice import answer_request
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import Prompt, Round

REQUEST = {"game": "beauty", "level": "master", "players": 3, "seat": 0, "rounds": 12, "seed": 1}
ROUND = {"numbers": [[20], [30], [70]]}


@pytest.fixture(scope="module")
def bots():
    return load_bots(MODELS)


class Witness:
    def decide(self, level, observation, seed):
        self.level, self.observation, self.seed = level, observation, seed
        return Decision((42,))


def test_the_bot_sees_the_match_that_the_request_describes():
    witness = Witness()
    rules = ["ratchet", "random_walk", "prisoners_dilemma"]
    history = [ROUND, {"numbers": [[], [25], [10]], "rules": ["anti_dumping"]}]
    request = {"level": "hard", "seat": 1, "rounds": 3, "rules": rules, "die": 4, "pairs": [[2, 1]]}
    assert answer_request(REQUEST | request | {"history": history}, witness) == {"numbers": [42]}
    view = witness.observation.view
    assert (witness.level, witness.seed, witness.observation.seat) == ("hard", 1, 1)
    assert witness.observation.prompt == Prompt(lowest=26)
    assert view.round == Round(3, tuple(map(Rule, rules)), multiplier=2, die=4, pairs=((2, 1),))
    assert view.scores == (-3, 0, -1)
    assert view.targets == ("32", "14")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_fixes_the_answer(bots, level):
    request = REQUEST | {"level": level, "rules": ["hedge"], "history": [ROUND], "seed": -(10**30)}
    answer = answer_request(request, bots)
    assert len(answer["numbers"]) == 2
    assert answer_request(request, bots) == answer


def test_answers_vary_without_a_seed(bots):
    request = REQUEST | {"level": "easy", "seed": None}
    assert len({answer_request(request, bots)["numbers"][0] for _ in range(20)}) > 1


def test_rules_may_come_and_go_against_the_schedule(bots):
    history = [{"numbers": [[5, 99], [], [7, 7]], "rules": ["hedge"]}]
    assert answer_request(REQUEST | {"rules": ["ratchet"], "history": history}, bots) == {"numbers": [100]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"level": "grandmaster"}, "unknown level 'grandmaster'"),
        ({"players": 17}, "players must be 2 to 16"),
        ({"players": "3"}, "players"),
        ({"seat": 3}, "seat must be 0 to 2"),
        ({"seat": -1}, "seat must be 0 to 2"),
        ({"rounds": 0}, "rounds must be"),
        ({"rounds": 1, "history": [ROUND]}, "is over"),
        ({"rules": ["tariff"]}, "unknown rule 'tariff'"),
        ({"rules": ["hedge", "ratchet"]}, "never share a match"),
        ({"rules": ["random_walk"]}, "needs a die"),
        ({"rules": ["prisoners_dilemma"], "pairs": [[0, 3]]}, "pairs must name seats"),
        ({"history": [ROUND, {"numbers": [[1], [2]]}]}, "round 2: numbers must list 3 seats"),
        ({"history": [{"numbers": [[1], [2], [101]]}]}, "round 1: seat 2: 101 is outside"),
        ({"history": [7]}, "history"),
        ({"histroy": []}, "did you mean 'history'"),
    ],
)
def test_a_bad_request_names_its_cause(change, cause):
    with pytest.raises(BadRequest, match=cause):
        answer_request(REQUEST | change, Witness())
