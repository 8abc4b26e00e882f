"""Digits, strategies, ranks and ages, as people write them."""

import re
import unicodedata
from functools import cache

from msgspec import Struct

from yomiai.core.names import name_key
from yomiai.core.text import LANGUAGES, Refusal, catalogue
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import AGES, COLUMNS, SIDES, TITLES, Side, Title

GAP = r"[\s\-‐‑‒–—―−ー,、:;/・.。|+_'\"“”‘’=()\[\]「」【】]"
NOTHING = {
    "",
    "なし",
    "ナシ",
    "無し",
    "無",
    "特になし",
    "特にありません",
    "ありません",
    "使わない",
    "使用しない",
    "none",
    "nil",
    "nothing",
}
SHOWN = 40  # characters of what was typed, in a message
_DIGITS = re.compile(rf"{GAP}*((?:[0-9]{GAP}*){{{COLUMNS - 1}}}[0-9])(?![0-9])(.*)", re.DOTALL)
_UNSEEN = re.compile("[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\ufe00-\ufe0f\ufeff]")
_KANJI_NUMBERS = "〇一二三四五六七八九"
_SHORT_TITLES = dict(zip(("y", "o", "s", "k", "m", "j", "ms", "sd", "jd", "jk"), TITLES, strict=True))
_SIDE = "東方?|西方?|east|west|e|w"


class RankWish(Struct, frozen=True):
    title: Title
    number: int | None
    side: Side | None

    def allows(self, slot: int) -> bool:
        return self.number in (None, slot // 2 + 1) and self.side in (None, SIDES[slot % 2])


def plain(typed: str) -> str:
    """Makes text half-width and lower case, and drops invisible characters: "ＢＢＱ" becomes "bbq"."""
    return narrow(typed).casefold()


def narrow(typed: str) -> str:
    """Makes text half-width, and drops invisible characters."""
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", typed)).strip()


def whole(typed: str) -> str:
    """Restores 55554 from a spreadsheet's 55554.00 or 5.5554E+04. A rounded 5.56E+04 is left as it is."""
    exponent = re.fullmatch(r"([0-9])[.,]?([0-9]*)e\+0*([0-9])", plain(typed))
    if exponent and len(exponent[2]) >= (places := int(exponent[3])) and not exponent[2][places:].strip("0"):
        return exponent[1] + exponent[2][:places]
    return re.sub(r"(?<=[0-9])[.,]0+$", "", plain(typed))


def bare(typed: str) -> str:
    return re.sub(GAP, "", whole(typed))


def is_nothing(typed: str) -> bool:
    return bare(typed) in NOTHING or plain(typed).strip("()") == "n/a"


def split_entry(typed: str) -> tuple[str, str] | None:
    """Splits text into five digits and the rest. Returns None for 555541, whose 1 may be a slip."""
    found = _DIGITS.fullmatch(typed)
    return (re.sub(GAP, "", found[1]), found[2]) if found else None


def spelled(entry: Entry) -> str:
    return f"{''.join(map(str, entry.digits))} {''.join(sorted(entry.strategies))}".strip()


def entry_line(name: str, entry: Entry, number: int, language: str = "en") -> str:
    """Writes the line that is always read as sure, such as "朝光 11877 ddef (basho 48)"."""
    return f"{name} {spelled(entry)} " + (f"(第{number}場所)" if language == "ja" else f"(basho {number})")


@cache
def _by_word(prefix: str, keys: tuple[str, ...]) -> dict[str, str]:
    return {name_key(catalogue(each)[f"{prefix}.{key}"]): key for key in keys for each in LANGUAGES}


def read_age(typed: str) -> str:
    """Reads an age in either language, such as "古参", and returns its key or "injured"."""
    words = _by_word("sumo.age", (*AGES, "injured")) | {"ケガ": "injured", "けが": "injured"}
    if name_key(typed) not in words:
        raise Refusal("league.bad.age", typed=typed[:SHOWN])
    return words[name_key(typed)]


def read_rank(typed: str) -> RankWish:
    titles = _by_word("sumo.title", TITLES) | _SHORT_TITLES | {"序の口": "jonokuchi"}
    names = "|".join(sorted(titles, key=len, reverse=True))
    number = f"[0-9]{{1,3}}|[{_KANJI_NUMBERS}十百]{{1,5}}|筆頭"
    unaccented = plain(typed).translate(str.maketrans("ōū", "ou", "#"))
    found = re.fullmatch(
        f"({_SIDE})??({names})第?({number})?(?:枚目?)?({_SIDE})?", re.sub(GAP, "", unaccented)
    )
    if found is None or (found[1] and found[4]) or (found[3] and not _number(found[3])):
        raise Refusal("league.bad.rank", typed=typed[:SHOWN])
    side = found[1] or found[4]
    return RankWish(
        next(title for title in TITLES if title == titles[found[2]]),
        _number(found[3]) if found[3] else None,
        SIDES[side[0] in "西w"] if side else None,
    )


def _number(written: str) -> int:
    if written.isascii() or written == "筆頭":
        return int(written.replace("筆頭", "1"))
    total = digit = 0
    for sign in written:
        if sign in _KANJI_NUMBERS:
            digit = 10 * digit + _KANJI_NUMBERS.index(sign)
        else:
            total, digit = total + (digit or 1) * (10 if sign == "十" else 100), 0
    return total + digit
