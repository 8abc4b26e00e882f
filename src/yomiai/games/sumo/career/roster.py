"""Who is on the banzuke: the founding field, new members, recruits, ages and the hall of fame."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any

from msgspec.structs import replace

from yomiai.games.sumo.career.record import HALL_SIZE, STABLES, Legend, Life, Record, StableRecord
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.names import Name, fresh_names, look_of, stable_names
from yomiai.games.sumo.rules.state import Date, News, Notice, Wrestler
from yomiai.games.sumo.rules.terms import AGES, DIVISIONS, LOWER_DIVISIONS, TITLES, Title, lowest_title

FOUNDING_TITLES: tuple[Title, ...] = (
    "yokozuna",
    "ozeki",
    "ozeki",
    "sekiwake",
    "sekiwake",
    "komusubi",
    "komusubi",
)
STARTING_TITLES: tuple[Title, ...] = ("maegashira", "juryo", "makushita")


def altered(life: Life, **changes: Any) -> Life:
    return replace(life, wrestler=replace(life.wrestler, **changes))


def titled(life: Life, title: Title) -> Life:
    return replace(altered(life, title=title), best=min(life.best, title, key=TITLES.index))


def newcomer(serial: int, name: Name, stable: int, title: Title, year: int) -> Life:
    return Life(Wrestler(serial, name, stable, title, "rookie", look=look_of(name.kanji)), year, title)


def notice(kind: News, life: Life) -> Notice:
    return Notice(kind, life.wrestler.name, life.wrestler.stable, life.wrestler.look, life.wrestler.title)


def all_titles(upper: Sequence[Title], figures: Figures, count: int = 0) -> list[Title]:
    """A whole banzuke's titles, given those above maegashira. Lower divisions make it up to `count`."""
    titles = list(upper)
    sizes = accumulate(figures[f"division.{division}.size"] for division in DIVISIONS)
    for title, end in zip(STARTING_TITLES, sizes, strict=True):
        titles += [title] * (end - len(titles))
    *bounded, lowest = LOWER_DIVISIONS
    for division in bounded:
        titles += [lowest_title(division)] * min(count - len(titles), figures[f"division.{division}.size"])
    return titles + [lowest_title(lowest)] * (count - len(titles))


def granted(wrestler: Wrestler, figures: Figures) -> Wrestler:
    grant = figures["injured.points" if wrestler.injured else f"age.{wrestler.age}.points"]
    return replace(wrestler, points=wrestler.points + grant)


def first_record(random: Random) -> Record:
    titles, names = all_titles(FOUNDING_TITLES, figures_of()), fresh_names((), random)
    # The higher ranks are mostly older, as they would be in a career that had been running.
    by_age = sorted(range(len(titles)), key=lambda place: place + random.randrange(len(titles)))
    owners = [s for _ in range(0, len(titles), STABLES) for s in random.sample(range(STABLES), STABLES)]
    lives = [
        newcomer(by_age.index(place) + 1, next(names), owners[place], title, 1)
        for place, title in enumerate(titles)
    ]
    stables = tuple(StableRecord(index, name) for index, name in enumerate(stable_names()[:STABLES]))
    return Record(0, Date(1, 1), len(lives) + 1, aged(lives, figures_of()), stables, figures_of().rulebook)


def aged(lives: Sequence[Life], figures: Figures) -> tuple[Life, ...]:
    ends = list(accumulate(figures[f"age.{age}.share"] for age in AGES))
    newest_first = sorted((life.wrestler.serial for life in lives), reverse=True)
    due = {serial: sum(100 * n >= end * len(lives) for end in ends) for n, serial in enumerate(newest_first)}
    return tuple(
        altered(life, age=AGES[max(due[life.wrestler.serial], AGES.index(life.wrestler.age))])
        for life in lives
    )


