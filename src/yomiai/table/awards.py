"""The evening's awards. Each has the catalogue keys `award.KEY` and `award.KEY.why`. Bots get none."""

from collections import Counter
from collections.abc import Callable, Mapping

from yomiai.table.model import Table, Tally

Awards = dict[str, tuple[int, ...]]  # the people who hold each


def leaders(table: Table) -> Awards:
    """Who has most of each game's honours, and most right predictions, so far."""
    tallies = _of_people(table)
    keys = sorted({"oracle", *(key for tally in tallies.values() for key in tally.honours)})
    counts = {person: {**tally.honours, "oracle": tally.predictions} for person, tally in tallies.items()}
    found = {key: _most({person: own.get(key, 0) for person, own in counts.items()}) for key in keys}
    return {key: people for key, people in found.items() if people}


def one_each(table: Table) -> Awards:
    """Gives everyone one award that is true of them, and one that nobody else has where possible."""
    options = _earned(_of_people(table))
    given: dict[int, str] = {}
    # People with the fewest options first.
    for person in sorted(options, key=lambda person: len(options[person])):
        given[person] = min(options[person], key=Counter(given.values()).__getitem__, default="good_sport")
    keys = dict.fromkeys(given[person] for person in sorted(given))
    return {key: tuple(person for person in sorted(given) if given[person] == key) for key in keys}


def _earned(tallies: Mapping[int, Tally]) -> dict[int, list[str]]:
    """Each person's possible awards, the best first. A game's own come late: its podium has shown them."""

    def most(count: Callable[[Tally], int]) -> tuple[int, ...]:
        return _most({person: count(tally) for person, tally in tallies.items()})

    def any_(count: Callable[[Tally], int]) -> tuple[int, ...]:
        return tuple(person for person, tally in tallies.items() if count(tally))

    honours = sorted({key for tally in tallies.values() for key in tally.honours})
    holders = {
        "oracle": most(lambda tally: tally.predictions),
        "quick": most(lambda tally: tally.sent_first),
        "thinker": most(lambda tally: tally.sent_last),
        "winner": any_(lambda tally: tally.wins),
        **{key: tuple(person for person in tallies if key in tallies[person].honours) for key in honours},
        "runner_up": any_(lambda tally: tally.second_places),
        "good_eye": any_(lambda tally: tally.predictions),
    }
    return {person: [key for key, people in holders.items() if person in people] for person in tallies}


def _of_people(table: Table) -> dict[int, Tally]:
    return {p: tally for p, tally in table.tallies.items() if tally.counts and not table.anyone(p).level}


def _most(counts: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(person for person, count in counts.items() if count == max(counts.values()) > 0)
