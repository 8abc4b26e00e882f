"""What a client may ask of a host."""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from yomiai.core.bots import Level
from yomiai.core.options import Pace
from yomiai.core.people import ProfileId
from yomiai.core.text import Refusal
from yomiai.table.model import Phrase

LARGEST_MESSAGE = 4096  # bytes
DEEPEST_NESTING = 8
MOST_SEATS_ON_A_DEVICE = 16

Language = Literal["en", "ja"]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Request(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=_snake_case):
    id: int | None = None  # comes back in the reply


class Hello(_Request, frozen=True):
    protocol: int
    code: str = ""
    tokens: Annotated[tuple[str, ...], Meta(max_length=4 * MOST_SEATS_ON_A_DEVICE)] = ()
    patches: bool = False  # it can take a patch in place of a section


class Ping(_Request, frozen=True):
    pass


class Join(_Request, frozen=True):
    name: str = ""
    face: str = "cat"
    watching: bool = False
    profile: ProfileId | None = None  # one of the household, in place of a name
    identity: Annotated[str, Meta(max_length=64)] = ""  # a visiting desktop's own secret
    guest: bool = False  # a one-off, not to be kept
    new: bool = False  # someone new, so refuse `name` if it is a household member's
    help: bool = False
    language: Language | None = None  # unless their profile has one
    beside: int | None = None  # seats them on this person's device
    together: bool = False  # also seats those who shared a device with `profile` last time


class Claim(_Request, frozen=True):
    person: int | None  # None withdraws it


class Lobby(_Request, frozen=True):
    pass


class Approve(_Request, frozen=True):
    """Answers a claim. Only a connection that was shown the claim may send it."""

    claim: int
    allow: bool = True


class HandStable(_Request, frozen=True):
    """Gives a stable to someone else. Sent by whoever runs the table, or by the stable's holder."""

    member: int
    person: int | None  # None gives it up


class Help(_Request, frozen=True):
    """Turns "a little help" on or off. Sent by whoever runs the table, or by that person."""

    person: int
    on: bool = True


class SetLanguage(_Request, frozen=True):
    """Sets a person's language. Sent by whoever runs the table, or by that person."""

    person: int
    language: Language


class ForOwnSeat(_Request, frozen=True):
    """A request that only the connection that holds `person` may send."""

    person: int


class Edit(ForOwnSeat, frozen=True):
    name: str
    face: str
    watching: bool = False


class Leave(ForOwnSeat, frozen=True):
    pass


class TakeBack(ForOwnSeat, frozen=True):
    pass


class Choose(ForOwnSeat, frozen=True):
    turn: str
    choice: Any


class Draft(ForOwnSeat, frozen=True):
    turn: str
    choice: Any  # legal or not; None withdraws it


class Say(ForOwnSeat, frozen=True):
    turn: str
    choice: Any = None
    text: str = ""
    phrase: Phrase | None = None


class Predict(ForOwnSeat, frozen=True):
    turn: str
    seat: int


class PassOn(ForOwnSeat, frozen=True):
    turn: str


class Ready(ForOwnSeat, frozen=True):
    pass


class React(ForOwnSeat, frozen=True):
    reaction: Literal["happy", "shock", "think", "sad", "heart"]


class ForLeader(_Request, frozen=True):
    """A request that only whoever runs the table may send."""


class Configure(ForLeader, frozen=True):
    game: str | None = None
    settings: dict[str, str] = {}
    relaxed: bool | None = None
    pace: Pace | None = None
    playlist: bool | None = None
    reactions: bool | None = None
    stage: bool | None = None


class AddBot(ForLeader, frozen=True):
    level: Level = "normal"


class Remove(ForLeader, frozen=True):
    person: int


class HandOver(ForLeader, frozen=True):
    person: int


class Lend(ForLeader, frozen=True):
    person: int


class GoOn(ForLeader, frozen=True):
    person: int


class Bench(ForLeader, frozen=True):
    person: int
    benched: bool = True


class Decide(ForLeader, frozen=True):
    change: int
    allow: bool = True


class Undo(ForLeader, frozen=True):
    change: int


class Finish(ForLeader, frozen=True):
    part: int | None = None  # go on from this part of the finale; None begins it


class Start(ForLeader, frozen=True):
    teach: bool = False  # first the explanation and a practice round
    with_bots: bool = False  # first adds as many as the game needs


class Pause(ForLeader, frozen=True):
    pass


class Resume(ForLeader, frozen=True):
    pass


class Skip(ForLeader, frozen=True):
    turn: str
    beat: int


class Hurry(ForLeader, frozen=True):
    ceremony: bool = False  # stop for the closing one


class End(ForLeader, frozen=True):
    pass


Request = (
    (Hello | Ping | Join | Claim | Lobby | Approve | HandStable | Help | SetLanguage)
    | (Edit | Leave | TakeBack | Choose | Draft | Say | Predict | PassOn | Ready | React)
    | (Configure | AddBot | Remove | HandOver | Lend | GoOn | Bench | Decide | Undo)
    | (Start | Pause | Resume | Skip | Hurry | End | Finish)
)

_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)


class _Numbered(Struct):
    id: int | None = None


def decode_request(raw: bytes) -> Request:
    _check_size(raw)
    try:
        return _decoder.decode(raw)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("refuse.malformed", detail=str(error)[:200]) from None


def request_id(raw: bytes) -> int | None:
    """The id of a request that may be malformed in other ways, so that its refusal can name it."""
    try:
        _check_size(raw)
        return msgspec.json.decode(raw, type=_Numbered).id
    except (Refusal, msgspec.DecodeError, UnicodeDecodeError):
        return None


def _check_size(raw: bytes) -> None:
    if len(raw) > LARGEST_MESSAGE:
        raise Refusal("refuse.too_large", most=LARGEST_MESSAGE)
    depth = 0
    for token in _STRING_OR_BRACKET.findall(raw):
        depth += (token in b"[{") - (token in b"]}")
        if depth > DEEPEST_NESTING:
            raise Refusal("refuse.too_deep", most=DEEPEST_NESTING)
