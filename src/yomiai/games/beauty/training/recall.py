"""What a simulated person remembers of the match."""

from dataclasses import dataclass, field
from statistics import fmean

from yomiai.core.bots import Observation
from yomiai.games.beauty.bots.ledger import winning_number
from yomiai.games.beauty.rules.rulebook import RATIO
from yomiai.games.beauty.rules.view import View

P = float(RATIO)


@dataclass
class Recall:
    """The rounds so far, oldest first. Rounds without a target are skipped."""

    targets: list[float] = field(default_factory=list)  # without the die, for those who allow for it
    means: list[float] = field(default_factory=list)
    winners: list[float] = field(default_factory=list)  # the numbers that won
    own: list[float] = field(default_factory=list)
    others: list[list[int]] = field(default_factory=list)
    won: bool = False
    leaders_number: float = 0
    rounds_read: int = 0

    def catch_up(self, observation: Observation, allows_for_die: bool) -> None:
        view: View = observation.view
        for index in range(self.rounds_read, len(view.history)):
            past = view.history[index]
            if past.target is None:
                continue
            target, numbers = float(view.targets[index]), past.sheet.numbers
            mine = numbers.get(observation.seat, ())
            others = [n for seat, held in numbers.items() if seat != observation.seat for n in held]
            self.targets.append(target - past.sheet.die * allows_for_die)
            self.means.append(fmean([*others, *mine]))
            self.winners.append(winning_number(past, target))
            self.own.append(fmean(mine) if mine else target)
            self.others.append(others or list(mine))
            self.won = observation.seat in past.winners
            self.leaders_number = (numbers[max(numbers, key=past.scores.__getitem__)] or (target,))[0]
        self.rounds_read = len(view.history)
