"""A whole fourth game: the lowest number that nobody else picked scores. It imports only `core`."""

from collections import Counter
from types import MappingProxyType

from msgspec import Struct

from yomiai.core.bots import Decision
from yomiai.core.game import Beat, Resolution, Standing, Step, places
from yomiai.core.options import Option
from yomiai.core.package import GamePackage
from yomiai.core.text import Refusal, text


class State(Struct, frozen=True):
    rounds_left: int
    scores: tuple[int, ...]


class Picked(Struct, frozen=True, tag=True):
    numbers: dict[int, int]


class Toy:
    id, version = "toy", 1
    min_seats, max_seats, default_seats = 2, 5, 3
    options = (Option("length", ("2", "9"), "9"),)
    evening_settings = MappingProxyType({})
    state_type, choice_type, event_type, careers = State, int, Picked, None

    def start(self, settings, seats):
        return State(int(settings["length"]), (0,) * seats)

    def step(self, state):
        seats = range(len(state.scores))
        return Step(dict.fromkeys(seats, "1 to 9"), frozenset(seats)) if state.rounds_left else None

    def check(self, state, seat, choice):
        if not 1 <= choice <= 9:
            raise Refusal("refuse.setting", name="number", value=str(choice))

    def resolve(self, state, choices, present, chance):
        lowest = min((n for n, count in Counter(choices.values()).items() if count == 1), default=0)
        scores = tuple(score + (choices.get(seat) == lowest) for seat, score in enumerate(state.scores))
        return Resolution(State(state.rounds_left - 1, scores), (Picked(dict(choices)),))

    def minutes(self, settings, seats):
        return 1

    def practice(self, settings, seats):
        return self.start(settings, seats)

    def credit(self, state, seats):
        return state

    def view(self, state):
        return state

    def private(self, state, seat):
        return None

    def show(self, before, events, after):
        return (Beat("picked", 0.01, (text("ui.ok"),), events[0].numbers, settled=True),)

    def standings(self, state):
        return tuple(map(Standing, state.scores, places(state.scores)))

    def honours(self, state):
        return {}


class ToyBots:
    def decide(self, level, observation, seed):
        return Decision(2)


def lacking(*_):
    raise NotImplementedError("the toy has no coach, and needs no training")


TOY = GamePackage(Toy(), lambda models: ToyBots(), lacking, lacking, lacking, lacking)
