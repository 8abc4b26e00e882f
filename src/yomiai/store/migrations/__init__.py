"""Each takes the save file from the format of its index to the next. A released one never changes."""

import sqlite3
from collections.abc import Callable

from yomiai.store.migrations import format_1, format_2, format_3, format_4

MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    format_1.migrate,
    format_2.migrate,
    format_3.migrate,
    format_4.migrate,
)
