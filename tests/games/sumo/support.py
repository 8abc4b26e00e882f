"""Plays basho without a table, with scripted entries of mixed quality."""

from functools import cache

from yomiai.core.chance import Chance
from yomiai.core.options import complete
from yomiai.games.sumo.game import Sumo
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.lineups import every_lineup
from yomiai.games.sumo.rules.party import party_stables
from yomiai.games.sumo.rules.state import Entry, State

GAME = Sumo()
CAREERS = GAME.careers
SETTINGS = complete(GAME.options, {"format": "classic"})


def in_acts(people):
    """A family basho as the earlier releases began it, and may have stored it."""
    stables = party_stables(people)[: max(4, people + people % 2)]
    return State(people, None, stables, rulebook=figures_of().rulebook, acts=True)


def scripted(prompt, random):
    """A wrestler in three is well handled all his life. The others get any line-up and any strategies."""
    entries = []
    for sheet in prompt.wrestlers:
        if sheet.name.kanji and sum(map(ord, sheet.name.kanji)) % 3 == 0:
            entries.append(random.choice(sheet.builds[::2]).entry)
            continue
        if not prompt.strategies:
            entries.append(Entry(random.choice(every_lineup(sheet.sum, prompt.lowest, prompt.highest))))
            continue
        offer = random.choice([offer for offer in prompt.strategies if offer.counts])
        copies = min(prompt.most_strategies, sheet.points // max(1, offer.cost), random.randrange(4))
        retiring = "1" if prompt.strategies[-1].letter == "1" and random.random() < 0.001 else ""
        digits = random.choice(every_lineup(sheet.sum, prompt.lowest, prompt.highest))
        entries.append(Entry(digits, offer.letter * copies + retiring))
    return tuple(entries)


def steps(state, seed=0, absent=()):
    """Yields the state before each step, the choices, and the resolution."""
    number = 0
    while (step := GAME.step(state)) is not None:
        chance = Chance(seed, number)
        choices = {s: scripted(p, chance.of(f"seat {s}")) for s, p in step.prompts.items() if s not in absent}
        for seat, choice in choices.items():
            GAME.check(state, seat, choice)
        resolution = GAME.resolve(state, choices, frozenset(choices), chance)
        yield state, choices, resolution
        state, number = resolution.state, number + 1


def finished(state, seed=0, absent=()):
    *_, (_, _, resolution) = steps(state, seed, absent)
    return resolution.state


def at_entries(state):
    return next(steps(state))[2].state


def founded(members=2, seed=0):
    record = CAREERS.create(Chance(seed, 0))
    for member in range(members):
        record = CAREERS.admit(record, member)
    return record


def next_basho(record, members=(0,), seed=0):
    """The basho's last state, and the record after it."""
    seed = seed * 10_000 + record.played
    state = finished(CAREERS.begin(record, SETTINGS, members), seed)
    return state, CAREERS.advance(record, state, Chance(seed, 99))


@cache
def party(people):
    return list(steps(GAME.start(SETTINGS, people), people))


@cache
def seasoned():
    """A career of two members, four basho in."""
    record = founded()
    for _ in range(4):
        _, record = next_basho(record)
    return record
