"""Find a year of daily puzzles, each with one clear answer, and write them to models/puzzles.jsonl."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, islice
from random import Random

import msgspec

from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.coach import GOOD, Hint
from yomiai.match import engine
from yomiai.match.bots import rivals_of
from yomiai.match.headless import bots_choices
from yomiai.match.record import observation_of
from yomiai.services.practice.daily import FILE, Daily
from yomiai.services.practice.review import SEED

DAYS = 366
STEPS_BEFORE = {"beauty": (3, 5, 7), "culprit": (2,)}  # a later round, or a hand's last exchange


def is_clear(game: str, hint: Hint) -> bool:
    if game == "culprit":
        *_, second, best = sorted(hint.chances.values())
        return bool(best >= 0.75 and best - second >= 0.25)
    readable = all(rival.high - rival.low <= 6 for rival in hint.expects) and len(hint.best) == 1
    best, good = max(hint.chances), [chance for chance in hint.chances if chance > 1 - GOOD - 0.15]
    return readable and best >= 0.9 and hint.chances[hint.best[0]] == best and 2 <= len(good) <= 9


def puzzles(game: str) -> Iterator[Daily]:
    package = PACKAGES[game]
    assert package.ladder is not None
    for seed in count():
        dice = Random(f"{game}/{seed}")
        daily = Daily(game, seed, tuple(dice.sample(sorted(package.ladder.habits.values()), 2)), (), None)
        record, steps = daily.position(GAMES), []
        for _ in range(dice.choice(STEPS_BEFORE[game])):
            steps.append(bots_choices(record, package.bots(), {0: "normal", 1: "hard", 2: "hard"}))
            record = engine.resolve(replace(record, choices=steps[-1]))
        observation = observation_of(record.game, record.state, 0, record.participants)
        hint = package.coach().hint(observation, rivals_of(record.participants, 0), SEED)
        if hint and is_clear(game, hint):
            yield msgspec.structs.replace(daily, steps=tuple(steps), answer=hint.best)


if __name__ == "__main__":
    in_turn = chain.from_iterable(zip(*map(puzzles, STEPS_BEFORE), strict=True))
    FILE.write_bytes(msgspec.json.Encoder().encode_lines(islice(in_turn, DAYS)))
