"""A table at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, structs

from yomiai.core.bots import Level
from yomiai.core.game import Beat, Step
from yomiai.core.options import Pace
from yomiai.core.people import Participant, Profile, ProfileId
from yomiai.core.text import Refusal
from yomiai.match.career import Career, CareerMember
from yomiai.match.record import MatchRecord, ResolvedStep

Hold = Literal["host", "resumed", "slept"]
Pause = Hold | Literal["too_few", "waiting"]
Hurry = Literal["to_the_end", "to_the_ceremony"]
Phrase = Literal["agree", "decline"]


class Person(Participant, frozen=True, kw_only=True):
    """Someone who belongs to this evening, connected or not."""

    id: int
    token: str = ""
    guest: bool = False  # a one-off, whose profile isn't kept
    new: bool = False  # joining made their profile
    watching: bool = False  # wants no seat
    lent: bool = False  # a bot is standing in for them
    left: bool = False  # chose to leave during a match, so isn't expected back
    help: bool = False  # has "a little help" switched on
    benched: bool = False  # sits out the next match, if anyone must
    language: str = ""  # that they read, if their screen has said
    restyled: bool = False  # chose another name or face tonight, which their profile may not have
    joined_as: ProfileId | None = None  # their own profile, while it is merged into `profile`

    @classmethod
    def of(cls, participant: Participant, person: int) -> "Person":
        who = participant
        return cls(who.name, who.face, who.level, who.alias, who.profile, who.rival, who.habits, id=person)

    @property
    def participant(self) -> Participant:
        return Participant(
            self.name, self.face, self.level, self.alias, self.profile, self.rival, self.habits
        )


class Setup(Struct, frozen=True):
    game: str
    settings: dict[str, str]
    relaxed: bool = False
    pace: Pace = "normal"
    reactions: bool = True


class Note(Struct, frozen=True, omit_defaults=True):
    """A message to a partner: a choice proposed for them, some words, or a ready-made reply."""

    seat: int
    to: int
    choice: Any = None
    text: str = ""
    phrase: Phrase | None = None


class Tally(Struct, frozen=True, omit_defaults=True):
    """One person's points tonight, and the counts that awards are chosen from."""

    points: int = 0
    gained: int = 0  # of those points, since the latest match began
    wins: int = 0
    predictions: int = 0  # that came true
    played: int = 0
    second_places: int = 0
    sent_first: int = 0  # steps in which they chose before any other person
    sent_last: int = 0
    last_match: int = 0  # counting the evening's matches from 1
    honours: dict[str, int] = {}
    games: tuple[str, ...] = ()  # those played or practised tonight

    @property
    def counts(self) -> bool:
        """Whether they belong on the scoreboard: they have finished a match or predicted rightly."""
        return bool(self.played or self.predictions)


class Highlight(Struct, frozen=True):
    """The evening's best moment so far: a beat of a step of a stored match."""

    drama: float
    match: str
    step: int
    beat: int
    seats: tuple[int, ...]


class Night(Struct, frozen=True, omit_defaults=True):
    """What a table keeps from match to match on a family night, besides the points."""

    playlist: tuple[str, ...] | None = None  # the games still to come; None without one
    remembered: dict[str, dict[str, str]] = {}  # the settings last chosen for each game
    stage: bool = False  # the host's screen is a TV, so a player leads as well
    defending: tuple[ProfileId, ...] = ()  # the last evening's champions
    highlight: Highlight | None = None
    before_last_game: dict[int, Tally] | None = None  # the tallies to show while the points are secret
    awards: dict[str, tuple[int, ...]] | None = None  # as the finale gave them, until another match starts


class Briefing(Struct, frozen=True):
    """The screen that teaches a game before it starts. It shows once more after a practice round."""

    practised: bool
    since: float = 0  # on the host's clock
    ready: frozenset[int] = frozenset()
    practice_next: bool = False  # otherwise the match is next


