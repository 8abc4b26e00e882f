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
from yomiai.core.text import Text, text
from yomiai.games.beauty.rules.events import Event
from yomiai.games.beauty.rules.honours import honours
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.rounds import close_round, open_round
from yomiai.games.beauty.rules.rulebook import (
    HARD_SUMS,
    MAX_SEATS,
    MIN_SEATS,
    QUICK,
    QUICK_ROUNDS,
    RULEBOOK,
    STARTING_COINS,
    Rule,
)
from yomiai.games.beauty.rules.state import Prompt, Round, State, prompt_for
from yomiai.games.beauty.rules.upgrade import VERSION, upgraded_step
from yomiai.games.beauty.rules.view import View, view_of
from yomiai.games.beauty.show.reveal import show_opening, show_result

ROUND_MINUTES = 0.68
SURVIVAL_ROUNDS_A_LIFE = 1.5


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
        rounds = None if survival else int(settings["rounds"])
        score, rulebook = int(settings["lives"]) if survival else 0, RULEBOOK
        if rounds == QUICK_ROUNDS:
            score, rulebook = STARTING_COINS, QUICK
        return State(rounds, clock_seconds(settings), score, (score,) * seats, rulebook=rulebook)

    def with_help(self, state: State, seats: frozenset[int]) -> State:
        quick = state.rounds == QUICK_ROUNDS
        return replace(state, rulebook=replace(state.rulebook, withheld=HARD_SUMS)) if quick else state

    def minutes(self, settings: Settings, seats: int) -> int:
        standard = settings["mode"] == "standard"
        rounds = int(settings["rounds"]) if standard else SURVIVAL_ROUNDS_A_LIFE * int(settings["lives"]) + 3
        return round(ROUND_MINUTES * rounds)

    def practice(self, settings: Settings, seats: int) -> State:
        real = self.start(settings, seats)
        score = 0 if real.survival else real.starting_score
        rulebook = replace(real.rulebook, last_round_multiplier=1)
        return State(1, None, score, (score,) * seats, script={}, rulebook=rulebook)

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
        scores = state.scores
        if state.survival and state.over:  # nearly everyone has no lives, so show the rounds survived
            lasted = (state.out_in.get(seat, len(state.history) + 1) - 1 for seat in range(len(scores)))
            scores = tuple(max(rounds, 0) for rounds in lasted)
        return tuple(
            Standing(score, ranks[seat], seat in state.out_in, why=_why(state, seat))
            for seat, score in enumerate(scores)
        )

    def honours(self, state: State) -> Mapping[str, tuple[int, ...]]:
        return honours(state)


def _why(state: State, seat: int) -> Text | None:
    """Explains the place of a seat that is out. Of those who go out together, more lives rank higher."""
    if (number := state.out_in.get(seat)) is None:
        return None
    lives = {state.scores[other] for other, out_in in state.out_in.items() if out_in == number}
    ahead = len(lives) > 1 and state.scores[seat] > min(lives)
    return text("beauty.why.out_ahead" if ahead else "beauty.why.out", number=number)


def _prompts(state: State, current: Round) -> dict[int, Prompt]:
    prompts = {seat: prompt_for(current.rules, state.previous(seat)) for seat in state.living}
    if Rule.ZOMBIE in current.rules:
        prompts |= dict.fromkeys(state.out_in, Prompt(zombie=True))
    return prompts
