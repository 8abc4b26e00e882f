"""Plays any game without a table. `python -m tests.contract.playthrough` rewrites the golden files."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from yomiai.catalog import GAMES
from yomiai.core.chance import Chance
from yomiai.core.game import Resolution, Step
from yomiai.core.options import complete
from yomiai.match.headless import bots_choices
from yomiai.match.record import MatchRecord

SEED = 8_675_309_424_242  # long enough to be recognised if it leaks
MOST_STEPS = 1000
GOLDEN = Path(__file__).parent / "golden"


@dataclass(frozen=True)
class Turn:
    before: object
    step: Step
    choices: dict
    present: frozenset
    chance: Chance
    resolution: Resolution


def play(game, settings, seats, choose, absent=()):
    """`choose(state, seat, prompt, chance)` answers for each prompted seat that is present.

    Seats that the state has beyond the table's are bots', and so always present.
    """
    state = game.start(complete(game.options, settings), seats)
    present = frozenset(range(len(game.standings(state)))) - set(absent)
    turns = []
    while (step := game.step(state)) is not None:
        assert len(turns) < MOST_STEPS, "the match doesn't end"
        chance = Chance(SEED, len(turns))
        asked = [seat for seat in step.prompts if seat in present]
        choices = {seat: choose(state, seat, step.prompts[seat], chance) for seat in asked}
        turns.append(
            Turn(state, step, choices, present, chance, game.resolve(state, choices, present, chance))
        )
        state = turns[-1].resolution.state
    return turns


def scripted_numbers(state, seat, prompt, chance):
    legal = [number for number in range(prompt.lowest, 101) if number not in prompt.banned]
    return tuple(
        legal[(seat * 37 + chance.step * (seat + 5) + nth * 11) % len(legal)] for nth in range(prompt.count)
    )


def scripted_target(state, seat, prompt, chance):
    return chance.of(f"script {seat}").choice(prompt.targets)


def scripted_entries(state, seat, prompt, chance):
    dice = chance.of(f"script {seat}")
    return tuple(dice.choice(sheet.builds).entry for sheet in prompt.wrestlers)


# Each game's fixed choices, which no retraining changes, and the settings to play them under.
SCRIPTS = {
    "beauty": (scripted_numbers, [{}, {"mode": "survival", "lives": "7"}]),
    "culprit": (scripted_target, [{}]),
    "sumo": (scripted_entries, [{"format": "classic"}, {}, {"points": "2"}]),
}


def transcript(game):
    choose, matches = SCRIPTS[game.id]
    lines = []
    for settings in matches:
        turns = play(game, settings, game.default_seats, choose)
        lines.append({"settings": settings})
        lines += [turn.resolution.events for turn in turns if turn.resolution.events]
        lines.append({"standings": game.standings(turns[-1].resolution.state)})
    return [msgspec.json.encode(line).decode() for line in lines]


if __name__ == "__main__":
    for name, game in GAMES.items():
        (GOLDEN / f"{name}.jsonl").write_text("\n".join(transcript(game)) + "\n", encoding="utf-8")


def bots_choose(game, state, bots, levels, chance):
    """What bots choose in a bare position."""
    return bots_choices(MatchRecord("", game, chance.seed, {}, (), state, chance.step), bots, levels)
