"""The bots' measurements, from the real rules: `python -m tests.benchmarks.sumo_bots [PART...]`."""

import sys
from itertools import pairwise
from time import process_time

import numpy as np

from tests.benchmarks.sumo_century import YEARS, report
from tests.games.sumo import exploits
from tests.games.sumo.checker import Checker
from tests.games.sumo.seated import (
    BOTS,
    advised,
    best_reply,
    entered,
    fought,
    observations_of,
    party_at_entries,
)
from tests.games.sumo.support import CAREERS, SETTINGS, at_entries, founded
from yomiai.core.bots import LEVELS
from yomiai.core.chance import Chance
from yomiai.core.coach import Decided
from yomiai.games.sumo.coach import make_coach
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import TITLES


def interval(values, scale=1, places=2):
    values = np.array(values) * scale
    return f"{values.mean():.{places}f} ± {1.96 * values.std(ddof=1) / len(values) ** 0.5:.{places}f}"


def career(level_of, basho, seed=0):
    """Yields each basho at its entries and at its end."""
    record = founded(1, seed)
    for number in range(basho):
        state = at_entries(CAREERS.begin(record, SETTINGS, (0,)))
        after = fought(entered(state, level_of, seed * 10_000 + number))
        yield state, after
        record = CAREERS.advance(record, after, Chance(seed, number))


def soundness():
    for title in TITLES:
        shares = [best_reply(title, advised("master", title, 0, 20_000, seed)) for seed in range(3)]
        print(f"best line-up against 20,000 {title}:", *(f"{share:.1%}" for share in shares))
    for level in LEVELS[:-1]:
        share = best_reply("maegashira", advised(level, "maegashira", 0, 20_000))
        print(f"against {level} maegashira: {share:.1%}")


def points(basho=840):
    for budget in (1, 2, 4):
        for entry in exploits.best_fixed_entries(budget)[:2]:
            share = interval(exploits.shares_by_the_rules(entry, budget, basho), 100, 1)
            print(f"{budget} points: {entry.digits} {entry.strategies} wins {share}%")
    share = interval(exploits.shares_by_the_rules(Entry((2, 2, 2, 9, 9), "bbcd"), 4, basho // 4), 100, 1)
    print(f"22299 bbcd wins {share}%")


def ladder(basho=80):
    """Half of the stables at each level, changing sides."""

    def gap(state, upper_seats):
        shares = [[], []]
        for wrestler, record in enumerate(state.records):
            shares[state.seat_of(wrestler) % 2 == upper_seats].append(record.count("W") / len(record))
        return np.mean(shares[1]) - np.mean(shares[0])

    for lower, upper in pairwise(LEVELS):
        parties, careers = [], []
        for side in (0, 1):

            def level_of(seat, levels=(lower, upper), side=side):
                return levels[seat % 2 == side]

            seeds = range(basho // 2)
            parties.append([gap(fought(entered(party_at_entries(s), level_of, s)), side) for s in seeds])
            careers.append([np.mean([gap(end, side) for _, end in career(level_of, 5, s)]) for s in range(6)])
        party, long = (interval(np.mean(gaps, axis=0), 15) for gaps in (parties, careers))
        print(f"{upper} over {lower}, wins in 15 bouts: party {party}, career {long}")


def calibration(basho=60):
    coach, rows, alarms, seconds = make_coach(BOTS), [], [], []
    for level in LEVELS:
        states = [party_at_entries(seed) for seed in range(basho // 2)]
        states += [state for state, _ in career(lambda _, level=level: level, basho // 2)]
        for seed, state in enumerate(states):
            observations, closed = observations_of(state), entered(state, lambda _, level=level: level, seed)
            after, rivals = fought(closed), dict.fromkeys(observations, level)
            for seat in (0, 1 + seed % (len(observations) - 1)):
                team = state.team(state.stables[seat])
                choice = tuple(closed.entries[wrestler] for wrestler in team)
                started = process_time()
                hint = coach.hint(observations[seat], rivals, seed, choice)
                seconds += [process_time() - started] * (seat == 0)
                for wrestler, wins in zip(team, hint.chances, strict=True):
                    bouts = len(after.records[wrestler])
                    rows.append(
                        (LEVELS.index(level), state.party, wins / bouts, after.wins(wrestler) / bouts)
                    )
                if level == "master" and seat == 0:
                    started = process_time()
                    alarms.append(coach.grade(Decided(observations[seat], choice), rivals, seed).loss > 0)
                    seconds.append(process_time() - started)
    levels, party, said, won = np.array(rows).T
    groups = {level: levels == index for index, level in enumerate(LEVELS)}
    groups |= {"party": party == 1, "career": party == 0}
    groups |= {
        f"{a:.0%} to {b:.0%}": (said >= a) & (said < b) for a, b in pairwise((0, 0.4, 0.5, 0.6, 0.7, 1))
    }
    for name, among in groups.items():
        error = interval((won - said)[among], 100, 1)
        print(f"{name}: said {said[among].mean():.1%}, won {won[among].mean():.1%}, {error}, n={among.sum()}")
    print(f"master's entries called mistakes: {sum(alarms)} of {len(alarms)}")
    print(f"hint or grade: median {np.median(seconds):.3f} s, longest {max(seconds):.3f} s")


def hints(basho=5):
    """CPU time for a career's hint. The first of each basho also imagines the field, for the rest."""
    coach, first, later = make_coach(BOTS), [], []
    for state, _ in career(lambda _: "hard", basho):
        observation = observations_of(state)[0]
        for seed in range(4):
            started = process_time()
            draft = [sheet.builds[seed % 3].entry for sheet in observation.prompt.wrestlers]
            coach.hint(observation, dict.fromkeys(range(1, state.seats), "hard"), seed, draft)
            (later if seed else first).append(1000 * (process_time() - started))
    print(f"longest, in ms: first of a basho {max(first):.0f}, later {max(later):.0f}")


def speed():
    *_, (state, _) = career(lambda seat: LEVELS[seat % 4], 6)
    entries, whole = [], []
    for seed in range(10):
        started = process_time()
        closed = entered(state, lambda _: "master", seed)
        entries.append(process_time() - started)
        fought(closed)
        whole.append(process_time() - started)
    print(f"{len(state.wrestlers)} entries: at most {max(entries):.2f} s; whole basho {max(whole):.2f} s")
    started = process_time()
    advised("master", "maegashira", 4, 20_000)
    print(f"20,000 entries through advise: {process_time() - started:.2f} s")


def century():
    """Every fourth stable at each level."""
    checker, yokozuna = Checker(), []
    for _, end in career(lambda seat: LEVELS[seat % 4], 6 * YEARS):
        checker.check(end)
        yokozuna.append(sum(wrestler.title == "yokozuna" for wrestler in end.wrestlers))
    report(checker, yokozuna)


PARTS = {part.__name__: part for part in (soundness, points, ladder, calibration, hints, speed, century)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
