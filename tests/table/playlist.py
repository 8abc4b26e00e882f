"""Times an evening of three, played by simulated people who take their time.

`python -m tests.table.playlist [PEOPLE…]` prints, for each size of table, what the lobby said, how long the
evening took, and the longest that anyone had nothing to do.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean

from tests.table.party import Party, scripted
from yomiai.catalog import GAMES
from yomiai.table import turns

# The least and most seconds that a person takes over each thing.
THINKING = (3, 20)
ENTERING = (8, 30)  # a sumo entry is a few bars to drag
PREDICTING = (2, 8)
READING_THE_RULES = (15, 35)
LOOKING_AT_STANDINGS = (8, 15)
SEEDS = 10


@dataclass
class Timing:
    said: int  # the lobby's minutes
    minutes: float = 0
    longest_wait: float = 0
    seconds: Counter = field(default_factory=Counter)  # of each game, of "teaching", and of "between"


def play(party, devices, dice):
    """The match's seconds, and the longest from anyone's last answer to their next question, or the end."""
    began, longest, answer_at = party.now, 0, {}
    people = [(device, person) for device in devices for person in device.session.people]
    idle_since = {person: party.now for _, person in people}
    while party.room.table.playing:
        for device, person in people:
            match = party.match
            if not party.room.table.playing or not match.step or match.reveal:
                break
            seat, key = match.seat_of(person), (person, match.turn)
            asked = seat in match.step.prompts
            in_hand = len(device.session.people) == 1 or person in match.queue.holders
            if not in_hand or not (asked or turns.may_predict(match, person)):
                continue
            if key not in answer_at:
                thinking = ENTERING if match.record.game.id == "sumo" else THINKING
                answer_at[key] = party.now + dice.uniform(*(thinking if asked else PREDICTING))
                longest = max(longest, party.now - idle_since[person])
            if answer_at[key]:
                idle_since[person] = party.now
            if answer_at[key] and party.now >= answer_at[key]:
                if asked:
                    choice = scripted(match, seat, dice.randrange(99))
                    assert device.move("choose", person=person, choice=choice) is None
                else:
                    device.move("predict", person=person, seat=dice.choice(match.step.question.seats))
                answer_at[key] = None
        party.think()
        party.wait(1)
    return party.now - began, max(longest, party.now - min(idle_since.values()))


def seat(party, people, sharing=1):
    """Their phones. The first is shared by `sharing` of them."""
    devices = [party.guest(f"Guest{n}") for n in range(people - sharing + 1)]
    for n in range(1, sharing):
        devices[0].join(f"Child{n}")
    return devices


def evening(party, devices, dice):
    """From the press of Start to the goodbye. Whoever is new to a game is taught it."""
    party.tv.do("configure", playlist=True)
    timing, began = Timing(party.tv["room"]["playlist_minutes"]), party.now
    while not ((table := party.room.table).finale and table.finale.over):
        before, doing = party.now, "between"
        if table.playing:
            doing = table.match.record.game.id
            timing.longest_wait = max(timing.longest_wait, play(party, devices, dice)[1])
        elif table.briefing:
            doing = "teaching"
            party.wait(max(dice.uniform(*READING_THE_RULES) for _ in table.humans))
            for device in devices:
                for person in device.session.people:
                    device.do("ready", person=person)
        elif table.finale:
            party.wait(1)
        else:
            party.wait(dice.uniform(*LOOKING_AT_STANDINGS) if party.now > began else 0)
            party.tv.press(party.tv["may"]["table"][party.tv["may"]["next"]])
        timing.seconds[doing] += party.now - before
    timing.minutes = (party.now - began) / 60
    party.tv.do("lobby")
    return timing


def two_evenings(folder, people, sharing, seed):
    """A first evening, in which all three games are taught, and another with the same people."""
    party, dice = Party(folder, seed=seed), Random(seed)
    devices = seat(party, people, sharing)
    timings = evening(party, devices, dice), evening(party, devices, dice)
    party.database.close()
    return timings


def main(tables):
    for people, sharing in tables:
        with tempfile.TemporaryDirectory() as folder:
            runs = [two_evenings(Path(folder, str(n)), people, sharing, n) for n in range(SEEDS)]
        for week, timings in enumerate(zip(*runs, strict=True), 1):
            minutes = [timing.minutes for timing in timings]
            parts = {
                part: round(mean(timing.seconds[part] for timing in timings) / 60, 1)
                for part in (*GAMES, "teaching", "between")
            }
            print(
                f"{people} people, {sharing} to a phone, evening {week}: said {timings[0].said}, took "
                f"{mean(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f}), longest wait "
                f"{max(timing.longest_wait for timing in timings):.0f} s, {parts}"
            )


if __name__ == "__main__":
    sizes = [(int(size), 1) for size in sys.argv[1:]]
    main(sizes or [*((size, 1) for size in range(2, 9)), (5, 2), (4, 4)])
