"""Puzzles: three rivals show their digits, and one entry must beat them all."""

from math import prod
from random import Random

from msgspec.structs import replace

from yomiai.games.sumo.rules.duel import UNNAMED, start_duels
from yomiai.games.sumo.rules.lineups import Digits, every_lineup
from yomiai.games.sumo.rules.names import LOOKS
from yomiai.games.sumo.rules.state import Duel, Past, State, Wrestler

RIVALS = 3
# For each difficulty, the least and most of all line-ups that may solve it.
SOLVING = ((0.17, 0.25), (0.11, 0.16), (0.065, 0.1), (0.035, 0.06), (0.005, 0.03))
SAMPLE = 200  # line-ups, by which most unsuitable trios are ruled out quickly


def puzzle_state(seed: int, difficulty: int) -> State:
    """Makes the puzzle for a seed, the same on every computer. `difficulty` runs from 0 to 4."""
    state = start_duels(1, None, Duel(exercise="puzzle"), days=1, seats=RIVALS + 1)
    figures, random = state.figures, Random(f"{seed}/{difficulty}")
    lineups = every_lineup(figures.total("maegashira"), figures["entry.lowest"], figures["entry.highest"])
    least, most = SOLVING[min(difficulty, len(SOLVING) - 1)]
    sample, opening = random.sample(lineups, SAMPLE), max(lineups, key=lambda digits: (prod(digits), digits))
    while True:
        rivals = random.sample(lineups, RIVALS)
        # The editor opens on the most even digits, so those mustn't be an answer.
        if _solving([opening], rivals) or not least / 2 <= _solving(sample, rivals) <= most:
            continue
        if least <= _solving(lineups, rivals) <= most:
            break
    pasts = [(), *((Past(digits, "", "maegashira"),) for digits in rivals)]
    wrestlers = tuple(
        Wrestler(n + 1, UNNAMED, n, "maegashira", "prime", past=past, look=random.randrange(LOOKS))
        for n, past in enumerate(pasts)
    )
    size = len(wrestlers)
    return replace(state, phase="entries", wrestlers=wrestlers, records=("",) * size, opponents=((),) * size)


def beats(own: Digits, rival: Digits) -> bool:
    """Whether `own` beats `rival`, between maegashira with no strategies. `own` wins a dead heat."""
    lead = sum((a > b) - (a < b) for a, b in zip(own, rival, strict=True))
    return lead > 0 if lead else prod(own) >= prod(rival)


def _solving(lineups: list[Digits] | tuple[Digits, ...], rivals: list[Digits]) -> float:
    return sum(all(beats(own, rival) for rival in rivals) for own in lineups) / len(lineups)
