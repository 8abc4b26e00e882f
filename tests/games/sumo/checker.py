"""The rules around the bouts, restated with their own figures and none of the engine's code."""

from collections import Counter, defaultdict
from itertools import combinations
from math import prod

TITLES = ["yokozuna", "ozeki", "sekiwake", "komusubi", "maegashira", "juryo", "makushita"]
SUMS = dict(zip(TITLES, (30, 28, 26, 25, 24, 23, 22), strict=True))
LEVELS = dict(zip([*TITLES, "sandanme", "jonidan", "jonokuchi"], (0, 0, 0, 0, 0, 1, 2, 3, 4, 5), strict=True))
AGES = ["rookie", "young", "prime", "seasoned", "veteran", "sage"]
BY_SERIAL = [age for age, share in zip(AGES, (15, 20, 25, 20, 15, 5), strict=True) for _ in range(share)]
GRANTS = dict(zip(AGES, (2, 2, 1, 1, 1, 0), strict=True))
DIVISIONS = ((range(42), 15), (range(42, 70), 15), (range(70, 100), 7))


class Checker:
    """Give it each basho's final state in turn."""

    def __init__(self):
        self.last = None
        self.count = 0
        self.lives = defaultdict(list)  # by serial: (title, wins, losses, champion)
        self.events = Counter()

    def check(self, state):
        assert (state.date.year, state.date.basho) == (self.count // 6 + 1, self.count % 6 + 1)
        self.check_banzuke(state)
        self.check_bouts(state)
        if self.last:
            self.check_turnover(self.last, state)
            self.check_moves(self.last, state)
        champions = [cup.champion for cup in state.championships]
        for place, (wrestler, record) in enumerate(zip(state.wrestlers, state.records, strict=True)):
            result = wrestler.title, record.count("W"), record.count("L"), place in champions
            self.lives[wrestler.serial].append(result)
        self.last, self.count = state, self.count + 1

    def check_banzuke(self, state):
        titles = [wrestler.title for wrestler in state.wrestlers]
        assert titles == sorted(titles, key=TITLES.index)
        assert titles[41:] == ["maegashira"] + ["juryo"] * 28 + ["makushita"] * 30
        assert titles.count("sekiwake") >= 2 and titles.count("komusubi") >= 2
        assert [w.age for w in sorted(state.wrestlers, key=lambda w: -w.serial)] == BY_SERIAL
        assert (
            len({w.name.kanji for w in state.wrestlers})
            == len({w.name.romaji for w in state.wrestlers})
            == 100
        )
        assert [sum(entry.digits) for entry in state.entries] == [SUMS[title] for title in titles]

    def divisions(self, state):
        return DIVISIONS

    def check_bouts(self, state):
        assert state.day == 15
        for (places, bouts), cup in zip(self.divisions(state), state.championships, strict=True):
            for place in places:
                rivals = state.opponents[place]
                assert len(rivals) == len(set(rivals) & set(places) - {place}) == bouts
                for nth, rival in enumerate(rivals):
                    assert state.opponents[rival][nth] == place
                    assert state.records[rival][nth] != state.records[place][nth]
            merits = {p: (state.records[p].count("W"), prod(state.entries[p].digits), -p) for p in places}
            assert cup.champion == max(merits, key=merits.get)
        assert state.opponents[0][-3:] == (3, 2, 1)

    def check_turnover(self, last, state):
        old = {w.serial: (w, entry) for w, entry in zip(last.wrestlers, last.entries, strict=True)}
        now = {wrestler.serial: wrestler for wrestler in state.wrestlers}
        gone = [old[serial][0] for serial in old.keys() - now.keys()]
        new = list(state.wrestlers[100 - len(gone) :])
        assert [w.serial for w in new] == list(range(max(old) + 1, max(old) + 1 + len(gone)))
        assert sorted(w.stable for w in new) == sorted(w.stable for w in gone)
        announced = {notice.name for notice in state.notices}
        assert {w.name for w in gone + new + [w for w in now.values() if w.injured]} <= announced
        for serial, (was, entry) in old.items():
            self.events[was.age] += 1
            self.events[f"retired {was.age}"] += serial not in now
            if "1" in entry.strategies or (was.title == "yokozuna" and self.slumped(serial, "yokozuna")):
                assert serial not in now
            if wrestler := now.get(serial):
                self.events[f"injured {wrestler.age}"] += wrestler.injured
                assert not (was.injured and wrestler.injured)
                assert AGES.index(wrestler.age) >= AGES.index(was.age)
                assert wrestler.past[-1].digits == entry.digits
                wins = self.lives[serial][-1][1]
                saved = 3 * entry.strategies.count("z") if wins in (3, 6, 9, 12, 15) else 0
                grant = 0 if wrestler.injured else GRANTS[wrestler.age]
                assert wrestler.points == was.points - len(entry.strategies) + saved + grant

    def slumped(self, serial, title):
        return [(t, wins < losses) for t, wins, losses, _ in self.lives[serial][-2:]] == [(title, True)] * 2

    def check_divisions(self, state, stayed, places, won):
        """`stayed` is in the order of the last banzuke."""
        before = {serial: LEVELS[self.lives[serial][-1][0]] for serial in stayed}
        rise = {serial: before[serial] - LEVELS[state.wrestlers[places[serial]].title] for serial in stayed}
        wins = {serial: self.lives[serial][-1][1] for serial in stayed}
        for serial in stayed:
            assert rise[serial] in ((0, 1) if won[serial] else (0, -1))
            was, title = self.lives[serial][-1][0], state.wrestlers[places[serial]].title
            assert won[serial] or list(LEVELS).index(title) >= list(LEVELS).index(was)
        for higher, lower in combinations(stayed, 2):
            if before[higher] == before[lower] and rise[lower] > 0 and wins[higher] >= wins[lower]:
                assert rise[higher] > 0
        for level in set(before.values()) - {0}:
            below = [serial for serial in stayed if before[serial] == level and won[serial]]
            fallers = sum(before[serial] == level - 1 and rise[serial] < 0 for serial in stayed)
            if sum(rise[serial] for serial in below) > fallers:  # there was a vacancy
                assert rise[max(below, key=wins.get)] > 0

    def check_moves(self, last, state):
        places = {wrestler.serial: place for place, wrestler in enumerate(state.wrestlers)}
        stayed = [wrestler.serial for wrestler in last.wrestlers if wrestler.serial in places]
        won = {serial: self.lives[serial][-1][1] > self.lives[serial][-1][2] for serial in stayed}
        for higher, lower in combinations(stayed, 2):
            assert not (won[higher] and not won[lower] and places[lower] < places[higher])
        self.check_divisions(state, stayed, places, won)
        for serial in stayed:
            life, title = self.lives[serial], state.wrestlers[places[serial]].title
            was = life[-1][0]
            run = [wins for t, wins, _, _ in life[-3:] if t in ("sekiwake", "komusubi")]
            if was == "yokozuna" or [(t, cup) for t, _, _, cup in life[-2:]] == [("ozeki", True)] * 2:
                assert title == "yokozuna"
            elif self.slumped(serial, "ozeki"):
                assert title == "sekiwake"
            elif was == "ozeki" or (len(run) == 3 and sum(run) >= 33 and won[serial]):
                assert title == "ozeki"
            else:
                assert title not in ("yokozuna", "ozeki")
            self.events[f"{was} to {title}"] += 1
