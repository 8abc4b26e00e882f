"""The state machine: how a match moves when nobody does anything but time passes.

choose ── deadline, or all have chosen ──▶ reveal ── last beat ──▶ choose … ──▶ over
"""

from dataclasses import replace

from yomiai.core.game import Step
from yomiai.core.text import Refusal
from yomiai.match import engine
from yomiai.match.record import MatchRecord
from yomiai.table import evening, finale, lobby, presence, sharing
from yomiai.table.model import Clock, LiveMatch, Queue, Reveal, Table
from yomiai.table.timing import LEAST_SECONDS_AFTER_PAUSE, beat_seconds, turn_seconds
from yomiai.table.turns import may_predict

EARLY_CLOSE_SECONDS = 3
EDITING_SECONDS = 15  # the wait before an early close while someone is changing what they sent
ONLOOKER_SECONDS = 10  # when only bots are awaited, the time that people get to join in


def tick(table: Table, now: float) -> Table:
    """Make one move, so that each can be saved by itself. Returns the very same table if none is due."""
    lapsed = presence.lapse(table, now)
    match = table.playing
    if lapsed is not table:
        return lapsed
    if match is None:
        return finale.tick(table, table.finale, now) if table.finale else table
    if match.reveal:
        return _show(table, match, match.reveal, now)
    if match.step is None or (match.record.exercise == "puzzle" and match.record.last):
        return table if table.failed else evening.finish(table)
    if match.hurried and _awaits_a_person(table, match):
        return table.with_match(hurried=None)
    if (passed := sharing.advance(table, match, match.step, now)) is not table:
        return passed
    clock = _stopped(table, match, now) if presence.pause(table) else _run(table, match, match.step, now)
    if clock.running and clock.interrupted:  # the round starts over, and what was sent stands
        return table.with_match(clock=Clock(), queue=Queue(passes=match.queue.passes))
    if clock.running and any(due is not None and due <= now for due in _closing_times(match, clock)):
        return _resolve(table, match)
    return table if clock == match.clock else table.with_match(clock=clock)


def next_due(table: Table, now: float) -> float | None:
    """When `tick` will next have a move to make."""
    times: list[float | None] = [ends for ends in table.away.values() if ends > now]
    if (match := table.playing) and match.reveal:
        times.append(match.reveal.until)
    elif match:
        times += _closing_times(match, match.clock)
        times += [sharing.turn_ends(table, person) for person in match.queue.holders]
    elif table.finale:
        times.append(table.finale.until)
    return min((time for time in times if time is not None), default=None)


def _closing_times(match: LiveMatch, clock: Clock) -> tuple[float | None, ...]:
    """Returns the times at which the step may close.

    The table's deadline is left out while someone's turn at a shared device is still running.
    """
    return (clock.closes,) if match.queue.holders else (clock.closes, clock.deadline)


def _stopped(table: Table, match: LiveMatch, now: float) -> Clock:
    """The clock during a pause: it keeps the time that was left."""
    clock = match.clock
    left = clock.left if clock.deadline is None else max(clock.deadline - now, LEAST_SECONDS_AFTER_PAUSE)
    return Clock(left=left, interrupted=clock.interrupted or presence.too_few(table, match))


def _run(table: Table, match: LiveMatch, step: Step, now: float) -> Clock:
    """The clock while nothing is paused: started if it was stopped, and with any early close."""
    clock, seconds = match.clock, turn_seconds(table, match, step)
    if not clock.running:
        deadline = None if seconds is None else now + (clock.left or seconds)
        clock = Clock(running=True, deadline=deadline, interrupted=clock.interrupted)
    wait = _wait_before_close(table, match, step)
    if wait is None:
        return replace(clock, closes=None, all_in=None)
    all_in = now if clock.all_in is None else clock.all_in
    # Each change restarts the wait, so without a limit one joker could use up the whole clock.
    latest = None if step.seconds is None else all_in + max(EDITING_SECONDS, step.seconds / 3)
    closes = min(time for time in (now + wait, clock.closes, latest) if time is not None)
    return replace(clock, closes=closes, all_in=all_in)


