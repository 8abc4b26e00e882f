"""The pictures of a family basho's beats. A wrestler is an index into the scene's `wrestlers`."""

from typing import Literal

from msgspec import Struct

from yomiai.core.text import Text
from yomiai.games.sumo.rules.bout_lines import BoutLine
from yomiai.games.sumo.rules.duel_view import Duelist
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.round_robin import Pair

Stage = Literal["waiting", "ready", "pushing", "edge", "judges", "decided"]


class RingState(Struct, frozen=True):
    pair: Pair
    stage: Stage
    pushes: int  # the columns fought so far
    score: tuple[int, int]
    bout: BoutLine | None  # None while it waits for its turn


class Rings(Struct, frozen=True):
    """Beats "face_off", "push", "edge", "judges" and "decided"."""

    day: Text
    wrestlers: tuple[Duelist, ...]  # with their records before today
    rings: tuple[RingState, ...]
    focus: int | None  # the ring whose turn it is; None when all fight side by side
    topic: str = ""  # names a lesson's tip, where the beat's kind would choose the wrong one


class Chart(Struct, frozen=True):
    """Beats "lineup" and "chart"."""

    day: Text
    wrestlers: tuple[Duelist, ...]
    order: tuple[int, ...]  # those to list, best first
    days: int  # the stars that each record has room for
    playoff: bool = False  # the records are those of the playoff


class Product(Struct, frozen=True):
    wrestler: int
    digits: Digits
    product: int


class Cup(Struct, frozen=True):
    """Beats "products" and "cup"."""

    day: Text
    wrestlers: tuple[Duelist, ...]
    champion: int
    products: tuple[Product, ...] = ()  # largest first
