"""Dates and times, as boards, chat apps and forms write them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from itertools import pairwise

from msgspec.structs import replace

from yomiai.league.notation import plain
from yomiai.league.submissions import Time

MINUTE, HOUR, DAY = 60, 3600, 86400
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_ZONES = {"z": 0, "utc": 0, "gmt": 0, "jst": 9, "kst": 9, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3}
_ZONES |= {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_MONTH = rf"\b(?:{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_WEEKDAY = r"(?:\b(?:mon|tue|wed|thu|fri|sat|sun)(?:day|sday|nesday|rsday|urday)?\b|[日月火水木金土]曜日?)"
_IN_BRACKETS = r"\((?:[日月火水木金土]|[a-z]{3})\.?\)"
_DATE = (
    rf"(?:{_WEEKDAY},? ?)?(?<![0-9])(?:"
    r"(?P<ymd>[0-9]{4} ?[-/.年] ?[0-9]{1,2} ?[-/.月] ?[0-9]{1,2}(?![0-9])日?"
    rf"|[0-9]{{2}}/[0-9]{{2}}/[0-9]{{2}}(?= ?{_IN_BRACKETS}))"
    r"|(?P<either>[0-9]{1,2}[-/.][0-9]{1,2}[-/.](?:20)?[0-9]{2}(?![0-9]))"
    rf"|(?P<worded>(?:{_MONTH} [0-9]{{1,2}}(?![0-9:])(?:st|nd|rd|th)?"
    rf"|[0-9]{{1,2}}(?:st|nd|rd|th)?[- ]{_MONTH})"
    r"(?:,?[- ]20[0-9]{2}(?![0-9]))?)"
    rf"|(?P<md>[0-9]{{1,2}}月 ?[0-9]{{1,2}}日"
    rf"|[0-9]{{1,2}}/[0-9]{{1,2}}(?= ?{_IN_BRACKETS}| [0-9]{{1,2}}[:時]))"
    rf"|(?P<near>today|yesterday|今日|昨日))(?: ?{_IN_BRACKETS}| {_WEEKDAY})?"
)
_CLOCK = (
    r"(?P<half>午前|午後)? ?(?<![0-9])(?P<hour>[0-9]{1,2})(?::(?=[0-9]{2})|時(?!間))"
    r"(?P<minute>[0-9]{1,2})?分?"
    r"(?::?(?P<second>[0-9]{2})秒?(?:\.[0-9]{1,6})?)?(?![0-9])(?: ?(?P<meridiem>[ap]\.?m\b\.?|午前|午後))?"
    rf"(?: ?(?:gmt|utc)?(?P<offset>[-+][0-9]{{1,2}}(?::?[0-9]{{2}})?)(?![0-9])"
    rf"| ?(?P<zone>{'|'.join(_ZONES)})\b)?"
)
CLOCK = re.compile(_CLOCK, re.IGNORECASE)
DATE = re.compile(_DATE, re.IGNORECASE)
STAMP = re.compile(rf"{_DATE}(?:(?:,? at |[ ,t]{{0,2}}){_CLOCK})?", re.IGNORECASE)
AGO = re.compile(
    r"([0-9]{1,2}) ?(s|m|h|d|秒|分|時間|日|(?:second|minute|hour|day)s?)(?:前| ago)?", re.IGNORECASE
)
_SECONDS_IN = {"s": 1, "秒": 1, "m": MINUTE, "分": MINUTE, "h": HOUR, "時": HOUR, "d": DAY, "日": DAY}
_EXCEL_EPOCH = datetime(1899, 12, 30)


def read_time(typed: str, now: float) -> Time | None:
    """Reads text that is nothing but a time, such as "2027/01/09(土) 21:04", "Yesterday at 9:04 PM" or "2h".

    A time with no zone is taken to be in this computer's. Returns None if it isn't a time.
    """
    written = " ".join(plain(typed[:100]).split())
    if re.fullmatch(r"[3-9][0-9]{4}([.,][0-9]+)?", written):  # a spreadsheet's count of days
        seconds = round(float(written.replace(",", ".")) * DAY)
        written = str(_EXCEL_EPOCH + timedelta(seconds=seconds))
    if ago := AGO.fullmatch(written):
        unit = _SECONDS_IN[ago[2][0]]
        at = int(now) - (int(ago[1]) + 1) * unit
        return Time("", at, at, unit, relative=True)
    if not (found := STAMP.fullmatch(written)):
        return None
    with suppress(ValueError, OverflowError, OSError):
        days, (clock, span, zone) = _days(found, datetime.fromtimestamp(now).date()), _clock(found)
        walls = [datetime(day.year, day.month, day.day, tzinfo=zone) + clock for day in days]
        instants = [int(wall.timestamp()) for wall in walls]
        wall = walls[0].strftime("%Y-%m-%d %H:%M" if found["hour"] else "%Y-%m-%d")
        return Time(wall, instants[0], instants[-1], span, relative=bool(found["near"]))
    return None


def _days(found: re.Match[str], today: date) -> list[date]:
    """The one or two days that it can mean, month first."""
    if near := found["near"]:
        return [today - timedelta(days=near in ("yesterday", "昨日"))]
    written = found["ymd"] or found["either"] or found["worded"] or found["md"]
    numbers = [int(number) for number in re.findall("[0-9]+", written)]
    if found["ymd"]:
        return [date(numbers[0] + 2000 * (numbers[0] < 100), numbers[1], numbers[2])]
    if found["worded"]:
        numbers.insert(0, next(n for n, month in enumerate(_MONTHS, 1) if month in written))
    month, day, *year = numbers
    if not year:  # take the nearest year, counting future days three times as far away as past ones
        return [min(_valid([(today.year + n, month, day) for n in (-1, 0, 1)]), key=lambda d: _far(d, today))]
    orders = [(month, day), (day, month)] if found["either"] else [(month, day)]
    return _valid([(year[0] + 2000 * (year[0] < 100), *order) for order in orders])


def _far(day: date, today: date) -> int:
    return max(3 * (day - today).days, (today - day).days)


def _valid(candidates: Sequence[tuple[int, int, int]]) -> list[date]:
    days = []
    for candidate in candidates:
        with suppress(ValueError):
            days.append(date(*candidate))
    if not days:
        raise ValueError("no such day")
    return days


def _clock(found: re.Match[str]) -> tuple[timedelta, int, timezone | None]:
    """The time of day, how precise it is, and its zone."""
    if not found["hour"]:
        return timedelta(), DAY, None
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if hour > 29 or minute > 59 or second > 60:  # Japanese clocks run on past midnight
        raise ValueError("no such time")
    if half := found["half"] or found["meridiem"]:
        hour = hour % 12 + 12 * half.startswith(("p", "午後"))
    zone = timezone(timedelta(hours=_ZONES[found["zone"]])) if found["zone"] else None
    if offset := found["offset"]:
        digits = offset[1:].replace(":", "")
        hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
        zone = timezone(timedelta(hours=hours, minutes=minutes) * (-1 if offset[0] == "-" else 1))
    return timedelta(hours=hour, minutes=minute, seconds=second), 1 if found["second"] else MINUTE, zone


def read_times(written: Sequence[str], now: float, *, in_order: bool = False) -> list[Time | None]:
    """Reads one source's times, and settles whether its dates put the day or the month first, if it can.

    One date such as 31/1/2027 settles it. So does a reading that lies in the future, or, where the source is
    `in_order`, one that jumps back and forth.
    """
    times = [read_time(each, now) for each in written]
    newest = max((min(time.at, time.other) for time in times if time and not time.relative), default=now)
    if newest > now + DAY:  # this computer's clock is behind, and "yesterday" is still after any date
        times = [
            read_time(each, newest + 2 * DAY) if time and time.relative else time
            for each, time in zip(written, times, strict=True)
        ]
    known = [time for time in times if time]
    if all(time.at == time.other for time in known):
        return times
    dates = [found["either"] for each in written if (found := DATE.search(plain(each))) and found["either"]]
    numbers = [re.findall("[0-9]+", each) for each in dates]
    readings = [time.at for time in known], [time.other for time in known]
    for fits in (
        [all(int(each[month]) <= 12 for each in numbers) for month in (0, 1)],
        [max(reading) <= now + DAY for reading in readings],
        [in_order and _is_monotonic(reading) for reading in readings],
    ):
        if fits[0] != fits[1]:
            return [
                time and replace(time, at=(at := time.other if fits[1] else time.at), other=at)
                for time in times
            ]
    return times


def _is_monotonic(instants: Sequence[int]) -> bool:
    return len({a < b for a, b in pairwise(instants) if a != b}) < 2


def shown(time: Time | None) -> str:
    """Formats a time in this computer's zone. An ambiguous date shows both readings."""
    if time is None:
        return ""
    form = "%Y-%m-%d" if time.span >= DAY else "%Y-%m-%d %H:%M"
    return " / ".join(datetime.fromtimestamp(at).strftime(form) for at in sorted({time.at, time.other}))
