"""Solves a basho with points: the mix of entries that no entry beats, among equals who all draw from it.

Columns are shuffled, so an entry is a shape with a kit. Its *base* is what holds in every bout, and its
*lift* is what its conditional strategies add to all five, given the day and his wins. Best replies, from
every base with every such kit, are added to the field until none gains. Strengths here are in tenths.
"""

from dataclasses import dataclass
from itertools import combinations_with_replacement, permutations

import numpy as np
from scipy.optimize import linprog

from yomiai.core.bots import Progress
from yomiai.core.weights import Weights
from yomiai.games.sumo.bots.arrays import Array, encoded
from yomiai.games.sumo.bots.model import FAMILY, KIT_SIZE, SOLVED
from yomiai.games.sumo.bots.shapes import SHAPES, legal_shapes
from yomiai.games.sumo.rules.acts import ACT_DAYS
from yomiai.games.sumo.rules.bout import strength, sure_modifiers
from yomiai.games.sumo.rules.figures import Figures, figures_of
from yomiai.games.sumo.rules.pairing import is_late
from yomiai.games.sumo.rules.strategies import UNCONDITIONAL, Fighter, effect
from yomiai.games.sumo.rules.terms import COLUMNS, TITLES, Title

COUNTING = "hijpqstuv"  # the strategies that look only at the day and the number of wins
MOST_LIFT = 90  # past this a bout is won anyway
BY_RECORD = 0.6  # how often a late opponent has just as many wins
REPLIES_A_ROUND = 14
ENOUGH = 0.51
_ORDERS = np.array(list(permutations(range(COLUMNS))))

Pick = tuple[int, int]  # a base, and a conditional kit


@dataclass(frozen=True)
class Solution:
    shapes: list[int]
    kits: list[str]  # `b` to `f` name a shape's columns, lowest digit first
    chances: Array
    best_reply: float  # its share of bouts


def _kits(letters: str, most: int) -> list[str]:
    return ["".join(kit) for size in range(most + 1) for kit in combinations_with_replacement(letters, size)]


