"""A request as `yomiai advise` reads and answers it."""

from collections.abc import Mapping
from secrets import randbits
from typing import Any

from msgspec import Struct

from yomiai.core.bots import LEVELS, Bots, Observation
from yomiai.core.requests import BadRequest, read_request, require
from yomiai.games.beauty.rules.cases import read_die, read_pairs, read_rules, read_sheet
from yomiai.games.beauty.rules.events import Pairs
from yomiai.games.beauty.rules.judge import judge
from yomiai.games.beauty.rules.rulebook import MAX_SEATS
from yomiai.games.beauty.rules.state import Played, Round, State, prompt_for
from yomiai.games.beauty.rules.view import view_of

MAX_ROUNDS = 1000


class Request(Struct, frozen=True):
    level: str
    players: int
    seat: int
    rounds: int = 12
    rules: tuple[str, ...] = ()
    die: int | None = None
    pairs: Pairs | None = None
    history: tuple[dict[str, Any], ...] = ()
    seed: int | None = None


def answer_request(fields: Mapping[str, Any], bots: Bots) -> dict[str, Any]:
    request = read_request(fields, Request)
    level = next((level for level in LEVELS if level == request.level), None)
    if level is None:
        raise BadRequest(f"unknown level {request.level!r}; the levels are {', '.join(LEVELS)}")
    state = _read_state(request)
    assert state.round is not None
    prompt = prompt_for(state.round.rules, state.previous(request.seat))
    seed = randbits(64) if request.seed is None else request.seed
    decision = bots.decide(level, Observation(request.seat, view_of(state), None, prompt), seed)
    return {"numbers": list(decision.choice)}


def _read_state(request: Request) -> State:
    players, rounds = request.players, request.rounds
    require(2 <= players <= MAX_SEATS, f"players must be 2 to {MAX_SEATS}, not {players}")
    require(0 <= request.seat < players, f"seat must be 0 to {players - 1}, not {request.seat}")
    require(1 <= rounds <= MAX_ROUNDS, f"rounds must be 1 to {MAX_ROUNDS}, not {rounds}")
    number = len(request.history) + 1
    require(number <= rounds, f"history has {number - 1} rounds, so a match of {rounds} is over")
    rules = read_rules(request.rules)
    multiplier = 2 if number == rounds else 1
    die, pairs = read_die(rules, request.die), read_pairs(rules, request.pairs, players)
    history = _read_history(request)
    scores = history[-1].scores if history else (0,) * players
    current = Round(number, rules, multiplier, die, pairs)
    return State(rounds, None, 0, scores, drawn=rules, history=history, round=current)


def _read_history(request: Request) -> tuple[Played, ...]:
    history = []
    scores = (0,) * request.players
    for number, case in enumerate(request.history, start=1):
        try:
            sheet = read_sheet(case)
            seats = len(sheet.numbers)
            require(seats == request.players, f"numbers must list {request.players} seats, not {seats}")
        except BadRequest as problem:
            raise BadRequest(f"history, round {number}: {problem}") from None
        outcome = judge(sheet)
        scores = tuple(score + outcome.deltas[seat] for seat, score in enumerate(scores))
        target = None if outcome.target is None else str(outcome.target)
        history.append(Played(sheet, target, outcome.winners, outcome.disqualified, scores))
    return tuple(history)
