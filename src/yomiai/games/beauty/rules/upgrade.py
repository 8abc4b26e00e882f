"""Converts a step that an earlier release stored. The match keeps the rules that it was played under."""

from collections.abc import Mapping
from typing import Any

VERSION = 2
_RULEBOOK_1 = {
    "tiers": [
        ["red_ocean", "obsolescence", "arbitrage"],
        ["hedge", "random_walk", "anti_dumping", "invisible_hand", "merger", "zombie"],
        ["short_selling", "contrarian", "winner_take_all", "prisoners_dilemma", "ratchet", "bubble"],
    ],
    "conflicts": [
        *(["hedge", other] for other in ("short_selling", "red_ocean", "merger", "ratchet")),
        *(["contrarian", other] for other in ("arbitrage", "short_selling")),
        ["merger", "short_selling"],
    ],
    "survival_only": ["zombie", "bubble"],
    "needs_three": ["contrarian", "prisoners_dilemma", "merger"],
    "draws": [3, 6, 9, 12],
    "short_draws": [3, 5, 8, 10],
    "third_draw_top_percent": 60,
    "ratio": [4, 5],
    "points": [1, -1, -2],
    "last_round_multiplier": 2,
    "bubble_ceiling": 3,
    "die_sides": 6,
    "talking_seconds": 30,
}


def upgraded_step(step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
    return {**step, "state": step["state"] | {"rulebook": _RULEBOOK_1}} if version < 2 else step