def _wait_before_close(table: Table, match: LiveMatch, step: Step) -> float | None:
    """Seconds until the step may close ahead of its deadline, or None while someone is still awaited."""
    here = presence.present(table, match) & step.prompts.keys()
    humans = {seat for seat in here if not table.bot_level(seat)}
    chosen = match.record.choices.keys() - (match.rethinking - humans)
    out_of_time = {seat for seat in humans if match.seats[seat] in match.queue.finished}
    if ((here - humans) | (here & step.awaited)) - chosen - out_of_time:
        return None
    if match.hurried:
        return 0
    if match.queue.holders and (step.prompts or table.setup.pace != "brief"):
        return None
    if not step.prompts:
        return None if table.setup.pace != "brief" and _onlookers_undecided(table, match, step) else 0
    # If every phone is asleep, people are probably talking. Don't let the bots play on without them.
    if not presence.in_line(table) and presence.misses_someone(table, match):
        return None
    if humans & chosen & match.drafts.keys():
        return EDITING_SECONDS
    if not humans & step.awaited and _onlookers_undecided(table, match, step):
        return None if table.solo else ONLOOKER_SECONDS
    return EARLY_CLOSE_SECONDS if len(humans) > 1 else 0


def _onlookers_undecided(table: Table, match: LiveMatch, step: Step) -> bool:
    def undecided(person: int) -> bool:
        seat = match.seat_of(person)
        if seat in step.prompts:
            return seat not in match.record.choices
        return may_predict(match, person) and person not in match.predictions

    return any(undecided(p.id) for p in presence.in_line(table) if p.id not in match.queue.finished)


def _resolve(table: Table, match: LiveMatch) -> Table:
    """Closes the open step, counting each legal draft as a choice, and starts its reveal."""
    table, record, game = evening.note_speed(table), match.record, match.record.game
    for seat, draft in match.drafts.items():
        if draft is not None:
            record = engine.submit(record, seat, draft)
    predicted = {
        match.seats.index(who): seat for who, seat in match.predictions.items() if who in match.seats
    }
    record = engine.resolve(record, presence.present(table, match), predicted)
    assert record.last is not None
    _check_viewable(record)
    reveal = Reveal(record.last, game.show(record.last.before, record.last.events, record.state))
    by_bots = match.by_bots - {seat for seat, draft in match.drafts.items() if draft is not None}
    stood_in = {seat for seat in by_bots if not record.participants[seat].level}
    record = replace(record, stood_in=record.stood_in | stood_in) if stood_in else record
    going_on = LiveMatch(record, match.seats, predictions=match.predictions, called=match.called)
    table = replace(table, match=replace(going_on, hurried=match.hurried, reveal=reveal, by_bots=by_bots))
    return evening.note_highlight(table, reveal)


def _check_viewable(record: MatchRecord) -> None:
    """Builds every view of a new state, so that a game's error is raised before the state is saved."""
    record.game.view(record.state)
    for seat, _ in enumerate(record.game.standings(record.state)):
        record.game.private(record.state, seat)
    _ = record.step


def _show(table: Table, match: LiveMatch, reveal: Reveal, now: float) -> Table:
    if match.hurried == "to_the_ceremony" and any(beat.finale for beat in reveal.beats):
        return table.with_match(hurried=None)
    if not reveal.beats or match.hurried:
        return _go_to_beat(table, reveal, len(reveal.beats))
    if table.setup.pace == "brief" and reveal.beats[reveal.index].detail:
        return _go_to_beat(table, reveal, reveal.index + 1)
    if table.held or waits_for_tap(table):
        return table if reveal.until is None else table.with_match(reveal=replace(reveal, until=None))
    if reveal.until is None:
        return table.with_match(reveal=replace(reveal, until=now + beat_seconds(table, reveal)))
    return table if now < reveal.until else _go_to_beat(table, reveal, reveal.index + 1)


