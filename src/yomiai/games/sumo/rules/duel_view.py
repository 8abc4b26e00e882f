"""What everyone may know of a family basho, beyond what every basho's view has."""

from msgspec import Struct

from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.duel import duel_of
from yomiai.games.sumo.rules.duel_pairing import todays_pairs
from yomiai.games.sumo.rules.round_robin import Pair
from yomiai.games.sumo.rules.state import State
from yomiai.games.sumo.rules.words import wrestler_text


class Duelist(Struct, frozen=True):
    seat: int | None  # None for the sparring partner
    name: Text
    look: int
    helped: bool
    record: str


class DuelView(Struct, frozen=True):
    today: Text  # such as "Day 3 of 5"
    wrestlers: tuple[Duelist, ...]  # in the order of the banzuke
    order: tuple[int, ...]  # the wrestlers who have a place, best first
    pairs: tuple[Pair, ...]  # the bouts for which entries are open
    playoff: tuple[int, ...]
    exercise: str


def duel_view(state: State) -> DuelView:
    duel, pairs = duel_of(state), tuple(todays_pairs(state))
    return DuelView(today_text(state), duelists(state), order_of(state), pairs, duel.playoff, duel.exercise)


def duelists(state: State) -> tuple[Duelist, ...]:
    return tuple(
        Duelist(
            state.seat_of(w), wrestler_text(state, w), own.look, own.title == "komusubi", state.records[w]
        )
        for w, own in enumerate(state.wrestlers)
    )


def order_of(state: State) -> tuple[int, ...]:
    champions = {won.champion for won in state.championships}
    seats = {w: seat for w in range(len(state.wrestlers)) if (seat := state.seat_of(w)) is not None}
    return tuple(sorted(seats, key=lambda w: (-state.wins(w), w not in champions, seats[w])))


def today_text(state: State) -> Text:
    duel, days = duel_of(state), state.figures.days
    if duel.exercise == "puzzle":
        return text("sumo.puzzle.title")
    if state.phase != "entries" or state.practice:
        return text("sumo.basho.family")
    return text("sumo.day.playoff") if duel.playoff else text("sumo.duel.day", day=state.day + 1, days=days)
