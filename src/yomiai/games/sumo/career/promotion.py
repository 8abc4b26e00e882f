"""Drawing up the next banzuke from the records of the basho just fought."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from yomiai.games.sumo.career.record import TITLE_CODES, History, Life, Reason
from yomiai.games.sumo.career.roster import all_titles, titled
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.state import Goal
from yomiai.games.sumo.rules.terms import DIVISIONS, EVERY_DIVISION, TITLES, Division, Title, division_of

MOST_AT_THE_TOP = 12  # yokozuna and ozeki together, however easy the organiser makes promotion


def _held(history: History, basho: int, *titles: Title) -> bool:
    """Whether he held one of these titles in each of his last `basho` tournaments."""
    return len(history.titles) >= basho and set(history.titles[-basho:]) <= {TITLE_CODES[t] for t in titles}


def _margin(life: Life, back: int = 1) -> int:
    return life.history.wins[-back] - life.history.losses[-back]


def has_slumped(life: Life, title: Title, figures: Figures) -> bool:
    """Whether he has enough losing records in a row to lose this title, yokozuna or ozeki."""
    basho = figures[f"promotion.{title}_losing"]
    return _held(life.history, basho, title) and all(_margin(life, back + 1) < 0 for back in range(basho))


def _earns_yokozuna(history: History, figures: Figures) -> bool:
    cups, count = figures["promotion.yokozuna_cups"], len(history.titles)
    return _held(history, cups, "ozeki") and set(range(count - cups, count)) <= set(history.cups)


def _earns_ozeki(life: Life, figures: Figures) -> bool:
    basho = figures["promotion.ozeki_basho"]
    enough = sum(life.history.wins[-basho:]) >= figures["promotion.ozeki_wins"]
    return enough and _margin(life) > 0 and _held(life.history, basho, "sekiwake", "komusubi")


def goal_of(life: Life, figures: Figures, *, room_at_the_top: bool) -> Goal | None:
    """Returns what enough wins in the next basho would guarantee him, such as promotion to ozeki.

    None if there is nothing beyond a winning record.
    """
    title, history, majority = life.wrestler.title, life.history, figures.majority(life.wrestler.title)
    basho = figures["promotion.ozeki_basho"]

    def after(wins: int, *, cup: bool = False) -> History:
        return replace(
            history,
            titles=history.titles + TITLE_CODES[title],
            wins=(*history.wins, wins),
            cups=(*history.cups, len(history.titles)) if cup else history.cups,
        )

    if _earns_yokozuna(after(0, cup=True), figures):
        return Goal("yokozuna", 0)
    needed = max(majority, figures["promotion.ozeki_wins"] - sum(after(0).wins[-basho:]))
    if room_at_the_top and needed <= figures.bouts(title) and _held(after(0), basho, "sekiwake", "komusubi"):
        return Goal("ozeki", needed)
    return Goal("keeps", majority) if title in ("ozeki", "maegashira", "juryo") else None


def next_banzuke(
    staying: Sequence[Life], recruits: Sequence[Life], figures: Figures, sizes: Figures
) -> list[Life]:
    """A career's next banzuke. `staying` is in the order of the last, with that basho in each history.

    A career has a fixed number of wrestlers. If more retire from a division than the one below has winning
    records, the places that are left go to whoever is next in order.
    """
    room = {division: sizes[f"division.{division}.size"] for division in DIVISIONS}
    upper, divisions = divided(staying, figures, room)
    order = [*chain(*divisions.values()), *recruits]
    return ranked(order, all_titles(upper, sizes, len(order)))


def divided(
    staying: Sequence[Life], figures: Figures, room: Mapping[Division, int]
) -> tuple[list[Title], dict[Division, list[Life]]]:
    """Returns the titles above maegashira, and who is in each division of `room`, highest first.

    A division is left short rather than take a losing record from below, or anyone from two divisions down.
    The lowest takes all who are left, whatever its room.
    """
    upper, top, others = _top_titles(staying, figures)
    waiting, divisions = _reordered(others, figures), dict[Division, list[Life]]()
    places = {life.wrestler.serial: place for place, life in enumerate(staying)}
    *bounded, lowest = room
    placed = 0
    for level, division in enumerate(bounded):
        held = [] if level else top
        # Places whose holders are still wrestling change hands by exchange. The others are vacancies.
        occupied = sum(_level(life) <= level for life in staying) - placed - len(held)
        chosen = _chosen(waiting, level, room[division] - len(held), occupied, places)
        members = [life for life in waiting if life.wrestler.serial in chosen]
        waiting = [life for life in waiting if life.wrestler.serial not in chosen]
        divisions[division] = held + (members if level else _titled_first(members, upper[len(top) :]))
        placed += len(divisions[division])
    return upper, divisions | {lowest: waiting}


def ranked(order: Sequence[Life], titles: Sequence[Title]) -> list[Life]:
    """Gives each wrestler his new title, and the reason for his move unless he already has one."""
    return [
        titled(replace(life, reason=_reason(life, titles, place)) if life.reason == "held" else life, title)
        for place, (life, title) in enumerate(zip(order, titles, strict=True))
    ]


def _level(life: Life) -> int:
    """His division in the basho just fought, from 0 at the top."""
    return EVERY_DIVISION.index(division_of(life.wrestler.title))


def _top_titles(staying: Sequence[Life], figures: Figures) -> tuple[list[Title], list[Life], list[Life]]:
    """The titles above maegashira; the yokozuna, ozeki and demoted ozeki in order; and everyone else."""
    yokozuna, ozeki, demoted, others = ([], [], [], [])
    room = MOST_AT_THE_TOP - sum(life.wrestler.title in ("yokozuna", "ozeki") for life in staying)
    for life in staying:
        kept = replace(life, reason="warned" if _margin(life) < 0 else "keeps")
        if life.wrestler.title == "yokozuna":
            yokozuna.append(kept)
        elif _earns_yokozuna(life.history, figures):
            yokozuna.append(replace(life, reason="yokozuna"))
        elif has_slumped(life, "ozeki", figures):
            demoted.append(replace(life, reason="demoted"))
        elif life.wrestler.title == "ozeki":
            ozeki.append(kept)
        elif room > 0 and _earns_ozeki(life, figures):
            ozeki.append(replace(life, reason="ozeki"))
            room -= 1
        else:
            others.append(life)
    sekiwake = figures["promotion.sekiwake"] + len(demoted)
    counts = len(yokozuna), len(ozeki), sekiwake, figures["promotion.komusubi"]
    upper = [title for title, count in zip(TITLES, counts, strict=False) for _ in range(count)]
    best_first = [life for group in (yokozuna, ozeki) for life in sorted(group, key=lambda e: -_margin(e))]
    return upper, best_first + demoted, others


def _chosen(
    waiting: Sequence[Life], level: int, room: int, occupied: int, places: Mapping[int, int]
) -> set[int]:
    """The serial numbers of a division's wrestlers. `waiting` is in the order that their records earn."""
    own = [life for life in waiting if _level(life) == level]
    risers = [life for life in waiting if _level(life) == level + 1 and _margin(life) > 0]
    contenders = {life.wrestler.serial for life in (*own, *risers)}
    chosen: set[int] = set()

    def fill(lives: Iterable[Life], most: int) -> None:
        for life in lives:
            if len(chosen) < most:
                chosen.add(life.wrestler.serial)

    fill((life for life in waiting if _level(life) < level), room)  # they have fallen one division already
    fill((life for life in own if _margin(life) >= 0), room)
    fill((life for life in waiting if life.wrestler.serial in contenders), min(room, occupied))
    fill(sorted(risers, key=lambda life: (-_margin(life), places[life.wrestler.serial])), room)
    fill(own, room)
    return chosen


