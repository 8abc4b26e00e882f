"""Which entries are allowed, and what stands in for one that wasn't made."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from yomiai.core.text import Refusal
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.lineups import repaired, spread
from yomiai.games.sumo.rules.naming import check_names, with_names
from yomiai.games.sumo.rules.state import Choice, Entry, State, Wrestler
from yomiai.games.sumo.rules.strategies import LETTERS, ON_THE_RIVAL, RETIRE, SAVINGS, Fighter, cost, effect
from yomiai.games.sumo.rules.terms import COLUMNS, Title
from yomiai.games.sumo.rules.words import name_text


def on_offer(state: State) -> str:
    if state.duel:
        titles = frozenset(wrestler.title for wrestler in state.wrestlers)
        return able_to_help(state.figures, titles) if state.duel.points else ""
    return letters_on_offer(party=state.party, acts=state.acts)


@lru_cache(maxsize=8)
def able_to_help(figures: Figures, titles: frozenset[Title]) -> str:
    """The strategies that add something on some day of a family basho among these titles."""
    records = ["".join(stars) for day in range(figures.days) for stars in product("WL", repeat=day)]
    bouts = [
        (Fighter((), own, 1, "prime", 0, record=record), Fighter((), other, 2, "prime", 1))
        for own, other, record in product(titles, titles, records)
    ]
    return "".join(
        letter
        for letter in LETTERS
        if any(effect(letter, a, b, len(a.record) + 1 == figures.days, figures) > 0 for a, b in bouts)
    )


def letters_on_offer(*, party: bool, acts: bool) -> str:
    useless = SAVINGS + RETIRE + ON_THE_RIVAL * acts if party else ""
    return "".join(letter for letter in LETTERS + RETIRE if letter not in useless)


def check_choice(state: State, seat: int, choice: Choice) -> None:
    team = state.team(state.stables[seat])
    if len(choice) != len(team):
        raise Refusal("sumo.refuse.count", count=len(team))
    for index, entry in zip(team, choice, strict=True):
        check_entry(state.wrestlers[index], entry, on_offer(state), state.figures)
        check_names(state, index, entry)


def check_entry(wrestler: Wrestler, entry: Entry, offered: str, figures: Figures) -> None:
    name, total = name_text(wrestler.name), figures.total(wrestler.title)
    lowest, highest, most = (figures[f"entry.{key}"] for key in ("lowest", "highest", "strategies"))
    if len(entry.digits) != COLUMNS or not all(lowest <= digit <= highest for digit in entry.digits):
        raise Refusal("sumo.refuse.digits", name=name, lowest=lowest, highest=highest)
    if gap := total - sum(entry.digits):
        raise Refusal(
            "sumo.refuse.under" if gap > 0 else "sumo.refuse.over", name=name, sum=total, gap=abs(gap)
        )
    for letter in entry.strategies:
        if letter not in offered:
            raise Refusal("sumo.refuse.strategy", name=name, letter=letter)
    if entry.strategies.count(RETIRE) > 1:
        raise Refusal("sumo.refuse.retire", name=name)
    if (extra := len(entry.strategies.replace(RETIRE, "")) - most) > 0:
        raise Refusal("sumo.refuse.many", name=name, most=most, extra=extra)
    if (price := cost(entry.strategies, figures)) > wrestler.points:
        raise Refusal("sumo.refuse.points", name=name, cost=price, points=wrestler.points)


def stand_in(wrestler: Wrestler, figures: Figures, *, keep: bool = False) -> Entry:
    """Makes the entry of someone who sent none: his last digits fitted to his sum, or else even ones.

    With `keep`, as in a family basho, his last entry is repeated whole, with its strategies.
    """
    if keep and wrestler.past:
        return Entry(wrestler.past[-1].digits, wrestler.past[-1].strategies)
    total = figures.total(wrestler.title)
    return Entry(repaired(wrestler.past[-1].digits, total, figures) if wrestler.past else spread(total))


def close_entries(state: State, choices: Mapping[int, Choice]) -> State:
    made = {
        index: entry
        for seat, choice in choices.items()
        for index, entry in zip(state.team(state.stables[seat]), choice, strict=True)
    }
    return closed_on(state, made)


def closed_on(state: State, made: Mapping[int, Entry]) -> State:
    """Closes the entries. `made` is by wrestler, and anyone who is missing from it gets a stand-in."""
    entries = tuple(
        made[index].plain if index in made else stand_in(wrestler, state.figures, keep=state.acts)
        for index, wrestler in enumerate(state.wrestlers)
    )
    return replace(with_names(state, made), phase="days", entries=entries)
