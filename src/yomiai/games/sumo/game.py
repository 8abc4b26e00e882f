"""Banzuke Sumo as a `Game`.

A family basho is its opening, a step for each day that takes entries and fights them, and the ceremony.
Any other basho takes its entries once, and then has a step for each day.
"""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from yomiai.core.career import AnyCareers
from yomiai.core.chance import Chance
from yomiai.core.game import Beat, Question, Resolution, Standing, Step
from yomiai.core.options import Option, Settings, rivals_option
from yomiai.games.sumo.career.careers import SumoCareers
from yomiai.games.sumo.rules.acts import PREDICTING_SECONDS, draw_acts, featured_pair
from yomiai.games.sumo.rules.clock import CLOCK, DUEL_SECONDS, entry_seconds
from yomiai.games.sumo.rules.days import fight_day
from yomiai.games.sumo.rules.duel import (
    MOST_PEOPLE,
    champion_of,
    crown_duelist,
    draw_duelists,
    duel_of,
    fight_duels,
    start_duels,
)
from yomiai.games.sumo.rules.duel_pairing import todays_pairs
from yomiai.games.sumo.rules.duel_scores import duel_honours, duel_standings
from yomiai.games.sumo.rules.entries import check_choice, close_entries
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.party import draw_field, party_stables
from yomiai.games.sumo.rules.prizes import crowned
from yomiai.games.sumo.rules.prompt import prompts_of
from yomiai.games.sumo.rules.scores import best_seats, honours_of, standings_of
from yomiai.games.sumo.rules.state import Choice, Crowned, Duel, Entered, Event, Opened, State
from yomiai.games.sumo.rules.terms import MAX_PEOPLE
from yomiai.games.sumo.rules.upgrade import VERSION, upgraded_step
from yomiai.games.sumo.rules.view import View, view_of
from yomiai.games.sumo.show.duel import show_duels
from yomiai.games.sumo.show.reveal import show


class Sumo:
    id = "sumo"
    version = VERSION
    min_seats = default_seats = 1
    max_seats = MAX_PEOPLE
    options: tuple[Option, ...] = (
        Option("format", ("family", "classic"), "family", max_seats={"family": MOST_PEOPLE}, one_off=True),
        Option("points", ("0", "2", "4"), "0", only_with=("format", "family"), one_off=True),
        rivals_option(),
        CLOCK,
    )
    evening_settings: Settings = MappingProxyType({})
    state_type = State
    choice_type: Any = Choice
    event_type: Any = Event
    careers: AnyCareers | None = SumoCareers()

    def start(self, settings: Settings, seats: int) -> State:
        if settings["format"] == "family":
            return start_duels(seats, entry_seconds(settings, DUEL_SECONDS), Duel(int(settings["points"])))
        return State(seats, entry_seconds(settings), party_stables(seats), rulebook=figures_of().rulebook)

    def with_help(self, state: State, seats: frozenset[int]) -> State:
        """In a family basho that hasn't begun, these seats' wrestlers will be komusubi."""
        if state.duel is None or state.phase != "opening":
            return state
        return replace(state, duel=replace(state.duel, helped=tuple(sorted(seats))))

    def minutes(self, settings: Settings, seats: int) -> int:
        if settings["format"] != "family":
            return 12
        return (3 if seats <= 2 else 5 if seats <= 6 else 4) + (settings["points"] != "0")

    def practice(self, settings: Settings, seats: int) -> State:
        return replace(start_duels(seats, None, Duel(), days=1), practice=True)

    def upgrade(self, step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        return upgraded_step(step, version)

    def step(self, state: State) -> Step | None:
        if state.duel and state.phase == "entries":
            return _duel_step(state)
        if state.acts and state.phase == "days" and not state.practice:
            seats = tuple(state.wrestlers[wrestler].stable for wrestler in featured_pair(state))
            return Step(seconds=PREDICTING_SECONDS, question=Question("sumo.question.bout", seats))
        if state.phase != "entries":
            return None if state.phase == "over" or (state.practice and state.day) else Step()
        prompts = prompts_of(state)
        question = None if state.acts else Question("sumo.question", tuple(prompts))
        return Step(prompts, frozenset(prompts), state.seconds, question=question)

    def check(self, state: State, seat: int, choice: Choice) -> None:
        check_choice(state, seat, choice)

    def resolve(
        self, state: State, choices: Mapping[int, Choice], present: frozenset[int], chance: Chance
    ) -> Resolution[State]:
        if state.duel:
            return _resolve_duel(state, choices, chance)
        if state.phase == "opening":
            opened = (draw_acts if state.acts else draw_field)(state, chance) if state.party else state
            return Resolution(replace(opened, phase="entries"), (Opened(),))
        if state.phase == "entries":
            missing = tuple(seat for seat in range(state.seats) if seat not in choices)
            return Resolution(close_entries(state, choices), (Entered(missing),))
        if state.phase == "days":
            after, fought = fight_day(state)
            pair = featured_pair(state) if state.acts else ()
            winners = tuple(state.wrestlers[w].stable for w in pair if after.records[w][-1] == "W")
            return Resolution(after, (fought,), answer=winners or None)
        after = crowned(state)
        return Resolution(after, (Crowned(after.championships),), answer=best_seats(after))

    def credit(self, state: State, seats: frozenset[int]) -> State:
        return state

    def view(self, state: State) -> View:
        return view_of(state)

    def private(self, state: State, seat: int) -> None:
        """No seat has private knowledge: the table, not the game, holds entries until they close."""

    def show(self, before: State, events: Sequence[Event], after: State) -> tuple[Beat, ...]:
        return (show_duels if after.duel else show)(before, events, after)

    def standings(self, state: State) -> tuple[Standing, ...]:
        return duel_standings(state) if state.duel else standings_of(state)

    def honours(self, state: State) -> Mapping[str, tuple[int, ...]]:
        return duel_honours(state) if state.duel else honours_of(state)


def _duel_step(state: State) -> Step:
    """Asks for a day's entries. Anyone who isn't entering may predict the playoff or the main bout."""
    prompts, duel = prompts_of(state), duel_of(state)
    wrestlers = duel.playoff or _main_bout(state)
    key = "sumo.question.playoff" if duel.playoff else "sumo.question.bout"
    question = Question(key, _seats(state, wrestlers)) if wrestlers else None
    return Step(prompts, frozenset(prompts), state.seconds, question=question)


def _main_bout(state: State) -> tuple[int, ...]:
    if state.practice or duel_of(state).exercise:
        return ()
    return next(pair for pair in reversed(todays_pairs(state)) if len(_seats(state, pair)) == len(pair))


def _seats(state: State, wrestlers: Iterable[int]) -> tuple[int, ...]:
    return tuple(seat for wrestler in wrestlers if (seat := state.seat_of(wrestler)) is not None)


def _resolve_duel(state: State, choices: Mapping[int, Choice], chance: Chance) -> Resolution[State]:
    if state.phase == "opening":
        return Resolution(draw_duelists(state, chance), (Opened(),))
    if state.phase == "ceremony":
        after = crown_duelist(state)
        return Resolution(after, (Crowned(after.championships),))
    after, fought = fight_duels(state, choices, chance)
    if duel_of(state).playoff:
        winners = [champion_of(after)]
    else:
        winners = [bout.winner for bout in fought.bouts if (bout.east, bout.west) == _main_bout(state)]
    return Resolution(after, (fought,), answer=_seats(state, winners) or None)
