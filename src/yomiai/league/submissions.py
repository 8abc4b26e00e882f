"""What a basho's inbox keeps: every post and row as it arrived, and the organiser's answers.

Neither is ever changed. `inbox.resolve` works out the entries and the open questions from them.
"""

from typing import Literal

from msgspec import Struct

from yomiai.games.sumo.rules.state import Entry

Kind = Literal[
    "post",  # with a heading that gave its author, time or number
    "text",  # lines with no heading, which may be by many people
    "row",
    "hand",  # typed by the organiser
    "carried",  # read by a release that kept no posts
]
Flag = Literal[
    "known",  # it had been read before, and is here only as context
    "repeat",  # undated, and the same as a line of an earlier basho
    "old",  # probably last basho's, in a league from a release that didn't note when that ended
    "again",  # undated and read before, but another entry had replaced it since
]


class Time(Struct, frozen=True, array_like=True):
    """When something was sent. Instants are seconds since 1970."""

    written: str  # the sender's date and clock, such as "2027-01-09 21:04", which identify a post
    at: int
    other: int  # with day and month exchanged, if the date can be read both ways; otherwise `at`
    span: int = 1  # seconds of doubt: 86400 for a date with no clock
    relative: bool = False  # worked out from words such as "Yesterday"


class Cells(Struct, frozen=True, array_like=True):
    """One wrestler's part of a row."""

    wrestler: str
    digits: str
    strategies: str = ""
    flaw: str = ""  # why the cells can't be trusted, worded by `league.flaw.FLAW`
    detail: str = ""  # the heading or the value concerned


class Submission(Struct, frozen=True, omit_defaults=True):
    """One post or row."""

    kind: Kind
    text: str
    author: str = ""
    time: Time | None = None
    source: str = ""  # the file's name
    line: int = 1  # where `text` begins in its source
    number: int = 0  # the post's, on a board
    poster: str = ""  # a board's ID or an app's handle
    cells: tuple[Cells, ...] = ()
    master: str = ""  # from a row's own column
    notes: tuple[tuple[str, str], ...] = ()  # a row's other cells that speak of entries, with their headings
    basho: int = 0  # the number on the form that a row came on
    flags: tuple[tuple[int, Flag], ...] = ()  # by the index of a line of `text`


class Ruling(Struct, frozen=True, array_like=True):
    serial: int
    entry: Entry | None  # None withdraws his entry


class Answer(Struct, frozen=True, array_like=True):
    """What the organiser says that a line means. A later answer about the same line replaces it."""

    item: str  # "12.3" is the third line of the twelfth submission
    rulings: tuple[Ruling, ...] | None  # empty changes nothing, and None takes the answer back


class Inbox(Struct, frozen=True, omit_defaults=True):
    submissions: tuple[Submission, ...] = ()
    answers: tuple[Answer, ...] = ()
    opened: int | None = None  # when the last basho ended
    deadline: str = ""  # in ISO 8601, with its offset
