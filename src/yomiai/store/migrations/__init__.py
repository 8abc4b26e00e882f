"""The save file's migrations: `MIGRATIONS[n]` takes format n to n + 1. Never change a released one."""

import sqlite3
from collections.abc import Callable

from yomiai.store.migrations import format_1, format_2, format_3, format_4

MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    format_1.migrate,
    format_2.migrate,
    format_3.migrate,
    format_4.migrate,
)