def admitted(record: Record, member: int) -> Record:
    """Adds a member's stable. One bot's closes, and the member gets a young wrestler in each division."""
    *bots, closing = (house.id for house in record.stables if house.member is None and not house.closed)
    lives, own = list(record.banzuke), STABLES + member
    for place, life in enumerate(lives):
        if life.wrestler.stable == closing:
            lives[place] = altered(life, stable=min(bots, key=_sizes(lives).__getitem__))
    for title in STARTING_TITLES:
        free = [(lives[place].wrestler, place) for place in _spare(lives)]
        _, place = max(free, key=lambda f: (f[0].title == title, not f[0].injured, f[0].serial))
        lives[place] = altered(lives[place], stable=own)
    stables = [replace(house, closed=True) if house.id == closing else house for house in record.stables]
    owners = {life.wrestler.name: life.wrestler.stable for life in lives}
    notices = tuple(replace(n, stable=owners.get(n.name, n.stable)) for n in record.notices)
    return replace(
        record, banzuke=tuple(lives), stables=(*stables, StableRecord(own, member=member)), notices=notices
    )


def _sizes(lives: Iterable[Life]) -> Counter[int]:
    return Counter(life.wrestler.stable for life in lives)


def _spare(lives: Sequence[Life]) -> list[int]:
    """Lists the bots' wrestlers who can be taken without leaving a stable empty."""
    sizes = _sizes(lives)
    return [
        p
        for p, life in enumerate(lives)
        if life.wrestler.stable < STABLES and sizes[life.wrestler.stable] > 1
    ]


def recruit_names(record: Record, random: Random, reserved: Iterable[Name] = ()) -> Iterator[Name]:
    """Names that nobody on the banzuke or in the record's honours has."""
    taken = [*reserved, *(life.wrestler.name for life in record.banzuke)]
    taken += [legend.name for legend in record.hall] + [cup.name for cup in record.roll]
    return fresh_names(taken, random)


def recruits(record: Record, stables: Sequence[int], random: Random) -> list[Life]:
    names = recruit_names(record, random)
    return [
        newcomer(serial, next(names), stable, "makushita", record.date.year)
        for serial, stable in enumerate(stables, start=record.next_serial)
    ]


def enshrined(hall: Sequence[Legend], retired: Iterable[Life], year: int) -> tuple[Legend, ...]:
    worthy = [
        Legend(own.name, own.stable, life.best, life.debut, year, life.totals, life.history, own.look)
        for life, own in ((life, life.wrestler) for life in retired)
        if life.totals.championships or life.best in ("yokozuna", "ozeki")
    ]
    ranked = sorted(
        (*hall, *worthy), key=lambda e: (-e.totals.championships, TITLES.index(e.best), -e.totals.wins)
    )
    return tuple(ranked[:HALL_SIZE])


def fitted(record: Record, figures: Figures) -> Record:
    """Fits the banzuke to new division sizes or age shares, by adding or retiring bots' lowest wrestlers."""
    lives, notices, gone = list(record.banzuke), list(record.notices), []
    titles = all_titles([e.wrestler.title for e in lives if e.wrestler.title not in STARTING_TITLES], figures)
    while len(lives) > len(titles):
        gone.append(lives.pop(_spare(lives)[-1]))
    bots = [house.id for house in record.stables if house.member is None and not house.closed]
    owners = [bots[nth % len(bots)] for nth in range(len(titles) - len(lives))]
    new = recruits(record, owners, Random(record.next_serial))
    notices += [notice("retired", life) for life in gone]
    notices += [notice("recruit", life) for life in new]
    placed = [
        life if life.wrestler.title == title else replace(titled(life, title), reason="resized")
        for life, title in zip(lives + new, titles, strict=True)
    ]
    return replace(
        record,
        banzuke=aged(placed, figures),
        next_serial=record.next_serial + len(new),
        notices=tuple(notices),
        hall=enshrined(record.hall, gone, record.date.year),
    )


def restaffed(lives: Sequence[Life], owed: Sequence[int], record: Record) -> tuple[Life, ...]:
    """Give the lowest spare wrestlers to the stables that are owed one, and to any bot's left empty."""
    staffed, sizes = list(lives), _sizes(lives)
    empty = [house.id for house in record.stables[:STABLES] if not house.closed and not sizes[house.id]]
    for stable in (*owed, *empty):
        place = _spare(staffed)[-1]
        staffed[place] = altered(staffed[place], stable=stable)
    return tuple(staffed)
