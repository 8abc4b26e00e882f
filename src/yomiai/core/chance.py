"""Random numbers that depend only on seed, step and purpose, so a resumed step draws the same ones."""

import hashlib
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Chance:
    seed: int
    step: int

    def derive(self, purpose: str) -> int:
        """Returns a seed for one purpose. A bot may have it: the match's seed can't be worked out from it."""
        digest = hashlib.sha256(f"{self.seed}/{self.step}/{purpose}".encode()).digest()
        return int.from_bytes(digest[:8], "big")

    def of(self, purpose: str) -> Random:
        return Random(self.derive(purpose))
