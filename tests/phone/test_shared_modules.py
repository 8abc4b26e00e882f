"""What both screens compute for themselves agrees with the host's rules."""

import json
from random import Random

import msgspec
import pytest
from PySide6.QtQml import QJSEngine, QJSValue

from tests.table.party import rigged
from yomiai.core.paths import RESOURCES
from yomiai.core.text import Refusal
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.match import engine


@pytest.fixture
def call(qapp):
    scripts = QJSEngine()
    run = scripts.evaluate("(module, name, text) => JSON.stringify(module[name](...JSON.parse(text)))")

    def call(module, name, *args):
        loaded = scripts.importModule(str(RESOURCES / "web" / f"{module}.mjs"))
        answer = run.call([loaded, QJSValue(name), QJSValue(msgspec.json.encode(args).decode())])
        return json.loads(answer.toString())

    return call


def refusal(record, choice):
    try:
        engine.legal(record, 0, choice)
    except Refusal as refused:
        return msgspec.to_builtins(refused.reason)
    return None


@pytest.mark.parametrize("rules", [(Rule.RATCHET,), (Rule.OBSOLESCENCE,), (Rule.RATCHET, Rule.OBSOLESCENCE)])
def test_a_number_is_warned_of_exactly_as_the_host_would_refuse_it(call, make_party, rules):
    party = make_party(games=rigged(drawn=rules))
    party.start(3)
    refused = 0
    for _ in range(3):
        for number in range(104):
            warning = call("games/beauty/legal", "objection", party.match.step.prompts[0], number)
            assert warning == refusal(party.record, [number])
            refused += warning is not None and number <= 100
        party.play_step()
        party.watch()
    assert refused


def test_the_sumo_editor_allows_just_the_steps_that_the_host_does(call, party):
    party.tv.do("configure", game="sumo", settings={"format": "classic"})
    party.start(1)
    prompt, dice = party.match.step.prompts[0], Random(1)
    sheet, *others = prompt.wrestlers
    rest = msgspec.to_builtins([other.opening for other in others])
    digits, letters, stopped = sheet.start, "", set()
    touched = call("games/sumo/steps", "untouched", digits)
    for _ in range(300):
        column, wanted = dice.randrange(5), dice.randint(0, 10)
        digits, touched = call(
            "games/sumo/steps", "withDigit", prompt, digits, touched, column, wanted
        ).values()
        assert digits[column] == min(9, max(1, wanted))
        offer = dice.choice(prompt.strategies)
        obstacle = call("games/sumo/steps", "obstacle", prompt, sheet.points, letters, offer)
        more = call("games/sumo/steps", "withStrategy", letters, offer.letter)
        assert (obstacle is None) == (
            refusal(party.record, [{"digits": digits, "strategies": more}, *rest]) is None
        )
        stopped.add(obstacle and obstacle["key"])
        letters = letters[1:] if obstacle else more
    assert len(stopped) > 1


@pytest.mark.parametrize(
    ("tiebreak", "working"),
    [(1620, "3×5×6×2×9 = 1620"), (1296, "3×5×6×2×9×0.8 = 1296"), (1631, "3×5×6×2×9 = 1620 → 1631")],
)
def test_a_tiebreak_shows_its_working(call, tiebreak, working):
    bout = {"digits": [[3, 5, 6, 2, 9]], "tiebreaks": [100 * tiebreak]}
    assert call("games/sumo/duel", "productOf", bout, 0) == working
