"""The one forecast: how an entry should do against the rivals whom it will meet, in imagined basho.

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
from yomiai.games.sumo.bots.levels import TEMPERS
from yomiai.games.sumo.bots.model import Model
from yomiai.games.sumo.bots.player import dice_of
from yomiai.games.sumo.bots.policy import Policy
from yomiai.games.sumo.bots.rehearsal import Rehearsal
from yomiai.games.sumo.bots.scouting import repeat_chance
from yomiai.games.sumo.rules.state import Entry
from yomiai.games.sumo.rules.terms import COLUMNS

RUNS = 240
PEOPLE_PLAY_LIKE: Level = "hard"  # since most begin from a suggested build
KEEPING_AN_ACT = 0.4  # the least chance that a person changes nothing between acts
PERSON, AWAY = "person", "away"


@dataclass(frozen=True)
class Outlook:
    """One wrestler's prospects, as shares of his bouts."""

    model: Model
    rehearsal: Rehearsal
    place: int
    known: KnownHabits
    imagined: Entries  # by place, then by imagined basho

    @property
    def field(self) -> Field:
        return self.rehearsal.field

    def master(self, budget: int | None = None) -> Policy:
        field = self.field
        idle = out_of_reach(field.figures, field.division, field.records[self.place])  # the model can't tell
        return Policy(self.model, TEMPERS["master"], field, self.place, budget, self.known, idle)

    def shares(self, *mixes: Entries) -> list[float]:
        """Each mix is one entry, or one for every imagined basho."""
        shares: list[float] = self.rehearsal.shares(self.place, stacked(mixes, RUNS)).mean(axis=1).tolist()
        return shares

    def share(self, entry: Entry) -> float:
        return self.shares(Entries.of([entry]))[0]

    def wins(self, entry: Entry) -> float:
        """As every screen shows it."""
        return round(self.field.bouts * self.share(entry), 1)

    def without_habits(self) -> "Outlook":
        """As if each rival who has one shuffled his numbers."""
        entries, dice = self.imagined, dice_of(0)
        parts = [
            entries[place].rearranged(dice.random((RUNS, COLUMNS)).argsort(axis=1))
            if place in self.known
            else entries[place]
            for place in range(self.field.size)
        ]
        shuffled = stacked(parts, RUNS)
        return Outlook(self.model, Rehearsal(self.field, shuffled), self.place, {}, shuffled)

    def ideas(self, count: int, dice: Generator, budget: int | None = None) -> list[tuple[float, Entry]]:
        """Draws of the master's, best first, so that whoever always follows them is still hard to read."""
        draws = self.master(budget).draw(count, dice)
        shares = self.shares(*(draws[n] for n in range(count)))
        return sorted(zip(shares, draws.listed(), strict=True), key=lambda idea: -idea[0])


def outlooks(model: Model, observation: Observation, rivals: Rivals) -> list[Outlook]:
    """For each wrestler of the stable."""
    team = fields_of(observation.view, [sheet.wrestler for sheet in observation.prompt.wrestlers])
    masters = {
        s.id: AWAY if s.seat is None else rivals.get(s.seat) or PERSON for s in observation.view.stables
    }
    found = []
    for field, place in team:
        known = {
            other: habits for other, habits in known_habits(observation, field).items() if other != place
        }
        imagined, rehearsal = _rehearsal(
            model, field, tuple(masters[w.stable] for w in field.wrestlers), tuple(known.items())
        )
        found.append(Outlook(model, rehearsal, place, known, imagined))
    return found


@lru_cache(maxsize=4)
def _rehearsal(
    model: Model, field: Field, masters: tuple[str, ...], known: tuple[tuple[int, tuple[Habit, ...]], ...]
) -> tuple[Entries, Rehearsal]:
    dice = dice_of(0)

    def imagined(place: int, master: str) -> Entries:
        last, wrestler = Entries.of([field.last_entry(place)]), field.wrestlers[place]
        if master == AWAY:
            return last
        temper = next((own for level, own in TEMPERS.items() if level == master), None)
        if temper is None:
            habit = max(repeat_chance(wrestler, field.figures), KEEPING_AN_ACT * field.family)
            temper = replace(TEMPERS[PEOPLE_PLAY_LIKE], habit=habit)
        own = {other: habits for other, habits in known if other == place}
        return Policy(model, temper, field, place, known=own).draw(RUNS, dice)

    entries = stacked([imagined(*pair) for pair in enumerate(masters)], RUNS)
    return entries, Rehearsal(field, entries)
