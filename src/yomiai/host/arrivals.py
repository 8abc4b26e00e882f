"""Tracks devices that fetched the phone page but opened no socket, which points to a network fault."""

SOCKET_SECONDS = 10  # a page that works has its socket long before this
FORGET_SECONDS = 120
MOST_WAITING = 200


class Arrivals:
    def __init__(self) -> None:
        self.reached = False  # something has got through from the network
        self._waiting: dict[str, tuple[float, float]] = {}  # by address: its first and latest fetch
        self._old: tuple[str, float] | None = None  # the latest browser that was too old, and when

    def fetched(self, address: str, now: float) -> None:
        self.reached = True
        self._waiting = {a: seen for a, seen in self._waiting.items() if now - seen[1] < FORGET_SECONDS}
        if address in self._waiting or len(self._waiting) < MOST_WAITING:
            self._waiting[address] = (self._waiting.get(address, (now,))[0], now)

    def connected(self, address: str) -> None:
        self.reached = True
        self._waiting.pop(address, None)
        if self._old and self._old[0] == address:
            self._old = None

    def too_old(self, address: str, now: float) -> None:
        """Note that this device's browser can't run the page, so its missing socket is no network fault."""
        self._waiting.pop(address, None)
        self._old = (address, now)

    def has_old_browser(self, now: float) -> bool:
        return self._old is not None and now - self._old[1] < FORGET_SECONDS

    def stuck(self, now: float) -> bool:
        return any(
            now - first > SOCKET_SECONDS and now - latest < FORGET_SECONDS
            for first, latest in list(self._waiting.values())
        )
