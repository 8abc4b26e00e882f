"""Tables for one person: a match against bots or a rival, a career, a lesson, a drill, or a set moment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from msgspec import structs

from yomiai.core.bots import LEVELS
from yomiai.core.game import AnyGame
from yomiai.core.habits import Habit
from yomiai.core.package import AnyPackage, Drills
from yomiai.core.people import Profile
from yomiai.host.context import HostContext
from yomiai.match.career import Career, admit
from yomiai.match.record import Exercise, MatchRecord
from yomiai.services.practice.ladder import Meeting
from yomiai.store.history import StoredMatch
from yomiai.store.preferences import SoloSetup
from yomiai.table import lobby, membership
from yomiai.table.model import LiveMatch, Person, Table

DRILLED = 0.95  # how often a drill's bots keep to its habit
_MATCH_TERMS = ("settings", "participants", "exercise")


def _seated(context: HostContext, game: AnyGame, setup: SoloSetup, who: Profile) -> Table:
    table = lobby.choose_game(context.new_table(solo=True), game, setup.settings)
    table = membership.join(replace(table, profiles={who.id: who}), who, context.token())
    for level in islice(cycle(LEVELS if setup.level == "mixed" else (setup.level,)), setup.bots):
        table = membership.add_bot(table, level)
    return table


def match_table(context: HostContext, game: AnyGame, setup: SoloSetup, who: Profile) -> Table:
    return context.start(_seated(context, game, setup, who))


def rival_table(context: HostContext, package: AnyPackage, meeting: Meeting, who: Profile) -> Table:
    """Sets up a challenge. Its record stores what each side knew of the other, for the review to use."""
    assert package.ladder is not None
    game, ladder, name = package.game, package.ladder, meeting.rival
    rival = ladder.seat(name, named=meeting.named)
    table = _seated(context, game, SoloSetup(0, settings=ladder.terms(game, name)), who)
    table = replace(table.with_person(Person.of(rival, table.joined + 1)), joined=table.joined + 1)
    for level in ladder.table(name).company:
        table = membership.add_bot(table, level)
    table = context.start(table, ladder.opening(game, name))
    record = table.running().record
    player = structs.replace(record.participants[0], habits=meeting.habits, past=meeting.past)
    return table.with_match(record=replace(record, participants=(player, rival, *record.participants[2:])))


def is_owed(table: Table) -> bool:
    """Whether it is a lone player's rated match, anywhere from its first reveal to its last."""
    match = table.playing
    return bool(match and table.solo and not table.career and match.record.counts and match.record.number > 1)


def owed_match(saved: Sequence[Table], game: str) -> Table | None:
    """Finds a rated match that was left unfinished.

    It must be resumed first, or leaving would dodge a loss.
    """
    return next((table for table in saved if table.setup.game == game and is_owed(table)), None)


def unplayed_matches(saved: Sequence[Table], game: str) -> list[Table]:
    """A lone player's matches and exercises that were left before their first choice."""
    own = (table for table in saved if table.solo and not table.career and table.setup.game == game)
    return [table for table in own if table.playing and table.playing.record.number <= 1]


def has_work_in_it(table: Table) -> bool:
    """Whether it is free play with an unsent draft, which in sumo can be a whole stable's entries."""
    match = table.running()
    free = match.record.counts and not any(who.rival for who in match.record.participants)
    return free and any(match.drafts.values())


def same_match(one: Table, other: Table) -> bool:
    """Whether two tables seat the same players at the same kind of match."""
    first, second = (table.running().record for table in (one, other))
    return all(getattr(first, name) == getattr(second, name) for name in _MATCH_TERMS)


def career_table(context: HostContext, career: Career, setup: SoloSetup, who: Profile) -> Table:
    return lobby.bring_career(
        _seated(context, career.game, structs.replace(setup, bots=0), who), admit(career, who)
    )


def lesson_table(context: HostContext, package: AnyPackage, who: Profile, afterwards: str = "") -> Table:
    """Sets up a game's lesson.

    `afterwards` says where it leads, such as to a rival, and is kept as the topic.
    """
    state, seats = package.coach().lesson()
    table = _seated(context, package.game, SoloSetup(seats - 1), who)
    habits = (Habit(package.lesson_habit, 1),) if package.lesson_habit else ()
    return _exercise(context.start(table, state), "lesson", afterwards, habits)


def drill_table(
    context: HostContext, game: AnyGame, drills: Drills, topics: Sequence[str], setup: SoloSetup, who: Profile
) -> Table:
    drill = drills.opening(topics, setup.bots + 1)
    table = _seated(context, game, structs.replace(setup, bots=drill.seats - 1), who)
    habits = (Habit(drill.habit, DRILLED),) if drill.habit else ()
    return _exercise(context.start(table, drill.state), "drill", " ".join(topics), habits)


def _exercise(table: Table, kind: Exercise, topic: str, habits: tuple[Habit, ...]) -> Table:
    """Marks a match that has just started as an exercise, and gives all its bots these habits."""
    record = table.running().record
    players = tuple(structs.replace(p, habits=habits) if p.level else p for p in record.participants)
    return table.with_match(record=replace(record, exercise=kind, topic=topic, participants=players))


def moment_of(stored: StoredMatch, step: int) -> MatchRecord:
    before = next(stored_step.before for stored_step in stored.steps if stored_step.number == step)
    return MatchRecord("", stored.game, 0, stored.settings, stored.players, before)


def moment_table(
    context: HostContext, moment: MatchRecord, seat: int, who: Profile, kind: Exercise, topic: str = ""
) -> Table:
    """Sets up a position again, for a puzzle or a retry. Bots take all other seats, and choose afresh."""
    table = _seated(context, moment.game, SoloSetup(0, settings=dict(moment.settings)), who)
    (player,) = table.people.values()
    participants = tuple(
        structs.replace(player.participant, habits=own.habits, past=own.past)
        if other == seat
        else structs.replace(own, profile=None)
        for other, own in enumerate(moment.participants)
    )
    seed = context.random.getrandbits(128)
    record = MatchRecord(
        context.secret(12),
        moment.game,
        seed,
        moment.settings,
        participants,
        moment.state,
        exercise=kind,
        topic=topic,
    )
    seats = tuple(player.id if other == seat else -1 - other for other in range(len(participants)))
    return replace(table, match=LiveMatch(record, seats))
