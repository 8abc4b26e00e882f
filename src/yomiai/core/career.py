"""What a game supplies to offer careers: a long record that each finished match advances exactly once."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from yomiai.core.chance import Chance
from yomiai.core.options import Settings
from yomiai.core.text import Text

Record = TypeVar("Record")
State = TypeVar("State")


class Careers(Protocol[Record, State]):
    """A game's career rules. Like its match rules, they are pure functions.

    A record is frozen, survives JSON, holds no secret, and doesn't grow without end. The people who come back
    to a career are its *members*, numbered from 0 as they are admitted.
    """

    record_type: type[Record]
    version: int  # of the record's shape

    def upgrade(self, record: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        """Converts the JSON of a record from an earlier `version` to today's shape."""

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
        """Returns the opening state of the next match, with `members` in its first seats.

        Bots play for the members in `given_up`.
        """

    def advance(self, record: Record, state: State, chance: Chance) -> Record:
        """Returns the record after the match that `begin` started, given that match's final state."""

    def occasion(self, state: State) -> Text | None:
        """Names a career's match, such as "Year 1, Summer basho". None for a match that isn't a career's."""

    def overview(self, record: Record) -> Any:
        """Returns the summary of the record that screens show."""

    def amend(self, record: Record, figures: bytes) -> Record:
        """Applies the organiser's file of figures, or raises a Refusal that names the key and the cause."""

    def figures(self, record: Record) -> bytes:
        """Returns the career's present figures as a file to edit and pass to `amend`."""

    def verify(self, record: Record, members: int, played: int) -> None:
        """Raises a ValueError if the record can't be played on. Every record reached by play must pass."""


AnyCareers = Careers[Any, Any]
