"""The pictures that the beats carry. Strengths are in hundredths."""

from msgspec import Struct

from yomiai.core.text import Text
from yomiai.games.sumo.rules.bout import Decision
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Notice, State
from yomiai.games.sumo.rules.terms import Age, Division, Side, Title, ranks_of
from yomiai.games.sumo.rules.words import rank_text


class Card(Struct, frozen=True):
    wrestler: int
    name: Name
    rank: Text
    stable: int
    seat: int | None
    record: str
    look: int
    title: Title
    age: Age


class Bonus(Struct, frozen=True):
    source: str  # a strategy's letter, an age, or "injured"
    label: Text
    columns: tuple[int, ...]
    tiebreak: int


class Corner(Struct, frozen=True):
    card: Card  # with his record before the bout
    digits: Digits
    modifiers: tuple[Bonus, ...]
    columns: tuple[int, ...]
    tiebreak: int


class Report(Struct, frozen=True):
    """A whole bout."""

    east: Corner
    west: Corner
    takers: tuple[Side | None, ...]  # of each column
    score: tuple[int, int]
    winner: Side
    by: Decision
    gold_star: bool
    verdict: tuple[Text, ...]
    technique: str
    feats: tuple[str, str]  # of east and west: a key of `sumo.feat.KEY`, or empty


class Ring(Struct, frozen=True):
    """Beats "step_up", "modifier", "shove", "conference" and "result". Pairs are east, west."""

    day: Text
    bout: Report
    lit: tuple[int, int]  # how many of each side's modifiers have applied
    columns: tuple[tuple[int, ...], tuple[int, ...]]  # with those modifiers
    shoves: int = 0
    score: tuple[int, int] = (0, 0)
    decided: bool = False
    products: tuple[int, ...] = ()  # in a playoff, of each side's digits so far
    topic: str = ""  # of a lesson's tip, where the beat's kind would mislead


class Race(Struct, frozen=True):
    division: Division
    leaders: tuple[Card, ...]


class Summary(Struct, frozen=True):
    """Beat "summary"."""

    day: Text
    bouts: tuple[Report, ...]  # all of the people's
    leaders: tuple[Card, ...]  # of the top division
    races: tuple[Race, ...]  # of the people's divisions


class Board(Struct, frozen=True):
    """Beats "figures", "news", "banzuke" and "entries"."""

    heading: Text
    lines: tuple[Text, ...] = ()
    notices: tuple[Notice, ...] = ()  # in "news", one for each line
    cards: tuple[Card, ...] = ()  # the people's wrestlers


class Occasion(Struct, frozen=True):
    """Beats "messengers", "haircut" and "prize": one wrestler's moment."""

    name: Name
    look: int
    stable: int
    title: Title
    heading: Text


class Contender(Struct, frozen=True):
    card: Card
    digits: Digits
    product: int


class Contenders(Struct, frozen=True):
    """Beats "playoff" and "champion"."""

    division: Division
    contenders: tuple[Contender, ...]  # in the order of the banzuke
    champion: int | None  # a wrestler, once it is known


def cards_of(state: State, wrestlers: tuple[int, ...]) -> tuple[Card, ...]:
    ranks = ranks_of([wrestler.title for wrestler in state.wrestlers])
    chosen = ((index, state.wrestlers[index]) for index in wrestlers)
    return tuple(
        Card(
            i,
            w.name,
            rank_text(ranks[i]),
            w.stable,
            state.seat_of(i),
            state.records[i],
            w.look,
            w.title,
            w.age,
        )
        for i, w in chosen
    )
