"""What a person or a bot may do while a step is open: choose, talk to a partner, predict."""

from dataclasses import replace
from typing import Any

from yomiai.core.bots import Decision, Observation
from yomiai.core.game import Step
from yomiai.core.names import LONGEST_NOTE, tidy
from yomiai.core.text import Refusal
from yomiai.match import engine
from yomiai.match.bots import observations
from yomiai.match.record import MatchRecord
from yomiai.table.model import LiveMatch, Note, Phrase, Table

NOTES_KEPT = 20  # for each seat


def choose(table: Table, person: int, turn: str, choice: object) -> Table:
    match, _, seat = _prompted(table, person, turn)
    record = engine.submit(match.record, seat, choice)
    if record.choices == match.record.choices and seat not in match.drafts.keys() | match.by_bots:
        return table
    return _sealed_by_owner(table, record, seat).with_match(clock=replace(match.clock, closes=None))


def _sealed_by_owner(table: Table, record: MatchRecord, seat: int) -> Table:
    match = table.running()
    by_bots, rethinking = match.by_bots - {seat}, match.rethinking - {seat}
    return table.with_match(
        record=record, drafts=_without(match, seat), by_bots=by_bots, rethinking=rethinking
    )


def seal_draft(table: Table, seat: int) -> Table:
    """Sends what is in a seat's editor if it is legal, and otherwise throws it away."""
    match = table.running()
    if (legal := match.drafts.get(seat)) is None:
        return table.with_match(drafts=_without(match, seat))
    return _sealed_by_owner(table, engine.submit(match.record, seat, legal), seat)


def draft(table: Table, person: int, turn: str, choice: object) -> Table:
    """Notes what is in someone's editor. If it is legal, it counts when the step closes."""
    match, _, seat = _prompted(table, person, turn)
    try:
        legal = engine.legal(match.record, seat, choice)
    except Refusal:
        legal = None
    sent = match.record.choices.get(seat)
    editing = choice is not None and (legal != sent or seat in match.by_bots)
    drafts = {**match.drafts, seat: legal} if editing else _without(match, seat)
    # Restart the early close only for an edit to a sent choice. Other drafts stay invisible to the others.
    moves_clock = sent is not None and (editing or seat in match.drafts)
    return table.with_match(
        drafts=drafts, clock=replace(match.clock, closes=None) if moves_clock else match.clock
    )


def _without(match: LiveMatch, seat: int) -> dict[int, Any]:
    return {other: kept for other, kept in match.drafts.items() if other != seat}


def say(table: Table, person: int, turn: str, choice: object, text: str, phrase: Phrase | None) -> Table:
    match, step, seat = _prompted(table, person, turn)
    if seat not in step.partners:
        raise Refusal("refuse.no_partner")
    partner, text = step.partners[seat], tidy(text)
    if len(text) > LONGEST_NOTE:
        raise Refusal("refuse.note_long", most=LONGEST_NOTE)
    if choice is None and not text and not phrase:
        raise Refusal("refuse.note_blank")
    try:
        proposal = None if choice is None else engine.legal(match.record, partner, choice)
    except Refusal as refusal:
        raise Refusal("refuse.proposal", who=(partner,), why=refusal.reason) from None
    return _deliver(table, Note(seat, partner, proposal, text, phrase))


def predict(table: Table, person: int, turn: str, seat: int) -> Table:
    match, step = open_step(table, turn)
    if not may_predict(match, person):
        raise Refusal("refuse.no_prediction")
    assert step.question is not None
    if seat not in step.question.seats:
        raise Refusal("refuse.prediction")
    return table.with_match(predictions={**match.predictions, person: seat})


def may_predict(match: LiveMatch, person: int) -> bool:
    step = match.step
    return step is not None and step.question is not None and match.seat_of(person) not in step.awaited


def undecided_bots(table: Table) -> dict[int, Observation]:
    """What each bot that has yet to choose may see."""
    match = table.playing
    if match is None or match.step is None:
        return {}
    settled = match.record.choices.keys() - match.rethinking
    seats = [seat for seat in match.step.prompts if seat not in settled and table.bot_level(seat)]
    return {
        s: replace(observation, heard=heard(match, s))
        for s, observation in observations(match.record, seats).items()
    }


def decide(table: Table, seat: int, decision: Decision) -> Table:
    """Submits a bot's choice. A bot that is standing in sends the person's legal draft, if there is one."""
    match = table.running()
    assert match.step is not None
    if match.drafts.get(seat) is not None:
        return seal_draft(table, seat)
    table = table.with_match(
        record=engine.submit(match.record, seat, decision.choice),
        by_bots=match.by_bots | {seat},
        rethinking=match.rethinking - {seat},
    )
    if (partner := match.step.partners.get(seat)) is None:
        return table
    # A bot proposes once, so that two bots can't go on for ever.
    if decision.proposal is not None and heard(match, partner) is None:
        table = _deliver(table, Note(seat, partner, decision.proposal))
    if decision.agrees is not None:
        table = _deliver(table, Note(seat, partner, phrase="agree" if decision.agrees else "decline"))
    return table


def heard(match: LiveMatch, seat: int) -> Any:
    proposals = (note.choice for note in reversed(match.notes) if note.to == seat and note.choice is not None)
    return next(proposals, None)


def _deliver(table: Table, note: Note) -> Table:
    match = table.running()
    notes = [*match.notes, note]
    said = [earlier for earlier in notes if earlier.seat == note.seat]
    if len(said) > NOTES_KEPT:
        notes.remove(said[0])
    table = table.with_match(notes=tuple(notes))
    if note.choice is None or note.to not in match.by_bots:
        return table
    # Its earlier choice stands until it has made another, in case the clock runs out first.
    return table.with_match(rethinking=match.rethinking | {note.to})


def open_step(table: Table, turn: str) -> tuple[LiveMatch, Step]:
    """Returns the match and its open step. Refuses a message that was meant for another turn."""
    match = table.running()
    if turn != match.turn or match.step is None:
        raise Refusal("refuse.late")
    return match, match.step


def _prompted(table: Table, person: int, turn: str) -> tuple[LiveMatch, Step, int]:
    match, step = open_step(table, turn)
    seat = match.seat_of(person)
    if seat is None or seat not in step.prompts:
        raise Refusal("refuse.not_asked")
    if table.person(person).lent:
        raise Refusal("refuse.lent")
    return match, step, seat
