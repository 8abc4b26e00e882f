"""Brief news for every screen: reactions, a latecomer, right predictions. None of it is saved."""

from collections import defaultdict, deque
from itertools import count
from typing import Any

from yomiai.core.text import Refusal
from yomiai.host.rate_limits import TokenBucket
from yomiai.protocol.replies import FeedItem
from yomiai.table.model import Table

KEPT = 8  # of reactions, and as many of the rest
OWN_BURST, OWN_A_SECOND = 3, 1
# The limit for the whole table: more reactions couldn't be seen, and each goes to every screen.
ALL_BURST, ALL_A_SECOND = 8, 4


class Feed:
    def __init__(self) -> None:
        self._reactions: deque[FeedItem] = deque(maxlen=KEPT)
        self._news: deque[FeedItem] = deque(maxlen=KEPT)
        self._ids = count(1)
        self._all = TokenBucket(ALL_BURST, ALL_A_SECOND)
        self._own: dict[int, TokenBucket] = defaultdict(lambda: TokenBucket(OWN_BURST, OWN_A_SECOND))

    @property
    def items(self) -> list[FeedItem]:
        return sorted((*self._reactions, *self._news), key=lambda item: item.id)

    def react(self, table: Table, person: int, reaction: str, now: float) -> bool:
        """Adds a reaction, and returns whether it will be shown. Those over the rate limit are dropped."""
        if not table.setup.reactions:
            raise Refusal("refuse.no_reactions")
        if shown := self._own[person].spend(now) and self._all.spend(now):
            self._reactions.append(FeedItem(next(self._ids), now, "reaction", (person,), reaction))
        return shown

    def follow(self, before: Table, after: Table, now: float) -> None:
        def note(kind: Any, people: list[int]) -> None:
            if people:
                self._news.append(FeedItem(next(self._ids), now, kind, tuple(people)))

        if after.playing and after.people is not before.people:
            note("joined", [person.id for person in after.humans if person.id not in before.people])
        if after.calls is not before.calls:
            note("right", [person for person, right in after.calls.items() if right])
            note("wrong", [person for person, right in after.calls.items() if not right])
        was, reveal = before.playing, after.playing and after.playing.reveal
        if was and was.step and reveal and reveal.step.before is was.record.state:
            note(
                "timeout", [was.seats[seat] for seat in sorted(was.step.awaited - reveal.step.choices.keys())]
            )
