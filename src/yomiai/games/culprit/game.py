"""Dancing Culprit as a `Game`. A hand is three steps: the deal, and two exchanges."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from yomiai.core.career import AnyCareers
from yomiai.core.chance import Chance
from yomiai.core.game import Beat, Question, Resolution, Standing, Step, places
from yomiai.core.options import Option, Settings, clock_option, clock_seconds
from yomiai.core.text import Refusal, Text, text
from yomiai.games.culprit.rules import rulebook, series
from yomiai.games.culprit.rules.state import (
    Dealt,
    Event,
    Exchanged,
    Hand,
    Played,
    Pointed,
    Series,
    Shown,
    State,
)
from yomiai.games.culprit.rules.upgrade import VERSION, upgraded_step
from yomiai.games.culprit.rules.view import Private, Prompt, View, private_of, view_of
from yomiai.games.culprit.show.reveal import show

KNOCKOUT_HAND_MINUTES, SERIES_HAND_MINUTES = 1.3, 1.0
USUAL_PLAYOFF_HANDS = 1


class Culprit:
    id = "culprit"
    version = VERSION
    min_seats = rulebook.MIN_SEATS
    max_seats = default_seats = rulebook.MAX_SEATS
    options: tuple[Option, ...] = (
        Option("format", ("knockout", "series"), "knockout", max_seats={"series": series.MOST_PLAYERS}),
        clock_option("30"),
    )
    evening_settings: Settings = MappingProxyType({"format": "series"})
    state_type = State
    choice_type: Any = int
    event_type: Any = Event
    careers: AnyCareers | None = None

    def start(self, settings: Settings, seats: int) -> State:
        heats = Series(series.hands(seats), playoff=True) if settings.get("format") == "series" else None
        return State(seats, clock_seconds(settings), series=heats)

    def minutes(self, settings: Settings, seats: int) -> int:
        if settings.get("format") != "series":
            return round(KNOCKOUT_HAND_MINUTES * (seats - 1))
        return round(SERIES_HAND_MINUTES * (series.hands(seats) + USUAL_PLAYOFF_HANDS))

    def practice(self, settings: Settings, seats: int) -> State:
        size, hands = min(seats, rulebook.MAX_SEATS), ceil(seats / rulebook.MAX_SEATS)
        company = tuple(
            tuple(sorted((size * hand + n) % seats for n in range(size))) for hand in range(hands)
        )
        return State(seats, None, series=Series(hands, schedule=company))

    def upgrade(self, step: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        return upgraded_step(step, version)

    def step(self, state: State) -> Step | None:
        if state.hand is None:
            return None if state.over else Step()
        seats = state.hand.seats
        prompts = {seat: Prompt(rulebook.targets(len(seats), place)) for place, seat in enumerate(seats)}
        return Step(prompts, frozenset(seats), state.seconds, question=Question("culprit.question", seats))

    def check(self, state: State, seat: int, choice: int) -> None:
        assert state.hand is not None
        seats = state.hand.seats
        if choice == seats.index(seat):
            raise Refusal("culprit.refuse.own")
        if not 0 <= choice <= len(seats):
            raise Refusal(
                "culprit.refuse.aside" if 0 < choice < len(rulebook.CARDS) else "culprit.refuse.nowhere"
            )

    def resolve(
        self, state: State, choices: Mapping[int, int], present: frozenset[int], chance: Chance
    ) -> Resolution[State]:
        if state.hand is None:
            return _deal(state, chance)
        return _exchange(state, state.hand, choices, chance)

    def credit(self, state: State, seats: frozenset[int]) -> State:
        if state.series is None or not state.series.final or not seats:
            return state
        calls = dict(Counter(state.series.calls) + Counter(seats))
        return replace(state, series=replace(state.series, calls=calls))

    def view(self, state: State) -> View:
        return view_of(state)

    def private(self, state: State, seat: int) -> Private | None:
        return private_of(state, seat)

    def show(self, before: State, events: Sequence[Event], after: State) -> tuple[Beat, ...]:
        return show(before, events, after)

    def standings(self, state: State) -> tuple[Standing, ...]:
        """The score is the number of hands survived. In a series, a play-off decides only who is first."""
        out, living, seats = state.knocked_out, state.living, range(state.seats)
        if state.series and not state.series.final:
            ranks = places([(state.points(seat), seat in living) for seat in seats])
            return tuple(Standing(state.points(seat), ranks[seat], why=_why(state, seat)) for seat in seats)
        lasted = [out.index(seat) if seat in out else len(out) if seat in living else -1 for seat in seats]
        merits = [(lasted[seat], state.points(seat)) for seat in seats]
        return tuple(
            Standing(state.points(seat), place, seat not in living, why=_why(state, seat))
            for seat, place in enumerate(places(merits))
        )

    def honours(self, state: State) -> Mapping[str, tuple[int, ...]]:
        clashes = Counter(
            played.hand.seats[place]
            for played in state.history
            for points in played.hand.points
            for place, target in enumerate(points)
            if points.count(target) > 1
        )
        twisted = [
            p.eliminated
            for p in state.history
            if rulebook.is_reversed(p.hand.cards(), len(p.hand.seats), state.rulebook)
        ]
        most = [seat for seat, count in clashes.items() if count == max(clashes.values())]
        return {
            key: tuple(sorted(set(seats)))
            for key, seats in (("same_mind", most), ("twist", twisted))
            if seats
        }


def _why(state: State, seat: int) -> Text | None:
    """Explains the place of a seat that was in a series' play-off, where points don't decide it."""
    if state.series is None or seat not in state.series.finalists or len(state.living) > 1:
        return None
    return text("culprit.why.final_won" if seat in state.living else "culprit.why.final_lost")


def _deal(state: State, chance: Chance) -> Resolution[State]:
    heats, played = state.series, len(state.history)
    if heats and not heats.schedule:
        heats = replace(heats, schedule=series.schedule(state.seats, chance.of("schedule")))
    if heats and played == heats.hands:
        heats = replace(heats, finalists=series.finalists(state, chance.of("finalists")))
    state = replace(state, series=heats)
    seats = heats.schedule[played] if heats and played < heats.hands else state.living
    deal = tuple(chance.of("deal").sample(rulebook.CARDS, len(rulebook.CARDS)))
    return Resolution(replace(state, hand=Hand(seats, deal)), (Dealt(seats),))


def _exchange(state: State, hand: Hand, choices: Mapping[int, int], chance: Chance) -> Resolution[State]:
    players = len(hand.seats)
    by_lot = tuple(place for place, seat in enumerate(hand.seats) if seat not in choices)
    points = tuple(
        chance.of(f"point {seat}").choice(rulebook.targets(players, place))
        if place in by_lot
        else choices[seat]
        for place, seat in enumerate(hand.seats)
    )
    moves = rulebook.exchange(points)
    events = (Pointed(points, by_lot), Exchanged(moves.clashes, moves.taken, moves.handed_back))
    hand = replace(hand, points=(*hand.points, points))
    if len(hand.points) < state.rulebook.exchanges:
        return Resolution(replace(state, hand=hand), events)
    cards = hand.cards()
    shown = Shown(
        cards,
        rulebook.is_reversed(cards, players, state.rulebook),
        rulebook.loser(cards, players, state.rulebook),
    )
    played = Played(hand, hand.seats[shown.loser])
    after = replace(state, hand=None, history=(*state.history, played))
    return Resolution(after, (*events, shown), answer=(played.eliminated,))
