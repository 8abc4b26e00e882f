"""Ladder matches with no table, in which the first seat is played by a function."""

from dataclasses import replace
from random import Random

import msgspec

from yomiai.catalog import PACKAGES
from yomiai.core.cast import CAST
from yomiai.core.coach import Decided
from yomiai.core.evidence import DOUBT
from yomiai.core.habits import firmest, remembered, summed
from yomiai.core.people import Participant
from yomiai.match import engine
from yomiai.match.bots import observations, seed_for
from yomiai.match.headless import with_bots_choices

PLAYER, RIVAL = 0, 1


def like_a_bot(game, level, own=(), knows=False):
    """With habits of its `own`. One who `knows` has the rival's habit in mind."""

    def play(observation, seed):
        habits = {**(observation.habits if knows else {}), **({PLAYER: own} if own else {})}
        return PACKAGES[game].bots().decide(level, replace(observation, habits=habits), seed).choice

    return play


class Bout:
    """A match at the rival's own table. `read` and `past` are what the rival remembers of the player."""

    def __init__(self, game, rival, play, seed, read=(), past=(), named=True):
        package = PACKAGES[game]
        ladder, self.coach, self.made = package.ladder, package.coach(), {PLAYER: [], RIVAL: []}
        players = [
            Participant("Player", "cat", habits=read, past=tuple(past)),
            ladder.seat(rival, named=named),
        ]
        players += [Participant(level, "", level) for level in ladder.table(rival).company]
        settings, opening = ladder.terms(package.game, rival), ladder.opening(package.game, rival)
        record = engine.open_match("", package.game, settings, players, seed, opening)
        while step := record.step:
            record = with_bots_choices(record, package.bots())
            for seat, observation in observations(
                record, [seat for seat in self.made if seat in step.prompts]
            ).items():
                if seat == PLAYER and (choice := play(observation, seed_for(record, seat))) != ():
                    record = engine.submit(record, seat, choice)
                if seat in record.choices:
                    self.made[seat].append(Decided(observation, record.choices[seat]))
            record = engine.resolve(record)
        self.package, self.end = package, package.game.view(record.state)
        self.standings = package.game.standings(record.state)
        own, theirs = (standing.place for standing in package.game.standings(record.state)[:2])
        self.ahead = 1 if own < theirs else 0.5 if own == theirs else 0

    def recalled(self):
        """This match as an item of a later one's `past`."""
        recalled = self.package.memory().recall(self.made[PLAYER], self.end)
        return msgspec.json.decode(msgspec.json.encode(recalled))

    def counts(self, seat):
        return self.coach.count(self.made[seat], self.end)


def read_after(game, person, matches, seed):
    """What a strong rival remembers. `person(seed)` makes the player afresh for each match."""
    dice, rival = Random(seed), next(rival for rival in CAST if CAST[rival].level == "normal")
    bouts = (Bout(game, rival, person(n), n) for n in dice.sample(range(10**9), matches))
    return remembered(firmest(summed(bout.counts(PLAYER) for bout in bouts), DOUBT))
