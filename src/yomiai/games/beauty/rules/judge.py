"""Resolving one round, in exact arithmetic. Nothing else decides a result."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from msgspec import Struct

from yomiai.games.beauty.rules import events as ev
from yomiai.games.beauty.rules.rulebook import HIGHEST, LOWEST, RULEBOOK, Rule, Rulebook

Numbers = tuple[int, ...]
Field = dict[int, Numbers]


class Sheet(Struct, frozen=True, omit_defaults=True):
    """All that a round's result depends on. An item is ignored without its rule."""

    numbers: dict[int, Numbers]  # what each living seat wrote; empty for nothing
    rules: tuple[Rule, ...] = ()
    multiplier: int = 1
    die: int = 0
    ghost: int | None = None
    zombies: dict[int, int] = {}
    pairs: ev.Pairs = ()
    lot: ev.Seats = ()  # earlier seats merge first on a tie; seat order if empty


@dataclass(frozen=True)
class Outcome:
    target: Fraction | None
    winners: ev.Seats
    disqualified: ev.Seats
    deltas: dict[int, int]
    events: tuple[ev.Event, ...]


def judge(sheet: Sheet, book: Rulebook = RULEBOOK) -> Outcome:
    log: list[ev.Event] = []
    field = _form_field(sheet, log)
    target = _find_target(sheet, field, book, log) if field else None
    decided = ev.Judged("empty", ()) if target is None else _decide(sheet, field, target, log)
    log.append(decided)
    deltas = _score(sheet, field, target, decided.winners, book, log)
    disqualified = tuple(sorted(sheet.numbers.keys() - field.keys()))
    return Outcome(target, decided.winners, disqualified, deltas, tuple(log))


def _form_field(sheet: Sheet, log: list[ev.Event]) -> Field:
    field = {seat: numbers for seat, numbers in sorted(sheet.numbers.items()) if numbers}
    log.append(ev.Wrote(dict(field)))
    if silent := sorted(sheet.numbers.keys() - field.keys()):
        log.append(ev.WroteNothing(tuple(silent)))
    if Rule.PRISONERS_DILEMMA in sheet.rules:
        swaps = tuple((a, b) for a, b in sheet.pairs if a in field and b in field)
        for a, b in swaps:
            field[a], field[b] = field[b], field[a]
        if swaps:
            log.append(ev.Swapped(swaps))
    if Rule.RED_OCEAN in sheet.rules:
        holders = Counter(field.values())
        if clashed := tuple(seat for seat in field if holders[field[seat]] > 1):
            log.append(ev.Clashed(clashed))
            field = {seat: numbers for seat, numbers in field.items() if seat not in clashed}
    if Rule.MERGER in sheet.rules and len(field) >= 2:
        by_lot = [seat for seat in sheet.lot or field if seat in field]
        a, b = sorted(sorted(by_lot, key=field.__getitem__)[:2])
        total = field[a][0] + field[b][0]
        field[a] = field[b] = (total,)
        log.append(ev.Merged((a, b), total))
    return field


def _find_target(sheet: Sheet, field: Field, book: Rulebook, log: list[ev.Event]) -> Fraction:
    counted = [number for numbers in field.values() for number in numbers]
    for event in log:
        if isinstance(event, ev.Merged):
            counted.remove(event.total)  # two hold it, but it enters the mean once
    if Rule.INVISIBLE_HAND in sheet.rules and sheet.ghost is not None:
        counted.append(sheet.ghost)
        log.append(ev.GhostJoined(sheet.ghost))
    if Rule.ZOMBIE in sheet.rules and sheet.zombies:
        counted += sheet.zombies.values()
        log.append(ev.ZombiesJoined(sheet.zombies))
    mean = Fraction(sum(counted), len(counted))
    target = Fraction(*book.ratio) * mean
    log.append(ev.Averaged(str(mean), str(target)))
    if Rule.RANDOM_WALK in sheet.rules:
        target += sheet.die
        log.append(ev.DieAdded(sheet.die, str(target)))
    if Rule.ARBITRAGE in sheet.rules:
        target = Fraction(floor(target + Fraction(1, 2)))
        log.append(ev.Rounded(str(target)))
    return target


def _decide(sheet: Sheet, field: Field, target: Fraction, log: list[ev.Event]) -> ev.Judged:
    counted = {seat: min(numbers, key=lambda n: abs(n - target)) for seat, numbers in field.items()}
    if Rule.HEDGE in sheet.rules:
        log.append(ev.Hedged(counted))
    if Rule.SHORT_SELLING in sheet.rules and {LOWEST, HIGHEST} <= set(counted.values()):
        return ev.Judged("short_sale", tuple(seat for seat in field if counted[seat] == HIGHEST))
    if len(field) == 1:
        return ev.Judged("alone", tuple(field))
    distances = {seat: abs(number - target) for seat, number in counted.items()}
    if len(set(distances.values())) == 1:
        return ev.Judged("level", ())
    contrarian = Rule.CONTRARIAN in sheet.rules
    best = max(distances.values()) if contrarian else min(distances.values())
    winners = tuple(seat for seat in field if distances[seat] == best)
    return ev.Judged("farthest" if contrarian else "nearest", winners)


def _score(
    sheet: Sheet,
    field: Field,
    target: Fraction | None,
    winners: ev.Seats,
    book: Rulebook,
    log: list[ev.Event],
) -> dict[int, int]:
    deltas = dict.fromkeys(sorted(sheet.numbers), 0)

    def apply(cause: ev.Cause, changes: dict[int, int]) -> None:
        for seat, change in changes.items():
            deltas[seat] += change
        if changes:
            log.append(ev.Scored(cause, changes))

    won, lost, barred = book.points
    results = {seat: won if seat in winners else lost if seat in field else barred for seat in deltas}
    apply("result", {seat: result + book.wage for seat, result in results.items()})
    if Rule.ARBITRAGE in sheet.rules and any(target in numbers for numbers in field.values()):
        apply(
            "arbitrage", {seat: lost for seat in field if seat not in winners and target not in field[seat]}
        )
    if Rule.ANTI_DUMPING in sheet.rules and field:
        lowest = min(min(numbers) for numbers in field.values())
        apply("anti_dumping", {seat: -1 for seat in field if lowest in field[seat]})
    if Rule.WINNER_TAKE_ALL in sheet.rules and winners:
        payers = len(deltas) - len(winners)
        apply("winner_take_all", {seat: payers if seat in winners else -1 for seat in deltas})
    if sheet.multiplier > 1:
        apply("multiplier", {seat: delta * (sheet.multiplier - 1) for seat, delta in deltas.items()})
    return deltas
