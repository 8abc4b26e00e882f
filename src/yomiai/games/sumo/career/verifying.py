"""Whether a record from elsewhere is one that a career could have reached."""

from math import inf

from msgspec.structs import astuple

from yomiai.core.names import tidy
from yomiai.core.text import Refusal
from yomiai.games.sumo.career import record as limits
from yomiai.games.sumo.career.promotion import MOST_AT_THE_TOP
from yomiai.games.sumo.career.record import STABLES, TITLE_CODES, History, Life, Record, Totals
from yomiai.games.sumo.career.roster import STARTING_TITLES, all_titles
from yomiai.games.sumo.rules.amending import check_playable
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.names import LOOKS, Name
from yomiai.games.sumo.rules.strategies import LETTERS, RETIRE
from yomiai.games.sumo.rules.terms import COLUMNS, DIVISIONS, MAX_PEOPLE, TITLES

LONGEST_NAME = 80  # twenty kana may take that many letters
MOST_WRESTLERS = 180
MOST_TITLED = 20
MOST_BOUTS = 15


def _require(condition: object, part: str) -> None:
    if not condition:
        raise ValueError(f"the career is inconsistent in its {part}")


def _counts(*numbers: int, most: float = inf) -> bool:
    return all(0 <= number <= most for number in numbers)


def verify_record(record: Record, members: int, played: int) -> None:
    _require(record.played == played, "count of basho played")
    for amendments in (record.announced, record.amendments):
        _require(len(dict(amendments)) == len(amendments), "figures")
        try:
            check_playable(amendments)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
    date = record.date
    _require(_counts(record.played, record.next_serial) and 1 <= date.basho <= 6, "date")
    _require(date.year >= 1 and date.year + date.basho - 2 <= record.played < 6 * date.year, "date")
    _verify_stables(record, members)
    _verify_banzuke(record)
    for life in record.banzuke:
        _verify_life(life, record)
    _verify_annals(record)


def _verify_stables(record: Record, members: int) -> None:
    _require(0 <= members <= MAX_PEOPLE and len(record.stables) == STABLES + members, "members")
    for index, house in enumerate(record.stables):
        member = index - STABLES if index >= STABLES else None
        closed = STABLES - members <= index < STABLES
        _require((house.id, house.member, house.closed) == (index, member, closed), "stables")
        _require(_is_name(house.name) if house.name else member is not None, "stables' names")
        _verify_totals(house.totals)
    staffed = {life.wrestler.stable for life in record.banzuke}
    _require(staffed == {house.id for house in record.stables if not house.closed}, "stables' wrestlers")
    for own in range(STABLES, STABLES + members):
        _require(
            sum(e.wrestler.stable == own for e in record.banzuke) == len(DIVISIONS), "members' wrestlers"
        )


def _verify_banzuke(record: Record) -> None:
    wrestlers = [life.wrestler for life in record.banzuke]
    titles = [wrestler.title for wrestler in wrestlers]
    upper = sorted((title for title in titles if title not in STARTING_TITLES), key=TITLES.index)
    _require(titles == all_titles(upper, figures_of(record.announced)), "banzuke")
    _require(len(upper) <= MOST_TITLED and {"sekiwake", "komusubi"} <= set(upper), "titles")
    _require(upper.count("yokozuna") + upper.count("ozeki") <= MOST_AT_THE_TOP, "titles")
    for marks in zip(*((w.serial, w.name.kanji, w.name.romaji) for w in wrestlers), strict=True):
        _require(len(set(marks)) == len(wrestlers), "serial numbers or names")


def _verify_life(life: Life, record: Record) -> None:
    wrestler = life.wrestler
    _require(0 < wrestler.serial < record.next_serial, "serial numbers")
    _require(
        _is_name(wrestler.name),
        f"names: {wrestler.name.romaji[:40]!r} must be 1 to {LONGEST_NAME} plain characters",
    )
    _require(_counts(wrestler.points, *wrestler.purse) and len(wrestler.purse) in (0, 3), "points")
    _require(_counts(*wrestler.leaks, most=MOST_BOUTS) and len(wrestler.leaks) in (0, COLUMNS), "last losses")
    _require(0 <= wrestler.look < LOOKS, "looks")
    _require(1 <= life.debut <= record.date.year, "debuts")
    _require(TITLES.index(life.best) <= TITLES.index(wrestler.title), "best ranks")
    _require(len(wrestler.past) == min(limits.PAST_ENTRIES, len(life.history.titles)), "past entries")
    for past in wrestler.past:
        _require(
            len(past.digits) == COLUMNS and all(1 <= digit <= 9 for digit in past.digits), "past entries"
        )
        _require(len(past.strategies) <= 9 and set(past.strategies) <= set(LETTERS + RETIRE), "past entries")
    _require(len(life.met) <= MOST_WRESTLERS, "meetings")
    _require(
        all(_counts(met.wins, met.losses, most=record.played * MOST_BOUTS) for met in life.met), "meetings"
    )
    _verify_history(life.history, life.totals, record)


def _verify_history(history: History, totals: Totals, record: Record) -> None:
    count = len(history.titles)
    columns = history.slots, history.places, history.wins, history.losses
    _require(count <= min(limits.HISTORY_BASHO, record.played), "histories")
    _require(all(len(column) == count for column in columns), "histories")
    _require(set(history.titles) <= set(TITLE_CODES.values()), "histories")
    _require(all(0 <= s < p <= MOST_WRESTLERS for s, p in zip(*columns[:2], strict=True)), "histories")
    _require(
        all(_counts(w, n, w + n, most=MOST_BOUTS) for w, n in zip(*columns[2:], strict=True)), "histories"
    )
    _require(list(history.cups) == sorted(set(history.cups) & set(range(count))), "championships")
    _require(sum(history.wins) <= totals.wins and sum(history.losses) <= totals.losses, "totals")
    _require(len(history.cups) <= totals.championships + totals.lower_championships, "championships")
    _verify_totals(totals)


def _verify_totals(totals: Totals) -> None:
    _require(_counts(*astuple(totals)), "totals")


def _verify_annals(record: Record) -> None:
    _require(len(record.hall) <= limits.HALL_SIZE, "hall of fame")
    _require(len(record.roll) == len(DIVISIONS) * min(limits.ROLL_BASHO, record.played), "roll of champions")
    _require(len(record.notices) <= 3 * MOST_WRESTLERS, "news")
    _require(len(record.outings) <= MAX_PEOPLE * len(DIVISIONS), "recaps")
    named = [(e.name, e.stable) for e in record.hall] + [(e.name, e.stable) for e in record.roll]
    named += [(e.name, e.stable) for e in record.notices] + [(e.name, e.stable) for e in record.outings]
    _require(all(_is_name(name) and 0 <= stable < len(record.stables) for name, stable in named), "annals")
    for legend in record.hall:
        _require(1 <= legend.debut <= legend.retired <= record.date.year, "hall of fame")
        _verify_history(legend.history, legend.totals, record)
    for cup in record.roll:
        dated = 1 <= cup.date.year <= record.date.year and 1 <= cup.date.basho <= 6
        _require(dated and _counts(cup.wins, cup.losses, most=MOST_BOUTS), "roll of champions")
    for outing in record.outings:
        _require(all(1 <= r.number <= MOST_WRESTLERS for r in (outing.was, outing.now) if r), "recaps")
        _verify_totals(outing.totals)


def _is_name(name: Name) -> bool:
    return len(name.kana) <= LONGEST_NAME and all(
        0 < len(spelling) <= LONGEST_NAME and tidy(spelling) == spelling
        for spelling in (name.kanji, name.romaji)
    )
