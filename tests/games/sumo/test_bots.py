"""The numpy kernel agrees with the rules, and the bots are legal, sound, thrifty and observant."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.sumo.seated import BOTS, entered, fought, observations_of, party_at_entries
from tests.games.sumo.support import CAREERS, GAME, SETTINGS, at_entries, founded, seasoned
from yomiai.core.bots import LEVELS
from yomiai.core.text import Refusal
from yomiai.games.sumo.bots import load_bots
from yomiai.games.sumo.bots.arrays import BLANK, Entries, stacked
from yomiai.games.sumo.bots.field import BY_RECORD, Field, fields_of
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.bots.saving import worth_later
from yomiai.games.sumo.bots.simulation import Simulation
from yomiai.games.sumo.rules.figures import figures_of, shipped
from yomiai.games.sumo.rules.lineups import every_lineup
from yomiai.games.sumo.rules.state import Entry, Past
from yomiai.games.sumo.rules.strategies import LETTERS
from yomiai.games.sumo.rules.terms import TITLES

ODD_FIGURES = (
    b"entry.strategies = 0",
    b"entry.strategies = 2\nstrategy.p.cost = 3\nstrategy.a.cost = 0\nstrategy.d.cost = 100",
    b"entry.strategies = 8\nage.prime.points = 100\nage.sage.change = -100.0\ninjured.change = 100.0",
    b"entry.lowest = 4\nentry.highest = 6",
    b"title.maegashira.sum = 45\ntitle.juryo.sum = 5\ntitle.ozeki.factor = 0.0",
    b"division.makuuchi.bouts = 4\ndivision.makushita.size = 60\npromotion.ozeki_wins = 9",
    "\n".join(f"strategy.{letter}.cost = 0" for letter in LETTERS).encode(),
)


def career_at_entries(record):
    return at_entries(CAREERS.begin(record, SETTINGS, (0,)))


def with_random_entries(state, rng):
    lineups = {title: every_lineup(state.figures.total(title), 1, 9) for title in TITLES}
    entries = [
        Entry(rng.choice(lineups[w.title]), "".join(rng.choices(LETTERS, k=rng.randint(0, 8))))
        for w in state.wrestlers
    ]
    return replace(state, entries=tuple(entries), phase="days")


@settings(max_examples=12, deadline=None)
@given(st.integers(0, 2**32), st.booleans())
def test_the_kernel_gives_the_records_that_the_rules_give(seed, amended):
    rng, state = Random(seed), career_at_entries(seasoned())
    if amended:
        counts = {key: rng.randint(1, 4) for key in shipped() if key.endswith((".wins", ".losses", "bout"))}
        amounts = {key: rng.randint(0, 150) for key in shipped() if key.endswith((".gain", ".drop"))}
        bouts = {key: rng.randint(3, shipped()[key]) for key in shipped() if key.endswith(".bouts")}
        state = replace(state, rulebook=tuple((counts | amounts | bouts).items()))
    # Yokozuna galore, so that gold stars happen.
    wrestlers = (replace(w, title="yokozuna") if n < 8 else w for n, w in enumerate(state.wrestlers))
    end = fought(with_random_entries(replace(state, wrestlers=tuple(wrestlers)), rng))
    for members in end.divisions().values():
        field = Field([end.wrestlers[n] for n in members], end.figures)
        met = np.array([end.opponents[n] for n in members]).T - members[0]
        assert ((field.schedule == met) | (field.schedule == BY_RECORD)).all()
        field.schedule = met
        entries = [Entries.of([end.entries[n]]) for n in members]
        simulation = Simulation(field, stacked(entries, 1))
        records = [
            f"{record:b}"[1:].replace("1", "W").replace("0", "L") for record in simulation.records[:, 0]
        ]
        assert records == [end.records[n] for n in members]
        place = rng.randrange(field.size)
        share = simulation.shares(place, stacked([entries[place]], 1)).item()
        assert share == end.wins(members[place]) / field.bouts


def test_strategies_follow_their_columns_when_a_line_up_is_shuffled():
    moved = Entries.of([Entry((1, 2, 6, 7, 8), "abdd")]).rearranged(np.array([[4, 0, 1, 3, 2]]))
    assert moved.listed() == [Entry((2, 6, 8, 7, 1), "accf")]


@pytest.mark.parametrize("figures", ODD_FIGURES, ids=range(len(ODD_FIGURES)))
def test_every_level_is_legal_under_changed_figures(figures):
    state = career_at_entries(CAREERS.amend(seasoned(), figures))
    assert entered(state, lambda seat: LEVELS[seat % len(LEVELS)]).phase == "days"


def test_the_seed_alone_decides_even_across_threads():
    observation = observations_of(career_at_entries(seasoned()))[1]

    def decide(seed):
        return BOTS.decide("master", observation, seed).choice

    alone = [decide(seed) for seed in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(decide, range(12))) == alone
    assert len(set(alone)) == len(alone)


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(lower, upper):
    ((field, _),), runs = fields_of(GAME.view(party_at_entries()), [0]), 300
    rng = np.random.default_rng(0)

    def draw(level, place):
        return Policy(BOTS.model, SKILLS[level], field, place).draw(runs, rng)

    simulation = Simulation(field, stacked([draw(lower, place) for place in range(field.size)], runs))
    shares = [simulation.shares(p, stacked([draw(lower, p), draw(upper, p)], runs)) for p in range(8, 42, 4)]
    below, above = np.mean(shares, axis=(0, 2))
    assert above > below + 0.02


def test_master_picks_line_ups_that_beat_rivals_who_never_change():
    stubborn, state = (9, 9, 4, 1, 1), party_at_entries()

    def wins_against_it(past):
        wrestlers = tuple(replace(w, past=past if w.stable else (), points=0) for w in state.wrestlers)
        observation = observations_of(replace(state, wrestlers=wrestlers))[0]
        choices = (BOTS.decide("master", observation, seed).choice for seed in range(20))
        return np.mean([np.sign(np.subtract(e.digits, stubborn)).sum() > 0 for c in choices for e in c])

    assert wins_against_it((Past(stubborn, "", "maegashira"),) * 3) > wins_against_it(()) + 0.1


def test_points_are_saved_only_when_they_buy_more_together():
    wrestler, prices = replace(party_at_entries().wrestlers[0], age="prime", points=1), np.arange(3)

    def spends(*shares):
        return (np.array(shares) + worth_later(wrestler, prices, np.array(shares), figures_of()))[:2].argmax()

    assert spends(0.4, 0.5, 0.55) == 1
    assert spends(0.4, 0.41, 0.6) == 0


def test_master_keeps_points_only_when_another_basho_follows():
    state = career_at_entries(founded())
    wrestlers = [replace(w, points=4) for w in state.wrestlers[:42]]

    def spent(career):
        field, rng = Field(wrestlers, state.figures, career=career), np.random.default_rng(0)
        draws = [Policy(BOTS.model, SKILLS["master"], field, place).draw(20, rng) for place in range(42)]
        return (stacked(draws, 20).letters != BLANK).sum(axis=2).mean()

    assert spent(career=False) > 3.8 > spent(career=True)


def test_a_missing_model_is_refused(tmp_path):
    with pytest.raises(Refusal, match=r"sumo\.npz"):
        load_bots(tmp_path)
