"""The family basho: one wrestler each, and a duel a day. One step takes a day's entries and fights them."""

from collections import Counter
from collections.abc import Mapping
from math import prod

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.games.sumo.rules.bout import fight, plain_digits
from yomiai.games.sumo.rules.duel_pairing import sparring_partner, todays_pairs
from yomiai.games.sumo.rules.entries import stand_in
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.lineups import Digits, every_lineup
from yomiai.games.sumo.rules.names import LOOKS, Name
from yomiai.games.sumo.rules.naming import with_names
from yomiai.games.sumo.rules.state import (
    Bout,
    Championship,
    Choice,
    Duel,
    Entry,
    Fought,
    Past,
    Stable,
    State,
    Wrestler,
)
from yomiai.games.sumo.rules.strategies import Fighter
from yomiai.games.sumo.rules.terms import DIVISIONS

MOST_PEOPLE = 16
SOLO_FIELD = 4
PARTNER_KEEPS = 0.5  # the chance that the sparring partner enters yesterday's digits again
UNNAMED = Name("", "")


def start_duels(people: int, seconds: int | None, duel: Duel, *, days: int = 0, seats: int = 0) -> State:
    """The state before the field is drawn. Only an exercise gives its own `days` or `seats`."""
    seats = seats or (SOLO_FIELD if people == 1 else people)
    size = seats + seats % 2
    days = days or (6 if size == 4 else 5)  # four meet twice each
    figures = figures_of(tuple((f"division.{division}.bouts", days) for division in DIVISIONS))
    stables = tuple(Stable(n, None, n if n < seats else None) for n in range(size))
    return State(people, seconds, stables, rulebook=figures.rulebook, duel=duel)


def duel_of(state: State) -> Duel:
    assert state.duel is not None
    return state.duel


def draw_duelists(state: State, chance: Chance) -> State:
    """Draws the banzuke by lot, with those who have help on top and the sparring partner last."""
    duel, random, size = duel_of(state), chance.of("field"), len(state.stables)
    order = random.sample(state.stables, size)
    order.sort(key=lambda stable: (stable.seat not in duel.helped, stable.seat is None))
    wrestlers = tuple(
        Wrestler(
            place + 1,
            UNNAMED,
            stable.id,
            "komusubi" if stable.seat in duel.helped else "maegashira",
            "prime",
            points=0 if stable.seat is None else duel.points,
            look=random.randrange(LOOKS),
        )
        for place, stable in enumerate(order)
    )
    return replace(state, phase="entries", wrestlers=wrestlers, records=("",) * size, opponents=((),) * size)


def entering(state: State) -> list[int]:
    """The wrestlers whose owners are asked for an entry. A puzzle's rivals have made theirs."""
    if duel_of(state).exercise == "puzzle":
        return [0]
    return sorted({w for pair in todays_pairs(state) for w in pair} - {sparring_partner(state)})


def duelist(state: State, index: int, entry: Entry) -> Fighter:
    """Returns the wrestler as he would fight today with this entry."""
    own = state.wrestlers[index]
    record = state.records[index]
    return Fighter(entry.digits, own.title, index + 1, own.age, own.stable, False, entry.strategies, record)


def is_final_day(state: State) -> bool:
    return state.day + 1 == state.figures.days


def fight_duels(state: State, choices: Mapping[int, Choice], chance: Chance) -> tuple[State, Fought]:
    """Fights a day, a playoff or a puzzle. Whoever made no entry keeps their last."""
    made = {state.team(state.stables[seat])[0]: entry for seat, (entry,) in sorted(choices.items())}
    entries = [made.get(w) or _unasked(state, w, chance) for w in range(len(state.wrestlers))]
    fighters = [duelist(state, w, entry) for w, entry in enumerate(entries)]
    bouts = tuple(
        Bout(east, west, fight(fighters[east], fighters[west], state.figures, final_day=is_final_day(state)))
        for east, west in todays_pairs(state)
    )
    duel, fought = duel_of(state), Fought(state.day + 1, bouts)
    after = replace(with_names(state, made), duel=replace(duel, bouts=(*duel.bouts, bouts)))
    if duel.playoff:
        return replace(after, phase="ceremony"), fought
    after = _recorded(after, entries, bouts)
    if after.day < state.figures.days:
        return after, fought
    if state.practice or duel.exercise == "puzzle":
        return replace(after, phase="over"), fought
    if len(level := leaders(after)) == 1:
        return replace(after, phase="ceremony"), fought
    return replace(after, duel=replace(duel_of(after), playoff=level)), fought


def _unasked(state: State, index: int, chance: Chance) -> Entry:
    own, figures, random = state.wrestlers[index], state.figures, chance.of("partner")
    if index != sparring_partner(state) or (own.past and random.random() < PARTNER_KEEPS):
        return stand_in(own, figures, keep=True)
    lineups = every_lineup(figures.total(own.title), figures["entry.lowest"], figures["entry.highest"])
    return Entry(random.choice(lineups))


def _recorded(state: State, entries: list[Entry], bouts: tuple[Bout, ...]) -> State:
    records, opponents = list(state.records), list(state.opponents)
    for bout in bouts:
        records[bout.winner] += "W"
        records[bout.loser] += "L"
        opponents[bout.east] += (bout.west,)
        opponents[bout.west] += (bout.east,)
    wrestlers = tuple(
        replace(own, past=(*own.past, Past(entry.digits, entry.strategies, own.title)))
        for own, entry in zip(state.wrestlers, entries, strict=True)
    )
    return replace(
        state, day=state.day + 1, wrestlers=wrestlers, records=tuple(records), opponents=tuple(opponents)
    )


def leaders(state: State) -> tuple[int, ...]:
    """Returns the wrestlers with the most wins, leaving out the sparring partner."""
    wins = {w: state.wins(w) for w in range(len(state.wrestlers)) if state.seat_of(w) is not None}
    return tuple(w for w in wins if wins[w] == max(wins.values()))


def playoff_bouts(state: State) -> tuple[Bout, ...]:
    """Returns the playoff's bouts, or nothing if none has been fought."""
    days = duel_of(state).bouts
    return days[-1] if len(days) > state.figures.days else ()


def finalists(state: State) -> dict[int, Digits]:
    """Returns the wrestlers with the most wins in the playoff, with their digits. The champion is first."""
    bouts = playoff_bouts(state)
    wins = Counter(bout.winner for bout in bouts)
    digits = {bout.winner: plain_digits(getattr(bout.outcome, bout.outcome.winner)) for bout in bouts}
    best = sorted((w for w in wins if wins[w] == max(wins.values())), key=lambda w: (-prod(digits[w]), w))
    return {w: digits[w] for w in best}


def champion_of(state: State) -> int:
    """Returns the champion. Call it only after the last bout."""
    return next(iter(finalists(state) or leaders(state)))


def crown_duelist(state: State) -> State:
    champion, level = champion_of(state), duel_of(state).playoff
    playoff = tuple(sorted(level, key=lambda wrestler: wrestler != champion))
    return replace(state, phase="over", championships=(Championship("makuuchi", champion, playoff),))
