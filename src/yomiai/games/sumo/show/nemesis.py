"""Warnings that a person's wrestler has a nemesis: before the entries, and on the day that they meet."""

from collections.abc import Iterator

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.state import Fought, State
from yomiai.games.sumo.rules.terms import division_of
from yomiai.games.sumo.rules.words import name_text
from yomiai.games.sumo.show.scenes import Occasion

MOST_WARNINGS = 1  # as a basho opens; the career screen shows them all


def _warning(state: State, place: int, when: str) -> Beat:
    nemesis = state.nemeses[place]
    own, other = state.wrestlers[place], state.wrestlers[nemesis.place]
    names: dict[str, Text] = {"name": name_text(own.name), "nemesis": name_text(other.name)}
    said = text(f"sumo.nemesis.{when}", wins=nemesis.wins, losses=nemesis.losses, **names)
    scene = Occasion(
        other.name, other.look, other.stable, other.title, text("sumo.nemesis.of", name=names["name"])
    )
    return Beat("nemesis", 4, (said,), scene, "gong", settled=when == "coming", detail=when == "today")


def _worst_first(state: State) -> list[int]:
    ours = (place for place in state.nemeses if state.is_persons(place))
    return sorted(ours, key=lambda place: state.nemeses[place].wins - state.nemeses[place].losses)


def opening_warnings(state: State) -> Iterator[Beat]:
    def division(place: int) -> str:
        return division_of(state.wrestlers[place].title)

    near = [place for place in _worst_first(state) if division(place) == division(state.nemeses[place].place)]
    return (_warning(state, place, "coming") for place in near[:MOST_WARNINGS])


def day_warnings(before: State, fought: Fought) -> Iterator[Beat]:
    pairs = [{bout.east, bout.west} for bout in fought.bouts]
    meeting = [place for place in _worst_first(before) if {place, before.nemeses[place].place} in pairs]
    return (_warning(before, place, "today") for place in meeting)