class FinaleFrame(Struct, frozen=True, omit_defaults=True):
    """One screenful of the finale."""

    kind: Literal["drumroll", "award", "moment", "place", "showdown", "champion", "goodbye"]
    seconds: float | None  # None stays for good
    people: tuple[int, ...] = ()
    award: str = ""
    beat: int = 0  # of the best moment
    part: int = 0  # a skip goes to the next part. Only the best moment has several frames in one.


class Finale(Struct, frozen=True):
    frames: tuple[FinaleFrame, ...]
    at: int = 0
    until: float | None = None  # on the host's clock; None until the frame is being timed

    @property
    def frame(self) -> FinaleFrame:
        return self.frames[self.at]

    @property
    def over(self) -> bool:
        return self.frame.kind == "goodbye"


class ProfileChange(Struct, frozen=True, tag="profile"):
    """A new name or face for a profile that has history."""

    before: Profile
    after: Profile
    id: int = 0
    made: bool = False  # otherwise it awaits the leader's yes

    @property
    def subject(self) -> object:
        return self.before.id


class StableChange(Struct, frozen=True, tag="stable"):
    """A new owner for a member's place in a career."""

    career: str
    member: int
    before: CareerMember
    after: CareerMember
    heir: int | None  # a person; None leaves it to the bots
    id: int = 0
    made: bool = False

    @property
    def subject(self) -> object:
        return self.career, self.member


Change = ProfileChange | StableChange


@dataclass(frozen=True)
class Queue:
    """Who is taking their turn at each shared device during one step, and who has had it."""

    # Whose turn it is at each device, and when it ends.
    holders: Mapping[int, float | None] = field(default_factory=dict)
    # Seconds left of a turn that was paused or passed on.
    banked: Mapping[int, float] = field(default_factory=dict)
    passes: tuple[int, ...] = ()  # who has let someone else go first, in order
    finished: frozenset[int] = frozenset()  # their turn is over, whether or not they answered


@dataclass(frozen=True)
class Clock:
    running: bool = False
    deadline: float | None = None  # while running, unless untimed
    left: float | None = None  # while stopped; None for the full time
    closes: float | None = None  # when the step closes early, because everyone has answered
    all_in: float | None = None  # since when everyone has had an answer, however often they change it
    interrupted: bool = False  # too few were present, so everyone gets a full clock again


@dataclass(frozen=True)
class Reveal:
    step: ResolvedStep
    beats: tuple[Beat, ...]
    index: int = 0
    until: float | None = None  # None while the beat isn't being timed


@dataclass(frozen=True)
class LiveMatch:
    """A match record with what a table adds to it: who sits where, the clock, talk, and the reveal."""

    record: MatchRecord
    seats: tuple[int, ...]  # the person in each; negative for a bot that is here for this match only
    drafts: Mapping[int, Any] = field(default_factory=dict)  # by seat; None for an edit that isn't legal yet
    by_bots: frozenset[int] = frozenset()  # the seats whose choice in this step is a bot's
    rethinking: frozenset[int] = frozenset()  # those of them that have heard a proposal since
    notes: tuple[Note, ...] = ()
    predictions: Mapping[int, int] = field(default_factory=dict)  # by person
    called: Mapping[int, int] = field(default_factory=dict)  # how many predictions came true, by person
    clock: Clock = field(default_factory=Clock)
    queue: Queue = field(default_factory=Queue)
    points: Mapping[int, int] = field(default_factory=dict)  # for the evening, by seat, once it is over
    reveal: Reveal | None = None
    hurried: Hurry | None = None  # the leader has asked to skip the reveals

    @property
    def step(self) -> Step | None:
        """The step that is open for choices, if any."""
        return None if self.reveal else self.record.step

    @property
    def turn(self) -> str:
        """The open step's id. A choice carries it, so that a late one never lands in the next step."""
        return f"{self.record.id}.{self.record.number}"

    @property
    def shown(self) -> Any:
        """The state that screens may show: the old one, until the reveal reaches a settled beat."""
        reveal = self.reveal
        untold = reveal and reveal.beats and not reveal.beats[reveal.index].settled
        return reveal.step.before if reveal and untold else self.record.state

    @cached_property
    def players(self) -> tuple[Person, ...]:
        """The match's players by seat, with the names and faces that they had at its start."""
        return tuple(map(Person.of, self.record.participants, self.seats))

    def seat_of(self, person: int) -> int | None:
        return self.seats.index(person) if person in self.seats else None


