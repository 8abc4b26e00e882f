"""The mix of entries that a bot draws from for one wrestler."""

from functools import lru_cache
from math import inf

import numpy as np
from numpy.random import Generator

from yomiai.core.habits import Habit
from yomiai.games.sumo.bots.arrays import BLANK, FIRST_COLUMN, Array, Entries, picks
from yomiai.games.sumo.bots.field import Field
from yomiai.games.sumo.bots.habits import KnownHabits, fitting, lineups_of
from yomiai.games.sumo.bots.kernel import Strengths, sure_strengths
from yomiai.games.sumo.bots.levels import Skill
from yomiai.games.sumo.bots.model import KIT_SIZE, Model, features_of
from yomiai.games.sumo.bots.saving import worth_later
from yomiai.games.sumo.bots.scouting import report_on
from yomiai.games.sumo.bots.shapes import ORDERINGS, SHAPES, legal_shapes, shape_of
from yomiai.games.sumo.bots.solved import is_solved, solved_draws
from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.strategies import LETTERS
from yomiai.games.sumo.rules.terms import COLUMNS

CURIOSITY = 0.12  # a known field may call for a shape outside the equilibrium
SCOUTED_DRAWS = 96


class Policy:
    def __init__(
        self,
        model: Model,
        skill: Skill,
        field: Field,
        place: int,
        known: KnownHabits | None = None,
        shunned: str = "",
    ) -> None:
        """Sets up the mix.

        `known` is the habits that it knows of, even its own. It avoids `shunned` letters.
        """
        self._known, self._shunned = known or {}, list(map(LETTERS.index, shunned))
        self._model, self._skill, self._field, self._place = model, skill, field, place
        wrestler, figures = field.wrestlers[place], field.figures
        self._shapes = legal_shapes(wrestler.title, figures)
        offered = "".join(letter for letter in field.offered if letter not in shunned)
        kits, prices = _allowed_kits(model, figures, offered)
        shares = model.shares(features_of(field, place, self._shapes))[:, kits]
        affordable = prices <= wrestler.points
        self._kits = model.kits[kits[affordable]]
        values = shares[:, affordable]
        self._saving = skill.saves and field.career
        self._points = min(KIT_SIZE, wrestler.points)
        if self._saving:
            typical = self._prior(CURIOSITY) @ shares
            values = values + worth_later(wrestler, prices, typical, figures)[affordable].astype(np.float32)
        self._kit_chances = _softmax(values / skill.kit_slack)
        self._shape_values = (self._kit_chances * values).sum(axis=1)

    def draw(self, count: int, rng: Generator) -> Entries:
        skill, field = self._skill, self._field
        wrestler = field.wrestlers[self._place]
        mix = self._mix()
        read = sorted(self._known.keys() - {self._place})
        if skill.scouting_slack < inf and (read or len(report_on(field).places)):
            pool = self._drawn(mix, SCOUTED_DRAWS, rng)
            gains = report_on(field).gains(self._place, pool) + self._gains_on(read, pool, rng)
            entries = pool[picks(_softmax(gains / skill.scouting_slack), count, rng)]
        else:
            entries = self._drawn(mix, count, rng)
        if wrestler.past and skill.habit:
            again = np.flatnonzero(rng.random(count) < skill.habit)
            repeats = self.equip(field.last_entry(self._place).digits, len(again), rng)
            entries.digits[again], entries.letters[again] = repeats.digits, repeats.letters
        for habit in self._known.get(self._place, ()):
            self._keep_to(habit, entries, mix, rng, read)
        return entries

    def _keep_to(self, habit: Habit, entries: Entries, mix: Array, rng: Generator, read: list[int]) -> None:
        """Makes the entries follow a habit, as often as its rate says.

        Among the line-ups that fit the habit, it favours those that beat the rivals in `read`.
        """
        rows = np.flatnonzero(rng.random(len(entries.digits)) < habit.rate)
        pool = self._fitting(habit, self._place, mix + self._prior(1) / 1000, SCOUTED_DRAWS, rng)
        if pool is not None:
            gains = self._gains_on(read, Entries(pool, np.full((len(pool), 1), BLANK)), rng)
            digits = pool[picks(_softmax(gains / self._skill.scouting_slack), len(rows), rng)]
            for lineup in np.unique(digits, axis=0):
                same = rows[(digits == lineup).all(axis=1)]
                equipped = self.equip(tuple(lineup.tolist()), len(same), rng)
                entries.digits[same], entries.letters[same] = equipped.digits, equipped.letters

    def _fitting(self, habit: Habit, place: int, mix: Array, count: int, rng: Generator) -> Array | None:
        lineups = lineups_of(self._field.wrestlers[place].title, self._field.figures)
        odds = lineups.chances(mix) * fitting(habit.name, self._field, place, lineups.digits)
        return lineups.digits[picks(odds, count, rng)] if odds.any() else None

    def _gains_on(self, read: list[int], pool: Entries, rng: Generator) -> Array:
        """The share of his bouts that each entry should win from those whose habits are known."""
        field, gains = self._field, np.zeros(len(pool.digits))
        own = sure_strengths(field, pool, self._place)
        for place in read:
            anyhow = ORDERINGS[legal_shapes(field.wrestlers[place].title, field.figures)]
            for habit in self._known[place][:1]:
                if (digits := self._fitting(habit, place, anyhow, SCOUTED_DRAWS, rng)) is not None:
                    theirs = sure_strengths(field, Entries(digits, np.full((len(digits), 1), BLANK)), place)
                    won = Strengths(own.columns[..., None], own.tiebreak[:, None]).beats(
                        theirs.take(np.arange(len(digits))[None]), np.array(self._place < place)
                    )
                    gains += won.mean(axis=1) * habit.rate * field.meetings[self._place, place]
        return gains

    def draw_unread(self, count: int, rng: Generator) -> Entries:
        """Draws entries without adapting them to this field, so that no rival can exploit the bias."""
        return self._drawn(self._prior(self._skill.uniform_share), count, rng, unread=True)

    def equip(self, digits: Digits, count: int, rng: Generator) -> Entries:
        """Draws `count` sets of strategies for digits that are already chosen."""
        row = self._shapes.searchsorted(shape_of(digits))
        kits = self._kits[picks(self._kit_chances[row], count, rng)]
        entries = Entries(np.tile(sorted(digits), (count, 1)), kits)
        return entries.rearranged(np.tile(np.argsort(digits, kind="stable"), (count, 1)))

    def _mix(self) -> Array:
        leaning = _softmax(self._shape_values / self._skill.lineup_slack)
        mix: Array = self._prior(max(self._skill.uniform_share, CURIOSITY)) * leaning
        return mix

    def _prior(self, uniform_share: float) -> Array:
        uniform = ORDERINGS[self._shapes] / ORDERINGS[self._shapes].sum()
        mix: Array = (1 - uniform_share) * self._model.equilibrium[self._shapes] + uniform_share * uniform
        mix /= mix.sum()
        return mix

    def _drawn(self, mix: Array, count: int, rng: Generator, *, unread: bool = False) -> Entries:
        """Draws entries from the network, and replaces some with entries from the solved game.

        An entry with a strategy that is aimed at this field, such as `w` among rookies, is kept.
        """
        entries, field = self._shuffled(mix, count, rng), self._field
        if not (self._skill.solved and is_solved(field.figures)):
            return entries
        met = [c for c, applies in field.against.items() if (applies * field.meetings)[self._place].any()]
        aimed = np.isin(entries.letters, [] if unread else list(map(LETTERS.index, met))).any(axis=1)
        giving_way = ~aimed & (rng.random(count) < self._skill.solved)
        spent = (entries.letters != BLANK).sum(axis=1) if self._saving else np.full(count, self._points)
        for points in np.unique(spent[giving_way]).tolist():
            rows = np.flatnonzero(giving_way & (spent == points))
            solved = solved_draws(self._model, field, self._place, points, len(rows), rng)
            fit = ~np.isin(solved.letters, self._shunned).any(axis=1)
            entries.digits[rows[fit]], entries.letters[rows[fit]] = solved.digits[fit], solved.letters[fit]
        return entries

    def _shuffled(self, mix: Array, count: int, rng: Generator) -> Entries:
        drawn = picks((mix[:, None] * self._kit_chances).ravel(), count, rng)
        shapes, kits = np.divmod(drawn, len(self._kits))
        entries = Entries(SHAPES[self._shapes[shapes]], self._kits[kits])
        return entries.rearranged(rng.random((count, COLUMNS)).argsort(axis=1))


@lru_cache(maxsize=8)
def _allowed_kits(model: Model, figures: Figures, offered: str) -> tuple[Array, Array]:
    """Which of the model's kits are on offer and not too long, and their prices."""
    costs = np.array([*(figures.strategies[letter]["cost"] for letter in LETTERS), 0])
    columns = slice(FIRST_COLUMN, FIRST_COLUMN + COLUMNS)
    costs[columns] = costs[columns].max()  # a shuffle may turn any column's strategy into the dearest
    allowed = np.array([*(letter in offered for letter in LETTERS), True])[model.kits].all(axis=1)
    kits = np.flatnonzero(allowed & ((model.kits != BLANK).sum(axis=1) <= figures["entry.strategies"]))
    return kits, costs[model.kits[kits]].sum(axis=1)


def _softmax(scores: Array) -> Array:
    odds = np.exp((scores - scores.max(axis=-1, keepdims=True)).clip(-50))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances
