"""The show, its words, and the editor's sparring bout."""

import json
import shutil
import subprocess
from collections import Counter
from itertools import product
from string import Formatter
from typing import get_args

import msgspec
import pytest

from tests.games.sumo.support import CAREERS, GAME, SETTINGS, at_entries, in_acts, party, seasoned, steps
from yomiai.core.paths import RESOURCES
from yomiai.core.text import LANGUAGES, Text, catalogue, render
from yomiai.games.sumo.career.record import Reason
from yomiai.games.sumo.rules.bout import fight
from yomiai.games.sumo.rules.days import fighter_of
from yomiai.games.sumo.rules.entries import on_offer
from yomiai.games.sumo.rules.figures import shipped
from yomiai.games.sumo.rules.state import Change, Entry, News
from yomiai.games.sumo.rules.words import change_text

NAMES = [f"P{seat}" for seat in range(16)]
EDITING = RESOURCES / "web" / "games" / "sumo" / "editing.mjs"


def reveals(turns):
    return [GAME.show(before, resolution.events, resolution.state) for before, _, resolution in turns]


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, msgspec.Struct | tuple | list):
        for part in msgspec.structs.astuple(value) if isinstance(value, msgspec.Struct) else value:
            yield from texts_in(part)


def test_everything_shown_has_its_words():
    turns = party(3) + list(steps(CAREERS.begin(seasoned(), SETTINGS, (1,)), absent=[0]))
    state = turns[-17][0]
    shown = [reveals(turns), GAME.view(state), GAME.step(state).prompts[0], CAREERS.overview(seasoned())]
    shown += [change_text(Change(key, 1, 2)) for key in shipped()]
    keys = [f"award.{key}{part}" for key in GAME.honours(turns[-1][2].state) for part in ("", ".why")]
    keys += [f"sumo.move.{reason}" for reason in get_args(Reason)] + [
        f"sumo.news.{k}" for k in get_args(News)
    ]
    keys += [f"sumo.build.{build.key}.about" for build in shown[2].wrestlers[0].builds]
    for language in LANGUAGES:
        assert all(render(message, language, NAMES) for message in texts_in(shown))
        assert set(keys) <= catalogue(language).keys()


@pytest.mark.parametrize("file", sorted(path.name for path in (RESOURCES / "i18n" / "en").glob("sumo*.json")))
def test_the_languages_agree_and_fit_a_phone(file):
    contents = [(RESOURCES / "i18n" / language / file).read_bytes() for language in LANGUAGES]
    english, japanese = map(json.loads, contents)
    assert max(map(len, contents)) < 20_000 and {key for key in english if "#" not in key} == japanese.keys()
    for key in japanese.keys() - {"sumo.shikona", "sumo.shikona.both"}:
        slots = [
            {slot for _, slot, _, _ in Formatter().parse(words[key]) if slot} for words in (english, japanese)
        ]
        assert slots[0] == slots[1] and len(english[key]) <= 420, key


@pytest.mark.parametrize("people", [1, 3, 8])
def test_a_day_shows_few_bouts_shared_fairly_and_sums_up_all_of_the_peoples(people):
    seen = Counter()
    for (before, _, resolution), beats in zip(party(people)[2:17], reveals(party(people)[2:17]), strict=True):
        *details, summary = beats
        assert summary.settled and summary.hold and not summary.detail
        assert all(beat.detail and not beat.settled for beat in details)
        results = [beat.scene for beat in details if beat.kind == "result"]
        assert 1 <= len(results) <= (4 if people == 1 else 2) and sum(
            beat.kind == "shove" for beat in details
        ) == 5 * len(results)
        for ring in results:
            assert (ring.columns, ring.score) == (
                (ring.bout.east.columns, ring.bout.west.columns),
                ring.bout.score,
            )
            seen.update({ring.bout.east.card.seat, ring.bout.west.card.seat})
        told = {c.card.wrestler for bout in summary.scene.bouts for c in (bout.east, bout.west)}
        assert told >= {w for stable in before.stables[:people] for w in before.team(stable)}
        for bout in summary.scene.bouts:
            assert resolution.state.records[getattr(bout, bout.winner).card.wrestler].endswith("W")
    assert all(seen[seat] >= (42 if people == 1 else 15 // people) for seat in range(people))


def test_the_show_for_two_leaves_time_for_entries_in_seven_minutes():
    assert 270 < sum(beat.seconds for beats in reveals(party(2)) for beat in beats) < 360


def test_the_peoples_results_come_first_and_only_their_ceremonies_are_staged():
    staged = 0
    for turns in (party(1), party(8), list(steps(CAREERS.begin(seasoned(), SETTINGS, (0, 1))))):
        end, (first, *rest) = turns[-1][2].state, reveals(turns[-1:])[0]
        assert {card.seat for card in first.scene.cards} == set(range(end.people)) and rest[-1].settled
        cups = [beat.scene for beat in rest if beat.kind == "champion"]
        assert all(any(end.is_persons(own.card.wrestler) for own in cup.contenders) for cup in cups)
        told = sum(
            len(b.scene.lines) if b.kind == "honours" else b.kind in ("champion", "prize") for b in rest
        )
        assert told == len(end.championships) + len(end.prizes)
        staged += len(cups)
    assert staged


def in_node(requests):
    script = f"""import {{ sparring }} from {json.dumps(EDITING.as_uri())};
        import {{ readFileSync }} from "node:fs";
        console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((r) => sparring(...r))));"""
    return subprocess.check_output(["node", "--input-type=module", "-e", script], input=requests.encode())


def in_qml(requests):
    from PySide6.QtQml import QJSEngine, QJSValue

    engine = QJSEngine()
    run = engine.evaluate(
        "(module, text) => JSON.stringify(JSON.parse(text).map((r) => module.sparring(...r)))"
    )
    return run.call([engine.importModule(str(EDITING)), QJSValue(requests)]).toString()


@pytest.mark.parametrize("engine", [in_node, in_qml])
def test_the_sparring_agrees_with_the_bout(engine, request):
    if engine is in_qml:
        request.getfixturevalue("qapp")
    elif not shutil.which("node"):
        pytest.skip("needs node")
    career = at_entries(CAREERS.begin(seasoned(), SETTINGS, (0,)))
    late = [before for before, choices, _ in steps(in_acts(4), 2) if choices][-1]
    requests, expected = [], []
    for state, kit in product((career, late), ("abbe", "pppp", "ouuq", "klrw")):
        prompt = GAME.step(state).prompts[0]
        kit = "".join(letter for letter in kit if letter in on_offer(state))
        for index, sheet in enumerate(prompt.wrestlers):
            for opponent in (opponent for opponent in sheet.opponents if opponent.known):
                entries = [
                    Entry(w.past[-1].digits, w.past[-1].strategies) if w.past else None
                    for w in state.wrestlers
                ]
                entries[sheet.wrestler] = Entry(sheet.start, kit)
                today = msgspec.structs.replace(state, entries=tuple(entries))
                bout = fight(
                    fighter_of(today, sheet.wrestler), fighter_of(today, opponent.wrestler), state.figures
                )
                requests.append((entries[sheet.wrestler], prompt, index, opponent))
                expected.append((1 if bout.winner == "east" else -1, *bout.columns))
    answers = json.loads(engine(msgspec.json.encode(requests).decode()))
    assert len(expected) > 36
    assert [(a["result"], a["text"]["args"]["won"], a["text"]["args"]["lost"]) for a in answers] == expected
