"""Choosing a recruit, and naming a wrestler or a stable."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from msgspec import UNSET, Struct
from msgspec.structs import replace

from yomiai.core.names import LONGEST_NAME, tidy
from yomiai.core.text import Refusal
from yomiai.games.sumo.rules.names import Name, distinct, fresh_names, look_of, spellings, typed_name
from yomiai.games.sumo.rules.state import Entry, State

CANDIDATES = 3


class Candidate(Struct, frozen=True):
    name: Name
    look: int


def candidates_of(state: State, index: int) -> tuple[Candidate, ...]:
    """Lists the three recruits that a master may choose from for a newcomer. They all fight alike."""
    wrestler = state.wrestlers[index]
    if wrestler.past or (state.party and not state.acts):  # only a career, or a stored basho in acts
        return ()
    names = fresh_names((other.name for other in state.wrestlers), Random(f"{index}{wrestler.name.kanji}"))
    others = (Candidate(name, look_of(name.kanji)) for name in islice(names, CANDIDATES - 1))
    return (Candidate(wrestler.name, wrestler.look), *others)


def check_names(state: State, index: int, entry: Entry) -> None:
    typed = (entry.name, entry.reading, entry.stable, entry.stable_reading)
    if any(len(tidy(words or "")) > LONGEST_NAME for words in typed):
        raise Refusal("refuse.name_long", most=LONGEST_NAME)
    if entry.recruit is not UNSET and entry.recruit not in range(len(candidates_of(state, index))):
        raise Refusal("sumo.refuse.recruit")


def with_names(state: State, made: Mapping[int, Entry]) -> State:
    """Applies the names and recruits that came with these entries.

    A name that is taken gets a number, because refusing it would give away someone's secret entry.
    """
    wrestlers, stables = list(state.wrestlers), {stable.id: stable for stable in state.stables}
    for index, entry in made.items():
        own = wrestlers[index]
        chosen = (
            candidates_of(state, index)[entry.recruit] if entry.recruit else Candidate(own.name, own.look)
        )
        name = typed_name(entry.name or "", entry.reading or "") or chosen.name
        if name != own.name and name.kanji:
            name = distinct(name, spellings(other.name for other in wrestlers if other is not own))
        wrestlers[index] = replace(own, name=name, look=chosen.look)
        if title := typed_name((entry.stable or "").removesuffix("部屋"), entry.stable_reading or ""):
            stables[own.stable] = replace(stables[own.stable], name=title)
    return replace(state, wrestlers=tuple(wrestlers), stables=tuple(stables.values()))
