"""All that an editor or a bot needs to make a stable's entries. Strengths and factors are in hundredths."""

from msgspec import Struct

from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.acts import ACT_DAYS
from yomiai.games.sumo.rules.bout import sure_modifiers
from yomiai.games.sumo.rules.builds import Build, affordable, builds_for
from yomiai.games.sumo.rules.days import leaks_of
from yomiai.games.sumo.rules.duel import entering
from yomiai.games.sumo.rules.duel_pairing import todays_pairs
from yomiai.games.sumo.rules.entries import on_offer, stand_in
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.naming import Candidate, candidates_of
from yomiai.games.sumo.rules.scouting import Opponent, opponents_of
from yomiai.games.sumo.rules.state import Entry, State, Wrestler
from yomiai.games.sumo.rules.strategies import PURPOSES, RETIRE, UNCONDITIONAL, cost
from yomiai.games.sumo.rules.terms import COLUMNS, Age, Division, Rank, division_of, ranks_of
from yomiai.games.sumo.rules.words import goal_text, purse_text, rank_text, strategy_about, strategy_name


class Offer(Struct, frozen=True):
    letter: str
    name: Text
    about: Text
    cost: int
    counts: bool  # toward the most that may be taken
    columns: tuple[int, ...]  # what one copy adds in every bout
    tiebreak: int
    purpose: str  # worded by `sumo.purpose.KEY`


class WrestlerPrompt(Struct, frozen=True):
    wrestler: int
    name: Name
    rank: Rank
    rank_text: Text
    division: Division
    bouts: int  # that this entry holds for
    age: Age
    injured: bool
    handicap: int  # on every column in every bout
    sum: int
    factor: int
    points: int
    last: Entry | None
    start: Digits  # the last digits, repaired to the sum; without any, the most even
    repaired: bool  # `start` differs from the last digits
    builds: tuple[Build, ...]
    opening: Entry  # what an editor begins with
    look: int
    goal: Text
    purse: Text | None  # how his points came about
    leaks: tuple[int, ...]  # how often each column fell in his last losses
    candidates: tuple[Candidate, ...]  # for a person's newcomer
    opponents: tuple[Opponent, ...]  # for a person's wrestler


class Prompt(Struct, frozen=True):
    wrestlers: tuple[WrestlerPrompt, ...]  # in the order that the entries must have
    strategies: tuple[Offer, ...]
    most_strategies: int
    lowest: int
    highest: int


def prompts_of(state: State) -> dict[int, Prompt]:
    figures, ranks = state.figures, ranks_of([wrestler.title for wrestler in state.wrestlers])
    offers = tuple(_offer(letter, figures) for letter in on_offer(state))
    most, lowest, highest = (figures[f"entry.{key}"] for key in ("strategies", "lowest", "highest"))
    prompts = {}
    asked = {state.seat_of(index) for index in entering(state)} if state.duel else range(state.seats)
    for seat, stable in enumerate(state.stables[: state.seats]):
        if seat not in asked:
            continue
        sheets = tuple(_sheet(state, index, ranks[index]) for index in state.team(stable))
        prompts[seat] = Prompt(sheets, offers, most, lowest, highest)
    return prompts


def _offer(letter: str, figures: Figures) -> Offer:
    sure = sure_modifiers(letter, figures)
    return Offer(
        letter=letter,
        name=strategy_name(letter),
        about=strategy_about(letter, figures),
        cost=cost(letter, figures),
        counts=letter != RETIRE,
        columns=sure[0].columns if sure else (0,) * COLUMNS,
        tiebreak=sure[0].tiebreak if sure else 0,
        purpose=next(purpose for purpose, letters in PURPOSES.items() if letter in letters),
    )


def _sheet(state: State, index: int, rank: Rank) -> WrestlerPrompt:
    wrestler, figures = state.wrestlers[index], state.figures
    last = Entry(wrestler.past[-1].digits, wrestler.past[-1].strategies) if wrestler.past else None
    start = stand_in(wrestler, figures).digits
    opponents = opponents_of(state, index) if state.is_persons(index) else ()
    kept = last.strategies if last else ""
    if state.duel and opponents:  # only those that help today
        kept = "".join(c for c in kept if c in UNCONDITIONAL or opponents[0].lifts.get(c, 0) > 0)
    builds = builds_for(wrestler, figures, on_offer(state))
    return WrestlerPrompt(
        wrestler=index,
        name=wrestler.name,
        rank=rank,
        rank_text=rank_text(rank),
        division=division_of(rank.title),
        bouts=_bouts(state, index),
        age=wrestler.age,
        injured=wrestler.injured,
        handicap=figures["injured.change"] if wrestler.injured else 0,
        sum=figures.total(rank.title),
        factor=figures[f"title.{rank.title}.factor"],
        points=wrestler.points,
        last=last,
        start=start,
        repaired=last is not None and last.digits != start,
        builds=builds,
        opening=Entry(start, _taken_again(state, wrestler, kept)),
        look=wrestler.look,
        goal=_so_far(state, index) or goal_text(state.goal(index), wrestler.title),
        purse=purse_text(wrestler),
        leaks=leaks_of(state, index, state.day - ACT_DAYS) if state.acts else wrestler.leaks,
        candidates=candidates_of(state, index) if state.is_persons(index) else (),
        opponents=opponents,
    )


def _bouts(state: State, index: int) -> int:
    if state.duel:
        return sum(index in pair for pair in todays_pairs(state))
    return (
        min(ACT_DAYS, state.figures.days) if state.acts else state.figures.bouts(state.wrestlers[index].title)
    )


def _taken_again(state: State, wrestler: Wrestler, strategies: str) -> str:
    """Returns those of last time's strategies that are still on offer, as far as he can afford them."""
    figures, offered = state.figures, on_offer(state)
    wishes = strategies.replace(RETIRE, "")[: figures["entry.strategies"]]
    return affordable("".join(letter for letter in wishes if letter in offered), wrestler.points, figures)


def _so_far(state: State, index: int) -> Text | None:
    fought, wins = len(state.records[index]), state.wins(index)
    return text("sumo.so_far", wins=wins, losses=fought - wins) if fought else None
