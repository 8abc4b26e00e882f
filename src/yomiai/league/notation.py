"""Digits, strategies, ranks, ages and times, as people write them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from string import ascii_lowercase

from msgspec import Struct

from yomiai.core.names import name_key
from yomiai.core.text import LANGUAGES, Refusal, catalogue
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import AGES, COLUMNS, SIDES, TITLES, Side, Title
from yomiai.league.model import Stamp

GAP = r"[\s\-‐‑‒–—―−ー,、:;/・.。|+_'\"“”‘’=()\[\]「」【】]"
NOTHING = {"", "なし", "ナシ", "無し", "無", "特になし", "none", "nil"}
SHOWN = 40  # characters of what was typed, in a message
_DIGITS = re.compile(rf"{GAP}*((?:[0-9]{GAP}*){{{COLUMNS - 1}}}[0-9])(?![0-9])(.*)", re.DOTALL)
_KANJI_NUMBERS = "〇一二三四五六七八九"
_SHORT_TITLES = dict(zip(("y", "o", "s", "k", "m", "j", "ms", "sd", "jd", "jk"), TITLES, strict=True))
_SIDE = "東方?|西方?|east|west|e|w"
_EXCEL_EPOCH = datetime(1899, 12, 30)
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.][0-9]{2,4}")


class RankWish(Struct, frozen=True):
    title: Title
    number: int | None
    side: Side | None

    def allows(self, slot: int) -> bool:
        return self.number in (None, slot // 2 + 1) and self.side in (None, SIDES[slot % 2])


def plain(typed: str) -> str:
    """Half-width and in lower case, without what can't be seen."""
    seen = "".join(letter for letter in typed if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", seen).casefold().strip()


def whole(typed: str) -> str:
    """A spreadsheet may write 55554 as 55554.00 or 5.5554E+04. A rounded 5.56E+04 is left unread."""
    exponent = re.fullmatch(r"([0-9])[.,]?([0-9]*)e\+0*([0-9])", plain(typed))
    if exponent and len(exponent[2]) >= (places := int(exponent[3])) and not exponent[2][places:].strip("0"):
        return exponent[1] + exponent[2][:places]
    return re.sub(r"(?<=[0-9])[.,]0+$", "", plain(typed))


def bare(typed: str) -> str:
    return re.sub(GAP, "", whole(typed))


def is_nothing(typed: str) -> bool:
    return bare(typed) in NOTHING or plain(typed).strip("()") == "n/a"


def split_entry(typed: str) -> tuple[str, str] | None:
    """Five digits, and what follows them. A sixth that touches them is a slip, not a retirement."""
    found = _DIGITS.fullmatch(typed)
    return (re.sub(GAP, "", found[1]), found[2]) if found else None


def read_entry(digits: str, strategies: str) -> Entry:
    parts = split_entry(whole(digits))
    if parts is None or re.search("[0-9]", parts[1]) or not (is_nothing(parts[1]) or is_nothing(strategies)):
        raise Refusal("league.bad.digits", typed=digits[:SHOWN])
    letters = "".join(lettered(bare(part)) for part in (parts[1], strategies) if not is_nothing(part))
    if not re.fullmatch("[a-z1]*", letters):
        raise Refusal("league.bad.strategies", typed=f"{parts[1]} {strategies}".strip()[:SHOWN])
    return Entry(tuple(map(int, parts[0])), "".join(sorted(letters)))


def lettered(typed: str) -> str:
    """With letters for strategies' Japanese names. An English name could be a row of letters itself."""
    if typed.isascii():
        return typed
    names = {bare(catalogue("ja")[f"sumo.strategy.{letter}"]): letter for letter in ascii_lowercase}
    return re.sub("|".join(sorted(names, key=len, reverse=True)), lambda name: names[name[0]], typed)


def spelled(entry: Entry) -> str:
    return f"{''.join(map(str, entry.digits))} {''.join(sorted(entry.strategies))}".strip()


@cache
def _by_word(prefix: str, keys: tuple[str, ...]) -> dict[str, str]:
    return {name_key(catalogue(each)[f"{prefix}.{key}"]): key for key in keys for each in LANGUAGES}


def read_age(typed: str) -> str:
    """An age, or "injured"."""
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


def date_orders(times: Iterable[str]) -> tuple[bool, bool]:
    """Whether the day comes first: the two ways in which a whole sheet's dates may be read."""
    dates = [found for time in times if (found := _YEAR_LAST.match(plain(time)))]
    day_first, month_first = (any(int(date[part]) > 12 for date in dates) for part in (1, 2))
    return (day_first, day_first) if day_first != month_first else (False, True)


def read_stamp(typed: str, orders: tuple[bool, bool]) -> Stamp:
    from dateutil.parser import parse

    if not (time := plain(typed)):
        return ()
    if re.fullmatch(r"[0-9]{5}([.,][0-9]+)?", time):
        days = timedelta(seconds=round(float(time.replace(",", ".")) * 86400))
        return ((_EXCEL_EPOCH + days).isoformat(),) * 2
    time = re.sub(r"(午[前後])\s*([0-9:]+)", r"\2 \1", re.sub(r"\(.\)|gmt|utc|jst|秒", " ", time))
    time = time.replace("午前", "am").replace("午後", "pm").translate(str.maketrans("年月日時分", "// ::"))
    ambiguous, start = bool(_YEAR_LAST.match(time)), datetime(2000, 1, 1)
    try:
        times = [
            parse(
                time[:60].upper().strip(": "), default=start, ignoretz=True, dayfirst=day_first and ambiguous
            )
            for day_first in orders
        ]
    except (ValueError, OverflowError):
        raise Refusal("league.bad.time", typed=typed[:SHOWN]) from None
    return tuple(each.isoformat() for each in times)
