"""Cleans and checks the names and messages that people type."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain, count

from yomiai.core.text import Refusal

LONGEST_NAME = 20
LONGEST_NOTE = 120
FACES = (
    *("cat", "bear", "rabbit", "frog", "panda", "dog", "pig", "koala"),
    *("monkey", "lion", "mouse", "penguin", "tiger", "sheep", "dragon", "octopus"),
)
# Direction marks would reorder the sentence around a name. Joiners stay: emoji are built with them.
_DIRECTIONAL = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Drawn as nothing, though their categories don't say so.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U00013441\U00013442\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)


def tidy(typed: str) -> str:
    """Cleans typed text into one line with single spaces. Returns "" if none of it would be visible."""
    line = "".join(
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTIONAL
    ).strip()
    return line if name_key(line) else ""


def name_key(name: str) -> str:
    """Returns a key that is equal for names that read the same, such as "Ann", "ann" and "Ａｎｎ"."""
    seen = (c for c in name if unicodedata.category(c)[0] != "Z" and not _is_invisible(c))
    return unicodedata.normalize("NFKC", "".join(seen)).casefold()


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or bool(_BLANK.match(letter))


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("refuse.name_blank")
    if len(name) > LONGEST_NAME:
        raise Refusal("refuse.name_long", most=LONGEST_NAME)
    return name


def checked_face(face: str) -> str:
    if face not in FACES:
        raise Refusal("refuse.face")
    return face


def unused_name(name: str, taken: Collection[str]) -> str:
    """Returns the name, or "Ann 2", "Ann 3" and so on if its `name_key` is in `taken`."""
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(free for free in chain([name], numbered) if name_key(free) not in taken)
