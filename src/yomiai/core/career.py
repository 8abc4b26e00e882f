"""A game's long form: a record that each finished match advances, exactly once."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from yomiai.core.chance import Chance
from yomiai.core.options import Settings
from yomiai.core.text import Text

Record = TypeVar("Record")
State = TypeVar("State")


class Careers(Protocol[Record, State]):
    """Pure, like the rules. A record is frozen, survives JSON, holds no secret, and doesn't grow without end.

    The people who come back to a career are its *members*, numbered from 0 as they are admitted.
    """

    record_type: type[Record]
    version: int  # of the record's shape

    def upgrade(self, record: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        """An earlier version's record, as JSON, in today's shape."""

    def create(self, chance: Chance) -> Record: ...

    def admit(self, record: Record, member: int) -> Record:
        """Make room for the next member, or raise a Refusal."""

    def begin(
        self,
        record: Record,
        settings: Settings,
        members: tuple[int, ...],
        given_up: frozenset[int] = frozenset(),
    ) -> State:
        """The next match. Its first seats are these members'. Bots play for those in `given_up`."""

    def advance(self, record: Record, state: State, chance: Chance) -> Record:
        """Take in the final state of the match that `begin` started."""

    def occasion(self, state: State) -> Text | None:
        """Names a career's match, such as "Year 1, Summer basho". None for a match that isn't a career's."""

    def overview(self, record: Record) -> Any:
        """What screens show of it."""

    def amend(self, record: Record, figures: bytes) -> Record:
        """Take in the organiser's file of figures, or raise a Refusal that names the key and the cause."""

    def figures(self, record: Record) -> bytes:
        """That file as it now stands, to be edited."""

    def verify(self, record: Record, members: int, played: int) -> None:
        """Raise a ValueError unless it can be played on. Playing on must never make it fail."""


AnyCareers = Careers[Any, Any]
