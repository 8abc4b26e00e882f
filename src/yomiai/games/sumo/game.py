"""Banzuke Sumo as a `Game`. A basho is its opening, the entries, a step for each day, and the ceremony."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from yomiai.core.career import AnyCareers
from yomiai.core.chance import Chance
from yomiai.core.game import Beat, Question, Resolution, Standing, Step
from yomiai.core.options import Option, Settings, clock_seconds, rivals_option
from yomiai.games.sumo.career.careers import SumoCareers
from yomiai.games.sumo.rules.days import fight_day
from yomiai.games.sumo.rules.entries import check_choice, close_entries
from yomiai.games.sumo.rules.family import (
    MOST_PEOPLE,
    PREDICTING_SECONDS,
    draw_family,
    family_stables,
    featured_pair,
)
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.party import draw_field, party_stables
from yomiai.games.sumo.rules.prizes import crowned
from yomiai.games.sumo.rules.prompt import prompts_of
from yomiai.games.sumo.rules.scores import best_seats, honours_of, standings_of
from yomiai.games.sumo.rules.state import Choice, Crowned, Entered, Event, Opened, State
from yomiai.games.sumo.rules.terms import DIVISIONS, MAX_PEOPLE
from yomiai.games.sumo.rules.upgrade import VERSION, upgraded_step
from yomiai.games.sumo.rules.view import View, view_of
from yomiai.games.sumo.show.reveal import show


class Sumo:
    id = "sumo"
    version = VERSION
    min_seats = default_seats = 1
    max_seats = MAX_PEOPLE
    options: tuple[Option, ...] = (
        Option("format", ("family", "classic"), "family", max_seats={"family": MOST_PEOPLE}, one_off=True),
        rivals_option(),
        Option("clock", ("off", "120", "180", "300", "600"), "180", solo_default="off"),
    )
    evening_settings: Settings = MappingProxyType({})
    state_type = State
    choice_type: Any = Choice
    event_type: Any = Event
    careers: AnyCareers | None = SumoCareers()

    def start(self, settings: Settings, seats: int) -> State:
        family = settings.get("format") == "family"
        stables = family_stables(seats) if family else party_stables(seats)
        return State(seats, clock_seconds(settings), stables, rulebook=figures_of().rulebook, family=family)

    def minutes(self, settings: Settings, seats: int) -> int:
        return 8 if settings.get("format") == "family" else 12

    def practice(self, settings: Settings, seats: int) -> State:
        one_day = figures_of(tuple((f"division.{division}.bouts", 1) for division in DIVISIONS))
        return State(
            seats, None, family_stables(seats), rulebook=one_day.rulebook, family=True, practice=True
        )

    def upgrade(self, step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        return upgraded_step(step, version)

    def step(self, state: State) -> Step | None:
        if state.family and state.phase == "days" and not state.practice:
            seats = tuple(state.wrestlers[wrestler].stable for wrestler in featured_pair(state))
            return Step(seconds=PREDICTING_SECONDS, question=Question("sumo.question.bout", seats))
        if state.phase != "entries":
            return None if state.phase == "over" or (state.practice and state.day) else Step()
        prompts = prompts_of(state)
        question = None if state.family else Question("sumo.question", tuple(prompts))
        return Step(prompts, frozenset(prompts), state.seconds, question=question)

    def check(self, state: State, seat: int, choice: Choice) -> None:
        check_choice(state, seat, choice)

    def resolve(
        self, state: State, choices: Mapping[int, Choice], present: frozenset[int], chance: Chance
    ) -> Resolution[State]:
        if state.phase == "opening":
            opened = (draw_family if state.family else draw_field)(state, chance) if state.party else state
            return Resolution(replace(opened, phase="entries"), (Opened(),))
        if state.phase == "entries":
            missing = tuple(seat for seat in range(state.seats) if seat not in choices)
            return Resolution(close_entries(state, choices), (Entered(missing),))
        if state.phase == "days":
            after, fought = fight_day(state)
            pair = featured_pair(state) if state.family else ()
            winners = tuple(state.wrestlers[w].stable for w in pair if after.records[w][-1] == "W")
            return Resolution(after, (fought,), answer=winners or None)
        after = crowned(state)
        return Resolution(after, (Crowned(after.championships),), answer=best_seats(after))

    def credit(self, state: State, seats: frozenset[int]) -> State:
        return state

    def view(self, state: State) -> View:
        return view_of(state)

    def private(self, state: State, seat: int) -> None:
        """Until they close, the entries are the table's to keep."""

    def show(self, before: State, events: Sequence[Event], after: State) -> tuple[Beat, ...]:
        return show(before, events, after)

    def standings(self, state: State) -> tuple[Standing, ...]:
        return standings_of(state)

    def honours(self, state: State) -> Mapping[str, tuple[int, ...]]:
        return honours_of(state)
