"""The rules of a bout in numpy, for imagining thousands at once. It never decides a real one."""

from dataclasses import dataclass

import numpy as np

from yomiai.games.sumo.bots.arrays import Array, Entries
from yomiai.games.sumo.bots.effects import SITUATIONAL, by_record, by_situation, numbered
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.rules.figures import UNIT
from yomiai.games.sumo.rules.strategies import LETTERS, ON_ONE_COLUMN
from yomiai.games.sumo.rules.terms import TITLES


@dataclass(frozen=True)
class Strengths:
    """The columns and tie-break values of many entries, in hundredths."""

    columns: Array  # (column, ...)
    tiebreak: Array

    def take(self, index: Array) -> "Strengths":
        """Picks out fighters by their positions in the flattened arrays."""
        columns = self.columns.reshape(len(self.columns), -1)
        return Strengths(columns.take(index, axis=1), self.tiebreak.take(index))

    def beats(self, rival: "Strengths", higher: Array) -> Array:
        lead = np.sign(self.columns - rival.columns).sum(axis=0, dtype=np.int32)
        won: Array = 4 * lead + 2 * np.sign(self.tiebreak - rival.tiebreak) + higher > 0
        return won


def sure_strengths(field: Field, entries: Entries, place: Array | int) -> Strengths:
    """Returns the entries' strengths, counting only the strategies that apply in every bout."""
    figure = field.figures.strategies
    boosts = [_copies(entries, letter) * figure[letter]["gain"] for letter in ON_ONE_COLUMN]
    columns = np.moveaxis(entries.digits, -1, 0) * UNIT + np.stack(boosts)
    bonus = _copies(entries, "a") * figure["a"]["tiebreak"] * UNIT
    tiebreak = entries.digits.prod(axis=-1) * field.factors[place] + bonus
    return Strengths(columns.astype(np.int32, order="C"), tiebreak)


def _copies(entries: Entries, letter: str) -> Array:
    slots = np.moveaxis(entries.letters, -1, 0) == LETTERS.index(letter)
    return sum(slots, start=np.zeros(slots.shape[1:], dtype=np.intp))


class Fighters:
    """An array of wrestlers on their way through a basho."""

    def __init__(self, field: Field, entries: Entries, place: Array) -> None:
        self._field, self._place = field, place
        self._sure = sure_strengths(field, entries, place)
        self._by_record = by_record(field.figures, field.division)
        self._by_situation = by_situation(field.figures)
        slots = np.ascontiguousarray(np.moveaxis(entries.letters, -1, 0))
        self._rows = [(s * self._by_record.shape[1], s * self._by_situation.shape[1]) for s in slots]
        self._growth = _copies(entries, "o") * field.figures.strategies["o"]["tiebreak"] * UNIT
        self._situations = sum(
            (applies * (1 << SITUATIONAL.index(letter)) for letter, applies in field.against.items()),
            start=np.zeros((field.size, field.size), dtype=np.intp),
        )
        self.fought = len(field.records[0])
        none = np.zeros(self._sure.tiebreak.shape, dtype=np.intp)
        self.records: Array = none + np.array([numbered(record) for record in field.records])[place]
        self.wins: Array = none + np.array([record.count("W") for record in field.records])[place]
        self._starred: Array = np.zeros_like(self.records)

    def strengths(self, rival: Array) -> Strengths:
        field, place = self._field, self._place
        aged = self.fought + 1 >= field.figures["basho.age_bout"]
        lift = np.zeros(self.records.shape, dtype=np.int32)
        lift += (field.late_change * (field.injured | aged))[place]
        situation = self._situations[place, rival] + (self._starred << SITUATIONAL.index("m"))
        for record_row, situation_row in self._rows:
            lift += self._by_record.take(record_row + self.records)
            lift += self._by_situation.take(situation_row + situation)
        growth = self._growth * (self.wins // field.figures.strategies["o"]["wins"])
        return Strengths(self._sure.columns + lift, self._sure.tiebreak + growth)

    def note(self, rival: Array, won: Array) -> None:
        titles = self._field.titles
        upset = (titles[self._place] == TITLES.index("maegashira")) & (
            titles[rival] == TITLES.index("yokozuna")
        )
        self._starred = (won & upset).astype(np.intp)
        self.records, self.wins = 2 * self.records + won, self.wins + won
        self.fought += 1
