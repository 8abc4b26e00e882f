"""Brings what an earlier release stored to today's shape. What it was played under never changes."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from yomiai.core.paths import RESOURCES
from yomiai.games.sumo.rules.names import known_readings, look_of

VERSION = 3


@cache
def _figures_1() -> dict[str, int]:
    figures: dict[str, int] = json.loads((RESOURCES / "sumo" / "figures-version-1.json").read_bytes())
    return figures


def _complete(amendments: Any) -> list[tuple[str, int]]:
    """Fills in all the figures. Version 1 stored only those that differed from its shipped ones."""
    return list((_figures_1() | dict(amendments)).items())


def _with_looks(value: Any) -> Any:
    """Adds kana to names and a look to wrestlers, which had neither before version 3."""
    if isinstance(value, list):
        is_wrestler = len(value) == 8 and isinstance(value[0], int) and _is_name(value[1])
        return [*map(_with_looks, value), *([look_of(value[1]["kanji"])] if is_wrestler else [])]
    if _is_name(value):
        return {**value, "kana": known_readings().get(value["kanji"], "")}
    if not isinstance(value, dict):
        return value
    look = {"look": look_of(value["name"]["kanji"])} if _is_name(value.get("name")) else {}
    return {key: _with_looks(part) for key, part in value.items()} | look


def _is_name(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("kanji"), str)


def upgraded_step(step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
    state = dict(step["state"])
    if version < 2:
        state["rulebook"] = _complete(state.pop("amendments", ()))
    return {**step, "state": _with_looks(state) if version < 3 else state}


def upgraded_record(record: Mapping[str, Any], version: int) -> Mapping[str, Any]:
    if version < 2:
        record = {**record, "announced": _complete(record.get("announced", ()))}
    upgraded: Mapping[str, Any] = _with_looks(dict(record)) if version < 3 else record
    return upgraded
