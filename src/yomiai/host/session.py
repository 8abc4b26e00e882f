"""One client's connection, as the host sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from yomiai.core.text import Text


@dataclass(eq=False)
class Session:
    """One connection. Nothing is queued: `wake` says that there is news, and `Room.news` gives it."""

    wake: Callable[[], None]
    owner: bool = False  # the desktop that the table runs on
    address: str = ""
    greeted: bool = False
    people: list[int] = field(default_factory=list)
    claiming: int | None = None  # the person whose seat it asks for
    claim: int = 0  # a new number for each claim, so that an approval can't apply to a later one
    claim_allowed: bool = False  # it has its yes, and waits only for a hand of cards to end
    notice: Text | None = None
    notice_id: int = 0
    patches: bool = False
    sent: dict[str, bytes] = field(default_factory=dict)  # by section

    def notify(self, notice: Text) -> None:
        self.notice, self.notice_id = notice, self.notice_id + 1
