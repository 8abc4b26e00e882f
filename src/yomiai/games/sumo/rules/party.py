"""The field of a party basho: fourteen stables of three."""

from collections.abc import Sequence

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.sumo.rules.names import fresh_names, look_of, stable_names
from yomiai.games.sumo.rules.state import Stable, State, Wrestler
from yomiai.games.sumo.rules.terms import Age, Title

STABLES = 14
TEAM: tuple[Age, ...] = ("veteran", "prime", "rookie")  # highest rank first
TITLED: tuple[Title, ...] = ("yokozuna", "ozeki", "ozeki", "sekiwake", "sekiwake", "komusubi", "komusubi")
BANDS = (12, 22, 32)  # where the people's first, second and third wrestlers start on the banzuke


def party_stables(people: int) -> tuple[Stable, ...]:
    return tuple(Stable(s, None if s < people else stable_names()[s - people], s) for s in range(STABLES))


def draw_field(state: State, chance: Chance) -> State:
    random = chance.of("field")
    people = random.sample(range(state.people), state.people)
    bots = random.sample(range(state.people, STABLES), STABLES - state.people)
    theirs = [band + offset for band in BANDS for offset in range(state.people)]
    others = [place for place in range(STABLES * len(TEAM)) if place not in theirs]
    owners = dict(zip(theirs + others, _snake(people) + _snake(bots), strict=True))
    names, wrestlers = fresh_names((), random), []
    for place, (stable, age) in sorted(owners.items()):
        # Titled wrestlers get no points: with their larger sums as well, their stables couldn't be caught.
        title, points = (TITLED[place], 0) if place < len(TITLED) else (None, state.figures["party.points"])
        name = next(names)
        wrestlers.append(
            Wrestler(
                place + 1, name, stable, title or "maegashira", age, points=points, look=look_of(name.kanji)
            )
        )
    return replace(
        state, wrestlers=tuple(wrestlers), records=("",) * len(owners), opponents=((),) * len(owners)
    )


def _snake(stables: Sequence[int]) -> list[tuple[int, Age]]:
    return [(s, age) for turn, age in enumerate(TEAM) for s in (stables[::-1] if turn % 2 else stables)]
