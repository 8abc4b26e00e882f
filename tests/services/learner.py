"""Someone who practises alone, on a real save file, with no window and a calendar that moves when told."""

from dataclasses import replace
from random import Random

import pytest

from yomiai.catalog import PACKAGES, host_context
from yomiai.core.text import render
from yomiai.host.bot_jobs import apply_bot_decisions, pending_bot_jobs
from yomiai.services import debriefing
from yomiai.services.solo_tables import moment_table, rival_table
from yomiai.services.workspace import Workspace
from yomiai.table import flow, presence, turns

BEAUTY = PACKAGES["beauty"]
TODAY = 740_000


class Learner:
    def __init__(self, folder):
        self.workspace = Workspace(folder, replace(host_context(), random=Random(0)), pytest.fail)
        self.day, self.ladder, self.puzzles = TODAY, self.workspace.ladder, self.workspace.puzzles
        self.puzzles.today = lambda: self.day

    def close(self):
        self.workspace.close()

    def meet(self, rival, choose, **how):
        meeting = self.ladder.meeting("beauty", rival)
        return self.play(
            rival_table(self.workspace.context, BEAUTY, meeting, self.workspace.profiles.playing()),
            choose,
            **how,
        )

    def play(self, table, choose, choices=99, hinted=False):
        """Ends it early after so many choices."""
        (person,) = table.humans
        table = presence.connect(table, {person.id}, 0)
        table = table.with_match(record=replace(table.match.record, hinted=hinted))
        self.workspace.store.save(table, None)
        while match := table.playing:
            before, seat = table, match.seat_of(person.id)
            if match.reveal and match.reveal.beats:
                table = flow.skip(table, match.turn, match.reveal.index)
            elif jobs := pending_bot_jobs(table):
                bots = PACKAGES[match.record.game.id].bots()
                table = apply_bot_decisions(table, [(job, job.think(bots)) for job in jobs])
            elif (moved := flow.tick(table, 0)) is not table:
                table = moved
            elif (choices := choices - 1) < 0:
                table = flow.end(table)
            else:
                table = turns.choose(table, person.id, match.turn, choose(match.step.prompts[seat]))
            self.workspace.store.save(table, before)
        return table.match.record

    def told(self, record):
        *_, found = debriefing.findings_of(self.workspace, record, 0)
        return [render(part) for part in (found.rating, found.note, found.grade) if part]

    def rung(self, rival):
        return next(rung for rung in self.ladder.rungs("beauty") if rung.rival == rival)

    def page(self, rival):
        return self.ladder.notebook.page("beauty", self.rung(rival))

    def solve(self, moment, topic, choice):
        table = moment_table(
            self.workspace.context, moment, 0, self.workspace.profiles.playing(), "puzzle", topic
        )
        self.last = record = self.play(table, lambda _: choice)
        assert record.number == 1
        return self.puzzles.settle(record, self.workspace.reviewer.review(record.id, 0)).key


def always(number):
    return lambda prompt: [max(number - (number in prompt.banned), prompt.lowest)] * prompt.count
