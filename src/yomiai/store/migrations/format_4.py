"""Format 4: stored results, leavers who keep their place, and each person's language and device."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from yomiai.store.migrations import format_4_practice


def migrate(sql: sqlite3.Connection) -> None:
    sql.execute("ALTER TABLE matches ADD COLUMN result TEXT")
    sql.execute("ALTER TABLE profiles ADD COLUMN language TEXT NOT NULL DEFAULT ''")
    sql.execute("ALTER TABLE profiles ADD COLUMN device TEXT NOT NULL DEFAULT ''")
    # Music starts at the volume that was chosen for sounds, so a muted app stays silent.
    sql.execute("INSERT INTO preferences SELECT 'music', value FROM preferences WHERE key = 'volume'")
    _reshape_tables(sql)
    format_4_practice.migrate(sql)


def _reshape_tables(sql: sqlite3.Connection) -> None:
    profiles = {key: (name, face) for key, name, face in sql.execute("SELECT id, name, face FROM profiles")}
    for table, stored in sql.execute("SELECT id, CAST(body AS BLOB) FROM tables").fetchall():
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # a damaged row stays as it is
            body = json.loads(stored)
            body["leader_is_temporary"] = body.pop("stopgap", False)
            _name_the_leavers(body, profiles)
            sql.execute(
                "UPDATE tables SET body = ? WHERE id = ?", (json.dumps(body, ensure_ascii=False), table)
            )


def _name_the_leavers(body: dict[str, Any], profiles: dict[str, tuple[str, str]]) -> None:
    """Format 3 kept only a leaver's points, under their profile's id or under "guest NAME"."""
    body["leavers"] = []
    for key, tally in body.pop("departed", {}).items():
        body["joined"] += 1
        name, face = profiles.get(key, (key.removeprefix("guest "), "cat"))
        body["tallies"][str(body["joined"])] = tally
        body["leavers"].append(
            {"id": body["joined"], "name": name, "face": face, "profile": key, "guest": key not in profiles}
        )
