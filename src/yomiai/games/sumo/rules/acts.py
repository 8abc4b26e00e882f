"""The family basho of earlier releases: 15 days in three acts, with entries before each.

No new match has this format. It is here so that the stored ones replay and resume under their own rules.
"""

from collections import Counter

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.sumo.rules.names import fresh_names, look_of
from yomiai.games.sumo.rules.round_robin import Pair, round_robin
from yomiai.games.sumo.rules.state import Past, State, Wrestler

ACT_DAYS = 5
PREDICTING_SECONDS = 8
RACE_DAYS = 3  # at the end, when the leaders' bout is the one to watch


def draw_acts(state: State, chance: Chance) -> State:
    random, size = chance.of("field"), len(state.stables)
    points, owners = state.figures["party.points"], random.sample(range(size), size)
    wrestlers = tuple(
        Wrestler(place + 1, name, stable, "maegashira", "prime", points=points, look=look_of(name.kanji))
        for place, (stable, name) in enumerate(zip(owners, fresh_names((), random), strict=False))
    )
    return replace(state, wrestlers=wrestlers, records=("",) * size, opponents=((),) * size)


def featured_pair(state: State) -> Pair:
    """Picks the next day's bout to show and predict. People take turns, and no secret affects it."""
    shown: Counter[int] = Counter()

    def claim(pair: Pair, day: int) -> tuple[float, ...]:
        people = [wrestler for wrestler in pair if state.is_persons(wrestler)]
        race = sorted(map(state.wins, pair), reverse=True) if day > state.figures.days - RACE_DAYS else ()
        return bool(people), *race, sum(0.5 ** shown[wrestler] for wrestler in people)

    for day in range(1, state.day + 2):
        pair = max(round_robin(len(state.wrestlers), day), key=lambda pair: claim(pair, day))
        shown.update(pair)
    return pair


def between_acts(state: State) -> State:
    """Starts the next act: the entries that have just fought move into each wrestler's public past."""
    wrestlers = tuple(
        replace(wrestler, past=(*wrestler.past, Past(entry.digits, entry.strategies, wrestler.title)))
        for wrestler, entry in zip(state.wrestlers, state.entries, strict=True)
    )
    return replace(state, phase="entries", wrestlers=wrestlers, entries=())
