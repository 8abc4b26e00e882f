"""The first banzuke: given ranks are kept, the rest are drawn by lot, and bots fill the gaps."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random

from msgspec.structs import replace

from yomiai.core.chance import Chance
from yomiai.core.names import tidy
from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.career import roster
from yomiai.games.sumo.career.promotion import MOST_AT_THE_TOP
from yomiai.games.sumo.career.record import STABLES, Life, Record, Totals
from yomiai.games.sumo.rules.figures import Amendments, Figures, figures_of
from yomiai.games.sumo.rules.names import fresh_names
from yomiai.games.sumo.rules.state import Date, Past
from yomiai.games.sumo.rules.terms import AGES, TITLES, Age, Title
from yomiai.league.enrolling import BadRoster, Enrolment, RosterLine
from yomiai.league.model import LONGEST_TITLE, MOST_WRESTLERS, League, Recruit
from yomiai.league.next_banzuke import pairable
from yomiai.league.notation import RankWish
from yomiai.league.season import opening

UPPER, LOWER = TITLES[:4], TITLES[7:]
MOST_OF_A_TITLE = 4  # sekiwake, and komusubi
MOST_NUMBER = 9999
Seats = dict[Title, dict[int, int]]  # from title and slot to the roster's line


def checked_title(typed: str) -> str:
    if not 0 < len(title := tidy(typed)) <= LONGEST_TITLE:
        raise Refusal("league.refuse.title", most=LONGEST_TITLE)
    return title


def founded(
    title: str, lines: Sequence[RosterLine], seed: int, amendments: Amendments = (), number: int = 1
) -> League:
    """Founds a league from a roster. One that was run elsewhere before gives its next basho's `number`."""
    if not 1 <= number <= MOST_NUMBER:
        raise Refusal("league.refuse.number", most=MOST_NUMBER)
    title, figures, random = checked_title(title), figures_of(amendments), Chance(seed, 0).of("founding")
    enrolment = Enrolment()
    enrolment.take(lines)
    seats, problems = _by_rank(enrolment.ranks, figures)
    if problems := problems | enrolment.problems:
        raise BadRoster(lines, problems)
    if not (recruits := enrolment.recruits):
        raise Refusal("league.refuse.empty")
    unranked = [line for line in recruits if line not in enrolment.ranks]
    random.shuffle(unranked)
    names, bots = fresh_names((recruit.name for recruit in recruits.values()), random), count()
    field = [
        (rank, Recruit(next(names), next(bots) % STABLES) if line is None else recruits[line])
        for rank, line in _filled(seats, unranked, figures)
    ]
    year, basho = divmod(number - 1, figures["basho.per_year"])
    lives = _lives(field, figures, random, year + 1)
    stables = tuple(enrolment.stables)
    record = Record(
        0, Date(year + 1, basho + 1), len(lives) + 1, lives, stables, figures_of().rulebook, amendments
    )
    return League(
        title, seed, tuple(enrolment.masters), *opening(record, tuple(recruits.values())), first=number
    )


def _least(seats: Seats, title: Title, figures: Figures) -> int:
    held = max(seats[title], default=-1) + 1
    return max(held, figures[f"promotion.{title}"]) if title in ("sekiwake", "komusubi") else held


def most_of(title: Title) -> int:
    """Returns how many wrestlers an organiser may give this title."""
    if title in UPPER:
        return MOST_AT_THE_TOP // 2 if title in UPPER[:2] else MOST_OF_A_TITLE
    return 2 * MOST_WRESTLERS


def _room(seats: Seats, title: Title, figures: Figures) -> int:
    if title in UPPER:
        return most_of(title)
    if title == "maegashira":
        return figures["division.makuuchi.size"] - sum(_least(seats, each, figures) for each in UPPER)
    return MOST_WRESTLERS if title in LOWER else figures[f"division.{title}.size"]


def _by_rank(wishes: Mapping[int, RankWish], figures: Figures) -> tuple[Seats, dict[int, Text]]:
    seats: Seats = {title: {} for title in TITLES}
    problems = {}

    def exactness(line: int) -> tuple[int, bool, bool]:
        return TITLES.index(wishes[line].title), wishes[line].number is None, wishes[line].side is None

    for line in sorted(wishes, key=exactness):
        wish = wishes[line]
        room, held = _room(seats, wish.title, figures), seats[wish.title]
        slots = [slot for slot in range(room) if wish.allows(slot)]
        if free := [slot for slot in slots if slot not in held]:
            held[free[0]] = line
        elif slots and wish.number:
            problems[line] = text("league.bad.rank_taken", line=held[slots[0]])
        else:
            problems[line] = text("league.bad.no_room", title=text(f"sumo.title.{wish.title}"), room=room)
    return seats, problems


def _filled(seats: Seats, unranked: list[int], figures: Figures) -> Iterator[tuple[Title, int | None]]:
    """Yields each place's title and roster line, from the top. A line of None means a bot."""
    spare = _room(seats, "maegashira", figures) - _least(seats, "maegashira", figures)
    sizes = {title: _least(seats, title, figures) for title in UPPER}
    for title in UPPER[1::-1]:
        extra = max(0, min(spare, roster.FOUNDING_TITLES.count(title) - sizes[title]))
        sizes[title], spare = sizes[title] + extra, spare - extra
    upper = [title for title in UPPER for _ in range(sizes[title])]
    for title, size in Counter(roster.all_titles(upper, figures)).items():
        for slot in range(size):
            line = seats[title].get(slot)
            yield title, unranked.pop() if line is None and unranked and title not in UPPER else line
    for title in LOWER:
        lines = [line for _, line in sorted(seats[title].items())]
        size = MOST_WRESTLERS if title == LOWER[-1] else figures[f"division.{title}.size"]
        while unranked and len(lines) < pairable(max(size, len(seats[title])), title, figures):
            lines.append(unranked.pop())
        yield from ((title, line) for line in lines)
        yield from [(title, None)] * (pairable(len(lines), title, figures) - len(lines))


def _with_past(life: Life, recruit: Recruit) -> Life:
    past = (Past(recruit.last, "", life.wrestler.title),) if recruit.last else ()
    return replace(roster.altered(life, past=past), totals=Totals(recruit.wins, recruit.losses))


def _lives(
    field: Sequence[tuple[Title, Recruit]], figures: Figures, random: Random, year: int
) -> tuple[Life, ...]:
    """Makes the first banzuke's wrestlers, with ages. Given ages are kept; the rest fill the usual shares.

    Masters' wrestlers start youngest. Among the rest, the higher ranks are mostly older.
    """
    lives = [
        _with_past(roster.newcomer(place + 1, recruit.name, recruit.stable, title, year), recruit)
        for place, (title, recruit) in enumerate(field)
    ]
    due = Counter(life.wrestler.age for life in roster.aged(lives, figures))
    due -= Counter(recruit.age for _, recruit in field if recruit.age)
    left = (age for age in AGES[::-1] for _ in range(due[age]))
    seniority = sorted(range(len(field)), key=lambda place: place + random.randrange(len(field)))
    seniority.sort(key=lambda place: field[place][1].stable >= STABLES)
    ages: dict[int, Age] = {place: field[place][1].age or next(left) for place in seniority}
    seniority.sort(key=lambda place: -AGES.index(ages[place]))
    for serial, place in enumerate(seniority, start=1):
        lives[place] = roster.altered(
            lives[place], serial=serial, age=ages[place], injured=field[place][1].injured
        )
    return tuple(lives)
