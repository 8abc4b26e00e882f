"""Rations what a client may repeat: its messages, and its guesses at the room code."""

from dataclasses import dataclass, field
from math import ceil

from yomiai.core.text import Refusal

GUESS_BURST = 5
SECONDS_A_GUESS = 10


@dataclass
class TokenBucket:
    """Allows `burst` events at once, and then `per_second`."""

    burst: float
    per_second: float
    used: float = 0
    updated: float = 0

    def wait(self, now: float) -> float:
        """Seconds until one more is allowed."""
        self.used = max(0, self.used - (now - self.updated) * self.per_second)
        self.updated = now
        return max(0, (self.used + 1 - self.burst) / self.per_second)

    def spend(self, now: float) -> bool:
        allowed = not self.wait(now)
        self.used += allowed
        return allowed


@dataclass
class Guesses:
    """Wrong room codes, by the address that they came from."""

    _by_address: dict[str, TokenBucket] = field(default_factory=dict)

    def check(self, address: str, now: float) -> None:
        """Refuses an address that has guessed too often, even if its next guess would be right."""
        if address in self._by_address and (wait := self._by_address[address].wait(now)):
            raise Refusal("refuse.guesses", seconds=ceil(wait))

    def count(self, address: str, now: float) -> None:
        forgiven = now - GUESS_BURST * SECONDS_A_GUESS
        self._by_address = {key: kept for key, kept in self._by_address.items() if kept.updated > forgiven}
        self._by_address.setdefault(
            address, TokenBucket(GUESS_BURST, 1 / SECONDS_A_GUESS, updated=now)
        ).used += 1
