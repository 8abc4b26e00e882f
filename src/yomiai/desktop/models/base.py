"""What every view model needs to reach QML.

Most values cross as typed properties. Nested records, such as the table's sections, cross as JSON text.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtQml import QQmlEngine

LETTING_GO_MILLISECONDS = 2000  # QML destroys a delegate late, and its bindings read the row until then
RowType = TypeVar("RowType", bound=QObject)


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def local_path(url: QUrl) -> Path:
    return Path(url.toLocalFile())


class ViewModel(QObject):
    """A QML singleton. Python makes one for each engine, which finds it among its children."""

    def __init__(self, engine: QQmlEngine) -> None:
        super().__init__(engine)
        QQmlEngine.setObjectOwnership(self, QQmlEngine.ObjectOwnership.CppOwnership)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # PySide looks for this in the class itself, and not in its bases.
        cls.create = staticmethod(lambda engine: engine.findChild(cls))  # type: ignore[attr-defined]


class Row(QObject):
    """One value of a list, as QML's typed object. Not generic: the type dumper can't read such a base."""

    def __init__(self, owner: QObject, value: Any) -> None:
        super().__init__(owner)
        self.value = value


def replace_rows(rows: list[RowType], new: Iterable[RowType]) -> None:
    """Replaces a list's rows. The old ones are freed after a delay, since QML may still read them."""
    for row in rows:
        QTimer.singleShot(LETTING_GO_MILLISECONDS, row, row.deleteLater)
    rows[:] = new
