import json
from collections import Counter

import pytest

from tests.cli.command import answers, yomiai
from tests.league.checker import LeagueChecker
from tests.league.support import read_roster, refusal, roster_of
from yomiai.league.verifying import verify_league


def a_round_of_posts(organiser):
    """Some are missing, some wrong and some sent twice. Returns what must stand."""
    lines, standing, wrong, number = [], {}, 0, organiser.league.number
    for row in (row for row in organiser.status.wrestlers if row.master):
        habit = organiser.dice.random()
        for _ in range((habit > 0.1) + (habit > 0.9)):
            digits, letters = organiser.legal(row)
            letters = "1" * (habit > 0.995) + letters
            lines.append(f"{row.name}　{digits} {letters.upper()} (basho {number})")
            standing[row.name] = digits + letters
        if 0.05 < habit < 0.15:
            lines.append(f"{row.name} 99999")
            wrong += 1
    assert len(organiser.enter("\n".join(lines))) == wrong
    return standing


@pytest.mark.parametrize("count", [4, pytest.param(12, marks=pytest.mark.slow)])
def test_sixty_masters_and_three_hundred_wrestlers_keep_the_rules(organiser, tmp_path, count):
    own, checker, bouts = organiser(roster_of(290, 58)), LeagueChecker(), []
    for basho in range(count):
        if basho == 1:
            assert own.leagues.enrol(own.key, read_roster(roster_of(10, 60, start=290))).args["count"] == 10
        standing = a_round_of_posts(own)
        assert own.entries == standing
        if basho == 2:
            own.amend("title.maegashira.sum = 25\nstrategy.b.gain = 1.1\n")
            assert b"24 \xe2\x86\x92 25" in own.publish(tmp_path / "site")["index.html"]
        if basho == 3:
            checker.sums["maegashira"] = 25
        own.fight(1, force=True)
        assert refusal(own.enter, own.posts()) == "refuse.closed"
        checker.check(state := own.fight())
        verify_league(own.league)
        for wrestler, entry in zip(state.wrestlers, state.entries, strict=True):
            if wrestler.stable >= 16:
                fought_with = "".join(map(str, entry.digits)) + entry.strategies
                assert fought_with == standing.get(wrestler.name.kanji, fought_with[:5])
        own.leagues.publish(own.key, tmp_path / "site", "ja")
        published = [json.loads(line) for line in (tmp_path / "site/bouts.jsonl").read_bytes().splitlines()]
        assert 2 * len(published) == sum(map(len, state.records))
        wins = Counter(bout[bout["result"]["winner"]] for bout in published)
        assert wins == Counter({w.name.kanji: state.wins(p) for p, w in enumerate(state.wrestlers)})
        bouts += published
    assert (len(own.status.masters), own.league.size) == (60, 300)
    judged = yomiai("judge", lines=[bout["case"] for bout in bouts])
    assert answers(judged) == [bout["result"] for bout in bouts]
