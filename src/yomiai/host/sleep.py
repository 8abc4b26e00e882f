"""Notices that the host's computer has been asleep."""

from collections.abc import Callable

SLEEP_SECONDS = 5  # a host looks at the clock every second, so a longer gap was a sleep


class SleepDetector:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.last_look = clock()

    def look(self) -> tuple[float, float | None]:
        """Returns the time, and when the computer fell asleep if it has slept since the last look."""
        last, self.last_look = self.last_look, self._clock()
        return self.last_look, last if self.last_look - last > SLEEP_SECONDS else None
