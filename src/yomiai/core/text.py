"""Words travel as catalogue keys with arguments, so that each screen reads them in its own language."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct

from yomiai.core.paths import RESOURCES

LANGUAGES = ("en", "ja")


class Text(Struct, frozen=True, omit_defaults=True):
    """A catalogue key with its arguments, to be put into words by the screen that shows it.

    An argument is a literal, another text, or a tuple of seats, which is shown as their names.
    """

    key: str
    args: dict[str, "str | int | Text | tuple[int, ...]"] = {}


Argument = str | int | Text | tuple[int, ...]


def text(key: str, /, **args: Argument) -> Text:
    return Text(key, args)


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language's words, from one file for each game and each kind of screen."""
    files = sorted((RESOURCES / "i18n" / language).glob("*.json"))
    return {key: words for file in files for key, words in json.loads(file.read_bytes()).items()}


def isolated(words: str) -> str:
    """Wraps right-to-left text in isolate marks, so that such a name can't reorder its sentence."""
    leftward = not words.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in words)
    return f"\u2068{words}\u2069" if leftward else words


def _wording(words: Mapping[str, str], message: Text) -> str:
    """Picks the singular of a text where the language has one.

    Beside `"record": "{wins} wins"`, English has `"record#wins": "{wins} win"`, used when `wins` is 1 or a
    list of one seat. `record#losses#wins`, with the names in alphabetical order, is used when both are.
    """
    key = message.key
    ones = sorted(
        name
        for name, value in message.args.items()
        if (len(value) == 1 if isinstance(value, tuple) else value in (1, "1")) and f"{key}#{name}" in words
    )
    both = "#".join([key, *ones])
    return words[both if both in words or not ones else f"{key}#{ones[0]}"]


def render(message: Text, language: str = "en", names: Sequence[str] = ()) -> str:
    words = catalogue(language)

    def spell(value: Argument) -> str:
        if isinstance(value, Text):
            return render(value, language, names)
        if isinstance(value, tuple):
            *others, last = (isolated(names[seat]) for seat in value)
            return words["list.comma"].join(others) + words["list.and"] + last if others else last
        return isolated(str(value))

    return _wording(words, message).format_map({name: spell(value) for name, value in message.args.items()})


class Refusal(Exception):
    """A request that can't be met. Nothing has changed, and `reason` says why in the user's words."""

    def __init__(self, key: str, /, **args: Argument) -> None:
        super().__init__(key)
        self.reason = Text(key, args)

    def __str__(self) -> str:
        return render(self.reason)
