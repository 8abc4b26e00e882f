"""A division's basho imagined many times over, and how other entries would have fared in it."""

from copy import copy

import numpy as np

from yomiai.games.sumo.bots.arrays import Array, Entries
from yomiai.games.sumo.bots.field import BY_RECORD, Field
from yomiai.games.sumo.bots.kernel import Fighters

BARRED = 1 << 12  # sorts after every record and place


class Simulation:
    def __init__(self, field: Field, entries: Entries) -> None:
        """Simulates the basho. `entries` are by place, then by imagined basho."""
        self.field, self.runs = field, entries.digits.shape[1]
        self._runs = np.arange(self.runs)
        self._mornings: list[Fighters] = []
        places = np.arange(field.size)[:, None]
        fighters = Fighters(field, entries, places)
        met = np.tile(field.scheduled, (self.runs, 1, 1))
        for scheduled in field.schedule:
            self._mornings.append(copy(fighters))
            rivals = self._paired(scheduled, fighters.wins, met)
            strengths = fighters.strengths(rivals)
            won = strengths.beats(strengths.take(rivals * self.runs + self._runs), places < rivals)
            fighters.note(rivals, won)
            met[self._runs, places, rivals] = True
        self.records = fighters.records

    def _paired(self, scheduled: Array, wins: Array, met: Array) -> Array:
        """Pairs a day in every run as the rules do, except that the last two may meet a second time."""
        runs, size = self._runs, self.field.size
        rivals = np.tile(scheduled[:, None], (1, self.runs))
        queue = np.ascontiguousarray(np.arange(size) - size * wins.T, dtype=np.int16)
        queue[:, scheduled != BY_RECORD] = 2 * BARRED
        for _ in range(np.count_nonzero(scheduled == BY_RECORD) // 2):
            east = queue.argmin(axis=1)
            queue[runs, east] = 2 * BARRED
            west = (queue + met[runs, east] * np.int16(BARRED)).argmin(axis=1)
            queue[runs, west] = 2 * BARRED
            rivals[east, runs], rivals[west, runs] = west, east
        return rivals

    def shares(self, place: int, entries: Entries) -> Array:
        """The share of bouts won by each of these entries, by candidate and then by imagined basho."""
        own = np.array(place)
        candidates = Fighters(self.field, entries, own)
        for scheduled, situation in zip(self.field.schedule, self._mornings, strict=True):
            if scheduled[place] == BY_RECORD:
                rivals = self._peers(place, situation, scheduled)[candidates.wins, self._runs]
            else:
                rivals = scheduled[None, None, place]
            theirs = situation.strengths(own).take(rivals * self.runs + self._runs)
            candidates.note(rivals, candidates.strengths(rivals).beats(theirs, place < rivals))
        won: Array = candidates.wins - self.field.records[place].count("W")
        return won / self.field.bouts

    def _peers(self, place: int, situation: Fighters, scheduled: Array) -> Array:
        """For each number of wins and each basho, a free opponent nearest in record, and then in rank."""
        free = np.flatnonzero(self.field.unscheduled[place] & (scheduled == BY_RECORD))
        free = free[np.abs(free - place).argsort(kind="stable")]
        # Turning the list by the day keeps him from meeting the same neighbour every time.
        free = np.roll(free, situation.fought - self.field.bouts + 1)
        wins = np.arange(situation.fought + 1, dtype=np.int8)[:, None, None]
        peers: Array = free[np.abs(situation.wins[free].T.astype(np.int8, order="C") - wins).argmin(axis=2)]
        return peers
