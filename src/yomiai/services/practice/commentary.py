"""What is said to a lone player after a reveal: the coach's praise, and the rival's lines."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from yomiai.core.coach import Decided, Grade, Luck
from yomiai.core.package import AnyPackage
from yomiai.core.text import Text, catalogue, text
from yomiai.match.bots import seed_for
from yomiai.match.record import MatchRecord, ResolvedStep, observation_of

RUNS = (3, 5, 8)  # good choices in a row that the coach remarks on
HIGH_STAKE = 0.4
HOPELESS = 0.1  # a chance so small that no choice deserves praise
WORDINGS = {"best": 5, "good": 4, "key": 3, "comeback": 3, "unlucky": 3}  # the keys are `praise.KIND.N`


def praise(grades: Sequence[Grade], luck: Luck | None, variety: int) -> Text | None:
    """Returns praise for the last of a match's `grades`, or None. `variety` picks the first wording."""
    grade, weighed = grades[-1], [grade for grade in grades if grade.counts]
    if not grade.sound and luck and luck.got > luck.expected and not luck.surprising:
        return text("praise.came_off")  # or the criticism that follows would seem to deny the win
    if not (grade.counts and grade.sound) or grade.best_chance < HOPELESS:
        return None
    run = len(list(takewhile(lambda earlier: earlier.sound, reversed(weighed))))
    if luck and luck.surprising and luck.got < luck.expected:
        kind = "unlucky"
    elif run in RUNS:
        return text("praise.run", count=run)
    elif run == 1 < len(weighed):
        kind = "comeback"
    else:
        kind = "key" if grade.mark == "best" and grade.stake >= HIGH_STAKE else grade.mark
    return Text(f"praise.{kind}.{1 + (variety + len(weighed)) % WORDINGS[kind]}")


def line_of(game: str, rival: str, cue: str) -> Text | None:
    """The rival's line for this game, or else the one that it has for every game, if there is either."""
    keys = (f"{game}.rival.{rival}.{cue}", f"rival.{rival}.{cue}")
    return next((Text(key) for key in keys if key in catalogue("en")), None)


class RivalTalk:
    """What the rival says in one match. It never says a line twice."""

    def __init__(self, package: AnyPackage, seat: int) -> None:
        self._package = package
        self._seat = seat  # the player's
        self._cues: Counter[str] = Counter()

    def after(self, record: MatchRecord, step: ResolvedStep) -> Text | None:
        """Returns the rival's line after the record's last step, if any. Call it once for each step. Slow."""
        rival = next((seat for seat, who in enumerate(record.participants) if who.rival), None)
        if rival is None or record.exercise:
            return None
        cue = self._cue(record, step, rival)
        claim = None if cue == "slips" else self._claim(record, step, rival)  # no boast after losing ground
        return claim or (self._line(record, rival, cue) if cue else None)

    def _claim(self, record: MatchRecord, step: ResolvedStep, rival: int) -> Text | None:
        game, players = record.game, record.participants
        memory, level = self._package.memory(), players[rival].level
        if memory is None or level is None or not {rival, self._seat} <= step.choices.keys():
            return None
        theirs, own = (observation_of(game, step.before, seat, players) for seat in (rival, self._seat))
        seed = seed_for(replace(record, number=step.number - 1), rival)
        return memory.claim(
            theirs, level, seed, Decided(own, step.choices[self._seat]), game.view(step.after)
        )

    def _cue(self, record: MatchRecord, step: ResolvedStep, rival: int) -> str | None:
        """How the step went for the rival against the player, or None if it left the standings alone."""
        before, after = record.game.standings(step.before), record.game.standings(step.after)
        if before == after:
            return None
        was, now = (
            (table[rival].score - table[self._seat].score, table[self._seat].place - table[rival].place)
            for table in (before, after)
        )
        return "gains" if now > was else "slips" if now < was else "level"

    def _line(self, record: MatchRecord, rival: int, cue: str) -> Text | None:
        self._cues[cue] += 1
        repeat = f".{self._cues[cue]}" if self._cues[cue] > 1 else ""
        return line_of(record.game.id, record.participants[rival].rival, cue + repeat)