@dataclass(frozen=True)
class Table:
    id: str
    code: str
    setup: Setup
    solo: bool = False
    owned: bool = True  # a desktop runs it; otherwise the first to join does
    people: Mapping[int, Person] = field(default_factory=dict)  # in the order of joining
    joined: int = 0  # the highest id so far. One person's id is never given to another.
    leader: int | None = None
    leader_is_temporary: bool = False  # the leader is a watcher, and leads only until a player is here
    rightful_leader: int | None = None  # lost the lead by dropping, and gets it back on returning
    matches: int = 0  # finished this evening
    tallies: Mapping[int, Tally] = field(default_factory=dict)
    leavers: Mapping[int, Person] = field(default_factory=dict)  # no longer here, but keep their points
    profiles: Mapping[ProfileId, Profile] = field(default_factory=dict)  # all that this computer keeps
    # From a merged profile to the one that it was merged into.
    merged: Mapping[ProfileId, ProfileId] = field(default_factory=dict)
    changes: tuple[Change, ...] = ()
    changes_asked: int = 0
    match: LiveMatch | None = None
    career: Career | None = None
    night: Night = field(default_factory=Night)
    briefing: Briefing | None = None
    finale: Finale | None = None
    sharing: tuple[frozenset[int], ...] = ()  # those who take turns at one device
    at_host: frozenset[int] = frozenset()  # those who play at the host's own screen
    # By person: whether their latest prediction came true.
    calls: Mapping[int, bool] = field(default_factory=dict)
    port: int = 0  # where guests last found it
    away: Mapping[int, float] = field(default_factory=dict)  # who has dropped, and when their grace ends
    absent: frozenset[int] = frozenset()  # those of them whose grace has ended
    excused: frozenset[int] = frozenset()  # absent people whom even a relaxed table doesn't wait for
    held: Hold | None = None
    failed: bool = False  # paused because the game's own code raised an error

    def person(self, person: int) -> Person:
        if person not in self.people:
            raise Refusal("refuse.no_person")
        return self.people[person]

    def anyone(self, person: int) -> Person:
        """Someone at the table, or someone who has left it."""
        return self.people.get(person) or self.leavers[person]

    def with_person(self, person: Person) -> "Table":
        return replace(self, people={**self.people, person.id: person})

    @property
    def humans(self) -> list[Person]:
        return [person for person in self.people.values() if not person.level]

    @property
    def playing(self) -> LiveMatch | None:
        return self.match if self.match and not self.match.record.over else None

    def running(self) -> LiveMatch:
        """Like `playing`, but refuses if no match is on."""
        if self.playing is None:
            raise Refusal("refuse.no_match")
        return self.playing

    @property
    def worth_resuming(self) -> bool:
        """Whether Home should offer this table under Resume."""
        if self.playing:
            return self.playing.record.exercise not in ("retry", "puzzle")
        if self.finale:
            return not self.finale.over
        # A desktop's own lobby isn't worth resuming until a guest comes.
        guests = len(self.humans) - self.owned
        return not self.solo and (self.matches > 0 or guests > 0 or self.briefing is not None)

    def with_night(self, **changes: Any) -> "Table":
        return replace(self, night=structs.replace(self.night, **changes))

    def with_match(self, **changes: Any) -> "Table":
        return replace(self, match=replace(self.running(), **changes))

    def bot_level(self, seat: int) -> Level | None:
        """The level of the bot that plays this seat of the match: its own, or one standing in."""
        assert self.match is not None
        person = self.people.get(self.match.seats[seat])
        stand_in: Level | None = "normal" if person is None or person.lent else None
        return self.match.record.participants[seat].level or stand_in
