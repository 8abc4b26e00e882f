"""Ring names (shikona) and stables' names, ours and the players' own, and the look that goes with each."""

import re
import tomllib
import unicodedata
import zlib
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import count
from random import Random

from msgspec import Struct

from yomiai.core.names import name_key, tidy
from yomiai.core.paths import RESOURCES

LOOKS = 1200  # resources/web/games/sumo/looks.mjs draws each
_KANA = re.compile("[ぁ-ゖァ-ヶー ]+")


class Name(Struct, frozen=True):
    kanji: str  # as it is written, in any script
    romaji: str  # for a reader of English
    kana: str = ""  # for a reader of Japanese, if it is known


def look_of(written: str) -> int:
    """Derives a newcomer's look from his name. He keeps it even if he is renamed."""
    return zlib.crc32(written.encode()) % LOOKS


def typed_name(typed: str, reading: str = "") -> Name | None:
    """Makes a name from what a player typed, or None if it is blank. The reading may be kana or Latin."""
    written, reading = tidy(typed), tidy(unicodedata.normalize("NFKC", reading))
    if not written:
        return None
    if not _KANA.fullmatch(spoken := reading or written):
        return Name(written, written if written.isascii() else spoken)
    import jaconv

    kana: str = jaconv.kata2hira(spoken)
    latin = jaconv.kana2alphabet(kana).replace("-", "").title()
    return Name(written, written if written.isascii() else latin or written, kana)


def spellings(names: Iterable[Name]) -> set[str]:
    return {name_key(spelling) for name in names for spelling in (name.kanji, name.romaji)}


def distinct(name: Name, taken: Collection[str]) -> Name:
    """Returns the name, with a number after it if it is spelt like one that is taken."""
    numbered = (
        Name(f"{name.kanji} {n}", f"{name.romaji} {n}", name.kana) if n > 1 else name for n in count(1)
    )
    return next(free for free in numbered if spellings([free]).isdisjoint(taken))


@cache
def _parts() -> dict[str, tuple[Name, ...]]:
    tables = tomllib.loads((RESOURCES / "sumo" / "names.toml").read_text(encoding="utf-8"))
    return {kind: tuple(Name(k, *read) for k, read in table.items()) for kind, table in tables.items()}


def stable_names() -> tuple[Name, ...]:
    return _parts()["stables"]


def _joined(head: Name, tail: Name) -> Name:
    return Name(head.kanji + tail.kanji, head.romaji + tail.romaji, head.kana + tail.kana)


@cache
def known_readings() -> dict[str, str]:
    """Returns the kana of every name that the game can generate, by its kanji."""
    made = (_joined(head, tail) for head in _parts()["heads"] for tail in _parts()["tails"])
    return {name.kanji: name.kana for name in (*made, *stable_names())}


def fresh_names(taken: Iterable[Name], random: Random) -> Iterator[Name]:
    """Generates names that differ from each other and from those taken, in both scripts."""
    used = {spelling.casefold() for name in taken for spelling in (name.kanji, name.romaji)}
    while True:
        head, tail = random.choice(_parts()["heads"]), random.choice(_parts()["tails"])
        name = _joined(head, tail)
        if head.kanji not in tail.kanji and used.isdisjoint((name.kanji, name.romaji.casefold())):
            used |= {name.kanji, name.romaji.casefold()}
            yield name
