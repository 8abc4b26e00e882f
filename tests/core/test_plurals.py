"""Singular wordings: Python and the screens' JavaScript pick the same one."""

import re

import msgspec
import pytest
from PySide6.QtQml import QJSEngine

from yomiai.core import text as texts
from yomiai.core.paths import RESOURCES
from yomiai.core.text import LANGUAGES, catalogue, render, text

WORDS = {
    "list.comma": ", ",
    "list.and": " and ",
    "record": "{wins} wins in {bouts} bouts",
    "record#wins": "{wins} win in {bouts} bouts",
    "record#bouts": "{wins} wins in {bouts} bout",
    "record#bouts#wins": "{wins} win in {bouts} bout",
    "record.simple": "Won: {wins}",
    "lead": "{who} lead on day {day}",
    "lead#who": "{who} leads on day {day}",
}


def in_javascript(message, words="words"):
    engine = QJSEngine()
    engine.globalObject().setProperty("Words", engine.importModule(str(RESOURCES / "web/words.mjs")))
    data = msgspec.json.encode([WORDS, message]).decode()
    return engine.evaluate(f"const [words, text] = {data}; Words.render({words}, text, 'AB')").toString()


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (text("record", wins=0, bouts=5), "0 wins in 5 bouts"),
        (text("record", wins=1, bouts=5), "1 win in 5 bouts"),
        (text("record", wins="1", bouts=1), "1 win in 1 bout"),
        (text("record", wins="1.5", bouts=1), "1.5 wins in 1 bout"),
        (text("lead", who=(0,), day=1), "A leads on day 1"),
        (text("lead", who=(1, 0), day=1), "B and A lead on day 1"),
    ],
)
def test_one_of_a_thing_takes_the_singular(qapp, monkeypatch, message, said):
    monkeypatch.setattr(texts, "catalogue", lambda language: WORDS)
    assert render(message, names="AB") == in_javascript(message) == said


def test_a_simple_wording_replaces_the_singular_too(qapp):
    assert in_javascript(text("record", wins=1, bouts=5), "Words.simplified(words)") == "Won: 1"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_singular_belongs_to_a_text_with_that_placeholder(language):
    words = catalogue(language)
    for key, *names in (key.split("#") for key in words if "#" in key):
        placeholders = set(re.findall(r"\{(\w+)\}", words[key]))
        assert names == sorted(names) and set(names) <= placeholders, key
        assert set(re.findall(r"\{(\w+)\}", words["#".join([key, *names])])) <= placeholders, key
