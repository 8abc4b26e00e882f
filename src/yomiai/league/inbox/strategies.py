"""Reads what was written as an entry's strategies."""

import re
from functools import cache
from typing import NamedTuple

from yomiai.core.text import LANGUAGES, catalogue
from yomiai.games.sumo.rules.strategies import LETTERS, RETIRE
from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.short_words import MEANINGLESS_ALONE, SLANG, WORDS
from yomiai.league.notation import GAP, is_nothing, plain

LONGEST = 5  # four strategies, and retiring
_SHRUGS = ("no", "na", "yes", "same", "tbd", "tba", "idk", "skip", "later", "any")
_SEPARATOR = re.compile(rf"(?:{GAP}|[と&]|\band\b)+")
_COUNTED = re.compile(
    r"(?<![a-z])([a-z]) ?(?:[x×*] ?|[(を])([1-4])(?:\)|[つ個回])?"
    r"|([a-z]) ?([1-4])[つ個回]?|([2-4]) ?[x×] ?([a-z])"
)
_GROUP = re.compile(r"(?<![a-z'’])[a-z]{1,4}(?:[ ,、+・][a-z](?![a-z'’]))*(?![a-z'’])")


class Letters(NamedTuple):
    options: tuple[str, ...]  # each sorted, the likeliest first
    doubt: str = ""  # the kind of question that it raises


@cache
def _names() -> tuple[re.Pattern[str], dict[str, str]]:
    """Matches a strategy's name in either language, alone or beside its letter as a form lists it."""
    letters = {
        plain(catalogue(language)[f"sumo.strategy.{letter}"]): letter
        for language in LANGUAGES
        for letter in LETTERS + RETIRE
    }
    names = "|".join(map(re.escape, sorted(letters, key=len, reverse=True)))
    pattern = rf"(?<![a-z])(?:([a-z1])(?:[:.=)]? ?|[ ]?[-:(] ?))?({names})(?![a-z])(?: ?\(([a-z1])\))?"
    return re.compile(pattern), letters


def lettered(typed: str) -> str:
    """Puts letters for strategies' names: "b:ぶちかまし、突っ張り" becomes " b 、 c "."""
    pattern, letters = _names()

    def letter(found: re.Match[str]) -> str:
        own = letters[found[2]]
        return " ".join(["", *(other for other in (found[1], found[3]) if other not in (None, own)), own, ""])

    return pattern.sub(letter, typed)


def read_letters(typed: str, *, in_cell: bool = False) -> Letters:
    """Reads `plain` text that should be nothing but strategies. A cell has no sign-offs."""
    written = words.POLITE_END.sub("", typed.strip())
    written = re.sub(rf"(?:{words.STRATEGY_LABEL.pattern})(?: ?[は]| is\b| are\b)?", " ", written)
    written = re.sub(r"^[ ,]*(?:with|using) (?=.)", " ", written)
    if is_nothing(written) or re.fullmatch(rf"{GAP}*no{GAP}+", written):
        return Letters(("",))
    spelt = lettered(written)
    tokens = [token for token in _SEPARATOR.split(spelt) if token]
    joined = "".join(tokens)
    if re.fullmatch("[a-z1]+", joined) and all(len(token) <= LONGEST + 1 for token in tokens):
        is_counted = RETIRE in joined and (len(joined) > 1 or "(1)" in written)
        if is_counted and not in_cell and not words.RETIREMENT.search(written):
            return Letters(_sorted(_counted(spelt), joined.replace(RETIRE, ""), joined), "retire")
        if in_cell:
            return Letters(_sorted("", joined), "word") if joined in _SHRUGS else Letters(_sorted(joined))
        if written.strip() == "grip":
            return Letters(_sorted(joined, "grip"), "word")
        is_listed = len(tokens) > 1 and all(len(token) == 1 for token in tokens)
        is_labelled = len(tokens) == 1 and words.STRATEGY_LABEL.search(typed) and joined not in _SHRUGS
        if is_listed or is_labelled or joined in MEANINGLESS_ALONE:
            return Letters(_sorted(joined))
        if any(token in WORDS or len(token) > LONGEST for token in tokens):
            rest = "".join(token for token in tokens if token not in WORDS and len(token) <= LONGEST)
            is_aside = rest or any(token in SLANG for token in tokens)
            return Letters(_sorted(rest, joined) if is_aside else _sorted(joined, ""), "word")
        return Letters(_sorted(joined))
    if _COUNTED.search(spelt) and re.fullmatch("[a-z]+", counted := _counted(spelt)):
        return Letters(_sorted(counted), "count")
    return Letters(_sorted(*guesses(written), ""), "extra")


def guesses(remark: str) -> list[str]:
    """Picks possible strategies out of a sentence, likeliest first: "ffじゃなくてee" gives ee, then ff."""
    is_english = len(re.findall("[a-z]{2,}", remark)) > 1 and remark.isascii()
    unworded = re.sub("[a-z]{2,}", lambda word: ";" if word[0] in WORDS else word[0], remark)
    groups = [re.sub("[^a-z]", "", group) for group in _GROUP.findall(_COUNTED.sub(_repeated, unworded))]
    found = [group for group in groups if _may_be_letters(group, is_english=is_english)]
    if (spelt := lettered(remark)) != remark:
        named = [
            letter for letter in re.findall("(?<= )[a-z](?= )", spelt) if letter not in "ai" or not is_english
        ]
        found += ["".join(named)] if named else []
    found = found if corrects_forward(remark) else found[::-1]
    return [each + RETIRE for each in found or [""]] + found if words.RETIREMENT.search(remark) else found


def corrects_forward(remark: str) -> bool:
    """Whether what is meant comes first, as in "ee, not ff"."""
    return bool(
        re.search(r"instead of|rather than|\((?:last|先場所|前回)|\w,? \(?(?:not|was)\b(?!.*\bbut\b)", remark)
    )


def _may_be_letters(group: str, *, is_english: bool) -> bool:
    if group in WORDS or (is_english and group in ("a", "i")):
        return False
    return not is_english or list(group) == sorted(group) or not re.search("[aeiouy]", group)


def _repeated(found: re.Match[str]) -> str:
    return (found[1] or found[3] or found[6]) * int(found[2] or found[4] or found[5])


def _counted(spelt: str) -> str:
    return _SEPARATOR.sub("", _COUNTED.sub(_repeated, spelt))


def _sorted(*options: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys("".join(sorted(option)) for option in options))
