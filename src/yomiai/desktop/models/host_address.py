"""How guests reach the current table: its addresses, and the QR code of one."""

from collections.abc import Callable

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement, QmlSingleton, QQmlEngine

from yomiai.desktop.models.base import ViewModel
from yomiai.host.network.addresses import Address, join_url
from yomiai.protocol import LOOPBACK

QML_IMPORT_NAME = "Backend"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class HostAddress(ViewModel):
    changed = Signal()

    def __init__(self, engine: QQmlEngine) -> None:
        super().__init__(engine)
        self.offer(list, 0, "")

    def offer(self, find: Callable[[], list[Address]], port: int, code: str) -> None:
        self._find, self._port, self._code = find, port, code
        self._picked: Address | None = None
        self._addresses = find()
        self.changed.emit()

    @property
    def _shown(self) -> Address:
        return (
            self._picked if self._picked in self._addresses else next(iter(self._addresses), Address("", ""))
        )

    @property
    def url(self) -> str:
        return join_url(self._shown.ip, self._port, self._code)

    @Property(str, notify=changed)
    def address(self) -> str:
        return f"{self._shown.ip}:{self._port}" if self._addresses else ""

    @Property(str, notify=changed)
    def adapter(self) -> str:
        return self._shown.adapter

    @Property(bool, notify=changed)
    def hasOthers(self) -> bool:
        return len(self._addresses) > 1

    @Property(bool, notify=changed)
    def offline(self) -> bool:
        return self._shown.ip == LOOPBACK

    @Property(str, notify=changed)
    def qr(self) -> str:
        if not self._addresses:
            return ""
        import segno  # only a family night needs it

        return segno.make(self.url, micro=False).png_data_uri(
            scale=8, border=2, dark="#141A2E", light="#F5EEDC"
        )

    @Slot()
    def another(self) -> None:
        self._picked = self._addresses[(self._addresses.index(self._shown) + 1) % len(self._addresses)]
        self.changed.emit()

    @Slot()
    def refresh(self) -> None:
        """Looks up the addresses again, since Wi-Fi may be switched on after the lobby has opened."""
        if (addresses := self._find()) != self._addresses:
            self._addresses = addresses
            self.changed.emit()
