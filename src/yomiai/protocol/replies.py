"""What a host sends. Times are seconds on the host's own clock, which `now` tells."""

from typing import Any, Literal

from msgspec import Raw, Struct

from yomiai.core.bots import Level
from yomiai.core.game import Question, Standing
from yomiai.core.options import Option
from yomiai.core.text import Text
from yomiai.match.career import CareerMember
from yomiai.match.record import Exercise
from yomiai.match.result import Placing
from yomiai.protocol.requests import Request
from yomiai.table.model import Briefing, Note, Pause, Setup
from yomiai.table.scoreboard import EveningResult, EveningRow

SECTIONS = ("room", "career", "match", "turn", "you", "household", "show", "may")


class Ok(Struct, tag="ok"):
    id: int | None
    now: float


class Refused(Struct, tag="refused"):
    id: int | None
    reason: Text
    message: str  # the reason in English


class State(Struct, tag="state", omit_defaults=True):
    """The sections that have changed since the last `state`. The first has them all."""

    now: float
    room: Raw | None = None
    career: Raw | None = None
    match: Raw | None = None
    turn: Raw | None = None
    you: Raw | None = None
    household: Raw | None = None
    show: Raw | None = None
    may: Raw | None = None
    patch: dict[str, Raw] | None = None  # by section, for a client that asked for patches


class GameInfo(Struct):
    id: str
    min_seats: int
    max_seats: int
    default_seats: int
    options: tuple[Option, ...]
    careers: bool = False
    minutes: int = 0


class PersonInfo(Struct):
    id: int
    name: str
    alias: str
    face: str
    level: Level | None
    presence: Literal["here", "away", "absent", "gone"]
    watching: bool
    lent: bool
    label: Text | None = None  # shown in place of the name
    away_until: float | None = None  # on the host's clock; then they count as absent
    profile: str | None = None
    guest: bool = False
    left: bool = False
    help: bool = False
    benched: bool = False
    excused: bool = False  # the leader has said to go on without them
    language: str = ""
    borrows: bool = False  # plays on someone else's device


class HouseholdMember(Struct):
    profile: str
    name: str
    face: str
    help: bool = False
    language: str = ""
    shares_with: list[str] = []  # the profiles that were on their device last time
    at_host: bool = False  # that device was the host's own screen


class Arc(Struct):
    """Where an evening of three has got to."""

    game: int  # from 1: the one that is on, about to start, or on its podium
    of: int
    next: str | None


class Score(Struct):
    person: int
    points: int
    wins: int
    predictions: int


class Scoreboard(Struct):
    matches: int
    scores: list[Score]  # of those still at the table, most points first
    awards: dict[str, tuple[int, ...]]  # people
    result: EveningResult
    secret: bool  # all this is as it was before the last game, until the finale crowns the champion


class RoomSection(Struct):
    id: str
    version: str  # of the host's Yomiai
    code: str
    solo: bool
    people: list[PersonInfo]
    leader: int | None
    lineup: list[int]
    setup: Setup
    games: list[GameInfo]
    evening: Scoreboard
    trouble: Text | None
    members: dict[int, int] = {}  # of the career, by person
    unsaved: Text | None = None  # why the host can save nothing
    advice: Text | None = None  # what to do so that phones can join
    playlist: tuple[str, ...] | None = None  # the games still to come
    playlist_minutes: int = 0  # of a whole one
    briefing: Briefing | None = None
    newcomers: list[int] = []  # to the next game
    roomier: dict[str, str] = {}  # settings under which nobody would sit out
    defending: list[HouseholdMember] = []  # the last evening's champions
    stage: bool = False
    arc: Arc | None = None
    languages: list[str] = []  # that the people here read


class CareerSection(Struct):
    id: str
    title: str
    game: str
    played: int
    members: tuple[CareerMember, ...]
    overview: Any


class ResultShown(Struct):
    rows: tuple[Placing, ...]
    winners: tuple[int, ...]
    headline: Text


