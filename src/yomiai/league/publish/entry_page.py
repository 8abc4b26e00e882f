"""The script and the data of the page on which a master makes an entry."""

import re
from base64 import b64encode
from functools import cache
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from yomiai.core.text import catalogue
from yomiai.games.sumo.rules.entries import stand_in
from yomiai.games.sumo.rules.prompt import prompts_of
from yomiai.games.sumo.rules.state import Entry, Stable
from yomiai.league.model import League
from yomiai.league.notation import entry_line
from yomiai.league.publish.templates import FOLDER
from yomiai.league.wording import Wording

_PREFIX = "league.editor."


@cache
def script() -> str:
    """`entry.mjs` with its imports as data URLs, since a page on the disk may not import files."""

    def embedded(found: re.Match[str]) -> str:
        return f'from "data:text/javascript;base64,{b64encode((FOLDER / found[1]).read_bytes()).decode()}"'

    return re.sub(r'from "(\.[^"]+)"', embedded, (FOLDER / "entry.mjs").read_text(encoding="utf-8"))


def editor_data(league: League, words: Wording) -> dict[str, Any]:
    """Builds the page's data: a prompt as the phone's editor takes it, for all the masters' wrestlers."""
    state, figures = league.state, league.state.figures
    empty_stable = Stable(-1, None, 0)  # its prompt has the rules, and no wrestlers
    rules = prompts_of(replace(state, stables=(empty_stable,)))[0]
    offers = [
        to_builtins(offer) | {"name": words.text(offer.name), "about": words.text(offer.about)}
        for offer in rules.strategies
    ]
    sheets = [
        {
            "serial": own.serial,
            "name": own.name.kanji,
            "sum": figures.total(own.title),
            "points": own.points,
            "factor": figures[f"title.{own.title}.factor"],
            "handicap": figures["injured.change"] if own.injured else 0,
            "start": stand_in(own, figures).digits,
        }
        for own in state.wrestlers
        if league.master_of(own.stable)
    ]
    said = {
        key.removeprefix(_PREFIX): pattern
        for key, pattern in catalogue(words.language).items()
        if key.startswith(_PREFIX)
    }
    purposes = {offer.purpose: words.word(f"sumo.purpose.{offer.purpose}") for offer in rules.strategies}
    return {
        "prompt": to_builtins(rules) | {"strategies": offers, "wrestlers": sheets},
        "tag": entry_line("", Entry(()), league.number, words.language).strip(),
        "words": said,
        "purposes": purposes,
    }
