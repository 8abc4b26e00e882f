"""People who share a device take turns at it. The table decides whose turn it is, and times each turn."""

from dataclasses import replace

from yomiai.core.game import Step
from yomiai.table import presence, turns
from yomiai.table.model import LiveMatch, Table
from yomiai.table.timing import LEAST_SECONDS_AFTER_PAUSE, turn_seconds

PREDICTION_SECONDS = 15
OPTIONAL_SECONDS = 30  # for a choice that nobody has to make, at a table with no clock


def share(table: Table, groups: tuple[frozenset[int], ...], at_host: frozenset[int]) -> Table:
    """Records which people share each device. A group whose phone is asleep is kept."""
    asleep = (group.intersection(table.away) for group in table.sharing)
    groups = (*groups, *(group for group in asleep if len(group) > 1))
    unchanged = (groups, at_host) == (table.sharing, table.at_host)
    return table if unchanged else replace(table, sharing=groups, at_host=at_host)


def borrows(table: Table, person: int) -> bool:
    """Whether they play on someone else's device. Its owner is taken to be the first adult to have joined."""
    group = next((group for group in table.sharing if person in group), frozenset())
    here = [table.people[other] for other in group if other in table.people]
    return bool(here) and min(here, key=lambda who: (who.help, who.id)).id != person


def advance(table: Table, match: LiveMatch, step: Step, now: float) -> Table:
    """Ends a turn that has run out, or starts the next. Returns the very same table if neither is due."""
    queue, running = match.queue, presence.pause(table) is None
    holders: dict[int, float | None] = {}
    banked = dict(queue.banked)
    for group in table.sharing:
        if (person := _next_in(table, match, step, group)) is None:
            continue
        ends = queue.holders.get(person)
        if running and ends is not None and (turn_ends(table, person) or ends) <= now:
            return _finish_turn(table, person)
        if not running and ends is not None:
            banked[person], ends = max(ends - now, LEAST_SECONDS_AFTER_PAUSE), None
        elif running and ends is None:
            seconds = banked.pop(person, own_seconds(table, match, step, person))
            ends = None if seconds is None else now + seconds
        holders[person] = ends
    moved = replace(queue, holders=holders, banked=banked)
    return table if moved == queue else table.with_match(queue=moved)


def turn_ends(table: Table, person: int) -> float | None:
    """When the turn of someone who holds a shared device ends, or None if no clock runs for them.

    A predictor who holds nobody up has as long as those who are still choosing, as on a phone of their own.
    """
    match = table.running()
    ends, step = match.queue.holders.get(person), match.step
    if ends is None or step is None or match.seat_of(person) in step.prompts:
        return ends
    behind = (other for group in table.sharing if person in group for other in group - {person})
    if any(_is_due(table, match, step, other) for other in behind):
        return ends
    return max([ends, *_choosers_deadlines(table, match, step)])


def step_ends(table: Table) -> float | None:
    """When the open step ends if nobody answers: once the last person whom it waits for is out of time."""
    match = table.running()
    held = [ends for ends in match.queue.holders.values() if ends is not None]
    if match.clock.deadline is None or match.step is None or not held:
        return match.clock.deadline
    others = _choosers_deadlines(table, match, match.step) if match.step.prompts else [match.clock.deadline]
    return max([*held, *others])


def _choosers_deadlines(table: Table, match: LiveMatch, step: Step) -> list[float]:
    """The deadline of each person who has yet to choose."""
    seats = (presence.present(table, match) & step.awaited) - match.record.choices.keys()
    people = {match.seats[seat] for seat in seats if not table.bot_level(seat)} - match.queue.finished
    deadlines = (match.queue.holders.get(person, match.clock.deadline) for person in people)
    return [deadline for deadline in deadlines if deadline is not None]


def own_seconds(table: Table, match: LiveMatch, step: Step, person: int) -> int | None:
    """The length of one person's turn, or None if it is untimed."""
    seat = match.seat_of(person)
    if seat not in step.prompts:
        return PREDICTION_SECONDS
    seconds = turn_seconds(table, match, step)
    return seconds if seat in step.awaited else seconds or OPTIONAL_SECONDS


def pass_on(table: Table, person: int, turn: str, now: float) -> Table:
    """Hands the device to the next person. A second tap does nothing.

    A legal draft is sent as the choice. Someone who must still choose goes to the back of the queue with the
    time that they have left.
    """
    match, step = turns.open_step(table, turn)
    queue, seat = match.queue, match.seat_of(person)
    if person not in queue.holders:
        return table
    if seat is None or seat not in step.awaited or match.drafts.get(seat) is not None:
        return _finish_turn(table, person)
    ends = queue.holders[person]
    banked = queue.banked if ends is None else {**queue.banked, person: ends - now}
    holders = {other: due for other, due in queue.holders.items() if other != person}
    queue = replace(queue, holders=holders, banked=banked, passes=(*queue.passes, person))
    return turns.seal_draft(table, seat).with_match(queue=queue)


def _finish_turn(table: Table, person: int) -> Table:
    match = table.running()
    seat = match.seat_of(person)
    table = table if seat is None else turns.seal_draft(table, seat)
    return table.with_match(queue=replace(match.queue, finished=match.queue.finished | {person}))


def _next_in(table: Table, match: LiveMatch, step: Step, group: frozenset[int]) -> int | None:
    """Picks whose turn it is at a device: its present holder, then those who choose, then predictors."""
    passed = {person: order for order, person in enumerate(match.queue.passes)}

    def rank(person: int) -> tuple[bool, int, bool, int]:
        predicts = match.seat_of(person) not in step.prompts
        return person not in match.queue.holders, passed.get(person, -1), predicts, person

    return min((person for person in group if _is_due(table, match, step, person)), key=rank, default=None)


def _is_due(table: Table, match: LiveMatch, step: Step, person: int) -> bool:
    who, seat = table.people.get(person), match.seat_of(person)
    if who is None or who.lent or person in table.absent | match.queue.finished:
        return False
    if seat in step.prompts:
        return seat not in match.record.choices or seat in match.by_bots
    return turns.may_predict(match, person) and person not in match.predictions
