"""What every connection does with the host's messages, whatever carries them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, Literal

import msgspec

from yomiai.core.patches import patched
from yomiai.core.text import Text
from yomiai.protocol.replies import SECTIONS

Status = Literal["connecting", "connected", "reconnecting", "closed"]


class Connection(ABC):
    def __init__(self) -> None:
        self.sections: dict[str, Any] = dict.fromkeys(SECTIONS)
        self.status: Status = "connecting"
        self.on_change: Callable[[], None] = lambda: None
        self.on_reply: Callable[[int | None, Text | None], None] = lambda request, refusal: None
        self._ids = count(1)
        self._offset = 0.0

    def send(self, request: Mapping[str, Any]) -> int:
        """Sends a request, and returns its id. `on_reply` gets that id later, never during this call."""
        number = next(self._ids)
        self._transmit(number, msgspec.json.encode({**request, "id": number}))
        return number

    def host_time(self) -> float:
        return time.monotonic() + self._offset

    @abstractmethod
    def _transmit(self, number: int, raw: bytes) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    def _check(self, sections: Mapping[str, Any]) -> None:  # noqa: B027
        """Raises if patches have made sections that a screen can't draw."""

    def _receive(self, raw: bytes | str) -> dict[str, Any]:
        message = msgspec.json.decode(raw, type=dict[str, Any])
        if "now" in message:
            self._offset = message["now"] - time.monotonic()
        if message["type"] == "state":
            whole = {name: message[name] for name in SECTIONS if name in message}
            patches = message.get("patch", {})
            mended = {
                name: patched(self.sections[name], patches[name]) for name in SECTIONS if name in patches
            }
            self._check(mended)
            self.sections = self.sections | whole | mended
            self.status = "connected"
            self.on_change()
        elif message["type"] in ("ok", "refused"):
            self.on_reply(message["id"], msgspec.convert(message.get("reason"), Text | None))
        return message