def _go_to_beat(table: Table, reveal: Reveal, index: int) -> Table:
    if index < len(reveal.beats):
        if reveal.beats[index].settled:
            table = evening.settle_predictions(table, reveal.step.answer)
        return table.with_match(reveal=replace(reveal, index=index, until=None))
    return evening.settle_predictions(table, reveal.step.answer).with_match(reveal=None, by_bots=frozenset())


def waits_for_tap(table: Table) -> bool:
    """Whether this beat stays until it is tapped. It does in solo play, while the player is still in."""
    match = table.running()
    reveal = match.reveal
    if not table.solo or reveal is None or reveal.index not in _stops(table, reveal):
        return False
    return not only_bots_left(table, reveal.step.before)


def _stops(table: Table, reveal: Reveal) -> list[int]:
    """Returns the beats that are worth reading, by index.

    A lone player's choice always has one, since the coach's remark on it lasts only as long as the reveal.
    """
    stops = [index for index, beat in enumerate(reveal.beats) if beat.hold]
    if stops or not table.solo or table.running().record.exercise == "puzzle":
        return stops
    chose = any(not table.bot_level(seat) for seat in reveal.step.choices)
    return [len(reveal.beats) - 1] if chose else []


def only_bots_left(table: Table, state: object) -> bool:
    standings = enumerate(table.running().record.game.standings(state))
    return all(standing.out or table.bot_level(seat) for seat, standing in standings)


def skip(table: Table, turn: str, beat: int) -> Table:
    """Go on to the next beat worth reading after the one that was on screen. A repeat does nothing."""
    match = table.playing
    if match is None or turn != match.turn:
        return table
    if (reveal := match.reveal) is None:
        return _without_predictions(table, match) if beat < 0 else table
    if not 0 <= beat <= reveal.index:
        return table
    stop = next((index for index in _stops(table, reveal) if index > beat), len(reveal.beats))
    return _go_to_beat(table, reveal, stop) if stop > reveal.index else table


def may_skip(table: Table) -> bool:
    """Whether there is a reveal to skip, or a step that waits only for predictions."""
    match = table.running()
    return match.step is None or (match.step.question is not None and not _awaits_a_person(table, match))


def may_hurry(table: Table) -> bool:
    """Whether only bots are left to watch."""
    match = table.running()
    return only_bots_left(table, match.shown) and not _awaits_a_person(table, match)


def _without_predictions(table: Table, match: LiveMatch) -> Table:
    """Closes the open step if it is waiting only for predictions."""
    step = match.step
    if step is None or _awaits_a_person(table, match) or step.awaited - match.record.choices.keys():
        return table
    return _resolve(table, match)


def hurry(table: Table, *, ceremony: bool = False) -> Table:
    """Show nothing more until a person is asked to choose, or the match is over."""
    if _awaits_a_person(table, table.running()):
        raise Refusal("refuse.still_playing")
    reveal = table.running().reveal
    watching = reveal and any(beat.finale for beat in reveal.beats)
    return table.with_match(hurried="to_the_ceremony" if ceremony and not watching else "to_the_end")


def _awaits_a_person(table: Table, match: LiveMatch) -> bool:
    return any(not table.bot_level(seat) for seat in (match.step.awaited if match.step else ()))


def end(table: Table) -> Table:
    """Ends the match on its present scores. A career's match that hit an error is dropped, to be replayed."""
    if table.failed and table.career:
        return lobby.back_to_lobby(table)
    lobby.check_may_stop(table)
    record, reveal = table.running().record, table.running().reveal
    if ending_resigns(table):
        table = table.with_match(record=replace(record, resigned=table.running().seat_of(table.humans[0].id)))
    return evening.finish(_go_to_beat(table, reveal, len(reveal.beats)) if reveal else table)


def ending_resigns(table: Table) -> bool:
    """Whether ending now counts as a loss. It does in a rated solo match, after its first choice."""
    record = table.running().record
    return table.solo and not table.career and record.counts and record.number > 1 and record.step is not None
