"""The inbox as the organiser's window shows it: every line with its mark, and the open questions by kind."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct

from yomiai.league.inbox.resolve import LONGEST_QUOTE, Item, item_id, resolve
from yomiai.league.inbox.times import shown
from yomiai.league.model import League

_MARKS = ("held", "answered", "sure")  # a line with several items shows the first of these that any has


class LineView(Struct, frozen=True):
    id: str  # by which it can be answered, even if it was skipped
    number: int  # in its source
    text: str
    mark: Literal["sure", "held", "answered", "skipped"]
    items: tuple[str, ...]


class PostView(Struct, frozen=True):
    author: str
    time: str
    source: str
    kind: str  # a Submission's
    number: int  # on its board, or 0
    lines: tuple[LineView, ...]


class Group(Struct, frozen=True):
    """Open questions of one kind, which can be answered at once."""

    kind: str
    ids: tuple[str, ...]
    takeable: bool  # some have a reading that changes an entry


class InboxView(Struct, frozen=True):
    posts: tuple[PostView, ...]
    items: tuple[Item, ...]
    groups: tuple[Group, ...]


def inbox_view(league: League) -> InboxView:
    resolution = resolve(league)
    on_line: dict[tuple[int, int], list[Item]] = defaultdict(list)
    for item in resolution.items:
        for line in item.lines:
            on_line[item.submission, line].append(item)
    posts = []
    for index, own in enumerate(league.inbox.submissions):
        flags, lines = dict(own.flags), []
        for line, typed in enumerate(own.text.split("\n")):
            items = sorted(on_line.get((index, line), ()), key=lambda item: _MARKS.index(item.mark))
            if items or (typed.strip() and flags.get(line) != "known"):
                key, mark = (items[0].id, items[0].mark) if items else (item_id(index, line), None)
                ids = tuple(item.id for item in items)
                lines.append(LineView(key, own.line + line, typed[:LONGEST_QUOTE], mark or "skipped", ids))
        posts.append(PostView(own.author, shown(own.time), own.source, own.kind, own.number, tuple(lines)))
    return InboxView(tuple(posts), resolution.items, _groups(resolution.questions))


def _groups(questions: list[Item]) -> tuple[Group, ...]:
    """Groups questions by kind. Small talk comes last, and then those that a later entry has overtaken."""
    kinds: dict[str, list[Item]] = defaultdict(list)
    for question in sorted(questions, key=lambda item: (item.is_overtaken, item.kind == "chat")):
        kinds["overtaken" if question.is_overtaken else question.kind].append(question)
    return tuple(
        Group(kind, tuple(item.id for item in items), kind != "overtaken" and any(i.likeliest for i in items))
        for kind, items in kinds.items()
    )
