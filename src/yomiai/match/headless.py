"""Bots' choices for a match that has no table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from yomiai.core.bots import Bots, Level
from yomiai.match import engine
from yomiai.match.bots import observations, seed_for
from yomiai.match.record import MatchRecord


def bots_choices(record: MatchRecord, bots: Bots, levels: Mapping[int, Level]) -> dict[int, Any]:
    """Returns the choices of the bots in `levels`. One whose partner makes a proposal chooses again."""
    assert record.step is not None
    seen = observations(record, [seat for seat in record.step.prompts if seat in levels])
    decisions = {seat: bots.decide(levels[seat], seen[seat], seed_for(record, seat)) for seat in seen}
    choices = {seat: decision.choice for seat, decision in decisions.items()}
    for seat, partner in record.step.partners.items():
        if seat in decisions and partner in decisions and decisions[partner].proposal is not None:
            asked = replace(seen[seat], heard=decisions[partner].proposal)
            choices[seat] = bots.decide(levels[seat], asked, seed_for(record, seat)).choice
    return choices


def with_bots_choices(record: MatchRecord, bots: Bots) -> MatchRecord:
    """Seals a choice for each participant that is a bot."""
    levels = {seat: who.level for seat, who in enumerate(record.participants) if who.level}
    for seat, choice in bots_choices(record, bots, levels).items():
        record = engine.submit(record, seat, choice)
    return record
