"""No acknowledged choice lost, no secret leaked, no stuck table; and each of those checks can fail."""

from dataclasses import replace

import pytest

from tests.host import evenings
from tests.host.simulation import Broken, simulate
from yomiai.catalog import GAMES
from yomiai.host import views
from yomiai.host.claims import Claims
from yomiai.store.matches import MatchStore
from yomiai.table import membership, presence, turns

MATCHES = dict.fromkeys(GAMES, 30) | {"sumo": 10}  # each basho has fourteen seats and 315 bouts


@pytest.mark.parametrize("game", GAMES)
def test_matches_with_faults(tmp_path, game):
    tally = simulate(tmp_path, game, range(MATCHES[game]))
    assert all(tally[fault] for fault in ("lost", "repeated", "refuse.late", "drops", "restarts"))
    assert tally["ended by the host"] < 5


def forgets_choices(sound):
    return lambda store, sql, record: sound(store, sql, replace(record, choices={}))


def sorts_the_ready_by_their_choice(sound):
    def turn_section(table):
        if turn := sound(table):
            turn.ready.sort(key=lambda seat: repr(table.match.record.choices.get(seat)))
        return turn

    return turn_section


def never_ends_a_pause(sound):
    return lambda table, match: sound(table, match) or match.clock.interrupted


@pytest.mark.parametrize(
    ("module", "name", "mutate", "promise"),
    [
        (MatchStore, "write", forgets_choices, "lost"),
        (views, "turn_section", sorts_the_ready_by_their_choice, "leaked"),
        (presence, "too_few", never_ends_a_pause, "stuck"),
    ],
)
def test_a_faulty_host_is_caught(tmp_path, monkeypatch, module, name, mutate, promise):
    monkeypatch.setattr(module, name, mutate(getattr(module, name)))
    with pytest.raises(Broken, match=f"^{promise}"):
        simulate(tmp_path, "beauty", range(30))


def test_whole_evenings_and_careers_with_sleeping_phones(tmp_path):
    tally = evenings.simulate(tmp_path, range(25))
    met = (
        "careers",
        "sleeps",
        "lost storage",
        "new addresses",
        "away at a start",
        "claims approved",
        "drafts",
        "tables of 2",
        "tables of 3",
        "shared devices",
        "bot wins",
        "stand-ins",
        "leavers",
        "leavers who came back",
        "joke renames",
        "kills in the teaching",
        "kills in the finale",
    )
    assert [trouble for trouble in met if not tally[trouble]] == []


def forgets_a_leaver(sound):
    def remove(table, person):
        table = sound(table, person)
        return replace(table, tallies={key: tally for key, tally in table.tallies.items() if key != person})

    return remove


@pytest.mark.parametrize(
    ("owner", "name", "faulty", "promise"),
    [
        (turns, "draft", lambda table, *_: table, "lost"),
        (Claims, "allowed", lambda *_: [], "stuck"),
        (membership, "has_history", lambda *_: False, "profile"),
        (membership, "remove", forgets_a_leaver(membership.remove), "result"),
    ],
)
def test_a_faulty_evening_is_caught(tmp_path, monkeypatch, owner, name, faulty, promise):
    monkeypatch.setattr(owner, name, faulty)
    with pytest.raises(Broken, match=f"^{promise}"):
        evenings.simulate(tmp_path, range(25))
