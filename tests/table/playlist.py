"""An evening of three at a table of people who take their time, to see how long anyone has nothing to do.

`python -m tests.table.playlist [PEOPLE…]` prints each game's minutes and longest wait, over several seeds.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.table.party import Party, scripted
from yomiai.table import turns

THINKING_SECONDS = (3, 20)
ENTERING_SECONDS = (8, 30)  # a sumo entry is a few bars to drag
PREDICTING_SECONDS = (2, 8)


def play(party, guests, dice):
    """The match's seconds, and the longest from anyone's last answer to their next question, or the end."""
    began, longest = party.now, 0
    idle_since, answer_at = dict.fromkeys(guests, party.now), {}
    while party.room.table.playing:
        match = party.match
        for guest in guests if match.step and not match.reveal else ():
            seat = match.seat_of(guest.person)
            asked = seat in match.step.prompts
            if party.match.turn != match.turn or not (asked or turns.may_predict(match, guest.person)):
                continue
            if (key := (guest, match.turn)) not in answer_at:
                thinking = ENTERING_SECONDS if match.record.game.id == "sumo" else THINKING_SECONDS
                answer_at[key] = party.now + dice.uniform(*(thinking if asked else PREDICTING_SECONDS))
                longest = max(longest, party.now - idle_since[guest])
            if answer_at[key]:
                idle_since[guest] = party.now
            if answer_at[key] and party.now >= answer_at[key]:
                if asked:
                    assert guest.move("choose", choice=scripted(match, seat, dice.randrange(99))) is None
                else:
                    guest.move("predict", seat=dice.choice(match.step.question.seats))
                answer_at[key] = None
        party.think()
        party.wait(1)
    return party.now - began, max(longest, party.now - min(idle_since.values()))


def evening(party, people, seed):
    guests, dice, figures = [party.guest(f"Guest{n}") for n in range(people)], Random(seed), {}
    party.tv.do("configure", playlist=True)
    while party.room.table.night.playlist:
        party.tv.do("start")
        figures[party.record.game.id] = play(party, guests, dice)
    return figures


def main(sizes):
    for people in sizes:
        with tempfile.TemporaryDirectory() as folder:
            runs = [evening(Party(Path(folder, str(n)), seed=n), people, n) for n in range(20)]
        for game in runs[0]:
            lengths, waits = zip(*(run[game] for run in runs), strict=True)
            minutes = sum(lengths) / len(runs) / 60
            print(f"{people} people, {game}: {minutes:.1f} min, longest wait {max(waits):.0f} s")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [6])
