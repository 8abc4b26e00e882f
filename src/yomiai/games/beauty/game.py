"""Beauty Contest as a `Game`."""

from collections.abc import Mapping, Sequence
from math import inf
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from yomiai.core.career import AnyCareers
from yomiai.core.chance import Chance
from yomiai.core.game import Beat, Question, Resolution, Standing, Step, places
from yomiai.core.options import Option, Settings, clock_option, clock_seconds
from yomiai.core.text import text
from yomiai.games.beauty.rules.events import Event
from yomiai.games.beauty.rules.honours import honours
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rounds import close_round, open_round
from yomiai.games.beauty.rules.rulebook import FIVE_ROUNDS, MAX_SEATS, MIN_SEATS, RULEBOOK, Rule
from yomiai.games.beauty.rules.state import Prompt, Round, State, prompt_for
from yomiai.games.beauty.rules.upgrade import VERSION, upgraded_step
from yomiai.games.beauty.rules.view import View, view_of
from yomiai.games.beauty.show.reveal import show_opening, show_result


class Beauty:
    id = "beauty"
    version = VERSION
    min_seats = MIN_SEATS
    max_seats = MAX_SEATS
    default_seats = 5
    options: tuple[Option, ...] = (
        Option("mode", ("standard", "survival"), "standard"),
        Option("rounds", ("5", "10", "11", "12", "13"), "12", only_with=("mode", "standard")),
        Option("lives", ("5", "7", "10"), "10", only_with=("mode", "survival")),
        clock_option("60"),
    )
    evening_settings: Settings = MappingProxyType({"rounds": "5"})
    state_type = State
    choice_type: Any = Numbers
    event_type: Any = Event
    careers: AnyCareers | None = None

    def start(self, settings: Settings, seats: int) -> State:
        survival = settings["mode"] == "survival"
        score = int(settings["lives"]) if survival else 0
        rounds = None if survival else int(settings["rounds"])
        rulebook = FIVE_ROUNDS if rounds == 5 else RULEBOOK
        return State(rounds, clock_seconds(settings), score, (score,) * seats, rulebook=rulebook)

    def minutes(self, settings: Settings, seats: int) -> int:
        return (
            int(settings["rounds"]) - 1
            if settings["mode"] == "standard"
            else 3 + 3 * int(settings["lives"]) // 2
        )

    def practice(self, settings: Settings, seats: int) -> State:
        return State(1, None, 0, (0,) * seats, script={}, rulebook=replace(RULEBOOK, last_round_multiplier=1))

    def upgrade(self, step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        return upgraded_step(step, version)

    def step(self, state: State) -> Step | None:
        if state.over:
            return None
        quorum = min(MIN_SEATS, len(state.living))
        current = state.round
        if current is None:
            return Step(quorum=quorum)
        talking = state.rulebook.talking_seconds if Rule.PRISONERS_DILEMMA in current.rules else 0
        return Step(
            prompts=_prompts(state, current),
            awaited=frozenset(state.living),
            seconds=state.seconds and state.seconds + talking,
            quorum=quorum,
            partners={a: b for pair in current.pairs for a, b in (pair, pair[::-1])},
            question=Question("beauty.question", state.living),
        )

    def check(self, state: State, seat: int, choice: Numbers) -> None:
        assert state.round is not None
        _prompts(state, state.round)[seat].check(choice)

    def resolve(
        self, state: State, choices: Mapping[int, Numbers], present: frozenset[int], chance: Chance
    ) -> Resolution[State]:
        if state.round is None:
            return open_round(state, present, chance)
        return close_round(state, state.round, choices, chance)

    def credit(self, state: State, seats: frozenset[int]) -> State:
        return state

    def view(self, state: State) -> View:
        return view_of(state)

    def private(self, state: State, seat: int) -> None:
        return None

    def show(self, before: State, events: Sequence[Event], after: State) -> tuple[Beat, ...]:
        return show_opening(events, after) if before.round is None else show_result(before, events, after)

    def standings(self, state: State) -> tuple[Standing, ...]:
        ranks = places([(state.out_in.get(seat, inf), score) for seat, score in enumerate(state.scores)])
        why = {seat: text("beauty.why.out", number=number) for seat, number in state.out_in.items()}
        return tuple(
            Standing(score, ranks[seat], seat in state.out_in, why=why.get(seat))
            for seat, score in enumerate(state.scores)
        )

    def honours(self, state: State) -> Mapping[str, tuple[int, ...]]:
        return honours(state)


def _prompts(state: State, current: Round) -> dict[int, Prompt]:
    prompts = {seat: prompt_for(current.rules, state.previous(seat)) for seat in state.living}
    if Rule.ZOMBIE in current.rules:
        prompts |= dict.fromkeys(state.out_in, Prompt(zombie=True))
    return prompts
