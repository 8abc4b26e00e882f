"""A match at one moment. Its state holds the complete rules that it is played under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from msgspec import structs

from yomiai.core.bots import Observation
from yomiai.core.chance import Chance
from yomiai.core.game import AnyGame, Standing, Step, places
from yomiai.core.options import Settings
from yomiai.core.people import Participant
from yomiai.match.result import MatchResult

Exercise = Literal["lesson", "drill", "retry", "puzzle", "practice"]


@dataclass(frozen=True)
class ResolvedStep:
    number: int  # from 1
    before: Any
    choices: Mapping[int, Any]
    events: tuple[Any, ...]
    after: Any
    answer: tuple[int, ...] | None = None  # the right predictions, if this step settled the question


@dataclass(frozen=True)
class MatchRecord:
    id: str
    game: AnyGame
    seed: int
    settings: Settings
    participants: tuple[Participant, ...]  # by seat
    state: Any
    number: int = 0  # of steps resolved
    last: ResolvedStep | None = None
    choices: Mapping[int, Any] = field(default_factory=dict)  # sealed, for the open step
    result: MatchResult | None = None  # once it is over
    stood_in: frozenset[int] = frozenset()  # people's seats in which a bot's choice has counted
    exercise: Exercise | None = None  # set if it began from a set position, as a drill or a puzzle does
    topic: str = ""  # what a drill or a puzzle is about
    hinted: bool = False
    resigned: int | None = None  # the seat of a lone player who ended it early

    @cached_property
    def step(self) -> Step | None:
        """What is asked next. None once the match is over, or has nothing left to play."""
        return None if self.over else self.game.step(self.state)

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def chance(self) -> Chance:
        return Chance(self.seed, self.number)

    @property
    def counts(self) -> bool:
        """Whether the match can change a rating when it ends. After a hint it can only lower one."""
        return self.exercise is None

    def standings(self, state: Any) -> tuple[Standing, ...]:
        """Returns the game's standings, with a player who resigned moved to last unless already out."""
        standings = self.game.standings(state)
        if self.resigned is None or standings[self.resigned].out:
            return standings
        merits = [(seat != self.resigned, -own.place) for seat, own in enumerate(standings)]
        return tuple(
            structs.replace(own, place=place) for own, place in zip(standings, places(merits), strict=True)
        )


def observation_of(game: AnyGame, state: Any, seat: int, players: Sequence[Participant] = ()) -> Observation:
    """All that a prompted seat may know."""
    step = game.step(state)
    assert step is not None
    return informed(
        Observation(seat, game.view(state), game.private(state, seat), step.prompts[seat]), players
    )


def informed(observation: Observation, players: Sequence[Participant]) -> Observation:
    """Adds what this seat knows about the players.

    A bot knows its own habit, and a rival what it remembers of people. A person's coach knows what the person
    could: the habits that they have named or been told, and what is remembered of them.
    """
    seat = observation.seat
    if not any(who.habits or who.rival for who in players):
        return observation
    own, seats = players[seat], dict(enumerate(players))
    if own.level:
        known = {n: who for n, who in seats.items() if n == seat or (own.rival and not who.level)}
    else:
        known = {n: who for n, who in seats.items() if not who.unnamed}
    return replace(
        observation,
        habits={n: who.habits for n, who in known.items() if who.habits},
        rival=next((n for n, who in seats.items() if who.rival), None),
        company={n: who.level for n, who in seats.items() if who.level and not who.rival},
        unnamed=frozenset() if own.level else frozenset(seats.keys() - known.keys()),
        past={n: who.past for n, who in known.items() if who.past},
    )