def _titled_first(members: Sequence[Life], titles: Sequence[Title]) -> list[Life]:
    """Puts the sekiwake and komusubi first, passing over anyone whose losing record would gain a title."""
    rest, holders = list(members), []
    for title in titles[: len(members)]:
        fit = (e for e in rest if _margin(e) >= 0 or TITLES.index(e.wrestler.title) <= TITLES.index(title))
        holders.append(next(fit, rest[0]))
        rest.remove(holders[-1])
    return holders + rest


def _reordered(lives: Sequence[Life], figures: Figures) -> list[Life]:
    """Sorts by the place that each record earns, but never moves a winner down or a loser up."""

    def earned(place: int) -> tuple[int, int]:
        step = figures[f"division.{division_of(lives[place].wrestler.title)}.step"]
        return place - step * margins[place], -margins[place]

    margins = [_margin(life) for life in lives]
    waiting, order = sorted(range(len(lives)), key=earned), []
    for slot in range(len(lives)):
        if margins[slot] > 0 and slot in waiting:
            chosen = slot
        else:
            chosen = next(place for place in waiting if margins[place] >= 0 or place <= slot)
        waiting.remove(chosen)
        order.append(lives[chosen])
    return order


def _reason(life: Life, titles: Sequence[Title], place: int) -> Reason:
    was = TITLES.index(life.wrestler.title), life.history.slots[-1]
    now = TITLES.index(titles[place]), place - titles.index(titles[place])
    if now == was:
        return "held"
    if now < was:
        return "up" if _margin(life) > 0 else "lifted"
    return "down" if _margin(life) < 0 else "squeezed"
