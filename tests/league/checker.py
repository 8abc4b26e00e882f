"""The career's independent checker, for a banzuke of any length whose bots come and go."""

from collections import Counter

from tests.games.sumo.checker import AGES, GRANTS, SUMS, Checker

LOWER = {"sandanme": 21, "jonidan": 20, "jonokuchi": 19}
TITLES = [*SUMS, *LOWER]


class LeagueChecker(Checker):
    def __init__(self):
        super().__init__()
        self.sums = SUMS | LOWER

    def check_banzuke(self, state):
        titles = [wrestler.title for wrestler in state.wrestlers]
        assert titles == sorted(titles, key=TITLES.index)
        assert titles[41:100] == ["maegashira"] + ["juryo"] * 28 + ["makushita"] * 30
        assert titles.count("sekiwake") >= 2 and titles.count("komusubi") >= 2
        assert all(
            titles.count(title) >= 8 and titles.count(title) % 2 == 0 for title in LOWER if title in titles
        )
        assert not self.last or {w.title for w in self.last.wrestlers} & LOWER.keys() <= set(titles)
        assert len({wrestler.name.kanji for wrestler in state.wrestlers}) == len(titles)
        assert [sum(entry.digits) for entry in state.entries] == [self.sums[title] for title in titles]
        for wrestler, entry in zip(state.wrestlers, state.entries, strict=True):
            assert len(entry.strategies.replace("1", "")) <= min(4, wrestler.points)

    def divisions(self, state):
        groups = [(range(42), 15), (range(42, 70), 15)]
        groups += [
            ([p for p, w in enumerate(state.wrestlers) if w.title == title], 7) for title in TITLES[6:]
        ]
        return [group for group in groups if group[0]]

    def check_turnover(self, last, state):
        old = {w.serial: (w, entry) for w, entry in zip(last.wrestlers, last.entries, strict=True)}
        now = {wrestler.serial: wrestler for wrestler in state.wrestlers}
        new = [wrestler for wrestler in state.wrestlers if wrestler.serial not in old]
        for wrestler in new:  # only a bot fills a vacancy above the bottom, and only at its division's foot
            below = state.wrestlers[state.wrestlers.index(wrestler) :]
            assert not [
                w for w in below if w.serial in old and (wrestler.stable >= 16 or w.title == wrestler.title)
            ]
        assert all(wrestler.serial > max(old) for wrestler in new)
        gone = Counter(w.stable for w, _ in old.values() if w.serial not in now and w.stable >= 16)
        assert gone <= Counter(wrestler.stable for wrestler in new)
        for serial, (was, entry) in old.items():
            if "1" in entry.strategies or (was.title == "yokozuna" and self.slumped(serial, "yokozuna")):
                assert serial not in now
            if wrestler := now.get(serial):
                assert not (was.injured and wrestler.injured)
                assert AGES.index(wrestler.age) >= AGES.index(was.age)
                saved = 3 * entry.strategies.count("z") * (self.lives[serial][-1][1] in (3, 6, 9, 12, 15))
                grant = 0 if wrestler.injured else GRANTS[wrestler.age]
                assert wrestler.points == was.points - len(entry.strategies) + saved + grant
