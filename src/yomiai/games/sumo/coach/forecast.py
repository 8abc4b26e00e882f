"""Forecasts how an entry should do against the rivals whom it will meet, by simulating basho.

It rests on nothing but what is public, so the editor, the hint and the review all get the same figure.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from numpy.random import Generator

from yomiai.core.bots import Level, Observation
from yomiai.core.coach import Rivals
from yomiai.core.habits import Habit
from yomiai.games.sumo.bots.arrays import Entries, stacked
from yomiai.games.sumo.bots.effects import out_of_reach
from yomiai.games.sumo.bots.field import Field, fields_of
from yomiai.games.sumo.bots.habits import KnownHabits, known_habits
from yomiai.games.sumo.bots.levels import SKILLS
from yomiai.games.sumo.bots.model import Model
from yomiai.games.sumo.bots.player import make_rng
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.bots.scouting import repeat_chance
from yomiai.games.sumo.bots.simulation import Simulation
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import COLUMNS

RUNS = 240
KITS_TRIED = 2
PEOPLE_PLAY_LIKE: Level = "hard"  # since most begin from a suggested build
KEEPING_AN_ACT = 0.4  # the least chance that a person changes nothing between acts
PERSON, AWAY = "person", "away"


@dataclass(frozen=True)
class Forecast:
    """One wrestler's prospects, as shares of his bouts."""

    model: Model
    simulation: Simulation
    place: int
    known: KnownHabits
    imagined: Entries  # by place, then by imagined basho

    @property
    def field(self) -> Field:
        return self.simulation.field

    def master(self) -> Policy:
        field = self.field
        idle = out_of_reach(field.figures, field.division, field.records[self.place])  # the model can't tell
        return Policy(self.model, SKILLS["master"], field, self.place, known=self.known, shunned=idle)

    def shares(self, *mixes: Entries) -> list[float]:
        """Returns the share of bouts won by each mix: one entry, or one for every imagined basho."""
        shares: list[float] = self.simulation.shares(self.place, stacked(mixes, RUNS)).mean(axis=1).tolist()
        return shares

    def share(self, entry: Entry) -> float:
        return self.shares(Entries.of([entry]))[0]

    def wins(self, entry: Entry) -> float:
        """Returns the wins to expect of an entry, rounded as every screen shows them."""
        return round(self.field.bouts * self.share(entry), 1)

    def without_habits(self) -> "Forecast":
        """Returns the forecast as if each rival who has a habit shuffled his digits."""
        entries, rng = self.imagined, make_rng(0)
        parts = [
            entries[place].rearranged(rng.random((RUNS, COLUMNS)).argsort(axis=1))
            if place in self.known
            else entries[place]
            for place in range(self.field.size)
        ]
        shuffled = stacked(parts, RUNS)
        return Forecast(self.model, Simulation(self.field, shuffled), self.place, {}, shuffled)

    def ideas(self, count: int, rng: Generator, own: Entry | None = None) -> list[tuple[float, Entry]]:
        """Returns entries that master might make, with their shares, best first.

        They are random draws, so someone who always follows them is still hard to read. With the player's
        `own` entry, a few more keep its digits and change only the strategies.
        """
        master = self.master()
        ideas = master.draw(count, rng).listed()
        ideas += master.equip(own.digits, KITS_TRIED, rng).listed() if own else []
        shares = self.shares(*(Entries.of([idea]) for idea in ideas))
        return sorted(zip(shares, ideas, strict=True), key=lambda idea: -idea[0])


def forecasts(model: Model, observation: Observation, rivals: Rivals) -> list[Forecast]:
    """Returns a forecast for each wrestler of the observer's stable."""
    team = fields_of(observation.view, [sheet.wrestler for sheet in observation.prompt.wrestlers])
    masters = {
        s.id: AWAY if s.seat is None else rivals.get(s.seat) or PERSON for s in observation.view.stables
    }
    found = []
    for field, place in team:
        known = {
            other: habits for other, habits in known_habits(observation, field).items() if other != place
        }
        imagined, simulation = _simulation(
            model, field, tuple(masters[w.stable] for w in field.wrestlers), tuple(known.items())
        )
        found.append(Forecast(model, simulation, place, known, imagined))
    return found


@lru_cache(maxsize=4)
def _simulation(
    model: Model, field: Field, masters: tuple[str, ...], known: tuple[tuple[int, tuple[Habit, ...]], ...]
) -> tuple[Entries, Simulation]:
    rng = make_rng(0)

    def imagined(place: int, master: str) -> Entries:
        last, wrestler = Entries.of([field.last_entry(place)]), field.wrestlers[place]
        if master == AWAY:
            return last
        skill = next((own for level, own in SKILLS.items() if level == master), None)
        if skill is None:
            habit = max(repeat_chance(wrestler, field.figures), KEEPING_AN_ACT * field.acts)
            skill = replace(SKILLS[PEOPLE_PLAY_LIKE], habit=habit)
        own = {other: habits for other, habits in known if other == place}
        return Policy(model, skill, field, place, known=own).draw(RUNS, rng)

    entries = stacked([imagined(*pair) for pair in enumerate(masters)], RUNS)
    return entries, Simulation(field, entries)
