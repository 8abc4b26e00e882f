"""Opens a match, takes its sealed choices, and resolves them. Each move returns a new record or refuses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from yomiai.core.game import AnyGame
from yomiai.core.options import Settings, rivals_level
from yomiai.core.people import Participant
from yomiai.core.text import Refusal
from yomiai.match.bots import new_bot
from yomiai.match.record import MatchRecord, ResolvedStep
from yomiai.match.result import match_result


def open_match(
    match: str,
    game: AnyGame,
    settings: Settings,
    participants: Sequence[Participant],
    seed: int,
    state: Any = None,
) -> MatchRecord:
    """Makes a new match, from `state` if one is given. New bots fill any seats that are left over."""
    if not game.min_seats <= len(participants):
        raise Refusal("refuse.too_few", least=game.min_seats)
    if state is None:
        state = game.start(settings, len(participants))
    seated = list(participants)
    for _ in game.standings(state)[len(seated) :]:
        seated.append(new_bot(rivals_level(settings), seated))
    return MatchRecord(match, game, seed, settings, tuple(seated), state)


def legal(record: MatchRecord, seat: int, choice: object) -> Any:
    """Converts a choice or its JSON to the game's own type, and refuses one that the seat may not make."""
    if record.step is None or seat not in record.step.prompts:
        raise Refusal("refuse.not_asked")
    try:
        typed = msgspec.convert(choice, record.game.choice_type)
    except msgspec.ValidationError as error:
        raise Refusal("refuse.malformed", detail=str(error)) from None
    record.game.check(record.state, seat, typed)
    return typed


def submit(record: MatchRecord, seat: int, choice: object) -> MatchRecord:
    """Seals a choice, in place of any earlier one."""
    sealed = replace(record, choices={**record.choices, seat: legal(record, seat, choice)})
    # Keep the cached step, or each choice would rebuild every seat's prompt.
    vars(sealed)["step"] = record.step
    return sealed


def resolve(
    record: MatchRecord, present: frozenset[int] | None = None, predicted: Mapping[int, int] | None = None
) -> MatchRecord:
    """Closes the open step on every sealed choice.

    `present` is the seats in touch, by default all. `predicted` is any seats' answers to the step's question.
    """
    if record.step is None:
        raise Refusal("refuse.no_match")
    seats = frozenset(range(len(record.participants))) if present is None else present
    choices = dict(sorted(record.choices.items()))
    result = record.game.resolve(record.state, choices, seats, record.chance)
    right = frozenset(seat for seat, guess in (predicted or {}).items() if guess in (result.answer or ()))
    state = record.game.credit(result.state, right) if right else result.state
    last = ResolvedStep(record.number + 1, record.state, choices, result.events, state, result.answer)
    return replace(record, state=state, number=last.number, last=last, choices={})


def end(record: MatchRecord) -> MatchRecord:
    """Ends the match on its present scores, whether or not there is more to play."""
    return replace(record, result=match_result(record.standings(record.state), record.resigned), choices={})
