"""Moves a night of Banzuke Sumo along."""

from random import Random

from tests.phone.night import until
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bots import Decision
from yomiai.host.context import HostContext
from yomiai.table import lobby, turns


def bring_career(night):
    career = HostContext(GAMES, lambda game: None, Random(3)).new_career("sumo", "Ours")
    night.room.change(lambda table: lobby.bring_career(table, career))


def to_entries(night):
    while night.match.reveal or night.match.record.state.phase != "entries":
        night.next_moment()


def others_enter(night, *, but=(0,)):
    for seat, prompt in night.match.step.prompts.items():
        if seat not in but:
            choice = tuple(sheet.builds[(seat + sheet.wrestler) % 3].entry for sheet in prompt.wrestlers)
            night.room.table = turns.decide(night.table, seat, Decision(choice))
    night.room.bots_decided([])


def aid(night):
    """What the host's runner does for each person's draft."""
    answers = [
        (query, query.put_to(PACKAGES["sumo"].advisor()))
        for query in night.room.advice_cache.wanted(night.table)
    ]
    night.room.advisor_answered(answers)
    return {query.observation.seat: answer for query, answer in answers}


def to_beat(night, kind):
    """Across days, unlike `Night.to_beat`."""
    while not (reveal := night.match.reveal) or reveal.beats[reveal.index].kind != kind:
        night.next_moment()
    return reveal.beats[reveal.index].scene


async def to_podium(night):
    def over():
        night.wait(1)
        return night.match.record.over

    await until(over)


def play_unseen(night):
    """A whole basho among guests."""
    night.ask("start")
    to_entries(night)
    others_enter(night, but=())
    to_beat(night, "entries")
    night.ask("hurry")
    while not night.match.record.over:
        night.room.tick()
    night.ask("lobby")
