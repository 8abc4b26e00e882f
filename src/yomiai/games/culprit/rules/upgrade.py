"""Converts a step that an earlier release stored. The match keeps the rules that it was played under."""

from collections.abc import Mapping
from typing import Any

VERSION = 2
_RULEBOOK_1 = {"exchanges": 2, "reversing": [2, 3]}


def upgraded_step(step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
    return {**step, "state": step["state"] | {"rulebook": _RULEBOOK_1}} if version < 2 else step