class MatchSection(Struct):
    id: str
    game: str
    settings: dict[str, str]
    players: list[PersonInfo]  # by seat
    view: Any
    standings: tuple[Standing, ...]
    over: bool
    honours: dict[str, tuple[int, ...]]  # seats; empty until it is over
    result: ResultShown | None = None  # once it is over
    points: dict[int, int] = {}  # won for the evening, by seat
    points_note: Text | None = None  # why they don't follow the places, if they don't
    exercise: Exercise | None = None
    topic: str = ""  # this and the rest are for solo play
    rival: str = ""
    hinted: bool = False
    resigned: int | None = None


class BeatShown(Struct):
    index: int
    kind: str
    seconds: float
    caption: tuple[Text, ...]
    scene: Any
    sound: str
    settled: bool
    waits: bool  # for a skip


class TurnSection(Struct):
    id: str
    pause: Pause | None
    only_bots: bool
    beat: BeatShown | None = None  # during a reveal; the rest is for an open step
    awaited: list[int] = []
    ready: list[int] = []
    seconds: int | None = None
    deadline: float | None = None
    left: float | None = None
    closes: float | None = None
    question: Question | None = None
    failed: bool = False  # the game's own code raised, and the match can be ended whatever it is
    predictions: dict[int, int] = {}  # by person, until they are settled
    ending_resigns: bool = False
    pause_note: Text | None = None  # why it is paused, and who can go on
    holders: list[int] = []  # the people whose turn it is at shared devices
    stand_ins: list[int] = []  # during a reveal, people's seats for which a bot chose


class OwnPerson(Struct):
    """One of the people on a connection."""

    person: int
    token: str
    profile: str | None = None  # for the device to offer next time
    seat: int | None = None
    private: Any = None
    prompt: Any = None
    choice: Any = None
    by_stand_in: bool = False  # a bot made `choice`
    partner: int | None = None
    notes: list[Note] = []
    may_predict: bool = False
    prediction: int | None = None
    draft: Any = None  # the legal one that will count if the step closes now
    aid: Any = None  # what the game's advisor says of the draft, in the game's own shape


class FeedItem(Struct):
    """A brief item of news, such as a reaction. It is never saved."""

    id: int
    at: float
    kind: Literal["reaction", "joined", "right", "wrong", "timeout"]
    people: tuple[int, ...]
    reaction: str = ""


class FinalePart(Struct):
    index: int
    kind: Literal["drumroll", "award", "moment", "place", "showdown", "champion", "goodbye"]
    award: str = ""
    people: tuple[int, ...] = ()
    rows: tuple[EveningRow, ...] = ()  # of the evening's result, as far as it has been revealed


class LastEvening(Struct):
    when: float  # seconds since 1970
    result: EveningResult


class ShowSection(Struct):
    feed: list[FeedItem]  # oldest first
    finale: FinalePart | None
    closed: bool  # the host has left
    resumable: bool = False  # it left in the middle of the evening
    last_evening: LastEvening | None = None  # until this one's first match


class Action(Struct):
    """A button: what it says, what it sends, and what to ask first."""

    name: str
    label: Text
    request: Request
    confirm: Text | None = None


class ChangeShown(Struct):
    text: Text
    actions: list[Action]


class MaySection(Struct):
    """What one connection may do now."""

    table: dict[str, Action] = {}
    next: str | None = None  # the main one of those
    people: dict[int, list[Action]] = {}
    claim: list[int] = []  # the people whose seat it may ask for
    stables: dict[int, list[Action]] = {}  # by member of the career
    changes: list[ChangeShown] = []


class Holder(Struct):
    """Whose turn it is at a shared device."""

    person: int | None  # None when nobody there has anything to answer
    visit: int = 0  # goes up each time that someone lets another go first
    deadline: float | None = None
    left: float | None = None  # while paused
    seconds: int | None = None


class Claimed(Struct):
    claim: int
    person: int
    own: bool = False  # it is for one of this connection's people


class YouSection(Struct):
    people: list[OwnPerson]
    leads: bool
    claiming: int | None
    claims: list[Claimed]  # those that this connection must answer
    notice: Text | None  # why this connection lost a seat or didn't get one, or news of the save file
    notice_id: int = 0  # changes with each new notice
    asked: int | None = None  # whose yes this connection's claim awaits; None for the host's screen
    holder: Holder | None = None  # only with two or more people
    deadline: float | None = None  # of the clock that this device should show
