"""The one loop of all games: seats choose in secret, the choices resolve together, the result is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from yomiai.core.career import AnyCareers
from yomiai.core.chance import Chance
from yomiai.core.options import Option, Settings
from yomiai.core.text import Text

State = TypeVar("State")
Choice = TypeVar("Choice", contravariant=True)


class Question(Struct, frozen=True):
    """A question for onlookers to predict, such as who will win the round. The answer is among `seats`."""

    key: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """What a game asks for next. A step without prompts resolves at once, unless it has a question."""

    prompts: Mapping[int, Any] = field(default_factory=dict)  # by seat; each is private to its seat
    awaited: frozenset[int] = frozenset()  # the seats that must answer; other prompted seats may, but needn't
    seconds: int | None = None
    quorum: int = 0  # with fewer seats present, the match pauses
    partners: Mapping[int, int] = field(default_factory=dict)  # who may talk to whom
    question: Question | None = None


@dataclass(frozen=True)
class Resolution(Generic[State]):
    state: State
    events: tuple[Any, ...]  # public, and in the order in which they happened
    answer: tuple[int, ...] | None = None  # the right predictions, once the question is settled


class Beat(Struct, frozen=True):
    """One moment of a reveal. `scene` is the whole picture, so a screen can join at any beat."""

    kind: str
    seconds: float
    caption: tuple[Text, ...]
    scene: Any = None
    sound: str = ""
    settled: bool = False  # the new scores and view may show
    hold: bool = False  # worth reading: a skip stops here, and in solo play it stays until tapped
    detail: bool = False  # left out for those who want only the gist
    finale: bool = False  # part of the closing ceremony
    drama: float = 0  # from 0 to 10, on a result: how much it deserves to be seen again


class Standing(Struct, frozen=True):
    score: int
    place: int
    out: bool = False
    name: Text | None = None  # if the game has its own for this seat
    why: Text | None = None  # what decided the place, where the score alone doesn't: a tie-break, for example


class Game(Protocol[State, Choice]):
    """Pure rules. States, choices and events are frozen and survive JSON; a screen sees only the views.

    A state holds, as a value, every figure and list that its match is played under.
    """

    id: str
    version: int  # of the shape of its states and events. A choice's shape is the protocol's, so it is fixed.
    min_seats: int
    max_seats: int
    default_seats: int
    options: tuple[Option, ...]
    evening_settings: Settings  # its short form for an evening of three games, where that isn't the default
    state_type: type[State]
    choice_type: Any
    event_type: Any
    careers: AnyCareers | None

    def start(self, settings: Settings, seats: int) -> State:
        """Returns the opening state for this many participants.

        The state may have more seats than that. Bots fill those, at the level of the "rivals" option.
        """

    def minutes(self, settings: Settings, seats: int) -> int:
        """Roughly how long a family takes over such a match."""

    def practice(self, settings: Settings, seats: int) -> State:
        """Returns the opening state of one short, untimed round in which everyone takes part."""

    def upgrade(self, step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        """Converts a stored step's `state`, `events` and `choices` from an earlier `version`'s JSON."""

    def step(self, state: State) -> Step | None:
        """Returns what the game asks for next, or None once the match is over."""

    def check(self, state: State, seat: int, choice: Choice) -> None:
        """Raise a Refusal unless this prompted seat may choose this."""

    def resolve(
        self, state: State, choices: Mapping[int, Choice], present: frozenset[int], chance: Chance
    ) -> Resolution[State]:
        """Plays out the step with everyone's choices. A prompted seat missing from them didn't answer."""

    def credit(self, state: State, seats: frozenset[int]) -> State:
        """Takes note that the people in these seats have just predicted rightly."""

    def view(self, state: State) -> Any:
        """What everyone may know."""

    def private(self, state: State, seat: int) -> Any:
        """What only this seat knows."""

    def show(self, before: State, events: Sequence[Any], after: State) -> tuple[Beat, ...]:
        """Turns one resolution into the beats of its reveal, which are the same for everyone."""

    def standings(self, state: State) -> tuple[Standing, ...]: ...

    def honours(self, state: State) -> Mapping[str, tuple[int, ...]]:
        """Returns the awards that don't need a win: for each `award.KEY`, the seats that earned it."""


@runtime_checkable
class Handicaps(Protocol[State]):
    """What a game supplies if it eases its rules for people who have "a little help" switched on."""

    def with_help(self, state: State, seats: frozenset[int]) -> State:
        """Returns the opening state adjusted for the helped people in `seats`."""


AnyGame = Game[Any, Any]


def most_seats(game: AnyGame, settings: Settings) -> int:
    return max([game.max_seats, *(o.max_seats.get(settings.get(o.key, ""), 0) for o in game.options)])


def places(merits: Sequence[Any]) -> tuple[int, ...]:
    """Rank by merit, highest first. Equals share a place: 1, 1, 3."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