class Basho:
    """Every entry of one title with so many points, in the first `bouts` bouts against equals."""

    def __init__(self, title: Title, points: int, bouts: int, figures: Figures) -> None:
        self.bouts = bouts
        self._swiss = [BY_RECORD * is_late(day + 1, figures.bouts(title)) for day in range(bouts)]
        bases = {}
        for shape in legal_shapes(title, figures).tolist():
            for kit in _kits(UNCONDITIONAL, points):
                sure = strength(tuple(SHAPES[shape].tolist()), title, sure_modifiers(kit, figures), figures)
                bases[tuple(sorted(sure.columns)), sure.tiebreak, len(kit)] = shape, kit
        self.bases = list(bases.values())
        self._columns = (np.array([key[0] for key in bases]) // 10).astype(np.int16)
        self._tiebreaks = np.array([key[1] for key in bases])
        single = {letter: self._lift(letter, title, figures) for letter in COUNTING}
        self.kits = _kits("".join(letter for letter in COUNTING if single[letter].any()), points)
        none = np.zeros((bouts, bouts), dtype=int)
        self._lifts = np.array([sum((single[c] for c in kit), none) for kit in self.kits]).clip(max=MOST_LIFT)
        spent, sizes = np.array([key[2] for key in bases]), np.array(list(map(len, self.kits)))
        self._groups = [
            (np.flatnonzero(spent == points - size), np.flatnonzero(sizes == size))
            for size in set(sizes.tolist())
        ]
        self._tables: dict[int, Array] = {}

    def _lift(self, letter: str, title: Title, figures: Figures) -> Array:
        """Tabulates what one strategy adds to all five digits, by day and then by wins."""
        lifts = np.zeros((self.bouts, self.bouts), dtype=int)
        for day, wins in zip(*np.tril_indices(self.bouts), strict=True):
            own = Fighter((), title, 1, "prime", 0, record="L" * (day - wins) + "W" * wins)
            lifts[day, wins] = effect(letter, own, own, day + 1 == figures.bouts(title), figures) // 10
        return lifts

    def _against(self, rival: int) -> Array:
        """Each base's wins in 240 against this one, by its lead in lift, from −MOST_LIFT."""
        if rival not in self._tables:
            theirs = np.unique(self._columns[rival][_ORDERS], axis=0)
            a, b, c, d, e = (self._columns[:, None, n] - theirs[:, n] for n in range(COLUMNS))
            # The middle difference decides, unless a lift cancels it exactly.
            low = np.maximum(np.minimum(a, b), np.minimum(c, d))
            high = np.minimum(np.maximum(a, b), np.maximum(c, d))
            middle = np.maximum(np.minimum(low, high), np.minimum(np.maximum(low, high), e))
            lead = sum((np.sign(gap - middle) for gap in (b, c, d, e)), np.sign(a - middle))
            level = np.sign(2 * lead + np.sign(self._tiebreaks - self._tiebreaks[rival])[:, None]) + 1
            count, width = len(middle), 2 * MOST_LIFT + 1
            cells = (np.arange(count)[:, None] * width + (MOST_LIFT - middle).clip(0, width - 1)).ravel()
            turning = np.bincount(cells, minlength=count * width).reshape(count, width)
            drawn = np.bincount(cells, level.ravel(), count * width).reshape(count, width)
            wins = (2 * (turning.cumsum(axis=1) - turning) + drawn) * (len(_ORDERS) // len(theirs))
            self._tables[rival] = wins.astype(np.uint8)
        return self._tables[rival]

    def _chances(self, bases: Array, lifts: Array, rivals: list[tuple[int, int]]) -> Array:
        """Returns the chance that each of these entries beats each rival. Each is a base with a lift."""
        rows = [
            self._against(base)[bases, (lifts - lift).clip(-MOST_LIFT, MOST_LIFT) + MOST_LIFT]
            for base, lift in rivals
        ]
        return np.array(rows, dtype=np.float32) / (2 * len(_ORDERS))

    def balance(self, picks: list[Pick], mix: Array) -> tuple[Array, list[tuple[int, int]], Array]:
        """Finds the equilibrium among these picks.

        Returns the mix, its rivals, and the odds of meeting each.
        """
        lifts = self._lifts[[kit for _, kit in picks]]
        forms = {(n, level): None for n, own in enumerate(lifts) for level in np.unique(own).tolist()}
        owners, levels = np.array(list(forms)).T
        bases = np.array([base for base, _ in picks])[owners]
        rivals = list(zip(bases.tolist(), levels.tolist(), strict=True))
        wins = self._chances(bases, levels, rivals).T
        # Which of those rivals each pick is, by day and wins.
        form = np.array(
            [
                np.searchsorted(levels[owners == n], own) + np.argmax(owners == n)
                for n, own in enumerate(lifts)
            ]
        )
        for step in (1.0, 0.5, 0.0):  # records depend on the mix, and the mix on records
            edges, odds = self._fought(wins, form, mix)
            if step:
                mix = mix + step * (_unbeaten((edges - edges.T) / (2 * self.bouts)) - mix)
        met = np.flatnonzero(mix[owners] > 0)
        return mix, [rivals[n] for n in met], odds[:, :, met].astype(np.float32)

    def _fought(self, wins: Array, form: Array, mix: Array) -> tuple[Array, Array]:
        """Each pick's wins against each other, and the odds of meeting each rival, by day and wins."""
        count, everyone = len(form), np.arange(len(form))
        records, edges = np.zeros((count, self.bouts + 1)), np.zeros((count, count))
        records[:, 0], odds = 1, np.zeros((self.bouts, self.bouts, len(wins)))
        for day in range(self.bouts):
            held, swiss = np.zeros((count, len(wins)), dtype=np.float32), self._swiss[day]
            for won in range(day + 1):
                own, share = form[:, day, won], records[:, won]
                held[everyone, own] += share
                if swiss and (peers := share @ mix) > 1e-9:
                    odds[day, won, own] = swiss * share * mix / peers
                    edges += swiss * wins[np.ix_(own, own)] * np.outer(share, share) / max(peers, 0.01)
            odds[day] += (1 - odds[day].sum(axis=1, keepdims=True)) * (mix @ held)
            edges += (1 - swiss) * held @ wins @ held.T
            rising = records[:, :-1] * np.take_along_axis(wins @ odds[day].T, form[:, day], axis=0)
            records[:, :-1] -= rising
            records[:, 1:] += rising
        return edges, odds

    def replies(self, rivals: list[tuple[int, int]], odds: Array) -> list[tuple[float, Pick]]:
        """Each base's best share of bouts against them, with the pick that gets it. Best first."""
        found = []
        for bases, kits in self._groups:
            levels, level_of = np.unique(self._lifts[kits], return_inverse=True)
            level_of = level_of.reshape(len(kits), self.bouts, self.bouts)
            chances = self._chances(np.tile(bases, len(levels)), levels.repeat(len(bases)), rivals)
            records = np.zeros((self.bouts + 1, len(kits), len(bases)), dtype=np.float32)
            records[0] = 1
            for day in range(self.bouts):
                kinds = np.arange(day + 1 if self._swiss[day] else 1)
                daily = (odds[day, kinds] @ chances).reshape(len(kinds), len(levels), len(bases))
                won = records[: day + 1] * daily[kinds[:, None], level_of[:, day, : day + 1].T]
                records[: day + 1] -= won
                records[1 : day + 2] += won
            shares = np.tensordot(np.arange(self.bouts + 1) / self.bouts, records, 1)
            picks = zip(bases.tolist(), kits[shares.argmax(axis=0)].tolist(), strict=True)
            found += list(zip(shares.max(axis=0).tolist(), picks, strict=True))
        return sorted(found, reverse=True)

    def varied(self, replies: list[tuple[float, Pick]]) -> list[Pick]:
        """Keeps only the best reply of each shape, since near copies add little to the mix."""
        best = {self.bases[pick[0]][0]: (share, pick) for share, pick in reversed(replies)}
        return [pick for _, pick in sorted(best.values(), reverse=True)[:REPLIES_A_ROUND]]

    def forget_all_but(self, picks: list[Pick]) -> None:
        self._tables = {base: self._tables[base] for base, _ in picks if base in self._tables}


def _unbeaten(edges: Array) -> Array:
    count = len(edges)
    limits = np.column_stack([edges, -np.ones(count)])
    bounds = [*[(0, None)] * count, (None, None)]
    found = linprog([0] * count + [1], limits, np.zeros(count), [[1] * count + [0]], [1], bounds)
    mix: Array = found.x[:-1].clip(0)
    return mix


def solve(title: Title, points: int, bouts: int, figures: Figures, rounds: int) -> Solution:
    basho = Basho(title, points, bouts, figures)
    picks = [(next(n for n, (_, kit) in enumerate(basho.bases) if len(kit) == points), 0)]
    mix, best = np.ones(1), None
    for _ in range(rounds):
        mix, rivals, odds = basho.balance(picks, mix)
        replies, used = basho.replies(rivals, odds), np.flatnonzero(mix > 1e-4)
        if best is None or replies[0][0] < best.best_reply:
            chosen = [(basho.bases[picks[n][0]], basho.kits[picks[n][1]]) for n in used]
            shapes, kits = [base[0] for base, _ in chosen], [base[1] + kit for base, kit in chosen]
            best = Solution(shapes, kits, mix[used] / mix[used].sum(), replies[0][0])
        if best.best_reply < ENOUGH:
            break
        shares = dict(zip(picks, mix, strict=True))
        recent = picks[-8 * REPLIES_A_ROUND :]
        picks = list(dict.fromkeys([*(picks[n] for n in used), *recent, *basho.varied(replies)]))
        basho.forget_all_but(picks)
        mix = np.array([shares.get(pick, 0.0) for pick in picks])
        mix /= mix.sum()
    assert best is not None
    return best


def solved_games(rounds: int, progress: Progress) -> Weights:
    """Solves the game for every title with 1 to 4 points, and for a family basho's first act."""
    figures, rows = figures_of(), []
    games = [(title, points) for title in range(FAMILY + 1) for points in range(1, KIT_SIZE + 1)]
    for done, (number, points) in enumerate(games, start=1):
        title = "maegashira" if number == FAMILY else TITLES[number]
        bouts = ACT_DAYS if number == FAMILY else figures.bouts(title)
        # A single round is a trial of the pipeline, which needn't look at a million entries.
        found = solve(title, points if rounds > 1 else 1, bouts, figures, rounds)
        rows += [
            ((number, points), *row) for row in zip(found.shapes, found.kits, found.chances, strict=True)
        ]
        progress("solving with points", done, len(games))
    keys, shapes, kits, chances = zip(*rows, strict=True)
    parts = np.array(keys), np.array(shapes), encoded(kits, KIT_SIZE).astype(np.uint8), np.array(chances)
    return dict(zip(SOLVED, parts, strict=True))
