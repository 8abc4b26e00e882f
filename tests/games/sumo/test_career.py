"""The career's rules, its figures file, and records from elsewhere."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from tests.games.sumo.checker import Checker
from tests.games.sumo.support import CAREERS, GAME, SETTINGS, finished, founded, next_basho, seasoned, steps
from yomiai.core.chance import Chance
from yomiai.core.text import LANGUAGES, Refusal, render
from yomiai.games.sumo.career.promotion import next_banzuke
from yomiai.games.sumo.career.record import TITLE_CODES, History
from yomiai.games.sumo.career.roster import altered
from yomiai.games.sumo.rules.figures import figures_of
from yomiai.games.sumo.rules.state import Date, Entry


def with_record(life, wins, losses):
    return replace(
        life, reason="held", history=History(TITLE_CODES[life.best], (0,), (1,), (wins,), (losses,))
    )


def test_a_vacancy_goes_to_the_best_winning_record_and_never_to_a_losing_one():
    lives = [with_record(life, 8, 7) for life in founded().banzuke]
    for place, wins in {42: 7, 43: 7, 66: 11}.items():  # both juryo 1, and juryo 13
        lives[place] = with_record(lives[place], wins, 15 - wins)
    recruit = altered(founded().banzuke[-1], serial=999)
    after = next_banzuke(lives[:20] + lives[21:], [recruit], *[figures_of()] * 2)
    now = {life.wrestler.serial: life.wrestler.title for life in after}
    assert [place for place in range(42, 70) if now[lives[place].wrestler.serial] == "maegashira"] == [66]


def test_eight_years_keep_every_rule():
    record, checker = founded(), Checker()
    for _ in range(48):
        state, record = next_basho(record)
        checker.check(state)
        CAREERS.verify(record, 2, record.played)
    assert checker.events["makushita to juryo"] and checker.events["juryo to maegashira"] and record.hall
    assert msgspec.json.decode(msgspec.json.encode(record), type=CAREERS.record_type) == record
    overview = CAREERS.overview(record)
    assert len(msgspec.json.encode(overview)) < 100_000
    assert [len(recap.lines) for recap in overview.recaps] == [3, 3]
    assert all(render(profile.move, language) for profile in overview.banzuke for language in LANGUAGES)


@pytest.mark.parametrize(
    ("titles", "wins", "cups", "expected"),
    [
        ("KSS", (11, 11, 11), (), "ozeki"),
        ("KSS", (11, 10, 11), (), "sekiwake"),
        ("MSS", (13, 13, 13), (), "sekiwake"),
        ("OOO", (9, 14, 14), (1, 2), "yokozuna"),
        ("OOO", (14, 13, 14), (0, 2), "ozeki"),
        ("SSO", (11, 14, 14), (1, 2), "ozeki"),
        ("OOO", (9, 7, 7), (), "sekiwake"),
        ("OOO", (7, 8, 7), (), "ozeki"),
    ],
)
def test_the_top_titles_on_both_sides_of_their_conditions(titles, wins, cups, expected):
    record = founded()
    lives = [with_record(life, 8, 7) for life in record.banzuke]
    place = 1 if titles[-1] == "O" else 3
    history = History(titles, (0,) * 3, (4,) * 3, wins, tuple(15 - won for won in wins), cups)
    lives[place] = replace(lives[place], history=history)
    now = {life.wrestler.serial: life.wrestler.title for life in next_banzuke(lives, [], *[figures_of()] * 2)}
    assert now[lives[place].wrestler.serial] == expected


def test_a_yokozuna_retires_after_two_losing_records():
    record = CAREERS.amend(founded(), b"title.yokozuna.sum = 5\nage.sage.retirement = 0")
    name = record.banzuke[0].wrestler.name
    _, record = next_basho(record)
    assert (record.banzuke[0].wrestler.name, record.banzuke[0].reason) == (name, "warned")
    _, record = next_basho(record)
    assert ("bowed_out", name) in [(notice.kind, notice.name) for notice in record.notices]
    assert name in [legend.name for legend in record.hall]


def test_voluntary_retirement_brings_the_stable_a_recruit():
    record = founded(1)
    state = finished(CAREERS.begin(record, SETTINGS, (0,)))
    team = state.team(state.stables[0])
    entries = tuple(Entry(e.digits, "1") if index in team else e for index, e in enumerate(state.entries))
    after = CAREERS.advance(record, replace(state, entries=entries), Chance(0, 0))
    own = [life for life in after.banzuke if life.wrestler.stable == state.stables[0].id]
    assert [(life.wrestler.title, life.reason) for life in own] == [("makushita", "debut")] * 3
    with pytest.raises(ValueError, match="next basho"):
        CAREERS.advance(after, state, Chance(0, 0))


def test_eight_members_fit_and_those_away_make_no_entry():
    record = founded(8)
    with pytest.raises(Refusal, match="8 stable masters"):
        CAREERS.admit(record, 8)
    state, after = next_basho(record, (5, 2))
    CAREERS.verify(after, 8, after.played)
    assert [stable.member for stable in state.stables if stable.seat is not None] == [5, 2] + [None] * 8
    for stable in state.stables[10:]:
        assert [state.wrestlers[w].title for w in state.team(stable)] == ["maegashira", "juryo", "makushita"]
        assert state.entries[state.team(stable)[1]] == Entry((5, 5, 5, 4, 4))


@pytest.mark.parametrize("sizes", [(42, 28, 30), (34, 28, 16), (60, 40, 50)])
def test_divisions_resize_while_members_join_and_figures_change_mid_basho(sizes):
    file = "division = {{makuuchi.size = {}, juryo.size = {}, makushita.size = {}}}".format(*sizes)
    record = CAREERS.amend(seasoned(), file.encode())
    state = finished(CAREERS.begin(record, SETTINGS, (0,)))
    assert tuple(division.size for division in GAME.view(state).divisions) == sizes
    record = CAREERS.amend(CAREERS.admit(record, 2), b"title.ozeki.sum = 29")
    CAREERS.verify(record, 3, record.played)
    record = CAREERS.advance(record, state, Chance(0, 0))
    CAREERS.verify(record, 3, record.played)
    state, record = next_basho(record, (2,))
    assert [change.key for change in state.changes] == ["title.ozeki.sum"]
    CAREERS.verify(record, 3, record.played)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_partial_file_from_any_editor_changes_only_its_keys(encoding):
    record = CAREERS.amend(founded(), b"strategy.b.gain = 0.75")
    record = CAREERS.amend(record, "# 大関\r\n[title.ozeki]\r\nsum = 29\r\nfactor = 1\r\n".encode(encoding))
    assert dict(record.amendments) == {
        "strategy.b.gain": 75,
        "title.ozeki.sum": 29,
        "title.ozeki.factor": 100,
    }
    assert CAREERS.amend(founded(), CAREERS.figures(record)) == record
    assert CAREERS.amend(record, CAREERS.figures(founded())) == founded()


def test_a_change_is_announced_first_and_once():
    record = CAREERS.amend(seasoned(), b"title.maegashira.sum = 26")
    before, _, opened = next(steps(CAREERS.begin(record, SETTINGS, (0,))))
    first = GAME.show(before, opened.events, opened.state)[0]
    assert first.hold and render(first.caption[1]) == "Maegashira, sum: 24 → 26"
    state, record = next_basho(record)
    assert sum(state.entries[30].digits) == 26
    assert not CAREERS.begin(record, SETTINGS, (0,)).changes


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"title.ozeki.summ = 3", "title.ozeki.summ: there is no such figure. Did you mean title.ozeki.sum?"),
        (b"title = 3", "title: there is no such figure"),
        (b'title.ozeki.sum = "28"', "title.ozeki.sum must be a number"),
        (b"strategy.b.cost = true", "strategy.b.cost must be a number"),
        (b"strategy.b.gain = nan", "strategy.b.gain must be a number"),
        (b"strategy.b.gain = 1e999999", "strategy.b.gain must be from 0 to 100"),
        (b"strategy.b.gain = 0.605", "strategy.b.gain may have two decimals"),
        (b"title.ozeki.sum = 28.5", "title.ozeki.sum must be a whole"),
        (b"strategy.p.wins = 0", "strategy.p.wins must be from 1"),
        (b"entry.highest = 5", "title.yokozuna.sum: five numbers from 1 to 5"),
        (b"division.juryo.size = 26", "division.juryo.size must be even and at least 28"),
        (b"division.juryo.size = 31", "division.juryo.size must be even"),
        (b"age.sage.share = 6", "add up to 100, not 101"),
        (b"\n[title", "valid TOML"),
        (b"\x89PNG\xff", "isn't valid TOML"),
    ],
)
def test_a_bad_file_names_the_key_and_the_cause(file, message):
    with pytest.raises(Refusal, match=re.escape(message)) as refusal:
        CAREERS.amend(seasoned(), file)
    assert render(refusal.value.reason, "ja")


def with_top(record, life):
    return replace(record, banzuke=(life, *record.banzuke[1:]))


DAMAGE = {
    "a wrestler short": lambda r, top: replace(r, banzuke=r.banzuke[:-1]),
    "upside down": lambda r, top: replace(r, banzuke=r.banzuke[::-1]),
    "a member short": lambda r, top: replace(r, stables=r.stables[:-1]),
    "a serial to come": lambda r, top: replace(r, next_serial=50),
    "another year": lambda r, top: replace(r, date=Date(9, 1)),
    "an unknown figure": lambda r, top: replace(r, amendments=(("luck", 1),)),
    "an unplayable figure": lambda r, top: replace(r, amendments=(("strategy.o.wins", 0),)),
    "a stranger's cup": lambda r, top: replace(r, roll=(replace(r.roll[0], stable=99), *r.roll[1:])),
    "a shared name": lambda r, top: with_top(r, altered(top, name=r.banzuke[1].wrestler.name)),
    "no such stable": lambda r, top: with_top(r, altered(top, stable=99)),
    "a debt": lambda r, top: with_top(r, altered(top, points=-1)),
    "short digits": lambda r, top: with_top(
        r, altered(top, past=(replace(top.wrestler.past[0], digits=(1,)),) * 3)
    ),
    "a ragged history": lambda r, top: with_top(r, replace(top, history=replace(top.history, wins=()))),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_inconsistent_record_is_rejected(damage):
    CAREERS.verify(seasoned(), 2, seasoned().played)
    with pytest.raises(ValueError):
        CAREERS.verify(DAMAGE[damage](seasoned(), seasoned().banzuke[0]), 2, seasoned().played)
